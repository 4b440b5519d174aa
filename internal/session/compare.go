package session

import (
	"time"

	"xorscope/internal/compare"
	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/internal/sweep"
)

// comparisons are the race and the sweep. They work only while their tab is open.
type comparisons struct {
	// Race is nil until its tab opens, and if RaceErr says why it cannot run.
	Race    *compare.Race
	RaceErr error
	Racing  bool
	Seeds   *compare.Seeds

	raced   raced
	unshown time.Duration // since a sweep's results were last drawn
}

// raced is what a race was made from.
type raced struct {
	base    *run.Run
	applied int
	link    string
	changes string
}

// Comparable returns the current setup as a race or a sweep runs it. They measure
// what it takes to reach a target, so a setup that never stops gets the usual one.
func (s *Session) Comparable() setup.Setup {
	keys := s.folded()
	if c := &s.Run.Config; c.Target == 0 && c.Tolerance < 0 {
		keys, _ = keys.With("target", setup.MustFind("target").Default)
	}
	return keys
}

// RestartRace puts every entrant back at the start, and lets them go.
func (s *Session) RestartRace() {
	s.Race, s.RaceErr = compare.NewRace(s.Comparable(), s.Config.Race)
	s.SetRacing(s.RaceErr == nil)
}

// SetRacing starts or pauses the race.
func (s *Session) SetRacing(racing bool) {
	s.Racing = racing
	s.revision++
}

// SetRace changes the entrants. If any cannot run, that is reported and nothing changes.
func (s *Session) SetRace(changes []setup.Setup) {
	if _, err := compare.Lineup(s.Comparable(), changes); s.Report(err) == nil {
		s.Set("race", setup.FormatRace(changes))
	}
}

// StartSeeds starts a sweep of the current setup. If it cannot, that is reported and the last results are kept.
func (s *Session) StartSeeds(seeds int, vary []sweep.Vary) {
	if started, err := compare.NewSeeds(s.Comparable(), seeds, vary); s.Report(err) == nil {
		s.Seeds = started
		s.Tell(Notice{})
	}
}

// CancelSeeds stops the sweep, and keeps the runs that have ended.
func (s *Session) CancelSeeds() {
	s.Seeds.Cancel()
	s.revision++
}

// Inspect replays one run of a race or a sweep in the main view.
func (s *Session) Inspect(keys setup.Setup) {
	if s.restart(keys) == nil {
		s.Set("view", setup.MustFind("view").Default)
		s.wanted = true
	}
}

// Comparing reports whether a comparison is on show, in place of the run, which then waits.
func (s *Session) Comparing() bool { return s.Config.View == "race" || s.Config.View == "seeds" }

func (s *Session) compare(elapsed time.Duration) {
	if s.Config.View == "race" {
		s.race(elapsed)
	} else if s.Seeds != nil && s.Seeds.Running() {
		// Drawing only a few times a second leaves nearly all of the time to the sweep.
		const sweepBudget, redrawEvery = 46 * time.Millisecond, time.Second / 2
		over := Within(sweepBudget, s.Seeds.Work)
		if s.unshown += elapsed; over || s.unshown >= redrawEvery {
			s.unshown = 0
			s.revision++
		}
	}
}

func (s *Session) race(elapsed time.Duration) {
	if now := (raced{s.Run, s.Run.Applied, s.Run.Setup().Get("edits"), s.Value("race")}); now != s.raced {
		first := s.raced == raced{}
		s.raced = now
		s.RestartRace()
		s.Racing = s.Racing && (s.Config.Autoplay || !first) && !s.Calm
		Within(frameBudget, func() bool { return s.Race == nil || s.Race.CatchUp() })
	}
	if !s.Racing {
		return
	}
	// Like a run at auto speed, the race starts slowly and gathers pace.
	const headStart, growthTime = 40.0, 2.0
	race, flatOut := s.Race, s.Config.Speed == setup.MaxSpeed
	if Within(maxSpeedBudget, func() bool {
		level := race.CatchUp()
		if level && flatOut && !race.Over() {
			race.Evaluations += headStart + race.Evaluations/4
			return false
		}
		return level
	}) {
		race.Evaluations += (headStart + race.Evaluations) / growthTime * elapsed.Seconds()
	}
	s.SetRacing(!race.Over())
}
