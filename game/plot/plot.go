// Package plot draws axes, charts, and heat maps of a network's outputs.
package plot

import (
	"math"

	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/nn/dataset"
)

// Plot is the one transform between a pair of axes and the screen.
type Plot struct {
	ui.Rect
	XAxis, YAxis dataset.Axis
}

func (p Plot) Screen(x, y float64) ui.Point {
	return ui.Pt(p.X+p.W*(x-p.XAxis.Min)/(p.XAxis.Max-p.XAxis.Min), p.Bottom()-p.H*(y-p.YAxis.Min)/(p.YAxis.Max-p.YAxis.Min))
}

// Value returns the place on the axes that is nearest to a point on the screen.
func (p Plot) Value(at ui.Point) (x, y float64) {
	x = p.XAxis.Min + (p.XAxis.Max-p.XAxis.Min)*(at.X-p.X)/p.W
	y = p.YAxis.Min + (p.YAxis.Max-p.YAxis.Min)*(p.Bottom()-at.Y)/p.H
	return ui.Clamp(x, p.XAxis.Min, p.XAxis.Max), ui.Clamp(y, p.YAxis.Min, p.YAxis.Max)
}

// Square fits the largest square into r that leaves room for the axes, and labels them.
// A truth table has only two ticks, so its axes' names go between them.
func Square(f *ui.Frame, r ui.Rect, x, y dataset.Axis, truthTable bool) Plot {
	const rowHeight = 20
	ink := f.Theme.Quiet
	xTicks, yTicks := []float64{0, 1}, []float64{0, 1}
	left, top, bottom := 24.0, 0.0, float64(rowHeight)
	if !truthTable {
		side := min(r.W, r.H)
		yTicks = Ticks(y.Min, y.Max, max(3, int(side/50)))
		for _, tick := range yTicks {
			left = max(left, ui.Tiny.Width(format.Tick(tick))+8)
		}
		widest := 24.0
		for _, tick := range Ticks(x.Min, x.Max, 6) {
			widest = max(widest, ui.Tiny.Width(format.Tick(tick)))
		}
		xTicks = Ticks(x.Min, x.Max, max(2, int(side/(widest+26))))
		top, bottom = 16, 2*rowHeight-6
	}
	side := max(8, float64(int(min(r.W-left, r.H-top-bottom))))
	p := Plot{ui.R(r.X+max(left, min((r.W-side)/2+left/4, r.W-side)), r.Y+top+(r.H-top-bottom-side)/2, side, side), x, y}

	for _, tick := range xTicks {
		label := ui.Around(ui.Pt(p.Screen(tick, 0).X, p.Bottom()+12), ui.Tiny.Width(format.Tick(tick)), 16)
		f.TextIn(format.Tick(tick), label.Within(r.Inset(-6, -6)), ui.Center, ui.Tiny, ink)
	}
	for _, tick := range yTicks {
		f.Text(format.Tick(tick), ui.Pt(p.X-7, ui.Clamp(p.Screen(0, tick).Y, p.Y+5, p.Bottom()-5)), ui.Right, ui.Tiny, ink)
	}
	if truthTable {
		f.Text(x.Name, ui.Pt(p.Center().X, p.Bottom()+12), ui.Center, ui.Small, ink)
		f.Text(y.Name, ui.Pt(p.X-7, p.Center().Y), ui.Right, ui.Small, ink)
	} else {
		f.TextIn(x.Name+" →", ui.R(p.X, p.Bottom()+rowHeight-1, p.W, 16), ui.Right, ui.Tiny, ink)
		f.TextIn("↑ "+y.Name, ui.R(p.X-left+4, p.Y-18, p.W, 16), ui.Left, ui.Tiny, ink)
	}
	return p
}

// PointRadius returns how large to draw each of so many points on a plot.
func PointRadius(p Plot, points int) float64 {
	if points <= 16 {
		return ui.Clamp(float64(int(p.W/30)), 3, 11)
	}
	if points <= 800 && p.W >= 280 {
		return 3.5
	}
	return ui.Clamp(math.Floor(p.W/55)/2+0.5, 1.25, 2.5)
}

// SamplePoint steps by a large prime, which reaches no point twice and follows no pattern in their order.
func SamplePoint(points []dataset.Point, i int) dataset.Point { return points[i*1_000_003%len(points)] }

// Scatter draws a set's points where place puts them. Of very many, it draws an even sample.
func Scatter(c *panel.Context, set *dataset.Set, radius float64, place func(dataset.Point) ui.Point) {
	const most = 2000
	f, halo, rim := c.Frame, ui.Clamp(radius/4, 1, 2.5), c.Frame.Theme.Card
	if set.Classes == nil {
		rim = ui.Mix(rim, f.Theme.Quiet, 0.45) // A middling value is almost the colour of the card.
	}
	for i := range min(len(set.Points), most) {
		point := SamplePoint(set.Points, i)
		if point.Test && !c.Session.Config.ShowTest {
			continue
		}
		at := place(point)
		marker, color := Mark(c.Frame, set, point.Labels[len(point.Labels)-1])
		if point.Test {
			f.Mark(marker, at, radius+halo, color)
			f.Mark(marker, at, radius-halo/2, f.Theme.Card)
		} else {
			f.Mark(marker, at, radius+halo, rim)
			f.Mark(marker, at, radius, color)
		}
	}
}

// CornerPoints draws a truth table on a small surface. Other data would hide it.
func CornerPoints(c *panel.Context, set *dataset.Set, r ui.Rect) {
	if len(set.Points) <= 16 {
		slice := set.Slice()
		x, y := slice.Axes(set)
		p := Plot{r, x, y}
		Scatter(c, set, PointRadius(p, len(set.Points)), func(point dataset.Point) ui.Point { return p.Screen(slice.Place(point)) })
	}
}
