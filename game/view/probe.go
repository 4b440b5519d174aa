package view

import (
	"math"
	"slices"

	"xorscope/game/ui"
	"xorscope/nn"
	"xorscope/nn/dataset"
)

// probe is the point of the plane that the user is pointing at, sent through the network.
type probe struct {
	x, y  float64
	point int      // the data point that it is on, or −1
	pass  *nn.Pass // nil when the user is pointing at nothing
	// cursor is where the arrow keys have moved it, from the middle, in twentieths of the plot.
	cursor [2]int
}

func (v *View) aimProbe() {
	p, plot, state := &v.probe, v.surface.plot, v.f.State("surface")
	at := v.f.Pointer()
	if p.pass = nil; plot.Empty() || !state.Hovered && !state.Keyed && !state.Pressed {
		return
	}
	if state.Keyed {
		at = plot.Center().Add(float64(p.cursor[0])*plot.W/20, -float64(p.cursor[1])*plot.H/20)
	}
	r := v.s.Run
	plot.x, plot.y = r.Set.X, r.Set.Y
	p.x, p.y = rounded(plot, at)
	if p.point = v.pointNear(plot, at); p.point >= 0 {
		p.x, p.y = r.Set.Points[p.point].X, r.Set.Points[p.point].Y
	}
	inputs := make([]float64, len(r.Config.Features))
	r.Encoding.Inputs(inputs, p.x, p.y)
	p.pass = nn.NewPass(r.Config.Network)
	p.pass.Forward(r.Weights(), inputs)
}

// rounded returns the place under a screen point, with no more digits than a pointer can mean.
func rounded(p plot, at ui.Point) (x, y float64) {
	round := func(value float64, axis dataset.Axis) float64 {
		scale := math.Pow(10, 2-math.Floor(math.Log10(axis.Max-axis.Min)))
		return ui.Clamp(math.Round(value*scale)/scale, axis.Min, axis.Max)
	}
	x, y = p.value(at)
	return round(x, p.x), round(y, p.y)
}

// pointNear returns the index of the visible point under a screen point, or −1.
func (v *View) pointNear(p plot, at ui.Point) int {
	points := v.s.Run.Set.Points
	nearest, reach := -1, pointRadius(p, len(points))+5
	for i, point := range points {
		if distance := p.screen(point.X, point.Y).Distance(at); distance < reach && (!point.Test || v.s.Config.ShowTest) {
			nearest, reach = i, distance
		}
	}
	return nearest
}

func (v *View) drawProbe(p plot) {
	probe, r := &v.probe, v.s.Run
	if probe.pass == nil {
		return
	}
	size := 12.0
	if probe.point >= 0 {
		size = 2*pointRadius(p, len(r.Set.Points)) + 12
	}
	ring := ui.Around(p.screen(probe.x, probe.y), size, size)
	v.f.Outline(ring.Inset(-1, -1), size, 4, v.f.Theme.Card)
	v.f.Outline(ring, size, 2, v.f.Theme.Text)

	outputs := probe.pass.Outputs[len(probe.pass.Outputs)-1]
	answer := fixed(outputs[0], 3)
	switch unit := v.surface.shown.unit; {
	case unit.exists:
		answer = fixed(probe.pass.Outputs[unit.layer][unit.index], 3)
	case r.Set.Classes == nil:
		answer = significant(r.Encoding.Value(outputs[0]), 4)
	case len(outputs) > 1:
		best := slices.Max(outputs)
		answer = r.Set.Classes[slices.Index(outputs, best)] + " (" + fixed(best, 3) + ")"
	}
	text := "(" + significant(probe.x, 6) + ", " + significant(probe.y, 6) + ") → " + answer
	v.readOut(text, ring)
}

// readOut shows text beside what the user is pointing at, above every panel.
func (v *View) readOut(text string, anchor ui.Rect) {
	v.bubble = func() {
		v.f.Bubble(text, anchor)
		v.f.Add(ui.Control{ID: "read-out", Role: ui.Note, Name: text})
	}
}

func (v *View) surfaceKey(k ui.Key) bool {
	dx, dy := k.Arrow()
	if dx == 0 && dy == 0 {
		return v.surface.editing && v.pointKey(k)
	}
	cursor, carried := &v.probe.cursor, v.probe.point
	cursor[0], cursor[1] = ui.Clamp(cursor[0]+dx, -10, 10), ui.Clamp(cursor[1]+dy, -10, 10)
	if v.surface.editing && k.Shift && v.probe.pass != nil && carried >= 0 {
		p := v.surface.plot
		v.movePoint(carried, p.screen(v.probe.x, v.probe.y).Add(float64(dx)*p.W/20, -float64(dy)*p.H/20))
	}
	return true
}
