package view

import (
	"fmt"
	"slices"

	"xorscope/game/ui"
	"xorscope/internal/run"
)

func (v *View) evolution(r *ui.Rect, height float64) {
	s := &v.walk.search
	size := ui.Clamp(height-104, 72, 110)
	beside(r, max(300, 3*size+24), func(r *ui.Rect) {
		if !s.breeds {
			v.prose(r, "child", "The first generation is still being scored. Children follow when it is complete.", v.f.Theme.Quiet)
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
	f, n := v.f, v.s.Run.Config.Network
	row, shown, mutations := r.CutTop(22).Inset(0, 1), min(len(c.Weights), int(r.W/14)), 0
	for i, mutated := range c.Mutated {
		mutations += either(mutated, 1, 0)
		if i >= shown {
			continue
		}
		cell, fill, ink := ui.R(row.X, row.Y, min(row.W, 26*float64(shown)), row.H).Column(i, shown, 2), f.Theme.Line, f.Theme.Text
		if mutated {
			fill, ink = f.Theme.Text, f.Theme.Card
		}
		f.Box(cell, 3, fill)
		f.TextIn(count(int(c.From[i])+1), cell, ui.Center, ui.Tiny, ink)
	}
	r.CutTop(3)
	v.prose(r, "child", fmt.Sprintf("Each weight's nearer parent; %d of %d mutated.", mutations, len(c.Mutated)), f.Theme.Quiet)
	if v.selected.isWeight {
		flat := v.selected.flat(n)
		first, second, blend := c.Parents[0][flat], c.Parents[1][flat], c.Blend[flat]
		mutation := either(c.Mutated[flat], c.Weights[flat]-first-blend*(second-first), 0)
		v.showFormulas(r, []formula{{v.weightName(v.selected), "w = w₁ + blend · (w₂ − w₁) + mutation", fill("# + # · (# − #) + #", first, blend, second, first, mutation), c.Weights[flat]}})
	}
}

// crowd shows the population, best first: all of it if it fits, and otherwise an even sample.
func (v *View) crowd(r *ui.Rect, height float64) {
	f, current, s := v.f, v.s.Run, &v.walk.search
	errors, top := s.population.Errors, r.Y
	if len(errors) == 0 {
		return
	}
	v.prose(r, "diversity", fmt.Sprintf("%s individuals, best first, with errors from %s to %s. Diversity %s.",
		count(len(errors)), errorText(errors[0]), errorText(slices.Max(errors)), significant(s.population.Diversity, 3)), f.Theme.Quiet)
	area := r.CutTop(height-(r.Y-top)).Inset(0, 3)
	affordable := ui.Clamp(40_000/current.Config.Network.NumWeights(), 6, 200)
	cells := squares(area, min(len(errors), affordable), 22, 64, 0)
	networks := make([][]float64, len(cells))
	for i := range networks {
		networks[i] = s.population.Weights[spread(i, len(cells), len(errors))]
	}
	s.crowd.fill(v.walk.of, v.overview(current), sideFor(current, 1.2e6/float64(len(cells)+1), 6, 24), networks)
	hovered := f.Add(ui.Control{ID: "population", Role: ui.Graphic, Name: "The population's surfaces, best first", Rect: area}).Hovered
	for i, cell := range cells {
		s.crowd.draw(f, i, cell)
		if rank := spread(i, len(cells), len(errors)); hovered && cell.Contains(f.Pointer()) {
			v.readOut(fmt.Sprintf("Rank %d, error %s", rank+1, significant(errors[rank], 5)), cell)
		}
	}
}
