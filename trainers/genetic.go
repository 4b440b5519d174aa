package trainers

import (
	"slices"

	"xorscope/nn/random"
)

var geneticMethod = Method{
	Name:         "genetic",
	Title:        "Genetic algorithm",
	Keys:         []string{"population", "mutation"},
	Defaults:     defaults(nil),
	TypicalSteps: 2500,
	start: func(o Objective, opt Options, s State) Trainer {
		size := max(opt.Population, 1)
		s.Memory = make([]float64, size*(1+len(s.Weights)))
		return &genetic{
			progress:  progress{s},
			objective: o,
			mutation:  opt.Mutation,
			errors:    s.Memory[:size],
			genes:     s.Memory[size:],
			child:     make([]float64, len(s.Weights)),
		}
	},
}

// genetic is a steady-state genetic algorithm over real numbers, with the blend
// crossover of Eshelman and Schaffer, "Real-coded genetic algorithms and
// interval-schemata", 1993.
//
// The first generation is the starting weights and others scattered round them.
// After that, each child takes the place of a poor individual, and only if it
// does better. That is the elitism: the best is never lost.
type genetic struct {
	progress
	objective     Objective
	mutation      float64
	errors, genes []float64 // the two parts of State.Memory
	bestError     float64

	// The step under way.
	child      []float64
	random     random.Source
	evaluation evaluation
}

const (
	tournamentSize = 3
	blendMargin    = 0.5 // how far beyond its parents a gene may lie, as a share of their distance
	mutationReach  = 2   // the furthest that a mutation moves a gene
	founderReach   = 1   // the furthest that the first generation lies from the starting weights
)

func (g *genetic) StepsPerEpoch() int { return len(g.errors) }

func (g *genetic) individual(i int) []float64 { return g.genes[i*len(g.child):][:len(g.child)] }

func (g *genetic) founding() bool { return g.state.Steps < len(g.errors) }

func (g *genetic) Train(steps, budget int) (taken int, diverged bool) {
	for budget = max(budget, 1); taken < steps && budget > 0; {
		if !g.evaluation.underWay() {
			g.random = g.state.Random
			if g.founding() {
				g.scatter()
			} else {
				g.breed(nil)
			}
		}
		childError, finished := g.evaluation.advance(g.objective, g.child, &budget)
		if !finished {
			continue
		}
		if !withinLimit(g.child) || !isFinite(childError) {
			return taken, true
		}
		g.admit(childError)
		taken++
	}
	return taken, false
}

func (g *genetic) scatter() {
	if g.state.Steps == 0 {
		copy(g.child, g.state.Weights)
		return
	}
	for i, gene := range g.individual(0) {
		g.child[i] = gene + g.random.Uniform(-founderReach, founderReach)
	}
}

// breed makes a child, and notes how in lineage unless that is nil.
func (g *genetic) breed(lineage *Child) (parents [2]int) {
	r := &g.random
	parents = [2]int{g.tournament(fitter), g.tournament(fitter)}
	mother, father := g.individual(parents[0]), g.individual(parents[1])
	for i := range g.child {
		blend, mutated := r.Uniform(-blendMargin, 1+blendMargin), r.Float64() < g.mutation
		gene := mother[i] + float64(blend*(father[i]-mother[i]))
		if mutated {
			gene += r.Uniform(-mutationReach, mutationReach)
		}
		g.child[i] = gene
		if lineage != nil {
			lineage.Blend[i], lineage.Mutated[i] = blend, mutated
		}
	}
	return parents
}

// What a tournament looks for, as the sign by which it compares errors.
const fitter, poorer = 1, -1

// tournament draws a few individuals, and returns the fittest or the poorest.
func (g *genetic) tournament(seek float64) int {
	winner := g.random.IntN(len(g.errors))
	for range tournamentSize - 1 {
		if rival := g.random.IntN(len(g.errors)); seek*g.errors[rival] < seek*g.errors[winner] {
			winner = rival
		}
	}
	return winner
}

func (g *genetic) admit(childError float64) {
	s := &g.state
	place := s.Steps
	if !g.founding() {
		place = g.tournament(poorer)
	}
	if g.founding() || childError < g.errors[place] {
		g.errors[place] = childError
		copy(g.individual(place), g.child)
	}
	if s.Steps == 0 || childError < g.bestError {
		g.bestError = childError
		copy(s.Weights, g.child)
	}
	s.Random = g.random
	s.Steps++
	s.Evaluations++
}

func (g *genetic) Restore(s State) error {
	if err := g.restore(s, func(memory []float64) bool { return withinLimit(memory[len(g.errors):]) }); err != nil {
		return err
	}
	born := min(max(s.Steps, 1), len(g.errors))
	g.bestError, g.evaluation = slices.Min(g.errors[:born]), evaluation{}
	return nil
}
