package run

import (
	"cmp"
	"math"
	"slices"

	"xorscope/trainers"
)

// upcoming returns the run as its next step will find it: with this moment's edits made,
// and from new weights if it is about to restart. The result is to be looked at only.
func (r *Run) upcoming() *Run {
	if !r.Restart && !r.editDue() && !(r.Due && r.Attempt < r.Config.Restarts) {
		return r
	}
	fork := r.Fork()
	if fork.Advance(fork.Now(), Unlimited); fork.Restart {
		fork.restart()
	}
	return fork
}

// StepSizes returns each weight's own step size, under Adam and RPROP, and otherwise nil.
// Adam's are zero until its first update.
func (r *Run) StepSizes() []float64 {
	if updater, ok := r.trainer.(trainers.Updater); ok {
		return updater.StepSizes()
	}
	return nil
}

// Proposal returns the last one that the trainer made, if it works by proposals.
func (r *Run) Proposal() (trainers.Proposal, bool) {
	if proposer, ok := r.trainer.(trainers.Proposer); ok {
		return proposer.Proposal()
	}
	return trainers.Proposal{}, false
}

// Acceptance counts the proposals of the current epoch, or of the one that has just ended.
func (r *Run) Acceptance() (kept, made int) {
	if proposer, ok := r.trainer.(trainers.Proposer); ok {
		return proposer.Acceptance()
	}
	return 0, 0
}

// Population is the individuals that the genetic algorithm has evaluated, best first.
type Population struct {
	Weights   [][]float64
	Errors    []float64
	Diversity float64 // the mean, over the weights, of their standard deviation
}

// Population returns a copy of the trainer's population, if it keeps one. It is empty before the first step.
func (r *Run) Population() (Population, bool) {
	breeder, ok := r.trainer.(trainers.Breeder)
	if !ok {
		return Population{}, false
	}
	weights, errors := breeder.Population()
	ranking := make([]int, len(errors))
	for i := range ranking {
		ranking[i] = i
	}
	slices.SortFunc(ranking, func(a, b int) int { return cmp.Or(cmp.Compare(errors[a], errors[b]), a-b) })
	p := Population{Diversity: diversity(weights)}
	for _, i := range ranking {
		p.Weights, p.Errors = append(p.Weights, weights[i]), append(p.Errors, errors[i])
	}
	return p, true
}

func diversity(individuals [][]float64) float64 {
	if len(individuals) == 0 {
		return 0
	}
	size, total := float64(len(individuals)), 0.0
	for gene := range individuals[0] {
		var sum, squares float64
		for _, weights := range individuals {
			sum += weights[gene]
		}
		for _, weights := range individuals {
			gap := weights[gene] - sum/size
			squares += float64(gap * gap)
		}
		total += math.Sqrt(squares / size)
	}
	return total / float64(len(individuals[0]))
}

// Child is a new individual of the genetic algorithm, and where it came from.
type Child = trainers.Child

// NextChild returns the child that the next step breeds and evaluates. There is none under
// other trainers, nor while the first generation is being scored.
func (r *Run) NextChild() (Child, bool) {
	if breeder, ok := r.upcoming().trainer.(trainers.Breeder); ok {
		return breeder.NextChild()
	}
	return Child{}, false
}
