package session

import (
	"time"

	"xorscope/internal/setup"
	"xorscope/nn/dataset"
)

// quickChoices are choices of a problem in quick succession, as when arrowing through the list.
// Together they are one change.
type quickChoices struct {
	first   string // the problem that they began on
	playing bool
	changes int // the history's count after the last choice
	age     time.Duration
}

// chooseProblem goes to other data. Among quick choices, each problem is set up as if it had been chosen first.
func (s *Session) chooseProblem(name string) {
	const longestPause = 5 * time.Second
	choose := func() {
		problem, _ := setup.Setup{File: s.Store.defaultTable()}.With("data", name)
		if s.restart(s.locks.Pin(s.problems.SetupFor(problem))) == nil {
			s.choices.changes, s.choices.age = s.Changes(), 0
		}
	}
	switch last := s.choices; {
	case last.changes == 0 || last.changes != s.Changes() || last.age >= longestPause:
		s.choices = quickChoices{first: s.Run.Config.Data.Name, playing: s.Wanted}
		s.problems.Leave(s.folded(), s.Run.Config.Data.Name)
		choose()
	case name == last.first:
		s.Undo()
		s.Wanted = last.playing
	default:
		s.Merge(choose)
	}
}

// UseTable starts a run on a table. If it has the columns of the one before, or a link was waiting for it, the settings stay.
func (s *Session) UseTable(name string, set *dataset.Set) error {
	s.problems.Leave(s.folded(), s.Run.Config.Data.Name)
	if err := s.restart(s.locks.Pin(s.problems.SetupForTable(set))); err != nil {
		return err
	}
	s.problems.Awaited, s.name, s.Wanted = nil, name, !s.ReducedMotion
	return nil
}
