package kernel

import (
	"math"
	"unsafe"

	"xorscope/nn/internal/logistic"
)

// maxTiny is the most units in a hidden layer of a tiny network.
const maxTiny = 4

// tiny is what the kernels for 2 inputs, one or two layers of a few sigmoid or tanh units, and
// one output work from. They take a point at a time, with no vectors and no jumps: each update
// waits for the last, so what counts is the longest chain of dependent instructions.
type tiny struct {
	tinyKernels
	chosen                          tinyDescent
	layers                          [3]squash // from the first hidden one
	squashed, linear, floor, sloped float64   // as in units

	data         Points
	largestInput float64 // at least 1
}

// tinyKernels has only the first if there are two hidden layers.
type tinyKernels struct {
	plain, momentum, penalised tinyDescent
	gradient                   func(*op)
}

// tinyDescent is Engine.Descend with an update for each point.
type tinyDescent func(n *tiny, weights, velocity []float64, points []int32, steps int, r *Rule) bool

// tinyKernels returns none unless the shape is tiny.
func (s *Shape) tinyKernels() tinyKernels {
	var hidden [2]int
	if s.Sizes[0] != 2 || s.outputs() != 1 || s.last() > 3 || !s.fitsUnits() {
		return tinyKernels{}
	}
	for layer := 1; layer < s.last(); layer++ {
		if !squashes(s.Activations[layer]) {
			return tinyKernels{}
		}
		hidden[layer-1] = s.Sizes[layer]
	}
	return tinyByShape[hidden]
}

// isTiny reports whether the shape is tiny with one hidden layer, and so has every kind of kernel.
func (s *Shape) isTiny() bool { return s.tinyKernels().gradient != nil }

// newTiny returns nil if the shape is not tiny.
func newTiny(s *Shape, data Points) *tiny {
	n := &tiny{tinyKernels: s.tinyKernels(), data: data}
	if n.plain == nil {
		return nil
	}
	for layer, activation := range s.Activations[1:] {
		n.layers[layer] = squashOf(activation)
	}
	last := s.units(s.last())
	n.squashed, n.linear, n.floor, n.sloped = last.squashed[0], last.linear[0], last.floor[0], last.sloped[0]
	n.largestInput = max(1, largestSize(data.Inputs))
	return n
}

// follow chooses the kernel for a rule, and reports whether there is one.
func (n *tiny) follow(r *Rule) bool {
	switch {
	case r.L1 != 0 || r.L2 != 0:
		n.chosen = n.penalised
	case r.Momentum != 0 || n.sloped == 0: // The plain kernel is for a squashed output under squared loss alone.
		n.chosen = n.momentum
	default:
		n.chosen = n.plain
	}
	return n.chosen != nil && !r.Adam && !r.FixedBiases
}

func (n *tiny) descend(weights, velocity []float64, points []int32, _, repeats int, r *Rule) bool {
	return n.chosen(n, weights, velocity, points, repeats*len(points), r)
}

// newTinyLearner returns a learner that takes a few points one after another, in the flat order.
func newTinyLearner(s Shape, data Points) *learner {
	l, n := &learner{shape: s, selection: selection{data: data}, block: maxTinyBatch()}, newTiny(&s, data)
	flat := l.reserve(s.weightCount(), 1)
	l.reserveArrays()
	var same moves
	for i := range s.weightCount() {
		same = append(same, move{flat.offset(i, 0), flat.offset(i, 0)})
	}
	l.prepare(same, func(int) program {
		return program{{run: n.gradient, out: start(l.values), length: l.span * number, a: unsafe.Pointer(&l.list),
			b: unsafe.Pointer(n)}}
	})
	return l
}

// maxTinyBatch is the most points for which that beats vectors.
func maxTinyBatch() int { return 20 / kernels.lanes }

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

func largestSize(values []float64) float64 {
	largest := 0.0
	for _, x := range values {
		if size := math.Abs(x); size > largest {
			largest = size
		}
	}
	return largest
}
