package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// editor holds the text of the focused field, where no mirror does. Until it is opened by a key
// or a click, a field of one line goes on showing its live value, selected as a whole.
type editor struct {
	open, typed   bool
	text          string
	caret, anchor int     // the ends of the selection, in bytes
	top           float64 // how far a text area is scrolled
	moved         bool    // the caret has yet to be brought into view
}

// openOn returns the editor as it is once it has taken over the control's text.
func (e editor) openOn(c *Control) editor {
	if !e.open {
		e = editor{open: true, text: c.Value, caret: len(c.Value), top: e.top}
		if c.Role == TextArea {
			e.anchor = e.caret
		}
	}
	return e
}

func (e *editor) selection() span { return span{min(e.caret, e.anchor), max(e.caret, e.anchor)} }

func (e *editor) moveTo(place int, extend bool) {
	e.caret, e.moved = place, true
	if !extend {
		e.anchor = place
	}
}

func (e *editor) replace(text string) {
	old := e.selection()
	e.text, e.typed = e.text[:old.start]+text+e.text[old.end:], true
	e.moveTo(old.start+len(text), false)
}

// beside returns the place one character, or one word, before or after the caret.
func (e *editor) beside(forward, byWord bool) int {
	before, after := e.text[:e.caret], e.text[e.caret:]
	inWord := func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.M) }
	between := func(r rune) bool { return !inWord(r) }
	switch {
	case byWord && forward:
		return len(e.text) - len(strings.TrimLeftFunc(strings.TrimLeftFunc(after, between), inWord))
	case byWord:
		return len(strings.TrimRightFunc(strings.TrimRightFunc(before, between), inWord))
	case forward:
		_, size := utf8.DecodeRuneInString(after)
		return e.caret + size
	}
	_, size := utf8.DecodeLastRuneInString(before)
	return e.caret - size
}

// Editing returns the focused control if it is a field, and otherwise nil.
func (in *Input) Editing() *Control {
	if c := in.frame.Find(in.focus); c != nil && c.HoldsText() {
		return c
	}
	return nil
}

// Selection returns the text that is selected in the focused field.
func (in *Input) Selection() string {
	c := in.Editing()
	if c == nil {
		return ""
	}
	e := in.editor.openOn(c)
	return e.text[e.selection().start:e.selection().end]
}

// Type puts text in place of the selection in the focused field, and reports whether there is such a field.
func (in *Input) Type(text string) bool {
	c := in.Editing()
	if c == nil || c.Enter == nil {
		return c != nil
	}
	in.editor, in.changed = in.editor.openOn(c), true
	in.editor.replace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && (r != '\n' || c.Role != TextArea) {
			return -1
		}
		return r
	}, text))
	return true
}

// edit obeys a key in the focused field, and reports whether it was used.
func (in *Input) edit(c *Control, k Key) bool {
	e := &in.editor
	switch {
	case k.Name == "Enter" && c.Role == TextArea && !k.Command:
		in.Type("\n")
	case k.Name == "Enter":
		in.commit()
		if c.Submit != nil {
			c.Submit()
		}
	case k.Name == "Escape" && c.Role == TextArea:
		typed := e.typed
		in.commit() // A paragraph is too much to lose to one key.
		return typed
	case k.Name == "Escape", k.Command && k.Name == "z":
		typed := e.typed
		*e = editor{}
		return typed
	case k.Name == "Backspace", k.Name == "Delete":
		*e = e.openOn(c)
		if e.caret == e.anchor {
			e.moveTo(e.beside(k.Name == "Delete", k.Command), true)
		}
		in.Type("")
	case k.Command && k.Name == "a":
		*e = e.openOn(c)
		e.anchor, e.caret = 0, len(e.text)
	case k.Command && len(k.Name) == 1:
		in.commit() // A shortcut such as Save must see what was typed.
		return false
	case k.Name == "Home", k.Name == "End", strings.HasPrefix(k.Name, "Arrow"):
		*e = e.openOn(c)
		e.moveTo(in.destination(c, k), k.Shift)
	}
	return true
}

// destination returns where a key that moves the caret takes it.
func (in *Input) destination(c *Control, k Key) int {
	e := &in.editor
	dx, dy := k.Arrow()
	switch selected := e.caret != e.anchor && !k.Shift; {
	case dx < 0 && selected:
		return e.selection().start
	case dx > 0 && selected:
		return e.selection().end
	case dx != 0:
		return e.beside(dx > 0, k.Command)
	}
	backwards := k.Name == "Home" || dy > 0
	if c.Role == TextArea && !k.Command {
		l := in.layOut(c)
		row := l.rowOf(e.caret)
		switch {
		case dy == 0 && backwards:
			return l.lines[row].start
		case dy == 0:
			return l.lines[row].end
		case row-dy >= 0 && row-dy < len(l.lines):
			return l.placeAt(l.pointOf(e.caret).Add(0, -float64(dy)*l.font.LineHeight()))
		}
	}
	if backwards {
		return 0
	}
	return len(e.text)
}

// selectTo moves the caret to the pointer.
func (in *Input) selectTo(c *Control, p Point, extend bool) {
	in.editor = in.editor.openOn(c)
	in.editor.moveTo(in.layOut(c).placeAt(p), extend)
}

// commit enters what was typed.
func (in *Input) commit() {
	e := in.editor
	in.editor = editor{}
	if c := in.frame.Find(in.focus); c != nil && e.typed {
		c.Enter(e.text)
	}
}
