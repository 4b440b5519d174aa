// Package results says how the run stands, and shows its answers beside the targets.
package results

import (
	"fmt"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/pixels"
	"xorscope/game/ui"
	"xorscope/internal/diagnose"
	"xorscope/internal/format"
	"xorscope/internal/metrics"
	"xorscope/internal/run"
	"xorscope/internal/setup"
)

// View is the panel.
type View struct {
	*panel.Context
	mistakes pixels.Mistakes
	table    bool // the matrix is on show in place of the pictures that are read wrongly
}

// New returns the panel.
func New(c *panel.Context) *View { return &View{Context: c} }

const statusHelp = "An epoch is one round of training, and the RMS error is the typical distance of an output from its target."

// Card draws the panel under a heading that says how the run stands.
func (v *View) Card(r ui.Rect) {
	v.Frame.Card(r)
	row := r.CutTop(form.HeaderHeight).Inset(form.CardPadding, 0)
	form.Title(v.Frame, &row, "state", v.State(), "Whether the run is learning, paused or at its end.")
	row.CutLeft(6)
	v.StatusLine(row, ui.Left, false)
	v.Draw(r)
}

// State is a word for how the run stands.
func (v *View) State() string {
	if _, seeking := v.Session.Goal(); seeking {
		return "Seeking"
	}
	state := diagnose.Judge(v.Session.Run).State
	if v.Session.Run.Status == run.Learning && !v.Session.Playing() && !v.Animated {
		return "Paused"
	}
	return string(state)
}

// StatusWordings returns ways to say how the run stands, longest first.
func (v *View) StatusWordings() []string {
	score, _ := v.Session.Run.Score()
	epoch, rms, right := "Epoch "+format.Count(v.Session.Run.Now().Epoch), "…", ""
	if goal, seeking := v.Session.Goal(); seeking && goal != setup.End {
		epoch += " of " + format.Count(goal.Epoch)
	}
	if score.Points > 0 {
		rms = format.Error(score.RMS)
		if v.Session.Run.Set.Classes != nil {
			right = " · " + v.right(score)
		}
	}
	return []string{epoch + " · RMS error " + rms + right, epoch + " · RMS " + rms + right, epoch + " · RMS " + rms, epoch}
}

// StatusLine draws the longest wording that fits.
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

func (v *View) right(score metrics.Score) string {
	switch {
	case v.Session.Run.Set.TruthTable:
		return diagnose.Right(score)
	case score.Points >= 1000:
		return format.Percent(score.Right, score.Points) + " right"
	}
	return fmt.Sprintf("%d of %d right", score.Right, score.Points)
}

// Draw shows every row of a truth table or of typed points, and sums up any other data. It scrolls if it must.
func (v *View) Draw(r ui.Rect) {
	r.CutBottom(6)
	set := &v.Session.Run.Set
	train, test := v.Session.Run.Score()
	if train.Points == 0 {
		return
	}
	v.Frame.Scroll("results", r, form.CardPadding, func(content *ui.Rect) {
		if set.Whole() && test.Points == 0 {
			v.rows(content, r.H-4, train)
		} else {
			v.summary(content, r.H-4, train, test)
		}
	})
}
