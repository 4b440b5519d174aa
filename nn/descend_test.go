package nn

import (
	"math"
	"runtime"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"xorscope/nn/random"
)

// Package trainers holds Descend to its own updates under every rule. This covers the shapes and
// the activations that its runs do not draw, and makes sure that Descend does not simply refuse.
func TestDescendEqualsPlainDescent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t, 40, 40, 0, 0.3, 1)
		r := random.New(rapid.Uint64().Draw(t, "order"), 0)
		o, plain, rule := NewObjective(p.Network, p.data), NewPlain(p.Network, p.data), Rule{Rate: 1e-6, Limit: 1e12}
		got, want, velocity := slices.Clone(p.weights), slices.Clone(p.weights), make([]float64, len(p.weights))
		for _, batch := range []int{1, 1 + r.IntN(p.data.Points), 1} {
			points := make([]int32, 1+r.IntN(p.data.Points))
			for i := range points {
				points[i] = int32(r.IntN(p.data.Points))
			}
			descendPlainly(plain, want, points, batch, rule.Rate)
			if math.Abs(slices.Max(want)) > 10 {
				t.Skip("a run that diverges, which rapid replaces with another")
			}
			if !o.Descend(got, velocity, points, batch, 1, &rule) {
				t.Fatalf("refused batches of %d", batch)
			}
			sameBits(t, "weights", got, want)
		}
	})
}

func TestAnyNumberOfCoresGivesTheSameBits(t *testing.T) {
	n, r := Network{Sizes: []int{37, 70, 33, 5}, Activation: Tanh, Output: Softmax}, random.New(1, 0)
	d, start := randomData(n, 700, &r), n.InitialWeights(Xavier, &r)
	points := make([]int32, d.Points)
	for i := range points {
		points[i] = int32(r.IntN(d.Points))
	}
	want := slices.Clone(start)
	descendPlainly(NewPlain(n, d), want, points, 301, 0.1)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 2, 7} {
		runtime.GOMAXPROCS(cores)
		got := slices.Clone(start)
		NewObjective(n, d).Descend(got, make([]float64, len(got)), points, 301, 1, &Rule{Rate: 0.1, Limit: 1e12})
		sameBits(t, "weights", got, want)
	}
}

func descendPlainly(plain *Plain, weights []float64, points []int32, batch int, rate float64) {
	for points := range slices.Chunk(points, batch) {
		for i, sum := range plain.Gradient(weights, nil, points, nil) {
			weights[i] += 0 - float64(rate*float64(sum*(1/float64(len(points)))))
		}
	}
}
