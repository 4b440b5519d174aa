// Package compare runs several setups side by side, or one setup on many seeds, for the Compare tab.
package compare

import (
	"fmt"
	"slices"
	"time"

	"xorscope/internal/run"
	"xorscope/internal/setup"
)

// Race is runs on the same data that advance by equal evaluations, since their epochs are not comparable.
type Race struct {
	Entrants []*Entrant
	// Evaluations is how many every entrant that is still learning has been allowed.
	Evaluations float64
	// Updates counts the changes to the entrants' standings.
	Updates int

	team   *team
	shares []share // by worker
}

// Entrant is one setup in a race. Workers train it twice: once for its curve, and once for its time.
type Entrant struct {
	Standing
	// Run stays at the start. It has the setup and the data, to draw the standing with.
	Run     *run.Run
	Changes setup.Setup // from the setup that they all share

	timed Standing
}

// share is the runs that one worker has.
type share struct {
	start    Start
	entrants []*Entrant
	level    float64 // the evaluations that they have all reached
}

// Lineup returns base with each of the changes. The error says which of them cannot run, and why.
func Lineup(base setup.Setup, changes []setup.Setup) ([]setup.Setup, error) {
	shared, err := base.Resolve()
	if err != nil {
		return nil, err
	}
	lineup := make([]setup.Setup, len(changes))
	for i, differs := range changes {
		for _, name := range []string{"hidden", "features"} {
			if differs.Get(name) == shared.Value(name) {
				differs = differs.Without(name) // So that it keeps the same starting weights.
			}
		}
		keys := base
		drawn := differs.Get("hidden")+differs.Get("features")+differs.Get("seed")+differs.Get("init") != ""
		if trainer := differs.Get("trainer"); drawn || trainer != "" && shared.Reshapes("trainer", trainer) {
			keys = base.WithoutWeights()
		}
		lineup[i] = differs.Over(keys)
		if err := run.Check(lineup[i]); err != nil {
			return nil, fmt.Errorf("setup %d of the race: %w", i+1, err)
		}
	}
	return lineup, nil
}

// NewRace starts a run of base with each of the changes.
func NewRace(base setup.Setup, changes []setup.Setup) (*Race, error) {
	lineup, err := Lineup(base, changes)
	if err != nil {
		return nil, err
	}
	race, start := &Race{}, run.New
	for i, keys := range lineup {
		r, err := start(keys)
		if err != nil {
			return nil, err
		}
		race.Entrants = append(race.Entrants, &Entrant{Run: r, Changes: changes[i]})
		start = r.OnSameData
	}
	_, cells := tableOf(base)
	race.employ(Workers(cells))
	return race, nil
}

// employ starts the race with a new team.
func (race *Race) employ(workers []Worker) {
	race.team = newTeam(workers[:min(len(workers), 2*len(race.Entrants))])
	count := len(race.team.workers)
	race.shares = make([]share, count)
	for task := range 2 * len(race.Entrants) {
		// Each round starts one worker further on, so that none gets only the runs with curves.
		e, s := race.Entrants[task/2], &race.shares[(task+task/count)%count]
		e.Standing = Standing{Weights: e.Run.Weights(), Status: run.Learning}
		e.timed = e.Standing
		s.start.Table, _ = tableOf(e.Run.Setup())
		s.start.Links, s.start.Timed = append(s.start.Links, e.Run.Setup().String()), append(s.start.Timed, task%2 == 1)
		s.entrants, s.level = append(s.entrants, e), -1
	}
}

// Advance allows more evaluations, and does what it can towards them. It reports whether to wait for the next frame.
// Like a run at auto speed, the race starts slowly and gathers pace, unless it goes flat out.
func (race *Race) Advance(elapsed time.Duration, flatOut bool) (wait bool) {
	const headStart, growthTime = 40.0, 2.0
	slowest := race.Evaluations
	for _, e := range race.Entrants {
		for _, s := range []*Standing{&e.Standing, &e.timed} {
			if s.Status == run.Learning {
				slowest = min(slowest, float64(s.Evaluations))
			}
		}
	}
	allowed := min(race.Evaluations+(headStart+race.Evaluations)/growthTime*elapsed.Seconds(), headStart+1.25*slowest)
	if flatOut {
		allowed = headStart + 2*slowest
	}
	race.Evaluations = max(race.Evaluations, allowed)
	wait = race.CatchUp()
	return race.Over() || wait && !(flatOut && race.team.alone)
}

// CatchUp takes the entrants towards the evaluations allowed, and reports whether to wait for the next frame.
func (race *Race) CatchUp() (wait bool) {
	if !race.team.collect(race.take) {
		race.employ(nil)
	}
	for worker := range race.shares {
		s := &race.shares[worker]
		for i := race.team.room(worker); i > 0 && s.level != race.Evaluations; i-- {
			race.team.ask(worker, Request{Race: true, Evaluations: race.Evaluations}, &s.start)
		}
	}
	return !race.team.alone || race.shares[0].level == race.Evaluations
}

func (race *Race) take(worker int, reply Reply) {
	s := &race.shares[worker]
	for i, standing := range reply.Standings {
		if e := s.entrants[i]; s.start.Timed[i] {
			e.timed, e.Time = standing, standing.Time
		} else {
			standing.Curve, standing.Time = append(e.Curve, standing.Curve...), e.Time
			e.Standing = standing
		}
	}
	s.level = reply.Level
	race.Updates++
}

// Over reports whether every run has ended.
func (race *Race) Over() bool {
	return !slices.ContainsFunc(race.Entrants, func(e *Entrant) bool {
		return e.Status == run.Learning || e.timed.Status == run.Learning
	})
}
