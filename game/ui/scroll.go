package ui

// ScrollArea is a window onto content that may be taller than it.
type ScrollArea struct {
	ID            string
	Window        Rect
	Offset, Limit float64 // how far down it is scrolled, and can be
}

// Scroll shows content through a window that scrolls vertically if the content is taller.
// The content cuts what it uses off the top of the rectangle that it is given.
func (f *Frame) Scroll(id string, window Rect, padding float64, content func(r *Rect)) {
	const endless = 1e6
	offset := f.input.offsets[id]
	r := Rect{window.X + padding, window.Y - offset, window.W - 2*padding, endless}
	f.scroll = id
	f.clipTo(window)
	content(&r)
	f.scroll = ""
	f.clipTo(f.Bounds)

	height := endless - r.H
	area := ScrollArea{id, window, offset, max(0, height-window.H)}
	f.Scrolls = append(f.Scrolls, area)
	f.input.ScrollTo(area, offset)
	f.scrollBar(window, offset, height)
}

func (f *Frame) scrollBar(window Rect, offset, height float64) {
	if share := window.H / height; share < 1 {
		f.Box(Rect{window.Right() - 7, window.Y + offset*share, 4, window.H * share}, 2, Fade(f.Theme.Quiet, 0.55))
	}
}

// ScrollIntoView scrolls an area, as it was last drawn, until a part of its content is in view.
func (f *Frame) ScrollIntoView(id string, r Rect) {
	for _, area := range f.Scrolls {
		if area.ID == id {
			shown := r.Within(area.Window.Inset(0, Gap))
			f.input.ScrollTo(area, area.Offset+r.Y-shown.Y)
		}
	}
}

// ScrollFrom sets the offset at which an area starts, the first time that it is shown.
func (f *Frame) ScrollFrom(id string, offset float64) {
	if _, known := f.input.offsets[id]; !known {
		f.input.ScrollTo(ScrollArea{ID: id, Limit: offset}, offset)
	}
}

// Shows reports whether any of r can be seen, so that a long list can skip the rest.
func (f *Frame) Shows(r Rect) bool { return f.clip.Overlaps(r) }

// ScrollTo scrolls an area as near to the offset as it goes.
func (in *Input) ScrollTo(area ScrollArea, offset float64) {
	offset = Clamp(offset, 0, area.Limit)
	if offset != in.offsets[area.ID] {
		if in.offsets == nil {
			in.offsets = map[string]float64{}
		}
		in.offsets[area.ID] = offset
		in.changed = true
	}
}

func (in *Input) scrollAreaAt(p Point) ScrollArea {
	for _, area := range in.frame.Scrolls {
		if area.Limit > 0 && area.Window.Contains(p) {
			return area
		}
	}
	return ScrollArea{}
}

// Wheel scrolls whatever is under p down by dy.
func (in *Input) Wheel(p Point, dy float64) {
	if c := in.frame.Find(in.open); c != nil {
		hidden := len(c.Options) - in.frame.listOf(c).rows
		in.listTop, in.changed = Clamp(in.listTop+dy/listRowHeight, 0, float64(hidden)), true
	} else if c := in.frame.controlAt(p); c != nil && c.ID == in.focus && c.Role == TextArea {
		in.editor.top, in.changed = in.editor.top+dy, true
	} else if area := in.scrollAreaAt(p); area.ID != "" {
		in.ScrollTo(area, in.offsets[area.ID]+dy)
	}
}
