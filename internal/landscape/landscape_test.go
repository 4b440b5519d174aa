package landscape

import (
	"math"
	"testing"

	"xorscope/internal/run"
	"xorscope/internal/setup"
)

func TestFitFindsThePlaneOfAFlatPath(t *testing.T) {
	var path [][]float64
	for i := range 40 {
		a, b := 5*math.Cos(float64(i)/7), math.Sin(float64(i)/3)
		path = append(path, []float64{a + b, a - b, 2 * a, 7, b})
	}
	plane := Fit(path[39], path)
	if math.Abs(plane.Explained-1) > 1e-9 {
		t.Errorf("the plane explains %v of a path that lies in one", plane.Explained)
	}
	back := make([]float64, 5)
	for _, weights := range path {
		u, v := plane.Project(weights)
		plane.At(back, u, v)
		addScaled(back, -1, weights)
		if miss := math.Sqrt(dot(back, back)); miss > 1e-6 {
			t.Fatalf("%v is %v off the plane", weights, miss)
		}
	}
}

func TestFitGivesAPlaneForAPointOrALine(t *testing.T) {
	for _, path := range [][][]float64{{{1, 2}}, {{0, 0}, {1, 0}, {2, 0}}} {
		a := Fit(path[0], path).Axes
		if math.Abs(dot(a[0], a[0])-1)+math.Abs(dot(a[1], a[1])-1)+math.Abs(dot(a[0], a[1])) > 1e-9 {
			t.Errorf("the axes for %v are %v", path, a)
		}
	}
}

func TestMapMatchesTheErrorOfALinearUnit(t *testing.T) {
	keys, _, _ := setup.Parse("data=and&hidden=none&output=linear&weights=1,1,-0.25")
	r, err := run.New(keys)
	if err != nil {
		t.Fatal(err)
	}
	m := New(r.Record(), TwoWeights(r.Weights(), 0, 1), Path(r, 10), 5).Finer()
	for !m.Measure(3) {
	}
	if len(m.Errors) != 81 {
		t.Fatalf("the map has %d errors", len(m.Errors))
	}
	for i, got := range m.Errors {
		a, b := m.Place(i)
		misses := []float64{-0.25, b - 0.25, a - 0.25, a + b - 1.25}
		if want := math.Sqrt(dot(misses, misses) / 4); math.Abs(got-want) > 1e-12 {
			t.Errorf("at (%v, %v) the error is %v, not %v", a, b, got, want)
		}
	}
}
