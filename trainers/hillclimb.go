package trainers

import "xorscope/nn/random"

var hillclimbMethod = Method{
	Name:         "hillclimb",
	Title:        "Hill climbing",
	Keys:         []string{"cycles"},
	Defaults:     defaults(nil),
	TypicalSteps: 700,
	start: func(o Objective, opt Options, s State) Trainer {
		return newSearch(o, opt, s, hillclimb{})
	},
}

// hillclimb nudges one weight at a time, and keeps the first change that helps.
// This is first-choice hill climbing: Russell and Norvig, "Artificial
// Intelligence: A Modern Approach", chapter 4.
type hillclimb struct{}

func (hillclimb) temperature(int) float64 { return 0 }

func (hillclimb) propose(proposal, weights []float64, _ float64, r *random.Source) {
	copy(proposal, weights)
	proposal[r.IntN(len(weights))] += r.Uniform(-1, 1)
}

func (hillclimb) accepts(rise, _ float64, _ *random.Source) bool { return rise < 0 }
