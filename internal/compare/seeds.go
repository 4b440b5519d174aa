package compare

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"slices"

	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/internal/sweep"
	"xorscope/nn"
)

// Limits on a sweep in the app, which keeps every row. The command has wider ones.
const (
	MaxSeeds  = 10_000
	MaxValues = 12
	MaxRuns   = 200_000
	// maxWeightBytes bounds the final weights that are kept for drawing.
	maxWeightBytes = 32 << 20
)

// Seeds is a sweep, and its results so far.
type Seeds struct {
	Base   setup.Setup // what it was made of
	Plan   *sweep.Plan
	Vary   []sweep.Vary
	Groups []Group
	Done   int // runs

	dealer      *dealer // nil once it is finished or cancelled
	weightBytes int
}

// Group is the results for one combination of the varied keys.
type Group struct {
	sweep.Tally
	// Example is a run of the group's setup that has not been trained, to draw the others' weights with.
	Example *run.Run
	results []Result
}

// Result is how one run ended. Its Weights are nil if there was no room to keep them.
type Result struct {
	sweep.Row
	kind uint64 // the same for surfaces that look alike
}

// Unseeded returns a setup without what a sweep chooses for itself: the seed and the starting weights.
func Unseeded(base setup.Setup) setup.Setup { return base.WithoutWeights().Without("seed") }

// NewSeeds starts a sweep of base over the seeds from 1 up.
func NewSeeds(base setup.Setup, seeds int, vary []sweep.Vary) (*Seeds, error) {
	if seeds < 1 || seeds > MaxSeeds {
		return nil, fmt.Errorf("seeds takes a whole number from 1 to %d", MaxSeeds)
	}
	for _, v := range vary {
		if len(v.Values) > MaxValues {
			return nil, fmt.Errorf("%s has %d values, and a chart takes at most %d", v.Key, len(v.Values), MaxValues)
		}
	}
	plan, err := sweep.New(Unseeded(base), seeds, vary)
	if err != nil {
		return nil, err
	}
	if plan.Len() > MaxRuns {
		return nil, fmt.Errorf("that is %d runs, and the app takes at most %d; `xorscope sweep` takes more", plan.Len(), MaxRuns)
	}
	s := &Seeds{Base: base, Plan: plan, Vary: vary, Groups: make([]Group, plan.Groups())}
	s.dealer = newDealer(plan, Unseeded(base), seeds, vary)
	return s, nil
}

// Running reports whether there are runs still to come.
func (s *Seeds) Running() bool { return s.dealer != nil }

// Cancel stops the sweep, and keeps the runs that have ended.
func (s *Seeds) Cancel() { s.dealer = nil }

// Work carries the sweep on, and reports whether to wait for the next frame.
func (s *Seeds) Work() (wait bool) {
	if s.dealer != nil {
		s.dealer.exchange(s.add)
	}
	if s.Done == s.Plan.Len() {
		s.dealer = nil
	}
	return s.dealer == nil || !s.dealer.team.alone
}

func (s *Seeds) add(row sweep.Row) {
	g := &s.Groups[row.Group]
	if g.Example == nil {
		g.Example, _ = run.New(s.Plan.Setup(row.Group, 1)) // The plan checked it.
	}
	g.Add(row)
	result := Result{Row: row}
	if HasSurface(g.Example) {
		result.kind = kindOf(g.Example, row.Weights)
	}
	// The solved runs get only half the room, since it is the failures that people look into.
	room := maxWeightBytes
	if row.Status == run.Solved {
		room /= 2
	}
	if bytes := 8 * len(row.Weights); s.weightBytes+bytes <= room && HasSurface(g.Example) {
		s.weightBytes += bytes
	} else {
		result.Weights = nil
	}
	g.results = append(g.results, result)
	s.Done++
}

// HasSurface reports whether one small picture can show all that a run's network answers.
func HasSurface(r *run.Run) bool { return len(r.Set.Inputs) == 2 && len(r.Set.Labels) == 1 }

// Notes say what the results depend on that the setup does not show.
func (s *Seeds) Notes() []string {
	notes := s.Plan.Notes()
	if config, _ := s.Base.Resolve(); config.Weights != nil || s.Base.WithoutWeights().String() != s.Base.String() {
		notes = append(notes, "The given weights are left out, so that each seed draws its own.")
	}
	return notes
}

// kindOf sums up a surface as low, middling or high at its four corners, and low or high at its centre.
func kindOf(r *run.Run, weights []float64) (kind uint64) {
	n, slice := r.Config.Network, r.Set.Slice()
	x, y := slice.Axes(&r.Set)
	pass, inputs := nn.NewPass(n), make([]float64, n.Sizes[0])
	for i, at := range [][2]float64{{0.09, 0.09}, {0.09, 0.91}, {0.91, 0.09}, {0.91, 0.91}, {0.5, 0.5}} {
		r.Encoding.Inputs(inputs, slice.Inputs(nil, x.Min+at[0]*(x.Max-x.Min), y.Min+at[1]*(y.Max-y.Min)))
		outputs := pass.Forward(weights, inputs)
		level := slices.Index(outputs, slices.Max(outputs))
		if lean := (outputs[0] - n.Midpoint()) / (1 - n.Midpoint()); len(outputs) == 1 && i < 4 && lean > -0.5 && lean < 0.5 {
			level = 1
		} else if len(outputs) == 1 && lean > 0 {
			level = 2
		}
		kind = kind<<3 | uint64(level)
	}
	return kind
}

// Sorted returns the results: the solved first, then the commonest kinds, then the quickest.
func (g *Group) Sorted() []Result {
	results := slices.Clone(g.results)
	common := map[uint64]int{}
	for _, r := range results {
		common[r.kind]++
	}
	slices.SortFunc(results, func(a, b Result) int {
		if a.Status != b.Status {
			order := []run.Status{run.Solved, run.Unsolved, run.Diverged}
			return slices.Index(order, a.Status) - slices.Index(order, b.Status)
		}
		if a.kind != b.kind {
			return cmp.Or(common[b.kind]-common[a.kind], cmp.Compare(a.kind, b.kind))
		}
		return cmp.Or(a.Epochs-b.Epochs, a.Seed-b.Seed)
	})
	return results
}

// CSV returns the runs that have ended, as `xorscope sweep` prints them.
func (s *Seeds) CSV() []byte {
	var rows []sweep.Row
	for _, g := range s.Groups {
		for _, result := range g.results {
			rows = append(rows, result.Row)
		}
	}
	slices.SortFunc(rows, func(a, b sweep.Row) int { return cmp.Or(a.Seed-b.Seed, a.Group-b.Group) })
	var text bytes.Buffer
	w := csv.NewWriter(&text) // A buffer cannot fail.
	w.Write(s.Plan.Header())
	for _, row := range rows {
		w.Write(s.Plan.Record(row))
	}
	w.Flush()
	return text.Bytes()
}
