package view

import (
	"math"
	"testing"

	"xorscope/game/ui"
)

func TestContourOfACircleIsOneClosedLoop(t *testing.T) {
	const side, radius = 41, 0.31
	values, classes := make([]float64, side*side), make([]uint8, side*side)
	centre := ui.Pt(0.45, 0.55)
	for i := range values {
		values[i] = centre.Distance(ui.Pt(float64(i%side)/(side-1), float64(i/side)/(side-1)))
	}
	classify(classes, values, radius)
	var c contours
	c.trace(side, classes, values, radius)
	if len(c.lines) != 1 || c.lines[0][0] != c.lines[0][len(c.lines[0])-1] {
		t.Fatalf("got %d lines, or an open one", len(c.lines))
	}
	length := 0.0
	for i, p := range c.lines[0][1:] {
		if miss := math.Abs(p.Distance(centre) - radius); miss > 1e-3 {
			t.Errorf("%v is %v off the circle", p, miss)
		}
		length += p.Distance(c.lines[0][i])
	}
	if math.Abs(length-2*math.Pi*radius) > 0.01 {
		t.Errorf("the loop is %v long", length)
	}
}
