package trainers

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"xorscope/nn/random"
)

// State is all that a trainer knows between steps. Every number in it is finite.
// It goes into saved files, so no method may change the layout of its Memory.
// Methods that shuffle keep Random as it was when the epoch began, and derive
// the order of the points from it.
type State struct {
	Weights, Memory    []float64
	Random             random.Source
	Steps, Evaluations int
}

// progress is a trainer's State, with the methods that all trainers share.
type progress struct{ state State }

func newProgress(weights, memory []float64, r random.Source) progress {
	return progress{State{Weights: slices.Clone(weights), Memory: memory, Random: r}}
}

func (p *progress) Weights() []float64 { return p.state.Weights }

func (p *progress) Evaluations() int { return p.state.Evaluations }

func (p *progress) Save() State {
	s := p.state
	s.Weights, s.Memory = slices.Clone(s.Weights), slices.Clone(s.Memory)
	return s
}

// restore copies s in if it has the right shape, and its memory passes the
// method's own test.
func (p *progress) restore(s State, valid func(memory []float64) bool) error {
	const maxCount = math.MaxInt / 2
	switch {
	case len(s.Weights) != len(p.state.Weights):
		return fmt.Errorf("the saved state has %d weights, but the network has %d", len(s.Weights), len(p.state.Weights))
	case len(s.Memory) != len(p.state.Memory):
		return fmt.Errorf("the saved state remembers %d numbers, but this trainer needs %d", len(s.Memory), len(p.state.Memory))
	case s.Steps < 0 || s.Steps > maxCount || s.Evaluations < 0 || s.Evaluations > maxCount:
		return errors.New("the saved state's count of steps or evaluations is out of range")
	case !withinLimit(s.Weights):
		return fmt.Errorf("the saved state has a weight that is not within ±%g", WeightLimit)
	case !finite(s.Memory) || !valid(s.Memory):
		return errors.New("the saved state remembers a number that this trainer cannot have produced")
	}
	copy(p.state.Weights, s.Weights)
	copy(p.state.Memory, s.Memory)
	p.state.Random, p.state.Steps, p.state.Evaluations = s.Random, s.Steps, s.Evaluations
	return nil
}

func withinLimit(weights []float64) bool { return between(weights, -WeightLimit, WeightLimit) }

func isFinite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

func finite(values []float64) bool { return between(values, -math.MaxFloat64, math.MaxFloat64) }

// between reports whether all the values lie from lo to hi. NaN does not.
func between(values []float64, lo, hi float64) bool {
	for _, x := range values {
		if !(x >= lo && x <= hi) {
			return false
		}
	}
	return true
}
