package results_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"xorscope/game/apptest"
)

func TestEachKindOfResultIsShown(t *testing.T) {
	for link, want := range map[string]map[string]string{
		"hidden=none&at=9000":    {"row-0": "undecided", "status": "0 of 4 right, 4 undecided"},
		"data=half-adder&at=end": {"row-3": "Inputs 1 and 1: target 0, 1, output 0.", "state": "Solved"},
		"data=iris&at=30": {"verdict": "of 45 test points right", "baseline": "33.3%",
			"class-0": "setosa: 15 points, 15 called setosa"},
		"data=wave&at=30":              {"predictions-0": "against actual", "baseline": "the mean", "score-Test": "R²"},
		"data=iris&epochs=0&init=zero": {"caution-0": "mostly missed", "state": "Unsolved"},
		"preset=worked-example&at=0":   {"row-0": "target 0.01, 0.99, output 0.751, 0.773"},
	} {
		a := apptest.Open(t, link+"&view=table", 1280, 720)
		a.Settle()
		for id, text := range want {
			if got := a.Control(id).Name; !strings.Contains(got, text) {
				t.Errorf("%s: %s reads %q, want %q", link, id, got, text)
			}
		}
	}
}

func TestOneOfSeveralTargetsFlips(t *testing.T) {
	a := apptest.Open(t, "data=half-adder&at=0", 1280, 720)
	a.Click("row-3-flip-0")
	if got := fmt.Sprint(a.Session.Run.Set.Points[3].Labels); got != "[1 1]" {
		t.Errorf("the targets are %s", got)
	}
}

func TestALongTruthTableScrollsToItsLastRow(t *testing.T) {
	a := apptest.Open(t, "data=parity&bits=8&at=0&view=table", 360, 640)
	a.Input.Wheel(a.Control("row-0").Rect.Center(), 1e5)
	a.Settle()
	if c := a.Control("row-255"); c.Visible.H < c.Rect.H-0.5 {
		t.Errorf("the last row is at %v", c.Rect)
	}
}

func TestResultsAndChartsAreTidyAtEverySize(t *testing.T) {
	for _, data := range []string{"encoder", "iris", "wave", "circle&hidden=2,2,2,2,2,2,2,2&activation=sigmoid",
		"xor&trainer=anneal"} {
		for _, size := range [][2]float64{{320, 568}, {720, 400}, {1280, 900}} {
			for _, view := range []string{"table", "error", "gradients"} {
				a := apptest.Open(t, "at=3&data="+data+"&view="+view, size[0], size[1])
				a.Settle()
				faults := append(a.Faults(), a.Untidiness()...)
				if data == "iris" { // The surface and the network shorten its inputs' long names.
					faults = slices.DeleteFunc(faults, func(fault string) bool { return strings.HasSuffix(fault, "cut short") })
				}
				if len(faults) > 0 {
					t.Errorf("%s, %s at %v: %v", data, view, size, faults)
				}
			}
		}
	}
}

func TestPicturesOpenOnTheirMistakes(t *testing.T) {
	a := apptest.Open(t, "data=digits&at=1&view=table", 1280, 720)
	a.Settle()
	a.Control("mistakes")
	a.Click("results-table")
	if a.Frame.Find("mistakes") != nil || a.Frame.Find("confusion") == nil {
		t.Error("the table did not take the place of the mistakes")
	}
}
