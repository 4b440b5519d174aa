package network_test

import (
	"slices"
	"strings"
	"testing"

	"xorscope/game/apptest"
	"xorscope/game/panel"
	"xorscope/game/ui"
)

func TestTheNetworkCanShrinkUnderThePointer(t *testing.T) {
	a := apptest.Open(t, "hidden=4&autoplay=false", 1280, 720)
	a.Input.Move(a.Control("weight-14").Rect.Center().Add(-30, 4))
	a.Settle()
	a.Session.Set("hidden", "2")
	a.Settle()
	if a.Frame.Find("weight-8") == nil || a.Frame.Find("weight-9") != nil {
		t.Error("2-2-1 does not show 9 weights")
	}
}

func TestTheFocusOutlivesTheLastLayer(t *testing.T) {
	for _, c := range []struct{ hidden, button, after, focus string }{
		{"2", "remove-layer", "none", "add-layer"},
		{"1", "units-0-1", "none", "add-layer"},
		{"2,1", "units-1-1", "2", "add-layer"},
		{"2,2", "remove-layer", "2", "remove-layer"},
		{"2,2,2,2,2,2,2", "add-layer", "2,2,2,2,2,2,2,2", "remove-layer"},
		{"127", "units-0+1", "128", "units-0-1"},
		{"2,2&activation=relu,tanh", "remove-layer", "2", "remove-layer"},
	} {
		a := apptest.Open(t, "autoplay=false&hidden="+c.hidden, 1280, 720)
		a.Keys(c.button, "Enter")
		if hidden, focus := a.Session.Value("hidden"), a.Frame.Focused(); hidden != c.after || focus != c.focus {
			t.Errorf("%s on %s gives %s with the focus on %q, want %s and %q", c.button, c.hidden, hidden, focus, c.after,
				c.focus)
		}
	}
}

func TestNoButtonsWhereTheLayersAreNotTheUsers(t *testing.T) {
	for _, link := range []string{"lock=hidden", "hide=hidden", "embed=true", "preset=perceptron"} {
		if a := apptest.Open(t, link, 1280, 720); a.Frame.Find("add-layer") != nil || a.Frame.Find("units-0+1") != nil {
			t.Errorf("%s has buttons for its layers", link)
		}
	}
}

func TestUnitsSayWhichGateTheyActLike(t *testing.T) {
	for weights, want := range map[string][]string{
		"20,20,-10,-20,-20,30,20,20,-30":                   {"acts like OR", "acts like NAND", "acts like XOR"},
		"1,-1,0,-1,1,0,20,20,-10&activation=relu":          {"x₁ AND NOT x₂", "x₂ AND NOT x₁", "acts like XOR"},
		"0.2,0.2,-0.1,-0.2,-0.2,0.3,0.2,0.2,-0.2":          nil,
		"9,9,-14,0,-9,4,9,0,0&activation=tanh&output=tanh": {"acts like AND", "acts like NOT x₂", "acts like AND"},
	} {
		a := apptest.Open(t, "autoplay=false&weights="+weights, 1280, 720)
		got := slices.DeleteFunc(a.Texts(),
			func(text string) bool { return !strings.Contains(text, "like ") && !strings.Contains(text, "NOT") })
		if !slices.EqualFunc(got, want, strings.HasSuffix) {
			t.Errorf("%s: the units say %q, want %q", weights, got, want)
		}
	}
}

func TestBiasesAreLeftOutWhenThereAreNone(t *testing.T) {
	a := apptest.Open(t, "bias=none&autoplay=false", 1280, 720)
	var fields []string
	for _, c := range a.Frame.Controls {
		if strings.HasPrefix(c.ID, "weight-") {
			fields = append(fields, c.Name)
		}
	}
	if len(fields) != 6 || strings.Contains(strings.Join(fields, ""), "bias") || !a.Says("no biases") {
		t.Errorf("the fields are %q, among %q", fields, a.Texts())
	}
}

func TestStepByStepShowsValuesAndMarksBothWays(t *testing.T) {
	a := apptest.Open(t, "preset=worked-example&view=step&autoplay=false", 1280, 720)
	for _, want := range []string{"δ 0.1385", "δ −0.0381", "δ 0.0088", "δ 0.0100"} {
		if !slices.Contains(a.Texts(), want) {
			t.Errorf("no unit has %q", want)
		}
	}
	bias := a.Control("weight-2").Rect
	a.Input.Move(ui.Pt(bias.X+6, bias.Y-50))
	a.Settle()
	if got := a.View.Marked(); got != (panel.Selection{Unit: panel.UnitAt(1, 0)}) {
		t.Errorf("pointing at h₁ marks %v", got)
	}
	a.Input.Move(a.Control("weight-6").Rect.Center())
	a.Settle()
	if got := a.View.Marked(); !got.IsWeight || a.View.WeightName(got) != "h₁ → o₁" {
		t.Errorf("pointing at the weight from h₁ to o₁ marks %v", got)
	}
}
