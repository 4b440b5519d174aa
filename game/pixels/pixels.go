// Package pixels draws the points of a set whose inputs are a picture.
package pixels

import (
	"math"

	"xorscope/game/panel"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/handwriting"
	"xorscope/nn/dataset"
)

// Suits reports whether a set's inputs are a picture, and its label a class.
func Suits(set *dataset.Set) bool {
	return set.Picture.Width > 0 && len(set.Labels) == 1 && set.Classes != nil
}

// Show puts a picture on the pad.
func Show(c *panel.Context, pixels []float64) *dataset.Slice {
	slice := *c.Viewpoint().Slice
	slice.At = pixels
	c.Viewpoint().Slice = &slice
	return &slice
}

// Painter paints a set's pictures. The zero value is ready.
type Painter struct {
	style handwriting.Style
	set   *dataset.Set
}

// Style returns what the pictures of a set have in common, which it measures once.
func (s *Painter) Style(set *dataset.Set) handwriting.Style {
	if s.set != set {
		s.style, s.set = handwriting.StyleOf(set), set
	}
	return s.style
}

// Paint fills a cell with one of a set's pictures, in ink on paper.
func (s *Painter) Paint(atlas *plot.Atlas, cell int, set *dataset.Set, t *ui.Theme, pixels []float64) {
	style, colors := s.Style(set), make([]ui.Color, len(pixels))
	for i, value := range pixels {
		colors[i] = ui.Mix(t.Zero, t.Text, style.Ink(value))
	}
	atlas.PaintPixels(cell, set.Picture, colors)
}

// SharpSide returns the side of a cell in which a picture of so many device pixels has sharp edges.
func SharpSide(set *dataset.Set, pixels float64) int {
	return ui.Clamp(int(pixels)+1, max(set.Picture.Width, set.Picture.Height), 400)
}

// Grid lays out the largest squares, up to a limit, of which so many fit in r with a caption below each.
// Their pitch is at least as given. If even the smallest do not all fit, it returns as many as do.
func Grid(r ui.Rect, count int, largest, caption, pitch float64) []ui.Rect {
	const smallest = 12
	size, gap, across, down := largest+1, 0.0, 0, 0
	for size > max(smallest, 0.7*pitch) && across*down < count {
		size--
		gap = ui.Clamp(math.Floor(size/7), 2, 12)
		across, down = int((r.W+gap)/max(pitch, size+gap)), int((r.H+gap)/(size+caption+gap))
	}
	cells := make([]ui.Rect, min(count, across*down))
	if len(cells) == 0 {
		return nil
	}
	down = (len(cells) + across - 1) / across
	across = (len(cells) + down - 1) / down
	step := min(r.W/float64(across), max(pitch, 1.35*size))
	left := r.Center().X - (step*float64(across-1)+size)/2
	step = max(step, size+gap)
	for i := range cells {
		cells[i] = ui.R(math.Round(max(r.X, left)+float64(i%across)*step), math.Round(r.Y+float64(i/across)*(size+caption+gap)),
			size, size)
	}
	return cells
}
