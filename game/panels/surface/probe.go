package surface

import (
	"math"

	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/nn"
	"xorscope/nn/dataset"
)

// Aim sends the place that the user is pointing at through the network, before any panel is drawn.
func (v *View) Aim() {
	probe, state, at := &v.Probe, v.Frame.State("surface"), v.Frame.Pointer()
	probe.Pass = nil
	if v.plot.Empty() || !state.Hovered && !state.Keyed && !state.Pressed {
		return
	}
	r, placer := v.Session.Run, v.placer()
	p := placer.Over(v.plot.Rect)
	if state.Keyed {
		at = p.Center().Add(float64(probe.Cursor[0])*p.W/20, -float64(probe.Cursor[1])*p.H/20)
	}
	probe.X, probe.Y = rounded(p, at)
	probe.Point = v.pointNear(p, at)
	values := placer.Slice.Inputs(nil, probe.X, probe.Y)
	if probe.Point >= 0 {
		probe.X, probe.Y = placer.Place(probe.Point)
		values = r.Set.Points[probe.Point].Inputs
	}
	inputs := make([]float64, r.Encoding.Width())
	r.Encoding.Inputs(inputs, values)
	probe.Pass = nn.NewPass(r.Config.Network)
	probe.Pass.Forward(r.Weights(), inputs)
}

// rounded returns the place under a screen point, with no more digits than a pointer can mean.
func rounded(p plot.Plot, at ui.Point) (x, y float64) {
	x, y = p.Value(at)
	return roundOn(p.XAxis, x), roundOn(p.YAxis, y)
}

func roundOn(axis dataset.Axis, value float64) float64 {
	scale := math.Pow(10, 2-math.Floor(math.Log10(axis.Max-axis.Min)))
	return ui.Clamp(math.Round(value*scale)/scale, axis.Min, axis.Max)
}

// pointNear returns the index of the visible point under a screen point, or −1.
func (v *View) pointNear(p plot.Plot, at ui.Point) int {
	placer := v.placer()
	if placer.Slice.Y < 0 && v.enlarging() {
		return -1 // A unit's curve is drawn without the points.
	}
	nearest, reach := -1, plot.PointRadius(p.H, len(placer.Set.Points))+5
	for index := range placer.Shown(v.Context) {
		if distance := placer.Screen(p, index).Distance(at); distance < reach {
			nearest, reach = index, distance
		}
	}
	return nearest
}

func (v *View) drawProbe(p plot.Plot) {
	probe, r, placer := &v.Probe, v.Session.Run, v.placer()
	if probe.Pass == nil {
		return
	}
	x, y := placer.Columns()
	at, size, place := p.Screen(probe.X, probe.Y), 12.0, spell(x, probe.X)
	answer, height := v.answer(probe.Pass)
	if !v.shown.IsCurve() {
		place = "(" + place + ", " + spell(y, probe.Y) + ")"
	} else if probe.Point < 0 {
		at = p.Screen(probe.X, height)
	}
	if probe.Point >= 0 {
		size += 2 * plot.PointRadius(p.H, len(r.Set.Points))
		if !r.Set.Planar() {
			label := dataset.Column{Categories: r.Set.Classes}
			answer += "; it should be " + spell(label, r.Set.Points[probe.Point].Labels[placer.Label])
		}
	}
	ring := ui.Around(p.Clamp(at), size, size)
	v.Frame.Outline(ring.Inset(-1, -1), size, 4, v.Frame.Theme.Card)
	v.Frame.Outline(ring, size, 2, v.Frame.Theme.Text)
	v.ReadOut(place+" → "+answer, ring)
}

// answer words what the surface shows for a pass, and returns its height on a curve's axis.
func (v *View) answer(pass *nn.Pass) (text string, height float64) {
	r, label := v.Session.Run, v.shown.Label
	outputs := pass.Outputs[len(pass.Outputs)-1]
	switch unit := v.shown.Unit; {
	case unit.Exists:
		height = pass.Outputs[unit.Layer][unit.Index]
		return format.Fixed(height, 3), height
	case r.Set.Classes == nil:
		height = r.Encoding.Value(label, outputs[label])
		return format.Significant(height, 4), height
	case len(outputs) == len(r.Set.Labels):
		return format.Fixed(outputs[label], 3), v.shown.Span.Share(outputs[label])
	}
	class := r.Encoding.Class(outputs)
	height = float64(class)
	if len(outputs) == 2 {
		height = v.shown.Span.Share(v.shown.Span.Middle + (outputs[1]-outputs[0])/2)
	}
	return r.Set.Classes[class] + " (" + format.Fixed(outputs[class], 3) + ")", height
}

// spell writes one of a column's values.
func spell(column dataset.Column, value float64) string {
	if column.Categories != nil {
		return column.Categories[ui.Clamp(int(math.Round(value)), 0, len(column.Categories)-1)]
	}
	return format.Significant(value, 6)
}

func (v *View) surfaceKey(k ui.Key) bool {
	dx, dy := k.Arrow()
	if k.Name == "Enter" && v.sliced() && v.Probe.Pass != nil {
		v.moveThrough(v.Probe.Point)
		return true
	}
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
