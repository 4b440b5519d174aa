package view

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"xorscope/game/ui"
	"xorscope/nn"
	"xorscope/nn/dataset"
)

// hiddenSpace is the plane as two units of a hidden layer see it.
type hiddenSpace struct {
	layer      int // from 0, among the hidden ones
	across, up int
	next       int // the unit of the following layer whose line is drawn
	lines      bool
	grid       grid
	sums       []float64
	sides      []uint8
	contours   contours
}

const gridLines, gridLinePoints = 11, 25

func (v *View) hiddenSpace(r ui.Rect) {
	h, config := &v.hidden, &v.s.Run.Config
	if len(config.Hidden) == 0 {
		r = r.Inset(cardPadding, ui.Gap)
		v.prose(&r, "hidden-help", "This network has no hidden layer, so it sees the plane just as it is.", v.f.Theme.Quiet)
		return
	}
	h.layer = min(h.layer, len(config.Hidden)-1)
	width := config.Hidden[h.layer]
	h.across, h.up, h.next = min(h.across, width-1), min(h.up, width-1), min(h.next, config.Network.Sizes[h.layer+2]-1)
	if h.across == h.up {
		h.up = (h.across + 1) % width
	}
	v.pictureAndControls(r, "hidden", 2, v.hiddenPlots, v.hiddenControls)
}

func (v *View) hiddenControls(r *ui.Rect) {
	h, config := &v.hidden, &v.s.Run.Config
	width, layer := config.Hidden[h.layer], h.layer+1
	text := fmt.Sprintf("The layer moves each point to its units' outputs, and bends the grid with it. There, all that the %s unit has to draw is a straight line.", v.unitName(unitAt(layer+1, h.next)))
	if width > 2 {
		text += " The layer's other units are held at their means, so the line is only a guide."
	}
	v.prose(r, "hidden-help", text, v.f.Theme.Quiet)
	r.CutTop(4)
	v.f.Checkbox(ui.Control{
		ID: "unit-lines", Name: "First-layer lines on the surface", Help: "Where each first-layer unit's sum is zero.",
		Rect: r.CutTop(rowHeight), On: h.lines, Press: func() { h.lines = !h.lines },
	}, "First-layer lines on the surface")

	picker := func(label string, count int, chosen *int, name func(i int) string) {
		c := ui.Control{ID: "hidden-" + label, Name: label, Rect: v.labelledRow(r, label), Index: *chosen, Choose: func(i int) { *chosen = i }}
		for i := range count {
			c.Options = append(c.Options, name(i))
		}
		v.f.Select(c)
	}
	if len(config.Hidden) > 1 {
		picker("Layer", len(config.Hidden), &h.layer, func(i int) string { return fmt.Sprint("Hidden layer ", i+1) })
	}
	if name := func(i int) string { return v.unitName(unitAt(layer, i)) }; width > 2 {
		picker("Across", width, &h.across, name)
		picker("Up", width, &h.up, name)
	}
	if units := config.Network.Sizes[layer+1]; units > 1 {
		picker("Line of", units, &h.next, func(i int) string { return v.unitName(unitAt(layer+1, i)) })
	}
}

// hiddenPlots draws the bent plane and, where there is room, the flat one before it.
func (v *View) hiddenPlots(r ui.Rect) {
	h, current := &v.hidden, v.s.Run
	flat := current.Set
	shown := ui.Clamp(2_000_000/current.Config.Network.NumWeights(), 60, 1000)
	flat.Points = make([]dataset.Point, min(shown, len(flat.Points)))
	for i := range flat.Points {
		flat.Points[i] = samplePoint(current.Set.Points, i)
	}
	lines := inputGrid(&flat)
	if r.W > 1.6*r.H {
		v.gridPlot(r.CutLeft(r.W/2-ui.Gap), &flat, lines)
		r.CutLeft(2 * ui.Gap)
	}

	moved, means := v.throughLayer(slices.Concat(flat.Points, lines), len(flat.Points))
	bent := flat
	bent.Points = moved[:len(flat.Points)]
	bent.X, bent.Y = hiddenAxes(current.Config.Network.Activation, moved)
	bent.X.Name, bent.Y.Name = v.unitName(unitAt(h.layer+1, h.across)), v.unitName(unitAt(h.layer+1, h.up))
	p := v.gridPlot(r, &bent, moved[len(flat.Points):])

	n := current.Config.Network
	weights := current.Weights()[n.Index(h.layer+2, h.next, 0):][:len(means)+1]
	a, b, offset := weights[h.across], either(h.up != h.across, weights[h.up], 0), weights[len(means)]
	for i, mean := range means {
		if i != h.across && i != h.up {
			offset += weights[i] * mean
		}
	}
	// The sum is linear, so its zeros between the plot's four corners are exactly its line.
	corners := []float64{a*p.x.Min + b*p.y.Max + offset, a*p.x.Max + b*p.y.Max + offset, a*p.x.Min + b*p.y.Min + offset, a*p.x.Max + b*p.y.Min + offset}
	h.zeroLine(2, corners).draw(v.f, p.Rect, 2, 0, v.f.Theme.Text)

	var text strings.Builder
	text.WriteString("The points in hidden space")
	for i := 0; i < len(bent.Points) && len(bent.Points) <= 8; i++ {
		from, to := flat.Points[i], bent.Points[i]
		text.WriteString(fmt.Sprintf("; (%s) goes to (%s)", joinNumbers([]float64{from.X, from.Y}), joinNumbers([]float64{to.X, to.Y})))
	}
	v.f.Add(ui.Control{ID: "hidden-plot", Role: ui.Note, Name: text.String(), Rect: p.Rect})
}

