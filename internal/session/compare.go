package session

import (
	"time"

	"xorscope/internal/compare"
	"xorscope/internal/run"
	"xorscope/internal/session/player"
	"xorscope/internal/setup"
	"xorscope/internal/sweep"
	"xorscope/nn/dataset"
)

// Compare is the race and the sweep. They work only while their tab is open.
type Compare struct {
	// Race is nil until its tab opens, and if RaceErr says why it cannot run.
	Race    *compare.Race
	RaceErr error
	Racing  bool
	// Seeds is the last sweep. It belongs to the setup on show only if [Compare.SeedsCurrent].
	Seeds *compare.Seeds

	s       *Session
	half    string // the view that was open last
	raced   subject
	updates int           // of the results
	unshown time.Duration // since a sweep's results were last drawn

	base   setup.Setup
	baseOf runEdits
}

// runEdits tells whether the settings or the points of a run have changed.
type runEdits struct {
	run     *run.Run
	applied int
	log     string
}

// subject is what a comparison was made of.
type subject struct {
	keys  string
	table *dataset.Set
}

func subjectOf(keys setup.Setup) subject {
	if keys.Get("data") != setup.OwnData {
		keys.File = nil
	}
	return subject{keys.String(), keys.File}
}

// View returns the half of the tab that was open last: "race" or "seeds".
func (c *Compare) View() string { return c.half }

// Base returns the current setup as a race or a sweep runs it. They measure
// what it takes to reach a target, so a setup that never stops gets the usual one.
func (c *Compare) Base() setup.Setup {
	r := c.s.Run
	if now := (runEdits{r, r.Applied, r.Setup().Get("edits")}); now != c.baseOf {
		c.base, c.baseOf = r.Folded(), now
		if r.Config.Target == 0 && r.Config.Tolerance < 0 {
			c.base, _ = c.base.With("target", setup.MustFind("target").Default)
		}
	}
	return c.base
}

// RestartRace puts every entrant back at the start, and lets them go.
func (c *Compare) RestartRace() {
	c.Race, c.RaceErr = compare.NewRace(c.Base(), c.s.Config.Race)
	c.Racing = c.RaceErr == nil
	c.updates++
}

// SetRacing starts or pauses the race.
func (c *Compare) SetRacing(racing bool) { c.Racing = racing && c.Race != nil }

// SetRace changes the entrants. If any cannot run, that is reported and nothing changes.
func (c *Compare) SetRace(changes []setup.Setup) {
	if _, err := compare.Lineup(c.Base(), changes); c.s.Report(err) == nil {
		c.s.Set("race", setup.FormatRace(changes))
	}
}

// StartSeeds starts a sweep of the current setup. If it cannot, that is reported and the last results are kept.
func (c *Compare) StartSeeds(seeds int, vary []sweep.Vary) {
	if started, err := compare.NewSeeds(c.Base(), seeds, vary); c.s.Report(err) == nil {
		c.Seeds = started
		c.s.Tell(Notice{})
	}
}

// SeedsCurrent reports whether there is a sweep, and it is of the setup on show. The seed and the weights make no difference.
func (c *Compare) SeedsCurrent() bool {
	return c.Seeds != nil && subjectOf(compare.Unseeded(c.Seeds.Base)) == subjectOf(compare.Unseeded(c.Base()))
}

// ReturnToSeeds goes back to the setup that the last sweep was made of.
func (c *Compare) ReturnToSeeds() { c.s.restart(c.Seeds.Base) }

// Inspect replays one run of a race or a sweep in the main view, until the user comes back to the comparison.
func (c *Compare) Inspect(keys setup.Setup) {
	s := c.s
	before := entry{s.Run.Bookmark(), s.state}
	if s.restart(keys) == nil {
		s.Set("view", setup.MustFind("view").Default)
		s.compared, s.Wanted = &before, true
	}
}

// comeBack returns to the setup that was compared, if the tab has opened over a run that was only being inspected.
func (c *Compare) comeBack() {
	s, before := c.s, c.s.compared
	if before == nil || !s.Comparing() {
		return
	}
	s.compared = nil
	s.Remember(s.entry())
	s.returnTo(*before)
	s.Tell(Notice{Text: "Back to the setup that was compared.", Action: "Compare the opened run", Do: s.Undo})
}

// opened starts the comparisons afresh for a link, a file or a step that has just been opened.
func (c *Compare) opened() {
	c.Race, c.RaceErr, c.Racing, c.raced = nil, nil, false, subject{}
	if c.s.Lesson != nil {
		c.Seeds = nil // It would give the step's answer away.
	}
}

func (c *Compare) advance(elapsed time.Duration) {
	if c.s.Config.View == "race" {
		c.race(elapsed)
		return
	}
	if !c.SeedsCurrent() || !c.Seeds.Running() {
		return
	}
	// Drawing only a few times a second leaves nearly all of the time to the sweep.
	const sweepBudget, redrawEvery = 46 * time.Millisecond, time.Second / 2
	player.Within(sweepBudget, c.Seeds.Work)
	c.unshown += elapsed
	if c.unshown >= redrawEvery {
		c.unshown = 0
		c.updates++
	}
}

func (c *Compare) race(elapsed time.Duration) {
	s, now := c.s, subjectOf(c.Base())
	now.keys += "&race=" + s.Value("race")
	if now != c.raced {
		first := c.raced == subject{}
		c.raced = now
		c.RestartRace()
		c.SetRacing((s.Config.Autoplay || !first) && !s.ReducedMotion)
	}
	race := c.Race
	if race == nil {
		return
	}
	before := race.Updates
	player.Within(player.MaxSpeedBudget, func() (wait bool) {
		if !c.Racing {
			return race.CatchUp()
		}
		wait, elapsed = race.Advance(elapsed, s.Config.Speed == setup.MaxSpeed), 0
		return wait
	})
	c.Racing = c.Racing && !race.Over()
	c.updates += race.Updates - before
}
