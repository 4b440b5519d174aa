package lesson

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"xorscope/internal/run"
	"xorscope/internal/setup"
)

// Students' seeds lie far from those that people type, in blocks, since New weights goes on to the next seed.
// Hand-ins are marked against them, so these numbers and the hash are part of the format.
const (
	firstStudentSeed = 1_000_000_000
	seedsEach        = 1000
	seedBlocks       = 3_000_000

	mostTries = 40
	// triesWork bounds the multiplications spent on each try, so that a step still opens quickly.
	triesWork = 2e8
)

func isStudentSeed(seed int) bool { return seed >= firstStudentSeed }

func (t *Task) isHers(seed int) bool { return t.seed != 0 && seed >= t.seed && seed < t.seed+seedsEach }

// isPersonal reports whether the step is marked on the student's run, and nothing in it depends on the teacher's seed.
func (t *Task) isPersonal() bool {
	switch {
	case t.Fixed || t.common.Get("weights") != "":
		return false
	case t.Ask != nil && t.Ask.Of == "":
		return false // Its right answer was found on the teacher's run.
	case t.Goal != nil:
		return t.Goal.Keys["seed"] == "" && t.Goal.Keys["weights"] == ""
	}
	return t.Ask != nil
}

// findSeed returns the first of the seeds that come from a student's name on which the goal is seen to be reachable.
// If there is none, it returns 0, and she keeps the teacher's seed.
func (t *Task) findSeed(step, student string) int {
	for try := range mostTries {
		hash := fnv.New64a()
		fmt.Fprint(hash, try, "\n", strings.ToLower(student), "\n", step)
		seed := firstStudentSeed + seedsEach*int(hash.Sum64()>>16%seedBlocks)
		if t.Goal == nil {
			return seed
		}
		keys := t.common.Explicit().WithSeed(seed)
		reached, err := t.Goal.reachedFrom(keys)
		if reached {
			return seed
		}
		if err != nil {
			return 0
		}
		if try == 0 {
			// A solution that fails on the teacher's own seed shows nothing about the others.
			if works, _ := t.Goal.reachedFrom(t.common); !works {
				return 0
			}
		}
	}
	return 0
}

// reachedFrom reports whether the goal is unmet where keys open, and met once its solution has been played.
func (g *Goal) reachedFrom(keys setup.Setup) (bool, error) {
	opening := keys
	if keys.Get("at") == "" {
		opening, _ = keys.With("at", "0")
	}
	start, err := play(opening, triesWork)
	if err != nil || g.Met(start) {
		return false, err
	}
	solved, err := g.solved(keys)
	if err != nil {
		return false, err
	}
	end, err := play(solved, triesWork)
	return err == nil && g.Met(end), err
}

// solved returns keys with those that the goal asks for, and then its solution, laid over them.
func (g *Goal) solved(keys setup.Setup) (setup.Setup, error) {
	solution, _, err := setup.Parse(g.Solution)
	if err != nil {
		return keys, err
	}
	keys = keys.Explicit().Without("at")
	start, _ := keys.Resolve()
	for name, value := range g.Keys {
		if start.Value(name) != value {
			keys, _ = keys.With(name, value) // The goal has been checked.
		}
	}
	if slices.ContainsFunc([]string{"hidden", "features"}, func(name string) bool { return solution.Get(name) != "" }) {
		keys = keys.WithoutWeights()
	}
	keys = solution.Over(keys)
	return keys, run.Check(keys)
}
