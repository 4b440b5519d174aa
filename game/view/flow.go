package view

import "xorscope/game/ui"

// walking reports whether the graph shows a phase of an update.
func (v *View) walking() bool { return v.walk.shown && v.walk.pass != nil && !v.s.Playing() }

// concerned reports whether the phase being walked through involves an edge.
func (v *View) concerned(e *edge) bool {
	switch v.walk.phase {
	case errorPhase, outputSignalPhase:
		return false
	case hiddenSignalPhase:
		return e.layer > 1
	}
	return true
}

// front returns the layer whose incoming edges the values are on, and how far along those they are.
func (v *View) front() (layer int, along float64) {
	last, w := len(v.network.sizes)-1, &v.walk
	switch {
	case w.travel < 1 && w.phase == forwardPhase:
		place := w.travel * float64(last)
		return 1 + int(place), place - float64(int(place))
	case w.travel < 1 && w.phase == hiddenSignalPhase && last > 1:
		place := w.travel * float64(last-1)
		return last - int(place), 1 - (place - float64(int(place)))
	}
	return 0, 0
}

// drawFlow shows each unit's number in this phase, and the products on their way along the edges.
func (v *View) drawFlow() {
	f, g, w := v.f, &v.network, &v.walk
	last := len(g.sizes) - 1
	front, along := v.front()
	for layer, tiles := range g.tiles {
		values, prefix, lit := w.pass.Outputs[layer], "", true
		switch w.phase {
		case forwardPhase:
			lit = front == 0 || layer < front
		case errorPhase:
			lit = layer == last
		case outputSignalPhase:
			values, prefix, lit = w.pass.Signals[layer], "δ ", layer == last
		default:
			values, prefix, lit = w.pass.Signals[layer], "δ ", layer > 0 && layer >= front
		}
		for i, tile := range tiles {
			if !lit {
				f.Box(tile.Inset(-1, -1), min(10, tile.W/6), ui.Fade(f.Theme.Card, 0.6))
			} else if text := prefix + significant(values[i], 3); tile.W >= 30 {
				v.valueTag(ui.Tiny.FirstThatFits(tile.W+14, text, prefix+significant(values[i], 1), significant(values[i], 1)), tile.Center())
			}
		}
	}
	if front == 0 {
		return
	}
	few := g.sizes[front]*g.sizes[front-1] <= 6
	for _, e := range g.edges {
		if e.layer != front {
			continue
		}
		at, value := g.curve(e.layer, e.index, e.from).at(along), e.weight*w.pass.Outputs[e.layer-1][e.from]
		if w.phase == hiddenSignalPhase {
			value = e.weight * w.pass.Signals[e.layer][e.index]
		}
		if few && along > 0.15 && along < 0.85 { // Near the ends the numbers would pile up.
			v.valueTag(significant(value, 2), at)
		} else {
			f.Mark(ui.Circle, at, 2.5, f.Theme.Text)
		}
	}
}
