// Package results says how the run stands, and shows its answers beside the targets.
package results

import (
	"fmt"
	"strconv"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/nn"
)

// View is the panel. It has no state of its own.
type View struct{ *panel.Context }

// New returns the panel.
func New(c *panel.Context) *View { return &View{Context: c} }

const statusHelp = "An epoch is one round of training, and the RMS error is the typical distance of an output from its target."

func (v *View) Card(r ui.Rect) {
	v.Frame.Card(r)
	row := r.CutTop(form.HeaderHeight).Inset(form.CardPadding, 0)
	form.Title(v.Frame, &row, "state", v.State(), "Whether the run is learning, paused or at its end.")
	row.CutLeft(6)
	v.StatusLine(row, ui.Left, false)
	v.Draw(r)
}

func (v *View) State() string {
	if _, seeking := v.Session.Goal(); seeking {
		return "Seeking"
	}
	switch r := v.Session.Run; {
	case r.Status == run.Solved:
		return "Solved"
	case r.Status == run.Diverged:
		return "Diverged"
	case r.Status == run.Unsolved && r.FitsWell():
		return "Good fit"
	case r.Stalled() && (v.Session.Playing() || v.Session.Ended()):
		return "Stalled"
	case r.Status == run.Unsolved:
		return "Finished"
	case !v.Session.Playing() && !v.Animated:
		return "Paused"
	}
	return "Learning"
}

// StatusWordings returns ways to say how the run stands, longest first.
func (v *View) StatusWordings() []string {
	score, _ := v.Session.Run.Score()
	epoch, rms, right := "Epoch "+format.Count(v.Session.Run.Now().Epoch), "…", ""
	if goal, seeking := v.Session.Goal(); seeking {
		epoch += " of " + format.Count(goal.Epoch)
	}
	if score.Points > 0 {
		rms = format.Error(score.RMS)
		if v.Session.Run.Set.Classes != nil {
			right = " · " + rightText(score) + " right"
		}
	}
	return []string{epoch + " · RMS error " + rms + right, epoch + " · RMS " + rms + right, epoch + " · RMS " + rms, epoch}
}

func (v *View) StatusLine(r ui.Rect, align ui.Align, withState bool) {
	if v.Session.Comparing() && !v.Still {
		return
	}
	wordings := v.StatusWordings()
	full := v.State() + " · " + wordings[0]
	if state := form.Either(v.State() == "Learning", "", v.State()+" · "); withState {
		fuller := []string{state + wordings[0], state + wordings[1]}
		if _, test := v.Session.Run.Score(); test.Points > 0 { // The results, which would show it, are out of sight.
			onTest := " · test " + format.Error(test.RMS)
			right := form.Either(v.Session.Run.Set.Classes != nil, ", "+format.Percent(test.Right, test.Points)+" right", "")
			fuller = []string{state + wordings[1] + onTest + right, state + wordings[2] + onTest + right,
				wordings[2] + onTest + right, wordings[2] + onTest}
		}
		wordings = append(fuller, wordings[1:]...)
	}
	v.Frame.TextIn(ui.Small.FirstThatFits(r.W, wordings...), r, align, ui.Small, v.Frame.Theme.Quiet)
	v.Frame.Explain("status", r.Inset(0, (r.H-20)/2), full, statusHelp)
}

func rightText(score nn.Score) string {
	if score.Points >= 1000 {
		return format.Percent(score.Right, score.Points)
	}
	return fmt.Sprintf("%d of %d", score.Right, score.Points)
}

// Draw is the live truth table or, for other data, the scores.
func (v *View) Draw(r ui.Rect) {
	r = r.Inset(form.CardPadding, 0)
	r.CutBottom(10)
	if set := v.Session.Run.Set; set.TruthTable && set.Planar() && !set.Flags() && float64(len(set.Points)+1)*19 <= r.H {
		v.truthTable(r)
	} else {
		v.scores(r)
	}
}

