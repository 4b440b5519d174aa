package kernel

import (
	"math"
	"unsafe"

	"xorscope/nn/internal/logistic"
)

const (
	// maxTiny is the most hidden units of a network with kernels of its own.
	maxTiny = 4
	// maxTinyBatch is the most points for which those beat the matrix products.
	maxTinyBatch = 8
)

// tiny is what the kernels for 2 inputs, a few sigmoid or tanh units and one
// output work from. They take a point at a time, with no vectors and no jumps:
// each update waits for the last, so what counts is the longest chain of
// dependent instructions.
type tiny struct {
	hidden, output squash
	// In a gradient, the output is squashed·squash(sum) + linear·sum, and its
	// slope is (floor + m)(1 − m) for m = sloped·output. All four are 0 or 1.
	squashed, linear, floor, sloped float64

	inputs, targets unsafe.Pointer
	points          int
	largestInput    float64 // at least 1, the input to a bias
	largestMiss     float64

	rate, momentum float64
	room           float64 // for the sum of the squared weights and velocities

	addGradient tinyGradient
	descend     [updateKinds]tinyDescent // where there is one
}

type (
	tinyGradient func(n *tiny, weights, gradient []float64, points []int32)
	// A tinyDescent cycles through the points. It does nothing, and says so, if
	// the weights and velocities do not fit the room.
	tinyDescent func(n *tiny, weights, velocity []float64, points []int32, steps int) bool
)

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

var (
	sigmoidSquash = squash{logistic.SigmoidScale, 0, 0, 0x7ff << 52} // infinite, for a lower tail of 0
	tanhSquash    = squash{logistic.TanhScale, 1, -1, (1023 + lastPower) << 52}
)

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

// point returns the i-th of the points, or 0 if there is no such point. A bounds
// check would be a jump.
func (n *tiny) point(points []int32, i int) int {
	point := int(*(*uint32)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(points)), 4*i)))
	return point & ((point - n.points) >> 63)
}

func squashOf(a Activation) squash {
	if a == Tanh {
		return tanhSquash
	}
	return sigmoidSquash
}

// newTiny returns nil if the shape is not tiny.
func newTiny(s *Shape, inputs, targets []float64) *tiny {
	if len(s.Sizes) != 3 || s.Sizes[0] != 2 || s.Sizes[1] > maxTiny || s.Sizes[2] != 1 ||
		s.Hidden != Sigmoid && s.Hidden != Tanh || len(targets) == 0 {
		return nil
	}
	n := &tiny{
		hidden: squashOf(s.Hidden), output: squashOf(s.Output), squashed: 1, floor: 1,
		inputs: address(inputs[:2*len(targets)], 0), targets: address(targets, 0), points: len(targets),
		addGradient: tinyGradients[s.Sizes[1]],
	}
	switch {
	case s.Output == Linear:
		n.squashed, n.linear = 0, 1
	case !s.CrossEntropy:
		n.floor, n.sloped = n.output.below, 1
		n.descend = tinyDescents[s.Sizes[1]]
		n.largestInput, n.largestMiss = max(1, largestSize(inputs)), 1+largestSize(targets)
	}
	return n
}

func largestSize(values []float64) float64 {
	largest := 0.0
	for _, x := range values {
		if size := math.Abs(x); !(size <= largest) {
			largest = size
		}
	}
	return largest
}

// setRule prepares for some steps. The kernels do not watch the weights, so this
// finds how small they must start to be sure of staying within the limit.
//
// No output or slope exceeds 1. Let s bound the starting weights and velocities,
// and c = 1/(1 − momentum). An output weight then stays below V = s(1 + c) +
// travel, where travel = steps·rate·c·largestMiss, and any other below
// V(1 + travel·largestInput).
func (n *tiny) setRule(r *Rule, steps int) {
	n.rate, n.momentum = r.Rate, r.Momentum
	c := 1 / max(1-math.Abs(r.Momentum), 0)
	travel := float64(steps) * math.Abs(r.Rate) * c * n.largestMiss
	s := (r.Limit/2/(1+travel*n.largestInput) - travel) / (1 + c) // halved for rounding
	n.room = s * math.Abs(s)
}
