package view

import (
	"fmt"
	"slices"

	"xorscope/game/ui"
	"xorscope/internal/compare"
	"xorscope/internal/run"
)

type wallOf struct {
	seeds       *compare.Seeds
	group, runs int
}

// wall shows the final surfaces of the chosen group. Any can be opened.
func (v *View) wall(r ui.Rect, results *compare.Seeds) {
	f, s := v.f, &v.seeds
	group := &results.Groups[s.group]
	if now := (wallOf{results, s.group, group.Runs}); now != s.sortOf {
		s.sortOf, s.sorted = now, group.Sorted()
	}
	if len(s.sorted) == 0 {
		return
	}
	caption := r.CutTop(22)
	affordable := ui.Clamp(200_000/group.Example.Config.Network.NumWeights(), 12, 1000)
	if v.sweeping() {
		affordable = min(affordable, 240)
	}
	cells := squares(r, min(len(s.sorted), affordable), 22, 72, 0)
	if len(cells) == 0 {
		return
	}
	result := func(i int) *compare.Result { return &s.sorted[spread(i, len(cells), len(s.sorted))] }
	networks := make([][]float64, len(cells))
	for i := range networks {
		networks[i] = result(i).Weights
	}
	s.wall.fill(s.sortOf, v.overview(group.Example), sideFor(group.Example, either(v.sweeping(), 3e6, 1.4e7)/float64(len(cells)), 6, 32), networks)
	solved, shown := percent(group.Solved, group.Runs)+" solved. ", "Final surfaces"
	if len(cells) < group.Runs {
		shown = fmt.Sprintf("%s of %s final surfaces", count(len(cells)), count(group.Runs))
	}
	f.TextIn(ui.Tiny.FirstThatFits(r.W, solved+shown+", by kind. Crossed ones are unsolved. Click one to replay it.", solved+shown+"; click to replay", solved+"Click one to replay it"), caption, ui.Left, ui.Tiny, f.Theme.Quiet)

	open := func(i int) { v.s.Inspect(results.Plan.Setup(s.group, result(i).Seed)) }
	chosen := v.pickCell("wall", "Final surfaces. Arrow keys choose a run, and Enter replays it.", cells, &s.pointed, open)
	for i, cell := range cells {
		s.wall.draw(f, i, cell)
		if at := cell.Center(); result(i).Status != run.Solved {
			f.Line(1.25, 0, f.Theme.Text, at.Add(-3.5, -3.5), at.Add(3.5, 3.5))
			f.Line(1.25, 0, f.Theme.Text, at.Add(-3.5, 3.5), at.Add(3.5, -3.5))
		}
	}
	if chosen >= 0 {
		run := result(chosen)
		f.Outline(cells[chosen].Inset(-2, -2), 5, 2, f.Theme.Text)
		v.readOut(fmt.Sprintf("Seed %d: %s at epoch %s, RMS error %s", run.Seed, run.Status, count(run.Epochs), errorText(run.RMS)), cells[chosen])
	}
}

// pickCell makes rows of cells one control, for the pointer and the arrow keys. It returns the one pointed at, or −1.
func (v *View) pickCell(id, name string, cells []ui.Rect, cursor *int, press func(i int)) int {
	under := func(p ui.Point) int {
		return slices.IndexFunc(cells, func(c ui.Rect) bool { return c.Inset(-2, -2).Contains(p) })
	}
	across := slices.IndexFunc(cells, func(c ui.Rect) bool { return c.Y != cells[0].Y })
	if across < 0 {
		across = len(cells)
	}
	*cursor = min(*cursor, len(cells)-1)
	first := cells[0]
	state := v.f.Add(ui.Control{
		ID: id, Role: ui.Graphic, Name: name, Rect: ui.R(first.X, first.Y, cells[across-1].Right()-first.X, cells[len(cells)-1].Bottom()-first.Y),
		Drag: func(d ui.Drag) {
			if i := under(d.To); d.Phase == ui.Ended && !d.Moved && i >= 0 {
				press(i)
			}
		},
		Key: func(k ui.Key) bool {
			dx, dy := k.Arrow()
			if *cursor = ui.Clamp(*cursor+dx-dy*across, 0, len(cells)-1); k.Name == "Enter" {
				press(*cursor)
			}
			return k.Name == "Enter" || dx != 0 || dy != 0
		},
	})
	switch {
	case state.Keyed:
		return *cursor
	case state.Hovered:
		return under(v.f.Pointer())
	}
	return -1
}
