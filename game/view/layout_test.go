package view_test

import (
	"testing"

	"xorscope/game/apptest"
	"xorscope/game/ui"
	"xorscope/internal/setup"
)

// showSettings opens Settings with all its options, or closes it, where the layout has it.
func showSettings(a *apptest.App, open bool) {
	a.Settle()
	if c := a.Frame.Find("settings"); c != nil && c.On != open {
		a.Click("settings")
	}
	if c := a.Frame.Find("more"); c != nil && c.Name == "More options" {
		c.Press()
		a.Settle()
	}
}

func TestNothingOverlapsOrIsCutOff(t *testing.T) {
	sizes := []ui.Point{{X: 320, Y: 568}, {X: 390, Y: 750}, {X: 720, Y: 400}, {X: 768, Y: 1024}, {X: 860, Y: 540},
		{X: 1280, Y: 720}, {X: 1920, Y: 1080}}
	links := []string{
		"at=1200", "at=1200&embed=true", "preset=anneal&at=2/30", "preset=genetic&at=3", "trainer=adam&hidden=4,2&at=5",
		"data=circle&hidden=8,8,8,8,8,8&features=x1,x2,x1x1,x2x2,x1x2,sinx1,sinx2&at=1",
		"data=peaks&points=100&hidden=64,64&at=1", "hidden=none&at=9",
	}
	for _, link := range links {
		a, seen := apptest.Open(t, link, 1280, 720), map[string]bool{}
		for _, view := range setup.MustFind("view").Choices {
			a.Session.Set("view", view.Value)
			for _, a.Size = range sizes {
				for _, open := range []bool{false, true} {
					showSettings(a, open)
					for _, fault := range append(a.Faults(), a.Untidiness()...) {
						if !seen[fault] {
							t.Errorf("%s&view=%s at %v, settings %v: %s", link, view.Value, a.Size, open, fault)
						}
						seen[fault] = true
					}
				}
			}
		}
	}
}
