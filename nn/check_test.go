package nn

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"xorscope/nn/random"
)

// This differences the readable path itself, with none of CheckGradient's care.
func TestGradientsMatchPlainDifferences(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t, 6, 1, 0.5, 1)
		inputs, targets := p.point(0)
		pass, gradient := NewPass(p.Network), make([]float64, len(p.weights))
		pass.Forward(p.weights, inputs)
		pass.Backward(p.weights, targets)
		pass.AddGradient(gradient)
		if p.Output != Step && !slices.ContainsFunc(gradient, func(g float64) bool { return g != 0 }) {
			t.Fatal("the gradient is zero")
		}
		for i, w := range p.weights {
			lossAt := func(at float64) float64 {
				p.weights[i] = at
				pass.Forward(p.weights, inputs)
				p.weights[i] = w
				return pass.Loss(targets)
			}
			if want := (lossAt(w+1e-6) - lossAt(w-1e-6)) / 2e-6; !(math.Abs(gradient[i]-want) < 1e-7*(1+math.Abs(want))) {
				t.Fatalf("weight %d: got %v, want %v", i, gradient[i], want)
			}
		}
	})
}

func TestCheckRaisesNoFalseAlarm(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t, 12, 12, 0, 1e-9, 1e-3, 1, 1, 5, 40, 1e3, 1e6, 1e12)
		if c := CheckGradient(p.Network, p.weights, p.data); !(c.Worst <= GradientTolerance) {
			i := slices.Index(c.Difference, c.Worst)
			t.Fatalf("weight %d: analytic %v, numeric %v", i, c.Analytic[i], c.Numeric[i])
		}
	})
}

func TestCheckCatchesAWrongGradient(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t, 6, 6, 1)
		right := CheckGradient(p.Network, p.weights, p.data)
		i := rapid.IntRange(0, len(p.weights)-1).Draw(t, "weight")
		if right.Kink[i] {
			t.Skip("a corner, which rapid replaces with another case")
		}
		wrong := slices.Clone(right.Analytic)
		wrong[i] += 1e-3 * max(math.Abs(wrong[i]), 0.01)
		if c := compareGradient(p.Network, p.weights, p.data, wrong); c.Passed {
			t.Fatalf("passed %v for %v (numeric %v, kink %v)", wrong[i], right.Analytic[i], c.Numeric[i], c.Kink[i])
		}
	})
}

func TestCheckLeavesOutCorners(t *testing.T) {
	// At (0, 0) the first hidden unit sits on its corner.
	weights := slices.Clone(byHandWeights)
	weights[8] = 0.5
	c := CheckGradient(byHand, weights, xor)
	if !c.Passed || !c.Kink[2] || c.Kink[8] || c.Analytic[8] != 0.5 {
		t.Errorf("got %+v", c)
	}
}

func TestCheckFailsWhenItComparesNothing(t *testing.T) {
	sigmoids := Network{Sizes: []int{2, 2, 1}}
	for name, c := range map[string]GradientCheck{
		"a saddle":        CheckGradient(sigmoids, make([]float64, 9), xor),
		"saturated units": CheckGradient(sigmoids, slices.Repeat([]float64{1000}, 9), xor),
	} {
		if c.Passed || c.Compared != 0 {
			t.Errorf("%s: got %+v", name, c)
		}
	}
	if c := CheckGradient(sigmoids, []float64{0.5, 0.9, 0.1, -0.4, 0.7, -0.3, 0.8, -0.6, 0.2}, xor); !c.Passed ||
		c.Compared != 9 {
		t.Errorf("ordinary weights: got %+v", c)
	}
}

func TestCheckPassesADeepNetwork(t *testing.T) {
	for _, a := range HiddenActivations {
		n, r := Network{Sizes: slices.Concat([]int{2}, slices.Repeat([]int{16}, 8), []int{1}), Activation: a}, random.New(1, 0)
		c := CheckGradient(n, n.InitialWeights(Xavier, &r), xor)
		leftOut := len(slices.DeleteFunc(c.Kink, func(kink bool) bool { return !kink }))
		if !c.Passed || leftOut > len(c.Analytic)/100 {
			t.Errorf("%v: worst %v, with %d weights left out", a, c.Worst, leftOut)
		}
	}
}
