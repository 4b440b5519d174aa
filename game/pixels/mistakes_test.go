package pixels_test

import (
	"fmt"
	"slices"
	"testing"

	"xorscope/game/apptest"
	"xorscope/nn/dataset"
)

func TestAChosenMistakeGoesOnThePadAndIsMisreadThere(t *testing.T) {
	a := apptest.Open(t, "preset=digits&at=2", 1280, 720)
	a.Keys("mistakes", "ArrowRight", "Enter")
	_, test := a.Session.Run.Score()
	mistake, points := test.Mistakes[1], a.Session.Run.Set.Points
	shown := points[slices.IndexFunc(points,
		func(p dataset.Point) bool { return slices.Equal(p.Inputs, a.View.Viewpoint().Slice.At) })]
	if !shown.Test || int(shown.Labels[0]) != mistake.Is || !a.Says(fmt.Sprint(mistake.Is, " as ", mistake.Called)) {
		t.Errorf("the pad shows %v for %v", shown, mistake)
	}
	if got := a.Control("digit-answer").Name; got != fmt.Sprintf("The network reads the picture as %d.", mistake.Called) {
		t.Errorf("%v: %s", mistake, got)
	}
}
