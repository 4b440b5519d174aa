package trainers

import (
	"math"
	"slices"
)

// Nothing in this file changes a run, even in the middle of a step. Results are the caller's own.

// Updater is a Trainer that follows the gradient.
type Updater interface {
	// NextUpdate works out the next step without taking it.
	NextUpdate() Update
	// StepSizes returns each weight's step size in the last update, or nil if the method has
	// one rate for all. Adam's are zero until it has seen a gradient.
	StepSizes() []float64
}

// Update is one step of a gradient method.
type Update struct {
	Batch     []int
	Gradient  []float64 // the mean over the batch, with penalties
	StepSizes []float64 // Adam: rate/(√v̂ + ε). RPROP: Δ. Otherwise nil
	// Moments is what the update uses of the past: the last velocity for backpropagation,
	// m̂ and v̂ for Adam, and the last gradient for RPROP.
	Moments  [][]float64
	After    []float64 // the weights that the step leaves, which are unchanged if it diverges
	Diverges bool
}

func (d *descent) NextUpdate() Update {
	trial, budget := *d, math.MaxInt
	trial.done, trial.loss = 0, 0
	batch := d.order[d.next:min(d.next+d.batch, len(d.order))]
	u := Update{Gradient: slices.Clone(trial.gradient(batch, &budget))}
	for _, point := range batch {
		u.Batch = append(u.Batch, int(point))
	}

	before, after := d.Save(), d.Save()
	d.rule.update(after.Weights, after.Memory, u.Gradient, trial.loss/float64(len(batch))+d.penalty())
	u.After, u.StepSizes = after.Weights, stepSizes(d.rule, after.Memory)
	if u.Diverges = !withinLimit(after.Weights) || !finite(after.Memory); u.Diverges {
		u.After = before.Weights
	}
	switch rule := d.rule.(type) {
	case backprop:
		u.Moments = [][]float64{before.Memory}
	case adam:
		mean, meanSquare := rule.corrected(after.Memory)
		u.Moments = [][]float64{mean, meanSquare}
	case rprop:
		_, lastGradient, _, _ := rule.split(before.Memory)
		u.Moments = [][]float64{lastGradient}
	}
	return u
}

func (d *descent) StepSizes() []float64 { return stepSizes(d.rule, d.state.Memory) }

func stepSizes(r rule, memory []float64) []float64 {
	switch r := r.(type) {
	case adam:
		if _, _, betaPowers := r.split(memory); betaPowers[1] == 1 {
			return make([]float64, len(memory)/2-1)
		}
		_, sizes := r.corrected(memory)
		for i, v := range sizes {
			sizes[i] = r.rate / (math.Sqrt(v) + adamEpsilon)
		}
		return sizes
	case rprop:
		sizes, _, _, _ := r.split(memory)
		return slices.Clone(sizes)
	}
	return nil
}

// corrected returns m̂ and v̂, after at least one update. A v̂ that overflowed is held finite.
func (a adam) corrected(memory []float64) (mean, meanSquare []float64) {
	mean, meanSquare, betaPowers := a.split(slices.Clone(memory))
	for i := range mean {
		mean[i] *= 1 / (1 - betaPowers[0])
		meanSquare[i] = min(meanSquare[i]*(1/(1-betaPowers[1])), math.MaxFloat64)
	}
	return mean, meanSquare
}

// Breeder is a Trainer that keeps a population.
type Breeder interface {
	// Population returns the individuals that have been evaluated, in no order.
	Population() (weights [][]float64, errors []float64)
	// NextChild returns the child that the next step breeds, once the first generation is complete.
	NextChild() (c Child, ok bool)
}

// Child is a new individual, and where it came from.
type Child struct {
	Weights      []float64
	Parents      [2][]float64
	ParentErrors [2]float64
	// Before mutation, a weight lies its Blend of the way from the first parent's to the second's.
	Blend   []float64
	From    []uint8 // the parent that has the larger share in each weight
	Mutated []bool
	Error   float64
}

func (g *genetic) Population() (weights [][]float64, errors []float64) {
	born := min(g.state.Steps, len(g.errors))
	return slices.Collect(slices.Chunk(slices.Clone(g.genes[:born*len(g.child)]), len(g.child))), slices.Clone(g.errors[:born])
}

func (g *genetic) NextChild() (Child, bool) {
	if g.founding() {
		return Child{}, false
	}
	n := len(g.child)
	c := Child{Weights: make([]float64, n), Blend: make([]float64, n), From: make([]uint8, n), Mutated: make([]bool, n)}
	trial, budget := *g, math.MaxInt
	trial.child, trial.random = c.Weights, g.state.Random
	for i, parent := range trial.breed(&c) {
		c.Parents[i], c.ParentErrors[i] = slices.Clone(g.individual(parent)), g.errors[parent]
	}
	for i, blend := range c.Blend {
		if blend > 0.5 {
			c.From[i] = 1
		}
	}
	c.Error, _ = new(evaluation).advance(g.objective, c.Weights, &budget)
	return c, true
}

func (s *search) Acceptance() (kept, made int) {
	if s.state.Steps == 0 {
		return 0, 0
	}
	return int(s.state.Memory[keptInEpochAt]), (s.state.Steps-1)%s.cycles + 1
}
