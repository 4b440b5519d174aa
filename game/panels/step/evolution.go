package step

import (
	"fmt"
	"slices"

	"xorscope/game/form"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/internal/run"
)

func (v *View) evolution(r *ui.Rect, height float64) {
	s := &v.search
	size := ui.Clamp(height-104, 72, 110)
	form.Beside(r, max(300, 3*size+24), func(r *ui.Rect) {
		if !s.breeds {
			form.Prose(v.Frame, r, "child", "The first generation is still being scored. Children follow when it is complete.",
				v.Frame.Theme.Quiet)
			return
		}
		c := &s.child
		v.portraits(r, size, []string{"Parent 1", "Parent 2", "Child"},
			[][]float64{c.Parents[0], c.Parents[1], c.Weights}, []float64{c.ParentErrors[0], c.ParentErrors[1], c.Error})
		v.genes(r, c)
	}, func(r *ui.Rect) { v.crowd(r, max(height, 150)) })
}

// genes shows which parent each of the child's weights is nearer to, and which mutated.
func (v *View) genes(r *ui.Rect, c *run.Child) {
	f, n := v.Frame, v.Session.Run.Config.Network
	row, shown, mutations := r.CutTop(22).Inset(0, 1), min(len(c.Weights), int(r.W/14)), 0
	for i, mutated := range c.Mutated {
		mutations += form.Either(mutated, 1, 0)
		if i >= shown {
			continue
		}
		cell, fill, ink := ui.R(row.X, row.Y, min(row.W, 26*float64(shown)), row.H).Column(i, shown, 2), f.Theme.Line,
			f.Theme.Text
		if mutated {
			fill, ink = f.Theme.Text, f.Theme.Card
		}
		f.Box(cell, 3, fill)
		f.TextIn(format.Count(int(c.From[i])+1), cell, ui.Center, ui.Tiny, ink)
	}
	r.CutTop(3)
	form.Prose(v.Frame, r, "child", fmt.Sprintf("Each weight's nearer parent; %d of %d mutated.", mutations, len(c.Mutated)),
		f.Theme.Quiet)
	if v.Selected.IsWeight {
		flat := v.Selected.Flat(n)
		first, second, blend := c.Parents[0][flat], c.Parents[1][flat], c.Blend[flat]
		mutation := form.Either(c.Mutated[flat], c.Weights[flat]-first-blend*(second-first), 0)
		v.showFormulas(r, []formula{{v.WeightName(v.Selected), "w = w₁ + blend · (w₂ − w₁) + mutation",
			fill("# + # · (# − #) + #", first, blend, second, first, mutation), c.Weights[flat]}})
	}
}

// crowd shows the population, best first: all of it if it fits, and otherwise an even sample.
func (v *View) crowd(r *ui.Rect, height float64) {
	f, current, s := v.Frame, v.Session.Run, &v.search
	errors, top := s.population.Errors, r.Y
	if len(errors) == 0 {
		return
	}
	form.Prose(v.Frame, r, "diversity", fmt.Sprintf("%s individuals, best first, with errors from %s to %s. Diversity %s.",
		format.Count(len(errors)), format.Error(errors[0]), format.Error(slices.Max(errors)),
		format.Significant(s.population.Diversity, 3)), f.Theme.Quiet)
	area := r.CutTop(height-(r.Y-top)).Inset(0, 3)
	affordable := ui.Clamp(40_000/current.Config.Network.NumWeights(), 6, 200)
	cells := plot.Squares(area, min(len(errors), affordable), 22, 64, 0)
	networks := make([][]float64, len(cells))
	for i := range networks {
		networks[i] = s.population.Weights[plot.Spread(i, len(cells), len(errors))]
	}
	s.crowd.Fill(v.of, plot.Overview(v.Context, current), plot.SideFor(current, 1.2e6/float64(len(cells)+1), 6, 24), networks)
	hovered := f.Add(ui.Control{ID: "population", Role: ui.Graphic, Name: "The population's surfaces, best first",
		Rect: area}).Hovered
	for i, cell := range cells {
		s.crowd.Draw(f, i, cell)
		if rank := plot.Spread(i, len(cells), len(errors)); hovered && cell.Contains(f.Pointer()) {
			v.ReadOut(fmt.Sprintf("Rank %d, error %s", rank+1, format.Significant(errors[rank], 5)), cell)
		}
	}
}