func (h *hiddenSpace) zeroLine(side int, sums []float64) *contours {
	h.sides = resized(h.sides, len(sums))
	classify(h.sides, sums, 0)
	h.contours.trace(side, h.sides, sums, 0)
	return &h.contours
}

// inputGrid returns the points of lines across and up the data, one line after another.
func inputGrid(set *dataset.Set) []dataset.Point {
	x, y := set.X, set.Y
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
			points = append(points, dataset.Point{X: x.Min + a*(x.Max-x.Min), Y: y.Min + b*(y.Max-y.Min)})
		}
	}
	return points
}

// throughLayer moves points to the outputs of the two chosen units. It also returns
// the mean output of each of the layer's units over the first few of the points.
func (v *View) throughLayer(points []dataset.Point, first int) (moved []dataset.Point, means []float64) {
	h, r := &v.hidden, v.s.Run
	h.grid.use(r, 24)
	probe, layer, inputs := h.grid.probe, h.layer+1, make([]float64, len(r.Config.Features))
	means = make([]float64, r.Config.Hidden[h.layer])
	for block := range slices.Chunk(points, nn.Block) {
		for i, point := range block {
			r.Encoding.Inputs(inputs, point.X, point.Y)
			for feature, value := range inputs {
				probe.Unit(0, feature)[i] = value
			}
		}
		probe.Forward(r.Weights(), len(block))
		for i, point := range block {
			for unit := 0; len(moved) < first && unit < len(means); unit++ {
				means[unit] += probe.Unit(layer, unit)[i] / float64(first)
			}
			point.X, point.Y = probe.Unit(layer, h.across)[i], probe.Unit(layer, h.up)[i]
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
		x.Min, x.Max, y.Min, y.Max = min(x.Min, p.X), max(x.Max, p.X), min(y.Min, p.Y), max(y.Max, p.Y)
	}
	pad := func(a dataset.Axis) dataset.Axis {
		margin := 0.11 * (math.Ceil(a.Max) - math.Floor(a.Min))
		return dataset.Axis{Min: math.Floor(a.Min) - margin, Max: math.Ceil(a.Max) + margin}
	}
	return pad(x), pad(y)
}

func (v *View) gridPlot(r ui.Rect, set *dataset.Set, lines []dataset.Point) plot {
	f := v.f
	p := v.squarePlot(r, set.X, set.Y, false)
	f.Plate(p.Rect, 6, f.Theme.Zero, f.Theme.Line)
	place := func(point dataset.Point) ui.Point { return p.screen(point.X, point.Y) }
	for line := range slices.Chunk(lines, gridLinePoints) {
		v.line = v.line[:0]
		for _, point := range line {
			v.line = append(v.line, place(point))
		}
		f.Line(1, 0, ui.Fade(f.Theme.Quiet, 0.5), v.line...)
	}
	v.scatter(set, pointRadius(p, len(set.Points)), place)
	return p
}

// unitLines lays each first-layer unit's line, where its sum is zero, over the surface.
func (v *View) unitLines(p plot) {
	h, r := &v.hidden, v.s.Run
	if !h.lines || len(r.Config.Hidden) == 0 {
		return
	}
	n := r.Config.Network
	h.grid.use(r, 24)
	inputs := h.grid.features(h.grid.points())
	h.sums = resized(h.sums, h.grid.points())
	for index := range n.Sizes[1] {
		weights := r.Weights()[n.Index(1, index, 0):]
		for i := range h.sums {
			h.sums[i] = weights[len(inputs)]
			for feature := range inputs {
				h.sums[i] += weights[feature] * inputs[feature][i]
			}
		}
		line := h.zeroLine(h.grid.side, h.sums)
		line.draw(v.f, p.Rect, 1.25, 7, v.f.Theme.Text)
		if len(line.lines) > 0 && n.Sizes[1] <= 8 {
			at := line.lines[0][index%2*(len(line.lines[0])-1)] // At an end, clear of the points.
			v.valueTag(v.unitName(unitAt(1, index)), p.Inset(16, 10).Clamp(ui.Pt(p.X+at.X*p.W, p.Y+at.Y*p.H)))
		}
	}
}
