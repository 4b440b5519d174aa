// Package undo keeps what Undo and Redo go back to, and knows which changes are undone together.
package undo

import "slices"

const (
	maxSteps = 200
	maxBytes = 24 << 20
)

// Entry is a state to go back to.
type Entry interface {
	// Bytes estimates the memory that it holds.
	Bytes() int
}

// History is the states before and after the present one.
type History[E Entry] struct {
	undo, redo []E
	gesture    gesture
	merging    bool
	changes    int
}

// gesture is how far a drag has come. All the changes of one drag are undone together.
type gesture uint8

const (
	noGesture gesture = iota
	holding
	dragging // it has made a change
)

// Hold says whether the user is holding a slider or dragging something.
func (h *History[E]) Hold(held bool) {
	if !held {
		h.gesture = noGesture
	} else if h.gesture == noGesture {
		h.gesture = holding
	}
}

// Dragging reports whether a drag that has made a change is still under way.
func (h *History[E]) Dragging() bool { return h.gesture == dragging }

// Merge makes the changes that do makes part of the one before them.
func (h *History[E]) Merge(do func()) {
	h.merging = true
	do()
	h.merging = false
}

// Joins reports whether the next change will be undone together with the last, and so needs no entry.
func (h *History[E]) Joins() bool { return h.Dragging() || h.merging }

// Changes counts the changes so far, undoing and redoing included.
func (h *History[E]) Changes() int { return h.changes }

// Remember notes the state that a change replaces.
func (h *History[E]) Remember(before E) {
	h.changes++
	if h.Joins() {
		return
	}
	h.undo, h.redo = append(h.undo, before), nil
	bytes := 0
	for i := len(h.undo) - 2; i >= 0; i-- {
		bytes += h.undo[i].Bytes()
		if bytes > maxBytes || len(h.undo)-i > maxSteps {
			h.undo = slices.Delete(h.undo, 0, i+1)
			break
		}
	}
	if h.gesture == holding {
		h.gesture = dragging
	}
}

// CanUndo reports whether there is anything to undo.
func (h *History[E]) CanUndo() bool { return len(h.undo) > 0 }

// CanRedo reports whether there is anything to redo.
func (h *History[E]) CanRedo() bool { return len(h.redo) > 0 }

// Back trades the present state for the one before it, which must exist.
func (h *History[E]) Back(present E) E { return h.trade(present, &h.undo, &h.redo) }

// Forward trades the present state for the one after it, which must exist.
func (h *History[E]) Forward(present E) E { return h.trade(present, &h.redo, &h.undo) }

func (h *History[E]) trade(present E, from, to *[]E) E {
	last := len(*from) - 1
	next := (*from)[last]
	*from, *to = slices.Delete(*from, last, last+1), append(*to, present)
	h.changes++
	return next
}

// Forget empties the history, so that undoing ends at the present state.
func (h *History[E]) Forget() {
	h.undo, h.redo = nil, nil
	h.changes++
}
