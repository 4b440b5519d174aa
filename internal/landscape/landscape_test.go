package landscape

import (
	"math"
	"testing"

	"xorscope/internal/plane"
	"xorscope/internal/run"
	"xorscope/internal/setup"
)

func TestMapMatchesTheErrorOfALinearUnit(t *testing.T) {
	keys, _, _ := setup.Parse("data=and&hidden=none&output=linear&weights=1,1,-0.25")
	r, err := run.New(keys)
	if err != nil {
		t.Fatal(err)
	}
	m := New(r.Record(), plane.Along(r.Weights(), 0, 1), Path(r, 10), 5).Finer()
	for !m.Measure(3) {
	}
	if len(m.Errors) != 81 {
		t.Fatalf("the map has %d errors", len(m.Errors))
	}
	for i, got := range m.Errors {
		a, b := m.Place(i)
		if want := math.Hypot(math.Hypot(-0.25, b-0.25), math.Hypot(a-0.25, a+b-1.25)) / 2; math.Abs(got-want) > 1e-12 {
			t.Errorf("at (%v, %v) the error is %v, not %v", a, b, got, want)
		}
	}
}
