package trainers

import (
	"xorscope/nn/portable"
	"xorscope/nn/random"
)

var annealMethod = Method{
	Name:         "anneal",
	Title:        "Simulated annealing",
	Keys:         []string{"start-temp", "stop-temp", "cycles", "accept"},
	Defaults:     defaults(nil),
	TypicalSteps: 700,
	start: func(o Objective, opt Options, s State) Trainer {
		cooling := portable.Pow(opt.StopTemp/opt.StartTemp, 1/float64(max(opt.Cycles-1, 1)))
		return newSearch(o, opt, s, &anneal{startTemp: opt.StartTemp, cooling: cooling, metropolis: opt.Metropolis})
	},
}

// Boltzmann is k in the Metropolis rule, which keeps a rise in the error with
// probability exp(−rise/kT). It brings temperatures of 10 to 2 to the scale of
// errors, which are below 1. With k = 1 nearly every proposal would be kept.
const Boltzmann = 0.001

// anneal shakes every weight, less and less through an epoch: Heaton,
// "Introduction to Neural Networks for C#", 2nd edition, chapter 7. The book
// keeps only improvements. The other rule is that of Metropolis and others,
// "Equation of state calculations by fast computing machines", 1953.
type anneal struct {
	startTemp  float64
	cooling    float64 // multiplies the temperature after each cycle
	metropolis bool

	cycle int // the last one asked about
	temp  float64
}

func (a *anneal) temperature(cycle int) float64 {
	if a.cycle == 0 || cycle < a.cycle {
		a.cycle, a.temp = 0, a.startTemp
	}
	for ; a.cycle < cycle; a.cycle++ {
		a.temp *= a.cooling
	}
	return a.temp
}

func (a *anneal) propose(proposal, weights []float64, temperature float64, r *random.Source) {
	reach := temperature / a.startTemp
	for i, w := range weights[:len(proposal)] {
		proposal[i] = w + float64((0.5-r.Float64())*reach)
	}
}

func (a *anneal) accepts(rise, temperature float64, r *random.Source) bool {
	return rise < 0 || a.metropolis && r.Float64() < portable.Exp(-rise/(Boltzmann*temperature))
}
