package trainers

import (
	"math"
	"slices"
	"testing"

	"xorscope/nn/random"
)

// Each method's own rule, against values worked by hand on a bowl.

func onBowl(m Method, opt Options, centres []float64, weights ...float64) (Trainer, *bowl) {
	b := &bowl{centres: centres}
	return m.New(b, opt, weights, random.New(1, 1)), b
}

func follows(t *testing.T, trainer Trainer, path ...[]float64) {
	t.Helper()
	for _, want := range path {
		trainer.Train(1, unlimited)
		near(t, "weights", trainer.Weights(), want, 1e-12)
	}
}

func TestBatchesTakeTheMeanAndAShortOneCounts(t *testing.T) {
	trainer, _ := onBowl(backpropMethod, Options{Rate: 0.5, Batch: 2}, []float64{1, 3, 9}, 0, 4)
	follows(t, trainer, []float64{1, 3}, []float64{5, 6})
	if trainer.StepsPerEpoch() != 2 || trainer.Evaluations() != 1 {
		t.Errorf("%d steps an epoch, %d evaluations", trainer.StepsPerEpoch(), trainer.Evaluations())
	}
}

func TestMomentumSurvivesAChangeOfRate(t *testing.T) {
	trainer, _ := onBowl(backpropMethod, Options{Rate: 0.1, Momentum: 0.9}, []float64{0}, 1, -1)
	follows(t, trainer, []float64{0.9, -0.9}, []float64{0.72, -0.72})
	changed, _ := onBowl(backpropMethod, Options{Rate: 0.5, Momentum: 0.5}, []float64{0}, 0, 0)
	if err := changed.Restore(trainer.Save()); err != nil {
		t.Fatal(err)
	}
	follows(t, changed, []float64{0.72 - 0.09 - 0.36, -0.27})
}

func TestPenaltiesSpareBiases(t *testing.T) {
	trainer, _ := onBowl(backpropMethod, Options{Rate: 0.5, L1: 0.2, L2: 0.1}, []float64{-2}, -2, -2)
	follows(t, trainer, []float64{-2 + 0.5*(0.2+0.2), -2})
	trainer, _ = onBowl(backpropMethod, Options{Rate: 0.5, L1: 0.2}, []float64{0}, 0, 0)
	follows(t, trainer, []float64{0, 0})
}

func TestShufflingIsFair(t *testing.T) {
	trainer, b := onBowl(backpropMethod, Options{Batch: 1, Shuffle: true}, make([]float64, 3), 0, 0)
	trainer.Train(3*6000, unlimited)
	counts := map[[3]int32]int{}
	for order := range slices.Chunk(b.visited, 3) {
		counts[[3]int32(order)]++
	}
	for order, count := range counts {
		if order[0]+order[1]+order[2] != 3 || order[0] == order[1] || count < 900 || count > 1100 {
			t.Errorf("the order %v came %d times in 6,000", order, count)
		}
	}
}

func TestDecayNeverReachesSubnormalNumbers(t *testing.T) {
	for _, m := range []Method{backpropMethod, adamMethod} {
		r := xorRun(m, 2, 1)
		r.options.Momentum, r.options.L2 = 0.9, 0.5
		r.data.Inputs = make([]float64, 8) // so that only the penalty moves the first layer
		trainer := r.start()
		for range 100 {
			trainer.Train(500, unlimited)
			for _, x := range slices.Concat(trainer.Weights(), trainer.Save().Memory) {
				if x != 0 && math.Abs(x) < 0x1p-1022 {
					t.Fatalf("%s reached %v", m.Name, x)
				}
			}
		}
	}
}

func TestAdamFollowsThePaper(t *testing.T) {
	trainer, _ := onBowl(adamMethod, Options{Rate: 0.1}, []float64{0}, 1, 1e-8)
	w, m, v := []float64{1, 1e-8}, []float64{0, 0}, []float64{0, 0}
	for step := 1.0; step <= 20; step++ {
		for i, g := range w {
			m[i], v[i] = 0.9*m[i]+0.1*g, 0.999*v[i]+0.001*g*g
			w[i] -= 0.1 * m[i] / (1 - math.Pow(0.9, step)) / (math.Sqrt(v[i]/(1-math.Pow(0.999, step))) + 1e-8)
		}
		follows(t, trainer, w)
	}
}

