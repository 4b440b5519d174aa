package kernel

import "xorscope/nn/portable"

// The sine takes a different route for large numbers, so it has no vector form.

func sine(o *op) {
	leaveVectors()
	for i := range o.length / number {
		*numberAt(o.out, i) = portable.Sin(*numberAt(o.a, i))
	}
}

func sineSlope(o *op) {
	leaveVectors()
	for i := range o.length / number {
		*numberAt(o.out, i) *= portable.Cos(*numberAt(o.b, i))
	}
}
