// Package hidden shows how a hidden layer bends the plane.
package hidden

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/nn"
	"xorscope/nn/dataset"
)

// View is the plane as two units of a hidden layer see it.
type View struct {
	*panel.Context

	layer      int // from 0, among the hidden ones
	across, up int
	next       int // the unit of the following layer whose line is drawn
	grid       plot.Grid
	line       plot.Contours
}

// New returns the panel.
func New(c *panel.Context) *View { return &View{Context: c} }

const gridLines, gridLinePoints = 11, 25

func (v *View) Draw(r ui.Rect) {
	config := &v.Session.Run.Config
	if len(config.Hidden) == 0 {
		r = r.Inset(form.CardPadding, ui.Gap)
		form.Prose(v.Frame, &r, "hidden-help", "This network has no hidden layer, so it sees the plane just as it is.",
			v.Frame.Theme.Quiet)
		return
	}
	v.layer = min(v.layer, len(config.Hidden)-1)
	width := config.Hidden[v.layer]
	v.across, v.up, v.next = min(v.across, width-1), min(v.up, width-1), min(v.next, config.Network.Sizes[v.layer+2]-1)
	if v.across == v.up {
		v.up = (v.across + 1) % width
	}
	form.PictureAndControls(v.Frame, r, "hidden", 2, v.hiddenPlots, v.hiddenControls)
}

func (v *View) hiddenControls(r *ui.Rect) {
	config := &v.Session.Run.Config
	width, layer := config.Hidden[v.layer], v.layer+1
	text := fmt.Sprintf("The layer moves each point to its units' outputs, and bends the grid with it. There, all that the "+
		"%s unit has to draw is a straight line.", v.UnitName(panel.UnitAt(layer+1, v.next)))
	if width > 2 {
		text += " The layer's other units are held at their means, so the line is only a guide."
	}
	form.Prose(v.Frame, r, "hidden-help", text, v.Frame.Theme.Quiet)
	r.CutTop(4)
	v.Frame.Checkbox(ui.Control{
		ID: "unit-lines", Name: "First-layer lines on the surface", Help: "Where each first-layer unit's sum is zero.",
		Rect: r.CutTop(form.RowHeight), On: v.UnitLines, Press: func() { v.UnitLines = !v.UnitLines },
	}, "First-layer lines on the surface")

	picker := func(label string, count int, chosen *int, name func(i int) string) {
		c := ui.Control{ID: "hidden-" + label, Name: label, Rect: form.Row(v.Frame, r, label), Index: *chosen,
			Choose: func(i int) { *chosen = i }}
		for i := range count {
			c.Options = append(c.Options, name(i))
		}
		v.Frame.Select(c)
	}
	if len(config.Hidden) > 1 {
		picker("Layer", len(config.Hidden), &v.layer, func(i int) string { return fmt.Sprint("Hidden layer ", i+1) })
	}
	if name := func(i int) string { return v.UnitName(panel.UnitAt(layer, i)) }; width > 2 {
		picker("Across", width, &v.across, name)
		picker("Up", width, &v.up, name)
	}
	if units := config.Network.Sizes[layer+1]; units > 1 {
		picker("Line of", units, &v.next, func(i int) string { return v.UnitName(panel.UnitAt(layer+1, i)) })
	}
}

// hiddenPlots draws the bent plane and, where there is room, the flat one before it.
func (v *View) hiddenPlots(r ui.Rect) {
	current := v.Session.Run
	flat := current.Set
	shown := ui.Clamp(2_000_000/current.Config.Network.NumWeights(), 60, 1000)
	flat.Points = make([]dataset.Point, min(shown, len(flat.Points)))
	for i := range flat.Points {
		flat.Points[i] = plot.SamplePoint(current.Set.Points, i)
	}
	lines := inputGrid(&flat)
	if r.W > 1.6*r.H {
		v.gridPlot(r.CutLeft(r.W/2-ui.Gap), &flat, flat.Slice(), lines)
		r.CutLeft(2 * ui.Gap)
	}

	moved, means := v.throughLayer(slices.Concat(flat.Points, lines), len(flat.Points))
	bent := flat
	bent.Points = moved[:len(flat.Points)]
	x, y := hiddenAxes(current.Config.Network.Activation, moved)
	x.Name, y.Name = v.UnitName(panel.UnitAt(v.layer+1, v.across)), v.UnitName(panel.UnitAt(v.layer+1, v.up))
	bent.Inputs = []dataset.Column{{Axis: x}, {Axis: y}}
	p := v.gridPlot(r, &bent, dataset.Slice{Y: 1}, moved[len(flat.Points):])

	n := current.Config.Network
	weights := current.Weights()[n.Index(v.layer+2, v.next, 0):][:len(means)+1]
	a, b, offset := weights[v.across], form.Either(v.up != v.across, weights[v.up], 0), weights[len(means)]
	for i, mean := range means {
		if i != v.across && i != v.up {
			offset += weights[i] * mean
		}
	}
	// The sum is linear, so its zeros between the plot's four corners are exactly its line.
	corners := []float64{a*p.XAxis.Min + b*p.YAxis.Max + offset, a*p.XAxis.Max + b*p.YAxis.Max + offset,
		a*p.XAxis.Min + b*p.YAxis.Min + offset, a*p.XAxis.Max + b*p.YAxis.Min + offset}
	v.line.Zeros(2, corners)
	v.line.Draw(v.Frame, p.Rect, 2, 0, v.Frame.Theme.Text)

	var text strings.Builder
	text.WriteString("The points in hidden space")
	for i := 0; i < len(bent.Points) && len(bent.Points) <= 8; i++ {
		from, to := flat.Points[i], bent.Points[i]
		text.WriteString(fmt.Sprintf("; (%s) goes to (%s)", format.Numbers(from.Inputs),
			format.Numbers(to.Inputs)))
	}
	v.Frame.Add(ui.Control{ID: "hidden-plot", Role: ui.Note, Name: text.String(), Rect: p.Rect})
}

