package compare_test

import (
	"strings"
	"testing"
	"time"

	"xorscope/game/apptest"
	"xorscope/game/ui"
	"xorscope/internal/run"
)

func sweep(a *apptest.App, seeds string) {
	a.Enter("seeds", seeds)
	a.Click("seeds-start")
	for a.Session.Compare.Seeds.Running() {
		a.Session.Advance(time.Second)
	}
	a.Settle()
}

func TestResultsAreShownOnlyUnderTheirSetup(t *testing.T) {
	a := apptest.Open(t, "hidden=3&view=seeds", 1280, 720)
	sweep(a, "4")
	a.Session.Set("activation", "linear")
	a.Click("tab-error")
	a.Click("tab-race")
	if a.Frame.Find("seeds-summary") != nil || a.Frame.Find("wall") != nil {
		t.Error("the sigmoid's results are on show")
	}
	a.Click("seeds-return")
	if text := a.Control("seeds-summary").Name; !strings.Contains(text, "4 of 4") {
		t.Errorf("the summary is %q", text)
	}
}

func TestTheWallReachesEveryFailure(t *testing.T) {
	a := apptest.Open(t, "hidden=2&epochs=300&rate=8&view=seeds", 360, 740)
	sweep(a, "600")
	group := &a.Session.Compare.Seeds.Groups[0]
	a.Click("wall-failures")
	opened := map[int]bool{}
	for pages := 1; ; pages++ {
		wall := a.Control("wall")
		for range 1000 {
			wall.Key(ui.Key{Name: "ArrowLeft"})
		}
		for before := -1; len(opened) > before; wall.Key(ui.Key{Name: "ArrowRight"}) {
			before = len(opened)
			wall.Key(ui.Key{Name: "Enter"})
			opened[a.Session.Run.Config.Seed] = true
			a.Session.Set("view", "seeds")
		}
		a.Session.Notice.Text = ""
		a.Settle()
		if a.Control("wall-next").Disabled {
			if pages < 2 {
				t.Error("the failures fit on one page")
			}
			break
		}
		a.Click("wall-next")
	}
	for _, result := range group.Sorted() {
		if opened[result.Seed] != (result.Status != run.Solved) {
			t.Fatalf("seed %d is %s", result.Seed, result.Status)
		}
	}
}

func TestBothHalvesShowAnyData(t *testing.T) {
	for _, data := range []string{"half-adder", "encoder", "wave", "iris"} {
		for _, width := range []float64{360, 1280} {
			a := apptest.Open(t, "epochs=3&view=race&data="+data, width, 740)
			a.Tick(time.Second)
			faults := append(a.Faults(), a.Untidiness()...)
			a.Click("compare-seeds")
			sweep(a, "3")
			a.Control("wall")
			faults = append(append(faults, a.Faults()...), a.Untidiness()...)
			if faults != nil {
				t.Errorf("%s at %v: %q", data, width, faults)
			}
		}
	}
}
