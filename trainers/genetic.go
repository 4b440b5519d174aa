package trainers

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"xorscope/nn/random"
	"xorscope/trainers/formula"
)

// Genetic is a steady-state genetic algorithm over real numbers, with the blend
// crossover of Eshelman and Schaffer, "Real-coded genetic algorithms and
// interval-schemata", 1993.
//
// The first generation is the starting weights and others scattered round them.
// After that, each child takes the place of a poor individual, and only if it
// does better. That is the elitism: the best is never lost.
var Genetic = &Method{
	Name: "genetic", Title: "Genetic algorithm", New: NewGenetic, Check: checkPopulation,
	Settings:  []Setting{{Population, 100, 100}, {Mutation, 0.2, 0.2}},
	EpochName: "generation", StepName: "child", TypicalSteps: 2500,
}

// The parameters of the genetic algorithm.
var (
	Population = &Param{
		Name: "population", Label: "Population", Min: 4, Max: 5000, Whole: true, Renews: true,
		Help:  "How many networks compete in each generation.",
		Stops: "4 10 20 30 50 100 200 500 1000 5000",
	}
	Mutation = &Param{
		Name: "mutation", Label: "Mutation", Max: 1,
		Help:  "The chance that each weight of a child is changed at random.",
		Stops: "0 0.01 0.02 0.05 0.1 0.2 0.3 0.5 0.75 1",
	}
)

// checkPopulation bounds the memory that a run takes.
func checkPopulation(opt Options, weights int) error {
	const maxGenes = 2_000_000
	if size := int(opt[Population]); size*weights > maxGenes {
		return fmt.Errorf("population=%d is too large for a network of %d weights; it takes at most %d", size, weights,
			maxGenes/weights)
	}
	return nil
}

// NewGenetic starts a run of [Genetic]. Its memory is each individual's error, and then each one's weights.
func NewGenetic(o Objective, opt Options, weights []float64, r random.Source) Trainer {
	size := max(int(opt[Population]), 1)
	memory := make([]float64, size*(1+len(weights)))
	return &genetic{
		progress:  newProgress(weights, memory, r),
		objective: o,
		learned:   learned(o, opt),
		mutation:  opt[Mutation],
		errors:    memory[:size],
		genes:     memory[size:],
		child:     make([]float64, len(weights)),
	}
}

type genetic struct {
	progress
	objective     Objective
	learned       []int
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
	copy(g.child, g.individual(0))
	for _, i := range g.learned {
		g.child[i] += g.random.Uniform(-founderReach, founderReach)
	}
}

// draw is the luck of one gene of a child.
type draw struct{ blend, mutation float64 }

// breed makes a child, and notes each gene's luck in draws unless that is nil.
func (g *genetic) breed(draws []draw) (parents [2]int) {
	r := &g.random
	parents = [2]int{g.tournament(fitter), g.tournament(fitter)}
	mother, father := g.individual(parents[0]), g.individual(parents[1])
	copy(g.child, mother)
	for _, i := range g.learned {
		d := draw{blend: r.Uniform(-blendMargin, 1+blendMargin)}
		g.child[i] += float64(d.blend * (father[i] - mother[i]))
		if r.Float64() < g.mutation {
			d.mutation = r.Uniform(-mutationReach, mutationReach)
			g.child[i] += d.mutation
		}
		if draws != nil {
			draws[i] = d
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

func (g *genetic) Explain() Step {
	step := Step{Before: slices.Clone(g.state.Weights), Preparing: max(len(g.errors)-g.state.Steps, 0)}
	candidate := func(name string, i int) Candidate { return Candidate{name, slices.Clone(g.individual(i)), g.errors[i]} }
	for i := range len(g.errors) - step.Preparing {
		step.Population = append(step.Population, candidate("", i))
	}
	slices.SortStableFunc(step.Population, func(a, b Candidate) int { return cmp.Compare(a.Error, b.Error) })

	trial, draws := *g, make([]draw, len(g.child))
	trial.child, trial.random = make([]float64, len(g.child)), g.state.Random
	var parents [2]int
	if g.founding() {
		trial.scatter()
	} else {
		parents = trial.breed(draws)
	}
	child := Candidate{"Child", trial.child, errorOf(g.objective, trial.child)}
	step.After, step.Diverges = step.Before, !withinLimit(child.Weights) || !isFinite(child.Error)
	if !step.Diverges && child.Error < g.bestError && g.state.Steps > 0 {
		step.After = child.Weights
	}
	if g.founding() || step.Diverges {
		step.Remark = "The first generation is scattered round the starting weights, and is only scored."
		return step
	}

	mother, father := candidate("Parent 1", parents[0]), candidate("Parent 2", parents[1])
	rival := candidate("Rival", trial.tournament(poorer))
	step.Candidates, step.Kept = []Candidate{mother, father, child, rival}, child.Error < rival.Error
	gene := func(i int, s formula.Scope) []formula.Formula {
		s["w₁"], s["w₂"], s["blend"], s["mutation"] = mother.Weights[i], father.Weights[i], draws[i].blend, draws[i].mutation
		if draws[i].mutation != 0 {
			return []formula.Formula{s.Let("w", "w₁ + blend × (w₂ − w₁) + mutation", child.Weights[i]).Because("mutated")}
		}
		return []formula.Formula{s.Let("w", "w₁ + blend × (w₂ − w₁)", child.Weights[i])}
	}
	step.Parts = []Part{{
		Title: "Breed", Help: "each parent is the best of 3 drawn at random, and each weight is a random blend of theirs",
		Weight: gene,
	}, {
		Title: "Replace", Help: "the rival is the worst of 3 drawn at random; rise = the child's error − the rival's",
		Formulas: []formula.Formula{formula.New("rise", "E′ − E", child.Error-rival.Error, child.Error, rival.Error)},
	}}
	rank := 1 + slices.IndexFunc(step.Population, func(c Candidate) bool { return c.Error == rival.Error })
	step.Verdict = fmt.Sprintf("Rejected: the child is no better than its rival, ranked %d of %d.", rank, len(g.errors))
	if step.Kept {
		step.Verdict = fmt.Sprintf("Kept: the child replaces its rival, ranked %d of %d.", rank, len(g.errors))
	}
	step.Remark = fmt.Sprintf("Diversity, the mean standard deviation of a weight, is %s.",
		formula.Number(diversity(step.Population), 3))
	return step
}

// diversity is the mean, over the weights, of their standard deviation within the population.
func diversity(population []Candidate) float64 {
	size, total := float64(len(population)), 0.0
	for gene := range population[0].Weights {
		var sum, squares float64
		for _, individual := range population {
			sum += individual.Weights[gene]
		}
		for _, individual := range population {
			gap := individual.Weights[gene] - sum/size
			squares += float64(gap * gap)
		}
		total += math.Sqrt(squares / size)
	}
	return total / float64(len(population[0].Weights))
}