func (v *View) truthTable(r ui.Rect) {
	f, t, current := v.Frame, v.Frame.Theme, v.Session.Run
	n, points := current.Config.Network, current.Set.Points
	height, edges := min(34, r.H/float64(len(points)+1)), []float64{0.14, 0.32, 0.52, 0.72, 1}
	cells := form.TableRow(v.Frame, &r, height, true, edges...)
	f.TextIn("x₁", cells[0], ui.Left, ui.Tiny, t.Quiet)
	f.TextIn("x₂", cells[1], ui.Left, ui.Tiny, t.Quiet)
	form.ColumnHeading(v.Frame, cells[2], ui.Left, "target", "The answer that the network should give; click one to flip it.")
	form.ColumnHeading(v.Frame, cells[3], ui.Right, "output",
		"The answer that the network gives, which is right if it is on the target's side of halfway.")

	targets := make([]float64, current.Encoding.Outputs())
	for i, outputs := range current.Outputs() {
		point, last := points[i], len(outputs)-1
		current.Encoding.Targets(targets, point.Labels)
		x, y, target, output := format.Significant(point.Inputs[0], 2), format.Significant(point.Inputs[1], 2),
			format.Significant(targets[last], 1), format.Fixed(outputs[last], 3)
		verdict, ink := "wrong", t.Bad
		if n.IsRight(outputs, targets) {
			verdict, ink = "right", t.Good
		}
		cells := form.TableRow(v.Frame, &r, height, false, edges...)
		id := "row-" + strconv.Itoa(i)
		f.Add(ui.Control{ID: id, Role: ui.Note, Rect: cells[3],
			Name: fmt.Sprintf("Inputs %s and %s: target %s, output %s, %s", x, y, target, output, verdict)})
		flip := ui.R(cells[2].X-6, cells[2].Y+2, 50, height-3)
		if f.Add(ui.Control{
			ID: id + "-flip", Name: "Flip the target of " + x + ", " + y, Help: "Flips this target, without starting again.",
			Rect: flip, Disabled: v.Session.Config.Locks("data"),
			Press: func() { v.Session.Edit(setup.Action(setup.LabelPoint, float64(i), 1-point.Labels[0])) },
		}).Hovered {
			f.Box(flip, 6, ui.Mix(t.Card, t.Text, 0.08))
		}
		f.TextIn(x, cells[0], ui.Left, ui.Body, t.Text)
		f.TextIn(y, cells[1], ui.Left, ui.Body, t.Text)
		marker, color := plot.Mark(v.Frame, &current.Set, point.Labels[0])
		f.Mark(marker, cells[2].CutLeft(12).Center(), 6, color)
		f.TextIn(target, cells[2].Inset(8, 0), ui.Left, ui.Body, t.Text)
		f.TextIn(output, cells[3], ui.Right, ui.Body, t.Text)
		f.TextIn(verdict, cells[4], ui.Right, ui.Small, ink)
	}
}

func (v *View) scores(r ui.Rect) {
	const height = 25
	f, t, set := v.Frame, v.Frame.Theme, &v.Session.Run.Set
	edges := []float64{0.24, 0.44, 0.72, 1}
	cells := form.TableRow(v.Frame, &r, height, true, edges...)
	f.TextIn("points", cells[1], ui.Right, ui.Tiny, t.Quiet)
	form.ColumnHeading(v.Frame, cells[2], ui.Right, "RMS error",
		"The typical distance of an output from its target, in the network's own scale.")
	if set.Classes != nil {
		form.ColumnHeading(v.Frame, cells[3], ui.Right, "right", "The share of points that the network puts in their own class.")
	}
	train, test := v.Session.Run.Score()
	for i, score := range []nn.Score{train, test} {
		if score.Points == 0 {
			continue
		}
		name, right := []string{"Training", "Test"}[i], ""
		if set.Classes != nil {
			right = format.Percent(score.Right, score.Points)
		}
		cells := form.TableRow(v.Frame, &r, height, false, edges...)
		f.Add(ui.Control{ID: "score-" + name, Role: ui.Note, Rect: cells[0],
			Name: fmt.Sprintf("%s: %d points, RMS error %s %s", name, score.Points, format.Error(score.RMS), right)})
		f.TextIn(name, cells[0], ui.Left, ui.Body, t.Text)
		for i, text := range []string{format.Count(score.Points), format.Error(score.RMS), right} {
			f.TextIn(text, cells[i+1], ui.Right, ui.Body, t.Text)
		}
	}
	r.CutTop(4)
	if set.Skipped > 0 {
		f.TextIn("Rows skipped for a missing value: "+format.Count(set.Skipped), r.CutBottom(18), ui.Left, ui.Tiny, t.Quiet)
	}
	v.classKey(r)
}

// classKey names the classes, in as many columns as they need.
func (v *View) classKey(r ui.Rect) {
	const height = 20
	set := &v.Session.Run.Set
	rows := int(r.H / height)
	if rows < 1 {
		return
	}
	columns := max(min(3, len(set.Classes)), (len(set.Classes)+rows-1)/rows)
	for i, name := range set.Classes {
		cell := ui.R(r.X, r.Y+float64(i/columns)*height, r.W, height).Column(i%columns, columns, ui.Gap)
		marker, color := plot.Mark(v.Frame, set, float64(i))
		v.Frame.Mark(marker, cell.CutLeft(12).Center(), 5, color)
		cell.CutLeft(6)
		if len(name) == 1 {
			name = "class " + name
		}
		v.Frame.TextIn(name, cell, ui.Left, ui.Small, v.Frame.Theme.Text)
	}
}
