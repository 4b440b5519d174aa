// Package plot draws axes, charts, and heat maps of a network's outputs.
package plot

import (
	"math"
	"strconv"

	"xorscope/game/form"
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

// Across returns a scale for a column, with as many ticks as can be labelled side by side in so many pixels.
func Across(column dataset.Column, pixels float64) Scale {
	widest, few := 24.0, scaleOf(column, 6)
	for _, tick := range few.Ticks {
		widest = max(widest, ui.Tiny.Width(few.Label(tick)))
	}
	return scaleOf(column, max(2, int(pixels/(widest+26))))
}

// Up returns a scale for a column that runs up so many pixels.
func Up(column dataset.Column, pixels float64) Scale { return scaleOf(column, max(3, int(pixels/50))) }

// scaleOf writes all the ticks of an axis with the same number of decimals, or as the names of its categories.
func scaleOf(column dataset.Column, parts int) Scale {
	const longestName = 72
	s := Scale{Axis: column.Axis}
	if names := column.Categories; names != nil {
		for i := 0; i < len(names); i += 1 + (len(names)-1)/(2*parts) {
			s.Ticks = append(s.Ticks, float64(i))
		}
		s.Label = func(tick float64) string { return ui.Tiny.Shorten(names[int(tick)], longestName) }
		return s
	}
	for len(Ticks(s.Min, s.Max, parts)) < 2 && parts < 6 { // One tick gives no scale.
		parts++
	}
	s.Ticks, s.Label = Ticks(s.Min, s.Max, parts), tickWriter(TickStep(s.Max-s.Min, parts), max(-s.Min, s.Max))
	return s
}

// tickWriter returns one way to write all the ticks of an axis, given their step and how large they get.
func tickWriter(step, reach float64) func(tick float64) string {
	decimals := func(step float64) int { return max(0, -int(math.Floor(math.Log10(step)+1e-9))) }
	switch {
	case step < 1e-5 || reach >= 1e12:
		digits := min(decimals(step/reach), 6)
		return func(tick float64) string { return format.Typographic(strconv.FormatFloat(tick, 'e', digits, 64)) }
	case step >= 1e5 && reach >= 1e6:
		return func(tick float64) string { return format.Fixed(tick/1e6, decimals(step/1e6)) + "M" }
	case step >= 1:
		return func(tick float64) string {
			return form.Either(tick < 0, "−", "") + format.Count(int(math.Round(math.Abs(tick))))
		}
	}
	return func(tick float64) string { return format.Fixed(tick, decimals(step)) }
}

// Frame says how to label a plot.
type Frame struct {
	Bits    bool    // the axes are those of a truth table
	Unnamed bool    // something else names the axes
	Widest  float64 // the plot's width over its height at most; 0 means a square
}

// Square fits the largest square into r that leaves room for the axes, and labels them.
func Square(f *ui.Frame, r ui.Rect, x, y dataset.Axis) Plot {
	return Frame{}.Draw(f, r, dataset.Column{Axis: x}, dataset.Column{Axis: y})
}

// Draw fits the largest plot into r that leaves room for the axes, and labels them.
// A truth table has only two ticks, so its axes' short names go between them.
func (style Frame) Draw(f *ui.Frame, r ui.Rect, x, y dataset.Column) Plot {
	const rowHeight = 20
	ink, widest := f.Theme.Quiet, max(1, style.Widest)
	if style.Bits {
		x.Categories, y.Categories = []string{"0", "1"}, []string{"0", "1"}
	}
	between := style.Bits && ui.Small.Width(y.Name) < 20
	up := Up(y, min(r.W, r.H))
	left, top, bottom := 24.0, 0.0, float64(rowHeight)
	for _, tick := range up.Ticks {
		left = max(left, ui.Tiny.Width(up.Label(tick))+8)
	}
	if !between && !style.Unnamed {
		top, bottom = 16, 2*rowHeight-6
	}
	height := max(8, math.Floor(min(r.W-left, r.H-top-bottom)))
	width := max(8, math.Floor(min(r.W-left, widest*height)))
	corner := ui.Pt(r.X+max(left, min((r.W-width)/2+left/4, r.W-width)), r.Y+top+(r.H-top-bottom-height)/2)
	p := Plot{ui.R(corner.X, corner.Y, width, height), x.Axis, y.Axis}

	var last ui.Rect
	label := func(text string, box ui.Rect) {
		if !box.Overlaps(last) {
			f.Text(text, box.Center(), ui.Center, ui.Tiny, ink)
			last = box.Inset(-4, 0)
		}
	}
	across := Across(x, width)
	for _, tick := range across.Ticks {
		text := across.Label(tick)
		label(text, ui.Around(ui.Pt(p.Screen(tick, 0).X, p.Bottom()+12), ui.Tiny.Width(text), 12).Within(r.Inset(-6, -6)))
	}
	for _, tick := range up.Ticks {
		text := up.Label(tick)
		at := ui.Pt(p.X-7-ui.Tiny.Width(text)/2, ui.Clamp(p.Screen(0, tick).Y, p.Y+5, p.Bottom()-5))
		label(text, ui.Around(at, ui.Tiny.Width(text), 12))
	}
	switch {
	case style.Unnamed:
	case between && height >= 60:
		f.TextIn(x.Name, ui.Around(ui.Pt(p.Center().X, p.Bottom()+12), 0.6*width, 16), ui.Center, ui.Small, ink)
		f.Text(y.Name, ui.Pt(p.X-7, p.Center().Y), ui.Right, ui.Small, ink)
	case !between:
		f.TextIn(x.Name+" →", ui.R(r.X, p.Bottom()+rowHeight-1, p.Right()-r.X, 16), ui.Right, ui.Tiny, ink)
		f.TextIn("↑ "+y.Name, ui.R(p.X-left+4, p.Y-18, r.Right()-p.X+left-4, 16), ui.Left, ui.Tiny, ink)
	}
	return p
}
