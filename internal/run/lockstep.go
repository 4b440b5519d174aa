package run

import (
	"math"
	"slices"

	"xorscope/internal/setup"
	"xorscope/nn"
	"xorscope/trainers"
)

// lockstep trains runs that differ only in their seeds side by side, to the same bits as alone.
// It takes them through the epochs in which nothing can happen, and each run decides the rest itself.
type lockstep struct {
	lanes   *nn.Lockstep
	members []member // by lane
	points  int
}

type member struct {
	*Run        // nil if the lane is free
	inLane bool // its weights are in the lane, and are ahead of its own
	ahead  int  // by this many epochs
}

// newLockstep returns one for runs like r, or nil if they are better trained one at a time.
func newLockstep(r *Run) *lockstep {
	c, points := &r.Config, r.trainData.Points
	rule, online := trainers.OnlineRule(r.trainer)
	const mostPoints = 1000 // so that an epoch of every lane stays short
	if !online || points > mostPoints || c.Tolerance >= 0 || c.Patience > 0 || len(r.edits) > 0 {
		return nil
	}
	lanes := nn.NewLockstep(c.Network, r.trainData, rule, c.Target)
	if lanes == nil {
		return nil
	}
	return &lockstep{lanes: lanes, members: make([]member, lanes.Lanes()), points: points}
}

// add takes a run in, if there is room.
func (l *lockstep) add(r *Run) bool {
	lane := slices.IndexFunc(l.members, func(m member) bool { return m.Run == nil })
	if lane >= 0 {
		l.members[lane] = member{Run: r}
	}
	return lane >= 0
}

// empty reports whether every run has ended.
func (l *lockstep) empty() bool {
	return !slices.ContainsFunc(l.members, func(m member) bool { return m.Run != nil })
}

// advance spends some of the budget, and passes each run that ends to done.
func (l *lockstep) advance(budget *int, done func(*Run)) {
	epochs, busy, freed := math.MaxInt, 0, false
	for lane := range l.members {
		m := &l.members[lane]
		if m.Run != nil && !m.inLane {
			l.enter(lane, budget)
		}
		switch {
		case m.inLane:
			epochs = min(epochs, m.quietEpochs())
			busy++
		case m.Run != nil && m.Status != Learning:
			done(m.Run)
			m.Run, freed = nil, true
		}
	}
	if busy == 0 || freed { // A free lane costs as much as a busy one, so let it be filled first.
		return
	}
	perEpoch := len(l.members) * l.points
	epochs = l.lanes.Train(min(epochs, max(1, *budget/perEpoch)))
	*budget -= epochs * perEpoch
	for lane := range l.members {
		if m := &l.members[lane]; m.inLane {
			m.ahead += epochs
			if m.quietEpochs() == 0 || l.lanes.MustLeave(lane) {
				l.leave(lane)
			}
		}
	}
}

// quietEpochs returns how many more can pass before the run has more to judge than its target.
func (m *member) quietEpochs() int {
	now := m.Now().Epoch
	return max(now+1, min(m.limit(), m.Watch.Check)) - now - m.ahead
}

// enter lets a run judge itself, and puts it in its lane if it goes on. One that is about to
// restart, or that could diverge, takes an epoch alone instead.
func (l *lockstep) enter(lane int, budget *int) {
	m := &l.members[lane]
	if !m.advance(m.Now(), budget) || m.Status != Learning {
		return
	}
	if !m.Restart && m.Now().Step == 0 {
		state := m.trainer.Save()
		m.inLane, m.ahead = l.lanes.Put(lane, state.Weights, state.Memory), 0
	}
	if !m.inLane {
		m.advance(setup.Moment{Epoch: m.Now().Epoch + 1}, budget)
	}
}

// leave brings a run up to date with its lane.
func (l *lockstep) leave(lane int) {
	m := &l.members[lane]
	state := m.trainer.Save()
	l.lanes.Take(lane, state.Weights, state.Memory)
	state.Steps += m.ahead * m.perEpoch
	state.Evaluations += m.ahead
	if err := m.trainer.Restore(state); err != nil {
		panic(err) // A lane never lets a weight pass the limit.
	}
	m.Steps, m.Due, m.inLane = state.Steps, true, false
	m.weightsChanged()
}
