package gradients

import (
	"fmt"
	"math"
	"slices"

	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/internal/metrics"
	"xorscope/nn/dataset"
)

const (
	leastRow   = 16
	spreadHelp = "What the layer's units give over the training points. The box holds the middle half, and the line holds all."
)

// layer is how one layer stands now.
type layer struct {
	gradient  float64
	quartiles [5]float64 // of its outputs, from the least to the greatest
}

func layerOf(measured metrics.Layer) layer {
	l := layer{gradient: measured.Gradient}
	slices.Sort(measured.Outputs)
	for i := range l.quartiles {
		l.quartiles[i] = measured.Outputs[(i*(len(measured.Outputs)-1)+2)/4]
	}
	return l
}

func (v *View) name(layer int) string {
	if layer == len(v.now)-1 {
		return "output"
	}
	return fmt.Sprint("layer ", layer+1)
}

func (v *View) style(layer int) (ui.Marker, ui.Color) {
	if layer == len(v.now)-1 {
		return ui.Circle, v.Frame.Theme.Text
	}
	return ui.Marker(layer), v.Frame.Theme.Classes[layer]
}

// layers draws a row for each, from the output back, as the gradient goes: its gradient's size, and its outputs' spread.
func (v *View) layers(r *ui.Rect, height float64) {
	const nameWidth, sizeWidth = 62, 62
	f, t := v.Frame, v.Frame.Theme
	rowHeight := ui.Clamp((height-2*leastRow)/float64(len(v.now)), leastRow, 28)
	header := r.CutTop(leastRow)
	header.CutLeft(nameWidth)
	f.TextIn("gradient", header.CutLeft(sizeWidth), ui.Left, ui.Tiny, t.Quiet)
	caption := ui.Tiny.FirstThatFits(header.W, "spread of activations", "activations")
	f.Explain("gradient-spread", f.TextIn(caption, header, ui.Left, ui.Tiny, t.Quiet), caption, spreadHelp)

	axis := dataset.Axis{Max: 1}
	for _, l := range v.now {
		axis = dataset.Axis{Min: min(axis.Min, math.Floor(l.quartiles[0])), Max: max(axis.Max, math.Ceil(l.quartiles[4]))}
	}
	p := plot.Plot{Rect: ui.R(header.X, r.Y, header.W, rowHeight*float64(len(v.now))), XAxis: axis, YAxis: axis}
	x := func(value float64) float64 { return p.Screen(value, 0).X }
	for _, value := range []float64{axis.Min, 0, axis.Max} {
		f.Box(ui.R(x(value), p.Y, 1, p.H), 0, t.Line)
	}
	sizeText := func(size float64) string { return format.Fixed(size, 4) }
	if slices.ContainsFunc(v.now, func(l layer) bool { return l.gradient < 1e-3 || l.gradient >= 100 }) {
		sizeText = func(size float64) string { return format.Typographic(fmt.Sprintf("%.1e", size)) }
	}
	for i, l := range slices.Backward(v.now) {
		row, size, q := r.CutTop(rowHeight), sizeText(l.gradient), l.quartiles
		f.Add(ui.Control{ID: fmt.Sprint("gradient-", i), Role: ui.Note, Rect: row, Name: fmt.Sprintf(
			"%s: gradient %s, activations from %s to %s", v.name(i), size, format.Significant(q[0], 2),
			format.Significant(q[4], 2))})
		marker, color := v.style(i)
		y := row.Center().Y
		f.Mark(marker, ui.Pt(row.X+5, y), 4, color)
		f.Text(v.name(i), ui.Pt(row.X+15, y), ui.Left, ui.Tiny, t.Text)
		f.Text(size, ui.Pt(row.X+nameWidth, y), ui.Left, ui.Tiny, t.Text)
		f.Box(ui.R(x(q[0]), y-0.75, x(q[4])-x(q[0]), 1.5), 0, color)
		f.Box(ui.R(x(q[1])-1, y-4, x(q[3])-x(q[1])+2, 8), 2, color)
		f.Box(ui.R(x(q[2])-1, y-6, 2, 12), 0, t.Text)
	}
	foot := r.CutTop(leastRow)
	foot.CutLeft(nameWidth + sizeWidth)
	f.TextIn(format.Significant(axis.Min, 2), foot, ui.Left, ui.Tiny, t.Quiet)
	f.TextIn(format.Significant(axis.Max, 2), foot, ui.Right, ui.Tiny, t.Quiet)
}
