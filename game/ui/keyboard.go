package ui

import (
	"slices"
	"unicode"
)

// Key is a key press. Names are those of the web's KeyboardEvent.key, with letters in lower case.
type Key struct {
	Name  string
	Shift bool
	// Command is Control, or Command on a Mac.
	Command bool
}

// Arrow returns the direction of an arrow key, with up as positive, and zeros for any other key.
func (k Key) Arrow() (dx, dy int) {
	switch k.Name {
	case "ArrowLeft":
		dx = -1
	case "ArrowRight":
		dx = 1
	case "ArrowDown":
		dy = -1
	case "ArrowUp":
		dy = 1
	}
	return dx, dy
}

// Key offers a key to the focused control, and reports whether it was used.
// Keys that are not are free to be shortcuts.
func (in *Input) Key(k Key) bool {
	in.changed = true
	if k.Name != "Shift" && k.Name != "Control" && k.Name != "Meta" {
		in.keyed = true
	}
	if k.Name != "Tab" {
		in.dismissed = true
	}
	c := in.frame.Find(in.focus)
	if c != nil && c.Key != nil && !c.Disabled && !in.editor.typed && c.Key(k) {
		return true
	}
	switch {
	case in.Mirrored:
		return false
	case k.Name == "Tab":
		in.tab(k.Shift)
		return true
	case c == nil || c.Disabled:
		return false
	case c.Role == Field:
		return in.edit(c, k)
	case in.open != "":
		in.listKey(c, k)
		return true
	}
	return in.controlKey(c, k)
}

func (in *Input) tab(backwards bool) {
	controls := in.frame.Controls
	at, step := slices.IndexFunc(controls, func(c Control) bool { return c.ID == in.focus }), 1
	if backwards {
		at, step = max(at, 0), len(controls)-1
	}
	for range controls {
		if at = (at + step) % len(controls); controls[at].Focusable() {
			in.setFocus(controls[at].ID)
			return
		}
	}
}

func (in *Input) controlKey(c *Control, k Key) bool {
	dx, dy := k.Arrow()
	switch {
	case (k.Name == "Enter" || k.Name == " ") && (c.Press != nil || c.Role == Select):
		in.activate(c)
	case c.Role == Select && dx+dy != 0:
		c.choose(Clamp(c.Index+dx-dy, 0, len(c.Options)-1))
	case c.Role == Slider && dx+dy != 0:
		c.choose(Clamp(c.Index+dx+dy, 0, c.Last))
	case c.Role == Slider && k.Name == "Home":
		c.choose(0)
	case c.Role == Slider && k.Name == "End":
		c.choose(c.Last)
	default:
		return false
	}
	return true
}

func (in *Input) listKey(c *Control, k Key) {
	_, dy := k.Arrow()
	in.highlight = Clamp(in.highlight-dy, 0, len(c.Options)-1)
	switch k.Name {
	case "Enter", " ":
		in.open = ""
		c.choose(in.highlight)
	case "Escape":
		in.open = ""
	}
}

// editor holds what is typed into the focused field. Until something is, the field
// goes on showing its live value, selected as a whole.
type editor struct {
	typed bool
	text  []rune
	caret int
}

// Type inserts text into the focused field, and reports whether there is one.
func (in *Input) Type(text string) bool {
	if c := in.frame.Find(in.focus); c == nil || c.Role != Field {
		return false
	}
	runes := slices.DeleteFunc([]rune(text), unicode.IsControl)
	e := &in.editor
	*e = editor{typed: true, text: slices.Insert(e.text, e.caret, runes...), caret: e.caret + len(runes)}
	in.changed = true
	return true
}

func (in *Input) edit(c *Control, k Key) bool {
	e := &in.editor
	if k.Command {
		return e.typed // Shortcuts wait until the text is entered.
	}
	switch k.Name {
	case "Enter":
		if in.commit(); c.Submit != nil {
			c.Submit()
		}
	case "Escape":
		typed := e.typed
		*e = editor{}
		return typed
	case "Backspace", "Delete":
		from := e.caret
		if k.Name == "Backspace" {
			from--
		}
		if from >= 0 && from < len(e.text) {
			e.text, e.caret = slices.Delete(e.text, from, from+1), from
		}
		e.typed = true
	case "ArrowLeft", "ArrowRight", "Home", "End":
		if !e.typed {
			text := []rune(c.Value)
			*e = editor{typed: true, text: text, caret: len(text)}
		}
		move := map[string]int{"ArrowLeft": -1, "ArrowRight": 1, "Home": -len(e.text), "End": len(e.text)}[k.Name]
		e.caret = Clamp(e.caret+move, 0, len(e.text))
	}
	return true
}

func (in *Input) commit() {
	e := in.editor
	in.editor = editor{}
	if c := in.frame.Find(in.focus); c != nil && e.typed {
		c.Enter(string(e.text))
	}
}
