package step_test

import (
	"slices"
	"strings"
	"testing"

	"xorscope/game/apptest"
	"xorscope/game/panel"
	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/trainers"
)

func open(t *testing.T, link string) *apptest.App {
	return apptest.Open(t, link+"&view=step&autoplay=false", 1280, 720)
}

func TestSteppingLeavesTheWeightsThatPlayingWould(t *testing.T) {
	const link = "trainer=adam&shuffle=true&hidden=3"
	a := open(t, link)
	weightsAfter := func(steps int) []float64 {
		keys, _, _ := setup.Parse(link)
		r, _ := run.New(keys)
		r.Advance(r.Later(steps), run.Unlimited)
		return r.Weights()
	}
	for range 6 {
		a.Click("step-next")
	}
	if !slices.Equal(a.Session.Run.Weights(), weightsAfter(6)) {
		t.Error("six updates, stepped through, differ from six played")
	}
	a.Session.Edit(setup.Action(setup.SetWeight, 0, 2))
	a.Settle()
	a.Click("step-back")
	if !slices.Equal(a.Session.Run.Weights(), weightsAfter(5)) {
		t.Error("going back across a typed weight did not return to the fifth update")
	}
}

func TestCopying(t *testing.T) {
	a := open(t, "preset=backprop")
	a.Control("step-decimals").Choose(4)
	a.Settle()
	copies := func(id string, wanted ...string) {
		a.Click(id)
		for _, want := range wanted {
			if !strings.Contains(a.Copied, want) {
				t.Errorf("%s lacks %q:\n%s", id, want, a.Copied)
			}
		}
	}
	copies("step-copy-text", "h₁ = σ(0.5 × 0 + 0.9 × 0 + 0.1) = σ(0.1) = 0.524979\n")
	copies("step-copy-latex", `h{}_1 &= \sigma(0.5 \times 0 + 0.9 \times 0 + 0.1) = \sigma(0.1) = 0.524979 \\`)
	a.Control("step-mode").Choose(1)
	a.Settle()
	copies("step-copy-table", "1,1,1,output,h1,0.5249791874", "1,1,1,signal,output,0.1427434134", ",0.1286282932")
}

func TestRowsAndTheNetworkMarkEachOther(t *testing.T) {
	a := open(t, "preset=worked-example")
	a.View.Selected = panel.Selection{Unit: panel.UnitAt(1, 0)}
	a.Settle()
	var marked []string
	for _, c := range a.Frame.Controls {
		if strings.HasPrefix(c.ID, "step-row") && c.On {
			label, _, _ := strings.Cut(c.Name, " =")
			marked = append(marked, label)
		}
	}
	if got := strings.Join(marked, ", "); got != "h₁, δ h₁, x₁→h₁, x₂→h₁" {
		t.Errorf("the marked rows are %s", got)
	}
	a.Input.Move(a.Control("step-row-1-2").Visible.Center())
	a.Settle()
	if got := a.View.Marked(); got != (panel.Selection{Unit: panel.UnitAt(1, 1)}) {
		t.Errorf("pointing at the row of h₂ marks %+v", got)
	}
}

func TestTheCheckSaysWhenItComparedNothing(t *testing.T) {
	for link, want := range map[string]string{
		"preset=backprop": "They agree: for 9 of the 9", "activation=step&output=step": "Nothing could be compared",
	} {
		a := open(t, link)
		a.Control("step-mode").Choose(2)
		a.Settle()
		if got := a.Control("check").Name; !strings.HasPrefix(got, want) {
			t.Errorf("%s: %s", link, got)
		}
	}
}

func TestEverySheetFitsEverySize(t *testing.T) {
	links := []string{"preset=worked-example&decimals=9", "data=circle&dropout=0.2", "data=digits&batch=1",
		"trainer=adam&embed=true"}
	for _, method := range trainers.Methods {
		links = append(links, "trainer="+method.Name)
	}
	for _, link := range links {
		for _, size := range [][2]float64{{1280, 720}, {720, 400}, {320, 640}} {
			a := apptest.Open(t, link+"&view=step&at=1", size[0], size[1])
			a.Control("step-section-1")
			for _, fault := range append(a.Faults(), a.Untidiness()...) {
				t.Errorf("%s at %v: %s", link, size, fault)
			}
		}
	}
}

func TestOnlyALockStopsNext(t *testing.T) {
	for link, want := range map[string]bool{"hide=play,step": false, "lock=step": true} {
		if got := open(t, link).Control("step-next").Disabled; got != want {
			t.Errorf("with %s, Next is disabled: %v", link, got)
		}
	}
}
