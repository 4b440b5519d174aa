package view

import (
	"fmt"
	"math"
	"strings"
	"time"

	"xorscope/game/ui"
	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/nn"
)

// phase is a part of one update.
type phase int

const (
	forwardPhase phase = iota
	errorPhase
	outputSignalPhase
	hiddenSignalPhase
	updatePhase
)

var phases = [...]struct{ title, help string }{
	{"Forward", "Each unit sums its weighted inputs, and passes the sum through its activation."},
	{"Error", "The loss says how far the output is from the target."},
	{"Output signal", "An output unit's signal δ is how fast the loss grows with its sum."},
	{"Hidden signals", "The signals flow back along the edges, each scaled by its weight."},
	{"Update", "Each weight moves against its gradient."},
}

// The ways to show an update.
var walkModes = []string{"Formulas", "Table", "Gradient check", "Step sizes"}

// walk is the user's place in the run's next step, and that step's numbers.
type walk struct {
	phase    phase
	position int // in the batch
	mode     int
	travel   float64 // how far the values have gone along the edges, from 0 to 1
	shown    bool    // in this frame
	followed selection

	of      walked
	since   time.Duration
	trace   run.Trace
	pass    *nn.Pass
	targets []float64
	table   *run.TraceTable
	check   *nn.GradientCheck
	checked int // points

	search search
}

// walked is what the numbers of a walk depend on.
type walked struct {
	run      *run.Run
	revision int
}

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
	_, seeking := v.s.Goal()
	switch cost := stepCost(v.s.Run); {
	case cost > 1.5e8:
		return "One step of this run is too large to work out on the spot. Use a smaller batch, fewer points or a smaller network."
	case cost > 2e6 && (v.s.Playing() || seeking):
		return "Pause to look inside a step."
	}
	return ""
}

// prepareWalk works out the next step before any panel is drawn, since the graph and the surface show it too.
func (v *View) prepareWalk() {
	w, r := &v.walk, v.s.Run
	if w.shown = v.s.Config.View == "step" && v.obstacle() == ""; !w.shown {
		return
	}
	// Proposals and populations change wholesale at every step, so in play they are shown only now and then.
	if now := (walked{r, r.Revision()}); now != w.of && (now.run != w.of.run || !v.s.Playing() || r.Config.Method.UsesGradient || v.now-w.since >= calmPeriod) {
		w.of, w.pass, w.since = now, nil, v.now
		if r.Config.Method.UsesGradient {
			w.trace, _ = r.Trace()
		} else {
			w.search.prepare(r)
		}
	}
	if w.pass == nil && r.Config.Method.UsesGradient {
		w.position = min(w.position, len(w.trace.Batch)-1)
		w.pass, w.targets = r.Pass(w.trace.Before, w.trace.Batch[w.position])
		w.table, w.check = nil, nil
	}
	v.followSelection()
	v.jobs = append(v.jobs, func(elapsed time.Duration) bool {
		const travelTime = 1.6
		moving := w.travel < 1 && w.pass != nil
		w.travel = min(1, w.travel+elapsed.Seconds()/travelTime)
		return moving
	})
}

// followSelection moves to a phase that has a formula for what the user has just selected.
func (v *View) followSelection() {
	w, selected := &v.walk, v.selected
	if selected == w.followed {
		return
	}
	w.followed, w.travel = selected, 1
	output := selected.layer == len(v.s.Run.Config.Network.Sizes)-1
	switch {
	case !selected.exists:
	case selected.isWeight:
		w.phase = updatePhase
	case selected.layer == 0 || w.phase == updatePhase || w.phase == errorPhase && !output:
		w.phase = forwardPhase
	case w.phase >= outputSignalPhase && output:
		w.phase = outputSignalPhase
	case w.phase >= outputSignalPhase:
		w.phase = hiddenSignalPhase
	}
}

func (v *View) stepByStep(r ui.Rect) {
	r = r.Inset(0, 2)
	r.CutBottom(6)
	switch {
	case !v.walk.shown:
		r = r.Inset(cardPadding, ui.Gap)
		v.prose(&r, "walk-obstacle", v.obstacle(), v.f.Theme.Quiet)
	case v.walk.pass == nil:
		v.searchStep(r)
	default:
		v.gradientStep(r)
	}
}

func (v *View) setPhase(p phase) {
	v.s.Pause()
	v.walk.phase, v.walk.travel = p, either(v.s.Calm, 1.0, 0)
}

