package step

import (
	"encoding/csv"
	"fmt"
	"math"
	"strings"

	"xorscope/game/files"
	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/internal/setup"
	"xorscope/nn"
)

func (v *View) traceTable(r *ui.Rect) {
	if v.table == nil {
		v.table = v.Session.Run.TraceTable(v.trace, v.position)
	}
	v.batchSlider(r)
	row := r.CutTop(form.RowHeight).Inset(0, 2)
	v.Frame.Button(ui.Control{ID: "walk-copy", Name: "Copy table", Help: "Copies every row as CSV.", Rect: row.CutLeft(104),
		Press: func() {
			table := v.table
			v.Session.Announce(table.Rows > 10_000, "Copying the table…", func() {
				var text strings.Builder
				table.Write(csv.NewWriter(&text), 0) // A builder cannot fail.
				files.Copy(v.Context, "the table", text.String())
			})
		}})
	v.Frame.TextIn(format.Moment(setup.Moment{Epoch: v.trace.At.Epoch + 1, Step: v.trace.At.Step + 1}), row.Inset(ui.Gap, 0),
		ui.Left, ui.Small, v.Frame.Theme.Quiet)
	form.NumberTable(v.Frame, r, []float64{0.24, 0.48, 1}, v.table.Rows, func(i int) []string {
		row := v.table.Row(i)[3:]
		return []string{row[0], row[1], format.Typographic(row[2])}
	})
}

func (v *View) gradientCheck(r *ui.Rect) {
	// A check takes two passes for each weight, so its cost grows with their square.
	const mostWeights, multiplications = 1500, 8e6
	current := v.Session.Run
	n := current.Config.Network
	weights := n.NumWeights()
	switch {
	case weights > mostWeights:
		form.Prose(v.Frame, r, "check",
			fmt.Sprintf("A network of over %s weights takes too long to check here; `xorscope check` does it.",
				format.Count(mostWeights)), v.Frame.Theme.Quiet)
		return
	case v.Session.Playing() && weights > 40:
		form.Prose(v.Frame, r, "check", "Pause to check the gradient.", v.Frame.Theme.Quiet)
		return
	case v.check == nil:
		data := current.TrainSample(ui.Clamp(int(multiplications)/(weights*weights), 4, 200))
		v.check, v.checked = new(nn.CheckGradient(n, v.trace.Before, data)), data.Points
	}
	verdict, ink := "They agree", v.Frame.Theme.Good
	if !v.check.Passed {
		verdict, ink = "They differ", v.Frame.Theme.Bad
	}
	form.Prose(v.Frame, r, "check",
		fmt.Sprintf("%s: the gradient of the mean loss on %d points, by backpropagation and by nudging each weight both "+
			"ways, is at most %s apart, relative to its size.",
			verdict, v.checked, format.Significant(v.check.Worst, 2)), ink)
	form.NumberTable(v.Frame, r, []float64{0.26, 0.54, 0.82, 1}, weights+1, func(i int) []string {
		if i == 0 {
			return []string{"weight", "analytic", "numeric", "apart"}
		}
		i--
		digits, apart := ui.Clamp(int(r.W/60), 4, 10), format.Significant(v.check.Difference[i], 2)
		if v.check.Kink[i] {
			apart = "corner"
		}
		return []string{v.WeightName(panel.WeightAt(n, i)), format.Significant(v.check.Analytic[i], digits),
			format.Significant(v.check.Numeric[i], digits), apart}
	})
}

func (v *View) stepSizes(r *ui.Rect) {
	sizes, n := v.trace.StepSizes, v.Session.Run.Config.Network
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