// inputGrid returns the points of lines across and up the data, one line after another.
func inputGrid(set *dataset.Set) []dataset.Point {
	slice := set.Slice()
	x, y := slice.Axes(set)
	if set.TruthTable {
		x.Min, x.Max, y.Min, y.Max = 0, 1, 0, 1
	}
	var points []dataset.Point
	for line := range 2 * gridLines {
		for i := range gridLinePoints {
			a, b := float64(line%gridLines)/(gridLines-1), float64(i)/(gridLinePoints-1)
			if line >= gridLines {
				a, b = b, a
			}
			inputs := slice.Inputs(nil, x.Min+a*(x.Max-x.Min), y.Min+b*(y.Max-y.Min))
			points = append(points, dataset.Point{Inputs: inputs, Labels: []float64{y.Min + b*(y.Max-y.Min)}})
		}
	}
	return points
}

// throughLayer moves points to the outputs of the two chosen units. It also returns
// the mean output of each of the layer's units over the first few of the points.
func (v *View) throughLayer(points []dataset.Point, first int) (moved []dataset.Point, means []float64) {
	r := v.Session.Run
	v.grid.Use(r, 24)
	probe, layer, inputs := v.grid.Probe, v.layer+1, make([]float64, r.Encoding.Width())
	means = make([]float64, r.Config.Hidden[v.layer])
	for block := range slices.Chunk(points, nn.Block) {
		for i, point := range block {
			r.Encoding.Inputs(inputs, point.Inputs)
			for feature, value := range inputs {
				probe.Unit(0, feature)[i] = value
			}
		}
		probe.Forward(r.Weights(), len(block))
		for i, point := range block {
			for unit := 0; len(moved) < first && unit < len(means); unit++ {
				means[unit] += probe.Unit(layer, unit)[i] / float64(first)
			}
			point.Inputs = []float64{probe.Unit(layer, v.across)[i], probe.Unit(layer, v.up)[i]}
			moved = append(moved, point)
		}
	}
	return moved, means
}

// hiddenAxes returns the activation's whole range if it has one, and otherwise that of the points.
func hiddenAxes(a nn.Activation, points []dataset.Point) (x, y dataset.Axis) {
	x, y = dataset.Axis{Max: 1}, dataset.Axis{Max: 1}
	if a == nn.Tanh || a == nn.Sine {
		x.Min, y.Min = -1, -1
	}
	for _, p := range points {
		x.Min, x.Max, y.Min, y.Max = min(x.Min, p.Inputs[0]), max(x.Max, p.Inputs[0]), min(y.Min, p.Inputs[1]), max(y.Max, p.Inputs[1])
	}
	pad := func(a dataset.Axis) dataset.Axis {
		margin := 0.11 * (math.Ceil(a.Max) - math.Floor(a.Min))
		return dataset.Axis{Min: math.Floor(a.Min) - margin, Max: math.Ceil(a.Max) + margin}
	}
	return pad(x), pad(y)
}

func (v *View) gridPlot(r ui.Rect, set *dataset.Set, slice dataset.Slice, lines []dataset.Point) plot.Plot {
	f := v.Frame
	x, y := slice.Axes(set)
	p := plot.Square(v.Frame, r, x, y, false)
	f.Plate(p.Rect, 6, f.Theme.Zero, f.Theme.Line)
	place := func(point dataset.Point) ui.Point { return p.Screen(slice.Place(point)) }
	for line := range slices.Chunk(lines, gridLinePoints) {
		v.Line = v.Line[:0]
		for _, point := range line {
			v.Line = append(v.Line, place(point))
		}
		f.Line(1, 0, ui.Fade(f.Theme.Quiet, 0.5), v.Line...)
	}
	plot.Scatter(v.Context, set, plot.PointRadius(p, len(set.Points)), place)
	return p
}
