package dataset

import (
	"encoding/json"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"xorscope/nn"
)

// savedForm is how version 2 of the saved file holds a set. It must stay readable.
const savedForm = `{"inputs":[{"name":"a","min":0,"max":2,"standard":{"mean":1,"scale":0.5}},` +
	`{"name":"city","min":-0.45,"max":1.45,"categories":["Lima","Oslo"]}],` +
	`"labels":[{"name":"pet","min":0,"max":1}],"classes":["cat","dog"],"skipped":2,` +
	`"wild":[{"line":3,"column":"a","value":99}],"points":[[0.30000000000000004,1,0],[99,0,1]]}`

func exampleSet() Set {
	return Set{
		Inputs:  []Column{{Axis: Axis{"a", 0, 2}, Standard: Standard{1, 0.5}}, CategoryColumn("city", []string{"Lima", "Oslo"})},
		Labels:  []Column{ClassColumn("pet", 2)},
		Points:  NewPoints([]float64{0.30000000000000004, 1, 0, 99, 0, 1}, 2, 1),
		Classes: []string{"cat", "dog"}, Skipped: 2, Wild: []Wild{{3, "a", 99}},
	}
}

func TestSavedForm(t *testing.T) {
	if got, err := json.Marshal(exampleSet()); err != nil || string(got) != savedForm {
		t.Errorf("wrote %s, %v; want %s", got, err, savedForm)
	}
	var got Set
	if err := json.Unmarshal([]byte(savedForm), &got); err != nil || !reflect.DeepEqual(got, exampleSet()) {
		t.Errorf("read %+v, %v", got, err)
	}
	for _, point := range []string{`[]`, `[99,0]`, `[99,0,1,1]`, `[99,0,"1"]`, `[1e999,0,0]`, `{}`, `null`} {
		if json.Unmarshal([]byte(strings.Replace(savedForm, "[99,0,1]", point, 1)), &got) == nil {
			t.Errorf("%s was read as a point", point)
		}
	}
}

