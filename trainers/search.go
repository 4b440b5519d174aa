package trainers

import (
	"fmt"
	"math"
	"slices"

	"xorscope/nn/random"
	"xorscope/trainers/formula"
)

// Cycles is the parameter that the local searches share.
var Cycles = &Param{
	Name: "cycles", Label: "Cycles", Min: 1, Max: 100_000, Whole: true, Renews: true,
	Help:  "How many random changes are tried in one epoch.",
	Stops: "2 5 10 20 50 100 200 500 1000",
}

// Proposer is a Trainer that works by proposing weights and keeping some.
type Proposer interface {
	// Proposal returns that of the last step, if there has been one.
	Proposal() (p Proposal, ok bool)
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
	// propose turns a copy of the weights into a neighbour.
	propose(proposal []float64, temperature float64, r *random.Source)
	// accepts decides on a proposal that changes the error by rise.
	accepts(rise, temperature float64, r *random.Source) bool
	// explain says how a cycle makes its proposal, drawing the same numbers from r as propose and accepts.
	// It also gives any formulas by which a rise is judged.
	explain(cycle int, weights []float64, p Proposal, r random.Source) (making []Part, judging []formula.Formula)
}

// A search's memory is its last cycle.
const (
	errorBeforeAt = iota
	errorAt
	temperatureAt
	keptAt        // 1 or 0
	keptInEpochAt // how many proposals the cycle's epoch has kept
	proposalAt    // where the proposed weights begin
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

func newSearch(o Objective, opt Options, weights []float64, r random.Source, strategy strategy) *search {
	return &search{
		progress:  newProgress(weights, make([]float64, proposalAt+len(weights)), r),
		objective: o,
		strategy:  strategy,
		cycles:    max(int(opt[Cycles]), 1),
		proposal:  make([]float64, len(weights)),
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
			copy(s.proposal, s.state.Weights)
			s.strategy.propose(s.proposal, s.temperature, &s.random)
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

func (s *search) Explain() Step {
	weights, cycle, r := slices.Clone(s.state.Weights), s.state.Steps%s.cycles, s.state.Random
	p := Proposal{Weights: slices.Clone(weights), Temperature: s.strategy.temperature(cycle)}
	s.strategy.propose(p.Weights, p.Temperature, &r)
	p.ErrorBefore, p.Error = errorOf(s.objective, weights), errorOf(s.objective, p.Weights)
	rise := p.Error - p.ErrorBefore
	p.Kept = s.strategy.accepts(rise, p.Temperature, &r)

	step := Step{Before: weights, After: weights, Diverges: !isFinite(rise) || p.Kept && !withinLimit(p.Weights)}
	if step.Diverges {
		return step
	}
	step.Candidates = []Candidate{{"Current", weights, p.ErrorBefore}, {"Proposal", p.Weights, p.Error}}
	making, judging := s.strategy.explain(cycle, weights, p, s.state.Random)
	step.Parts = append(making, Part{
		Title: "Judge", Help: "rise = the proposal's error − the current error",
		Formulas: slices.Insert(judging, 0, formula.New("rise", "E′ − E", rise, p.Error, p.ErrorBefore)),
	})
	switch {
	case rise < 0:
		step.Verdict = "Kept: the proposal lowers the error."
	case p.Kept:
		step.Verdict = "Kept: the proposal is no better, but the draw fell within its chance."
	case judging != nil:
		step.Verdict = "Rejected: the proposal is no better, and the draw missed its chance."
	default:
		step.Verdict = "Rejected: the proposal does not lower the error, so the weights stay as they are."
	}
	if p.Kept {
		step.After, step.Kept = p.Weights, true
	}
	if s.state.Steps > 0 {
		made := (s.state.Steps-1)%s.cycles + 1
		step.Remark = fmt.Sprintf("Before this one, %.0f of the last %d proposals were kept.", s.state.Memory[keptInEpochAt],
			made)
	}
	return step
}
