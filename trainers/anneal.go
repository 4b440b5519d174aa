package trainers

import (
	"xorscope/nn/portable"
	"xorscope/nn/random"
	"xorscope/trainers/formula"
)

// Anneal shakes every weight, less and less through an epoch: Heaton,
// "Introduction to Neural Networks for C#", 2nd edition, chapter 7. The book
// keeps only improvements. The other rule is that of Metropolis and others,
// "Equation of state calculations by fast computing machines", 1953.
var Anneal = &Method{
	Name: "anneal", Title: "Simulated annealing", New: NewAnneal,
	Settings:  []Setting{{StartTemp, 10, 10}, {StopTemp, 2, 2}, {Cycles, 100, 100}, {Metropolis, 0, 0}},
	EpochName: "epoch", StepName: "cycle", TypicalSteps: 700,
}

// The parameters of annealing.
var (
	StartTemp = &Param{
		Name: "start-temp", Label: "Start temp.", Min: 1e-6, Max: 1000, Stops: temperatures,
		Help: "The temperature of an epoch's first cycle, when the random changes are largest.",
	}
	StopTemp = &Param{
		Name: "stop-temp", Label: "Stop temp.", Min: 1e-6, Max: 1000, Stops: temperatures,
		Help: "The temperature of an epoch's last cycle; the changes shrink in proportion.",
	}
	Metropolis = &Param{
		Name: "accept", Label: "Accept", Choices: []Choice{{"better", "Only if better"}, {"metropolis", "Metropolis"}},
		Help: "Whether a change must lower the error, or may by Metropolis's rule sometimes raise it.",
	}
)

const temperatures = "0.001 0.01 0.03 0.1 0.3 1 2 5 10 20 50 100"

// NewAnneal starts a run of [Anneal].
func NewAnneal(o Objective, opt Options, weights []float64, r random.Source) Trainer {
	a := &anneal{start: opt[StartTemp], stop: opt[StopTemp], cycles: opt[Cycles], metropolis: opt[Metropolis] != 0}
	a.learned, a.cooling = learned(o, opt), portable.Pow(a.stop/a.start, 1/max(a.cycles-1, 1))
	return newSearch(o, opt, weights, r, a)
}

// boltzmann is k in the Metropolis rule, which keeps a rise in the error with
// probability exp(−rise/kT). It brings temperatures of 10 to 2 to the scale of
// errors, which are below 1. With k = 1 nearly every proposal would be kept.
const boltzmann = 0.001

type anneal struct {
	learned             []int
	start, stop, cycles float64
	cooling             float64 // multiplies the temperature after each cycle
	metropolis          bool

	cycle int // the last one asked about
	temp  float64
}

func (a *anneal) temperature(cycle int) float64 {
	if a.cycle == 0 || cycle < a.cycle {
		a.cycle, a.temp = 0, a.start
	}
	for ; a.cycle < cycle; a.cycle++ {
		a.temp *= a.cooling
	}
	return a.temp
}

func (a *anneal) propose(proposal []float64, temperature float64, r *random.Source) {
	reach := temperature / a.start
	for _, i := range a.learned {
		proposal[i] += float64((0.5 - r.Float64()) * reach)
	}
}

func (a *anneal) accepts(rise, temperature float64, r *random.Source) bool {
	return rise < 0 || a.metropolis && r.Float64() < chance(rise, temperature)
}

func chance(rise, temperature float64) float64 {
	return portable.Exp(-rise / (boltzmann * temperature))
}

func (a *anneal) explain(cycle int, weights []float64, p Proposal, r random.Source) ([]Part, []formula.Formula) {
	s := formula.Scope{"start": a.start, "stop": a.stop, "cycle": float64(cycle + 1), "cycles": a.cycles, "k": boltzmann}
	cooling := "start × (stop / start)^((cycle − 1) / (cycles − 1))"
	if a.cycles <= 1 {
		cooling = "start"
	}
	draws := make([]float64, len(weights))
	for _, i := range a.learned {
		draws[i] = r.Float64()
	}
	shake := func(i int, s formula.Scope) []formula.Formula {
		s["u"], s["T"], s["start"] = draws[i], p.Temperature, a.start
		return []formula.Formula{s.Let("w′", "w + (0.5 − u) × T / start", p.Weights[i])}
	}
	making := []Part{
		{Title: "Cool", Help: "the temperature falls through each epoch",
			Formulas: []formula.Formula{s.Let("T", cooling, p.Temperature)}},
		{Title: "Propose", Help: "each weight gets its own random u from 0 to 1", Weight: shake},
	}
	s["rise"], s["u"] = p.Error-p.ErrorBefore, r.Float64()
	if !a.metropolis || s["rise"] < 0 {
		return making, nil
	}
	return making, []formula.Formula{
		s.Let("chance", "exp(−rise / (k × T))", chance(s["rise"], p.Temperature)),
		s.Let("draw", "u", s["u"]).Because("a random number from 0 to 1"),
	}
}
