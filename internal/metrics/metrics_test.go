package metrics

import (
	"math"
	"reflect"
	"testing"

	"xorscope/nn"
	"xorscope/nn/random"
)

// copying returns a network whose outputs are its inputs, so that a test can state both.
func copying(outputs int) (n nn.Network, weights []float64) {
	n = nn.Network{Sizes: []int{outputs, outputs}, Activation: nn.Linear, Output: nn.Linear}
	weights = make([]float64, n.NumWeights())
	for unit := range outputs {
		weights[n.Index(1, unit, unit)] = 1
	}
	return n, weights
}

func scoreOf(task Task, weights []float64, d nn.Data, budget int) Score {
	var s Scorer
	s.Use(task, d)
	s.MeasureError(weights, new(budget))
	for !s.Measure(weights, new(budget)) {
	}
	return s.Score
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-12 }

func TestClassesAreCountedAsByHand(t *testing.T) {
	n, weights := copying(3)
	d := nn.Data{
		Points:  5,
		Inputs:  []float64{0.9, 0.1, 0 /**/, 0.1, 0.2, 0.7 /**/, 0, 0.52, 0.48 /**/, 0.5, 0.5, 0 /**/, 0, 0, 1},
		Targets: []float64{1, 0, 0 /**/, 1, 0, 0 /**/, 0, 1, 0 /**/, 0, 1, 0 /**/, 0, 0, 1},
	}
	s := scoreOf(Task{Network: n}, weights, d, 100)
	got := []any{s.Right, s.Undecided, s.Lucky, s.Confusion, s.Classes, s.Mistakes}
	want := []any{3, 2, 1, [][]int{{1, 0, 1}, {1, 1, 0}, {0, 0, 1}}, []Class{{2, 1}, {2, 1}, {1, 1}},
		[]Mistake{{1, 0, 2}, {3, 1, 0}}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if sliced := scoreOf(Task{Network: n}, weights, d, 1); !reflect.DeepEqual(sliced, s) {
		t.Errorf("in slices %+v, and at once %+v", sliced, s)
	}
	if baseline := (Task{Network: n}).Baseline(d, d); baseline != 0.4 {
		t.Errorf("the baseline is %v", baseline)
	}
}

func TestEachOfSeveralLabelsHasItsOwnClasses(t *testing.T) {
	n, weights := copying(2)
	n.MultiLabel = true
	d := nn.Data{Points: 3, Inputs: []float64{1, 0, 1, 0, 0, 0}, Targets: []float64{1, 0, 1, 1, 0, 0}}
	s := scoreOf(Task{Network: n}, weights, d, 100)
	if s.Right != 2 || !reflect.DeepEqual(s.Classes, []Class{{1, 1}, {2, 2}, {2, 2}, {1, 0}}) || !s.MissesAClass() {
		t.Errorf("got %+v", s)
	}
}

// The labels are 1000, 2000 and 6000, and the outputs miss them by 300, 0 and −400.
func TestARegressionIsInTheLabelsUnits(t *testing.T) {
	n, weights := copying(1)
	task := Task{n, func(_ int, value float64) float64 { return 3000 + 1000*value }}
	d := nn.Data{Points: 3, Inputs: []float64{-1.7, -1, 2.6}, Targets: []float64{-2, -1, 3}}
	s, rms := scoreOf(task, weights, d, 100), math.Sqrt(250_000.0/3)
	if !near(s.RMS/rms, 1) || !near(s.ScaledRMS, rms/1000) || !near(s.R2, 1-0.25/14) || !near(s.Loss, 0.25/6) {
		t.Errorf("got %+v", s)
	}
	test := nn.Data{Points: 1, Inputs: []float64{0}, Targets: []float64{0.5}}
	if baseline, output := task.Baseline(d, test), task.Outputs(weights, d)[1][0]; !near(baseline/500, 1) || output != 2000 {
		t.Errorf("the baseline is %v, and the second output %v", baseline, output)
	}
}

func TestRandomAnswersAreSeldomBetterThanGuessing(t *testing.T) {
	n, weights := copying(1)
	task, source := Task{Network: n}, random.New(1, 1)
	for _, points := range []int{10, 45, 300} {
		for _, c := range []struct{ skill, least, most int }{{0, 0, 20}, {100, 950, 1000}} {
			better := 0
			for range 1000 {
				d := nn.Data{Points: points}
				for i := range points {
					answer := float64(source.IntN(2))
					if source.IntN(100) < c.skill {
						answer = float64(i % 2)
					}
					d.Inputs, d.Targets = append(d.Inputs, answer), append(d.Targets, float64(i%2))
				}
				better += one(scoreOf(task, weights, d, 1000).Against(task.Baseline(d, d)) == Better)
			}
			if better < c.least || better > c.most {
				t.Errorf("%d points, %d%% known: better in %d of 1000", points, c.skill, better)
			}
		}
	}
}

// Of the Boolean functions of two and of three inputs, 14 and 104 are linearly separable (OEIS A000609).
func TestSeparableFunctionsAreCounted(t *testing.T) {
	for inputs, want := range map[int]int{2: 14, 3: 104} {
		task, rows, separable := Task{Network: nn.Network{Sizes: []int{inputs, 1}}}, 1<<inputs, 0
		for function := range 1 << rows {
			d := nn.Data{Points: rows}
			for row := range rows {
				for input := range inputs {
					d.Inputs = append(d.Inputs, float64(row>>input&1))
				}
				d.Targets = append(d.Targets, float64(function>>row&1))
			}
			separable += one(!task.Inseparable(d))
		}
		if separable != want {
			t.Errorf("%d inputs: %d separable", inputs, separable)
		}
	}
}

func TestALayersGradientAgreesWithFiniteDifferences(t *testing.T) {
	n := nn.Network{Sizes: []int{2, 3, 2, 1}, Activation: nn.Tanh, Output: nn.Sigmoid}
	weights := n.InitialWeights(nn.Uniform, new(random.New(1, 1)))
	d := nn.Data{Points: 2, Inputs: []float64{0.3, -1, 2, 0.5}, Targets: []float64{1, 0}}
	pass := nn.NewPass(n)
	loss := func(point, index int, by float64) float64 {
		moved := append([]float64(nil), weights...)
		moved[index] += by
		pass.Forward(moved, d.Inputs[2*point:][:2])
		return pass.Loss(d.Targets[point:][:1])
	}
	layers := Layers(n, weights, d)
	for i := range 3 {
		from, to, total := n.Index(i+1, 0, 0), n.Index(i+2, 0, 0), 0.0
		for index := from; index < to; index++ {
			for point := range d.Points {
				total += square((loss(point, index, 1e-6) - loss(point, index, -1e-6)) / 2e-6)
			}
		}
		if want := math.Sqrt(total / float64(2*(to-from))); math.Abs(layers[i].Gradient-want) > 1e-8 {
			t.Errorf("layer %d: got %v, want %v", i+1, layers[i].Gradient, want)
		}
	}
}
