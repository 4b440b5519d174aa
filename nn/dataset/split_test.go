package dataset

import (
	"reflect"
	"slices"
	"testing"
)

// withClasses returns a set with the given number of points in each class.
func withClasses(sizes ...int) Set {
	s := Set{Classes: make([]string, len(sizes))}
	for class, size := range sizes {
		for range size {
			s.Points = append(s.Points, Point{Inputs: []float64{float64(len(s.Points))}, Labels: []float64{float64(class)}})
		}
	}
	return s
}

func TestSplitHoldsOutAShareOfEachClass(t *testing.T) {
	for _, c := range []struct {
		sizes []int
		share float64
		want  []int
	}{
		{[]int{100, 10, 50}, 0.3, []int{30, 3, 15}},
		{[]int{5, 5}, 0.5, []int{3, 2}},
		{[]int{3, 1}, 0.9, []int{2, 0}},
		{[]int{0, 10}, 5, []int{0, 9}},
		{[]int{10, 10}, 0, []int{0, 0}},
	} {
		held := make([]int, len(c.sizes))
		for i, p := range withClasses(c.sizes...).Split(0.5, 9).Split(c.share, 1).Points {
			if p.Inputs[0] != float64(i) {
				t.Fatalf("point %g moved to %d", p.Inputs[0], i)
			}
			if p.Test {
				held[int(p.Labels[0])]++
			}
		}
		if !slices.Equal(held, c.want) {
			t.Errorf("%g of %v held out %v, want %v", c.share, c.sizes, held, c.want)
		}
	}
}

func TestSplitIsASeededCopy(t *testing.T) {
	s := generate(t, "plane", 100, 0)
	first := s.Split(0.3, 1).Points
	if !reflect.DeepEqual(first, s.Split(0.3, 1).Points) || reflect.DeepEqual(first, s.Split(0.3, 2).Points) {
		t.Error("the seed does not decide the split")
	}
	isTest := func(p Point) float64 { return classOf(p.Test) }
	near(t, "test share", mean(first, isTest), 0.3, 0)
	near(t, "test share of the original", mean(s.Points, isTest), 0, 0)
}
