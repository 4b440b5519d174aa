package digits_test

import (
	"slices"
	"strings"
	"testing"

	"xorscope/game/apptest"
	"xorscope/game/ui"
)

func TestADrawnDigitIsRead(t *testing.T) {
	a := apptest.Open(t, "preset=digits&at=15", 1280, 720)
	pad := a.Control("pad").Rect
	at := func(x, y float64) ui.Point { return ui.Pt(pad.X+x*pad.W, pad.Y+y*pad.H) }
	expect := func(how, digit string) {
		t.Helper()
		if got := a.Control("digit-answer").Name; !strings.HasSuffix(got, " "+digit+".") {
			t.Errorf("%s: %s", how, got)
		}
	}
	a.Drag(at(0.05, 0.05), at(0.3, 0.05), at(0.15, 0.4))
	a.Drag(at(0.12, 0.23), at(0.32, 0.23))
	expect("a small 7 in a corner, in two strokes", "7")

	a.Click("pad-clear")
	if slices.Max(a.View.Viewpoint().Slice.At) != 0 || !a.Says("Draw here") {
		t.Error("Clear leaves ink")
	}
	a.Keys("pad", "ArrowUp", "ArrowUp", "Enter", "ArrowDown", "ArrowDown", "ArrowDown", "Enter", "ArrowRight", "ArrowRight")
	expect("a line made with the keys, which then move on with the pen lifted", "1")
}

func TestNextGoesThroughTheTestPoints(t *testing.T) {
	a := apptest.Open(t, "preset=digits&autoplay=false", 360, 740)
	checked := 0
	for _, point := range a.Session.Run.Set.Points[:30] {
		if point.Test {
			checked++
			if !slices.Equal(a.View.Viewpoint().Slice.At, point.Inputs) {
				t.Fatalf("the pad does not show test point %d", checked)
			}
			a.Click("pad-next")
		}
	}
	if checked < 2 {
		t.Errorf("only %d test points were seen", checked)
	}
}
