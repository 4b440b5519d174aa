package surface

import (
	"strconv"

	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/internal/setup"
)

// editable reports whether a place on the plot gives all of a point's inputs, and a brush its label.
func (v *View) editable() bool {
	const mostBrushes = 8
	set := &v.Session.Run.Set
	return set.Planar() && len(set.Labels) == 1 && len(set.Classes) <= mostBrushes && !v.Session.Config.Locks("data")
}

func (v *View) editPointsLink(r ui.Rect) {
	v.EditLink(r, "edit-points", "Edit points", "Add, move and remove points, even in mid-run.", func() {
		v.Editing = true
		v.Frame.Focus("brush-0")
	})
}

// labels returns what a new point can be: each class, or a low, a middle and a high value.
func (v *View) labels() (labels []float64, names []string) {
	set := &v.Session.Run.Set
	if set.Classes == nil {
		for _, label := range []float64{set.Labels[0].Min, (set.Labels[0].Min + set.Labels[0].Max) / 2, set.Labels[0].Max} {
			labels, names = append(labels, label), append(names, "value "+format.Significant(label, 3))
		}
	}
	for class, name := range set.Classes {
		labels, names = append(labels, float64(class)), append(names, "class "+name)
	}
	return labels, names
}

// brushes lets the user choose what a click on the surface does. The last brush removes.
func (v *View) brushes(row ui.Rect) {
	f := v.Frame
	labels, names := v.labels()
	v.brush = min(v.brush, len(labels))
	done := row.CutRight(min(56, row.W/4))
	width := min(38, row.W/float64(len(labels)+1))
	for i := range len(labels) + 1 {
		c := ui.Control{
			ID: "brush-" + strconv.Itoa(i), Role: ui.Toggle, On: v.brush == i, Rect: row.CutLeft(width).Inset(1.5, 0),
			Name: "Remove points", Help: "Click a point to remove it.", Press: func() { v.brush = i },
		}
		if i < len(labels) {
			c.Name, c.Help = "Add points of "+names[i], "Click to add a point of "+names[i]+", or drag a point to move it."
		}
		ink, at := f.ButtonFace(c), c.Rect.Center()
		if i == len(labels) {
			f.Line(1.8, 0, ink, at.Add(-5, -5), at.Add(5, 5))
			f.Line(1.8, 0, ink, at.Add(-5, 5), at.Add(5, -5))
			continue
		}
		marker, color := plot.Mark(v.Frame, &v.Session.Run.Set, labels[i])
		f.Mark(marker, at, 7.5, ui.Mix(f.Theme.Card, f.Theme.Quiet, 0.2))
		f.Mark(marker, at, 6, color)
	}
	hint := ui.Tiny.FirstThatFits(row.W-12, "Click to add, drag to move", "Click or drag", "")
	if v.brush == len(labels) {
		hint = ui.Tiny.FirstThatFits(row.W-12, "Click a point to remove it", "Click a point", "")
	}
	f.TextIn(hint, row.Inset(6, 0), ui.Left, ui.Tiny, f.Theme.Quiet)
	f.Button(ui.Control{ID: "points-done", Name: "Done", Rect: done, Press: func() {
		v.Editing = false
		f.Focus("edit-points")
	}})
}

func (v *View) dragPoint(d ui.Drag) {
	switch {
	case d.Phase == ui.Began:
		v.held = v.pointNear(v.plot, d.From)
	case d.Phase == ui.Moving && d.Moved && v.held >= 0:
		v.movePoint(v.held, d.To)
	case d.Phase == ui.Ended && !d.Moved:
		v.useBrush(v.held, d.To)
	}
}

func (v *View) movePoint(index int, to ui.Point) {
	x, y := rounded(v.plot, to)
	v.Session.Edit(setup.Action(setup.MovePoint, float64(index), x, y))
}

// useBrush adds a point at a place on the screen or, given the point that is there, removes it.
func (v *View) useBrush(point int, at ui.Point) {
	labels, _ := v.labels()
	if brush := v.brush; brush < len(labels) {
		x, y := rounded(v.plot, at)
		v.Session.Edit(setup.Action(setup.AddPoint, x, y, labels[brush]))
	} else if point >= 0 {
		v.Session.Edit(setup.Action(setup.RemovePoint, float64(point)))
	}
}

func (v *View) pointKey(k ui.Key) bool {
	switch probe := v.Probe; {
	case probe.Pass == nil:
		return false
	case k.Name == "Enter":
		v.useBrush(probe.Point, v.plot.Screen(probe.X, probe.Y))
	case (k.Name == "Delete" || k.Name == "Backspace") && probe.Point >= 0:
		v.Session.Edit(setup.Action(setup.RemovePoint, float64(probe.Point)))
	default:
		return false
	}
	return true
}
