package network

import (
	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/format"
)

// stepping reports whether the graph shows a phase of an update.
func (v *View) stepping() bool { return v.Step.Shown && v.Step.Pass != nil && !v.Session.Playing() }

// concerned reports whether the phase being walked through involves an edge.
func (v *View) concerned(e *edge) bool {
	switch v.Step.Phase {
	case panel.Error, panel.OutputSignal:
		return false
	case panel.HiddenSignals:
		return e.Layer > 1
	}
	return true
}

// front returns the layer whose incoming edges the values are on, and how far along those they are.
func (v *View) front() (layer int, along float64) {
	last := len(v.sizes) - 1
	switch {
	case v.Step.Travel < 1 && v.Step.Phase == panel.Forward:
		place := v.Step.Travel * float64(last)
		return 1 + int(place), place - float64(int(place))
	case v.Step.Travel < 1 && v.Step.Phase == panel.HiddenSignals && last > 1:
		place := v.Step.Travel * float64(last-1)
		return last - int(place), 1 - (place - float64(int(place)))
	}
	return 0, 0
}

// drawFlow shows each unit's number in this phase, and the products on their way along the edges.
func (v *View) drawFlow() {
	f := v.Frame
	last := len(v.sizes) - 1
	front, along := v.front()
	for layer, tiles := range v.tiles {
		values, prefix, lit := v.Step.Pass.Outputs[layer], "", true
		switch v.Step.Phase {
		case panel.Forward:
			lit = front == 0 || layer < front
		case panel.Error:
			lit = layer == last
		case panel.OutputSignal:
			values, prefix, lit = v.Step.Pass.Signals[layer], "δ ", layer == last
		default:
			values, prefix, lit = v.Step.Pass.Signals[layer], "δ ", layer > 0 && layer >= front
		}
		for i, tile := range tiles {
			if !lit {
				f.Box(tile.Inset(-1, -1), min(10, tile.W/6), ui.Fade(f.Theme.Card, 0.6))
			} else if text := prefix + format.Significant(values[i], 3); tile.W >= 30 {
				form.ValueTag(v.Frame, ui.Tiny.FirstThatFits(tile.W+14, text, prefix+format.Significant(values[i], 1),
					format.Significant(values[i], 1)), tile.Center())
			}
		}
	}
	if front == 0 {
		return
	}
	few := v.sizes[front]*v.sizes[front-1] <= 6
	for _, e := range v.edges {
		if e.Layer != front {
			continue
		}
		at, value := v.curve(e.Layer, e.Index, e.From).at(along), e.weight*v.Step.Pass.Outputs[e.Layer-1][e.From]
		if v.Step.Phase == panel.HiddenSignals {
			value = e.weight * v.Step.Pass.Signals[e.Layer][e.Index]
		}
		if few && along > 0.15 && along < 0.85 { // Near the ends the numbers would pile up.
			form.ValueTag(v.Frame, format.Significant(value, 2), at)
		} else {
			f.Mark(ui.Circle, at, 2.5, f.Theme.Text)
		}
	}
}
