// Package surface draws the network's answer over two of its inputs, flat or in three dimensions, with the points on it.
// With one input the answer is a curve, and with over two it is a slice.
package surface

import (
	"time"

	"xorscope/game/controls"
	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/plot"
	"xorscope/game/plot/relief"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/nn/dataset"
)

// enlarging reports whether the surface shows the selected unit in place of the network's answer.
func (v *View) enlarging() bool {
	return v.Selected.Exists && !v.Selected.IsWeight && v.Session.Config.View != "step"
}

// View is the decision surface. It is drawn coarsely while the weights move, and sharpened at rest.
type View struct {
	*panel.Context

	plot    plot.Plot
	picture ui.Picture
	shown   *plot.Field
	// quick is made within a frame. The other two take turns at being refined and being shown.
	quick    plot.Field
	fine     [2]plot.Field
	lineGrid plot.Grid
	refining *plot.Field
	rested   time.Duration
	proposal plot.Field
	limiter  plot.FlashLimiter
	answers  plot.Answers
	relief   relief.View
	heights  heights

	Editing bool
	brush   int
	held    int // the point being dragged, or −1
}

// New returns the panel.
func New(c *panel.Context) *View { return &View{Context: c} }

// WantedWidth returns how wide a card of the given height would best be.
func (v *View) WantedWidth(height float64) float64 {
	set := &v.Session.Run.Set
	return height + form.Either(len(set.Inputs) != 2 || len(set.Classes) > 2, 110.0, 52)
}

// Card draws the surface in a card of its own.
func (v *View) Card(r ui.Rect, withHeader bool) {
	f, set := v.Frame, &v.Session.Run.Set
	f.Card(r)
	r = r.Inset(min(form.CardPadding, r.W/30), 0)
	r.CutBottom(ui.Gap)
	subject := plot.Overview(v.Context, v.Session.Run)
	if v.enlarging() {
		subject.Unit = v.Selected.Unit
	}
	v.updateSurface(subject)
	v.Editing = v.Editing && v.editable()

	switch {
	case v.Editing:
		v.brushes(r.CutTop(form.HeaderHeight).Inset(0, 7))
	case withHeader || subject.Unit.Exists:
		v.header(r.CutTop(form.HeaderHeight))
		if !v.sliced() && !v.is3D() && !subject.IsCurve() && !subject.ManyClasses() {
			name, low, high := v.scale()
			plot.TallLegend(f, &r, v.shown.Ramp(), name, low, high, legendHelp)
		}
	default:
		r.CutTop(form.Either(v.sliced(), 8.0, 14))
		if !v.sliced() && (r.H-r.W > -12 && r.H > 180 || v.Session.Config.Embed && r.H > 240) {
			v.legend(r.CutBottom(26), ui.Center)
		}
		if !v.Session.Config.Embed && !v.sliced() {
			v.links(r.CutRight(34))
		}
	}
	switch {
	case v.sliced():
		v.drawSlice(r, !withHeader && !subject.Unit.Exists && !v.Session.Config.Embed)
		return
	case len(set.Labels) > 1:
		v.labelPicker(ui.Around(r.CutTop(pickerHeight+4).Center(), min(r.W, 200), pickerHeight))
	case len(set.Classes) > 2 && !subject.IsCurve() && !v.Editing:
		v.keyBeside(&r)
	}
	v.drawPlot(r, false)
}

// keyBeside cuts the key to the classes off r, on whichever side a square plot leaves free.
func (v *View) keyBeside(r *ui.Rect) {
	var key ui.Rect
	if spare := r.W - r.H; spare >= 80 {
		key = r.CutRight(min(spare, 150))
		key.CutLeft(ui.Gap)
		key.CutTop(14)
	} else if r.H > 240 {
		key = r.CutBottom(form.Either(len(v.Session.Run.Set.Classes) > 3, 42.0, 22)).Inset(ui.Gap, 0)
	}
	if !key.Empty() {
		v.Frame.Scroll("surface-key", key, 0, func(r *ui.Rect) { plot.ClassKey(v.Context, r, "surface-classes") })
	}
}

