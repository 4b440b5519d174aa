package ui

import "time"

const (
	explainAfter = 600 * time.Millisecond
	clickWobble  = 4
)

// Input follows the pointer and the keyboard, and works the controls of the latest frame.
type Input struct {
	// Mirrored is true where the platform lays real controls over the drawn ones. Those take
	// the clicks, the typing and Tab, and report back through the controls and [Input.Focused].
	Mirrored bool

	frame   *Frame
	changed bool

	pointer      Point
	hover, focus string
	keyed        bool     // the keyboard was used more recently than the pointer
	focusKeyed   bool     // it was the keyboard that brought the focus to where it is
	stops        []string // the controls that Tab stopped at, when the focus was last on one
	stop         int      // which of them it was on
	press        press
	editor       editor
	layout       textLayout // of the focused field
	open         string     // the select whose list is open
	highlight    int
	listTop      float64 // the first of its options on show
	offsets      map[string]float64

	resting   time.Duration // since the hover or focus last moved
	explained string
	dismissed bool // the explanation was waved away
}

// press is a button or finger that is down.
type press struct {
	down, moved bool
	id          string
	from        Point
	drag        func(Drag)
	gesture     bool
	selecting   bool // it drags over the text of a field
	scroll      ScrollArea
	offset      float64
}

// TakeChange reports whether the picture is out of date because of input since the last call.
func (in *Input) TakeChange() bool {
	changed := in.changed
	in.changed = false
	return changed
}

// Gesturing reports whether a slider or something draggable is being held.
func (in *Input) Gesturing() bool { return in.press.gesture }

// Focus returns the ID of the control that has the keyboard focus, if any.
func (in *Input) Focus() string { return in.focus }

// Hovered returns the control under the pointer, or nil.
func (in *Input) Hovered() *Control { return in.frame.Find(in.hover) }

// Tick lets time pass, so that an explanation appears once the user rests on a control.
func (in *Input) Tick(elapsed time.Duration) {
	in.resting += elapsed
	id := in.hover
	if in.keyed {
		id = in.focus
	}
	if in.resting < explainAfter || in.dismissed || in.press.down {
		id = ""
	}
	if id != in.explained {
		in.explained, in.changed = id, true
	}
}

// Move follows the pointer.
func (in *Input) Move(p Point) {
	if p == in.pointer && in.hover != "" {
		return
	}
	in.pointer = p
	if in.press.down {
		in.dragTo(p)
		return
	}
	if c := in.frame.Find(in.open); c != nil {
		if row, inside := in.frame.listOf(c).rowAt(p); inside && row != in.highlight {
			in.highlight, in.changed = row, true
		}
		return
	}
	id := ""
	if c := in.frame.controlAt(p); c != nil {
		id = c.ID
		in.changed = in.changed || c.Role == Graphic // Graphics answer to where the pointer is.
	}
	if id != in.hover && id != "" {
		in.keyed = in.keyed && in.explained == ""
	}
	in.setHover(id)
}

// Leave notes that the pointer has gone, or that the system took over a touch.
func (in *Input) Leave() {
	if in.press.down {
		in.press.moved = true // Whatever this was, it was not a click.
		in.Release(in.pointer)
	}
	in.setHover("")
}

func (in *Input) setHover(id string) {
	if id != in.hover {
		in.hover, in.resting, in.dismissed, in.changed = id, 0, false, true
	}
}

// Press puts a button or finger down at p.
func (in *Input) Press(p Point) {
	in.Move(p)
	in.keyed, in.focusKeyed, in.changed = false, false, true
	if c := in.frame.Find(in.open); c != nil {
		in.open = ""
		if row, inside := in.frame.listOf(c).rowAt(p); inside {
			c.choose(row)
		}
		return
	}
	in.press = press{down: true, from: p}
	in.press.scroll = in.scrollAreaAt(p)
	in.press.offset = in.offsets[in.press.scroll.ID]

	c := in.frame.controlAt(p)
	in.dismissed = c == nil || c.Role != Term // A tap is how a finger asks for an explanation.
	if !in.Mirrored && (c == nil || c.ID != in.focus) {
		in.setFocus("")
	}
	if c == nil || c.Disabled {
		return
	}
	in.press.id, in.press.drag = c.ID, c.Drag
	in.press.gesture = c.Drag != nil || c.Role == Slider
	if c.Drag != nil {
		c.Drag(Drag{From: p, To: p, Phase: Began})
	}
	switch {
	case in.Mirrored:
	case c.Role == Slider:
		in.setFocus(c.ID)
		c.choose(c.sliderPosition(p.X))
	case c.Role == TextArea || c.Role == Field && c.Drag == nil && c.ID == in.focus:
		in.setFocus(c.ID)
		in.press.selecting = true
		in.selectTo(c, p, false)
	}
}

func (in *Input) dragTo(p Point) {
	held := &in.press
	held.moved = held.moved || p.Distance(held.from) > clickWobble
	in.changed = true
	switch c := in.frame.Find(held.id); {
	case held.drag != nil:
		held.drag(Drag{From: held.from, To: p, Phase: Moving, Moved: held.moved})
	case c != nil && held.selecting:
		in.selectTo(c, p, true)
	case c != nil && c.Role == Slider:
		if !in.Mirrored {
			c.choose(c.sliderPosition(p.X))
		}
	case held.moved && held.scroll.ID != "" && !in.Mirrored:
		held.id = ""
		in.ScrollTo(held.scroll, held.offset+held.from.Y-p.Y)
	}
}

// Release lifts the button or finger at p.
func (in *Input) Release(p Point) {
	held := in.press
	if !held.down {
		return
	}
	focus := in.focus // The end of a drag may move it.
	if held.drag != nil {
		held.drag(Drag{From: held.from, To: p, Phase: Ended, Moved: held.moved})
	}
	in.press, in.changed = press{}, true
	c := in.frame.Find(held.id)
	if c == nil || !c.Visible.Contains(p) || held.moved && held.drag != nil || in.focus != focus {
		return
	}
	if c.Role == Field && c.Drag != nil || !in.Mirrored && in.focus == "" && c.Focusable() {
		in.setFocus(c.ID)
	}
	if !in.Mirrored {
		in.activate(c)
	}
}

func (in *Input) activate(c *Control) {
	switch {
	case c.Role == Select:
		in.open, in.listTop = c.ID, 0
		in.highlightOption(c, c.Index)
	case c.Press != nil:
		c.Press()
	}
}

func (c *Control) choose(index int) {
	if index != c.Index {
		c.Choose(index)
	}
}

// Touch marks the picture as out of date, after a mirrored control was used.
func (in *Input) Touch() { in.changed, in.dismissed = true, true }
