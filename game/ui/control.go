package ui

// Role says what kind of thing a control is, to people and to assistive technology.
type Role uint8

const (
	Button   Role = iota // calls Press
	Toggle               // calls Press; On is its state
	Tab                  // calls Press; On is its state
	Checkbox             // calls Press; On is its state
	Select               // calls Choose with an index into Options
	Slider               // calls Choose with a position from 0 to Last
	TextArea             // a field of several lines; with no Enter, its Value can only be selected and copied
	Field                // calls Enter with the typed text
	Graphic              // a picture that Name describes
	Term                 // text that can be focused to read its Help
	Note                 // text to be read
	Status               // text to be announced when there is a pause
	Alert                // text to be announced
)

// Control is something in a frame that can be used or read.
type Control struct {
	ID   string // stable from frame to frame
	Role Role
	Name string
	Help string // one sentence, shown on hover and on focus
	Rect Rect

	Value        string // a field's text, how a slider's position reads, or a select's choice in short
	Options      []string
	Index, Last  int
	On, Disabled bool

	Press  func()
	Choose func(index int)
	Enter  func(text string)
	// Submit, if set, follows Enter when the text is entered with the Enter key.
	Submit func()
	// Drag, if set, follows the pointer from a press on the control to its release.
	Drag func(Drag)
	// HoldsTouch makes a vertical swipe on a graphic a drag, where it would otherwise scroll.
	HoldsTouch bool
	// Key, if set, is offered the keys pressed while the control has the focus,
	// and reports whether it used one.
	Key func(Key) bool

	// Visible is the part of Rect that is not scrolled out of sight.
	Visible Rect
	// Scroll names the scroll area that holds the control, if any.
	Scroll string
}

// Focusable reports whether Tab stops at the control.
func (c *Control) Focusable() bool { return !c.Disabled && c.Role < Note }

// HoldsText reports whether the control is a field, of one line or several.
func (c *Control) HoldsText() bool { return c.Role == Field || c.Role == TextArea }

// Drag is one moment of a press on a control.
type Drag struct {
	From, To Point
	Phase    Phase
	// Moved is false until the pointer has gone further than a click's wobble.
	Moved bool
}

// Phase is how far a [Drag] has come.
type Phase uint8

const (
	Began Phase = iota
	Moving
	Ended
)

// State is how the user is engaging a control.
type State struct {
	Hovered, Pressed bool
	Focused          bool
	// Keyed is true if the control has the focus and the keyboard was used last.
	Keyed bool
}

// Add puts a control in the frame. Later controls lie above earlier ones, and follow them in Tab order.
func (f *Frame) Add(c Control) State {
	c.Visible, c.Scroll = f.clip.Intersect(c.Rect), f.scroll
	f.Controls = append(f.Controls, c)
	if c.Disabled {
		return State{}
	}
	return f.State(c.ID)
}

// State returns how the control with the given ID is engaged, even before it is added.
func (f *Frame) State(id string) State {
	in := f.input
	focused := in.focus == id
	return State{Hovered: in.hover == id, Pressed: in.press.id == id, Focused: focused, Keyed: focused && in.keyed}
}

// Pointer returns where the pointer was last seen.
func (f *Frame) Pointer() Point { return f.input.pointer }

// Focus moves the keyboard focus to the control with the given ID.
func (f *Frame) Focus(id string) { f.input.setFocus(id) }

// Find returns the control with the given ID, or nil.
func (f *Frame) Find(id string) *Control {
	for i := 0; id != "" && i < len(f.Controls); i++ {
		if f.Controls[i].ID == id {
			return &f.Controls[i]
		}
	}
	return nil
}

func (f *Frame) controlAt(p Point) *Control {
	for i := len(f.Controls) - 1; i >= 0; i-- {
		if c := &f.Controls[i]; c.Visible.Contains(p) {
			return c
		}
	}
	return nil
}

// Focused returns the ID of the control that has the keyboard focus, if any.
func (f *Frame) Focused() string { return f.input.focus }
