package results

import (
	"fmt"

	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/internal/metrics"
	"xorscope/nn/dataset"
)

// predictions plots a regression's outputs against its labels, with a chart for each label while they fit.
func (v *View) predictions(r ui.Rect, score metrics.Score) {
	const leastWidth = 150
	labels := v.Session.Run.Set.Labels
	shown := ui.Clamp(int(r.W/leastWidth), 1, len(labels))
	for i := range shown {
		v.prediction(r.Column(i, shown, 2*ui.Gap), score.Examples, i)
	}
}

func (v *View) prediction(r ui.Rect, examples []metrics.Example, label int) {
	f, t, column := v.Frame, v.Frame.Theme, v.Session.Run.Set.Labels[label]
	f.Add(ui.Control{ID: fmt.Sprint("predictions-", label), Role: ui.Graphic, Rect: r,
		Name: "Predicted " + column.Name + " against actual. A perfect prediction lies on the diagonal."})
	axis := dataset.Axis{Min: column.Min, Max: column.Max}
	r.CutTop(8)
	foot := r.CutBottom(16)
	ticks, left := plot.Ticks(axis.Min, axis.Max, ui.Clamp(int(min(r.H/20, r.W/70)), 2, 5)), 0.0
	for _, tick := range ticks {
		left = max(left, ui.Tiny.Width(format.Tick(tick))+6)
	}
	r.CutLeft(left)
	p := plot.Plot{Rect: r, XAxis: axis, YAxis: axis}
	for _, tick := range ticks {
		at, text := p.Screen(tick, tick), format.Tick(tick)
		f.Box(ui.R(p.X, at.Y, p.W, 1), 0, t.Line)
		f.Text(text, ui.Pt(p.X-6, min(at.Y, p.Bottom()-5)), ui.Right, ui.Tiny, t.Quiet)
		f.TextIn(text, ui.Around(ui.Pt(at.X, foot.Center().Y), ui.Tiny.Width(text), foot.H).Within(foot), ui.Center, ui.Tiny,
			t.Quiet)
	}
	f.Line(1, 4, t.Quiet, p.Screen(axis.Min, axis.Min), p.Screen(axis.Max, axis.Max))
	for _, e := range examples {
		f.Mark(ui.Circle, p.Clamp(p.Screen(e.Targets[label], e.Outputs[label])), 2, ui.Fade(t.Positive, 0.65))
	}
	name := "↑ predicted " + column.Name
	f.Text(ui.Tiny.FirstThatFits(p.W/2, name, "↑ "+column.Name, "↑ predicted"), ui.Pt(p.X+4, p.Y+6), ui.Left, ui.Tiny, t.Quiet)
	f.Text("actual →", ui.Pt(p.Right(), p.Bottom()-8), ui.Right, ui.Tiny, t.Quiet)
}
