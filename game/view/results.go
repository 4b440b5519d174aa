package view

import (
	"fmt"
	"strconv"

	"xorscope/game/ui"
	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/nn"
)

const statusHelp = "An epoch is one round of training, and the RMS error is the typical distance of an output from its target."

func (v *View) resultsCard(r ui.Rect) {
	v.f.Card(r)
	row := r.CutTop(headerHeight).Inset(cardPadding, 0)
	v.title(&row, "state", v.state(), "Whether the run is learning, paused or at its end.")
	row.CutLeft(6)
	v.statusLine(row, ui.Left, false)
	v.results(r)
}

func (v *View) state() string {
	if _, seeking := v.s.Goal(); seeking {
		return "Seeking"
	}
	switch r := v.s.Run; {
	case r.Status == run.Solved:
		return "Solved"
	case r.Status == run.Diverged:
		return "Diverged"
	case r.Status == run.Unsolved && r.FitsWell():
		return "Good fit"
	case r.Stalled() && (v.s.Playing() || v.s.Ended()):
		return "Stalled"
	case r.Status == run.Unsolved:
		return "Finished"
	case !v.s.Playing() && !v.still:
		return "Paused"
	}
	return "Learning"
}

// statusWordings returns ways to say how the run stands, longest first.
func (v *View) statusWordings() []string {
	score, _ := v.s.Run.Score()
	epoch, rms, right := "Epoch "+count(v.s.Run.Now().Epoch), "…", ""
	if goal, seeking := v.s.Goal(); seeking {
		epoch += " of " + count(goal.Epoch)
	}
	if score.Points > 0 {
		rms = errorText(score.RMS)
		if v.s.Run.Set.Classes != nil {
			right = " · " + rightText(score) + " right"
		}
	}
	return []string{epoch + " · RMS error " + rms + right, epoch + " · RMS " + rms + right, epoch + " · RMS " + rms, epoch}
}

func (v *View) statusLine(r ui.Rect, align ui.Align, withState bool) {
	if v.s.Comparing() && !v.still {
		return
	}
	wordings := v.statusWordings()
	full := v.state() + " · " + wordings[0]
	if state := either(v.state() == "Learning", "", v.state()+" · "); withState {
		fuller := []string{state + wordings[0], state + wordings[1]}
		if _, test := v.s.Run.Score(); test.Points > 0 { // The results, which would show it, are out of sight.
			onTest := " · test " + errorText(test.RMS)
			right := either(v.s.Run.Set.Classes != nil, ", "+percent(test.Right, test.Points)+" right", "")
			fuller = []string{state + wordings[1] + onTest + right, state + wordings[2] + onTest + right, wordings[2] + onTest + right, wordings[2] + onTest}
		}
		wordings = append(fuller, wordings[1:]...)
	}
	v.f.TextIn(ui.Small.FirstThatFits(r.W, wordings...), r, align, ui.Small, v.f.Theme.Quiet)
	v.f.Explain("status", r.Inset(0, (r.H-20)/2), full, statusHelp)
}

func rightText(score nn.Score) string {
	if score.Points >= 1000 {
		return percent(score.Right, score.Points)
	}
	return fmt.Sprintf("%d of %d", score.Right, score.Points)
}

// results is the live truth table or, for other data, the scores.
func (v *View) results(r ui.Rect) {
	r = r.Inset(cardPadding, 0)
	r.CutBottom(10)
	if set := v.s.Run.Set; set.TruthTable && float64(len(set.Points)+1)*19 <= r.H {
		v.truthTable(r)
	} else {
		v.scores(r)
	}
}

// tableRow cuts a row off r, under a rule unless it is the heading, and splits it at the given shares.
func (v *View) tableRow(r *ui.Rect, height float64, heading bool, edges ...float64) []ui.Rect {
	row := r.CutTop(height)
	if !heading {
		v.f.Box(ui.R(row.X, row.Y, row.W, 1), 0, v.f.Theme.Line)
	}
	cells, from := make([]ui.Rect, len(edges)), 0.0
	for i, to := range edges {
		cells[i], from = ui.R(row.X+from*row.W, row.Y, (to-from)*row.W, row.H), to
	}
	return cells
}

func (v *View) columnHeading(cell ui.Rect, align ui.Align, text, help string) {
	v.f.Explain("column-"+text, v.f.TextIn(text, cell, align, ui.Tiny, v.f.Theme.Quiet), text, help)
}

