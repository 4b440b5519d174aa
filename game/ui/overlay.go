package ui

const listRowHeight = 28

func (f *Frame) focusRing() {
	c := f.Find(f.input.focus)
	if c == nil || !f.input.keyed || c.Visible.Empty() {
		return
	}
	f.Outline(c.Visible.Inset(-3, -3), min(cornerRadius+3, c.Rect.H/2+3), 2, f.Theme.Positive)
}

// list is the layout of a select's open list, which shows a range of its options.
type list struct {
	rect        Rect
	first, rows int
}

func (f *Frame) listOf(c *Control) list {
	bounds := f.Bounds.Inset(4, 4)
	l := list{rows: Clamp(int((bounds.H-8)/listRowHeight), 1, len(c.Options))}
	l.first = Clamp(int(f.input.listTop), 0, len(c.Options)-l.rows)
	l.rect = Rect{c.Rect.X, c.Rect.Bottom() + 4, c.Rect.W, float64(l.rows)*listRowHeight + 8}
	for _, option := range c.Options {
		l.rect.W = min(max(l.rect.W, Heading.Width(option)+24), bounds.W)
	}
	l.rect = l.rect.Within(bounds)
	return l
}

func (l list) row(i int) Rect {
	return Rect{l.rect.X + 4, l.rect.Y + 4 + float64(i-l.first)*listRowHeight, l.rect.W - 8, listRowHeight}
}

func (l list) rowAt(p Point) (int, bool) {
	return l.first + int((p.Y-l.rect.Y-4)/listRowHeight), l.rect.Inset(0, 4).Contains(p)
}

// highlightOption marks an option of the open list, and scrolls it into view.
func (in *Input) highlightOption(c *Control, index int) {
	in.highlight = Clamp(index, 0, len(c.Options)-1)
	l := in.frame.listOf(c)
	in.listTop = float64(Clamp(l.first, in.highlight-l.rows+1, in.highlight))
}

func (f *Frame) openList() {
	c := f.Find(f.input.open)
	if c == nil {
		return
	}
	l, t := f.listOf(c), f.Theme
	f.Float(l.rect, cornerRadius)
	for i := l.first; i < l.first+l.rows; i++ {
		if i == f.input.highlight {
			f.Box(l.row(i), 5, Mix(t.Card, t.Text, 0.1))
		}
		font := Body
		if i == c.Index {
			font = Heading
		}
		f.TextIn(c.Options[i], l.row(i).Inset(7, 0), Left, font, t.Text)
	}
	f.scrollBar(l.rect.Inset(0, 4), float64(l.first)*listRowHeight, float64(len(c.Options))*listRowHeight)
}

// Float draws a card that casts a shadow on what lies below.
func (f *Frame) Float(r Rect, radius float64) {
	for _, spread := range []float64{6, 4, 2} {
		shadow := r.Inset(-spread, -spread)
		shadow.Y += 2
		f.Box(shadow, radius+spread, Color{A: 9})
	}
	f.Plate(r, radius, f.Theme.Card, Mix(f.Theme.Line, f.Theme.Quiet, 0.3))
}

func (f *Frame) explanation() {
	if c := f.Find(f.input.explained); c != nil && c.Help != "" && f.input.open == "" {
		f.Bubble(c.Help, c.Visible)
	}
}

// Bubble shows text just below the anchor or, where there is no room, just above it.
func (f *Frame) Bubble(text string, anchor Rect) {
	bounds := f.Bounds.Inset(6, 6)
	lines := Small.Wrap(text, min(280, bounds.W-20))
	box := Rect{H: float64(len(lines))*Small.LineHeight() + 12, Y: anchor.Bottom() + 7}
	for _, line := range lines {
		box.W = max(box.W, Small.Width(line)+20)
	}
	box.X = anchor.Center().X - box.W/2
	if box.Bottom() > bounds.Bottom() {
		box.Y = anchor.Y - 7 - box.H
	}
	box = box.Within(bounds)
	f.Box(box, 6, f.Theme.Text)
	inner := box.Inset(10, 6)
	f.Paragraph(lines, &inner, Small, f.Theme.Card)
}
