package nn

import (
	"math"
	"slices"
	"testing"

	"xorscope/nn/random"
)

// BenchmarkFirstUse times the planning of the kernels' work for the largest network, which cannot be sliced.
func BenchmarkFirstUse(b *testing.B) {
	n := Network{Sizes: slices.Concat([]int{MaxInputs}, slices.Repeat([]int{128}, 8), []int{MaxOutputs}), Activation: Tanh}
	r := random.New(1, 0)
	d, weights := randomData(n, 32, &r), n.InitialWeights(Xavier, &r)
	b.Run("gradient", func(b *testing.B) {
		for b.Loop() {
			NewObjective(n, d).Gradient(weights, nil, make([]int32, d.Points), nil)
		}
	})
	b.Run("score", func(b *testing.B) {
		for b.Loop() {
			NewMeter(n, d).Measure(weights, math.MaxInt)
		}
	})
}