func TestRPROPUndoesOnlyAHarmfulMove(t *testing.T) {
	// The second move, of 0.12, overshoots: to a worse place, and then to a better.
	trainer, _ := onBowl(rpropMethod, Options{Batch: 1}, []float64{0, 0}, 0.11, 0)
	follows(t, trainer, []float64{0.01, 0}, []float64{-0.11, 0}, []float64{0.01, 0}, []float64{-0.05, 0})
	trainer, _ = onBowl(rpropMethod, Options{}, []float64{0}, 0.2, 0)
	follows(t, trainer, []float64{0.1, 0}, []float64{-0.02, 0}, []float64{-0.02, 0}, []float64{0.04, 0})
}

func TestRPROPBoundsItsSteps(t *testing.T) {
	trainer, _ := onBowl(rpropMethod, Options{}, []float64{0}, 1e6, 0.33)
	trainer.Train(300, unlimited)
	if steps := trainer.Save().Memory[:2]; steps[0] != 50 || steps[1] > 1.5e-6 || steps[1] < 1e-6 {
		t.Errorf("the steps are %v", steps)
	}
}

func TestAnnealingFollowsTheBook(t *testing.T) {
	trainer, b := onBowl(annealMethod, annealMethod.Defaults, []float64{3}, 0, 0)
	if _, ok := trainer.(Proposer).Proposal(); ok {
		t.Error("there is a proposal before the first step")
	}
	r, w := random.New(1, 1), []float64{0, 0}
	for step := range 250 {
		temperature := 10 * math.Pow(0.2, float64(step%100)/99)
		proposal := []float64{w[0] + (0.5-r.Float64())*temperature/10, w[1] + (0.5-r.Float64())*temperature/10}
		better := b.AddLoss(0, proposal, 0, 1) < b.AddLoss(0, w, 0, 1)
		if better {
			w = proposal
		}
		follows(t, trainer, w)
		p, _ := trainer.(Proposer).Proposal()
		near(t, "proposal", []float64{p.Weights[0], p.Weights[1], p.Temperature}, append(proposal, temperature), 1e-12)
		if p.Kept != better {
			t.Fatalf("step %d: kept is %v", step, p.Kept)
		}
	}
}

// At a fixed temperature, each weight of the bowl should be normal with variance kT.
func TestMetropolisReachesTheBoltzmannDistribution(t *testing.T) {
	opt := Options{StartTemp: 100, StopTemp: 100, Cycles: 1, Metropolis: true}
	trainer, _ := onBowl(annealMethod, opt, []float64{0}, 0, 0)
	variance := 0.0
	for range 100_000 {
		trainer.Train(1, unlimited)
		variance += trainer.Weights()[0] * trainer.Weights()[0] / 100_000
	}
	within(t, "variance", variance, 0.095, 0.105)
}

func TestHillClimbingMovesOneWeightAtATime(t *testing.T) {
	trainer, _ := onBowl(hillclimbMethod, hillclimbMethod.Defaults, []float64{3}, 0, 0)
	for range 500 {
		before := slices.Clone(trainer.Weights())
		trainer.Train(1, unlimited)
		if p, _ := trainer.(Proposer).Proposal(); (p.Weights[0] == before[0]) == (p.Weights[1] == before[1]) {
			t.Fatalf("proposed %v from %v", p.Weights, before)
		}
	}
	near(t, "weights", trainer.Weights(), []float64{3, 3}, 0.02)
}

func TestGeneticNeedsMutationToTravel(t *testing.T) {
	reached := func(mutation float64) float64 {
		trainer, _ := onBowl(geneticMethod, Options{Population: 6, Mutation: mutation}, []float64{50}, 0, 0)
		follows(t, trainer, []float64{0, 0}) // the first individual is the start itself
		trainer.Train(3000, unlimited)
		return trainer.Weights()[0]
	}
	within(t, "without mutation", reached(0), 0, 10)
	within(t, "with mutation", reached(0.2), 49.9, 50.1)
}