// stepButtons cuts Back and Next off the right of a row. They move by a phase if there are phases, or else by a step.
func (v *View) stepButtons(row *ui.Rect) {
	w, r, width := &v.walk, v.s.Run, min(68, row.W/5.5)
	first, last := w.pass == nil || w.phase == forwardPhase, w.pass == nil || w.phase == updatePhase
	next, back := row.CutRight(width), row.CutRight(width+4).Inset(2, 0)
	back.X -= 2
	v.f.Button(ui.Control{ID: "walk-back", Name: "Back", Rect: back, Disabled: first && r.Now() == setup.Moment{}, Press: func() {
		if !first {
			v.setPhase(w.phase - 1)
			return
		}
		previous := setup.Moment{Epoch: r.Now().Epoch - 1} // Another trainer's steps are its own.
		if r.Steps > 0 {
			previous = r.Later(-1)
		}
		v.setPhase(updatePhase)
		v.s.Seek(previous)
	}})
	v.f.Button(ui.Control{ID: "walk-next", Name: "Next", Rect: next, Disabled: last && v.s.Ended(), Press: func() {
		if !last {
			v.setPhase(w.phase + 1)
			return
		}
		v.setPhase(forwardPhase)
		v.s.Seek(r.Later(1))
	}})
	row.CutRight(ui.Gap)
}

func (v *View) gradientStep(r ui.Rect) {
	f, w := v.f, &v.walk
	row := r.CutTop(rowHeight).Inset(cardPadding, 0)
	r.CutTop(6)
	buttons := row
	row.CutRight(2*min(68, row.W/5.5) + 4 + ui.Gap)
	modes := either(w.trace.StepSizes == nil, walkModes[:len(walkModes)-1], walkModes)
	w.mode = min(w.mode, len(modes)-1)
	picker := ui.Control{ID: "walk-mode", Name: "Show", Options: modes, Index: w.mode, Choose: func(i int) { w.mode = i }}
	placed := row.W >= 340
	if placed {
		picker.Rect = row.CutRight(140)
		row.CutRight(ui.Gap)
	}
	titled := row.W >= 590
	for i, p := range phases {
		c := ui.Control{
			ID: fmt.Sprint("phase-", i+1), Role: ui.Toggle, Name: fmt.Sprint(i+1, " ", p.title), Help: p.help,
			On: w.phase == phase(i), Press: func() { v.setPhase(phase(i)) },
		}
		label := c.Name
		if c.Rect = row.Column(i, len(phases), 3); titled {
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

	f.Scroll("walk", r, cardPadding, func(r *ui.Rect) {
		// With no room above, the picker follows the formulas, which are short, and leads the long tables.
		pickHere := func(here bool) {
			if here && !placed {
				picker.Rect, placed = v.labelledRow(r, "Show"), true
				f.Select(picker)
			}
		}
		pickHere(w.mode > 0)
		[]func(*ui.Rect){v.walkFormulas, v.walkTable, v.gradientCheck, v.stepSizes}[w.mode](r)
		pickHere(true)
	})
}

func (v *View) walkFormulas(r *ui.Rect) {
	w, current := &v.walk, v.s.Run
	v.batchSlider(r)
	text := fmt.Sprintf("Epoch %s, point %s of %s: x = (%s), target %s. %s: %s",
		count(w.trace.At.Epoch+1), count(w.trace.Batch[w.position]+1), count(current.TrainData().Points),
		joinNumbers(w.pass.Outputs[0]), joinNumbers(w.targets), phases[w.phase].title, strings.ToLower(phases[w.phase].help[:1])+phases[w.phase].help[1:])
	if w.phase == hiddenSignalPhase && len(current.Config.Hidden) == 0 {
		text = "This network has no hidden units, so there is nothing to send the signal back to."
	}
	r.CutTop(6)
	v.prose(r, "walk-point", text, v.f.Theme.Quiet)
	r.CutTop(6)
	v.showFormulas(r, v.formulas())
	if !v.selected.exists {
		v.f.TextIn(ui.Tiny.FirstThatFits(r.W, "Select any unit or weight in the network to see its own formula.", "Select a unit or a weight for its formula.", ""), r.CutTop(20), ui.Left, ui.Tiny, v.f.Theme.Quiet)
	}
}

func (v *View) batchSlider(r *ui.Rect) {
	w := &v.walk
	if len(w.trace.Batch) < 2 {
		return
	}
	row, reading := r.CutTop(24), fmt.Sprintf("%d of %d in this batch", w.position+1, len(w.trace.Batch))
	v.f.Slider(ui.Control{
		ID: "walk-position", Name: "Point in the batch", Value: reading, Rect: row.CutLeft(min(180, row.W/3)), Index: w.position, Last: len(w.trace.Batch) - 1,
		Choose: func(i int) { w.position, w.pass = i, nil },
	})
	v.f.TextIn(reading, row.Inset(ui.Gap, 0), ui.Left, ui.Small, v.f.Theme.Quiet)
}
