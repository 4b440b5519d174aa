package kernel

import (
	"math"

	"xorscope/nn/portable"
)

// The constants of portable.Sin and portable.Cos.
var (
	inversePi                = widen(1 / math.Pi)
	halfTurnRounder          = widen(0x1.8p52)
	piParts                  = widenAll(portable.PiParts[:])
	sineSeries, cosineSeries = widenAll(portable.SineSeries[:]), widenAll(portable.CosineSeries[:])
	nearLimit                = widen(portable.NearLimit * portable.NearLimit)
)

func widenAll(values []float64) (all [len(portable.SineSeries)]wide) {
	for i, x := range values {
		all[i] = widen(x)
	}
	return all
}

// Large numbers take another route, which has no vector form.

func farSine(o *op) {
	leaveVectors()
	for i := range o.length / number {
		*numberAt(o.out, i) = portable.Sin(*numberAt(o.a, i))
	}
}

func farSineSlope(o *op) {
	leaveVectors()
	for i := range o.length / number {
		*numberAt(o.out, i) *= portable.Cos(*numberAt(o.b, i))
	}
}
