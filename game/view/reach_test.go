package view_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"xorscope/game/apptest"
	"xorscope/game/form"
	"xorscope/game/ui"
	"xorscope/internal/session"
)

// usable reports whether a click on the middle of a control would reach it.
func usable(a *apptest.App, id string) bool {
	c := a.Frame.Find(id)
	if c == nil || c.Visible.W < max(20, c.Rect.W-0.5) || c.Visible.H < c.Rect.H-0.5 {
		return false
	}
	a.Input.Move(c.Rect.Center())
	defer a.Input.Leave()
	return a.Input.Hovered() != nil && a.Input.Hovered().ID == id
}

func showsTruthTable(a *apptest.App) bool {
	for row := range 4 {
		if c := a.Frame.Find(fmt.Sprint("row-", row)); c == nil || c.Visible.H < c.Rect.H-0.5 {
			return false
		}
	}
	return true
}

// openResults goes to the tab, which may be in the list of those that do not fit.
func openResults(a *apptest.App) {
	if a.Frame.Find("notice") != nil {
		a.Click("notice-close") // A long one may float over the tabs.
	}
	showSettings(a, false)
	if a.Frame.Find("tab-table") != nil {
		a.Click("tab-table")
	} else if more := a.Frame.Find("more-tabs"); more != nil {
		more.Choose(slices.Index(more.Options, "Results"))
		a.Settle()
	}
}

// checkReach opens the app at a size, and looks for what a student cannot do without.
func checkReach(t *testing.T, size ui.Point, settings bool, notice string) (faults []string) {
	a := apptest.Open(t, "at=100", size.X, size.Y)
	a.Control("surface")
	showSettings(a, settings)
	pictures := func() (places []ui.Rect) {
		for _, c := range a.Frame.Controls {
			if c.Role == ui.Graphic {
				places = append(places, c.Rect)
			}
		}
		return places
	}
	before := pictures()
	a.Session.Tell(session.Notice{Text: notice, Action: "Draw new weights", Do: func() {}})
	a.Settle()
	if !slices.Equal(pictures(), before) {
		faults = append(faults, "the notice moved a picture")
	}
	needed := []string{"play", "step", "reset", "settings", "gallery"}
	if notice != "" {
		needed = append(needed, "notice-action", "notice-close")
	}
	for _, id := range needed {
		if !usable(a, id) {
			faults = append(faults, id+" cannot be used")
		}
	}
	if small := size.X < 820 || size.Y < 480; small {
		openResults(a)
	}
	if !showsTruthTable(a) {
		faults = append(faults, "the truth table is not whole")
	}
	showSettings(a, true)
	for _, id := range []string{"share", "new-weights", "key-speed-slider"} {
		if a.Frame.Find(id) == nil {
			faults = append(faults, id+" is neither in the toolbar nor in Settings")
		}
	}
	return faults
}

var notices = []string{"", "Saved.", strings.Repeat("Learning has stalled on a plateau. ", 5)}

func TestEverythingIsReachableOnCommonScreens(t *testing.T) {
	for _, size := range [][2]float64{{1280, 585}, {1366, 641}, {1100, 680}, {853, 480}, {844, 390}, {568, 320}, {320, 568}} {
		for i := range 2 * len(notices) {
			if faults := checkReach(t, ui.Pt(size[0], size[1]), i%2 == 1, notices[i/2]); faults != nil {
				t.Errorf("at %v, settings %v, notice %d: %v", size, i%2 == 1, i/2, faults)
			}
		}
	}
}

func TestEverythingIsReachableAtEverySize(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		width := rapid.IntRange(320, 2000).Draw(r, "width")
		height := rapid.IntRange(form.Either(width < 560, 480, 320), 1200).Draw(r, "height")
		settings, notice := rapid.Bool().Draw(r, "settings"), rapid.SampledFrom(notices).Draw(r, "notice")
		if faults := checkReach(t, ui.Pt(float64(width), float64(height)), settings, notice); faults != nil {
			r.Fatal(faults)
		}
	})
}

func TestADiagnosisDoesNotMoveAPointThatIsBeingDragged(t *testing.T) {
	a := apptest.Open(t, "hidden=none&at=3000", 1280, 720)
	a.Click("edit-points")
	plot := a.Control("surface").Rect
	at := func(x, y float64) ui.Point { return ui.Pt(plot.X+plot.W*x, plot.Bottom()-plot.H*y) }
	a.Input.Press(at(0.09, 0.09))
	for _, to := range []ui.Point{at(0.3, 0.9), at(0.9, 0.95), at(0.5, 0.5)} { // The points become separable, and then not.
		a.Input.Move(to)
		a.Tick(1e9)
		if now := a.Control("surface").Rect; now != plot {
			t.Fatalf("the plot went from %v to %v", plot, now)
		}
	}
	a.Input.Release(at(0.5, 0.5))
	if link := a.Session.Link(); !strings.Contains(link, "move=0,0.5,0.5") {
		t.Errorf("the point did not land in the middle: %s", link)
	}
}
