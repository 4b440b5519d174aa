package session

import (
	"slices"

	"xorscope/internal/run"
)

const (
	maxUndoSteps = 200
	maxUndoBytes = 24 << 20
)

// journal holds the runs that undo and redo go back to.
type journal struct {
	undo, redo []entry
	gesture    gesture
}

type entry struct {
	run       run.Bookmark
	inherited int
	private   bool
}

// gesture is how far a drag has come. All the changes of one drag are undone together.
type gesture uint8

const (
	noGesture gesture = iota
	holding
	amending // it has made a change, so training waits for it to end
)

// Hold says whether the user is holding a slider or dragging something.
func (s *Session) Hold(held bool) {
	if !held {
		s.gesture = noGesture
	} else if s.gesture == noGesture {
		s.gesture = holding
	}
}

func (s *Session) entry() entry { return entry{s.Run.Bookmark(), s.inherited, s.private} }

// undoably makes a change that can be undone, unless it fails.
func (s *Session) undoably(change func() error) error {
	if s.gesture == amending {
		return s.Report(change())
	}
	before := s.entry()
	if err := change(); err != nil {
		return s.Report(err)
	}
	s.undo, s.redo = append(s.undo, before), nil
	for bytes, i := 0, len(s.undo)-2; i >= 0; i-- {
		if bytes += s.undo[i].run.Bytes(); bytes > maxUndoBytes || len(s.undo)-i > maxUndoSteps {
			s.undo = slices.Delete(s.undo, 0, i+1)
			break
		}
	}
	if s.gesture == holding {
		s.gesture = amending
	}
	return nil
}

// CanUndo and CanRedo report whether there is anything to undo or redo.
func (s *Session) CanUndo() bool { return len(s.undo) > 0 }
func (s *Session) CanRedo() bool { return len(s.redo) > 0 }

// Undo goes back to the run as it was just before the last change, and pauses.
func (s *Session) Undo() { s.swap(&s.undo, &s.redo) }

// Redo takes back the last Undo.
func (s *Session) Redo() { s.swap(&s.redo, &s.undo) }

func (s *Session) swap(from, to *[]entry) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	next := (*from)[last]
	*from, *to = slices.Delete(*from, last, last+1), append(*to, s.entry())
	s.replace(next.run.Open())
	s.inherited, s.private = next.inherited, next.private
	s.Pause()
}
