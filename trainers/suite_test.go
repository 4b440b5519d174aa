package trainers

import (
	"encoding/json"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"xorscope/nn"
	"xorscope/nn/random"
)

// The suite that every method must pass.

func TestSlicingChangesNothing(t *testing.T) {
	forEachMethod(t, func(t *rapid.T, r run) bool {
		const steps = 60
		whole := r.start()
		wantTaken, wantDiverged := whole.Train(steps, unlimited)
		if wantTaken != steps && !wantDiverged {
			t.Fatalf("took %d steps of %d", wantTaken, steps)
		}

		sliced, choose := r.start(), random.New(r.seed, 3)
		taken, diverged := 0, false
		for taken < steps && !diverged {
			before, n := sliced.Save(), 0
			n, diverged = sliced.Train(min(pick(&choose, 1, 2, 9, steps), steps-taken),
				pick(&choose, 0, 1, 5, 70, 200, unlimited))
			taken += n
			if n == 0 {
				sameState(t, sliced.Save(), before)
			}
		}
		if taken != wantTaken || diverged != wantDiverged {
			t.Fatalf("got %d steps, diverged %v; want %d, %v", taken, diverged, wantTaken, wantDiverged)
		}
		sameState(t, sliced.Save(), whole.Save())
		return true
	})
}

func TestFastPathsEqualTheReadableOne(t *testing.T) {
	for _, m := range []*Method{Backprop, Adam, RPROP, Perceptron} {
		for seed := range uint64(500) {
			r := variedRun(m, seed)
			fast, plain := r.start(), r.startOn(nn.NewPlain(r.network, r.data))
			for _, steps := range []int{1, 30} {
				fast.Train(steps, unlimited)
				plain.Train(steps, unlimited)
				sameState(t, fast.Save(), plain.Save())
			}
		}
	}
}

// Small layers and batches have kernels of their own, and few points share a call between epochs.
func TestNarrowNetworksEqualTheReadablePath(t *testing.T) {
	for seed := range uint64(2000) {
		r, choose := randomRun(Backprop, seed), random.New(seed, 3)
		sizes := r.network.Sizes
		for layer := range len(sizes) - 1 {
			sizes[layer] = 1 + choose.IntN(pick(&choose, 4, 8))
		}
		r.data.Inputs = make([]float64, r.data.Points*sizes[0])
		for i := range r.data.Inputs {
			r.data.Inputs[i] = pick(&choose, 0, choose.Uniform(-1, 1), choose.Uniform(-6, 6))
		}
		r.weights = r.network.InitialWeights(nn.Xavier, &choose)
		for i := range r.weights {
			r.weights[i] *= pick(&choose, 0.0, 1, 1, 1, 1, 30)
		}
		r.options[Batch] = float64(pick(&choose, 1, 1+choose.IntN(8), 1+choose.IntN(8)))
		fast, plain := r.start(), r.startOn(nn.NewPlain(r.network, r.data))
		for _, steps := range []int{1, 30, 9} {
			fast.Train(steps, unlimited)
			plain.Train(steps, unlimited)
			sameState(t, fast.Save(), plain.Save())
		}
	}
}

func TestSavedStateCarriesOn(t *testing.T) {
	forEachMethod(t, func(t *rapid.T, r run) bool {
		original := r.start()
		original.Train(rapid.IntRange(0, 40).Draw(t, "steps"), unlimited)
		original.Train(1, 1) // perhaps half a step
		text, err := json.Marshal(original.Save())
		if err != nil {
			t.Fatal(err)
		}
		var saved State
		if err := json.Unmarshal(text, &saved); err != nil {
			t.Fatal(err)
		}

		r.seed, r.weights = r.seed+1, make([]float64, len(r.weights))
		restored := r.start()
		restored.Train(3, unlimited)
		restored.Train(1, 1)
		if err := restored.Restore(saved); err != nil {
			t.Fatal(err)
		}
		sameState(t, restored.Save(), original.Save())
		clear(saved.Weights) // neither shares memory with the trainer
		clear(restored.Save().Memory)
		original.Train(30, unlimited)
		restored.Train(30, unlimited)
		sameState(t, restored.Save(), original.Save())
		return true
	})
}