// links offers, down the edge of a card with no header, what the header would.
func (v *View) links(r ui.Rect) {
	if v.editable() {
		v.editPointsLink(r.CutTop(28))
	}
	if !v.shown.IsCurve() {
		controls.SurfaceLink(v.Context, r.CutTop(28))
	}
}

func (v *View) header(row ui.Rect) {
	f, set, unit := v.Frame, &v.Session.Run.Set, v.shown.Unit
	if !v.shown.IsCurve() && row.W >= 270 {
		controls.SurfaceSwitch(v.Context, &row, "surface")
	}
	title, help := "Decision surface", "The network's answer at each point of the plane; the line is where it changes its mind."
	switch {
	case unit.Exists:
		title, help = "Response of "+v.UnitName(unit), "What this one unit outputs for each of the inputs."
	case v.shown.IsCurve():
		title, help = "Fitted curve", "The network's answer for each value of its input."
	case set.Classes == nil:
		title, help = "Fitted surface", "The network's answer at each point of the plane."
	}
	form.Title(f, &row, "surface-title", ui.Heading.Shorten(title, row.W-form.Either(unit.Exists, 48.0, 0)), help)
	if unit.Exists {
		f.Link(ui.Control{ID: "surface-back", Name: "Back", Rect: row.CutLeft(40).Inset(0, 7),
			Press: func() { v.Selected = panel.Selection{} }}, "Back", ui.Left)
	} else if v.editable() {
		v.editPointsLink(row.CutLeft(34).Inset(0, 7))
	}
	if v.sliced() {
		long := "a slice through " + format.Count(len(set.Inputs)) + " inputs"
		if text := ui.Small.FirstThatFits(row.W, long, "a slice", ""); text != "" {
			f.Explain("surface-slice", f.TextIn(text, row, ui.Left, ui.Small, f.Theme.Quiet), long,
				"Only two inputs vary here. Each point has values of its own for the others, so its colour may differ from "+
					"the background.")
		}
	}
}

const legendHelp = "The colour that each output is drawn in."

// scale words the range of the surface's colours.
func (v *View) scale() (name, low, high string) {
	field, set := v.shown, &v.Session.Run.Set
	name, axis := "output", field.Span.Axis("")
	if set.Classes == nil && !field.Unit.Exists {
		name, axis = "value", plot.LabelRange(set, field.Label)
	}
	return name, format.Significant(axis.Min, 3), format.Significant(axis.Max, 3)
}

func (v *View) legend(r ui.Rect, align ui.Align) {
	if name, low, high := v.scale(); !v.shown.ManyClasses() {
		plot.Legend(v.Frame, r, align, v.shown.Ramp(), name, low, high, legendHelp)
	}
}

func (v *View) updateSurface(subject plot.Subject) {
	weights := v.limiter.Weights(v.Context)
	if !v.quick.Shows(subject, weights) {
		v.quick.Compute(subject, weights, plot.SideFor(subject.Run, 900_000, 20, 96))
		v.show(&v.quick)
		v.refining, v.rested = nil, 0
	}
	v.Jobs = append(v.Jobs, func(elapsed time.Duration) bool {
		finest := v.finestSide()
		v.rested += elapsed
		if v.rested < plot.RestingTime || v.shown.Grid.Side >= finest || plot.MovedOn(v.Context, subject, v.quick.Weights) {
			return false
		}
		if v.refining == nil {
			v.refining = &v.fine[0]
			if v.shown == v.refining {
				v.refining = &v.fine[1]
			}
			v.refining.Begin(subject, v.quick.Weights, min(finest, 5*v.shown.Grid.Side))
		}
		if !panel.ForAWhile(v.refining.Step) {
			return false
		}
		v.show(v.refining)
		v.refining = nil
		return true
	})
}

// Refining reports whether a finer picture is on its way.
func (v *View) Refining() bool { return v.refining != nil }

// Sharp reports whether the picture shows the run's weights as finely as it can.
func (v *View) Sharp() bool {
	r := v.Session.Run
	return v.quick.Shows(plot.Overview(v.Context, r), r.Weights()) && v.shown.Grid.Side >= v.finestSide()
}