func (v *View) truthTable(r ui.Rect) {
	f, t, current := v.f, v.f.Theme, v.s.Run
	n, points := current.Config.Network, current.Set.Points
	height, edges := min(34, r.H/float64(len(points)+1)), []float64{0.14, 0.32, 0.52, 0.72, 1}
	cells := v.tableRow(&r, height, true, edges...)
	f.TextIn("x₁", cells[0], ui.Left, ui.Tiny, t.Quiet)
	f.TextIn("x₂", cells[1], ui.Left, ui.Tiny, t.Quiet)
	v.columnHeading(cells[2], ui.Left, "target", "The answer that the network should give; click one to flip it.")
	v.columnHeading(cells[3], ui.Right, "output", "The answer that the network gives, which is right if it is on the target's side of halfway.")

	targets := make([]float64, current.Encoding.Outputs())
	for i, outputs := range current.Outputs() {
		point, last := points[i], len(outputs)-1
		current.Encoding.Targets(targets, point.Label)
		x, y, target, output := significant(point.X, 2), significant(point.Y, 2), significant(targets[last], 1), fixed(outputs[last], 3)
		verdict, ink := "wrong", t.Bad
		if n.IsRight(outputs, targets) {
			verdict, ink = "right", t.Good
		}
		cells := v.tableRow(&r, height, false, edges...)
		id := "row-" + strconv.Itoa(i)
		f.Add(ui.Control{ID: id, Role: ui.Note, Rect: cells[3], Name: fmt.Sprintf("Inputs %s and %s: target %s, output %s, %s", x, y, target, output, verdict)})
		flip := ui.R(cells[2].X-6, cells[2].Y+2, 50, height-3)
		if f.Add(ui.Control{
			ID: id + "-flip", Name: "Flip the target of " + x + ", " + y, Help: "Flips this target, without starting again.", Rect: flip, Disabled: v.s.Config.Locks("data"),
			Press: func() { v.s.Edit(setup.Action(setup.LabelPoint, float64(i), 1-point.Label)) },
		}).Hovered {
			f.Box(flip, 6, ui.Mix(t.Card, t.Text, 0.08))
		}
		f.TextIn(x, cells[0], ui.Left, ui.Body, t.Text)
		f.TextIn(y, cells[1], ui.Left, ui.Body, t.Text)
		marker, color := v.mark(&current.Set, point.Label)
		f.Mark(marker, cells[2].CutLeft(12).Center(), 6, color)
		f.TextIn(target, cells[2].Inset(8, 0), ui.Left, ui.Body, t.Text)
		f.TextIn(output, cells[3], ui.Right, ui.Body, t.Text)
		f.TextIn(verdict, cells[4], ui.Right, ui.Small, ink)
	}
}

func (v *View) scores(r ui.Rect) {
	const height = 25
	f, t, set := v.f, v.f.Theme, &v.s.Run.Set
	edges := []float64{0.24, 0.44, 0.72, 1}
	cells := v.tableRow(&r, height, true, edges...)
	f.TextIn("points", cells[1], ui.Right, ui.Tiny, t.Quiet)
	v.columnHeading(cells[2], ui.Right, "RMS error", "The typical distance of an output from its target, in the network's own scale.")
	if set.Classes != nil {
		v.columnHeading(cells[3], ui.Right, "right", "The share of points that the network puts in their own class.")
	}
	train, test := v.s.Run.Score()
	for i, score := range []nn.Score{train, test} {
		if score.Points == 0 {
			continue
		}
		name, right := []string{"Training", "Test"}[i], ""
		if set.Classes != nil {
			right = percent(score.Right, score.Points)
		}
		cells := v.tableRow(&r, height, false, edges...)
		f.Add(ui.Control{ID: "score-" + name, Role: ui.Note, Rect: cells[0], Name: fmt.Sprintf("%s: %d points, RMS error %s %s", name, score.Points, errorText(score.RMS), right)})
		f.TextIn(name, cells[0], ui.Left, ui.Body, t.Text)
		for i, text := range []string{count(score.Points), errorText(score.RMS), right} {
			f.TextIn(text, cells[i+1], ui.Right, ui.Body, t.Text)
		}
	}
	r.CutTop(4)
	if set.Skipped > 0 {
		f.TextIn("Rows skipped for a missing value: "+count(set.Skipped), r.CutBottom(18), ui.Left, ui.Tiny, t.Quiet)
	}
	v.classKey(r)
}

// classKey names the classes, in as many columns as they need.
func (v *View) classKey(r ui.Rect) {
	const height = 20
	set := &v.s.Run.Set
	rows := int(r.H / height)
	if rows < 1 {
		return
	}
	columns := max(min(3, len(set.Classes)), (len(set.Classes)+rows-1)/rows)
	for i, name := range set.Classes {
		cell := ui.R(r.X, r.Y+float64(i/columns)*height, r.W, height).Column(i%columns, columns, ui.Gap)
		marker, color := v.mark(set, float64(i))
		v.f.Mark(marker, cell.CutLeft(12).Center(), 5, color)
		cell.CutLeft(6)
		if len(name) == 1 {
			name = "class " + name
		}
		v.f.TextIn(name, cell, ui.Left, ui.Small, v.f.Theme.Text)
	}
}
