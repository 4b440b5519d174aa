package session

import (
	"xorscope/internal/draft"
	"xorscope/internal/lesson"
	"xorscope/internal/setup"
)

// Author keeps the lesson that a teacher is writing.
type Author struct {
	draft.History
	s *Session
}

// Allowed reports whether the user may write lessons. A page that locks or hides anything is meant for students.
func (a *Author) Allowed() bool { return len(a.s.locks.Page.Names()) == 0 && !a.s.Config.Embed }

// Editable returns the open lesson if the user opened it from a file, and otherwise nil.
func (a *Author) Editable() *lesson.Lesson {
	if l := a.s.Lesson; l == a.s.ownLesson && l != a.s.Store.home.lesson {
		return l
	}
	return nil
}

// RunOnShow returns the keys with which a step opens the run on show, paused: at this moment, or at its start.
func (a *Author) RunOnShow(fromNow bool) setup.Setup {
	keys := a.s.Shared(false).Presentation().Without("hide", "lock", "theme", "zoom", "embed", "autoplay")
	if fromNow {
		keys, _ = keys.Over(a.s.Run.Setup()).With("at", a.s.Run.Now().String()) // Every moment is allowed.
	} else {
		keys, _ = keys.Over(a.s.folded()).With("autoplay", "false")
	}
	return keys
}

// Show opens a step's run without its locks, for the teacher to work on.
func (a *Author) Show(index int) {
	a.s.open(request{keys: a.Draft.Keys(index).Without("hide", "lock"), by: reader})
}
