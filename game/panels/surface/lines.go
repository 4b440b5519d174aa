package surface

import (
	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/plot"
	"xorscope/game/ui"
)

// unitLines lays each first-layer unit's line, where its sum is zero, over the surface.
func (v *View) unitLines(p plot.Plot) {
	r := v.Session.Run
	if !v.UnitLines || len(r.Config.Hidden) == 0 {
		return
	}
	const side = 24
	n := r.Config.Network
	sums := make([][]float64, n.Sizes[1])
	v.lineGrid.Use(plot.Overview(v.Context, r), r.Weights(), side)
	for first := 0; first < side*side; {
		length := v.lineGrid.Forward(first)
		for index := range sums {
			sums[index] = append(sums[index], v.lineGrid.Sums(index)[:length]...)
		}
		first += length
	}
	for index := range sums {
		var line plot.Contours
		line.Zeros(side, sums[index])
		line.Draw(v.Frame, p.Rect, 1.25, 7, v.Frame.Theme.Text)
		if len(line.Lines) > 0 && n.Sizes[1] <= 8 {
			at := line.Lines[0][index%2*(len(line.Lines[0])-1)] // At an end, clear of the points.
			form.ValueTag(v.Frame, v.UnitName(panel.UnitAt(1, index)), p.Inset(16, 10).Clamp(ui.Pt(p.X+at.X*p.W, p.Y+at.Y*p.H)))
		}
	}
}
