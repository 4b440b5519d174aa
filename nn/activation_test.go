package nn

import (
	"math"
	"testing"

	"xorscope/nn/random"
)

func TestActivationsAreAccurateAtAnyFiniteInput(t *testing.T) {
	r := random.New(1, 0)
	inputs := []float64{0, math.MaxFloat64, -math.MaxFloat64, math.SmallestNonzeroFloat64}
	for range 100_000 {
		inputs = append(inputs, r.Uniform(-50, 50), math.Ldexp(r.Uniform(-1, 1), r.IntN(2048)-1024))
	}
	step := func(x, below float64) float64 {
		if x > 0 {
			return 1
		}
		return below
	}
	for a, want := range map[Activation]func(float64) (output, slope float64){
		Sigmoid:   func(x float64) (_, _ float64) { return 1 / (1 + math.Exp(-x)), 1 / (2 + 2*math.Cosh(x)) },
		Tanh:      func(x float64) (_, _ float64) { return math.Tanh(x), 2 / (1 + math.Cosh(2*x)) },
		ReLU:      func(x float64) (_, _ float64) { return x * step(x, 0), step(x, 0) },
		LeakyReLU: func(x float64) (_, _ float64) { return x * step(x, 0.01), step(x, 0.01) },
		Linear:    func(x float64) (_, _ float64) { return x, 1 },
		Sine:      math.Sincos,
	} {
		for _, x := range inputs {
			output := a.Apply(x)
			slope := a.Slope(x, output)
			wantOutput, wantSlope := want(x)
			if !(math.Abs(output-wantOutput) <= 1e-14 && math.Abs(slope-wantSlope) <= 2e-14) {
				t.Fatalf("%v(%v) = %v with slope %v, want %v and %v", a, x, output, slope, wantOutput, wantSlope)
			}
			if (a == Sigmoid || a == Tanh) && slope < 0 {
				t.Fatalf("%v(%v) = %v is out of range", a, x, output)
			}
		}
	}
	if Sigmoid.Apply(0) != 0.5 || Tanh.Apply(0) != 0 {
		t.Error("the midpoints are not exact")
	}
}

func TestSoftmax(t *testing.T) {
	r, outputs := random.New(1, 0), make([]float64, 3)
	for range 10_000 {
		sums := []float64{r.Uniform(-30, 30), r.Uniform(-30, 30), r.Uniform(-3, 3)}
		softmax(outputs, sums)
		for unit, sum := range sums {
			if want := math.Exp(sum) / (math.Exp(sums[0]) + math.Exp(sums[1]) +
				math.Exp(sums[2])); !(math.Abs(outputs[unit]-want) < 1e-14) {
				t.Fatalf("softmax(%v) = %v, want %v at %d", sums, outputs, want, unit)
			}
		}
	}
	softmax(outputs, []float64{math.MaxFloat64, -math.MaxFloat64, math.MaxFloat64})
	sameBits(t, "at the extremes", outputs, []float64{0.5, 0, 0.5})
}

func TestLosses(t *testing.T) {
	sigmoid := func(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
	for _, c := range []struct {
		output        Activation
		loss          Loss
		sums, targets []float64
		want          float64
	}{
		{Linear, Squared, []float64{3, -1}, []float64{1, 0}, 2.5},
		{Sigmoid, CrossEntropy, []float64{0.7, 2}, []float64{1, 0}, -math.Log(sigmoid(0.7)) - math.Log(1-sigmoid(2))},
		{Sigmoid, CrossEntropy, []float64{1000}, []float64{0}, 1000},
		{Tanh, CrossEntropy, []float64{0.7}, []float64{-1}, -math.Log((1 - math.Tanh(0.7)) / 2)},
		{Softmax, CrossEntropy, []float64{1, 2}, []float64{1, 0}, math.Log(1 + math.E)},
		{Softmax, CrossEntropy, []float64{-500, 500}, []float64{1, 0}, 1000},
	} {
		var weights []float64
		for _, sum := range c.sums {
			weights = append(weights, 0, sum)
		}
		pass := NewPass(Network{Sizes: []int{1, len(c.sums)}, Output: c.output, Loss: c.loss})
		pass.Forward(weights, []float64{0})
		if got := pass.Loss(c.targets); !(math.Abs(got-c.want) < 1e-13) {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
