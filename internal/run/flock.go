package run

import (
	"math"
	"slices"

	"xorscope/internal/setup"
	"xorscope/nn"
	"xorscope/trainers"
)

// Flock trains runs that differ only in their seeds side by side, to the same bits as alone.
// It takes them through the epochs in which nothing can happen, and each run decides the rest itself.
type Flock struct {
	lanes   *nn.Flock
	members []member // by lane
	points  int
}

type member struct {
	*Run        // nil if the lane is free
	riding bool // its weights are in the lane, and are ahead of its own
	ahead  int  // by this many epochs
}

// NewFlock returns a flock for runs made by r.WithSeed, or nil if they are better trained one at a time.
func (r *Run) NewFlock() *Flock {
	c, points := &r.Config, r.trainData.Points
	rule, online := trainers.OnlineRule(r.trainer)
	if !online || c.Tolerance >= 0 || c.Patience > 0 || len(r.edits) > 0 {
		return nil
	}
	lanes := nn.NewFlock(c.Network, r.trainData, rule, c.Target)
	if lanes == nil {
		return nil
	}
	return &Flock{lanes: lanes, members: make([]member, lanes.Size()), points: points}
}

// Add takes a run in, if there is room.
func (f *Flock) Add(r *Run) bool {
	lane := slices.IndexFunc(f.members, func(m member) bool { return m.Run == nil })
	if lane >= 0 {
		f.members[lane] = member{Run: r}
	}
	return lane >= 0
}

// Empty reports whether every run has ended.
func (f *Flock) Empty() bool {
	return !slices.ContainsFunc(f.members, func(m member) bool { return m.Run != nil })
}

// Advance spends some of the budget, and passes each run that ends to done.
func (f *Flock) Advance(budget *int, done func(*Run)) {
	epochs, riders, freed := math.MaxInt, 0, false
	for lane := range f.members {
		m := &f.members[lane]
		if m.Run != nil && !m.riding {
			f.board(lane, budget)
		}
		switch {
		case m.riding:
			epochs = min(epochs, m.quietEpochs())
			riders++
		case m.Run != nil && m.Status != Learning:
			done(m.Run)
			m.Run, freed = nil, true
		}
	}
	if riders == 0 || freed { // A free lane costs as much as a busy one, so let it be filled first.
		return
	}
	perEpoch := len(f.members) * f.points
	epochs = f.lanes.Train(min(epochs, max(1, *budget/perEpoch)))
	*budget -= epochs * perEpoch
	for lane := range f.members {
		if m := &f.members[lane]; m.riding {
			m.ahead += epochs
			if m.quietEpochs() == 0 || f.lanes.MustLeave(lane) {
				f.alight(lane)
			}
		}
	}
}

// quietEpochs returns how many more can pass before the run has more to judge than its target.
func (m *member) quietEpochs() int {
	now := m.Now().Epoch
	return max(now+1, min(m.limit(), m.Watch.Check)) - now - m.ahead
}

// board lets a run judge itself, and puts it in its lane if it goes on. One that is about to
// restart, or that could diverge, takes an epoch alone instead.
func (f *Flock) board(lane int, budget *int) {
	m := &f.members[lane]
	if !m.advance(m.Now(), budget) || m.Status != Learning {
		return
	}
	if !m.Restart && m.Now().Step == 0 {
		state := m.trainer.Save()
		m.riding, m.ahead = f.lanes.Put(lane, state.Weights, state.Memory), 0
	}
	if !m.riding {
		m.advance(setup.Moment{Epoch: m.Now().Epoch + 1}, budget)
	}
}

// alight brings a run up to date with its lane.
func (f *Flock) alight(lane int) {
	m := &f.members[lane]
	state := m.trainer.Save()
	f.lanes.Take(lane, state.Weights, state.Memory)
	state.Steps += m.ahead * m.perEpoch
	state.Evaluations += m.ahead
	if err := m.trainer.Restore(state); err != nil {
		panic(err) // A lane never lets a weight pass the limit.
	}
	m.Steps, m.Due, m.riding = state.Steps, true, false
	m.weightsChanged()
}
