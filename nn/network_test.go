package nn

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"xorscope/nn/random"
)

func TestNames(t *testing.T) {
	got := fmt.Sprint(HiddenActivations, OutputActivations, Losses, Inits)
	want := "[sigmoid tanh relu leaky-relu linear sine step] [sigmoid tanh linear softmax step] " +
		"[squared cross-entropy] [uniform xavier he zero playground]"
	if got != want {
		t.Errorf("got %s", got)
	}
}

func TestValidateNamesTheCause(t *testing.T) {
	sizes := []int{2, 3, 1}
	for cause, n := range map[string]Network{
		"inputs and outputs": {Sizes: []int{2}},
		"at least one unit":  {Sizes: []int{2, 0, 1}},
		"for hidden units":   {Sizes: sizes, Activation: Softmax},
		"relu is not":        {Sizes: sizes, Output: ReLU},
		"not a loss":         {Sizes: sizes, Loss: 9},
		"not a linear one":   {Sizes: sizes, Output: Linear, Loss: CrossEntropy},
		"not a step one":     {Sizes: sizes, Output: Step, Loss: CrossEntropy},
		"needs a step":       {Sizes: sizes, Loss: Perceptron},
		"more activations":   {Sizes: sizes, Activations: []Activation{ReLU, Tanh}},
		"softmax is not":     {Sizes: sizes, Activations: []Activation{Softmax}},
		"several labels":     {Sizes: []int{2, 2}, Output: Softmax, MultiLabel: true},
		"1025 inputs":        {Sizes: []int{1025, 1}},
		"33 outputs":         {Sizes: []int{2, 33}},
		"at least 2 outputs": {Sizes: sizes, Output: Softmax},
	} {
		if err := n.Validate(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%+v: got %v, want %q", n, err, cause)
		}
	}
}

func TestLayout(t *testing.T) {
	n := Network{Sizes: []int{2, 3, 1}}
	got := []int{n.Index(1, 0, 0), n.Index(1, 0, 2), n.Index(1, 2, 1), n.Index(2, 0, 0), n.Index(2, 0, 3), n.NumWeights()}
	if want := []int{0, 2, 7, 9, 12, 13}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	for i, bias := range NewObjective(n, xor).Biases() {
		if bias != slices.Contains([]int{2, 5, 8, 12}, i) {
			t.Errorf("weight %d: bias is %v", i, bias)
		}
	}
}

func TestInitialWeights(t *testing.T) {
	n := Network{Sizes: []int{50, 1000}}
	biases := NewObjective(n, Data{}).Biases()
	for init, want := range map[Init]struct{ weights, biases float64 }{
		Uniform: {1.0 / 3, 1.0 / 3},
		Xavier:  {2.0 / 1050, 1.0 / 3},
		He:      {2.0 / 50, 1.0 / 3},
		Zero:    {0, 0},
	} {
		r := random.New(1, 0)
		var mean, weightVariance, biasVariance float64
		for i, w := range n.InitialWeights(init, &r) {
			if biases[i] {
				biasVariance += w * w / 1000
			} else {
				mean, weightVariance = mean+w/50_000, weightVariance+w*w/50_000
			}
		}
		if mean*mean > want.weights/5000 || math.Abs(weightVariance-want.weights) > 0.03*want.weights ||
			math.Abs(biasVariance-want.biases) > 0.1*want.biases {
			t.Errorf("%v: mean %v, variances %v and %v, want %+v", init, mean, weightVariance, biasVariance, want)
		}
	}
}

// From Goodfellow, Bengio and Courville, "Deep Learning", section 6.1.
var (
	byHand        = Network{Sizes: []int{2, 2, 1}, Activation: ReLU, Output: Linear}
	byHandWeights = []float64{1, 1, 0, 1, 1, -1, 1, -2, 0}
)

func TestXORByHandIsExact(t *testing.T) {
	score, done := NewMeter(byHand, xor).Measure(byHandWeights, 4)
	if want := (Score{Points: 4, Right: 4}); score != want || !done {
		t.Errorf("got %+v, done %v", score, done)
	}
}

