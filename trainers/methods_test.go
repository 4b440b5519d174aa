package trainers

import (
	"math"
	"slices"
	"testing"

	"xorscope/nn"
	"xorscope/nn/random"
)

// Each method's own rule, against values worked by hand on a bowl.

func onBowl(m *Method, opt Options, centres []float64, weights ...float64) (Trainer, *bowl) {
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
	trainer, _ := onBowl(Backprop, Options{Rate: 0.5, Batch: 2}, []float64{1, 3, 9}, 0, 4)
	follows(t, trainer, []float64{1, 3}, []float64{5, 6})
	if trainer.StepsPerEpoch() != 2 || trainer.Evaluations() != 1 {
		t.Errorf("%d steps an epoch, %d evaluations", trainer.StepsPerEpoch(), trainer.Evaluations())
	}
}

func TestMomentumSurvivesAChangeOfRate(t *testing.T) {
	trainer, _ := onBowl(Backprop, Options{Rate: 0.1, Momentum: 0.9}, []float64{0}, 1, -1)
	follows(t, trainer, []float64{0.9, -0.9}, []float64{0.72, -0.72})
	changed, _ := onBowl(Backprop, Options{Rate: 0.5, Momentum: 0.5}, []float64{0}, 0, 0)
	if err := changed.Restore(trainer.Save()); err != nil {
		t.Fatal(err)
	}
	follows(t, changed, []float64{0.72 - 0.09 - 0.36, -0.27})
}

func TestPenaltiesSpareBiases(t *testing.T) {
	trainer, _ := onBowl(Backprop, Options{Rate: 0.5, L1: 0.2, L2: 0.1}, []float64{-2}, -2, -2)
	follows(t, trainer, []float64{-2 + 0.5*(0.2+0.2), -2})
	trainer, _ = onBowl(Backprop, Options{Rate: 0.5, L1: 0.2}, []float64{0}, 0, 0)
	follows(t, trainer, []float64{0, 0})
}

func TestShufflingIsFair(t *testing.T) {
	trainer, b := onBowl(Backprop, Options{Batch: 1, Shuffle: 1}, make([]float64, 3), 0, 0)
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
	for _, m := range []*Method{Backprop, Adam} {
		r := xorRun(m, 2, 1)
		r.options[Momentum], r.options[L2] = 0.9, 0.5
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
	trainer, _ := onBowl(Adam, Options{Rate: 0.1}, []float64{0}, 1, 1e-8)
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
	trainer, _ := onBowl(RPROP, Options{Batch: 1}, []float64{0, 0}, 0.11, 0)
	follows(t, trainer, []float64{0.01, 0}, []float64{-0.11, 0}, []float64{0.01, 0}, []float64{-0.05, 0})
	trainer, _ = onBowl(RPROP, Options{}, []float64{0}, 0.2, 0)
	follows(t, trainer, []float64{0.1, 0}, []float64{-0.02, 0}, []float64{-0.02, 0}, []float64{0.04, 0})
}

func TestRPROPBoundsItsSteps(t *testing.T) {
	trainer, _ := onBowl(RPROP, Options{}, []float64{0}, 1e6, 0.33)
	trainer.Train(300, unlimited)
	if steps := trainer.Save().Memory[:2]; steps[0] != 50 || steps[1] > 1.5e-6 || steps[1] < 1e-6 {
		t.Errorf("the steps are %v", steps)
	}
}

func TestAnnealingFollowsTheBook(t *testing.T) {
	trainer, b := onBowl(Anneal, Anneal.Defaults(), []float64{3}, 0, 0)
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
	opt := Options{StartTemp: 100, StopTemp: 100, Cycles: 1, Metropolis: 1}
	trainer, _ := onBowl(Anneal, opt, []float64{0}, 0, 0)
	variance := 0.0
	for range 100_000 {
		trainer.Train(1, unlimited)
		variance += trainer.Weights()[0] * trainer.Weights()[0] / 100_000
	}
	within(t, "variance", variance, 0.095, 0.105)
}

func TestHillClimbingMovesOneWeightAtATime(t *testing.T) {
	trainer, _ := onBowl(HillClimb, HillClimb.Defaults(), []float64{3}, 0, 0)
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
		trainer, _ := onBowl(Genetic, Options{Population: 6, Mutation: mutation}, []float64{50}, 0, 0)
		follows(t, trainer, []float64{0, 0}) // the first individual is the start itself
		trainer.Train(3000, unlimited)
		return trainer.Weights()[0]
	}
	within(t, "without mutation", reached(0), 0, 10)
	within(t, "with mutation", reached(0.2), 49.9, 50.1)
}

