package gallery_test

import (
	"slices"
	"strings"
	"testing"

	"xorscope/assets"
	"xorscope/game/apptest"
	"xorscope/game/ui"
)

func TestEveryExampleGetsAPictureAndOpens(t *testing.T) {
	a := apptest.Open(t, "autoplay=false", 1600, 1200)
	a.Click("gallery")
	for slices.ContainsFunc(a.Frame.Shapes, func(s ui.Shape) bool { return s.Text == "training" }) {
		a.Tick(0)
	}
	for _, e := range assets.Examples() {
		card := a.Control("example-" + e.Preset).Rect
		if !slices.ContainsFunc(a.Frame.Shapes,
			func(s ui.Shape) bool { return s.Kind == ui.PictureShape && card.Overlaps(s.Rect) }) {
			t.Errorf("%s has no picture", e.Preset)
		}
		a.Click("example-" + e.Preset)
		if a.Session.Link() != "preset="+e.Preset+"&autoplay=false" || a.Control("gallery").On {
			t.Errorf("%s opened %s", e.Preset, a.Session.Link())
		}
		a.Click("gallery")
	}
}

func TestTheGalleryIsTidyAtEverySize(t *testing.T) {
	a := apptest.Open(t, "autoplay=false", 1280, 720)
	a.Click("gallery")
	for _, a.Size = range []ui.Point{{X: 320, Y: 568}, {X: 568, Y: 320}, {X: 720, Y: 400}, {X: 844, Y: 390}, {X: 1280, Y: 720}} {
		a.Build()
		if faults := append(a.Faults(), a.Untidiness()...); faults != nil {
			t.Errorf("at %v: %v", a.Size, faults)
		}
	}
}

func TestALessonContinuesWhereItWasLeft(t *testing.T) {
	a := apptest.Open(t, "lesson=and-xor/3", 360, 740)
	a.Click("lesson-close")
	a.Click("gallery")
	if name := a.Control("open-lesson-and-xor").Name; !strings.Contains(name, "step 3 of 4") {
		t.Errorf("the gallery says %q", name)
	}
	a.Click("open-lesson-and-xor")
	a.Click("lesson-next")
	a.Click("lesson-next")
	a.Click("gallery")
	if tally := a.Control("lessons-done").Name; !strings.HasPrefix(tally, "1 of ") {
		t.Errorf("after finishing, the gallery says %q", tally)
	}
}

func TestAPagesOwnTableStaysInTheGallery(t *testing.T) {
	a := apptest.Open(t, "autoplay=false", 1280, 720)
	a.Session.Paste("a,b,c\n1,2,x\n3,4,y\n5,1,x\n")
	a.Settle()
	if a.Frame.Find("import-use") != nil {
		a.Click("import-use")
	}
	a.Session.Set("preset", "anneal")
	a.Settle()
	a.Click("gallery")
	a.Click("gallery-data-0")
	if len(a.Session.Run.Set.Points) != 3 {
		t.Errorf("it opened %s", a.Session.Link())
	}
}
