package step

import (
	"fmt"

	"xorscope/game/form"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/trainers/formula"
)

// candidates shows the verdict on the networks that the step compares, and each of them over its error.
func (v *View) candidates(r *ui.Rect) {
	f, s, current := v.Frame, v.step, v.Session.Run
	if s.Verdict != "" {
		form.Prose(f, r, "step-verdict", s.Verdict, form.Either(s.Kept, f.Theme.Good, f.Theme.Bad))
	}
	if s.Remark != "" {
		form.Prose(f, r, "step-remark", s.Remark, f.Theme.Quiet)
	}
	if len(s.Candidates) == 0 {
		return
	}
	const gap = 8
	networks := make([][]float64, len(s.Candidates))
	for i, c := range s.Candidates {
		networks[i] = c.Weights
	}
	v.portraits.Fill(v.of, plot.Overview(v.Context, current), plot.SideFor(current, 250_000, 10, 64), networks)
	size := min(ui.Clamp(f.Bounds.H/6.5, 72, 120), (r.W+gap)/float64(len(networks))-gap)
	r.CutTop(4)
	row := r.CutTop(size + 2*lineHeight)
	for i, c := range s.Candidates {
		cell, result := row.CutLeft(size), formula.Number(c.Error, v.sheet.decimals)
		row.CutLeft(gap)
		f.Add(ui.Control{ID: "portrait-" + c.Name, Role: ui.Note, Name: c.Name + ": error " + result, Rect: cell})
		f.TextIn(c.Name, cell.CutTop(lineHeight), ui.Center, ui.Label, f.Theme.Text)
		caption := ui.Tiny.FirstThatFits(size, "error "+result, result, formula.Number(c.Error, 4))
		f.TextIn(caption, cell.CutBottom(lineHeight), ui.Center, ui.Tiny, f.Theme.Quiet)
		v.portraits.Draw(f, i, cell)
		plot.CornerPoints(v.Context, &current.Set, cell)
	}
}

// population shows any population, best first: all of it if it fits, and otherwise an even sample.
func (v *View) population(r *ui.Rect) {
	f, current, all := v.Frame, v.Session.Run, v.step.Population
	if len(all) == 0 {
		return
	}
	r.CutTop(ui.Gap)
	number := func(rank int) string { return formula.Number(all[rank].Error, v.sheet.decimals) }
	text := fmt.Sprintf("The population of %s, best first, has errors from %s to %s.",
		format.Count(len(all)), number(0), number(len(all)-1))
	form.Prose(f, r, "step-errors", text, f.Theme.Quiet)
	area := r.CutTop(170).Inset(0, 3)
	if !f.Shows(area) {
		return
	}
	most := ui.Clamp(40_000/current.Config.Network.NumWeights(), 6, 200)
	cells := plot.Squares(area, min(len(all), most), 22, 64, 0)
	networks := make([][]float64, len(cells))
	for i := range networks {
		networks[i] = all[plot.Spread(i, len(cells), len(all))].Weights
	}
	v.crowd.Fill(v.of, plot.Overview(v.Context, current), plot.SideFor(current, 1.2e6/float64(len(cells)+1), 6, 24), networks)
	state := f.Add(ui.Control{ID: "population", Role: ui.Graphic, Name: "The population's surfaces, best first", Rect: area})
	for i, cell := range cells {
		v.crowd.Draw(f, i, cell)
		if rank := plot.Spread(i, len(cells), len(all)); state.Hovered && cell.Contains(f.Pointer()) {
			v.ReadOut(fmt.Sprintf("Rank %d, error %s", rank+1, number(rank)), cell)
		}
	}
}
