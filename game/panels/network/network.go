// Package network draws the units and the weights between them, and lets the user change both.
package network

import (
	"slices"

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
	Editing  bool
	dragging bool
	dragged  struct {
		weight panel.Selection
		start  float64
		rate   float64 // of the weight, for each pixel
	}
}

// New returns the panel.
func New(c *panel.Context) *View { return &View{Context: c} }

func (v *View) Card(r ui.Rect, withHeader bool) {
	v.Frame.Card(r)
	if !withHeader {
		v.graphIn(r.Inset(0, 6))
		return
	}
	config := &v.Session.Run.Config
	row := r.CutTop(form.HeaderHeight).Inset(form.CardPadding, 0)
	form.Title(v.Frame, &row, "network-title", "Network",
		"Each square shows what one unit outputs over the plane, and each line is a weight that you can drag or type.")
	shape := format.Ints(config.Network.Sizes, "–")
	if len(config.Hidden) > 0 {
		shape += " · " + config.Network.Activation.String()
	}
	row.CutLeft(v.Frame.TextIn(shape, ui.R(row.X, row.Y, row.W-50, row.H), ui.Left, ui.Small, v.Frame.Theme.Quiet).W + 4)
	v.editLayersLink(row.CutLeft(42).Inset(0, 7))
	scale := format.Significant(v.weightScale(), 2)
	plot.Legend(v.Frame, row, ui.Right, plot.Palettes[v.Frame.Theme].Edges, "weight", "−"+scale, "+"+scale,
		"A larger weight is a wider and stronger line: blue if it is positive, and orange and dashed if it is negative.")
	v.graphIn(r)
}

// Draw is the network as a tab.
func (v *View) Draw(r ui.Rect) {
	v.graphIn(r)
	if !v.Session.Config.Embed {
		v.editLayersLink(ui.R(r.Right()-50, r.Bottom()-32, 44, 28))
	}
}

func (v *View) graphIn(r ui.Rect) {
	f, n := v.Frame, v.Session.Run.Config.Network
	r.CutBottom(4)
	var buttons ui.Rect
	if v.reshaping() {
		buttons = r.CutTop(28)
	}
	margin := ui.Clamp(r.W/15, 24, 52)
	if len(n.Sizes) > 4 {
		margin = 24
	}
	area := r.Inset(margin, ui.Clamp((r.H-190)/12, 0, 14))
	if n.Sizes[0] > 2 && margin < 44 {
		area.CutLeft(44 - margin) // For the names of the features, which may have to go beside them.
	}
	if n.NumWeights()-unitCount(v.Session.Run)+n.Sizes[0] > mostEdges {
		note := area.CutBottom(16).Inset(-12, 0)
		f.TextIn(ui.Tiny.FirstThatFits(note.W-50, "Only the strongest weights are drawn; point at a unit for all of its own.",
			"Strongest weights only", "Strongest only"), note, ui.Left, ui.Tiny, f.Theme.Quiet)
	}
	if !slices.Equal(v.sizes, n.Sizes) {
		v.edges, v.dragged.weight = v.edges[:0], panel.Selection{} // They were parts of another network.
	}
	v.arrange(n, area)
	v.updateTiles(v.tileSize)

	state := f.Add(ui.Control{
		ID: "network", Role: ui.Graphic, Rect: r.Inset(4, 0), Drag: v.dragGraph, Key: v.graphKey,
		Name: "Network of " + format.Ints(n.Sizes, ", ") + " units. Arrow keys choose a unit, and Enter goes to its weights.",
	})
	pointed := panel.Selection{}
	if state.Hovered && !state.Pressed {
		pointed = v.partUnder(f.Pointer())
	}
	lit := v.Selected
	if pointed.Exists && !pointed.IsWeight {
		lit = pointed
	}
	v.drawEdges(lit, pointed)
	v.drawUnits(pointed.Unit)
	v.weightFields()
	if v.stepping() && v.Probe.Pass == nil {
		v.drawFlow()
	}
	if pointed.Exists && (pointed.IsWeight && v.pills == nil || !pointed.IsWeight && !v.names) {
		v.describePart(pointed)
	}
	if v.reshaping() {
		v.layerButtons(buttons)
	}
}

