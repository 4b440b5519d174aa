package view

import (
	"encoding/csv"
	"fmt"
	"math"
	"strings"

	"xorscope/game/ui"
	"xorscope/internal/setup"
	"xorscope/nn"
)

func (v *View) walkTable(r *ui.Rect) {
	w := &v.walk
	if w.table == nil {
		w.table = v.s.Run.TraceTable(w.trace, w.position)
	}
	v.batchSlider(r)
	row := r.CutTop(rowHeight).Inset(0, 2)
	v.f.Button(ui.Control{ID: "walk-copy", Name: "Copy table", Help: "Copies every row as CSV.", Rect: row.CutLeft(104), Press: func() {
		table := w.table
		v.s.Announce(table.Rows > 10_000, "Copying the table…", func() {
			var text strings.Builder
			table.Write(csv.NewWriter(&text), 0) // A builder cannot fail.
			v.copyOrShow("the table", text.String())
		})
	}})
	v.f.TextIn(momentText(setup.Moment{Epoch: w.trace.At.Epoch + 1, Step: w.trace.At.Step + 1}), row.Inset(ui.Gap, 0), ui.Left, ui.Small, v.f.Theme.Quiet)
	v.numberTable(r, []float64{0.24, 0.48, 1}, w.table.Rows, func(i int) []string {
		row := w.table.Row(i)[3:]
		return []string{row[0], row[1], typographic(row[2])}
	})
}

func (v *View) gradientCheck(r *ui.Rect) {
	// A check takes two passes for each weight, so its cost grows with their square.
	const mostWeights, multiplications = 1500, 8e6
	w, current := &v.walk, v.s.Run
	n := current.Config.Network
	weights := n.NumWeights()
	switch {
	case weights > mostWeights:
		v.prose(r, "check", fmt.Sprintf("A network of over %s weights takes too long to check here; `xorscope check` does it.", count(mostWeights)), v.f.Theme.Quiet)
		return
	case v.s.Playing() && weights > 40:
		v.prose(r, "check", "Pause to check the gradient.", v.f.Theme.Quiet)
		return
	case w.check == nil:
		data := current.TrainSample(ui.Clamp(int(multiplications)/(weights*weights), 4, 200))
		w.check, w.checked = new(nn.CheckGradient(n, w.trace.Before, data)), data.Points
	}
	verdict, ink := "They agree", v.f.Theme.Good
	if !w.check.Passed {
		verdict, ink = "They differ", v.f.Theme.Bad
	}
	v.prose(r, "check", fmt.Sprintf("%s: the gradient of the mean loss on %d points, by backpropagation and by nudging each weight both ways, is at most %s apart, relative to its size.",
		verdict, w.checked, significant(w.check.Worst, 2)), ink)
	v.numberTable(r, []float64{0.26, 0.54, 0.82, 1}, weights+1, func(i int) []string {
		if i == 0 {
			return []string{"weight", "analytic", "numeric", "apart"}
		}
		i--
		digits, apart := ui.Clamp(int(r.W/60), 4, 10), significant(w.check.Difference[i], 2)
		if w.check.Kink[i] {
			apart = "corner"
		}
		return []string{v.weightName(weightAt(n, i)), significant(w.check.Analytic[i], digits), significant(w.check.Numeric[i], digits), apart}
	})
}

func (v *View) stepSizes(r *ui.Rect) {
	sizes, n := v.walk.trace.StepSizes, v.s.Run.Config.Network
	v.prose(r, "step-sizes", v.s.Run.Config.Method.Title+" gives each weight a step size of its own. The bars are on a logarithmic scale.", v.f.Theme.Quiet)
	peak, table := peakOf(sizes), *r
	v.numberTable(r, []float64{0.28, 0.52}, len(sizes)+1, func(i int) []string {
		if i == 0 {
			return []string{"weight", "step size"}
		}
		const decades = 6
		row := tableRowAt(table, i)
		row.CutLeft(0.54 * row.W)
		row.W *= ui.Clamp(1+math.Log10(max(sizes[i-1], 1e-300)/max(peak, 1e-300))/decades, 0.01, 1)
		v.f.Box(row.Inset(0, 6), 2, v.f.Theme.Quiet)
		return []string{v.weightName(weightAt(n, i-1)), significant(sizes[i-1], 5)}
	})
}

const numberRowHeight, widestTable = 22, 720

func tableRowAt(r ui.Rect, i int) ui.Rect {
	return ui.R(r.X, r.Y+float64(i)*numberRowHeight, min(r.W, widestTable), numberRowHeight)
}

// numberTable cuts a table off r, and asks only for the rows that can be seen. Row 0 is the heading.
func (v *View) numberTable(r *ui.Rect, edges []float64, rows int, cells func(row int) []string) {
	rows = min(rows, 40_000) // Browsers limit how tall a scrolling box can be.
	table := r.CutTop(float64(rows) * numberRowHeight)
	for i := range rows {
		row := tableRowAt(table, i)
		if !v.f.Shows(row) {
			continue
		}
		texts, font, ink := cells(i), ui.Small, v.f.Theme.Text
		if i == 0 || row.W < 400 {
			font = ui.Tiny
		}
		if i == 0 {
			ink = v.f.Theme.Quiet
		}
		v.f.Add(ui.Control{ID: fmt.Sprint("number-row-", i), Role: ui.Note, Name: strings.Join(texts, ", "), Rect: row})
		for j, cell := range v.tableRow(&row, numberRowHeight, i == 0, edges...) {
			v.f.TextIn(texts[j], cell, ui.Left, font, ink)
		}
	}
}