func TestValidate(t *testing.T) {
	if s := exampleSet(); s.Validate() != nil {
		t.Fatal(s.Validate())
	}
	for want, spoil := range map[string]func(*Set){
		"no points":                 func(s *Set) { s.Points = nil },
		"an input and a label":      func(s *Set) { s.Labels = nil },
		"limit is 100000":           func(s *Set) { s.Points = make([]Point, MaxRows+1) },
		`1024 values of "city"`:     func(s *Set) { s.Inputs[1].Categories = make([]string, MaxInputs) },
		"1025 inputs; the limit":    func(s *Set) { s.Inputs = make([]Column, MaxInputs+1) },
		"33 labels":                 func(s *Set) { s.Labels = make([]Column, MaxClasses+1) },
		"15 million":                func(s *Set) { s.Inputs, s.Points = make([]Column, 150), make([]Point, MaxRows) },
		"classes, not 0":            func(s *Set) { s.Classes = []string{} },
		"classes, not 33":           func(s *Set) { s.Classes = make([]string, 33) },
		"truth table":               func(s *Set) { s.Classes, s.TruthTable = nil, true },
		"picture of 2 by 1":         func(s *Set) { s.Picture = Picture{2, 1} },
		"negative":                  func(s *Set) { s.Skipped = -1 },
		`column "a"`:                func(s *Set) { s.Inputs[0].Standard.Scale = 1e-300 },
		`column "pet"`:              func(s *Set) { s.Labels[0].Max = math.NaN() },
		`column "city"`:             func(s *Set) { s.Inputs[1].Categories = []string{} },
		`have 1e+200 in "a"`:        func(s *Set) { s.Points[1].Inputs[0] = 1e200 },
		`have 2 in "city"`:          func(s *Set) { s.Points[1].Inputs[1] = 2 },
		`point 2 cannot have 0.5`:   func(s *Set) { s.Points[1].Labels[0] = 0.5 },
		`point 1 cannot have -1 in`: func(s *Set) { s.Points[0].Labels[0] = -1 },
	} {
		s := exampleSet()
		spoil(&s)
		if err := s.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestWildValuesAreFewAndFarApart(t *testing.T) {
	series := func(value func(i float64) float64, extra ...float64) (values []float64) {
		for i := range 100 {
			values = append(values, value(float64(i)))
		}
		return append(values, extra...)
	}
	even := func(i float64) float64 { return i }
	for name, c := range map[string]struct {
		values   []float64
		min, max float64
	}{
		"none":              {series(even), 0, 99},
		"one low":           {series(even, -9999), 0, 99},
		"one at each end":   {series(even, 1e9, -9999), 0, 99},
		"a code, thrice":    {series(even, 9999, 9999, 9999), 0, 99},
		"merely large":      {series(even, 400), 0, 400},
		"a second group":    {series(even, slices.Repeat([]float64{9999}, 10)...), 0, 9999},
		"a long tail":       {series(func(i float64) float64 { return math.Pow(1.5, i) }), 1, math.Pow(1.5, 99)},
		"mostly zero":       {series(func(float64) float64 { return 0 }, 1, 16), 0, 16},
		"too few to notice": {[]float64{1, 2, 3, 9999}, 1, 9999},
	} {
		if got := NumberColumn(name, c.values); got.Min != c.min || got.Max != c.max {
			t.Errorf("%s: the axis is %v, want %g to %g", name, got.Axis, c.min, c.max)
		}
	}
}

func TestASliceHoldsTheOtherInputs(t *testing.T) {
	s := Set{
		Inputs: []Column{{}, {}, {}, CategoryColumn("c", []string{"a", "b", "c"})}, Labels: []Column{{Axis: Axis{"y", 0, 20}}},
		Points: NewPoints([]float64{1, 2, 30, 2, 0, 3, 4, 10, 0, 5, 5, 6, 999, 2, 20}, 4, 1),
	}
	slice := s.Slice()
	if got := slice.Inputs(nil, 7, 8); !slices.Equal(got, []float64{7, 8, 30, 2}) {
		t.Errorf("the typical slice has %v", got)
	}
	slice.Y = 2
	x, y := slice.Place(s.Points[1])
	if got := slice.Through(s.Points[1]).Inputs(nil, x, y); !slices.Equal(got, s.Points[1].Inputs) {
		t.Errorf("the slice through %v has %v", s.Points[1], got)
	}

	s.Inputs, s.Points = s.Inputs[:1], NewPoints([]float64{3, 5}, 1, 1)
	_, up := s.Slice().Axes(&s)
	if x, y := s.Slice().Place(s.Points[0]); x != 3 || y != 5 || up != (Axis{"y", -1, 21}) {
		t.Errorf("a curve has its point at %g, %g on %v", x, y, up)
	}
}

func TestTypedTargetsAreTakenAsTheyAre(t *testing.T) {
	for _, c := range []struct {
		targets []float64
		output  nn.Activation
		classes []string
	}{
		{[]float64{0, 1}, nn.Sigmoid, []string{"0", "1"}},
		{[]float64{-1, 1}, nn.Tanh, []string{"-1", "1"}},
		{[]float64{0, 1}, nn.Tanh, nil},
		{[]float64{0.01, 0.99}, nn.Sigmoid, nil},
		{[]float64{-3, 250}, nn.Linear, nil},
	} {
		s := FromRows(NewPoints([]float64{5, c.targets[0], 7, c.targets[1]}, 1, 1), c.output)
		e := NewEncoding(s, nil, c.output, ScaleNone)
		train, _ := e.Encode(s.Points)
		if !slices.Equal(train.Targets, c.targets) || !slices.Equal(train.Inputs, []float64{5, 7}) ||
			!slices.Equal(s.Classes, c.classes) {
			t.Errorf("%v under %v gives %+v, with classes %q", c.targets, c.output, train, s.Classes)
		}
	}
}

func TestOnlyAFunctionOfBitsIsATruthTable(t *testing.T) {
	parity := func(bits int) []Point { return parity(Options{Bits: bits}).Points }
	contradiction := Point{Inputs: make([]float64, 5), Labels: []float64{1}}
	for name, c := range map[string]struct {
		points []Point
		want   bool
	}{
		"whole":         {parity(6), true},
		"a few rows":    {parity(8)[:10], true},
		"repeated":      {slices.Repeat(parity(2), 25), true},
		"a sample":      {parity(8)[:100], false},
		"contradictory": {append(parity(5), contradiction), false},
		"not bits":      {NewPoints([]float64{0, 0, 2, 1}, 1, 1), false},
	} {
		if got := FromRows(c.points, nn.Sigmoid); got.TruthTable != c.want {
			t.Errorf("%s: a truth table is %v", name, got.TruthTable)
		}
	}
}

func TestTheLogicSets(t *testing.T) {
	for name, want := range map[string]func(x []float64) []float64{
		"parity":     func(x []float64) []float64 { return []float64{math.Mod(x[0]+x[1], 2)} },
		"half-adder": func(x []float64) []float64 { return []float64{math.Mod(x[0]+x[1], 2), x[0] * x[1]} },
		"encoder":    func(x []float64) []float64 { return x },
	} {
		s := generate(t, name, 0, 0)
		if len(s.Points) != max(4, len(s.Inputs)) {
			t.Errorf("%s has %d points", name, len(s.Points))
		}
		for _, p := range s.Points {
			if !slices.Equal(p.Labels, want(p.Inputs)) {
				t.Errorf("%s has %v", name, p)
			}
		}
	}
}

// The totals are those of the files at the UCI repository and in scikit-learn.
func TestThePublicSetsAreWhole(t *testing.T) {
	for name, want := range map[string][3]float64{"iris": {150, 2078.2, 150}, "digits": {1797, 561718, 8070}} {
		s := generate(t, name, 0, 0)
		got := [3]float64{float64(len(s.Points))}
		for _, p := range s.Points {
			for _, v := range p.Inputs {
				got[1] += v
			}
			got[2] += p.Labels[0]
		}
		for i, what := range []string{"points", "inputs", "labels"} {
			near(t, name+" "+what, got[i], want[i], 1e-9)
		}
	}
}
