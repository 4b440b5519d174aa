package session

import (
	"time"

	"xorscope/internal/run"
	"xorscope/internal/setup"
)

// How long training may hold up a frame. Either leaves the controls answering well within 100 ms.
const (
	frameBudget    = 8 * time.Millisecond
	maxSpeedBudget = 24 * time.Millisecond
)

type playback struct {
	wanted bool          // to play; it stays set when the run ends, so that a change plays on
	goal   *setup.Moment // where a step or a seek is heading
	owed   float64       // steps that the speed has asked for, and that have not been taken

	measuredPace float64 // epochs per second, over the last window
	window       time.Duration
	windowStart  float64
}

// Playing reports whether the run is advancing by itself.
func (s *Session) Playing() bool { return s.wanted && !s.Ended() }

// Ended reports whether the run has nowhere further to go.
func (s *Session) Ended() bool { return s.Run.Status != run.Learning }

// Goal returns the moment that a step or a seek has yet to reach.
func (s *Session) Goal() (setup.Moment, bool) {
	if s.goal == nil {
		return setup.Moment{}, false
	}
	return *s.goal, true
}

// Play starts the run, from the beginning if it has ended.
func (s *Session) Play() {
	if s.Ended() {
		s.Reset()
	}
	s.wanted, s.at = true, ""
	s.revision++
}

// Pause stops the run where it is.
func (s *Session) Pause() {
	s.wanted, s.goal, s.owed = false, nil, 0
	s.revision++
}

// Step pauses at the end of the next epoch.
func (s *Session) Step() {
	from := s.Run.Now()
	if s.goal != nil {
		from = *s.goal
	}
	s.Seek(setup.Moment{Epoch: from.Epoch + 1})
}

// Seek pauses at the given moment, earlier or later. A long way takes several frames.
func (s *Session) Seek(m setup.Moment) {
	s.Pause()
	s.at, s.goal = "", &m
	s.Run.Seek(m)
	s.seek(frameBudget)
}

func (s *Session) seek(budget time.Duration) {
	if s.train(*s.goal, budget) {
		s.goal = nil
		s.revision++
	}
}

// Advance lets time pass: it trains as far as the speed asks, within one frame's budget.
func (s *Session) Advance(elapsed time.Duration) {
	if s.waitForChore() {
		return
	}
	r := s.Run
	switch {
	case s.Comparing():
		s.compare(elapsed)
	case s.goal != nil:
		s.seek(maxSpeedBudget)
	case !s.Playing() || s.gesture == amending:
		s.train(r.Now(), frameBudget) // Judging and scoring may be outstanding.
		Within(frameBudget, func() bool { return r.Measure(s.Run.Slice()) })
	case s.Config.Speed == setup.MaxSpeed:
		s.train(setup.End, maxSpeedBudget)
	default:
		s.keepPace(elapsed)
	}
	if len(r.Set.Points) <= s.Run.Slice() {
		r.Measure(run.Unlimited)
	}
	s.measurePace(elapsed)
	s.diagnose(elapsed)
	s.checkGoal()
}

func (s *Session) keepPace(elapsed time.Duration) {
	r := s.Run
	s.owed += s.wantedPace() * float64(r.StepsPerEpoch()) * elapsed.Seconds()
	steps := int(s.owed)
	if until := r.Later(steps); r.Config.Method.UsesGradient && until.Epoch > r.Now().Epoch {
		steps -= until.Step // Pausing on a whole epoch is easier to talk about.
	}
	s.owed -= float64(steps)
	if !s.train(r.Later(steps), frameBudget) {
		s.owed = 1 // The machine cannot keep up, so there is no debt to run up.
	}
}

// train advances the run towards until, and reports whether it got there in time.
func (s *Session) train(until setup.Moment, budget time.Duration) bool {
	ended := s.Ended()
	arrived := Within(budget, func() bool { return s.Run.Advance(until, s.Run.Slice()) })
	if !ended && s.Ended() && s.Finished != nil {
		s.Finished()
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
func (s *Session) wantedPace() float64 {
	r := s.Run
	if s.Config.Speed != setup.AutoSpeed {
		return s.Config.Speed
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
func (s *Session) Pace() float64 {
	if s.Config.Speed == setup.MaxSpeed {
		return s.measuredPace
	}
	return s.wantedPace()
}

func (s *Session) measurePace(elapsed time.Duration) {
	epochs := s.Run.Epochs()
	if s.window += elapsed; !s.Playing() || epochs < s.windowStart {
		s.window, s.windowStart, s.measuredPace = 0, epochs, 0
	} else if s.window >= time.Second/2 {
		s.window, s.windowStart, s.measuredPace = 0, epochs, (epochs-s.windowStart)/s.window.Seconds()
	}
}
