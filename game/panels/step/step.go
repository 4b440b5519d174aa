// Package step shows the trainer's next step with its real numbers.
package step

import (
	"fmt"
	"math"
	"strings"
	"time"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/nn"
)

var phases = [...]struct{ title, help string }{
	{"Forward", "Each unit sums its weighted inputs, and passes the sum through its activation."},
	{"Error", "The loss says how far the output is from the target."},
	{"Output signal", "An output unit's signal δ is how fast the loss grows with its sum."},
	{"Hidden signals", "The signals flow back along the edges, each scaled by its weight."},
	{"Update", "Each weight moves against its gradient."},
}

// The ways to show an update.
var modes = []string{"Formulas", "Table", "Gradient check", "Step sizes"}

// View is the user's place in the run's next step, and that step's numbers.
type View struct {
	*panel.Context

	position int // in the batch
	mode     int
	followed panel.Selection

	of      panel.RunState
	since   time.Duration
	trace   run.Trace
	targets []float64
	table   *run.TraceTable
	check   *nn.GradientCheck
	checked int // points

	search search
}

// New returns the panel.
func New(c *panel.Context) *View { return &View{Context: c} }

// Reset shows the tab as it first opens.
func (v *View) Reset() { v.Step.Phase, v.mode = panel.Forward, 0 }

// stepCost returns the multiplications in one step of the run.
func stepCost(r *run.Run) float64 {
	points := float64(r.TrainData().Points)
	if r.Config.Method.UsesGradient {
		points = 3 * math.Ceil(points/float64(r.StepsPerEpoch()))
	}
	return points * float64(r.Config.Network.NumWeights())
}

// obstacle says why the next step cannot be worked out within a frame, if it cannot.
func (v *View) obstacle() string {
	_, seeking := v.Session.Goal()
	switch cost := stepCost(v.Session.Run); {
	case cost > 1.5e8:
		return "One step of this run is too large to work out on the spot. Use a smaller batch, fewer points or a " +
			"smaller network."
	case cost > 2e6 && (v.Session.Playing() || seeking):
		return "Pause to look inside a step."
	}
	return ""
}

// Prepare works out the next step before any panel is drawn, since the graph and the surface show it too.
func (v *View) Prepare() {
	r := v.Session.Run
	v.Step.Shown = v.Session.Config.View == "step" && v.obstacle() == ""
	if !v.Step.Shown {
		return
	}
	// Proposals and populations change wholesale at every step, so in play they are shown only now and then.
	if now := panel.StateOf(r); now != v.of &&
		(now.Run != v.of.Run || !v.Session.Playing() || r.Config.Method.UsesGradient || v.Now-v.since >= plot.FlashPeriod) {
		v.of, v.Step.Pass, v.since = now, nil, v.Now
		if r.Config.Method.UsesGradient {
			v.trace, _ = r.Trace()
		} else {
			v.search.prepare(r)
			v.Step.Proposal, v.Step.Proposes = v.search.proposal, v.search.proposes
		}
	}
	if v.Step.Pass == nil && r.Config.Method.UsesGradient {
		v.position = min(v.position, len(v.trace.Batch)-1)
		v.Step.Pass, v.targets = r.Pass(v.trace.Before, v.trace.Batch[v.position])
		v.table, v.check = nil, nil
	}
	v.followSelection()
	v.Jobs = append(v.Jobs, func(elapsed time.Duration) bool {
		const travelTime = 1.6
		moving := v.Step.Travel < 1 && v.Step.Pass != nil
		v.Step.Travel = min(1, v.Step.Travel+elapsed.Seconds()/travelTime)
		return moving
	})
}

// followSelection moves to a phase that has a formula for what the user has just selected.
func (v *View) followSelection() {
	selected := v.Selected
	if selected == v.followed {
		return
	}
	v.followed, v.Step.Travel = selected, 1
	output := selected.Layer == len(v.Session.Run.Config.Network.Sizes)-1
	switch {
	case !selected.Exists:
	case selected.IsWeight:
		v.Step.Phase = panel.Update
	case selected.Layer == 0 || v.Step.Phase == panel.Update || v.Step.Phase == panel.Error && !output:
		v.Step.Phase = panel.Forward
	case v.Step.Phase >= panel.OutputSignal && output:
		v.Step.Phase = panel.OutputSignal
	case v.Step.Phase >= panel.OutputSignal:
		v.Step.Phase = panel.HiddenSignals
	}
}

func (v *View) Draw(r ui.Rect) {
	r = r.Inset(0, 2)
	r.CutBottom(6)
	switch {
	case !v.Step.Shown:
		r = r.Inset(form.CardPadding, ui.Gap)
		form.Prose(v.Frame, &r, "walk-obstacle", v.obstacle(), v.Frame.Theme.Quiet)
	case v.Step.Pass == nil:
		v.searchStep(r)
	default:
		v.gradientStep(r)
	}
}

func (v *View) setPhase(p panel.Phase) {
	v.Session.Pause()
	v.Step.Phase, v.Step.Travel = p, form.Either(v.Session.Calm, 1.0, 0)
}

