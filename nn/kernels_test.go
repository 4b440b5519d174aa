package nn

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"xorscope/nn/random"
)

// These tests hold every fast path to the bits of Pass. Descend is held to the
// readable update in package trainers.

var everyScale = []float64{0, 1e-9, 0.3, 1, 1, 1, 5, 40, 1e6, 1e12}

func TestGradientEqualsPass(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t, 64, 200, everyScale...)
		o, plain := NewObjective(p.Network, p.data), NewPlain(p.Network, p.data)
		r := random.New(1, 0)
		var sum, want []float64
		var wantLoss float64
		for round := range 6 {
			points := make([]int32, 1+r.IntN(1+r.IntN(p.data.Points)))
			loss := wantLoss
			for i := range points {
				points[i] = int32(r.IntN(p.data.Points))
			}
			want = plain.Gradient(p.weights, want, points, &wantLoss)
			if round%2 == 0 {
				sum = slices.Clone(o.Gradient(p.weights, sum, points, nil))
			} else {
				sum = slices.Clone(o.Gradient(p.weights, sum, points, &loss))
				sameBits(t, "loss", []float64{loss}, []float64{wantLoss})
			}
			sameBits(t, "gradient", sum, want)
		}
	})
}

func TestLossAndScoreEqualPass(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t, 64, 300, everyScale...)
		pass, want := NewPass(p.Network), Score{Points: p.data.Points}
		var loss, squares float64
		for i := range p.data.Points {
			inputs, targets := p.point(i)
			outputs := pass.Forward(p.weights, inputs)
			loss = p.addLoss(loss, pass.Sums[len(p.Sizes)-1], outputs, targets)
			for unit, output := range outputs {
				miss := output - targets[unit]
				squares += float64(miss * miss)
				want.Worst = max(want.Worst, math.Abs(miss))
			}
			if p.IsRight(outputs, targets) {
				want.Right++
			}
		}
		want.RMS = math.Sqrt(squares / float64(len(p.data.Targets)))
		sameBits(t, "plain loss", []float64{NewPlain(p.Network, p.data).AddLoss(0, p.weights, 0, p.data.Points)}, []float64{loss})

		o, cut := NewObjective(p.Network, p.data), rapid.IntRange(0, p.data.Points).Draw(t, "cut")
		got := o.AddLoss(o.AddLoss(0, p.weights, 0, cut), p.weights, cut, p.data.Points)
		sameBits(t, "loss", []float64{got}, []float64{loss})
		if p.Loss == Squared {
			sameBits(t, "error", []float64{o.ErrorOf(got)}, []float64{want.RMS})
		}

		m := NewMeter(p.Network, p.data)
		m.Measure(make([]float64, len(p.weights)), 1)
		m.Reset()
		for _, budget := range []int{cut, math.MaxInt, 7} {
			score, done := m.Measure(p.weights, budget)
			for !done {
				score, done = m.Measure(p.weights, budget)
			}
			if score != want {
				t.Fatalf("with a budget of %d: got %+v, want %+v", budget, score, want)
			}
		}

		visited := 0
		m.WantsLoss, want.Loss = true, loss/float64(p.data.Points)
		m.Visit = func(point int, outputs []float64) {
			inputs, _ := p.point(point)
			sameBits(t, "visited outputs", outputs, pass.Forward(p.weights, inputs))
			visited++
		}
		if score, _ := m.Measure(p.weights, math.MaxInt); score != want || visited != p.data.Points {
			t.Fatalf("with the loss: got %+v after %d visits, want %+v", score, visited, want)
		}
	})
}

func TestProbeEqualsPass(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t, 64, Block, everyScale...)
		probe, pass := NewProbe(p.Network), NewPass(p.Network)
		for i := range p.data.Points {
			inputs, _ := p.point(i)
			for unit, x := range inputs {
				probe.Unit(0, unit)[i] = x
			}
		}
		probe.Forward(p.weights, p.data.Points)
		for i := range p.data.Points {
			inputs, _ := p.point(i)
			pass.Forward(p.weights, inputs)
			for layer, want := range pass.Outputs {
				got := make([]float64, len(want))
				for unit := range got {
					got[unit] = probe.Unit(layer, unit)[i]
				}
				sameBits(t, "outputs", got, want)
			}
		}
	})
}

// The kernels saturate in a different way from the readable functions.
func TestKernelsSquashAtEveryMagnitude(t *testing.T) {
	r := random.New(1, 0)
	for _, a := range []Activation{Sigmoid, Tanh} {
		probe := NewProbe(Network{Sizes: []int{1, 1}, Output: a})
		check := func(draw func() float64) {
			inputs, want := probe.Unit(0, 0), make([]float64, Block)
			for i := range inputs {
				inputs[i] = math.Copysign(draw(), r.Float64()-0.5)
				want[i] = a.Apply(inputs[i])
			}
			probe.Forward([]float64{1, 0}, Block)
			sameBits(t, a.String(), probe.Unit(1, 0), want)
		}
		for exponent := -1000; exponent < 1000; exponent++ {
			check(func() float64 { return math.Ldexp(r.Uniform(1, 2), exponent) })
		}
		for _, edge := range []float64{32 * math.Ln2, 64 * math.Ln2} {
			for _, reach := range []float64{1, 1e-4, 1e-14} {
				check(func() float64 { return edge + r.Uniform(-reach, reach) })
			}
		}
	}
}
