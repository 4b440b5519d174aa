package step

import (
	"encoding/csv"
	"math"
	"strings"

	"xorscope/game/files"
	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/format"
)

func (v *View) traceTable(r *ui.Rect) {
	if v.trace == nil {
		v.trace = v.step.Trace(v.position)
	}
	trace := v.trace
	v.batchSlider(r)
	row := r.CutTop(form.RowHeight).Inset(0, 2)
	copyTable := func() {
		var text strings.Builder
		trace.Write(csv.NewWriter(&text), 0) // A builder cannot fail.
		files.Copy(v.Context, "the table", text.String())
	}
	v.Frame.Button(ui.Control{
		ID: "step-copy-table", Name: "Copy table", Help: "Copies every row as CSV.", Rect: row.CutLeft(104),
		Press: func() { v.Session.Announce(trace.Rows > 10_000, "Copying the table…", copyTable) },
	})
	form.NumberTable(v.Frame, r, []float64{0.24, 0.48, 1}, trace.Rows, func(i int) []string {
		row := trace.Row(i)[3:]
		return []string{row[0], row[1], format.Typographic(row[2])}
	})
}

func (v *View) stepSizes(r *ui.Rect) {
	sizes, n := v.step.StepSizes, v.Session.Run.Config.Network
	form.Prose(v.Frame, r, "step-sizes", v.Session.Run.Config.Method.Title+
		" gives each weight a step size of its own. The bars are on a logarithmic scale.", v.Frame.Theme.Quiet)
	peak, table := plot.PeakOf(sizes), *r
	form.NumberTable(v.Frame, r, []float64{0.28, 0.52}, len(sizes)+1, func(i int) []string {
		if i == 0 {
			return []string{"weight", "step size"}
		}
		const decades = 6
		row := form.TableRowAt(table, i)
		row.CutLeft(0.54 * row.W)
		row.W *= ui.Clamp(1+math.Log10(max(sizes[i-1], 1e-300)/max(peak, 1e-300))/decades, 0.01, 1)
		v.Frame.Box(row.Inset(0, 6), 2, v.Frame.Theme.Quiet)
		return []string{v.WeightName(panel.WeightAt(n, i-1)), format.Significant(sizes[i-1], 5)}
	})
}
