package view

import (
	"slices"

	"xorscope/game/ui"
	"xorscope/nn"
)

// network is the graph of units and weights.
type network struct {
	diagram
	thumbs   tiles
	edges    []edge // those that are drawn
	editing  bool
	dragging bool
	dragged  struct {
		weight selection
		start  float64
		rate   float64 // of the weight, for each pixel
	}
}

func (v *View) networkCard(r ui.Rect, withHeader bool) {
	v.f.Card(r)
	if !withHeader {
		v.graphIn(r.Inset(0, 6))
		return
	}
	config := &v.s.Run.Config
	row := r.CutTop(headerHeight).Inset(cardPadding, 0)
	v.title(&row, "network-title", "Network", "Each square shows what one unit outputs over the plane, and each line is a weight that you can drag or type.")
	shape := joinInts(config.Network.Sizes, "–")
	if len(config.Hidden) > 0 {
		shape += " · " + config.Network.Activation.String()
	}
	row.CutLeft(v.f.TextIn(shape, ui.R(row.X, row.Y, row.W-50, row.H), ui.Left, ui.Small, v.f.Theme.Quiet).W + 4)
	v.editLayersLink(row.CutLeft(42).Inset(0, 7))
	scale := significant(v.weightScale(), 2)
	v.legend(row, ui.Right, palettes[v.f.Theme].edges, "weight", "−"+scale, "+"+scale,
		"A larger weight is a wider and stronger line: blue if it is positive, and orange and dashed if it is negative.")
	v.graphIn(r)
}

// graph is the network as a tab.
func (v *View) graph(r ui.Rect) {
	v.graphIn(r)
	if !v.s.Config.Embed {
		v.editLayersLink(ui.R(r.Right()-50, r.Bottom()-32, 44, 28))
	}
}

func (v *View) graphIn(r ui.Rect) {
	f, g, n := v.f, &v.network, v.s.Run.Config.Network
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
	if n.NumWeights()-unitCount(v.s.Run)+n.Sizes[0] > mostEdges {
		note := area.CutBottom(16).Inset(-12, 0)
		f.TextIn(ui.Tiny.FirstThatFits(note.W-50, "Only the strongest weights are drawn; point at a unit for all of its own.", "Strongest weights only", "Strongest only"), note, ui.Left, ui.Tiny, f.Theme.Quiet)
	}
	if !slices.Equal(g.sizes, n.Sizes) {
		g.edges, g.dragged.weight = g.edges[:0], selection{} // They were parts of another network.
	}
	g.arrange(n, area)
	v.updateTiles(g.tileSize)

	state := f.Add(ui.Control{
		ID: "network", Role: ui.Graphic, Rect: r.Inset(4, 0), Drag: v.dragGraph, Key: v.graphKey,
		Name: "Network of " + joinInts(n.Sizes, ", ") + " units. Arrow keys choose a unit, and Enter goes to its weights.",
	})
	pointed := selection{}
	if state.Hovered && !state.Pressed {
		pointed = v.partUnder(f.Pointer())
	}
	lit := v.selected
	if pointed.exists && !pointed.isWeight {
		lit = pointed
	}
	v.drawEdges(lit, pointed)
	v.drawUnits(pointed.unit)
	v.weightFields()
	if v.walking() && v.probe.pass == nil {
		v.drawFlow()
	}
	if pointed.exists && (pointed.isWeight && g.pills == nil || !pointed.isWeight && !g.names) {
		v.describePart(pointed)
	}
	if v.reshaping() {
		v.layerButtons(buttons)
	}
}

// weightScale returns the weight that gets the widest line. It moves in steps, so that growth shows.
func (v *View) weightScale() float64 {
	n, weights, scale := v.s.Run.Config.Network, v.s.Run.Weights(), 2.0
	if n.Activation == nn.Sigmoid {
		scale = 8
	}
	for layer := 1; layer < len(n.Sizes); layer++ {
		for unit := range n.Sizes[layer] {
			for peak := peakOf(weights[n.Index(layer, unit, 0):][:n.Sizes[layer-1]]); scale < peak; {
				scale *= 2
			}
		}
	}
	return scale
}

func (v *View) drawUnits(pointed unit) {
	f, t, g := v.f, v.f.Theme, &v.network
	size := g.tileSize
	radius, border := min(10, size/6), 1.0
	if size >= 36 {
		border = 1.5
	}
	number := 0
	for _, tiles := range g.tiles {
		for _, tile := range tiles {
			f.Picture(tile, radius, &g.thumbs.Picture, g.thumbs.cell(number))
			if size >= 12 {
				f.Outline(tile, radius, border, ui.Fade(t.Text, ui.Clamp(size/36, 0, 1)))
			}
			number++
		}
	}
	for _, u := range []unit{v.selected.unit, pointed} {
		if u.exists && (u == pointed || !v.selected.isWeight) {
			f.Outline(g.tiles[u.layer][u.index].Inset(-3, -3), radius+3, 2, ui.Fade(t.Text, either(u == v.selected.unit, 1, 0.4)))
		}
	}
	for layer, tiles := range g.tiles {
		for index, tile := range tiles {
			v.labelUnit(unitAt(layer, index), tile)
			v.unitValue(unitAt(layer, index), tile)
		}
	}
}

