package sweep

import (
	"slices"

	"xorscope/internal/run"
)

// Sweep trains runs of a plan on one goroutine, a slice of work at a time.
type Sweep struct {
	plan *Plan
	next func() (index int, ok bool)

	models []*run.Run   // by group: a run to reseed, kept if its data is small
	flocks []*run.Flock // by group; nil where runs train one at a time
	// current is the run in hand, which trains alone or waits for a place in its group's flock.
	current *run.Run
	group   int
	turn    int // the flock to drain next, once no run is waiting
}

// Start returns a sweep through the whole plan.
func (p *Plan) Start() *Sweep {
	taken := 0
	return p.newSweep(func() (int, bool) {
		taken++
		return taken - 1, taken <= p.Len()
	})
}

// newSweep returns a sweep through the runs that next hands out.
func (p *Plan) newSweep(next func() (index int, ok bool)) *Sweep {
	return &Sweep{plan: p, next: next, models: make([]*run.Run, p.groups), flocks: make([]*run.Flock, p.groups)}
}

// Advance trains until about budget points have been through a network, and passes each run
// that ends to emit. They end in roughly the plan's order.
func (s *Sweep) Advance(budget int, emit func(Row)) (done bool) {
	for budget = max(budget, 1); budget > 0; {
		if s.current == nil {
			if index, ok := s.next(); ok {
				s.begin(index, &budget)
			}
		}
		if s.current != nil {
			s.place(&budget, emit)
		} else if !s.drain(&budget, emit) {
			return true
		}
	}
	return false
}

// begin takes one of the plan's runs in hand.
func (s *Sweep) begin(index int, budget *int) {
	const smallData, setupCost = 1000, 64 // in points
	group, seed := s.plan.runAt(index)
	if s.models[s.group] != nil && s.group != group && len(s.models[s.group].Set.Points) > smallData {
		s.models[s.group] = nil
	}
	if s.models[group] == nil {
		model, err := run.New(s.plan.Setup(group, seed))
		if err != nil {
			panic(err) // The plan checked every group.
		}
		if s.models[group] = model; len(model.Set.Points) <= smallData {
			s.flocks[group] = model.NewFlock()
		}
		*budget -= len(model.Set.Points)
	}
	s.current, s.group = s.models[group].WithSeed(seed), group
	*budget -= setupCost
}

// place works towards being rid of the run in hand.
func (s *Sweep) place(budget *int, emit func(Row)) {
	switch flock := s.flocks[s.group]; {
	case flock == nil:
		if s.current.Finish(budget) {
			emit(rowOf(s.group, s.current))
			s.current = nil
		}
	case flock.Add(s.current):
		s.current = nil
	default:
		s.advanceFlock(s.group, budget, emit)
	}
}

// drain gives a turn to the next flock that has runs, and reports whether there is one.
func (s *Sweep) drain(budget *int, emit func(Row)) bool {
	for range s.flocks {
		s.turn = (s.turn + 1) % len(s.flocks)
		if flock := s.flocks[s.turn]; flock != nil && !flock.Empty() {
			s.advanceFlock(s.turn, budget, emit)
			return true
		}
	}
	return false
}

func (s *Sweep) advanceFlock(group int, budget *int, emit func(Row)) {
	s.flocks[group].Advance(budget, func(r *run.Run) { emit(rowOf(group, r)) })
}

func rowOf(group int, r *run.Run) Row {
	return Row{group, r.Config.Seed, r.Summary(), slices.Clone(r.Weights())}
}