// stepButtons cuts Back and Next off the right of a row. They move by a phase if there are phases, or else by a step.
func (v *View) stepButtons(row *ui.Rect) {
	r, width := v.Session.Run, min(68, row.W/5.5)
	first, last := v.Step.Pass == nil || v.Step.Phase == panel.Forward, v.Step.Pass == nil || v.Step.Phase == panel.Update
	next, back := row.CutRight(width), row.CutRight(width+4).Inset(2, 0)
	back.X -= 2
	v.Frame.Button(ui.Control{ID: "walk-back", Name: "Back", Rect: back, Disabled: first &&
		r.Now() == setup.Moment{}, Press: func() {
		if !first {
			v.setPhase(v.Step.Phase - 1)
			return
		}
		previous := setup.Moment{Epoch: r.Now().Epoch - 1} // Another trainer's steps are its own.
		if r.Steps > 0 {
			previous = r.Later(-1)
		}
		v.setPhase(panel.Update)
		v.Session.Seek(previous)
	}})
	v.Frame.Button(ui.Control{ID: "walk-next", Name: "Next", Rect: next, Disabled: last && v.Session.Ended(), Press: func() {
		if !last {
			v.setPhase(v.Step.Phase + 1)
			return
		}
		v.setPhase(panel.Forward)
		v.Session.Seek(r.Later(1))
	}})
	row.CutRight(ui.Gap)
}

func (v *View) gradientStep(r ui.Rect) {
	f := v.Frame
	row := r.CutTop(form.RowHeight).Inset(form.CardPadding, 0)
	r.CutTop(6)
	buttons := row
	row.CutRight(2*min(68, row.W/5.5) + 4 + ui.Gap)
	modes := form.Either(v.trace.StepSizes == nil, modes[:len(modes)-1], modes)
	v.mode = min(v.mode, len(modes)-1)
	picker := ui.Control{ID: "walk-mode", Name: "Show", Options: modes, Index: v.mode, Choose: func(i int) { v.mode = i }}
	placed := row.W >= 340
	if placed {
		picker.Rect = row.CutRight(140)
		row.CutRight(ui.Gap)
	}
	titled := row.W >= 590
	for i, p := range phases {
		c := ui.Control{
			ID: fmt.Sprint("phase-", i+1), Role: ui.Toggle, Name: fmt.Sprint(i+1, " ", p.title), Help: p.help,
			On: v.Step.Phase == panel.Phase(i), Press: func() { v.setPhase(panel.Phase(i)) },
		}
		label := c.Name
		c.Rect = row.Column(i, len(phases), 3)
		if titled {
			c.Rect = row.CutLeft(ui.ButtonWidth(label) - 4)
			row.CutLeft(6)
		} else {
			label = label[:1]
		}
		f.TextIn(label, c.Rect, ui.Center, ui.Heading, f.ButtonFace(c))
	}
	if placed {
		f.Select(picker)
	}
	v.stepButtons(&buttons)

	f.Scroll("walk", r, form.CardPadding, func(r *ui.Rect) {
		// With no room above, the picker follows the formulas, which are short, and leads the long tables.
		pickHere := func(here bool) {
			if here && !placed {
				picker.Rect, placed = form.Row(v.Frame, r, "Show"), true
				f.Select(picker)
			}
		}
		pickHere(v.mode > 0)
		[]func(*ui.Rect){v.phaseFormulas, v.traceTable, v.gradientCheck, v.stepSizes}[v.mode](r)
		pickHere(true)
	})
}

func (v *View) phaseFormulas(r *ui.Rect) {
	current := v.Session.Run
	v.batchSlider(r)
	text := fmt.Sprintf("Epoch %s, point %s of %s: x = (%s), target %s. %s: %s",
		format.Count(v.trace.At.Epoch+1), format.Count(v.trace.Batch[v.position]+1), format.Count(current.TrainData().Points),
		format.Numbers(v.Step.Pass.Outputs[0]), format.Numbers(v.targets), phases[v.Step.Phase].title,
		strings.ToLower(phases[v.Step.Phase].help[:1])+phases[v.Step.Phase].help[1:])
	if v.Step.Phase == panel.HiddenSignals && len(current.Config.Hidden) == 0 {
		text = "This network has no hidden units, so there is nothing to send the signal back to."
	}
	r.CutTop(6)
	form.Prose(v.Frame, r, "walk-point", text, v.Frame.Theme.Quiet)
	r.CutTop(6)
	v.showFormulas(r, v.formulas())
	if !v.Selected.Exists {
		v.Frame.TextIn(ui.Tiny.FirstThatFits(r.W, "Select any unit or weight in the network to see its own formula.",
			"Select a unit or a weight for its formula.", ""), r.CutTop(20), ui.Left, ui.Tiny, v.Frame.Theme.Quiet)
	}
}

func (v *View) batchSlider(r *ui.Rect) {
	if len(v.trace.Batch) < 2 {
		return
	}
	row, reading := r.CutTop(24), fmt.Sprintf("%d of %d in this batch", v.position+1, len(v.trace.Batch))
	v.Frame.Slider(ui.Control{
		ID: "walk-position", Name: "Point in the batch", Value: reading, Rect: row.CutLeft(min(180, row.W/3)), Index: v.position,
		Last:   len(v.trace.Batch) - 1,
		Choose: func(i int) { v.position, v.Step.Pass = i, nil },
	})
	v.Frame.TextIn(reading, row.Inset(ui.Gap, 0), ui.Left, ui.Small, v.Frame.Theme.Quiet)
}
