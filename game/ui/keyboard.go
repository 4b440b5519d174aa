package ui

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Key is a key press. Names are those of the web's KeyboardEvent.key, with letters in lower case.
type Key struct {
	Name  string
	Shift bool
	// Command is Control, or Command on a Mac.
	Command bool
}

// KeyName returns the name of a key, given what it types and its place on the keyboard, such as "KeyS".
// A letter of another script goes by its place, so that shortcuts work on every layout.
func KeyName(typed, place string) string {
	r, size := utf8.DecodeRuneInString(typed)
	if size == 0 || size < len(typed) {
		return typed
	}
	if letter, found := strings.CutPrefix(place, "Key"); found && r > unicode.MaxASCII {
		return strings.ToLower(letter)
	}
	return strings.ToLower(typed)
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
	c := in.frame.Find(in.focus)
	in.changed = true
	in.dismissed = in.dismissed || k.Name != "Tab"
	if in.PassesBy(k) {
		return false
	}
	if k.Name != "Shift" && k.Name != "Control" && k.Name != "Meta" {
		in.keyed = true
	}
	if c != nil && c.Key != nil && !c.Disabled && !in.editor.open && c.Key(k) {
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
	case c.HoldsText():
		return in.edit(c, k)
	case in.open != "":
		in.listKey(c, k)
		return true
	}
	return in.controlKey(c, k)
}

// PassesBy reports whether a key is not meant for the focused control, because that is a button
// or a list that only has the focus from a click. Space then pauses, and does not click it again.
func (in *Input) PassesBy(k Key) bool {
	c := in.frame.Find(in.focus)
	if c == nil || in.focusKeyed || in.open != "" || len(k.Name) != 1 {
		return false
	}
	return c.Press != nil || c.Role == Select
}

func (in *Input) tab(backwards bool) {
	controls := in.frame.Controls
	at, step := slices.IndexFunc(controls, func(c Control) bool { return c.ID == in.focus }), 1
	if backwards {
		at, step = max(at, 0), len(controls)-1
	}
	for range controls {
		at = (at + step) % len(controls)
		if controls[at].Focusable() {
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
	in.highlightOption(c, in.highlight-dy)
	switch k.Name {
	case "Enter", " ":
		in.open = ""
		c.choose(in.highlight)
	case "Escape":
		in.open = ""
	}
}