func TestScore(t *testing.T) {
	// The output is the input.
	identity, weights := Network{Sizes: []int{1, 1}, Output: Linear}, []float64{1, 0}
	d := Data{Inputs: []float64{0.5, 0.75, 0.25, 2}, Targets: []float64{1, 1, 0, 0}, Points: 4}
	m := NewMeter(identity, d)
	if score, done := m.Measure(weights, 3); done || score.Points != 3 {
		t.Errorf("after 3 points: %+v, done %v", score, done)
	}
	want := Score{Points: 4, Right: 2, RMS: math.Sqrt((0.25 + 0.0625 + 0.0625 + 4) / 4), Worst: 2}
	if score, done := m.Measure(weights, 3); !done || score != want {
		t.Errorf("got %+v, want %+v", score, want)
	}
	if score, done := NewMeter(identity, Data{}).Measure(weights, 1); !done || score != (Score{}) {
		t.Errorf("with no points: %+v, done %v", score, done)
	}

	for _, c := range []struct {
		output           Activation
		outputs, targets []float64
		right            bool
	}{
		{Tanh, []float64{0.1}, []float64{1}, true},
		{Tanh, []float64{0}, []float64{-1}, false},
		{Sigmoid, []float64{0.1}, []float64{1}, false},
		{Softmax, []float64{0.3, 0.4, 0.3}, []float64{0, 1, 0}, true},
		{Softmax, []float64{0.4, 0.4, 0.2}, []float64{1, 0, 0}, false},
	} {
		if got := (Network{Output: c.output}).IsRight(c.outputs, c.targets); got != c.right {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestEveryLabelMustBeRight(t *testing.T) {
	n, targets := Network{MultiLabel: true}, []float64{1, 1, 0}
	if !n.IsRight([]float64{0.6, 0.9, 0.4}, targets) || n.IsRight([]float64{0.9, 0.4, 0.1}, targets) {
		t.Error("several labels are not judged one by one")
	}
}

func TestSenders(t *testing.T) {
	got := NewPlain(Network{Sizes: []int{1, 2, 1, 2}}, Data{}).Senders()
	if want := []int{-1, -1, -1, -1, 0, 1, -1, 2, -1, 2, -1}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPlaygroundWeights(t *testing.T) {
	n, r := Network{Sizes: []int{100, 1}}, random.New(1, 0)
	weights := n.InitialWeights(Playground, &r)
	if low, high := slices.Min(weights), slices.Max(weights); weights[100] != 0.1 || low < -0.5 || high > 0.5 || high-low < 0.9 {
		t.Errorf("got %v", weights)
	}
}

func TestStepTakesATieAsOne(t *testing.T) {
	// On paper the sum is 0.3 − 0.1 − 0.2 = 0.
	pass := NewPass(Network{Sizes: []int{2, 1}, Output: Step})
	if output := pass.Forward([]float64{-0.1, -0.2, 0.3}, []float64{1, 1})[0]; output != 1 || pass.Sums[1][0] >= 0 {
		t.Errorf("a sum of %v gives %v", pass.Sums[1][0], output)
	}
	if Step.Apply(-1e-8) != 0 {
		t.Error("a negative sum gives 1")
	}
}

func TestTheLargestNetworkStaysFinite(t *testing.T) {
	sizes := slices.Concat([]int{MaxInputs}, slices.Repeat([]int{128}, 8), []int{MaxOutputs})
	d := Data{Inputs: slices.Repeat([]float64{1e12}, MaxInputs), Targets: make([]float64, MaxOutputs), Points: 1}
	d.Targets[0] = 1
	for _, hidden := range HiddenActivations {
		for _, output := range OutputActivations {
			for _, loss := range Losses {
				n := Network{Sizes: sizes, Activation: hidden, Output: output, Loss: loss}
				if n.Validate() != nil {
					continue
				}
				weights, total := slices.Repeat([]float64{1e12}, n.NumWeights()), 0.0
				gradient := NewObjective(n, d).Gradient(weights, nil, []int32{0}, &total)
				// There must be room to add up 100,000 such points.
				if worst := max(total, slices.Max(gradient), -slices.Min(gradient)); !(worst < 1e300) {
					t.Errorf("%v, %v, %v: reaches %v", hidden, output, loss, worst)
				}
			}
		}
	}
}
