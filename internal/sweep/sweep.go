package sweep

import (
	"slices"

	"xorscope/internal/run"
)

// Sweep trains runs of a plan on one goroutine, a slice of work at a time.
type Sweep struct {
	plan *Plan
	next func() (index int, ok bool)

	models []*run.Run // by group: a run to reseed, kept if its data is small
	group  int        // of the latest run
	pool   *run.Pool
}

// Take returns a sweep through the runs that next hands out.
func (p *Plan) Take(next func() (index int, ok bool)) *Sweep {
	return &Sweep{plan: p, next: next, models: make([]*run.Run, p.groups), pool: run.NewPool(p.groups)}
}

// Advance trains until about budget points have been through a network, and passes each run
// that ends to emit. They end in roughly the plan's order.
func (s *Sweep) Advance(budget int, emit func(Row)) (done bool) {
	ended := func(group int, r *run.Run) { emit(rowOf(group, r)) }
	for budget = max(budget, 1); budget > 0; {
		if s.pool.HasRoom() {
			if index, ok := s.next(); ok {
				s.begin(index, &budget)
			}
		}
		if !s.pool.Advance(&budget, ended) {
			return true
		}
	}
	return false
}

// begin adds one of the plan's runs to the pool.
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
		s.models[group] = model
		*budget -= len(model.Set.Points)
	}
	s.group = group
	s.pool.Add(group, s.models[group].WithSeed(seed))
	*budget -= setupCost
}

func rowOf(group int, r *run.Run) Row {
	return Row{group, r.Config.Seed, r.Summary(), slices.Clone(r.Weights())}
}
