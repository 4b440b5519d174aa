package trainers

import (
	"xorscope/nn/random"
	"xorscope/trainers/formula"
)

// HillClimb nudges one weight at a time, and keeps the first change that helps.
// This is first-choice hill climbing: Russell and Norvig, "Artificial
// Intelligence: A Modern Approach", chapter 4.
var HillClimb = &Method{
	Name: "hillclimb", Title: "Hill climbing", New: NewHillClimb,
	Settings:  []Setting{{Cycles, 100, 100}},
	EpochName: "epoch", StepName: "cycle", TypicalSteps: 700,
}

// NewHillClimb starts a run of [HillClimb].
func NewHillClimb(o Objective, opt Options, weights []float64, r random.Source) Trainer {
	return newSearch(o, opt, weights, r, hillclimb{learned(o, opt)})
}

type hillclimb struct{ learned []int }

func (hillclimb) temperature(int) float64 { return 0 }

func (h hillclimb) propose(proposal []float64, _ float64, r *random.Source) {
	i := h.learned[r.IntN(len(h.learned))]
	proposal[i] += r.Uniform(-1, 1)
}

func (hillclimb) accepts(rise, _ float64, _ *random.Source) bool { return rise < 0 }

func (hillclimb) explain(_ int, weights []float64, p Proposal, _ random.Source) ([]Part, []formula.Formula) {
	weight := func(i int, s formula.Scope) []formula.Formula {
		s["nudge"] = p.Weights[i] - weights[i]
		if s["nudge"] == 0 {
			return nil
		}
		return []formula.Formula{s.Let("w′", "w + nudge", p.Weights[i])}
	}
	return []Part{{Title: "Propose", Help: "one weight, chosen at random, gets a random nudge within ±1", Weight: weight}}, nil
}
