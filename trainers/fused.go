package trainers

import "xorscope/nn"

// Descender is an Objective that can take many steps of backpropagation or Adam in one
// call, to the same bits as Gradient and the updates in backprop.go and adam.go.
type Descender interface {
	// Descend takes the points in batches, repeats times over, and updates
	// weights and memory after each batch. It may instead report false and
	// change nothing, and must if a weight would pass the rule's limit.
	Descend(weights, memory []float64, points []int32, batch, repeats int, rule *nn.Rule) bool
}

// maxFused bounds the points in one call to Descend, other than a single batch.
// That is the most work that a refusal wastes. Returning often also lets a
// browser swap in optimised code.
const maxFused = 4096

// maxShuffled is enough points for a call to cost little beside them.
const maxShuffled = 512

// fused is a descent that hands whole runs of steps to a Descender.
type fused struct {
	*descent
	descender   Descender
	descentRule nn.Rule
	orders      []int32 // room for several shuffled epochs, if they can share a call
}

func fuse(d *descent, rule nn.Rule) Trainer {
	descender, ok := d.objective.(Descender)
	if !ok || d.dropout != nil {
		return d
	}
	rule.L1, rule.L2, rule.FixedBiases, rule.Limit = d.l1, d.l2, d.fixedBiases, WeightLimit
	f := &fused{descent: d, descender: descender, descentRule: rule}
	// A short last batch would run on into the next epoch.
	if points := len(d.order); d.shuffles && points%d.batch == 0 && 2*points <= maxShuffled {
		f.orders = make([]int32, maxShuffled)
	}
	return f
}

// OnlineRule returns the rule of a trainer that is plain descent on every weight, with an update
// after each point in turn.
func OnlineRule(t Trainer) (rule nn.Rule, ok bool) {
	if f, ok := t.(*fused); ok && f.batch == 1 && !f.shuffles && !f.fixedBiases && !f.descentRule.Adam {
		return f.descentRule, true
	}
	return rule, false
}

func (f *fused) Train(steps, budget int) (taken int, diverged bool) {
	for budget = max(budget, 1); taken < steps && budget > 0; {
		run, points, epochs := f.nextRun(steps-taken, budget)
		if run > 0 && f.descend(points, epochs) {
			f.state.Evaluations += epochs - 1
			f.advance(run, len(points))
			taken += run
			budget -= epochs * len(points)
			continue
		}
		for range max(run, 1) {
			finished, diverged := f.step(&budget)
			if !finished {
				return taken, diverged
			}
			taken++
		}
	}
	return taken, false
}

// descend takes the points, and then whole epochs until there have been that many.
func (f *fused) descend(points []int32, epochs int) bool {
	s, r := &f.state, f.afterShuffle
	if f.shuffles && epochs > 1 {
		n := copy(f.orders, points)
		for epoch := 1; epoch < epochs; epoch++ {
			r = shuffle(f.orders[epoch*n:][:n], r)
		}
		points, epochs = f.orders[:epochs*n], 1
	}
	if !f.descender.Descend(s.Weights, s.Memory, points, f.batch, epochs, &f.descentRule) {
		return false
	}
	f.afterShuffle = r
	return true
}

// nextRun finds the most steps that can go in one call: some whole epochs, or a
// part of this one. There are none while a step is split between calls.
func (f *fused) nextRun(steps, budget int) (run int, points []int32, epochs int) {
	if f.done > 0 {
		return 0, nil, 0
	}
	budget = min(budget, max(maxFused, f.batch))
	rest := f.order[f.next:]
	if f.next == 0 && steps >= f.stepsPerEpoch && budget >= len(rest) {
		epochs = 1
		if steps > f.stepsPerEpoch {
			if f.shuffles {
				budget = min(budget, max(len(f.orders), len(rest)))
			}
			epochs = min(steps/f.stepsPerEpoch, budget/len(rest))
		}
		return epochs * f.stepsPerEpoch, rest, epochs
	}
	run = min(steps, budget/f.batch, (len(rest)+f.batch-1)/f.batch)
	return run, rest[:min(run*f.batch, len(rest))], 1
}
