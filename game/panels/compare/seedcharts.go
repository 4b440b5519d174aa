package compare

import (
	"fmt"
	"slices"

	"xorscope/game/form"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/compare"
	"xorscope/internal/format"
	"xorscope/nn/dataset"
)

// histogram shows how many of the solved runs took each number of epochs, which are in rising order.
func (v *View) histogram(r ui.Rect, epochs []int) {
	f := v.Frame
	f.TextIn("Runs by the epochs that they took", r.CutTop(26), ui.Left, ui.Tiny, f.Theme.Quiet)
	// A few slow runs would squeeze the rest into one bar, so the last bar holds all that lie beyond it.
	x := plot.LinearScale(float64(epochs[len(epochs)*98/100]+1), r.W-60)
	width := max(1, plot.TickStep(x.Max, 40))
	bins := make([]int, int(x.Max/width))
	for _, e := range epochs {
		bins[min(int(float64(e)/width), len(bins)-1)]++
	}
	y := plot.LinearScale(float64(slices.Max(bins)), 1.6*r.H)
	p := plot.Axes(v.Frame, r.Inset(-12, 0), x, y)
	hovered := f.Add(ui.Control{
		ID: "histogram", Role: ui.Graphic, Rect: p.Rect,
		Name: fmt.Sprintf("Epochs to solve: a tenth took up to %s, half up to %s, and nine tenths up to %s",
			format.Count(epochs[len(epochs)/10]), format.Count(epochs[len(epochs)/2]), format.Count(epochs[len(epochs)*9/10])),
	}).Hovered
	for i, runs := range bins {
		from, to := p.Screen(float64(i)*width, float64(runs)), p.Screen(float64(i+1)*width, 0)
		bar := ui.R(from.X, from.Y, to.X-from.X-1, to.Y-from.Y)
		f.Box(bar, 1, f.Theme.Quiet)
		if at := f.Pointer(); hovered && at.X >= from.X && at.X < to.X {
			upTo := "to " + format.Count(int(float64(i+1)*width)-1)
			if i == len(bins)-1 {
				upTo = "or more"
			}
			v.ReadOut(fmt.Sprintf("%s runs took %s %s epochs", format.Count(runs), format.Count(int(float64(i)*width)), upTo),
				ui.Around(at, 12, 12))
		}
	}
}

// variation shows the success of every group: as bars for one varied key, and as a heat map for two.
func (v *View) variation(r ui.Rect, results *compare.Seeds) {
	f := v.Frame
	r.CutBottom(ui.Gap)
	across := results.Vary[len(results.Vary)-1]
	caption := "Share solved against " + across.Key + ", with 95% intervals"
	if len(results.Vary) == 2 {
		caption = "Share solved, by " + results.Vary[0].Key + " (down) and " + across.Key + " (across)"
	}
	f.TextIn(ui.Tiny.FirstThatFits(r.W, caption+". Click one to see its runs.", caption), r.CutTop(22), ui.Left, ui.Tiny,
		f.Theme.Quiet)
	var cells []ui.Rect
	if len(results.Vary) == 1 {
		cells = v.successBars(r, results)
	} else {
		cells = v.heatMap(r, results)
	}
	for i, value := range across.Values {
		column := cells[len(cells)-len(across.Values)+i]
		f.TextIn(value, ui.R(column.X, column.Bottom()+5, column.W, 18), ui.Center, ui.Tiny, f.Theme.Quiet)
	}
	f.Outline(cells[v.group].Inset(-1, -1), 5, 2, f.Theme.Text)
	if i := form.PickCell(v.Frame, "groups", caption+". Arrow keys choose a group.", cells, &v.group,
		func(i int) { v.group = i }); i >= 0 {
		v.ReadOut(groupName(results, i)+"\n"+successText(&results.Groups[i].Tally), ui.Around(cells[i].Center(), 12, 12))
	}
}

func (v *View) successBars(r ui.Rect, results *compare.Seeds) []ui.Rect {
	f := v.Frame
	r.W = min(r.W, 110*float64(len(results.Groups))+90)
	share := plot.Scale{Axis: dataset.Axis{Max: 1}, Ticks: []float64{0, 0.5, 1},
		Label: func(v float64) string { return format.Significant(100*v, 3) + "%" }}
	r.CutTop(12)
	p := plot.Axes(v.Frame, r.Inset(-8, 0), plot.Scale{Max: 1}, share)
	cells := make([]ui.Rect, len(results.Groups))
	for i := range cells {
		column, g := p.Column(i, len(cells), 4), &results.Groups[i]
		cells[i] = ui.R(column.X, column.Y-22, column.W, column.H+24)
		if g.Runs == 0 {
			continue
		}
		lo, hi := g.Interval()
		x, top := column.Center().X, p.Screen(0, float64(g.Solved)/float64(g.Runs)).Y
		f.Box(ui.R(x-column.W/4, top, column.W/2, p.Bottom()-top), 2, ui.Mix(f.Theme.Card, f.Theme.Quiet, 0.5))
		f.Box(ui.R(x-1, p.Screen(0, hi).Y, 2, p.H*(hi-lo)), 0, f.Theme.Text)
		f.TextIn(format.Percent(g.Solved, g.Runs), ui.R(column.X, p.Screen(0, hi).Y-19, column.W, 18), ui.Center, ui.Tiny,
			f.Theme.Text)
	}
	return cells
}

func (v *View) heatMap(r ui.Rect, results *compare.Seeds) []ui.Rect {
	f, down, across := v.Frame, results.Vary[0].Values, len(results.Vary[1].Values)
	labels := r.CutLeft(70)
	r.CutBottom(22)
	r.W = min(r.W, 110*float64(across))
	height := min(56, r.H/float64(len(down)))
	var cells []ui.Rect
	for _, value := range down {
		f.TextIn(value, labels.CutTop(height).Inset(6, 0), ui.Right, ui.Tiny, f.Theme.Quiet)
		row := r.CutTop(height).Inset(0, 1)
		for column := range across {
			cell, g := row.Column(column, across, 2), &results.Groups[len(cells)]
			cells = append(cells, cell)
			share := float64(g.Solved) / float64(max(1, g.Runs))
			f.Box(cell, 4, f.Theme.Signed(plot.HeatStrength*share))
			if g.Runs > 0 {
				f.TextIn(ui.Tiny.FirstThatFits(cell.W, format.Percent(g.Solved, g.Runs), format.Count(100*g.Solved/g.Runs)), cell,
					ui.Center, ui.Tiny, f.Theme.Text)
			}
		}
	}
	return cells
}