// finestSide is a sample to each pixel, unless that would keep the machine busy for seconds.
func (v *View) finestSide() int {
	most := min(640, int(v.plot.W*v.Scale))
	if v.is3D() {
		most = relief.Side
	}
	return plot.SideFor(v.Session.Run, 1.5e9, 0, most)
}

func (v *View) show(f *plot.Field) {
	v.shown = f
	f.PaintWhole(&v.picture)
}

// drawPlot draws the surface in r, flat or raised. The axes go unnamed if pickers name them.
func (v *View) drawPlot(r ui.Rect, unnamed bool) {
	f, t, set, placer := v.Frame, v.Frame.Theme, &v.Session.Run.Set, v.placer()
	if v.is3D() {
		v.plot = plot.Plot{}
		v.drawRelief(r)
		return
	}
	x, y := placer.Columns()
	style, unit := plot.Frame{Bits: set.TruthTable, Unnamed: unnamed}, v.shown.Unit
	if v.shown.IsCurve() {
		style.Widest = 1.8
		if unit.Exists {
			y, style.Bits = dataset.Column{Axis: v.shown.Span.Axis(v.UnitName(unit)).Padded()}, false
		}
	}
	p := style.Draw(f, r, x, y)
	v.plot = p
	c := ui.Control{ID: "surface", Role: ui.Graphic, Name: v.Describe(), Rect: p.Rect, Key: v.surfaceKey}
	if v.Editing {
		c.Drag, c.HoldsTouch = v.dragPoint, true
	} else if v.sliced() {
		c.Drag = v.clickPoint
	}
	f.Add(c)
	f.Picture(p.Rect, 6, &v.picture, v.picture.Rect)
	if v.shown.IsCurve() {
		if !unit.Exists {
			placer.Scatter(v.Context, p)
		}
		v.proposalLine(p)
		v.shown.Draw(f, p.Rect, 2.25, 0, t.Text)
		v.drawProbe(p)
		return
	}
	if set.TruthTable {
		from, to := p.Screen(0, 1), p.Screen(1, 0)
		f.Outline(ui.R(from.X, from.Y, to.X-from.X, to.Y-from.Y), 0, 1, ui.Fade(t.Text, 0.25))
	}
	v.proposalLine(p)
	v.unitLines(p)
	if set.Classes != nil || unit.Exists {
		v.shown.Draw(f, p.Rect, 1.75, 0, t.Text)
	}
	placer.Scatter(v.Context, p)
	v.ringPoints(plot.PointRadius(p.H, len(set.Points)), func(index int) ui.Point { return placer.Screen(p, index) })
	v.drawProbe(p)
}

func (v *View) placer() plot.Placer { return plot.PlacerOf(v.Context, &v.Session.Run.Set) }

// proposalLine shows where the boundary would lie if the last proposal had been kept.
func (v *View) proposalLine(p plot.Plot) {
	r, field := v.Session.Run, &v.proposal
	proposal, made := r.Proposal()
	if v.Step.Shown && v.Step.Pass == nil {
		proposal, made = v.Step.Proposal, v.Step.Proposes // The tab is about the next one.
	}
	if !made || v.Session.Ended() || r.Set.Classes == nil && !v.shown.IsCurve() || v.shown.Unit.Exists {
		return
	}
	if subject := plot.Overview(v.Context, r); !field.Shows(subject, proposal.Weights) {
		field.Compute(subject, proposal.Weights, plot.SideFor(r, 250_000, 12, 56))
	}
	field.Draw(v.Frame, p.Rect, 1.5, 5, ui.Fade(v.Frame.Theme.Text, 0.7))

	text := "proposal"
	box := ui.Around(ui.Pt(p.Center().X, p.Y+13), ui.Tiny.Width(text)+44, 18)
	v.Frame.Box(box, 9, ui.Fade(v.Frame.Theme.Card, 0.85))
	v.Frame.Line(1.5, 5, v.Frame.Theme.Text, ui.Pt(box.X+7, box.Center().Y), ui.Pt(box.X+31, box.Center().Y))
	v.Frame.TextIn(text, box.Inset(8, 0), ui.Right, ui.Tiny, v.Frame.Theme.Text)
}
