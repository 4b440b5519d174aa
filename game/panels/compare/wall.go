package compare

import (
	"fmt"

	"xorscope/game/form"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/compare"
	"xorscope/internal/format"
	"xorscope/internal/run"
)

type wallOf struct {
	seeds       *compare.Seeds
	group, runs int
}

// wall shows the final surfaces of the chosen group. Any can be opened.
func (v *View) wall(r ui.Rect, results *compare.Seeds) {
	f := v.Frame
	group := &results.Groups[v.group]
	if now := (wallOf{results, v.group, group.Runs}); now != v.sortOf {
		v.sortOf, v.sorted = now, group.Sorted()
	}
	if len(v.sorted) == 0 {
		return
	}
	caption := r.CutTop(22)
	affordable := ui.Clamp(200_000/group.Example.Config.Network.NumWeights(), 12, 1000)
	if v.sweeping() {
		affordable = min(affordable, 240)
	}
	cells := plot.Squares(r, min(len(v.sorted), affordable), 22, 72, 0)
	if len(cells) == 0 {
		return
	}
	result := func(i int) *compare.Result { return &v.sorted[plot.Spread(i, len(cells), len(v.sorted))] }
	networks := make([][]float64, len(cells))
	for i := range networks {
		networks[i] = result(i).Weights
	}
	v.surfaces.Fill(v.sortOf, plot.Overview(v.Context, group.Example),
		plot.SideFor(group.Example, form.Either(v.sweeping(), 3e6, 1.4e7)/float64(len(cells)), 6, 32), networks)
	solved, shown := format.Percent(group.Solved, group.Runs)+" solved. ", "Final surfaces"
	if len(cells) < group.Runs {
		shown = fmt.Sprintf("%s of %s final surfaces", format.Count(len(cells)), format.Count(group.Runs))
	}
	f.TextIn(ui.Tiny.FirstThatFits(r.W, solved+shown+", by kind. Crossed ones are unsolved. Click one to replay it.",
		solved+shown+"; click to replay", solved+"Click one to replay it"), caption, ui.Left, ui.Tiny, f.Theme.Quiet)

	open := func(i int) { v.Session.Inspect(results.Plan.Setup(v.group, result(i).Seed)) }
	chosen := form.PickCell(v.Frame, "wall", "Final surfaces. Arrow keys choose a run, and Enter replays it.", cells, &v.pointed,
		open)
	for i, cell := range cells {
		v.surfaces.Draw(f, i, cell)
		if at := cell.Center(); result(i).Status != run.Solved {
			f.Line(1.25, 0, f.Theme.Text, at.Add(-3.5, -3.5), at.Add(3.5, 3.5))
			f.Line(1.25, 0, f.Theme.Text, at.Add(-3.5, 3.5), at.Add(3.5, -3.5))
		}
	}
	if chosen >= 0 {
		run := result(chosen)
		f.Outline(cells[chosen].Inset(-2, -2), 5, 2, f.Theme.Text)
		v.ReadOut(fmt.Sprintf("Seed %d: %s at epoch %s, RMS error %s", run.Seed, run.Status, format.Count(run.Epochs),
			format.Error(run.RMS)), cells[chosen])
	}
}
