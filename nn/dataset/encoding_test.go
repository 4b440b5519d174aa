package dataset

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"xorscope/nn"
)

// measured returns a regression on the given rows of inputs and a label. The last row is a test point.
func measured(inputs int, values ...float64) Set {
	s := Set{Points: NewPoints(values, inputs, 1), Labels: []Column{{Axis: Axis{"y", 0, 1000}}}}
	s.Points[len(s.Points)-1].Test = true
	for _, name := range numbered("x", inputs) {
		s.Inputs = append(s.Inputs, Column{Axis: Axis{name, -100, 100}})
	}
	return s
}

func inputsOf(e Encoding, values ...float64) []float64 {
	got := slices.Repeat([]float64{9}, e.Width())
	e.Inputs(got, values)
	return got
}

func TestInputsAreScaledBeforeTheFeatures(t *testing.T) {
	s := measured(2, 8, -1.5, 0, 12, -0.5, 0, 0, 0, 0)
	got := inputsOf(NewEncoding(s, Features, nn.Linear, ScaleStandard), 16, -2)
	for i, want := range []float64{3, -2, 9, 4, -6, math.Sin(3), math.Sin(-2)} {
		near(t, Features[i].Label(), got[i], want, 1e-15)
	}
	for i, want := range []string{"x1", "x2", "x1x1", "x2x2", "x1x2", "sinx1", "sinx2"} {
		if Features[i].String() != want {
			t.Errorf("feature %d is named %s, want %s", i, Features[i], want)
		}
	}
}

func TestScalingIsFittedOnTheTrainingPoints(t *testing.T) {
	s := measured(3, 10, 7, 0, 100, 30, 7, 1, 300, 90, -90, 90, 900)
	for scale, want := range map[Scale][]float64{ScaleStandard: {2, 1, 1}, ScaleRange: {1.5, 1, 1}, ScaleNone: {40, 8, 1}} {
		if got := inputsOf(NewEncoding(s, nil, nn.Linear, scale), 40, 8, 1); !slices.Equal(got, want) {
			t.Errorf("%v gives %v, want %v", scale, got, want)
		}
	}
	for output, want := range map[nn.Activation]float64{nn.Linear: -0.5, nn.Sigmoid: 0.25, nn.Tanh: -0.5} {
		e, got := NewEncoding(s, nil, output, ScaleNone), []float64{0}
		e.Targets(got, []float64{150})
		if got[0] != want || e.Value(0, want) != 150 {
			t.Errorf("%v: 150 becomes %v, want %g, which becomes %g", output, got, want, e.Value(0, want))
		}
	}
}

func TestAWildValueCountsAsTheNearestOrdinaryOne(t *testing.T) {
	s := measured(1, 10, 100, 30, 300, -9999, 1e9, 20, 400)
	e := NewEncoding(s, nil, nn.Linear, ScaleStandard)
	train, test := e.Encode(s.Points)
	if !slices.Equal(train.Inputs, []float64{-1, 1, -1}) || !slices.Equal(train.Targets, []float64{-1, 1, 1}) ||
		test.Targets[0] != 2 {
		t.Errorf("got %+v and %+v", train, test)
	}
}

func TestAPictureHasOneScale(t *testing.T) {
	s := measured(2, 0, 0, 0, 16, 1, 0, 0, 0, 0)
	s.Picture = Picture{2, 1}
	if got := inputsOf(NewEncoding(s, nil, nn.Linear, ScaleRange), 4, 4); !slices.Equal(got, []float64{0.25, 0.25}) {
		t.Errorf("got %v", got)
	}
}

func TestCategoriesAreOneHot(t *testing.T) {
	s := measured(2, 0, 5, 0, 2, 5, 0)
	s.Inputs[0] = CategoryColumn("city", []string{"Lima", "Oslo", "Pune"})
	e := NewEncoding(s, Features, nn.Linear, ScaleNone)
	for category, want := range map[float64][]float64{0: {1, 0, 0, 5}, 1.9: {0, 0, 1, 5}, -1: {0, 0, 0, 5}} {
		if got := inputsOf(e, category, 5); !slices.Equal(got, want) {
			t.Errorf("category %g gives %v, want %v", category, got, want)
		}
	}
	if got := []string{e.InputName(0), e.InputName(2), e.InputName(3)}; !slices.Equal(got,
		[]string{"city=Lima", "city=Pune", "x₂"}) {
		t.Errorf("the inputs are named %q", got)
	}
}

func TestClassTargetsGiveBackTheirLabels(t *testing.T) {
	for _, c := range []struct {
		classes      int
		output       nn.Activation
		labels, want []float64
	}{
		{2, nn.Sigmoid, []float64{0}, []float64{0}},
		{2, nn.Linear, []float64{1}, []float64{1}},
		{2, nn.Tanh, []float64{0}, []float64{-1}},
		{2, nn.Softmax, []float64{0}, []float64{1, 0}},
		{3, nn.Sigmoid, []float64{2}, []float64{0, 0, 1}},
		{3, nn.Tanh, []float64{1}, []float64{-1, 1, -1}},
		{2, nn.Tanh, []float64{1, 0, 1}, []float64{1, -1, 1}},
	} {
		e := NewEncoding(Set{Classes: make([]string, c.classes), Labels: make([]Column, len(c.labels))}, nil, c.output, ScaleNone)
		got, answers := slices.Repeat([]float64{9}, e.Outputs()), make([]float64, len(c.labels))
		e.Targets(got, c.labels)
		e.Answers(answers, got)
		if !slices.Equal(got, c.want) || !slices.Equal(answers, c.labels) {
			t.Errorf("%g of %d classes with %v = %v, want %v, and back %v", c.labels, c.classes, c.output, got, c.want, answers)
		}
	}
}

func TestEncodeKeepsTestPointsApart(t *testing.T) {
	s := generate(t, "xor", 0, 0)
	s.Points[1].Test = true
	e := NewEncoding(s, []Feature{X2, X1X2}, nn.Tanh, ScaleNone)
	train, test := e.Encode(s.Points)
	wantTrain := nn.Data{Inputs: []float64{0, 0, 0, 0, 1, 1}, Targets: []float64{-1, 1, -1}, Points: 3}
	wantTest := nn.Data{Inputs: []float64{1, 0}, Targets: []float64{1}, Points: 1}
	if !reflect.DeepEqual(train, wantTrain) || !reflect.DeepEqual(test, wantTest) {
		t.Errorf("got %v and %v, want %v and %v", train, test, wantTrain, wantTest)
	}
}
