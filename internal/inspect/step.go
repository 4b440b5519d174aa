// Package inspect looks inside a run's next step. Nothing here changes the run.
package inspect

import (
	"slices"

	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/nn"
	"xorscope/trainers"
)

// Step is the trainer's account of a step, with its place in the run.
type Step struct {
	trainers.Step
	Run     *run.Run     // as the step finds it; to be looked at only
	At, End setup.Moment // when it begins and ends
	Ended   bool         // the run has ended, so it will not be taken
	Afresh  bool         // it is the first of a new attempt
	Skipped *Step        // the first of any steps that come before it, and only prepare for it
}

// Next works out the step that the run will take next.
func Next(r *run.Run) *Step {
	next := r.Upcoming()
	step := next.Trainer().Explain()
	for i, point := range step.Batch {
		step.Batch[i] = next.TrainingPoint(point)
	}
	return &Step{
		Step: step, Run: next, At: next.Now(), End: next.Later(1),
		Ended: next.Status != run.Learning, Afresh: next.Attempt != r.Attempt,
	}
}

// Prepared returns the first step after those that only prepare, such as a first generation.
func (s *Step) Prepared() *Step {
	if s.Preparing == 0 || s.Ended {
		return s
	}
	ahead := s.Run.Fork()
	ahead.Advance(ahead.Later(s.Preparing), run.Unlimited)
	first := Next(ahead)
	if first.Ended || first.Preparing > 0 {
		return s // The run ends or changes before it gets there.
	}
	first.Skipped, first.Afresh = s, s.Afresh
	return first
}

// Factor returns what dropout multiplies a unit's output by in this step. It is 1 without dropout.
func (s *Step) Factor(layer, unit int) float64 {
	sizes := s.Run.Config.Network.Sizes
	if s.Factors == nil || layer == 0 || layer == len(sizes)-1 {
		return 1
	}
	for _, size := range sizes[1:layer] {
		unit += size
	}
	return s.Factors[unit]
}

// thinned multiplies each weight, or its gradient, by the factor of the unit that it leaves.
func (s *Step) thinned(values []float64) []float64 {
	if s.Factors == nil {
		return values
	}
	n := s.Run.Config.Network
	values = slices.Clone(values)
	for i := range values {
		if layer, _, from := Locate(n, i); from < n.Sizes[layer-1] {
			values[i] *= s.Factor(layer-1, from)
		}
	}
	return values
}

// Pass takes the point at a position in the batch forwards and backwards, as the step does.
func (s *Step) Pass(position int) (pass *nn.Pass, targets []float64) {
	return Pass(s.Run, s.thinned(s.Before), s.Batch[position])
}

// Pass takes one of the run's training points forwards and backwards through the given weights.
func Pass(r *run.Run, weights []float64, point int) (pass *nn.Pass, targets []float64) {
	n, data := r.Config.Network, r.TrainData()
	inputs, outputs := n.Sizes[0], n.Sizes[len(n.Sizes)-1]
	pass, targets = nn.NewPass(n), slices.Clone(data.Targets[point*outputs:][:outputs])
	pass.Forward(weights, data.Inputs[point*inputs:][:inputs])
	pass.Backward(weights, targets)
	return pass, targets
}
