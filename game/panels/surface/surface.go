// Package surface draws the network's answer over the plane, with the points on it.
package surface

import (
	"time"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/plot"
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

	Editing bool
	brush   int
	held    int // the point being dragged, or −1
}

// New returns the panel.
func New(c *panel.Context) *View { return &View{Context: c} }

func (v *View) Card(r ui.Rect, withHeader bool) {
	f := v.Frame
	f.Card(r)
	r = r.Inset(min(form.CardPadding, r.W/30), 0)
	r.CutBottom(ui.Gap)
	subject := plot.Overview(v.Context, v.Session.Run)
	if v.enlarging() {
		subject.Unit = v.Selected.Unit
	}
	v.updateSurface(subject)

	switch {
	case v.Editing:
		v.brushes(r.CutTop(form.HeaderHeight).Inset(0, 7))
	case withHeader || subject.Unit.Exists:
		v.surfaceHeader(r.CutTop(form.HeaderHeight))
	default:
		r.CutTop(14)
		if r.H-r.W > -12 && r.H > 180 || v.Session.Config.Embed && r.H > 240 {
			v.surfaceLegend(r.CutBottom(26), ui.Center)
		}
		if !v.Session.Config.Embed {
			v.editPointsLink(r.CutRight(30).Inset(-3, 0).Intersect(ui.R(r.X, r.Y-4, r.W+40, 28)))
		}
	}
	v.surfacePlot(r)
}

func (v *View) surfaceHeader(row ui.Rect) {
	if unit := v.shown.Unit; unit.Exists {
		form.Title(v.Frame, &row, "surface-title", "Response of "+v.UnitName(unit),
			"What this one unit outputs at each point of the plane.")
		v.Frame.Link(ui.Control{ID: "surface-back", Name: "Back", Rect: row.CutLeft(40).Inset(0, 7),
			Press: func() { v.Selected = panel.Selection{} }}, "Back", ui.Left)
	} else {
		title := "Decision surface"
		if v.Session.Run.Set.Classes == nil {
			title = "Fitted surface"
		}
		form.Title(v.Frame, &row, "surface-title", title,
			"The network's answer at each point of the plane; the line is where it changes its mind.")
		v.editPointsLink(row.CutLeft(34).Inset(0, 7))
	}
	row.CutLeft(ui.Gap)
	v.surfaceLegend(row, ui.Right)
}

func (v *View) surfaceLegend(r ui.Rect, align ui.Align) {
	field, current := v.shown, v.Session.Run
	if _, _, manyClasses := field.Source(); manyClasses {
		return
	}
	name, low, high := "output", field.Span.Middle-field.Span.Half, field.Span.Middle+field.Span.Half
	if current.Set.Classes == nil && !field.Unit.Exists {
		name, low, high = "value", current.Encoding.Value(len(current.Set.Labels)-1, low), current.Encoding.Value(len(current.Set.Labels)-1, high)
	}
	plot.Legend(v.Frame, r, align, field.Ramp(), name, format.Significant(low, 2), format.Significant(high, 2),
		"The colour that each output is drawn in.")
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
	return plot.SideFor(v.Session.Run, 1.5e9, 0, min(640, int(v.plot.W*v.Scale)))
}

func (v *View) show(f *plot.Field) {
	v.shown = f
	f.PaintWhole(&v.picture)
}

func (v *View) surfacePlot(r ui.Rect) {
	f, t, set := v.Frame, v.Frame.Theme, &v.Session.Run.Set
	slice := set.Slice()
	x, y := slice.Axes(set)
	p := plot.Square(v.Frame, r, x, y, set.TruthTable)
	v.plot = p
	c := ui.Control{ID: "surface", Role: ui.Graphic, Name: v.Describe(), Rect: p.Rect, Key: v.surfaceKey}
	if v.Editing {
		c.Drag = v.dragPoint
	}
	f.Add(c)
	f.Picture(p.Rect, 6, &v.picture, v.picture.Rect)
	if set.TruthTable {
		from, to := p.Screen(0, 1), p.Screen(1, 0)
		f.Outline(ui.R(from.X, from.Y, to.X-from.X, to.Y-from.Y), 0, 1, ui.Fade(t.Text, 0.25))
	}
	v.proposalLine(p)
	v.unitLines(p)
	if set.Classes != nil || v.shown.Unit.Exists {
		v.shown.Draw(f, p.Rect, 1.75, 0, t.Text)
	}
	plot.Scatter(v.Context, set, plot.PointRadius(p, len(set.Points)),
		func(point dataset.Point) ui.Point { return p.Screen(slice.Place(point)) })
	v.drawProbe(p)
}

// proposalLine shows where the boundary would lie if the last proposal had been kept.
func (v *View) proposalLine(p plot.Plot) {
	r, field := v.Session.Run, &v.proposal
	proposal, made := r.Proposal()
	if v.Step.Shown && v.Step.Pass == nil {
		proposal, made = v.Step.Proposal, v.Step.Proposes // The tab is about the next one.
	}
	if !made || v.Session.Ended() || r.Set.Classes == nil || v.shown.Unit.Exists {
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
