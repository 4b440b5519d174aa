package plot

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
	Classify(classes, values, radius)
	var c Contours
	c.Trace(side, classes, values, radius)
	if len(c.Lines) != 1 || c.Lines[0][0] != c.Lines[0][len(c.Lines[0])-1] {
		t.Fatalf("got %d lines, or an open one", len(c.Lines))
	}
	length := 0.0
	for i, p := range c.Lines[0][1:] {
		if miss := math.Abs(p.Distance(centre) - radius); miss > 1e-3 {
			t.Errorf("%v is %v off the circle", p, miss)
		}
		length += p.Distance(c.Lines[0][i])
	}
	if math.Abs(length-2*math.Pi*radius) > 0.01 {
		t.Errorf("the loop is %v long", length)
	}
}
