package kernel

import (
	"math"

	"xorscope/nn/internal/logistic"
)

// units describes a layer's activation in numbers, so that one kernel serves several with no jump.
type units struct {
	// The sigmoid and tanh are (q − below·p)/(q + p) with p/q = 2^(scale·sum), and their slope is
	// (below + o)(1 − o). The numerator starts from zero once scale·sum reaches cut.
	scale, below, cut wide
	// The others are the sum above zero, and leak times the sum below.
	leak wide
	// The last layer gives squashed·squash(sum) + linear·sum, and the slope in its signal is
	// (floor + m)(1 − m) for m = sloped·output. All four are 0 or 1.
	squashed, linear, floor, sloped wide
}

func squashes(activation string) bool { return activation == "sigmoid" || activation == "tanh" }

var leaks = map[string]float64{"relu": 0, "leaky-relu": Leak, "linear": 1}

// fitsUnits reports whether units can describe every layer.
func (s *Shape) fitsUnits() bool {
	for _, activation := range s.Activations[1:] {
		if _, leaky := leaks[activation]; !leaky && !squashes(activation) {
			return false
		}
	}
	return true
}

func (s *Shape) units(layer int) (u units) {
	activation := s.Activations[layer]
	u.scale, u.cut, u.leak = widen(logistic.SigmoidScale), widen(logistic.Saturation), widen(leaks[activation])
	if activation == "tanh" {
		u.scale, u.below, u.cut = widen(logistic.TanhScale), one, widen(math.Inf(1))
	}
	switch {
	case activation == "linear":
		u.linear, u.floor = one, one
	case s.MissIsSignal:
		u.squashed, u.floor = one, one
	default:
		u.squashed, u.floor, u.sloped = one, u.below, one
	}
	return u
}

// ending is what a kernel makes of a finished sum.
type ending string

const (
	unfinished      ending = "unfinished" // the sum has more terms to come
	squashed        ending = "squashed"
	rectified       ending = "rectified"
	outputSignal    ending = "outputSignal"
	squashedSignal  ending = "squashedSignal"
	rectifiedSignal ending = "rectifiedSignal"
)

// endings returns those of a layer's sums, and of the sums that come back to it.
func (s *Shape) endings(layer int) (forward, backward ending) {
	switch {
	case layer == s.last():
		return outputSignal, unfinished
	case squashes(s.Activations[layer]):
		return squashed, squashedSignal
	}
	return rectified, rectifiedSignal
}

// sumShape chooses a kernel that sums some terms and then ends so.
type sumShape struct {
	ending ending
	terms  int
}
