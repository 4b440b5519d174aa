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
	n := r.Config.Network
	v.lineGrid.Use(r, 24)
	inputs := v.lineGrid.Features(v.lineGrid.Points())
	sums := make([]float64, v.lineGrid.Points())
	for index := range n.Sizes[1] {
		weights := r.Weights()[n.Index(1, index, 0):]
		for i := range sums {
			sums[i] = weights[len(inputs)]
			for feature := range inputs {
				sums[i] += weights[feature] * inputs[feature][i]
			}
		}
		var line plot.Contours
		line.Zeros(v.lineGrid.Side, sums)
		line.Draw(v.Frame, p.Rect, 1.25, 7, v.Frame.Theme.Text)
		if len(line.Lines) > 0 && n.Sizes[1] <= 8 {
			at := line.Lines[0][index%2*(len(line.Lines[0])-1)] // At an end, clear of the points.
			form.ValueTag(v.Frame, v.UnitName(panel.UnitAt(1, index)), p.Inset(16, 10).Clamp(ui.Pt(p.X+at.X*p.W, p.Y+at.Y*p.H)))
		}
	}
}
