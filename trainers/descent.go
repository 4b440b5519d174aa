package trainers

import (
	"math"
	"slices"

	"xorscope/nn/portable"
	"xorscope/nn/random"
)

// rule is what sets one gradient method apart from the others.
type rule interface {
	// update moves the weights and the memory, given the gradient of a batch.
	// loss is the batch's mean loss with penalties, if the descent wants it.
	update(weights, memory, gradient []float64, loss float64)
	// valid reports whether update can work from this finite memory.
	valid(memory []float64) bool
}

// descent takes the points batch by batch, and gives each gradient to a rule.
type descent struct {
	progress
	objective Objective
	options   Options
	rule      rule
	wantsLoss bool
	biases    []bool

	batch, stepsPerEpoch int

	order         []int32       // of the points in this epoch
	afterShuffle  random.Source // the stream as this epoch leaves it
	next          int           // where in order this step's batch starts
	done          int           // points of the batch so far
	sum           []float64     // their gradient
	loss          float64       // their loss
	spare, memory []float64     // where a step is tried
}

func newDescent(o Objective, opt Options, s State, r rule) *descent {
	d := &descent{
		progress:  progress{s},
		objective: o,
		options:   opt,
		rule:      r,
		biases:    o.Biases(),
		batch:     opt.Batch,
		order:     make([]int32, o.Points()),
		sum:       make([]float64, len(s.Weights)),
		spare:     make([]float64, len(s.Weights)),
		memory:    slices.Clone(s.Memory),
	}
	if d.batch <= 0 || d.batch >= len(d.order) {
		d.batch, d.options.Shuffle = len(d.order), false
	}
	d.stepsPerEpoch = (len(d.order) + d.batch - 1) / d.batch
	d.arrange()
	return d
}

func (d *descent) StepsPerEpoch() int { return d.stepsPerEpoch }

func (d *descent) Restore(s State) error {
	if err := d.restore(s, d.rule.valid); err != nil {
		return err
	}
	d.next, d.done, d.loss = s.Steps%d.stepsPerEpoch*d.batch, 0, 0
	d.arrange()
	return nil
}

// arrange orders the points for an epoch.
func (d *descent) arrange() {
	if d.options.Shuffle {
		d.afterShuffle = shuffle(d.order, d.state.Random)
		return
	}
	for i := range d.order {
		d.order[i] = int32(i)
	}
}

// shuffle fills order by the Fisher-Yates shuffle, and returns the stream as that leaves it.
func shuffle(order []int32, r random.Source) random.Source {
	for i := range order {
		j := r.IntN(i + 1)
		order[i] = order[j]
		order[j] = int32(i)
	}
	return r
}

func (d *descent) Train(steps, budget int) (taken int, diverged bool) {
	for budget = max(budget, 1); taken < steps && budget > 0; taken++ {
		finished, diverged := d.step(&budget)
		if !finished {
			return taken, diverged
		}
	}
	return taken, false
}

// step works on one batch until it is finished or the budget is spent.
func (d *descent) step(budget *int) (finished, diverged bool) {
	batch := d.order[d.next:min(d.next+d.batch, len(d.order))]
	gradient := d.gradient(batch, budget)
	if gradient == nil {
		return false, false
	}
	loss := d.loss / float64(len(batch))
	d.done, d.loss = 0, 0
	if d.wantsLoss {
		loss += d.penalty()
	}

	s := &d.state
	copy(d.spare, s.Weights)
	copy(d.memory, s.Memory)
	d.rule.update(d.spare, d.memory, gradient, loss)
	if !withinLimit(d.spare) || !finite(d.memory) {
		return false, true
	}
	s.Weights, d.spare = d.spare, s.Weights
	s.Memory, d.memory = d.memory, s.Memory
	d.advance(1, len(batch))
	return true, false
}

// gradient returns the mean gradient of the batch with its penalties, or nil
// if the budget runs out first.
func (d *descent) gradient(batch []int32, budget *int) []float64 {
	var sum []float64
	var loss *float64
	if d.done > 0 {
		sum = d.sum
	}
	if d.wantsLoss {
		loss = &d.loss
	}
	n := share(len(batch)-d.done, *budget)
	gradient := d.objective.Gradient(d.state.Weights, sum, batch[d.done:d.done+n], loss)
	d.done += n
	*budget -= n
	if d.done < len(batch) {
		copy(d.sum, gradient)
		*budget = 0
		return nil
	}

	perPoint := 1 / float64(len(batch))
	for i := range gradient {
		gradient[i] *= perPoint
	}
	if l1, l2 := d.options.L1, d.options.L2; l1 != 0 || l2 != 0 {
		for i, w := range d.state.Weights {
			if !d.biases[i] {
				gradient[i] += portable.Flush(l2*w) + float64(l1*sign(w))
			}
		}
	}
	return gradient
}

// penalty returns what L1 and L2 add to the loss.
func (d *descent) penalty() float64 {
	total := 0.0
	for i, w := range d.state.Weights {
		if !d.biases[i] {
			total += float64(d.options.L2/2*w*w) + float64(d.options.L1*math.Abs(w))
		}
	}
	return total
}

// advance records steps that took the next points of this epoch.
func (d *descent) advance(steps, points int) {
	d.state.Steps += steps
	if d.next += points; d.next < len(d.order) {
		return
	}
	d.next = 0
	d.state.Evaluations++
	if d.options.Shuffle {
		d.state.Random = d.afterShuffle
		d.arrange()
	}
}

func sign(x float64) float64 {
	switch {
	case x > 0:
		return 1
	case x < 0:
		return -1
	}
	return 0
}
