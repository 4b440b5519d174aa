package session

import (
	"slices"

	"xorscope/internal/run"
)

const (
	maxUndoSteps = 200
	maxUndoBytes = 24 << 20
)

// history holds what undo and redo go back to.
type history struct {
	undo, redo []entry
	gesture    gesture
	// merging makes a change part of the one before it.
	merging bool
	changes int // so far, undoing and redoing included
}

// entry is a session as it was.
type entry struct {
	run   run.Bookmark
	state state
}

// gesture is how far a drag has come. All the changes of one drag are undone together.
type gesture uint8

const (
	noGesture gesture = iota
	holding
	amending // it has made a change, so training waits for it to end
)

// Hold says whether the user is holding a slider or dragging something.
func (h *history) Hold(held bool) {
	if !held {
		h.gesture = noGesture
	} else if h.gesture == noGesture {
		h.gesture = holding
	}
}

// joins reports whether the next change will be undone together with the last.
func (h *history) joins() bool { return h.gesture == amending || h.merging }

// remember notes what a change is about to replace.
func (h *history) remember(before entry) {
	h.changes++
	if h.joins() {
		return
	}
	h.undo, h.redo = append(h.undo, before), nil
	bytes := 0
	for i := len(h.undo) - 2; i >= 0; i-- {
		bytes += h.undo[i].run.Bytes()
		if bytes > maxUndoBytes || len(h.undo)-i > maxUndoSteps {
			h.undo = slices.Delete(h.undo, 0, i+1)
			break
		}
	}
	if h.gesture == holding {
		h.gesture = amending
	}
}

// CanUndo reports whether there is anything to undo.
func (h *history) CanUndo() bool { return len(h.undo) > 0 }

// CanRedo reports whether there is anything to redo.
func (h *history) CanRedo() bool { return len(h.redo) > 0 }

// Forget empties the history, so that the first setup of a visit is where undoing ends.
func (h *history) Forget() {
	h.undo, h.redo = nil, nil
	h.changes++
}

// entry returns the session as it is now, unless the change to come needs no entry of its own.
func (s *Session) entry() entry {
	if s.joins() {
		return entry{}
	}
	return entry{s.Run.Bookmark(), s.state}
}

// Undo goes back to just before the last change, and pauses.
func (s *Session) Undo() { s.swap(&s.undo, &s.redo) }

// Redo takes back the last Undo.
func (s *Session) Redo() { s.swap(&s.redo, &s.undo) }

func (s *Session) swap(from, to *[]entry) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	next := (*from)[last]
	*from, *to = slices.Delete(*from, last, last+1), append(*to, entry{s.Run.Bookmark(), s.state})
	s.changes++
	if next.state.opening == s.opening {
		// Choosing a tab or a speed is not a change, so it is not taken back.
		next.state.shown, next.state.locks.page = s.shown, s.locks.page
	}
	s.restore(next.state, next.run.Open())
	s.Pause()
}
