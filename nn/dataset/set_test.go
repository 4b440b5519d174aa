package dataset

import (
	"encoding/json"
	"math"
	"reflect"
	"strings"
	"testing"
)

// savedSet is the saved form, which must stay readable.
const savedSet = `{"points":[[1.5,-2,0],[0.30000000000000004,1e-07,1,1]],` +
	`"x":{"name":"a","min":0,"max":2,"mean":1,"scale":0.5},` +
	`"y":{"name":"b","min":-3,"max":1,"mean":0,"scale":1},` +
	`"label":{"name":"pet","min":0,"max":1,"mean":0,"scale":1},` +
	`"classes":["cat","dog"],"skipped":2,"truthtable":true}`

func exampleSet() Set {
	return Set{
		Points:  []Point{{1.5, -2, 0, false}, {0.30000000000000004, 1e-7, 1, true}},
		X:       Axis{"a", 0, 2, 1, 0.5},
		Y:       Axis{"b", -3, 1, 0, 1},
		Label:   Axis{"pet", 0, 1, 0, 1},
		Classes: []string{"cat", "dog"}, Skipped: 2, TruthTable: true,
	}
}

func TestSavedForm(t *testing.T) {
	if got, err := json.Marshal(exampleSet()); err != nil || string(got) != savedSet {
		t.Errorf("wrote %s, %v; want %s", got, err, savedSet)
	}
	for _, text := range []string{savedSet, strings.NewReplacer(",", " ,\n", "[", "[ ").Replace(savedSet)} {
		var got Set
		if err := json.Unmarshal([]byte(text), &got); err != nil || !reflect.DeepEqual(got, exampleSet()) {
			t.Errorf("read %+v, %v", got, err)
		}
	}
}

func TestMalformedPointsAreRefused(t *testing.T) {
	for _, text := range []string{`[]`, `[1,2]`, `[1,2,0,2]`, `[1,2,0,1,1]`, `[1,2,"0"]`, `"1,2,0"`, `[[1,2,0]]`, `[1e999,0,0]`, `{}`, `null`} {
		var p Point
		if json.Unmarshal([]byte(text), &p) == nil {
			t.Errorf("%s was read as %+v", text, p)
		}
	}
}

func TestValidate(t *testing.T) {
	if err := exampleSet().Validate(); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		spoil func(*Set)
		want  string
	}{
		{func(s *Set) { s.Points = nil }, "no training points"},
		{func(s *Set) { s.Points[0].Test = true }, "no training points"},
		{func(s *Set) { s.Points = make([]Point, MaxRows+1) }, "limit is 100000"},
		{func(s *Set) { s.Classes = []string{} }, "2 to 8 classes"},
		{func(s *Set) { s.Classes = make([]string, 9) }, "2 to 8 classes"},
		{func(s *Set) { s.Classes = nil }, "truth table"},
		{func(s *Set) { s.Skipped = -1 }, "negative"},
		{func(s *Set) { s.X.Scale = 0 }, `axis "a"`},
		{func(s *Set) { s.X.Scale = 1e-300 }, `axis "a"`},
		{func(s *Set) { s.Y.Max = s.Y.Min }, `axis "b"`},
		{func(s *Set) { s.Y.Mean = math.NaN() }, `axis "b"`},
		{func(s *Set) { s.Points[1].Y = 1e200 }, "point 2"},
		{func(s *Set) { s.Points[1].Label = 2 }, "class 2"},
		{func(s *Set) { s.Points[1].Label = -1 }, "class -1"},
		{func(s *Set) { s.Points[1].Label = 0.5 }, "class 0.5"},
	} {
		s := exampleSet()
		c.spoil(&s)
		if err := s.Validate(); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error with %q", err, c.want)
		}
	}
}
