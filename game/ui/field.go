package ui

import (
	"math"
	"slices"
	"unicode/utf8"
)

// Field draws a box that a line of text can be typed into.
func (f *Frame) Field(c Control, align Align) {
	c.Role = Field
	f.fieldBox(c, 7, f.Theme.Border())
	f.FieldText(c, c.Rect.Inset(8, 0), align, Small, f.inkOf(c))
}

// Pill draws a small round field.
func (f *Frame) Pill(c Control) {
	c.Role = Field
	f.fieldBox(c, c.Rect.H/2, f.Theme.Line)
	f.FieldText(c, c.Rect.Inset(2, 0), Center, Tiny, f.inkOf(c))
}

// TextBoxHeight returns the height of a [Frame.TextBox] that shows so many lines.
func TextBoxHeight(lines int) float64 { return float64(lines)*Small.LineHeight() + 12 }

// TextBox draws a field of several lines. It calls c.Enter when the focus leaves it.
func (f *Frame) TextBox(c Control) {
	c.Role = TextArea
	f.fieldBox(c, 7, f.Theme.Border())
	in, r := f.input, textAreaInside(c.Rect)
	if in.focus != c.ID || in.Mirrored {
		rows := max(1, int(r.H/Small.LineHeight()))
		lines := Small.Wrap(c.Value[:min(len(c.Value), 500*rows)], r.W)
		if len(lines) > rows {
			lines = append(lines[:rows-1], lines[rows-1]+"…")
		}
		f.Paragraph(lines, &r, Small, f.inkOf(c))
		return
	}
	e, l := &in.editor, in.layOut(&c)
	if e.moved {
		caret := float64(l.rowOf(e.caret)) * Small.LineHeight()
		e.top, e.moved = Clamp(e.top, caret+Small.LineHeight()-r.H, caret), false
	}
	e.top = Clamp(e.top, 0, float64(len(l.lines))*Small.LineHeight()-r.H)
	outer := f.clip
	f.clipTo(outer.Intersect(c.Rect.Inset(2, 2)))
	f.editedText(in.layOut(&c), e.openOn(&c))
	f.clipTo(outer)
}

func textAreaInside(r Rect) Rect { return r.Inset(8, 6) }

func (f *Frame) fieldBox(c Control, radius float64, border Color) {
	if state := f.Add(c); state.Hovered || state.Focused {
		border = f.Theme.Text
	} else if c.Disabled {
		border = f.Theme.Line
	}
	f.Plate(c.Rect, radius, f.Theme.Card, border)
}

// FieldText draws a field's value in r or, while it has the focus, what is being typed.
func (f *Frame) FieldText(c Control, r Rect, align Align, font Font, ink Color) {
	in := f.input
	if in.focus != c.ID || in.Mirrored {
		f.TextIn(c.Value, r, align, font, ink)
		return
	}
	// The line starts as late as keeps the caret in sight.
	e, start := in.editor.openOn(&c), 0
	for in.editor.open && start < e.caret && start+font.prefix(e.text[start:], r.W) < e.caret {
		_, size := utf8.DecodeRuneInString(e.text[start:])
		start += size
	}
	line := span{start, start + font.prefix(e.text[start:], r.W)}
	left := r.X + (r.W-font.Width(e.text[line.start:line.end]))*float64(align)
	in.layout = textLayout{e.text, []span{line}, font, Pt(left, r.Center().Y)}
	f.editedText(in.layout, e)
}

func (f *Frame) editedText(l textLayout, e editor) {
	height, selected := l.font.LineHeight(), e.selection()
	for i, line := range l.lines {
		at := l.origin.Add(0, float64(i)*height)
		if !f.Shows(Around(at, 2, height)) {
			continue
		}
		across := func(place int) float64 {
			return at.X + l.font.Width(l.text[line.start:Clamp(place, line.start, line.end)])
		}
		f.Box(R(across(selected.start), at.Y-height/2, across(selected.end)-across(selected.start), height), 2,
			Fade(f.Theme.Positive, 0.28))
		f.Text(l.text[line.start:line.end], at, Left, l.font, f.Theme.Text)
	}
	if e.caret == e.anchor {
		f.Box(Around(l.pointOf(e.caret), 1, height-2), 0, f.Theme.Text)
	}
}

// textLayout is where the text of the focused field lies.
type textLayout struct {
	text   string
	lines  []span
	font   Font
	origin Point // the middle of the first line's left edge
}

func (in *Input) layOut(c *Control) textLayout {
	text := in.editor.openOn(c).text
	if c.Role == TextArea {
		r := textAreaInside(c.Rect)
		return textLayout{text, Small.breakLines(text, r.W), Small, Pt(r.X, r.Y+Small.LineHeight()/2-in.editor.top)}
	}
	if in.layout.text != text || in.layout.lines == nil { // It has changed since it was drawn.
		return textLayout{text, []span{{0, len(text)}}, Small, Pt(c.Rect.X, c.Rect.Center().Y)}
	}
	return in.layout
}

func (l textLayout) rowOf(place int) int {
	if next := slices.IndexFunc(l.lines, func(line span) bool { return line.start > place }); next >= 0 {
		return max(0, next-1)
	}
	return len(l.lines) - 1
}

func (l textLayout) pointOf(place int) Point {
	row := l.rowOf(place)
	line := l.lines[row]
	return l.origin.Add(l.font.Width(l.text[line.start:Clamp(place, line.start, line.end)]), float64(row)*l.font.LineHeight())
}

// placeAt returns the place between two characters that is nearest to p.
func (l textLayout) placeAt(p Point) int {
	line := l.lines[Clamp(int(math.Round((p.Y-l.origin.Y)/l.font.LineHeight())), 0, len(l.lines)-1)]
	text, x := l.text[line.start:line.end], p.X-l.origin.X
	before := l.font.prefix(text, x)
	_, size := utf8.DecodeRuneInString(text[before:])
	if x-l.font.Width(text[:before]) > l.font.Width(text[:before+size])-x {
		before += size
	}
	return line.start + before
}
