package surface

import (
	"fmt"

	"xorscope/game/controls"
	"xorscope/game/form"
	"xorscope/game/plot"
	"xorscope/game/plot/relief"
	"xorscope/game/ui"
)

// is3D reports whether the surface is drawn in three dimensions. Points are edited on the flat one.
func (v *View) is3D() bool {
	return controls.Is3D(v.Context) && len(v.Session.Run.Set.Inputs) > 1 && !v.Editing
}

// heights is a field's values as shares of a relief's height.
type heights struct {
	values    []float64
	low, high float64 // of the field's span, which an unbounded output may pass
	version   int     // of the field's picture
}

func (h *heights) update(field *plot.Field, version int) {
	if h.version == version {
		return
	}
	const farthest = 1e9
	h.version, h.low, h.high, h.values = version, 0, 1, plot.Resized(h.values, len(field.Values))
	for i, value := range field.Values {
		share := field.Span.Share(value)
		if !(share > -farthest && share < farthest) { // A run that has blown up has no height.
			share = 0
		}
		if share < h.low || share > h.high {
			h.low, h.high = min(h.low, share), max(h.high, share)
		}
		h.values[i] = share
	}
	for i, share := range h.values {
		h.values[i] = h.of(share)
	}
}

func (h *heights) of(share float64) float64 { return ui.Clamp((share-h.low)/(h.high-h.low), 0, 1) }

func (v *View) drawRelief(r ui.Rect) {
	f, field, set, raised := v.Frame, v.shown, &v.Session.Run.Set, &v.relief
	if r.H > 150 {
		hint := form.Either(field.ManyClasses(), "Height is the best class's lead.", "Height is the output.")
		row := r.CutBottom(18)
		f.TextIn(ui.Tiny.FirstThatFits(row.W, hint+form.Either(v.Still, "", " Drag to turn."), hint, ""), row, ui.Left, ui.Tiny,
			f.Theme.Quiet)
	}
	v.heights.update(field, v.picture.Version)
	control := ui.Control{ID: "surface", Name: v.Describe(), Rect: r}
	control.Rect.CutTop(form.Either(set.TruthTable, 10.0, 0)) // For the label of a corner at the top.
	raised.Draw(v.Context, control, &v.Viewpoint().Camera, &v.picture, v.heights.values)
	raised.Drape(f, 0.75, ui.Fade(f.Theme.Text, 0.14), relief.Mesh)
	if set.Classes != nil || field.Unit.Exists {
		raised.Drape(f, 1.25, ui.Fade(f.Theme.Text, 0.8), field.Lines)
	}

	placer := v.placer()
	radius := min(8, plot.PointRadius(0.7*raised.W, len(set.Points)))
	for index := range placer.Shown(v.Context) {
		spot := v.spotOf(placer, index)
		if len(set.Points) <= 16 || set.TruthTable {
			raised.Stem(f, spot)
		}
		opacity := form.Either(raised.Hides(spot), 0.35, 1)
		plot.DrawPoint(f, set, set.Points[index], placer.Label, raised.Screen(spot), radius, opacity)
	}
	v.ringPoints(radius, func(index int) ui.Point { return raised.Screen(v.spotOf(placer, index)) })

	if !set.TruthTable {
		x, y := placer.Columns()
		raised.Axes(f, r, plot.Across(x, raised.W/2), plot.Across(y, raised.W/2))
		return
	}
	for index := range placer.Shown(v.Context) {
		x, y := placer.Place(index)
		raised.Label(f, r, fmt.Sprintf("%g, %g", x, y), v.spotOf(placer, index), radius+4)
	}
}

// spotOf puts a point at the height of its target. A hidden unit has no targets, so there it lies on the surface.
func (v *View) spotOf(placer plot.Placer, index int) relief.Spot {
	at := placer.Screen(placer.Over(ui.R(0, 0, 1, 1)), index)
	if v.shown.Unit.Exists {
		return v.relief.On(at.X, at.Y)
	}
	share := 1.0
	if label := plot.LabelRange(placer.Set, placer.Label); !v.shown.ManyClasses() {
		share = (placer.Set.Points[index].Labels[placer.Label] - label.Min) / (label.Max - label.Min)
	}
	return relief.Spot{X: at.X, Y: at.Y, Z: v.heights.of(share)}
}