// weightScale returns the weight that gets the widest line. It moves in steps, so that growth shows.
func (v *View) weightScale() float64 {
	n, weights, scale := v.Session.Run.Config.Network, v.Session.Run.Weights(), 2.0
	if n.Activation == nn.Sigmoid {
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

func (v *View) drawUnits(pointed panel.Unit) {
	f, t := v.Frame, v.Frame.Theme
	size := v.tileSize
	radius, border := min(10, size/6), 1.0
	if size >= 36 {
		border = 1.5
	}
	number := 0
	for _, tiles := range v.tiles {
		for _, tile := range tiles {
			f.Picture(tile, radius, &v.thumbs.Picture, v.thumbs.Cell(number))
			if size >= 12 {
				f.Outline(tile, radius, border, ui.Fade(t.Text, ui.Clamp(size/36, 0, 1)))
			}
			number++
		}
	}
	for _, u := range []panel.Unit{v.Selected.Unit, pointed} {
		if u.Exists && (u == pointed || !v.Selected.IsWeight) {
			f.Outline(v.tiles[u.Layer][u.Index].Inset(-3, -3), radius+3, 2,
				ui.Fade(t.Text, form.Either(u == v.Selected.Unit, 1, 0.4)))
		}
	}
	for layer, tiles := range v.tiles {
		for index, tile := range tiles {
			v.labelUnit(panel.UnitAt(layer, index), tile)
			v.unitValue(panel.UnitAt(layer, index), tile)
		}
	}
}

// labelUnit names a unit above its tile. Inputs and outputs keep their names for as long as they fit.
func (v *View) labelUnit(u panel.Unit, tile ui.Rect) {
	f := v.Frame
	above := ui.R(tile.X-18, tile.Y-nameHeight-2, tile.W+36, nameHeight)
	tiles, last := v.tiles[u.Layer], len(v.sizes)-1
	needed := tile.H + nameHeight + form.Either[float64](v.biases && u.Layer > 0, biasHeight, 0)
	roomAbove := tiles[0].Y-v.area.Y >= nameHeight-6 && (len(tiles) == 1 || tiles[1].Y-tiles[0].Y >= needed)
	switch {
	case v.names:
		f.TextIn(v.UnitName(u), above, ui.Center, ui.Label, f.Theme.Text)
	case (u.Layer == 0 || u.Layer == last) && roomAbove:
		f.TextIn(v.UnitName(u), above.Inset(-2, 0), ui.Center, ui.Font{Size: 12, Bold: true}, f.Theme.Text)
	case u.Layer == 0 && v.blocks[0].W <= tile.W && tile.H >= 10:
		f.TextIn(v.UnitName(u), ui.R(tile.X-43, tile.Y, 40, tile.H), ui.Right, ui.Tiny, f.Theme.Text)
	}
}

// unitValue shows what a unit outputs for the point that the user is pointing at.
func (v *View) unitValue(u panel.Unit, tile ui.Rect) {
	f, set, probe := v.Frame, &v.Session.Run.Set, &v.Probe
	if probe.Pass == nil || tile.W < 16 {
		return
	}
	x, y := set.Slice().Axes(set)
	at := plot.Plot{Rect: tile, XAxis: x, YAxis: y}.Screen(probe.X, probe.Y)
	f.Mark(ui.Circle, at, 4, f.Theme.Card)
	f.Mark(ui.Circle, at, 2.5, f.Theme.Text)
	if tile.W >= 30 {
		y := tile.Bottom() - 11
		if at.Y > tile.Center().Y {
			y = tile.Y + 11
		}
		form.ValueTag(v.Frame, format.Weight(probe.Pass.Outputs[u.Layer][u.Index]), ui.Pt(tile.Center().X, y))
	}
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
	if part.Layer > 0 {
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
