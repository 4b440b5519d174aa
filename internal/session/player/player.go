// Package player moves a run through time, a frame at a time: it plays at a speed, pauses, steps and seeks.
package player

import (
	"time"

	"xorscope/internal/run"
	"xorscope/internal/setup"
)

// How long training may hold up a frame. Either leaves the controls answering well within 100 ms.
const (
	FrameBudget    = 8 * time.Millisecond
	MaxSpeedBudget = 24 * time.Millisecond
)

// Player plays one run.
type Player struct {
	Run *run.Run
	// Finished, if set, is called whenever training brings the run to its end.
	Finished func()

	// Speed is a value of the key "speed".
	Speed float64
	// Wanted is whether to play. It stays set when the run ends, so that a change plays on.
	Wanted bool
	// At is the moment that the link opened at, until the run moves on.
	At string

	goal *setup.Moment // where a step or a seek is heading
	owed float64       // steps that the speed has asked for, and that have not been taken

	measuredPace float64 // epochs per second, over the last window
	window       time.Duration
	windowStart  float64
}

// Playing reports whether the run is advancing by itself.
func (p *Player) Playing() bool { return p.Wanted && !p.Ended() }

// Ended reports whether the run has nowhere further to go.
func (p *Player) Ended() bool { return p.Run.Status != run.Learning }

// Goal returns the moment that a step or a seek has yet to reach.
func (p *Player) Goal() (setup.Moment, bool) {
	if p.goal == nil {
		return setup.Moment{}, false
	}
	return *p.goal, true
}

// Use takes up another run, and goes on playing if the last one was.
func (p *Player) Use(r *run.Run) {
	p.Run, p.At, p.goal, p.owed = r, "", nil, 0
	r.Advance(r.Now(), r.Slice()) // Scores the start, if that is quick.
}

// Seeking reports whether a step or a seek is under way.
func (p *Player) Seeking() bool { return p.goal != nil }

// Stay gives up a step or a seek, as the run has been changed where it is.
func (p *Player) Stay() { p.At, p.goal = "", nil }

// Pause stops the run where it is.
func (p *Player) Pause() {
	p.Wanted, p.goal, p.owed = false, nil, 0
}

// Step pauses at the end of the next epoch.
func (p *Player) Step() {
	from := p.Run.Now()
	if p.goal != nil {
		from = *p.goal
	}
	p.Seek(setup.Moment{Epoch: from.Epoch + 1})
}

// Seek pauses at the given moment, earlier or later. A long way takes several frames.
func (p *Player) Seek(m setup.Moment) {
	p.Pause()
	p.At, p.goal = "", &m
	p.Run.Seek(m)
	p.seek(FrameBudget)
}

func (p *Player) seek(budget time.Duration) {
	if p.train(*p.goal, budget) {
		p.goal = nil
	}
}

// Train goes as far as the speed asks, within one frame's budget. While held, the run waits.
func (p *Player) Train(elapsed time.Duration, held bool) {
	r := p.Run
	switch {
	case p.goal != nil:
		p.seek(MaxSpeedBudget)
	case !p.Playing() || held:
		p.train(r.Now(), FrameBudget) // Judging and scoring may be outstanding.
		Within(FrameBudget, func() bool { return r.Measure(r.Slice()) })
	case p.Speed == setup.MaxSpeed:
		p.train(setup.End, MaxSpeedBudget)
	default:
		p.keepPace(elapsed)
	}
	p.measurePace(elapsed)
}

func (p *Player) keepPace(elapsed time.Duration) {
	r := p.Run
	p.owed += p.wantedPace() * float64(r.StepsPerEpoch()) * elapsed.Seconds()
	steps := int(p.owed)
	if until := r.Later(steps); r.Config.Method.UsesGradient && until.Epoch > r.Now().Epoch {
		steps -= until.Step // Pausing on a whole epoch is easier to talk about.
	}
	p.owed -= float64(steps)
	if !p.train(r.Later(steps), FrameBudget) {
		p.owed = 1 // The machine cannot keep up, so there is no debt to run up.
	}
}

// train advances the run towards until, and reports whether it got there in time.
func (p *Player) train(until setup.Moment, budget time.Duration) bool {
	ended := p.Ended()
	arrived := Within(budget, func() bool { return p.Run.Advance(until, p.Run.Slice()) })
	if !ended && p.Ended() && p.Finished != nil {
		p.Finished()
	}
	return arrived
}

// Within repeats a slice of work until it is done or the time is spent, and reports which.
func Within(budget time.Duration, work func() (done bool)) bool {
	for start := time.Now(); !work(); {
		if time.Since(start) >= budget {
			return false
		}
	}
	return true
}

// wantedPace returns the epochs per second that the speed asks for. At auto it grows with the steps
// taken, since the surface forms early and the long tail of a run only polishes it.
func (p *Player) wantedPace() float64 {
	r := p.Run
	if p.Speed != setup.AutoSpeed {
		return p.Speed
	}
	perEpoch := float64(r.StepsPerEpoch())
	headStart, growthTime := 0.14*float64(r.Config.Method.TypicalSteps), 6.0
	if r.Config.Method.UsesGradient {
		growthTime = 3.6
		if !r.Set.TruthTable {
			headStart = 4 * perEpoch
		}
	}
	return (headStart + float64(r.Steps)) / growthTime / perEpoch
}

// Pace returns the epochs per second: as measured at max, and otherwise as asked for.
func (p *Player) Pace() float64 {
	if p.Speed == setup.MaxSpeed {
		return p.measuredPace
	}
	return p.wantedPace()
}

func (p *Player) measurePace(elapsed time.Duration) {
	epochs := p.Run.Epochs()
	p.window += elapsed
	if !p.Playing() || epochs < p.windowStart {
		p.window, p.windowStart, p.measuredPace = 0, epochs, 0
	} else if p.window >= time.Second/2 {
		p.window, p.windowStart, p.measuredPace = 0, epochs, (epochs-p.windowStart)/p.window.Seconds()
	}
}
