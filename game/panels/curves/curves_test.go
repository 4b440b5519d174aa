package curves_test

import (
	"testing"

	"xorscope/game/apptest"
)

func TestTheChosenMeasureIsShownWhereItApplies(t *testing.T) {
	a := apptest.Open(t, "data=circle&at=5", 1280, 720)
	for _, step := range []struct {
		do   func()
		want string
	}{
		{func() {}, "Error"},
		{func() { a.Click("curve-loss") }, "Loss"},
		{func() { a.Click("curve-accuracy") }, "Accuracy"},
		{func() { a.Session.Set("data", "plane") }, "Error"},
	} {
		step.do()
		a.Settle()
		if got := a.Control("timeline").Name; got != step.want+" curve. Arrow keys move through the run." {
			t.Errorf("got %q, want %s", got, step.want)
		}
	}
}
