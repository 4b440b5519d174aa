package step_test

import (
	"slices"
	"strings"
	"testing"

	"xorscope/game/apptest"
	"xorscope/game/panel"
	"xorscope/internal/run"
	"xorscope/internal/setup"
)

const phases = 5

func TestSteppingLeavesTheWeightsThatPlayingWould(t *testing.T) {
	const link = "trainer=adam&shuffle=true&hidden=3"
	a := apptest.Open(t, link+"&view=step&autoplay=false", 1280, 720)
	weightsAfter := func(steps int) []float64 {
		keys, _, _ := setup.Parse(link)
		r, _ := run.New(keys)
		r.Advance(r.Later(steps), run.Unlimited)
		return r.Weights()
	}
	for range 6 * phases {
		a.Click("walk-next")
	}
	if !slices.Equal(a.Session.Run.Weights(), weightsAfter(6)) {
		t.Error("six updates, stepped through, differ from six played")
	}
	for range 3 * phases {
		a.Click("walk-back")
	}
	if !slices.Equal(a.Session.Run.Weights(), weightsAfter(3)) || a.View.Step.Phase != panel.Forward {
		t.Error("going back three updates did not return to the third")
	}
}

func TestTheTableCopiesTheReferenceTrace(t *testing.T) {
	a := apptest.Open(t, "view=step&autoplay=false", 1280, 720)
	a.Control("walk-mode").Choose(1)
	a.Settle()
	a.Click("walk-copy")
	for _, row := range []string{"1,1,1,output,h1,0.5249791874", "1,1,1,signal,output,0.1427434134", ",0.1286282932"} {
		if !strings.Contains(a.Copied, row) {
			t.Errorf("the copied table lacks %q:\n%s", row, a.Copied)
		}
	}
}