func TestRestoreSurvivesDamage(t *testing.T) {
	forEachMethod(t, func(t *rapid.T, r run) bool {
		trainer, choose := r.start(), random.New(r.seed, 3)
		trainer.Train(choose.IntN(20), unlimited)
		before, damaged := trainer.Save(), trainer.Save()
		part := pick(&choose, damaged.Weights, damaged.Memory, damaged.Memory)
		part[pick(&choose, 0, len(part)-1, choose.IntN(len(part)))] = pick(&choose, math.NaN(), math.Inf(-1), 1e308, -1e308, -1,
			0, 1e12)
		damaged.Steps = pick(&choose, 0, 3, damaged.Steps, math.MaxInt/2)
		if trainer.Restore(damaged) != nil {
			sameState(t, trainer.Save(), before)
		}
		trainer.Train(20, unlimited)
		if s := trainer.Save(); !withinLimit(s.Weights) || !finite(s.Memory) {
			t.Fatalf("reached %+v", s)
		}
		return true
	})
}

func TestRestoreRefusesWhatDoesNotFit(t *testing.T) {
	for _, m := range Methods {
		for name, damage := range map[string]func(*State){
			"too few weights":      func(s *State) { s.Weights = s.Weights[1:] },
			"no memory":            func(s *State) { s.Memory = nil },
			"a NaN weight":         func(s *State) { s.Weights[0] = math.NaN() },
			"a huge weight":        func(s *State) { s.Weights[0] = 2 * WeightLimit },
			"an infinite memory":   func(s *State) { s.Memory[0] = math.Inf(1) },
			"negative steps":       func(s *State) { s.Steps = -1 },
			"too many steps":       func(s *State) { s.Steps = math.MaxInt },
			"negative evaluations": func(s *State) { s.Evaluations = -1 },
		} {
			trainer := xorRun(m, 2, 1).start()
			s := trainer.Save()
			damage(&s)
			if trainer.Restore(s) == nil {
				t.Errorf("%s accepts %s", m.Name, name)
			}
		}
	}
}

// counter counts the points that go through an objective.
type counter struct {
	*nn.Objective
	points int
}

func (c *counter) AddLoss(total float64, weights []float64, from, to int) float64 {
	c.points += to - from
	return c.Objective.AddLoss(total, weights, from, to)
}

func (c *counter) Gradient(weights, sum []float64, points []int32, loss *float64) []float64 {
	c.points += len(points)
	return c.Objective.Gradient(weights, sum, points, loss)
}

func (c *counter) Descend(weights, velocity []float64, points []int32, batch, repeats int, rule *nn.Rule) bool {
	c.points += repeats * len(points)
	return c.Objective.Descend(weights, velocity, points, batch, repeats, rule)
}

func TestBudgetAndEvaluationsAreHonest(t *testing.T) {
	const points, budget = 10_000, 300
	for _, m := range Methods {
		for _, batch := range []float64{0, 1, 7} {
			r := xorRun(m, 3, 1)
			r.data = nn.Data{Inputs: slices.Repeat(xor.Inputs, points/4), Targets: slices.Repeat(xor.Targets, points/4),
				Points: points}
			r.options[Batch], r.options[Cycles], r.options[Population] = batch, 5, 5
			c := &counter{Objective: nn.NewObjective(r.network, r.data)}
			trainer := r.startOn(c)
			if c.points != 0 {
				t.Fatalf("%s evaluates in New", m.Name)
			}
			for left := 2 * trainer.StepsPerEpoch(); left > 0; {
				before := c.points
				taken, _ := trainer.Train(left, budget)
				if spent := c.points - before; spent < 1 || spent > budget+grain {
					t.Fatalf("%s spent %d points of a budget of %d", m.Name, spent, budget)
				}
				left -= taken
			}
			if c.points != trainer.Evaluations()*points {
				t.Errorf("%s reports %d evaluations after %d points", m.Name, trainer.Evaluations(), c.points)
			}
			if taken, _ := trainer.Train(unlimited, budget); taken > budget {
				t.Errorf("%s took %d steps on a budget of %d", m.Name, taken, budget)
			}
		}
	}
}

