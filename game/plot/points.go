package plot

import (
	"iter"
	"math"
	"slices"
	"strings"

	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/nn/dataset"
)

// MostPoints is how many of a set's points are drawn. Of more, an even sample is.
const MostPoints = 2000

// Sample yields the indexes of up to so many of a set's points, leaving out the test points unless they are on show.
func Sample(c *panel.Context, set *dataset.Set, most int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range min(len(set.Points), most) {
			index := panel.SampleIndex(i, len(set.Points))
			if (!set.Points[index].Test || c.Session.Config.ShowTest) && !yield(index) {
				return
			}
		}
	}
}

// PointRadius returns how large to draw each of so many points on a plot of the given width.
func PointRadius(width float64, points int) float64 {
	if points <= 16 {
		return ui.Clamp(math.Floor(width/30), 3, 11)
	}
	if points <= 200 {
		return ui.Clamp(math.Floor(width/28)/2, 2, 4)
	}
	if points <= 800 && width >= 260 {
		return 3.5
	}
	return ui.Clamp(math.Floor(width/55)/2+0.5, 1.25, 2.5)
}

// DrawPoint draws a point as one of its labels says, hollow if it is a test point, and as opaque as asked.
func DrawPoint(f *ui.Frame, set *dataset.Set, point dataset.Point, label int, at ui.Point, radius, opacity float64) {
	halo, rim := ui.Clamp(radius/4, 1, 2.5), f.Theme.Card
	if set.Classes == nil && len(set.Inputs) > 1 {
		rim = ui.Mix(rim, f.Theme.Quiet, 0.45) // A middling value is almost the colour of the card.
	}
	marker, color := MarkOf(f, set, label, point.Labels[label])
	outer, inner := radius+halo, radius
	if point.Test {
		rim, color, inner = color, f.Theme.Card, radius-halo/2
	}
	f.Mark(marker, at, outer, ui.Fade(rim, opacity))
	f.Mark(marker, at, inner, ui.Fade(color, opacity))
}

// Placer says where a set's points go on a slice of it.
type Placer struct {
	Set   *dataset.Set
	Slice *dataset.Slice
	Label int
}

// PlacerOf returns the places of a set's points as the user has chosen to see them.
func PlacerOf(c *panel.Context, set *dataset.Set) Placer {
	if seen := c.Viewpoint(); seen.Suits(set) {
		return Placer{set, seen.Slice, seen.Label}
	}
	return Placer{Set: set, Slice: new(panel.FirstSlice(set))}
}

// Columns returns what runs across and up: two inputs, or the only input and the label.
func (p Placer) Columns() (x, y dataset.Column) {
	if p.Slice.Y < 0 {
		return p.Set.Inputs[p.Slice.X], dataset.Column{Axis: LabelRange(p.Set, p.Label).Padded(), Categories: p.Set.Classes}
	}
	return p.Set.Inputs[p.Slice.X], p.Set.Inputs[p.Slice.Y]
}

// Over returns the plot of the slice that fills r.
func (p Placer) Over(r ui.Rect) Plot {
	x, y := p.Columns()
	return Plot{r, x.Axis, y.Axis}
}

// Place returns a point's place on the axes. Points of one category are spread over its band, so that they do not hide
// each other.
func (p Placer) Place(index int) (x, y float64) {
	point := p.Set.Points[index]
	along := func(input int, stride float64) float64 {
		if p.Set.Inputs[input].Categories == nil {
			return point.Inputs[input]
		}
		_, spread := math.Modf(float64(index) * stride)
		return point.Inputs[input] + 0.7*(spread-0.5)
	}
	if p.Slice.Y < 0 {
		return along(p.Slice.X, 0.7549), point.Labels[p.Label]
	}
	return along(p.Slice.X, 0.7549), along(p.Slice.Y, 0.5698)
}

// Screen returns where a point is drawn. A wild one goes on the edge.
func (p Placer) Screen(on Plot, index int) ui.Point { return on.Clamp(on.Screen(p.Place(index))) }

// Shown yields the indexes of the points to draw. Of a truth table, whose rows would lie
// exactly over each other, those are the ones on the slice.
func (p Placer) Shown(c *panel.Context) iter.Seq[int] {
	return func(yield func(int) bool) {
		for index := range Sample(c, p.Set, MostPoints) {
			if (!p.Set.TruthTable || p.Holds(index)) && !yield(index) {
				return
			}
		}
	}
}

// Holds reports whether a point lies on the slice.
func (p Placer) Holds(index int) bool {
	for input, value := range p.Set.Points[index].Inputs {
		if input != p.Slice.X && input != p.Slice.Y && value != p.Slice.At[input] {
			return false
		}
	}
	return true
}

// Scatter draws the points on a plot.
func (p Placer) Scatter(c *panel.Context, on Plot) {
	radius := PointRadius(on.H, len(p.Set.Points))
	for index := range p.Shown(c) {
		DrawPoint(c.Frame, p.Set, p.Set.Points[index], p.Label, p.Screen(on, index), radius, 1)
	}
}

// CornerPoints draws a truth table on a small surface. Other data would hide it.
func CornerPoints(c *panel.Context, set *dataset.Set, r ui.Rect) {
	if len(set.Points) <= 16 {
		p := PlacerOf(c, set)
		p.Scatter(c, p.Over(r))
	}
}

// ClassKey cuts a list of the classes and their marks off the top of r, in as many columns as fit.
func ClassKey(c *panel.Context, r *ui.Rect, id string) {
	f, set := c.Frame, &c.Session.Run.Set
	names := slices.Clone(set.Classes)
	if c.Session.Config.ShowTest && slices.ContainsFunc(set.Points, func(p dataset.Point) bool { return p.Test }) {
		names = append(names, "test point")
	}
	var row ui.Rect
	top, width := r.Y, 0.0
	for _, name := range set.Classes {
		width = max(width, ui.Small.Width(name)+32)
	}
	for i, name := range names {
		wanted := min(r.W, max(width, ui.Small.Width(name)+20))
		if row.W < wanted {
			row = r.CutTop(20)
		}
		cell := row.CutLeft(wanted)
		at := cell.CutLeft(18).Center().Add(-3, 0)
		if i < len(set.Classes) {
			f.Mark(ui.Marker(i), at, 4.5, ClassColor(f.Theme, i))
		} else {
			f.Outline(ui.Around(at, 10, 10), 5, 1.5, f.Theme.Quiet)
		}
		f.TextIn(name, cell, ui.Left, ui.Small, f.Theme.Text)
	}
	if len(names) > 0 {
		f.Add(ui.Control{ID: id, Role: ui.Note, Name: "Key: " + strings.Join(names, ", "), Rect: ui.R(r.X, top, r.W, r.Y-top)})
	}
}
