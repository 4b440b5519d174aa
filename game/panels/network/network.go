// Package network draws the units and the weights between them, and lets the user change both.
package network

import (
	"slices"

	"xorscope/game/controls"
	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/nn"
)

// View is the graph of units and weights.
type View struct {
	*panel.Context

	diagram
	limiter  plot.FlashLimiter
	thumbs   tiles
	edges    []edge // those that are drawn
	gates    gates
	bounds   ui.Rect    // of the graph with its names
	beside   [2]float64 // the room for names left of the inputs and right of the outputs, or 0 where they go above
	scale    float64    // the weight that gets the widest line
	dragging bool
	dragged  struct {
		weight panel.Selection
		start  float64
		rate   float64 // of the weight, for each pixel
	}
}

// New returns the panel.
func New(c *panel.Context) *View { return &View{Context: c} }

// Card draws the network in a card of its own, under a header.
func (v *View) Card(r ui.Rect) {
	v.Frame.Card(r)
	const legendWidth = 196
	v.scale = v.weightScale()
	row := r.CutTop(form.HeaderHeight).Inset(form.CardPadding, 0)
	roomy := row.W >= 600
	form.Title(v.Frame, &row, "network-title", "Network",
		"Each square shows what one unit outputs over the plane, and each line is a weight that you can drag or type.")
	var legend ui.Rect
	if roomy {
		legend = row.CutRight(legendWidth)
		if v.reshapes(r) {
			controls.LayerStepper(v.Context,
				ui.Around(row.CutRight(layerStepperWidth+48).Center(), layerStepperWidth, controls.StepperHeight))
		}
	}
	controls.Shape(v.Context, &row)
	scale := format.Significant(v.scale, 2)
	plot.Legend(v.Frame, form.Either(roomy, legend, row), ui.Right, plot.Palettes[v.Frame.Theme].Edges, "weight", "−"+scale,
		"+"+scale, "A larger weight is a wider and stronger line: blue if it is positive, and orange and dashed if it is "+
			"negative.")
	v.graphIn(r, !roomy)
}

// Draw is the network as a tab.
func (v *View) Draw(r ui.Rect) {
	v.scale = v.weightScale()
	v.graphIn(r, true)
}

const layerStepperWidth = 150

// reshapes reports whether a graph in r has the buttons that add and remove layers and units.
func (v *View) reshapes(r ui.Rect) bool {
	return controls.CanReshape(v.Context) && !v.Step.Shown && r.H >= 150
}

func (v *View) hasBiases() bool { return v.Session.Run.Config.HasBiases() }

// footer cuts a row off r for the key and, if asked, the buttons for layers.
func (v *View) footer(r *ui.Rect, withLayers bool) {
	crowded := crowded(v.Session.Run.Config.Network)
	if !withLayers && !crowded && (r.H < 280 || v.Step.Shown) {
		return
	}
	row := r.CutBottom(form.Either(withLayers, controls.StepperHeight+2.0, 20)).Inset(min(form.CardPadding, r.W/30), 0)
	if withLayers {
		controls.LayerStepper(v.Context, row.CutRight(layerStepperWidth).Inset(0, 1))
	}
	wordings := []string{
		"Each square shows one unit's output " + form.Either(len(v.Session.Run.Set.Inputs) == 1, "as a curve", "for every input") +
			". Each line is a weight: blue adds, orange subtracts, thick is strong.",
		"A square is a unit's output. A line is a weight: blue adds, orange subtracts.",
		"Squares are units, and lines are weights.", "Square: unit. Line: weight.", "",
	}
	if crowded {
		wordings = []string{
			"Only the strongest weights are drawn; point at a unit for all of its own.", "Strongest weights only",
			"Strongest only", "",
		}
	}
	if text := ui.Tiny.FirstThatFits(row.W-6, wordings...); text != "" {
		v.Frame.Add(ui.Control{ID: "network-key", Role: ui.Note, Name: wordings[0], Rect: row})
		v.Frame.TextIn(text, row, ui.Left, ui.Tiny, v.Frame.Theme.Quiet)
	}
}

