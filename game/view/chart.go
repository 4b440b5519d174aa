package view

import (
	"math"

	"xorscope/game/ui"
	"xorscope/nn/dataset"
)

// scale is an axis, with the places to label on it and how to write them.
type scale struct {
	dataset.Axis
	ticks []float64
	label func(float64) string
}

// linearScale runs from 0 to a round whole number of at least reach, over so many pixels.
func linearScale(reach, pixels float64) scale {
	step := max(1, tickStep(max(reach, 1), ui.Clamp(int(pixels/80), 2, 6)))
	s := scale{Max: math.Ceil(max(reach, 1)/step) * step, label: tickText}
	for tick := 0.0; tick <= s.Max; tick += step {
		s.ticks = append(s.ticks, tick)
	}
	return s
}

// chartAxes draws a chart's grid and labels in r, and returns the plot that is left.
func (v *View) chartAxes(r ui.Rect, x, y scale) plot {
	f, left := v.f, 30.0
	for _, tick := range y.ticks {
		left = max(left, ui.Tiny.Width(y.label(tick)))
	}
	r.CutLeft(left + 22)
	r.CutRight(30)
	r.CutTop(14)
	r.CutBottom(32)
	r.W, r.H = max(r.W, 1), max(r.H, 1)
	p := plot{r, x.Axis, y.Axis}
	for _, tick := range y.ticks {
		at := p.screen(x.Min, tick)
		f.Box(ui.R(p.X, at.Y, p.W, 1), 0, f.Theme.Line)
		f.Text(y.label(tick), at.Add(-8, 0), ui.Right, ui.Tiny, f.Theme.Quiet)
	}
	for _, tick := range x.ticks {
		f.Text(x.label(tick), ui.Pt(p.screen(tick, 0).X, p.Bottom()+14), ui.Center, ui.Tiny, f.Theme.Quiet)
	}
	return p
}
