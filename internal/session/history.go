package session

import (
	"xorscope/internal/run"
	"xorscope/internal/session/undo"
)

type history = undo.History[entry]

// entry is a session as it was.
type entry struct {
	run   run.Bookmark
	state state
}

func (e entry) Bytes() int { return e.run.Bytes() }

// entry returns the session as it is now, unless the change to come needs no entry of its own.
func (s *Session) entry() entry {
	if s.Joins() {
		return entry{}
	}
	return entry{s.Run.Bookmark(), s.state}
}

// Undo goes back to just before the last change, and pauses.
func (s *Session) Undo() {
	if s.CanUndo() {
		s.returnTo(s.Back(entry{s.Run.Bookmark(), s.state}))
	}
}

// Redo takes back the last Undo.
func (s *Session) Redo() {
	if s.CanRedo() {
		s.returnTo(s.Forward(entry{s.Run.Bookmark(), s.state}))
	}
}

func (s *Session) returnTo(e entry) {
	if e.state.opening == s.opening {
		// Choosing a tab or a speed is not a change, so it is not taken back.
		e.state.shown, e.state.locks.Page = s.shown, s.locks.Page
	}
	s.restore(e.state, e.run.Open())
	s.Pause()
}
