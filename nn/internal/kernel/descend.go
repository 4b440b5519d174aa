package kernel

import (
	"math"
	"slices"
	"unsafe"
)

// Rule is gradient descent with momentum, or Adam.
type Rule struct {
	Rate, Momentum float64
	L1, L2         float64 // penalties on the weights other than biases
	Limit          float64 // the largest size that a weight may reach
	// Adam's memory is the means, the mean squares and the powers of the two betas.
	// Otherwise the memory is the velocities.
	Adam        bool
	FixedBiases bool // their gradient counts as zero
}

// The constants of Adam.
const AdamBeta1, AdamBeta2, AdamEpsilon = 0.9, 0.999, 1e-8

var (
	beta1, beta2     = widen(AdamBeta1), widen(AdamBeta2)
	weight1, weight2 = widen(1 - AdamBeta1), widen(1 - AdamBeta2)
	epsilon          = widen(AdamEpsilon)
)

// updateKind chooses a kernel that does no more than a rule needs.
type updateKind struct{ adam, momentum, constrained bool }

func (r *Rule) kind() updateKind {
	constrained := r.L1 != 0 || r.L2 != 0 || r.FixedBiases
	return updateKind{r.Adam, !r.Adam && (r.Momentum != 0 || constrained), constrained}
}

// update is a Rule for the vector kernels, and what they keep from step to step.
type update struct {
	rate, momentum, l1, l2 wide
	fixed                  wide    // a weight moves if its mask is above this
	powers                 [2]wide // of Adam's betas
	// size sums the square of every weight after every step, lane by lane. It
	// is a cheap bound on the largest, and a NaN sticks to it.
	size wide

	rule Rule
	// steps take the last block of a batch, and move the weights. Only an epoch's last batch can be short.
	steps [2]struct {
		batch   int
		program program
	}
}

// planUpdate plans the move after a batch of that size.
func (l *learner) planUpdate(batch int) program {
	return append(program{{
		run: kernels.update[l.update.rule.kind()], out: start(l.values), length: l.span * number,
		a: unsafe.Pointer(new(widen(1 / float64(batch)))), b: unsafe.Pointer(l.update),
	}}, l.refresh...)
}

// step returns the program for the last block of a batch, and how many points come before that block.
func (l *learner) step(which, batch int) (p program, before int) {
	s := &l.update.steps[which]
	before = (batch - 1) / l.block * l.block
	if s.batch != batch {
		s.batch, s.program = batch, slices.Concat(l.planned(batch-before), l.planUpdate(batch))
	}
	return s.program, before
}

func (l *learner) descend(weights, memory []float64, points []int32, batch, repeats int, r *Rule) bool {
	l.begin(weights, memory, r)
	whole := len(points) / batch * batch
	for range repeats {
		l.takeBatches(0, points[:whole], batch)
		if whole < len(points) {
			l.takeBatches(1, points[whole:], len(points)-whole)
		}
	}
	return l.finish(weights, memory, 0)
}

func (l *learner) takeBatches(which int, points []int32, batch int) {
	step, before := l.step(which, batch)
	for ; len(points) > 0; points = points[batch:] {
		for first := 0; first < before; first += l.block {
			l.addBlock(points[first:][:l.block])
		}
		l.list = points[before:batch]
		step.run()
	}
	leaveVectors()
}

// begin takes up the weights, the rule and its memory.
func (l *learner) begin(weights, memory []float64, r *Rule) {
	if l.update == nil || l.update.rule != *r {
		l.update = &update{rule: *r, rate: widen(r.Rate), momentum: widen(r.Momentum), l1: widen(r.L1), l2: widen(r.L2)}
		if !r.FixedBiases {
			l.update.fixed = widen(-1)
		}
	}
	n := len(l.flat)
	l.update.size = zero
	l.load(weightArray, weights)
	l.load(gradientArray, nil)
	l.refresh.run()
	if r.kind() != (updateKind{}) {
		l.load(memoryArray, memory)
	}
	if r.Adam {
		l.load(memoryArray+1, memory[n:])
		l.update.powers = [2]wide{widen(memory[2*n]), widen(memory[2*n+1])}
	}
}

// finish hands them back, unless a weight may have come within margin of the limit on the way.
func (l *learner) finish(weights, memory []float64, margin float64) bool {
	u, n := l.update, len(l.flat)
	if !(math.Sqrt(u.size.sum())+margin < u.rule.Limit) {
		return false
	}
	l.store(weights, weightArray)
	l.store(memory, memoryArray)
	if u.rule.Adam {
		l.store(memory[n:], memoryArray+1)
		memory[2*n], memory[2*n+1] = u.powers[0][0], u.powers[1][0]
	}
	return true
}
