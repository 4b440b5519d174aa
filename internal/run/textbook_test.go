package run

import (
	"slices"
	"strings"
	"testing"

	"xorscope/internal/setup"
	"xorscope/nn"
	"xorscope/trainers"
)

// The figures are those of Matt Mazur's step-by-step example, recomputed in Python.
func TestTheWorkedExample(t *testing.T) {
	r := begin(t, "preset=worked-example")
	for _, want := range []struct {
		updates          int
		outputs, weights []float64 // the outputs follow the loss
	}{
		{0, []float64{0.298371109, 0.751365070, 0.772928465}, nil},
		{1, []float64{0.291027774, 0.742088111, 0.775284968}, []float64{
			0.149780716, 0.199561432, 0.35, 0.249751144, 0.299502287, 0.35,
			0.358916480, 0.408666186, 0.6, 0.511301270, 0.561370121, 0.6,
		}},
		{10_000, []float64{0.000035102, 0.015913620, 0.984064274}, nil},
	} {
		reach(r, setup.Moment{Epoch: want.updates})
		pass := nn.NewPass(r.Config.Network)
		outputs := pass.Forward(r.Weights(), r.trainData.Inputs)
		got := append([]float64{pass.Loss(r.trainData.Targets)}, outputs...)
		if !near(got, want.outputs, 1e-9) || want.weights != nil && !near(r.Weights(), want.weights, 1e-9) {
			t.Errorf("after %d updates: got %v from %v", want.updates, got, r.Weights())
		}
	}
	if r.Status != Solved || r.Now().Epoch != 10_000 {
		t.Errorf("it is %s at %v", r.Status, r.Now())
	}
}

func TestThePerceptronStopsWhenItMakesNoMistake(t *testing.T) {
	for link, want := range map[string]Status{
		"preset=perceptron": Solved, "data=or&hidden=3,3&activation=relu,tanh": Solved, "data=xor&epochs=300": Unsolved,
		"data=and&bias=none&epochs=300": Unsolved, "rows=1,2,3:1;3,2,1:0;0,0,1:1": Solved,
	} {
		r := finish(begin(t, link+"&trainer=perceptron"))
		if train, _ := r.Score(); r.Status != want || (train.RMS == 0) != (want == Solved) || len(r.Config.Network.Sizes) != 2 {
			t.Errorf("%s is %s, with an error of %v", link, r.Status, train.RMS)
		}
	}
	if _, err := New(parse(t, "edits=3:trainer=perceptron")); err == nil ||
		!strings.Contains(err.Error(), "another kind of network") {
		t.Errorf("taking over in mid-run gave %v", err)
	}
}

func TestWithNoBiasesEveryBiasIsZero(t *testing.T) {
	for _, method := range trainers.Methods {
		r := finish(begin(t, "bias=none&epochs=3&restarts=1&trainer="+method.Name))
		for i, bias := range nn.NewPlain(r.Config.Network, r.trainData).Biases() {
			if bias != (r.Weights()[i] == 0) {
				t.Errorf("%s ends at %v", method.Name, r.Weights())
			}
		}
	}
	for _, weights := range []string{"1,2,3,4,5,6", "1,2,9,3,4,9,5,6,9"} {
		r := begin(t, "bias=none&weights="+weights)
		if !slices.Equal(r.Weights(), []float64{1, 2, 0, 3, 4, 0, 5, 6, 0}) {
			t.Errorf("%s gives %v", weights, r.Weights())
		}
		if r.Edit(setup.Action(setup.SetWeight, 2, 1)) == nil || r.Edit(setup.Action(setup.SetWeight, 1, 1)) != nil {
			t.Error("a weight can be typed, and a bias cannot")
		}
	}
}
