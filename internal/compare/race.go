// Package compare runs several setups side by side, or one setup on many seeds, for the Compare tab.
package compare

import (
	"fmt"
	"time"

	"xorscope/internal/run"
	"xorscope/internal/setup"
)

// Race is runs on the same data that advance by equal evaluations, since their epochs are not comparable.
type Race struct {
	Entrants []*Entrant
	// Evaluations is how many every entrant that is still learning has been allowed.
	Evaluations float64
}

// Entrant is one run in a race.
type Entrant struct {
	Run     *run.Run
	Changes setup.Setup // from the setup that they all share
	Time    time.Duration

	// timed is the same run with no curve to sample, so that Time is that of training alone.
	timed *run.Run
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
		race.Entrants = append(race.Entrants, &Entrant{Run: r.RecordCurve(), Changes: changes[i], timed: r.Fork()})
		start = r.OnSameData
	}
	return race, nil
}

// CatchUp gives a slice of work to each entrant that is behind, and reports whether none is.
func (race *Race) CatchUp() (level bool) {
	level = true
	for _, e := range race.Entrants {
		r := e.Run
		steps := max(0, int(race.Evaluations)-r.Evaluations())
		if r.Config.Method.UsesGradient && steps > 0 {
			steps = steps*r.StepsPerEpoch() - r.Now().Step
		}
		arrived := r.Advance(r.Later(steps), r.Slice())
		if e.timed.Now().Before(r.Now()) {
			start := time.Now()
			arrived = e.timed.Advance(r.Now(), r.Slice()) && arrived
			e.Time += time.Since(start)
		}
		level = level && arrived && r.Measure(r.Slice())
	}
	return level
}

// Over reports whether every run has ended.
func (race *Race) Over() bool {
	for _, e := range race.Entrants {
		if e.Run.Status == run.Learning || e.timed.Now().Before(e.Run.Now()) {
			return false
		}
	}
	return true
}
