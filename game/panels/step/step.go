// Package step shows the trainer's next step as a worksheet, with its real numbers.
package step

import (
	"math"
	"slices"
	"time"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/inspect"
	"xorscope/internal/run"
	"xorscope/internal/worksheet"
	"xorscope/trainers"
)

// View is the run's next step, and what the user has chosen to see of it.
type View struct {
	*panel.Context

	mode     int
	position int // in the batch

	of     panel.RunState
	since  time.Duration
	moving bool
	step   *inspect.Step
	// What follows is worked out from the step when it is first needed.
	sheet *sheet
	trace *inspect.Trace
	check *check

	portraits, crowd plot.Thumbnails
}

// New returns the panel.
func New(c *panel.Context) *View { return &View{Context: c} }

// Reset shows the tab as it first opens.
func (v *View) Reset() { v.mode, v.position = 0, 0 }

// stepCost returns the multiplications in one step of the run.
func stepCost(r *run.Run) float64 {
	points := float64(r.TrainData().Points)
	if r.Config.Method.UsesGradient {
		points = 3 * math.Ceil(points/float64(r.StepsPerEpoch()))
	}
	return points * float64(r.Config.Network.NumWeights())
}

// The most multiplications that are done on the spot: when paused, and in play.
const affordable, affordableInPlay = 1.5e8, 2e6

// obstacle says why the next step cannot be worked out within a frame, if it cannot.
func (v *View) obstacle() string {
	moving, _ := v.Motion()
	switch cost := stepCost(v.Session.Run); {
	case cost > affordable:
		return "One step of this run is too large to work out on the spot. Use a smaller batch, fewer points or a " +
			"smaller network."
	case cost > affordableInPlay && moving:
		return "Pause to look inside a step."
	}
	return ""
}

// Prepare works out the next step before any panel is drawn, since the network and the surface show it too.
func (v *View) Prepare() {
	r := v.Session.Run
	v.Step.Shown = v.Session.Config.View == "step" && v.obstacle() == ""
	if !v.Step.Shown {
		return
	}
	// In play, a sheet stays long enough for the eye to land on it.
	moving, _ := v.Motion()
	now := panel.StateOf(r)
	if now.Run != v.of.Run || moving != v.moving || now != v.of && (!moving || v.Now-v.since >= plot.FlashPeriod) {
		// The run goes on while the sheet is on show, so the sheet needs a copy.
		v.of, v.since, v.moving, v.step = now, v.Now, moving, inspect.Next(r.Fork())
		if float64(v.step.Preparing)*stepCost(r) <= form.Either(moving, affordableInPlay, affordable) {
			v.step = v.step.Prepared()
		}
		v.sheet, v.check = nil, nil
	}
	v.position = max(0, min(v.position, len(v.step.Batch)-1))
	chosen, decimals := worksheet.Unit{Layer: v.Selected.Layer, Index: v.Selected.Index}, v.Session.Config.Decimals
	if s := v.sheet; s == nil || s.position != v.position || s.decimals != decimals || s.chosen != chosen {
		v.sheet, v.trace = v.newSheet(chosen, decimals), nil
		v.shareStep()
	}
	if v.mode == 0 {
		v.pointAtRow()
	}
}

// shareStep tells the other panels what to show of the step, unless it starts from other weights than theirs.
func (v *View) shareStep() {
	v.Step = panel.Step{Shown: true, Decimals: v.sheet.decimals}
	switch s := v.step; {
	case !slices.Equal(s.Before, v.Session.Run.Weights()):
	case s.Batch != nil:
		v.Step.Pass, _ = s.Pass(v.position)
	case s.Population == nil && s.Candidates != nil:
		v.Step.Proposal, v.Step.Proposes = trainers.Proposal{Weights: s.Candidates[len(s.Candidates)-1].Weights}, true
	}
}

// Draw fills r with the panel.
func (v *View) Draw(r ui.Rect) {
	f := v.Frame
	r = r.Inset(0, 2)
	r.CutBottom(6)
	if !v.Step.Shown {
		r = r.Inset(form.CardPadding, ui.Gap)
		form.Prose(f, &r, "step-obstacle", v.obstacle(), f.Theme.Quiet)
		return
	}
	modes := v.modes()
	v.mode = min(v.mode, len(modes)-1)
	top := r.CutTop(form.RowHeight).Inset(form.CardPadding, 1)
	r.CutTop(2)
	// A panel with little room keeps only Back and Next in sight, and scrolls to the other controls.
	roomy := r.W >= 620 && r.H >= 330
	if roomy {
		v.pickers(&top, modes)
	} else {
		v.buttons(top.CutRight(2*shortButton+ui.Gap), "Next")
	}
	v.heading(top)
	var bottom ui.Rect
	if roomy {
		bottom = r.CutBottom(form.RowHeight+2).Inset(form.CardPadding, 0)
		bottom.CutTop(4)
	}
	f.Scroll("step", r, form.CardPadding, func(r *ui.Rect) {
		if !roomy && v.mode > 0 {
			v.options(r, modes) // They follow a worksheet, but lead the long tables.
		}
		modes[v.mode].draw(r)
		if !roomy && v.mode == 0 {
			v.options(r, modes)
		}
	})
	if roomy {
		next := "Next " + v.step.Run.Config.Method.StepName
		v.buttons(bottom.CutLeft(shortButton+ui.Gap+ui.ButtonWidth(next)), next)
		v.copyButtons(bottom.CutRight(264))
	}
}
