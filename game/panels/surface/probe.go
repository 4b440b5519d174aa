package surface

import (
	"math"
	"slices"

	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/nn"
	"xorscope/nn/dataset"
)

func (v *View) Aim() {
	p, plot, state := &v.Probe, v.plot, v.Frame.State("surface")
	at := v.Frame.Pointer()
	p.Pass = nil
	if plot.Empty() || !state.Hovered && !state.Keyed && !state.Pressed {
		return
	}
	if state.Keyed {
		at = plot.Center().Add(float64(p.Cursor[0])*plot.W/20, -float64(p.Cursor[1])*plot.H/20)
	}
	r := v.Session.Run
	slice := r.Set.Slice()
	plot.XAxis, plot.YAxis = slice.Axes(&r.Set)
	p.X, p.Y = rounded(plot, at)
	p.Point = v.pointNear(plot, at)
	if p.Point >= 0 {
		slice = slice.Through(r.Set.Points[p.Point])
		p.X, p.Y = slice.Place(r.Set.Points[p.Point])
	}
	inputs := make([]float64, r.Encoding.Width())
	r.Encoding.Inputs(inputs, slice.Inputs(nil, p.X, p.Y))
	p.Pass = nn.NewPass(r.Config.Network)
	p.Pass.Forward(r.Weights(), inputs)
}

// rounded returns the place under a screen point, with no more digits than a pointer can mean.
func rounded(p plot.Plot, at ui.Point) (x, y float64) {
	round := func(value float64, axis dataset.Axis) float64 {
		scale := math.Pow(10, 2-math.Floor(math.Log10(axis.Max-axis.Min)))
		return ui.Clamp(math.Round(value*scale)/scale, axis.Min, axis.Max)
	}
	x, y = p.Value(at)
	return round(x, p.XAxis), round(y, p.YAxis)
}

// pointNear returns the index of the visible point under a screen point, or −1.
func (v *View) pointNear(p plot.Plot, at ui.Point) int {
	points, slice := v.Session.Run.Set.Points, v.Session.Run.Set.Slice()
	nearest, reach := -1, plot.PointRadius(p, len(points))+5
	for i, point := range points {
		if distance := p.Screen(slice.Place(point)).Distance(at); distance < reach && (!point.Test || v.Session.Config.ShowTest) {
			nearest, reach = i, distance
		}
	}
	return nearest
}

func (v *View) drawProbe(p plot.Plot) {
	probe, r := &v.Probe, v.Session.Run
	if probe.Pass == nil {
		return
	}
	size := 12.0
	if probe.Point >= 0 {
		size = 2*plot.PointRadius(p, len(r.Set.Points)) + 12
	}
	ring := ui.Around(p.Screen(probe.X, probe.Y), size, size)
	v.Frame.Outline(ring.Inset(-1, -1), size, 4, v.Frame.Theme.Card)
	v.Frame.Outline(ring, size, 2, v.Frame.Theme.Text)

	outputs := probe.Pass.Outputs[len(probe.Pass.Outputs)-1]
	answer := format.Fixed(outputs[0], 3)
	switch unit := v.shown.Unit; {
	case unit.Exists:
		answer = format.Fixed(probe.Pass.Outputs[unit.Layer][unit.Index], 3)
	case r.Set.Classes == nil:
		answer = format.Significant(r.Encoding.Value(0, outputs[0]), 4)
	case len(outputs) > 1:
		best := slices.Max(outputs)
		answer = r.Encoding.OutputName(slices.Index(outputs, best)) + " (" + format.Fixed(best, 3) + ")"
	}
	text := "(" + format.Significant(probe.X, 6) + ", " + format.Significant(probe.Y, 6) + ") → " + answer
	v.ReadOut(text, ring)
}

func (v *View) surfaceKey(k ui.Key) bool {
	dx, dy := k.Arrow()
	if dx == 0 && dy == 0 {
		return v.Editing && v.pointKey(k)
	}
	cursor, carried := &v.Probe.Cursor, v.Probe.Point
	cursor[0], cursor[1] = ui.Clamp(cursor[0]+dx, -10, 10), ui.Clamp(cursor[1]+dy, -10, 10)
	if v.Editing && k.Shift && v.Probe.Pass != nil && carried >= 0 {
		p := v.plot
		v.movePoint(carried, p.Screen(v.Probe.X, v.Probe.Y).Add(float64(dx)*p.W/20, -float64(dy)*p.H/20))
	}
	return true
}