func TestRememberedErrorEqualsARecomputedOne(t *testing.T) {
	forEachMethod(t, func(t *rapid.T, r run) bool {
		r.network.Loss, r.options[L1], r.options[L2] = nn.Squared, 0, 0
		rms := func(weights []float64) float64 {
			score, _ := nn.NewMeter(r.network, r.data).Measure(weights, unlimited)
			return score.RMS
		}
		compared := 0
		check := func(what string, got, want float64) {
			compared++
			if !(math.Abs(got-want) <= 1e-14*want) {
				t.Fatalf("%s is %v, but recomputes as %v", what, got, want)
			}
		}
		trainer := r.start()
		trainer.Train(25, unlimited)
		before := rms(trainer.Weights())
		if _, diverged := trainer.Train(1, unlimited); diverged {
			return false
		}
		switch trainer := trainer.(type) {
		case *search:
			p, _ := trainer.Proposal()
			check("the proposal's error", p.Error, rms(p.Weights))
			check("the error before it", p.ErrorBefore, before)
		case *genetic:
			for i, e := range trainer.errors {
				check("an individual's error", e, rms(trainer.individual(i)))
			}
			check("the best error", slices.Min(trainer.errors), rms(trainer.Weights()))
		case *descent:
			if trainer.wantsLoss {
				memory := trainer.state.Memory
				check("the last loss", trainer.objective.ErrorOf(memory[len(memory)-1]*float64(r.data.Points)), before)
			}
		}
		if after := rms(trainer.Weights()); !r.method.UsesGradient && r.options[Metropolis] == 0 && after > before {
			t.Fatalf("the error rose from %v to %v", before, after)
		}
		return compared > 0 || r.method.UsesGradient && r.method != RPROP // The others remember no error.
	})
}

func TestAStepAllocatesNothing(t *testing.T) {
	for _, m := range Methods {
		for seed := range uint64(20) {
			r := variedRun(m, seed)
			trainer, meter := r.start(), nn.NewMeter(r.network, r.data)
			work := func() {
				trainer.Train(trainer.StepsPerEpoch()+1, unlimited)
				trainer.Train(1, 1)
				meter.Measure(trainer.Weights(), unlimited)
			}
			for range 4 {
				work() // programs are made on first use
			}
			if allocations := testing.AllocsPerRun(1, work); allocations != 0 {
				t.Errorf("%s, seed %d: %v allocations", m.Name, seed, allocations)
			}
		}
	}
}

func TestDivergenceStopsAtTheLastGoodState(t *testing.T) {
	explode := xorRun(Backprop, 3, 1)
	explode.network.Activation, explode.network.Output, explode.options[Rate] = nn.Linear, nn.Linear, 5
	// Only the hidden weights, which the per-point kernel does not watch, grow.
	drift := xorRun(Backprop, 1, 1)
	drift.data, drift.weights = nn.Data{Inputs: []float64{1e12, 0}, Targets: []float64{0}, Points: 1},
		[]float64{0, 0, 0, 100, -50}
	// The gradient is finite, but its square is not.
	overflow := xorRun(Adam, 1, 1)
	overflow.network = nn.Network{Sizes: []int{2, 1, 1, 1, 1, 1, 1, 1, 1, 1}, Activation: nn.Linear, Output: nn.Linear}
	overflow.weights = slices.Repeat([]float64{1e11}, overflow.network.NumWeights())
	// At the limit, and any increase in the bias is an improvement.
	atLimit := func(m *Method) run {
		r := xorRun(m, 1, 1)
		r.network, r.weights = nn.Network{Sizes: []int{1, 1}, Output: nn.Linear}, []float64{0, WeightLimit}
		r.data = nn.Data{Inputs: []float64{0}, Targets: []float64{2 * WeightLimit}, Points: 1}
		return r
	}
	runs := []run{explode, drift, overflow}
	for _, m := range Methods {
		runs = append(runs, atLimit(m))
	}
	for i, r := range runs {
		trainer, stepper := r.start(), r.start()
		taken, diverged := trainer.Train(10_000, unlimited)
		if !diverged {
			t.Fatalf("run %d (%s) did not diverge", i, r.method.Name)
		}
		for range taken {
			stepper.Train(1, unlimited)
		}
		if again, still := trainer.Train(5, unlimited); again != 0 || !still {
			t.Errorf("run %d (%s) went on after diverging", i, r.method.Name)
		}
		s := trainer.Save()
		sameState(t, s, stepper.Save())
		score, _ := nn.NewMeter(r.network, r.data).Measure(s.Weights, unlimited)
		if s.Steps != taken || !withinLimit(s.Weights) || !finite(append(s.Memory, score.RMS)) {
			t.Errorf("run %d (%s) stopped after %d steps at %+v", i, r.method.Name, taken, s)
		}
	}
}

