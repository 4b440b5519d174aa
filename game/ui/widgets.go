package ui

import "cmp"

// Sizes that widgets share.
const (
	ControlHeight = 36
	Gap           = 8
	cornerRadius  = 8
	knobRadius    = 8
)

// ButtonWidth returns the width that a button needs for its label.
func ButtonWidth(label string) float64 { return Heading.Width(label) + 28 }

// Button draws a button labelled with c's name. It is filled if c is on.
func (f *Frame) Button(c Control) {
	ink := f.ButtonFace(c)
	font := Heading
	if font.Width(c.Name) > c.Rect.W-8 {
		font = Label
	}
	f.TextIn(c.Name, c.Rect.Inset(2, 0), Center, font, ink)
}

// ButtonFace draws a blank button, and returns the colour for what goes on it.
func (f *Frame) ButtonFace(c Control) Color {
	state, t := f.Add(c), f.Theme
	fill, border, ink := t.Card, t.Line, t.Text
	if c.On && !(c.Disabled && c.Role == Button) {
		fill, border, ink = t.Text, t.Text, t.Card
	}
	switch {
	case c.Disabled:
		ink = Mix(ink, fill, 0.45)
	case state.Pressed:
		fill = Mix(fill, ink, 0.16)
	case state.Hovered:
		fill = Mix(fill, ink, 0.07)
	}
	f.Plate(c.Rect, min(cornerRadius, c.Rect.H/2), fill, border)
	return ink
}

// Link draws a button that is only a label.
func (f *Frame) Link(c Control, label string, align Align) {
	ink := f.Theme.Quiet
	if f.Add(c).Hovered {
		ink = f.Theme.Text
	}
	text := f.TextIn(label, c.Rect, align, Small, ink)
	f.Box(Rect{text.X, text.Bottom() - 1, text.W, 1}, 0, Fade(ink, 0.5))
}

// Tab draws a tab, underlined if c is on.
func (f *Frame) Tab(c Control) {
	c.Role = Tab
	font, ink := Body, f.Theme.Quiet
	if f.Add(c).Hovered || c.On {
		ink = f.Theme.Text
	}
	if c.On {
		font = Heading
	}
	text := f.TextIn(c.Name, c.Rect, Center, font, ink)
	if c.On {
		f.Box(Rect{text.X, text.Bottom() + 4, text.W, 2}, 1, ink)
	}
}

// Checkbox draws a box, ticked if c is on, with a label beside it.
func (f *Frame) Checkbox(c Control, label string) {
	c.Role = Checkbox
	t, r := f.Theme, c.Rect
	box := Around(r.CutLeft(18).Center(), 18, 18)
	border := t.Quiet
	if f.Add(c).Hovered {
		border = t.Text
	}
	if c.On {
		f.Box(box, 4, t.Text)
		at := box.Center()
		f.Line(2, 0, t.Card, at.Add(-4.5, 0), at.Add(-1.5, 3.2), at.Add(4.5, -3.5))
	} else {
		f.Plate(box, 4, t.Card, border)
	}
	r.CutLeft(7)
	f.TextIn(label, r, Left, Body, f.inkOf(c))
}

// Select draws the chosen one of c's options, which opens a list of them.
func (f *Frame) Select(c Control) {
	c.Role = Select
	ink, r := f.ButtonFace(c), c.Rect
	arrow := r.CutRight(28).Center().Add(-2, 0)
	r.CutLeft(11)
	font, label := Body, cmp.Or(c.Value, c.Options[c.Index])
	if font.Width(label) > r.W {
		font = Small
	}
	f.TextIn(label, r, Left, font, ink)
	f.Line(1.5, 0, f.Theme.Quiet, arrow.Add(-5, -2.5), arrow.Add(0, 2.5), arrow.Add(5, -2.5))
}

// Slider draws a knob at position c.Index of 0 to c.Last.
func (f *Frame) Slider(c Control) {
	c.Role = Slider
	state, t, ink := f.Add(c), f.Theme, f.inkOf(c)
	track := Around(c.Rect.Center(), c.Rect.W-2*knobRadius, 4)
	f.Box(track, 2, t.Line)
	track.W *= float64(c.Index) / float64(c.Last)
	f.Box(track, 2, ink)
	size := 2.0 * knobRadius
	if state.Hovered || state.Pressed {
		size += 2
	}
	knob := Around(Point{track.Right(), c.Rect.Center().Y}, size, size)
	f.Box(knob, size/2, t.Card)
	f.Outline(knob, size/2, 2, ink)
}

func (c *Control) sliderPosition(x float64) int {
	share := (x - c.Rect.X - knobRadius) / (c.Rect.W - 2*knobRadius)
	return Clamp(int(share*float64(c.Last)+0.5), 0, c.Last)
}

func (f *Frame) inkOf(c Control) Color {
	if c.Disabled {
		return f.Theme.Quiet
	}
	return f.Theme.Text
}

// Explain makes text that is already drawn in r readable, and gives it an explanation.
func (f *Frame) Explain(id string, r Rect, text, help string) {
	f.Add(Control{ID: id, Role: Term, Rect: r, Name: text, Help: help})
}
