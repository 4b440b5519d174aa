package network

import (
	"cmp"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/nn"
)

// stepping reports whether the units show their values for the point that Step by step is working through.
func (v *View) stepping() bool { return v.Step.Shown && v.Step.Pass != nil }

// areaIn leaves margins around the graph: wide ones where the names of the inputs or the outputs go beside them.
func (v *View) areaIn(r ui.Rect) ui.Rect {
	sizes := v.Session.Run.Config.Network.Sizes
	margin := form.Either(len(sizes) > 4 || v.stepping(), 22, ui.Clamp(r.W/15, 22, 52))
	r = r.Inset(0, ui.Clamp((r.H-260)/12, 0, 14))
	if !namesFit(max(sizes[0], sizes[len(sizes)-1]), r.H) {
		r.CutTop(14) // For their count, in place of their names.
	}
	for end, layer := range []int{0, len(sizes) - 1} {
		widest := 0.0
		for index := 0; index < sizes[layer] && namesFit(sizes[layer], r.H); index++ {
			widest = max(widest, ui.Small.Width(v.UnitName(panel.UnitAt(layer, index))))
		}
		v.beside[end] = 0
		if widest > 0 && (sizes[layer] > 2 || widest > 56) {
			v.beside[end] = min(widest+ui.Clamp(r.W/30, 12, 24), 0.28*r.W)
		}
	}
	r.CutLeft(max(margin, v.beside[0]))
	r.CutRight(max(margin, v.beside[1]))
	return r
}

// eachUnit visits the units in order, with their numbers in that order.
func (v *View) eachUnit(visit func(number int, u panel.Unit, tile ui.Rect)) {
	number := 0
	for layer, tiles := range v.tiles {
		for index, tile := range tiles {
			visit(number, panel.UnitAt(layer, index), tile)
			number++
		}
	}
}

func (v *View) cornerOf(tile ui.Rect) float64 {
	return form.Either(v.stepping(), tile.W/2, min(10, tile.W/6))
}

func (v *View) drawUnits() {
	f, t := v.Frame, v.Frame.Theme
	// The pictures come before all the text, so that they take one draw call.
	v.eachUnit(func(number int, u panel.Unit, tile ui.Rect) {
		if v.stepping() {
			f.Box(tile, tile.W/2, t.Signed(0.35*ui.Clamp(v.Step.Pass.Outputs[u.Layer][u.Index], -1, 1)))
		} else {
			v.thumbs.draw(f, number, tile, v.cornerOf(tile))
		}
		if tile.W >= 12 {
			f.Outline(tile, v.cornerOf(tile), form.Either(tile.W >= 36, 1.5, 1), ui.Fade(t.Text, ui.Clamp(tile.W/36, 0, 1)))
		}
	})
	for _, part := range []panel.Selection{v.Selected, v.Pointed} {
		if part.Exists && !part.IsWeight {
			tile := v.tiles[part.Layer][part.Index]
			ink := ui.Fade(t.Text, form.Either(part == v.Selected || v.Step.Shown, 1, 0.4))
			f.Outline(tile.Inset(-3, -3), v.cornerOf(tile)+3, 2, ink)
		}
	}
	v.eachUnit(func(_ int, u panel.Unit, tile ui.Rect) {
		v.name(u, tile)
		if v.notes && u.Layer > 0 {
			v.note(u, tile)
		}
		if v.stepping() {
			value := v.number("", v.Step.Pass.Outputs[u.Layer][u.Index], tile.W-6)
			f.Text(value, tile.Center(), ui.Center, ui.Tiny, t.Text)
		} else {
			v.probedValue(u, tile)
		}
	})
}

