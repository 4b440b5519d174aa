package trainers

import (
	"math"

	"xorscope/nn/portable"
)

var adamMethod = Method{
	Name:         "adam",
	Title:        "Adam",
	Keys:         []string{"rate", "batch", "shuffle", "l1", "l2"},
	Defaults:     defaults(func(opt *Options) { opt.Rate = 0.15 }),
	UsesGradient: true,
	TypicalSteps: 650,
	start: func(o Objective, opt Options, s State) Trainer {
		s.Memory = append(make([]float64, 2*len(s.Weights), 2*len(s.Weights)+2), 1, 1)
		return newDescent(o, opt, s, adam{opt.Rate})
	},
}

// adam scales each weight's step by running moments of its gradient: Kingma and
// Ba, "Adam: a method for stochastic optimization", 2015, algorithm 1.
type adam struct{ rate float64 }

const (
	adamBeta1   = 0.9
	adamBeta2   = 0.999
	adamEpsilon = 1e-8
)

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
