package trainers

import (
	"math"

	"xorscope/nn/random"
)

// Proposer is a Trainer that works by proposing weights and keeping some.
type Proposer interface {
	// Proposal returns that of the last step, if there has been one.
	Proposal() (p Proposal, ok bool)
	// Acceptance counts the proposals in the epoch of the last step.
	Acceptance() (kept, made int)
}

// Proposal is one try. Its Weights are valid until the next Train or Restore.
type Proposal struct {
	Weights     []float64
	Error       float64
	ErrorBefore float64 // of the weights that it set out to replace
	Temperature float64 // 0 in hill climbing
	Kept        bool
}

// strategy is what sets one local search apart from the others.
type strategy interface {
	// temperature is that of a cycle of the epoch, counted from 0.
	temperature(cycle int) float64
	// propose fills in a neighbour of the weights.
	propose(proposal, weights []float64, temperature float64, r *random.Source)
	// accepts decides on a proposal that changes the error by rise.
	accepts(rise, temperature float64, r *random.Source) bool
}

// Where a search keeps its last cycle in State.Memory.
const (
	errorBeforeAt = iota
	errorAt
	temperatureAt
	keptAt
	keptInEpochAt
	proposalAt
)

// search proposes a neighbour in each cycle, and moves there if it is accepted.
type search struct {
	progress
	objective Objective
	strategy  strategy
	cycles    int

	error      float64 // of the current weights
	errorKnown bool

	// The cycle under way.
	proposal    []float64
	temperature float64
	random      random.Source
	evaluation  evaluation
}

func newSearch(o Objective, opt Options, s State, strategy strategy) *search {
	s.Memory = make([]float64, proposalAt+len(s.Weights))
	return &search{
		progress:  progress{s},
		objective: o,
		strategy:  strategy,
		cycles:    max(opt.Cycles, 1),
		proposal:  make([]float64, len(s.Weights)),
	}
}

func (s *search) StepsPerEpoch() int { return s.cycles }

func (s *search) Train(steps, budget int) (taken int, diverged bool) {
	for budget = max(budget, 1); taken < steps && budget > 0; {
		if !s.errorKnown {
			s.error, s.errorKnown = s.evaluation.advance(s.objective, s.state.Weights, &budget)
			continue
		}
		if !s.evaluation.underWay() {
			s.random = s.state.Random
			s.temperature = s.strategy.temperature(s.state.Steps % s.cycles)
			s.strategy.propose(s.proposal, s.state.Weights, s.temperature, &s.random)
		}
		proposed, finished := s.evaluation.advance(s.objective, s.proposal, &budget)
		if !finished {
			continue
		}
		kept := s.strategy.accepts(proposed-s.error, s.temperature, &s.random)
		if !isFinite(s.error) || !isFinite(proposed) || kept && !withinLimit(s.proposal) {
			return taken, true
		}
		s.record(proposed, kept)
		taken++
	}
	return taken, false
}

func (s *search) record(proposed float64, kept bool) {
	state, memory := &s.state, s.state.Memory
	memory[errorBeforeAt], memory[errorAt], memory[temperatureAt], memory[keptAt] = s.error, proposed, s.temperature, 0
	copy(memory[proposalAt:], s.proposal)
	if state.Steps%s.cycles == 0 {
		memory[keptInEpochAt] = 0
	}
	if kept {
		memory[keptAt], s.error = 1, proposed
		memory[keptInEpochAt]++
		copy(state.Weights, s.proposal)
	}
	if state.Steps == 0 {
		state.Evaluations++ // of the starting weights
	}
	state.Random = s.random
	state.Steps++
	state.Evaluations++
}

func (s *search) Proposal() (Proposal, bool) {
	memory := s.state.Memory
	return Proposal{
		Weights:     memory[proposalAt:],
		Error:       memory[errorAt],
		ErrorBefore: memory[errorBeforeAt],
		Temperature: memory[temperatureAt],
		Kept:        memory[keptAt] == 1,
	}, s.state.Steps > 0
}

func (s *search) Restore(state State) error {
	err := s.restore(state, func(memory []float64) bool {
		return (memory[keptAt] == 0 || memory[keptAt] == 1) &&
			between(memory[temperatureAt:keptAt], 0, math.MaxFloat64) &&
			between(memory[keptInEpochAt:proposalAt], 0, float64(s.cycles)) &&
			between(memory[proposalAt:], -2*WeightLimit, 2*WeightLimit)
	})
	if err != nil {
		return err
	}
	last, ok := s.Proposal()
	s.error, s.errorKnown, s.evaluation = last.ErrorBefore, ok, evaluation{}
	if last.Kept {
		s.error = last.Error
	}
	return nil
}
