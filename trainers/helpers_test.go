package trainers

import (
	"flag"
	"math"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"xorscope/nn"
	"xorscope/nn/random"
)

// TestMain fixes the seed of the property tests. -rapid.seed=0 frees it.
func TestMain(m *testing.M) {
	flag.Set("rapid.seed", "1")
	flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

const unlimited = math.MaxInt

var xor = nn.Data{Inputs: []float64{0, 0, 0, 1, 1, 0, 1, 1}, Targets: []float64{0, 1, 1, 0}, Points: 4}

// run is everything that decides a run.
type run struct {
	method  *Method
	options Options
	network nn.Network
	data    nn.Data
	weights []float64
	seed    uint64
}

func xorRun(m *Method, hidden int, seed uint64) run {
	n, r := nn.Network{Sizes: []int{2, hidden, 1}}, random.New(seed, 0)
	return run{m, m.Defaults(), n, xor, n.InitialWeights(nn.Uniform, &r), seed}
}

func (r run) start() Trainer { return r.startOn(nn.NewObjective(r.network, r.data)) }

func (r run) startOn(o Objective) Trainer {
	return r.method.New(o, r.options, r.weights, random.New(r.seed, 1))
}

func pick[T any](r *random.Source, choices ...T) T { return choices[r.IntN(len(choices))] }

// randomRun makes a run of any kind. Some saturate, and some diverge.
func randomRun(m *Method, seed uint64) run {
	r := random.New(seed, 2)
	var n nn.Network
	for n.Validate() != nil {
		n = nn.Network{
			Sizes:      []int{2, 1 + r.IntN(4), 1},
			Activation: pick(&r, nn.Sigmoid, nn.Tanh),
			Output:     pick(&r, nn.Sigmoid, nn.Tanh, nn.Linear, nn.Softmax),
			Loss:       pick(&r, nn.Squared, nn.Squared, nn.CrossEntropy),
		}
		if r.IntN(2) == 0 {
			n.Activation = pick(&r, nn.Sigmoid, nn.Tanh, nn.ReLU, nn.LeakyReLU, nn.Linear, nn.Sine)
			n.Sizes = []int{pick(&r, 1, 2, 2, 7)}
			for range r.IntN(4) {
				n.Sizes = append(n.Sizes, 1+r.IntN(1+r.IntN(36)))
			}
			n.Sizes = append(n.Sizes, pick(&r, 1, 1, 3, 8))
		}
	}
	d, outputs := nn.Data{Points: pick(&r, 1, 4, 4, 23, 150)}, n.Sizes[len(n.Sizes)-1]
	for range d.Points {
		for range n.Sizes[0] {
			d.Inputs = append(d.Inputs, pick(&r, 0, r.Uniform(-1, 1), r.Uniform(-6, 6)))
		}
		targets := slices.Repeat([]float64{2*n.Midpoint() - 1}, outputs)
		if class := r.IntN(max(outputs, 2)); class < outputs {
			targets[class] = 1
		}
		d.Targets = append(d.Targets, targets...)
	}
	weights, scale := n.InitialWeights(pick(&r, nn.Uniform, nn.Xavier, nn.He), &r), pick(&r, 0, 1, 1, 1, 1, 30, 1e9)
	for i := range weights {
		weights[i] *= scale
	}
	return run{m, Options{
		Rate: pick(&r, 0.03, 0.03, 0.5, 100), Momentum: pick(&r, 0, 0, 0.9, 1),
		L1: pick(&r, 0, 0, 0, 0, 0.01), L2: pick(&r, 0, 0, 0, 0, 0.01, 100),
		Batch: pick(&r, 0.0, 1, 1, 1, 3, 7, 10, 100), Shuffle: pick(&r, 1.0, 0),
		StartTemp: pick(&r, 10.0, 1000), StopTemp: pick(&r, 2, 1e-6), Cycles: pick(&r, 1.0, 7, 100), Metropolis: pick(&r, 1.0, 0),
		Population: pick(&r, 4.0, 11), Mutation: pick(&r, 0, 0.2, 1),
	}, n, d, weights, seed}
}

// variedRun is randomRun with the options that the golden runs lack, on a network that the method can train.
func variedRun(m *Method, seed uint64) run {
	r, choose := randomRun(m, seed), random.New(seed, 4)
	r.options[Dropout], r.options[FixedBiases] = pick(&choose, 0, 0, 0, 0.3, 0.9), pick(&choose, 0.0, 0, 0, 1)
	if m.Loss != 0 {
		sizes := r.network.Sizes
		r.network = nn.Network{Sizes: []int{sizes[0], sizes[len(sizes)-1]}, Output: nn.Step, Loss: m.Loss}
		r.weights = r.network.InitialWeights(nn.Uniform, &choose)
	}
	return r
}

// forEachMethod checks a property of every method on random runs. The property reports whether
// the run was one that it could check, and most must be.
func forEachMethod(t *testing.T, property func(t *rapid.T, r run) (checked bool)) {
	for _, m := range Methods {
		runs, checked := 0, 0
		t.Run(m.Name, rapid.MakeCheck(func(t *rapid.T) {
			r := variedRun(m, rapid.Uint64().Draw(t, "seed"))
			t.Logf("%+v on %d points", r.network, r.data.Points)
			runs++
			if property(t, r) {
				checked++
			}
		}))
		if 2*checked < runs {
			t.Errorf("%s: only %d of %d runs were checked", m.Name, checked, runs)
		}
	}
}

func sameBits(a, b []float64) bool {
	return slices.EqualFunc(a, b, func(x, y float64) bool { return math.Float64bits(x) == math.Float64bits(y) })
}

func sameState(t rapid.TB, got, want State) {
	t.Helper()
	if !sameBits(got.Weights, want.Weights) || !sameBits(got.Memory, want.Memory) ||
		got.Random != want.Random || got.Steps != want.Steps || got.Evaluations != want.Evaluations {
		t.Fatalf("the states differ:\n got %+v\nwant %+v", got, want)
	}
}

func near(t *testing.T, what string, got, want []float64, tolerance float64) {
	t.Helper()
	if !slices.EqualFunc(got, want, func(x, y float64) bool { return math.Abs(x-y) <= tolerance }) {
		t.Fatalf("%s:\n got %v\nwant %v", what, got, want)
	}
}

// bowl is an objective small enough to follow by hand. Point p has the loss
// ½ Σ(w − centre[p])², and the second weight is a bias.
type bowl struct {
	centres []float64
	visited []int32
}

func (b *bowl) Points() int { return len(b.centres) }

func (b *bowl) Biases() []bool { return []bool{false, true} }

func (b *bowl) Senders() []int { return []int{-1, -1} }

func (b *bowl) ErrorOf(total float64) float64 { return total / float64(len(b.centres)) }

func (b *bowl) AddLoss(total float64, weights []float64, from, to int) float64 {
	for _, centre := range b.centres[from:to] {
		for _, w := range weights {
			total += (w - centre) * (w - centre) / 2
		}
	}
	return total
}

func (b *bowl) Gradient(weights, sum []float64, points []int32, loss *float64) []float64 {
	gradient := make([]float64, len(weights))
	copy(gradient, sum)
	for _, p := range points {
		for i, w := range weights {
			gradient[i] += w - b.centres[p]
		}
		if loss != nil {
			*loss = b.AddLoss(*loss, weights, int(p), int(p)+1)
		}
	}
	b.visited = append(b.visited, points...)
	return gradient
}