func TestTheGeneticAlgorithmNamesWhomAChildReplaces(t *testing.T) {
	r := xorRun(Genetic, 2, 1)
	r.options[Population] = 8
	trainer, replaced := r.start(), 0
	trainer.Train(8, unlimited)
	has := func(population []Candidate, c Candidate) bool {
		return slices.ContainsFunc(population,
			func(p Candidate) bool { return p.Error == c.Error && slices.Equal(p.Weights, c.Weights) })
	}
	for range 100 {
		step := trainer.Explain()
		trainer.Train(1, unlimited)
		after := trainer.Explain().Population
		mother, father, child, rival := step.Candidates[0], step.Candidates[1], step.Candidates[2], step.Candidates[3]
		if !has(step.Population, mother) || !has(step.Population, father) || !has(step.Population, rival) {
			t.Fatalf("a parent or the rival is not in the population: %+v", step)
		}
		if has(step.Population, child) {
			continue // A copy of its one parent tells nothing.
		}
		if step.Kept {
			replaced++
			i := slices.IndexFunc(step.Population, func(p Candidate) bool { return p.Error == rival.Error })
			step.Population[i] = child
		}
		for _, c := range step.Population {
			if !has(after, c) {
				t.Fatalf("%s But the population became %+v", step.Verdict, after)
			}
		}
	}
	within(t, "children kept", float64(replaced), 10, 99)
	within(t, "diversity", diversity([]Candidate{{Weights: []float64{1, 5, 0}}, {Weights: []float64{3, 5, 10}}}), 2, 2)
}

// The loss that dropout descends is that of the network without the units left out, and with the others' outputs enlarged.
func TestDropoutAgreesWithFiniteDifferences(t *testing.T) {
	r := xorRun(Backprop, 1, 1)
	r.network = nn.Network{Sizes: []int{2, 5, 4, 1}, Activation: nn.Tanh, Output: nn.Linear}
	r.weights, r.options = r.network.InitialWeights(nn.Xavier, new(random.New(1, 0))), Options{Rate: 0.01, Dropout: 0.25, L2: 0.1}
	loss := func(w, factors []float64) (mean float64) {
		for point, target := range xor.Targets {
			values, rest, factors := xor.Inputs[2*point:][:2], w, factors
			for layer, size := range r.network.Sizes[1:] {
				next := make([]float64, size)
				for unit := range next {
					for i, x := range append(slices.Clone(values), 1) {
						next[unit] += rest[i] * x
						if i < len(values) {
							mean += 0.1 / 2 * rest[i] * rest[i] / 4
						}
					}
					rest = rest[len(values)+1:]
					if layer < 2 {
						next[unit], factors = math.Tanh(next[unit])*factors[0], factors[1:]
					}
				}
				values = next
			}
			mean += (values[0] - target) * (values[0] - target) / 2 / 4
		}
		return mean
	}
	trainer, leftOut := r.start(), 0.0
	for range 200 {
		step := trainer.Explain()
		trainer.Train(1, unlimited)
		for i, w := range step.Before {
			up, down := slices.Clone(step.Before), slices.Clone(step.Before)
			up[i], down[i] = w+1e-6, w-1e-6
			slope := (loss(up, step.Factors) - loss(down, step.Factors)) / 2e-6
			near(t, "the weight", trainer.Weights()[i:i+1], []float64{w - 0.01*slope}, 1e-10)
		}
		for _, factor := range step.Factors {
			if factor == 0 {
				leftOut++
			} else if factor != 1/0.75 {
				t.Fatalf("a factor is %v", factor)
			}
		}
	}
	within(t, "the share left out", leftOut/(200*9), 0.22, 0.28)
}

func TestThePerceptronFollowsRosenblattsRule(t *testing.T) {
	and := nn.Data{Inputs: xor.Inputs, Targets: []float64{0, 0, 0, 1}, Points: 4}
	n := nn.Network{Sizes: []int{2, 1}, Output: nn.Step, Loss: nn.Perceptron}
	w := []float64{0, 0, 0}
	trainer, mistakes := NewPerceptron(nn.NewObjective(n, and), Options{Rate: 1}, w, 0), 0
	for step := range 40 {
		x, miss := append(slices.Clone(and.Inputs[step%4*2:][:2]), 1), and.Targets[step%4]
		if w[0]*x[0]+w[1]*x[1]+w[2] >= 0 {
			miss--
		}
		for i := range w {
			w[i] += miss * x[i]
		}
		mistakes += int(miss * miss)
		follows(t, trainer, w)
	}
	if mistakes == 0 || !slices.Equal(w, []float64{2, 1, -3}) {
		t.Errorf("ended at %v after %d mistakes", w, mistakes)
	}
}
