package caption_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"xorscope/assets"
	"xorscope/game/apptest"
	"xorscope/internal/run"
	"xorscope/internal/setup"
)

func TestEachExampleAndVariationHasItsOwnSentence(t *testing.T) {
	if len(assets.Examples()) != len(assets.Presets) {
		t.Errorf("%d examples for %d presets", len(assets.Examples()), len(assets.Presets))
	}
	for _, e := range assets.Examples() {
		a := apptest.Open(t, "autoplay=false&preset="+e.Preset, 1280, 720)
		if got := a.Control("caption").Name; got != e.Lead+" "+e.Rest || len(e.Try) > 3 {
			t.Errorf("%s says %q, with %d things to try", e.Preset, got, len(e.Try))
		}
		for i, variation := range e.Try {
			a.Click(fmt.Sprint("try-", i+1))
			a.Session.Pause()
			a.Session.DismissDiagnosis()
			a.Settle()
			if got := a.Control("caption").Name; variation.Rest != "" && got != variation.Lead+" "+variation.Rest {
				t.Errorf("%s, %s says %q", e.Preset, variation.Label, got)
			}
			a.Click("undo")
		}
	}
}

func TestTheSentenceGoesWithItsSetup(t *testing.T) {
	for name, change := range map[string]func(a *apptest.App){
		"another gate":     func(a *apptest.App) { a.Session.Set("data", "and") },
		"another trainer":  func(a *apptest.App) { a.Session.Set("trainer", "anneal") },
		"a flipped target": func(a *apptest.App) { a.Click("row-0-flip") },
	} {
		a := apptest.Open(t, "at=10", 1280, 720)
		change(a)
		a.Settle()
		if got := a.Control("caption").Name; strings.Contains(got, "exactly one") || a.Frame.Find("try-1") != nil {
			t.Errorf("after %s it says %q", name, got)
		}
	}
}

func TestNothingLockedIsOfferedToTry(t *testing.T) {
	a := apptest.Open(t, "lock=hidden&at=1", 1280, 720)
	if c := a.Frame.Find("try-1"); c == nil || c.Name != "Start from zeros" || a.Frame.Find("try-2") != nil {
		t.Errorf("the first thing to try is %+v", c)
	}
}

// The sentences say which runs fall short, so each is held to that.
func TestTheRunsEndAsTheirSentencesSay(t *testing.T) {
	fails := []string{
		"backprop&hidden=none", "backprop&init=zero", "perceptron&data=xor", "parity&hidden=1", "half-adder&hidden=none",
		"circle&hidden=2", "spirals&hidden=4", "deep-sigmoid&", "wave&hidden=1",
	}
	noClaim := []string{"genetic&population=10", "genetic&mutation=0", "encoder&hidden=1", "digits&hidden=4", "moons&points=60"}
	for _, e := range assets.Examples() {
		for _, variation := range append([]assets.Variation{{}}, e.Try...) {
			link := e.Preset + "&" + variation.Keys
			if slices.ContainsFunc(noClaim, func(start string) bool { return strings.HasPrefix(link, start) }) {
				continue
			}
			keys, _, err := setup.Parse("preset=" + link)
			if err != nil {
				t.Fatal(err)
			}
			r, err := run.New(keys)
			if err != nil {
				t.Fatal(err)
			}
			r.Advance(setup.End, run.Unlimited)
			r.Measure(run.Unlimited)
			score, _ := r.Score()
			learned := r.Status == run.Solved || float64(score.Right) >= 0.95*float64(score.Points)
			if r.Set.Classes == nil {
				learned = r.Status == run.Solved || score.R2 > 0.9
			}
			if learned == slices.Contains(fails, link) {
				t.Errorf("%s ends %s, with %d of %d right and RMS error %.3f", link, r.Status, score.Right, score.Points,
					score.RMS)
			}
		}
	}
}
