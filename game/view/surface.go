package view

import (
	"slices"
	"time"

	"xorscope/game/ui"
	"xorscope/nn/dataset"
)

// restingTime is how long the weights must stay the same before their pictures are sharpened.
const restingTime = 150 * time.Millisecond

// surface is the decision surface. It is drawn coarsely while the weights move, and sharpened at rest.
type surface struct {
	plot    plot
	picture ui.Picture
	shown   *field
	// quick is made within a frame. The other two take turns at being refined and being shown.
	quick    field
	fine     [2]field
	refining *field
	rested   time.Duration
	proposal field
	steady   steady

	editing bool
	brush   int
	held    int // the point being dragged, or −1
}

func (v *View) surfaceCard(r ui.Rect, withHeader bool) {
	f := v.f
	f.Card(r)
	r = r.Inset(min(cardPadding, r.W/30), 0)
	r.CutBottom(ui.Gap)
	subject := v.overview(v.s.Run)
	if v.enlarging() {
		subject.unit = v.selected.unit
	}
	v.updateSurface(subject)

	switch {
	case v.surface.editing:
		v.brushes(r.CutTop(headerHeight).Inset(0, 7))
	case withHeader || subject.unit.exists:
		v.surfaceHeader(r.CutTop(headerHeight))
	default:
		r.CutTop(14)
		if r.H-r.W > -12 && r.H > 180 || v.s.Config.Embed && r.H > 240 {
			v.surfaceLegend(r.CutBottom(26), ui.Center)
		}
		if !v.s.Config.Embed {
			v.editPointsLink(r.CutRight(30).Inset(-3, 0).Intersect(ui.R(r.X, r.Y-4, r.W+40, 28)))
		}
	}
	v.surfacePlot(r)
}

func (v *View) surfaceHeader(row ui.Rect) {
	if unit := v.surface.shown.unit; unit.exists {
		v.title(&row, "surface-title", "Response of "+v.unitName(unit), "What this one unit outputs at each point of the plane.")
		v.f.Link(ui.Control{ID: "surface-back", Name: "Back", Rect: row.CutLeft(40).Inset(0, 7), Press: func() { v.selected = selection{} }}, "Back", ui.Left)
	} else {
		title := "Decision surface"
		if v.s.Run.Set.Classes == nil {
			title = "Fitted surface"
		}
		v.title(&row, "surface-title", title, "The network's answer at each point of the plane; the line is where it changes its mind.")
		v.editPointsLink(row.CutLeft(34).Inset(0, 7))
	}
	row.CutLeft(ui.Gap)
	v.surfaceLegend(row, ui.Right)
}

func (v *View) surfaceLegend(r ui.Rect, align ui.Align) {
	field, current := v.surface.shown, v.s.Run
	if _, _, manyClasses := field.source(); manyClasses {
		return
	}
	name, low, high := "output", field.span.middle-field.span.half, field.span.middle+field.span.half
	if current.Set.Classes == nil && !field.unit.exists {
		name, low, high = "value", current.Encoding.Value(low), current.Encoding.Value(high)
	}
	v.legend(r, align, field.ramp(), name, significant(low, 2), significant(high, 2), "The colour that each output is drawn in.")
}

func (v *View) updateSurface(subject subject) {
	s, weights := &v.surface, v.steadyWeights()
	if !s.quick.shows(subject, weights) {
		s.quick.compute(subject, weights, sideFor(subject.run, 900_000, 20, 96))
		s.show(&s.quick)
		s.refining, s.rested = nil, 0
	}
	v.jobs = append(v.jobs, func(elapsed time.Duration) bool {
		finest := v.finestSide()
		if s.rested += elapsed; s.rested < restingTime || s.shown.grid.side >= finest || v.movedOn(subject, s.quick.weights) {
			return false
		}
		if s.refining == nil {
			if s.refining = &s.fine[0]; s.shown == s.refining {
				s.refining = &s.fine[1]
			}
			s.refining.begin(subject, s.quick.weights, min(finest, 5*s.shown.grid.side))
		}
		if !forAWhile(s.refining.step) {
			return false
		}
		s.show(s.refining)
		s.refining = nil
		return true
	})
}

// movedOn reports whether the run has left a picture behind. One slow frame can outlast the resting time.
func (v *View) movedOn(subject subject, weights []float64) bool {
	return v.s.Run != subject.run || !slices.Equal(v.s.Run.Weights(), weights)
}

// finestSide is a sample to each pixel, unless that would keep the machine busy for seconds.
func (v *View) finestSide() int {
	return sideFor(v.s.Run, 1.5e9, 0, min(640, int(v.surface.plot.W*v.scale)))
}

// steadyWeights are the ones that the surface and the units are drawn with.
func (v *View) steadyWeights() []float64 {
	moving, _ := v.motion()
	return v.surface.steady.follow(v.overview(v.s.Run), v.s.Run.Weights(), moving, v.now)
}

func (s *surface) show(f *field) {
	s.shown = f
	f.paintWhole(&s.picture)
}

func (v *View) surfacePlot(r ui.Rect) {
	f, t, s, set := v.f, v.f.Theme, &v.surface, &v.s.Run.Set
	p := v.squarePlot(r, set.X, set.Y, set.TruthTable)
	s.plot = p
	c := ui.Control{ID: "surface", Role: ui.Graphic, Name: v.describeSurface(), Rect: p.Rect, Key: v.surfaceKey}
	if s.editing {
		c.Drag = v.dragPoint
	}
	f.Add(c)
	f.Picture(p.Rect, 6, &s.picture, s.picture.Rect)
	if set.TruthTable {
		from, to := p.screen(0, 1), p.screen(1, 0)
		f.Outline(ui.R(from.X, from.Y, to.X-from.X, to.Y-from.Y), 0, 1, ui.Fade(t.Text, 0.25))
	}
	v.proposalLine(p)
	v.unitLines(p)
	if set.Classes != nil || s.shown.unit.exists {
		s.shown.draw(f, p.Rect, 1.75, 0, t.Text)
	}
	v.scatter(set, pointRadius(p, len(set.Points)), func(point dataset.Point) ui.Point { return p.screen(point.X, point.Y) })
	v.drawProbe(p)
}

// proposalLine shows where the boundary would lie if the last proposal had been kept.
func (v *View) proposalLine(p plot) {
	r, field := v.s.Run, &v.surface.proposal
	proposal, made := r.Proposal()
	if search := &v.walk.search; v.walk.shown && v.walk.pass == nil {
		proposal, made = search.proposal, search.proposes // The tab is about the next one.
	}
	if !made || v.s.Ended() || r.Set.Classes == nil || v.surface.shown.unit.exists {
		return
	}
	if subject := v.overview(r); !field.shows(subject, proposal.Weights) {
		field.compute(subject, proposal.Weights, sideFor(r, 250_000, 12, 56))
	}
	field.draw(v.f, p.Rect, 1.5, 5, ui.Fade(v.f.Theme.Text, 0.7))

	text := "proposal"
	box := ui.Around(ui.Pt(p.Center().X, p.Y+13), ui.Tiny.Width(text)+44, 18)
	v.f.Box(box, 9, ui.Fade(v.f.Theme.Card, 0.85))
	v.f.Line(1.5, 5, v.f.Theme.Text, ui.Pt(box.X+7, box.Center().Y), ui.Pt(box.X+31, box.Center().Y))
	v.f.TextIn(text, box.Inset(8, 0), ui.Right, ui.Tiny, v.f.Theme.Text)
}