// name writes a unit's name above or beside it. Inputs and outputs keep their names for as long as they fit.
func (v *View) name(u panel.Unit, tile ui.Rect) {
	f, tiles, last := v.Frame, v.tiles[u.Layer], len(v.sizes)-1
	end := u.Layer == 0 || u.Layer == last
	needed := tile.H + nameHeight + form.Either(u.Layer > 0, v.below(), 0)
	roomAbove := tiles[0].Y-v.area.Y >= nameHeight-6 && (len(tiles) == 1 || tiles[1].Y-tiles[0].Y >= needed)
	switch {
	case end && v.beside[min(u.Layer, 1)] > 0,
		u.Layer == 0 && len(tiles) <= 2 && !v.names && !roomAbove && ui.Small.Width(v.UnitName(u)) <= tile.X-6-v.bounds.X:
		side, align := ui.R(v.bounds.X, tile.Y, tile.X-6-v.bounds.X, tile.H), ui.Right
		if u.Layer > 0 {
			side, align = ui.R(tile.Right()+6, tile.Y, v.bounds.Right()-tile.Right()-6, tile.H), ui.Left
		}
		f.TextIn(v.UnitName(u), side, align, form.Either(tile.H < 24, ui.Tiny, ui.Small), f.Theme.Text)
	case v.names || end && roomAbove:
		font, name := ui.Font{Size: form.Either(v.names, 13.0, 12), Bold: true}, v.UnitName(u)
		row := ui.Around(ui.Pt(tile.Center().X, tile.Y-nameHeight/2-2), v.captionWidth(u.Layer, v.bounds), nameHeight)
		if u.Layer == 0 && v.names && !v.stepping() {
			name = font.FirstThatFits(row.W, "input "+name, name)
		}
		if v.names || font.Width(name) <= row.W {
			f.TextIn(name, row, ui.Center, font, f.Theme.Text)
		}
	case end && u.Index == 0 && len(tiles) > 2 && v.blocks[u.Layer].Y-v.bounds.Y >= 14:
		count := format.Count(len(tiles)) + form.Either(u.Layer == 0, " inputs", " outputs")
		at := ui.Pt(v.blocks[u.Layer].Center().X, v.blocks[u.Layer].Y-8)
		f.Text(ui.Tiny.FirstThatFits(v.captionWidth(u.Layer, v.bounds), count, ""), at, ui.Center, ui.Tiny, f.Theme.Quiet)
	}
}

// note writes below a unit its signal in Step by step, and otherwise the gate that it acts like.
func (v *View) note(u panel.Unit, tile ui.Rect) {
	f := v.Frame
	row := ui.Around(ui.Pt(tile.Center().X, tile.Bottom()+3+noteHeight/2), v.captionWidth(u.Layer, v.bounds), noteHeight)
	if v.stepping() && v.Session.Run.Config.Network.Loss != nn.Perceptron { // Its rule has no signal.
		signal := v.number("δ ", v.Step.Pass.Signals[u.Layer][u.Index], min(row.W, 70))
		f.Text(signal, row.Center(), ui.Center, ui.Tiny, f.Theme.Text)
	} else if gate := v.gateOf(u); gate != "" {
		text := ui.Small.FirstThatFits(min(row.W, max(tile.W+44, 96)), "acts like "+gate, "like "+gate, gate, "")
		name := v.UnitName(u)
		f.Add(ui.Control{ID: "gate-" + name, Role: ui.Note, Name: name + " acts like " + gate})
		f.Text(text, row.Center(), ui.Center, ui.Small, f.Theme.Text)
	}
}

// number writes a value to the worksheet's decimals or to as many as fit, or else nothing.
func (v *View) number(prefix string, value, width float64) string {
	for decimals := cmp.Or(v.Step.Decimals, 4); decimals > 0; decimals-- {
		if text := prefix + format.Fixed(value, decimals); ui.Tiny.Width(text) <= width {
			return text
		}
	}
	return ""
}

// probedValue shows what a unit outputs for the point that the user is pointing at.
func (v *View) probedValue(u panel.Unit, tile ui.Rect) {
	f, set, probe := v.Frame, &v.Session.Run.Set, &v.Probe
	if probe.Pass == nil || tile.W < 16 {
		return
	}
	at := tile.Clamp(plot.PlacerOf(v.Context, set).Over(tile).Screen(probe.X, probe.Y))
	if len(set.Inputs) == 1 {
		f.Box(ui.R(at.X, tile.Y, 1, tile.H), 0, f.Theme.Quiet)
	} else {
		f.Mark(ui.Circle, at, 4, f.Theme.Card)
		f.Mark(ui.Circle, at, 2.5, f.Theme.Text)
	}
	if tile.W >= 30 {
		y := form.Either(at.Y > tile.Center().Y, tile.Y+11, tile.Bottom()-11)
		form.ValueTag(v.Frame, format.Weight(probe.Pass.Outputs[u.Layer][u.Index]), ui.Pt(tile.Center().X, y))
	}
}
