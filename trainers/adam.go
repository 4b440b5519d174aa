package trainers

import (
	"math"

	"xorscope/nn"
	"xorscope/nn/portable"
	"xorscope/nn/random"
	"xorscope/trainers/formula"
)

// Adam scales each weight's step by running moments of its gradient: Kingma and
// Ba, "Adam: a method for stochastic optimization", 2015, algorithm 1.
var Adam = &Method{
	Name: "adam", Title: "Adam", New: NewAdam,
	Settings:  []Setting{{Rate, 0.15, 0.01}, {Batch, 1, 16}, {Shuffle, 0, 1}, {L1, 0, 0}, {L2, 0, 0}, {Dropout, 0, 0}},
	EpochName: "epoch", StepName: "update", UsesGradient: true, TypicalSteps: 650,
}

// NewAdam starts a run of [Adam]. Its memory is each weight's m, each weight's v, and then β₁ and β₂
// to the power of the updates so far.
func NewAdam(o Objective, opt Options, weights []float64, r random.Source) Trainer {
	memory := append(make([]float64, 2*len(weights)), 1, 1)
	return fuse(newDescent(o, opt, newProgress(weights, memory, r), adam{opt[Rate]}), nn.Rule{Rate: opt[Rate], Adam: true})
}

type adam struct{ rate float64 }

const adamBeta1, adamBeta2, adamEpsilon = nn.AdamBeta1, nn.AdamBeta2, nn.AdamEpsilon // 0.9, 0.999 and 1e-8

func (adam) split(memory []float64) (mean, meanSquare, betaPowers []float64) {
	n := len(memory)/2 - 1
	return memory[:n], memory[n : 2*n], memory[2*n:]
}

func (a adam) update(weights, memory, gradient []float64, _ float64) {
	mean, meanSquare, betaPowers := a.split(memory)
	betaPowers[0] = portable.Flush(betaPowers[0] * adamBeta1)
	betaPowers[1] = portable.Flush(betaPowers[1] * adamBeta2)
	// The moments start at zero, which biases them low at first.
	correct1, correct2 := 1/(1-betaPowers[0]), 1/(1-betaPowers[1])

	for i, g := range gradient {
		m := portable.Flush(adamBeta1*mean[i]) + float64((1-adamBeta1)*g)
		v := portable.Flush(adamBeta2*meanSquare[i]) + float64((1-adamBeta2)*g*g)
		weights[i] -= a.rate * (m * correct1) / (math.Sqrt(v*correct2) + adamEpsilon)
		mean[i], meanSquare[i] = m, v
	}
}

func (a adam) valid(memory []float64) bool {
	_, meanSquare, betaPowers := a.split(memory)
	return between(meanSquare, 0, math.MaxFloat64) && between(betaPowers, 0, 1)
}

func (a adam) explain(before, after State) (Part, []float64) {
	oldMean, oldMeanSquare, _ := a.split(before.Memory)
	mean, meanSquare, betaPowers := a.split(after.Memory)
	corrected := func(i int) (m, v float64) { return mean[i] / (1 - betaPowers[0]), meanSquare[i] / (1 - betaPowers[1]) }
	sizes := make([]float64, len(mean))
	for i := range sizes {
		_, v := corrected(i)
		sizes[i] = a.rate / (math.Sqrt(v) + adamEpsilon)
	}
	weight := func(i int, s formula.Scope) []formula.Formula {
		s["rate"], s["β₁"], s["β₂"], s["ε"] = a.rate, adamBeta1, adamBeta2, adamEpsilon
		s["m"], s["v"], s["n"] = oldMean[i], oldMeanSquare[i], float64(before.Steps+1)
		m, v := corrected(i)
		return []formula.Formula{
			s.Let("m", "β₁ × m + (1 − β₁) × g", mean[i]),
			s.Let("v", "β₂ × v + (1 − β₂) × g²", meanSquare[i]),
			s.Let("m̂", "m / (1 − β₁^n)", m),
			s.Let("v̂", "v / (1 − β₂^n)", v),
			s.Let("w", "w − rate × m̂ / (√(v̂) + ε)", after.Weights[i]),
		}
	}
	help := "m and v are running means of g and g², corrected for starting at 0; n counts the updates"
	return Part{Title: "Update", Help: help, Weight: weight}, sizes
}
