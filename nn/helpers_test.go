package nn

import (
	"flag"
	"math"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"xorscope/nn/random"
)

// TestMain fixes the seed of the property tests. -rapid.seed=0 frees it.
func TestMain(m *testing.M) {
	flag.Set("rapid.seed", "1")
	flag.Set("rapid.checks", "400")
	flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

var xor = Data{Inputs: []float64{0, 0, 0, 1, 1, 0, 1, 1}, Targets: []float64{0, 1, 1, 0}, Points: 4}

// problem is a network with weights and data.
type problem struct {
	Network
	weights []float64
	data    Data
}

func (p problem) point(i int) (inputs, targets []float64) {
	return row(p.data.Inputs, i, p.Sizes[0]), row(p.data.Targets, i, p.outputs())
}

// drawProblem draws a valid network of any kind, whose weights are multiplied
// by one of the scales. A third have the shapes with kernels of their own.
func drawProblem(t *rapid.T, maxUnits, maxPoints int, scales ...float64) problem {
	r := random.New(rapid.Uint64().Draw(t, "seed"), 0)
	var n Network
	for n.Validate() != nil {
		n = Network{
			Sizes:      []int{2, 1 + r.IntN(4), 1},
			Activation: HiddenActivations[r.IntN(2)],
			Output:     OutputActivations[r.IntN(len(OutputActivations))],
			Loss:       Loss(r.IntN(3)),
			MultiLabel: r.IntN(4) == 0,
		}
		switch r.IntN(6) {
		case 0:
			n.Sizes = slices.Insert(n.Sizes, 1, 1+r.IntN(4))
			n.Activations = []Activation{HiddenActivations[r.IntN(3)]}
		case 1, 2, 3, 4:
			n.Activation, n.Sizes = HiddenActivations[r.IntN(len(HiddenActivations))], []int{1 + r.IntN(7)}
			for range r.IntN(4) {
				n.Sizes = append(n.Sizes, 1+r.IntN(1+r.IntN(maxUnits)))
			}
			for range r.IntN(len(n.Sizes)) {
				n.Activations = append(n.Activations, HiddenActivations[r.IntN(len(HiddenActivations))])
			}
			n.Sizes = append(n.Sizes, 1+r.IntN(1+r.IntN(12)))
		}
	}
	p := problem{n, n.InitialWeights(Uniform, &r), randomData(n, 1+r.IntN(1+r.IntN(maxPoints)), &r)}
	scale := scales[r.IntN(len(scales))]
	for i := range p.weights {
		p.weights[i] *= scale
	}
	t.Logf("%+v on %d points, weights × %g", n, p.data.Points, scale)
	return p
}

func randomData(n Network, points int, r *random.Source) Data {
	d := Data{Points: points}
	for range points {
		for range n.Sizes[0] {
			d.Inputs = append(d.Inputs, []float64{0, 1, r.Uniform(-2, 2)}[min(r.IntN(8), 2)])
		}
		class := r.IntN(max(n.outputs(), 2))
		for unit := range n.outputs() {
			target := 2*n.Midpoint() - 1
			if unit == class {
				target = 1
			}
			d.Targets = append(d.Targets, target)
		}
	}
	return d
}

// sameBits tells −0 from 0, which == does not.
func sameBits(t rapid.TB, what string, got, want []float64) {
	t.Helper()
	if !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Float64bits(a) == math.Float64bits(b) }) {
		t.Fatalf("%s:\n got %v\nwant %v", what, got, want)
	}
}