// graphIn draws the graph with the buttons over its hidden layers and, if asked, those for whole layers below it.
func (v *View) graphIn(r ui.Rect, withLayers bool) {
	f, n := v.Frame, v.Session.Run.Config.Network
	var buttons ui.Rect
	reshapes := v.reshapes(r)
	r.CutBottom(6)
	v.footer(&r, reshapes && withLayers)
	if reshapes {
		stacked := r.W/float64(len(n.Sizes)) < 44
		buttons = r.CutTop(form.Either(stacked, 2*controls.StepperHeight+2.0, controls.StepperHeight))
		r.CutTop(2)
	}
	if !slices.Equal(v.sizes, n.Sizes) {
		v.edges, v.dragged.weight = v.edges[:0], panel.Selection{} // They were parts of another network.
	}
	v.bounds = r.Inset(4, 0)
	v.arrange(n, request{
		area: v.areaIn(r), values: v.stepping(),
		wanted: captions{names: true, notes: v.stepping() || v.findsGates(), biases: v.hasBiases()},
	})
	v.updateTiles(v.tileSize)
	for layer := 1; reshapes && layer < len(n.Sizes)-1; layer++ {
		place := ui.Pt(v.blocks[layer].Center().X, buttons.Center().Y)
		controls.UnitStepper(v.Context, ui.Around(place, min(116, v.captionWidth(layer, r)), buttons.H), layer-1)
	}

	state := f.Add(ui.Control{
		ID: "network", Role: ui.Graphic, Rect: v.bounds, Drag: v.dragGraph, Key: v.graphKey,
		Name: "Network of " + format.Ints(n.Sizes, ", ") + " units. Arrow keys choose a unit, and Enter goes to its weights.",
	})
	lit := v.Marked()
	if lit.IsWeight && state.Hovered { // The pointer crosses many edges on its way, which must not make the rest flicker.
		lit = v.Selected
	}
	v.drawEdges(lit, v.Pointed)
	v.drawUnits()
	v.weightFields()
	if part := v.Pointed; state.Hovered && part.Exists && (part.IsWeight && v.pills == nil || !part.IsWeight && !v.names) {
		v.describePart(part)
	}
}

// Point notes the unit or the weight that the pointer is on, as they lay in the last frame, for every panel to mark.
func (v *View) Point() {
	n := v.Session.Run.Config.Network
	if !slices.Equal(v.sizes, n.Sizes) {
		return
	}
	if state := v.Frame.State("network"); state.Hovered && !state.Pressed {
		v.Pointed = v.partUnder(v.Frame.Pointer())
	}
	for flat := range v.pills {
		if v.Step.Shown && v.Frame.State(weightID(flat)).Hovered {
			v.Pointed = panel.WeightAt(n, flat)
		}
	}
}

// weightScale returns the weight that gets the widest line. It moves in steps, so that growth shows.
func (v *View) weightScale() float64 {
	n, weights, scale := v.Session.Run.Config.Network, v.Session.Run.Weights(), 2.0
	if v.stepping() { // One update changes little, so there is no growth to leave room for.
		scale = 1
	} else if n.ActivationOf(1) == nn.Sigmoid {
		scale = 8
	}
	for layer := 1; layer < len(n.Sizes); layer++ {
		for unit := range n.Sizes[layer] {
			for peak := plot.PeakOf(weights[n.Index(layer, unit, 0):][:n.Sizes[layer-1]]); scale < peak; {
				scale *= 2
			}
		}
	}
	return scale
}

// partUnder returns the unit or the drawn edge under p.
func (v *View) partUnder(p ui.Point) panel.Selection {
	if u := v.unitUnder(p); u.Exists {
		return panel.Selection{Unit: u}
	}
	nearest, reach := panel.Selection{}, 6.0
	for _, e := range v.edges {
		if distance := v.curve(e.Layer, e.Index, e.From).distance(p); distance < reach {
			nearest, reach = e.Selection, distance
		}
	}
	return nearest
}

func (v *View) describePart(part panel.Selection) {
	n, weights := v.Session.Run.Config.Network, v.Session.Run.Weights()
	if part.IsWeight {
		v.ReadOut(v.WeightName(part)+": "+format.Significant(weights[part.Flat(n)], 4), ui.Around(v.Frame.Pointer(), 16, 16))
		return
	}
	text := v.UnitName(part.Unit)
	if gate := v.gateOf(part.Unit); gate != "" {
		text += " acts like " + gate
	}
	if part.Layer > 0 && v.hasBiases() {
		text += ", bias " + format.Significant(weights[n.Index(part.Layer, part.Index, n.Sizes[part.Layer-1])], 4)
	}
	v.ReadOut(text, v.tiles[part.Layer][part.Index])
}

// dragGraph selects what is clicked, and changes the weight of an edge that is dragged.
func (v *View) dragGraph(d ui.Drag) {
	if d.Phase == ui.Began {
		v.dragged.weight = v.partUnder(d.From)
	}
	part := v.dragged.weight
	if part.IsWeight {
		v.dragWeight(part, d)
	}
	if d.Phase != ui.Ended || d.Moved {
		return
	}
	if part.IsWeight {
		v.focusWeight(part)
	} else if part == v.Selected {
		v.Selected = panel.Selection{}
	} else {
		v.Selected = part
	}
}

func (v *View) graphKey(k ui.Key) bool {
	sizes := v.Session.Run.Config.Network.Sizes
	dx, dy := k.Arrow()
	switch at := v.Selected.Unit; {
	case k.Name == "Enter":
		v.focusWeight(panel.Selection{Unit: panel.UnitAt(max(1, at.Layer), min(at.Index, sizes[max(1, at.Layer)]-1)),
			IsWeight: true, From: 0})
	case dx == 0 && dy == 0:
		return false
	case !at.Exists:
		v.Selected = panel.Selection{Unit: panel.UnitAt(1, 0)}
	default:
		layer := ui.Clamp(at.Layer+dx, 0, len(sizes)-1)
		v.Selected = panel.Selection{Unit: panel.UnitAt(layer, ui.Clamp(at.Index-dy, 0, sizes[layer]-1))}
	}
	return true
}