func TestAnObjectiveRecoversFromDivergence(t *testing.T) {
	r := xorRun(Backprop, 5, 1)
	r.network.Activation, r.network.Output, r.options[Rate], r.options[Momentum] = nn.Linear, nn.Linear, 100, 0.5
	used := nn.NewObjective(r.network, r.data)
	if _, diverged := r.startOn(used).Train(1000, unlimited); !diverged {
		t.Fatal("did not diverge")
	}
	r.options[Rate] = 0.01
	velocity := make([]float64, len(r.weights))
	if !used.Descend(slices.Clone(r.weights), velocity, []int32{0, 1, 2, 3}, 1, 1,
		&nn.Rule{Rate: 0.01, Momentum: 0.5, Limit: WeightLimit}) {
		t.Error("the fast path is still refused")
	}
	got, want := r.startOn(used), r.start()
	got.Train(100, unlimited)
	want.Train(100, unlimited)
	sameState(t, got.Save(), want.Save())
}

func TestMethodsAreFoundAndKeepTheirWeights(t *testing.T) {
	for _, m := range Methods {
		name := m.Name
		if found, _ := Find(name); found != m {
			t.Fatalf("no method %s", name)
		}
		r := xorRun(m, 2, 1)
		given := slices.Clone(r.weights)
		trainer := r.start()
		near(t, name+" starts from", trainer.Weights(), given, 0)
		trainer.Train(200, unlimited)
		near(t, name+" leaves the caller's weights as", r.weights, given, 0)
	}
	if _, ok := Find("sgd"); ok {
		t.Error("found a method that does not exist")
	}
}

func TestExplainingForetellsTheStepAndChangesNothing(t *testing.T) {
	forEachMethod(t, func(t *rapid.T, r run) bool {
		trainer, unwatched := r.start(), r.start()
		for range 15 {
			trainer.Train(1, 1) // perhaps half a step
			step, before := trainer.Explain(), trainer.Save()
			_, diverged := trainer.Train(1, unlimited)
			if !sameBits(step.Before, before.Weights) || !sameBits(step.After, trainer.Weights()) || step.Diverges != diverged {
				t.Fatalf("explained %+v, but reached %v", step, trainer.Weights())
			}
		}
		unwatched.Train(trainer.Save().Steps, unlimited)
		sameState(t, trainer.Save(), unwatched.Save())
		return trainer.Save().Steps > 0
	})
}

func TestFixedBiasesStay(t *testing.T) {
	forEachMethod(t, func(t *rapid.T, r run) bool {
		r.options[FixedBiases] = 1
		trainer := r.start()
		trainer.Train(40, unlimited)
		for i, bias := range nn.NewPlain(r.network, r.data).Biases() {
			if bias && trainer.Weights()[i] != r.weights[i] {
				t.Fatalf("bias %d went from %v to %v", i, r.weights[i], trainer.Weights()[i])
			}
		}
		return !slices.Equal(trainer.Weights(), r.weights)
	})
}
