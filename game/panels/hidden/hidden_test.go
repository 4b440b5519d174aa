package hidden_test

import (
	"strings"
	"testing"

	"xorscope/game/apptest"
)

func TestPointsThatCoincideAreCounted(t *testing.T) {
	// OR and NAND send both 0, 1 and 1, 0 to the same corner.
	a := apptest.Open(t, "weights=20,20,-10,-20,-20,30,20,20,-30&view=hidden&autoplay=false", 1280, 720)
	if !a.Says("×2") || a.Says("×3") {
		t.Errorf("the frame says %q", a.Texts())
	}
}

func TestAWideLayerOpensOnItsMainDirections(t *testing.T) {
	// With linear units, two inputs can only give a plane.
	a := apptest.Open(t, "data=circle&hidden=3,9&activation=linear&view=hidden&autoplay=false", 1280, 720)
	help := a.Control("hidden-help").Name
	if a.Control("hidden-Layer").Index != 1 || !a.Says("main direction") || !strings.Contains(help, "hold 100%") {
		t.Errorf("it opens on layer %d, and says %q", a.Control("hidden-Layer").Index, help)
	}
}

func TestWithNoHiddenLayerThePlainPlaneIsShown(t *testing.T) {
	a := apptest.Open(t, "data=and&hidden=none&view=hidden&autoplay=false", 1280, 720)
	if plot := a.Control("hidden-plot").Rect; plot.W < 300 {
		t.Errorf("the plot is %v", plot)
	}
}
