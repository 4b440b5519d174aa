package dataset

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"xorscope/nn"
)

func TestInputsAreScaledBeforeTheFeatures(t *testing.T) {
	s := Set{X: Axis{Mean: 10, Scale: 2}, Y: Axis{Mean: -1, Scale: 0.5}}
	got := make([]float64, len(Features))
	NewEncoding(s, Features, nn.Linear).Inputs(got, 16, -2)
	for i, want := range []float64{3, -2, 9, 4, -6, math.Sin(3), math.Sin(-2)} {
		near(t, Features[i].Label(), got[i], want, 1e-15)
	}
	for i, want := range []string{"x1", "x2", "x1x1", "x2x2", "x1x2", "sinx1", "sinx2"} {
		if Features[i].String() != want {
			t.Errorf("feature %d is named %s, want %s", i, Features[i], want)
		}
	}
}

func TestClassTargets(t *testing.T) {
	for _, c := range []struct {
		classes int
		output  nn.Activation
		label   float64
		want    []float64
	}{
		{2, nn.Sigmoid, 0, []float64{0}},
		{2, nn.Linear, 1, []float64{1}},
		{2, nn.Tanh, 0, []float64{-1}},
		{2, nn.Tanh, 1, []float64{1}},
		{2, nn.Softmax, 0, []float64{1, 0}},
		{3, nn.Sigmoid, 2, []float64{0, 0, 1}},
		{3, nn.Tanh, 1, []float64{-1, 1, -1}},
	} {
		e := NewEncoding(Set{Classes: make([]string, c.classes)}, nil, c.output)
		got := slices.Repeat([]float64{9}, e.Outputs())
		if e.Targets(got, c.label); !slices.Equal(got, c.want) {
			t.Errorf("class %g of %d with %v = %v, want %v", c.label, c.classes, c.output, got, c.want)
		}
	}
}

func TestRegressionTargetsFitTheOutput(t *testing.T) {
	s := Set{Label: Axis{Min: 100, Max: 300, Mean: 120, Scale: 10}}
	for output, want := range map[nn.Activation]float64{nn.Linear: 3, nn.Sigmoid: 0.25, nn.Tanh: -0.5} {
		e := NewEncoding(s, nil, output)
		got := make([]float64, e.Outputs())
		e.Targets(got, 150)
		if !slices.Equal(got, []float64{want}) || e.Value(want) != 150 {
			t.Errorf("%v: 150 becomes %v, want %g, which becomes %g", output, got, want, e.Value(want))
		}
	}
}

func TestEncodeKeepsTestPointsApart(t *testing.T) {
	s := generate(t, "xor", 0, 0)
	s.Points[1].Test = true
	train, test := NewEncoding(s, []Feature{X2, X1X2}, nn.Tanh).Encode(s.Points)
	wantTrain := nn.Data{Inputs: []float64{0, 0, 0, 0, 1, 1}, Targets: []float64{-1, 1, -1}, Points: 3}
	wantTest := nn.Data{Inputs: []float64{1, 0}, Targets: []float64{1}, Points: 1}
	if !reflect.DeepEqual(train, wantTrain) || !reflect.DeepEqual(test, wantTest) {
		t.Errorf("got %v and %v, want %v and %v", train, test, wantTrain, wantTest)
	}
}