// labelUnit names a unit above its tile. Inputs and outputs keep their names for as long as they fit.
func (v *View) labelUnit(u unit, tile ui.Rect) {
	f, g := v.f, &v.network
	above := ui.R(tile.X-18, tile.Y-nameHeight-2, tile.W+36, nameHeight)
	tiles, last := g.tiles[u.layer], len(g.sizes)-1
	needed := tile.H + nameHeight + either[float64](g.biases && u.layer > 0, biasHeight, 0)
	roomAbove := tiles[0].Y-g.area.Y >= nameHeight-6 && (len(tiles) == 1 || tiles[1].Y-tiles[0].Y >= needed)
	switch {
	case g.names:
		f.TextIn(v.unitName(u), above, ui.Center, ui.Label, f.Theme.Text)
	case (u.layer == 0 || u.layer == last) && roomAbove:
		f.TextIn(v.unitName(u), above.Inset(-2, 0), ui.Center, ui.Font{Size: 12, Bold: true}, f.Theme.Text)
	case u.layer == 0 && g.blocks[0].W <= tile.W && tile.H >= 10:
		f.TextIn(v.unitName(u), ui.R(tile.X-43, tile.Y, 40, tile.H), ui.Right, ui.Tiny, f.Theme.Text)
	}
}

// unitValue shows what a unit outputs for the point that the user is pointing at.
func (v *View) unitValue(u unit, tile ui.Rect) {
	f, set, probe := v.f, &v.s.Run.Set, &v.probe
	if probe.pass == nil || tile.W < 16 {
		return
	}
	at := plot{tile, set.X, set.Y}.screen(probe.x, probe.y)
	f.Mark(ui.Circle, at, 4, f.Theme.Card)
	f.Mark(ui.Circle, at, 2.5, f.Theme.Text)
	if tile.W >= 30 {
		y := tile.Bottom() - 11
		if at.Y > tile.Center().Y {
			y = tile.Y + 11
		}
		v.valueTag(weightText(probe.pass.Outputs[u.layer][u.index]), ui.Pt(tile.Center().X, y))
	}
}

func (v *View) valueTag(text string, at ui.Point) {
	v.f.Box(ui.Around(at, ui.Tiny.Width(text)+8, 16), 5, v.f.Theme.Text)
	v.f.Text(text, at, ui.Center, ui.Tiny, v.f.Theme.Card)
}

// partUnder returns the unit or the drawn edge under p.
func (v *View) partUnder(p ui.Point) selection {
	g := &v.network
	if u := g.unitUnder(p); u.exists {
		return selection{unit: u}
	}
	nearest, reach := selection{}, 6.0
	for _, e := range g.edges {
		if distance := g.curve(e.layer, e.index, e.from).distance(p); distance < reach {
			nearest, reach = e.selection, distance
		}
	}
	return nearest
}

func (v *View) describePart(part selection) {
	n, weights := v.s.Run.Config.Network, v.s.Run.Weights()
	if part.isWeight {
		v.readOut(v.weightName(part)+": "+significant(weights[part.flat(n)], 4), ui.Around(v.f.Pointer(), 16, 16))
		return
	}
	text := v.unitName(part.unit)
	if part.layer > 0 {
		text += ", bias " + significant(weights[n.Index(part.layer, part.index, n.Sizes[part.layer-1])], 4)
	}
	v.readOut(text, v.network.tiles[part.layer][part.index])
}

// dragGraph selects what is clicked, and changes the weight of an edge that is dragged.
func (v *View) dragGraph(d ui.Drag) {
	if d.Phase == ui.Began {
		v.network.dragged.weight = v.partUnder(d.From)
	}
	part := v.network.dragged.weight
	if part.isWeight {
		v.dragWeight(part, d)
	}
	if d.Phase != ui.Ended || d.Moved {
		return
	}
	if part.isWeight {
		v.focusWeight(part)
	} else if part == v.selected {
		v.selected = selection{}
	} else {
		v.selected = part
	}
}

func (v *View) graphKey(k ui.Key) bool {
	sizes := v.s.Run.Config.Network.Sizes
	dx, dy := k.Arrow()
	switch at := v.selected.unit; {
	case k.Name == "Enter":
		v.focusWeight(selection{unitAt(max(1, at.layer), min(at.index, sizes[max(1, at.layer)]-1)), true, 0})
	case dx == 0 && dy == 0:
		return false
	case !at.exists:
		v.selected = selection{unit: unitAt(1, 0)}
	default:
		layer := ui.Clamp(at.layer+dx, 0, len(sizes)-1)
		v.selected = selection{unit: unitAt(layer, ui.Clamp(at.index-dy, 0, sizes[layer]-1))}
	}
	return true
}
