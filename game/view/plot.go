package view

import (
	"math"

	"xorscope/game/ui"
	"xorscope/nn/dataset"
)

// plot is the one transform between a pair of axes and the screen.
type plot struct {
	ui.Rect
	x, y dataset.Axis
}

func (p plot) screen(x, y float64) ui.Point {
	return ui.Pt(p.X+p.W*(x-p.x.Min)/(p.x.Max-p.x.Min), p.Bottom()-p.H*(y-p.y.Min)/(p.y.Max-p.y.Min))
}

// value returns the place on the axes that is nearest to a point on the screen.
func (p plot) value(at ui.Point) (x, y float64) {
	x = p.x.Min + (p.x.Max-p.x.Min)*(at.X-p.X)/p.W
	y = p.y.Min + (p.y.Max-p.y.Min)*(p.Bottom()-at.Y)/p.H
	return ui.Clamp(x, p.x.Min, p.x.Max), ui.Clamp(y, p.y.Min, p.y.Max)
}

// squarePlot fits the largest square into r that leaves room for the axes, and labels them.
// A truth table has only two ticks, so its axes' names go between them.
func (v *View) squarePlot(r ui.Rect, x, y dataset.Axis, truthTable bool) plot {
	const rowHeight = 20
	f, ink := v.f, v.f.Theme.Quiet
	xTicks, yTicks := []float64{0, 1}, []float64{0, 1}
	left, top, bottom := 24.0, 0.0, float64(rowHeight)
	if !truthTable {
		side := min(r.W, r.H)
		yTicks = ticks(y.Min, y.Max, max(3, int(side/50)))
		for _, tick := range yTicks {
			left = max(left, ui.Tiny.Width(tickText(tick))+8)
		}
		widest := 24.0
		for _, tick := range ticks(x.Min, x.Max, 6) {
			widest = max(widest, ui.Tiny.Width(tickText(tick)))
		}
		xTicks = ticks(x.Min, x.Max, max(2, int(side/(widest+26))))
		top, bottom = 16, 2*rowHeight-6
	}
	side := max(8, float64(int(min(r.W-left, r.H-top-bottom))))
	p := plot{ui.R(r.X+max(left, min((r.W-side)/2+left/4, r.W-side)), r.Y+top+(r.H-top-bottom-side)/2, side, side), x, y}

	for _, tick := range xTicks {
		label := ui.Around(ui.Pt(p.screen(tick, 0).X, p.Bottom()+12), ui.Tiny.Width(tickText(tick)), 16)
		f.TextIn(tickText(tick), label.Within(r.Inset(-6, -6)), ui.Center, ui.Tiny, ink)
	}
	for _, tick := range yTicks {
		f.Text(tickText(tick), ui.Pt(p.X-7, ui.Clamp(p.screen(0, tick).Y, p.Y+5, p.Bottom()-5)), ui.Right, ui.Tiny, ink)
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

// pointRadius returns how large to draw each of so many points on a plot.
func pointRadius(p plot, points int) float64 {
	if points <= 16 {
		return ui.Clamp(float64(int(p.W/30)), 3, 11)
	}
	if points <= 800 && p.W >= 280 {
		return 3.5
	}
	return ui.Clamp(math.Floor(p.W/55)/2+0.5, 1.25, 2.5)
}

// samplePoint steps by a large prime, which reaches no point twice and follows no pattern in their order.
func samplePoint(points []dataset.Point, i int) dataset.Point { return points[i*1_000_003%len(points)] }

// scatter draws a set's points where place puts them. Of very many, it draws an even sample.
func (v *View) scatter(set *dataset.Set, radius float64, place func(dataset.Point) ui.Point) {
	const most = 2000
	f, halo, rim := v.f, ui.Clamp(radius/4, 1, 2.5), v.f.Theme.Card
	if set.Classes == nil {
		rim = ui.Mix(rim, f.Theme.Quiet, 0.45) // A middling value is almost the colour of the card.
	}
	for i := range min(len(set.Points), most) {
		point := samplePoint(set.Points, i)
		if point.Test && !v.s.Config.ShowTest {
			continue
		}
		at := place(point)
		marker, color := v.mark(set, point.Label)
		if point.Test {
			f.Mark(marker, at, radius+halo, color)
			f.Mark(marker, at, radius-halo/2, f.Theme.Card)
		} else {
			f.Mark(marker, at, radius+halo, rim)
			f.Mark(marker, at, radius, color)
		}
	}
}
