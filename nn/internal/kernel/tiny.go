package kernel

import (
	"math"

	"xorscope/nn/internal/logistic"
)

// The most inputs and hidden units of a tiny network.
const maxTinyInputs, maxTiny = 3, 4

// maxTinyBatch is the most points for which those beat the matrix products.
var maxTinyBatch = 20 / kernels.lanes

// tiny is what the kernels for a few inputs, a few sigmoid or tanh units and one
// output work from. They take a point at a time, with no vectors and no jumps:
// each update waits for the last, so what counts is the longest chain of
// dependent instructions.
type tiny struct {
	tinyKernels
	hidden, output squash
	outputRule

	data                      Points
	largestInput, largestMiss float64
}

// outputRule covers every output but softmax, under either loss, with no jump. The
// output is squashed·squash(sum) + linear·sum, and the slope in its signal is
// (floor + m)(1 − m) for m = sloped·output. All four are 0 or 1.
type outputRule struct{ squashed, linear, floor, sloped float64 }

func outputOf(s *Shape) outputRule {
	switch {
	case s.output() == "linear":
		return outputRule{linear: 1, floor: 1}
	case s.MissIsSignal:
		return outputRule{squashed: 1, floor: 1}
	}
	return outputRule{squashed: 1, floor: squashOf(s.output()).below, sloped: 1}
}

// tinyKernels may be nil, unless there are 2 inputs.
type tinyKernels struct {
	// addGradient needs at least one point.
	addGradient func(n *tiny, weights, gradient []float64, points []int32)
	descend     [updateKinds]tinyDescent
}

// tinyDescent is Learner.Descend with an update for each point.
type tinyDescent func(n *tiny, weights, velocity []float64, points []int32, steps int, r *Rule) bool

// squash is the sigmoid or tanh, as (q − below·p)/(q + p) with p/q = 2^(scale·x).
// Its slope is (below + o)(1 − o).
type squash struct {
	scale, below float64
	belowMask    int64 // multiplies by below, in bits
	saturated    int64 // the bits of 2ᵏ from logistic.Saturation up
}

const (
	lastPower = int64(logistic.Saturation + 0.5)
	rounded0  = 0x4338000000000000 + 1023 // the bits of logistic.Rounder
)

func squashOf(a string) squash {
	if a == "tanh" {
		return squash{logistic.TanhScale, 1, -1, (1023 + lastPower) << 52}
	}
	return squash{logistic.SigmoidScale, 0, 0, 0x7ff << 52} // infinite, for a lower tail of 0
}

// power returns the bits of 2ᵏ from t + logistic.Rounder, whose bits rise with t.
// Choosing between integers needs no jump.
func (s *squash) power(rounded float64) int64 {
	k, saturated := int64(math.Float64bits(rounded)), s.saturated
	power := k << 52
	if k >= rounded0+lastPower {
		power = saturated
	}
	if k < rounded0-lastPower {
		power = (1023 - lastPower) << 52
	}
	return power
}

func fromBits(bits int64) float64 { return math.Float64frombits(uint64(bits)) }

// timesSign returns l1·sign(w) without a jump, though its zero may be negative.
func timesSign(l1, w float64) float64 {
	bits := int64(math.Float64bits(w))
	return fromBits((int64(math.Float64bits(l1)) ^ bits&math.MinInt64) & (-(bits & math.MaxInt64) >> 63))
}

func (s *Shape) isTiny() bool {
	return len(s.Sizes) == 3 && s.Sizes[0] <= maxTinyInputs && s.Sizes[1] <= maxTiny && s.Sizes[2] == 1 &&
		s.output() != "step" && (s.Activations[1] == "sigmoid" || s.Activations[1] == "tanh")
}

// newTiny returns nil if the shape is not tiny.
func newTiny(s *Shape, data Points) *tiny {
	if !s.isTiny() {
		return nil
	}
	n := &tiny{tinyKernels: tinyByShape[s.Sizes[0]][s.Sizes[1]], hidden: squashOf(s.Activations[1]), output: squashOf(s.output()), outputRule: outputOf(s), data: data}
	n.largestInput, n.largestMiss = max(1, largestSize(data.Inputs)), 1+largestSize(data.Targets)
	if n.sloped == 0 {
		// The plain kernel is for a squashed output under squared loss alone.
		n.descend[plain] = n.descend[withMomentum]
	}
	return n
}

// room returns how large the weights may be, to be sure that some plain steps
// keep them within the limit. That saves watching them.
//
// No output or slope exceeds 1. So an output weight moves by at most travel =
// steps·rate·largestMiss, and stays below V = room + travel. Any other weight
// stays below V(1 + travel·largestInput).
func (n *tiny) room(r *Rule, steps int) float64 {
	travel := float64(steps) * math.Abs(r.Rate) * n.largestMiss
	return r.Limit/2/(1+travel*n.largestInput) - travel // halved to cover rounding
}

func largestSize(values []float64) float64 {
	largest := 0.0
	for _, x := range values {
		if size := math.Abs(x); size > largest {
			largest = size
		}
	}
	return largest
}
