package ui

type scrollArea struct {
	id     string
	window Rect
	limit  float64 // the largest offset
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
	area := scrollArea{id, window, max(0, height-window.H)}
	f.scrolls = append(f.scrolls, area)
	f.input.scrollTo(area, offset)
	if area.limit > 0 {
		share := window.H / height
		f.Box(Rect{window.Right() - 7, window.Y + offset*share, 4, window.H * share}, 2, Fade(f.Theme.Quiet, 0.55))
	}
}

func (in *Input) scrollTo(area scrollArea, offset float64) {
	if offset = Clamp(offset, 0, area.limit); offset != in.offsets[area.id] {
		if in.offsets == nil {
			in.offsets = map[string]float64{}
		}
		in.offsets[area.id] = offset
		in.changed = true
	}
}

func (in *Input) scrollAreaAt(p Point) (scrollArea, bool) {
	for _, area := range in.frame.scrolls {
		if area.limit > 0 && area.window.Contains(p) {
			return area, true
		}
	}
	return scrollArea{}, false
}

// Wheel scrolls whatever is under p down by dy, and reports whether anything there scrolls.
func (in *Input) Wheel(p Point, dy float64) bool {
	area, found := in.scrollAreaAt(p)
	if found {
		in.open = ""
		in.scrollTo(area, in.offsets[area.id]+dy)
	}
	return found
}

// ScrollWindows returns the parts of the frame that have more to scroll to.
func (f *Frame) ScrollWindows() []Rect {
	var windows []Rect
	for _, area := range f.scrolls {
		if area.limit > 0 {
			windows = append(windows, area.window)
		}
	}
	return windows
}

func (in *Input) reveal(c *Control) {
	for _, area := range in.frame.scrolls {
		if area.id == c.Scroll {
			shown := c.Rect.Within(area.window.Inset(0, Gap))
			in.scrollTo(area, in.offsets[area.id]+c.Rect.Y-shown.Y)
		}
	}
}
