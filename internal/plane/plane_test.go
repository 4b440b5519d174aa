package plane

import (
	"math"
	"testing"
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
