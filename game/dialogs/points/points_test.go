package points_test

import (
	"strings"
	"testing"

	"xorscope/game/apptest"
)

func open(t *testing.T, link string, width, height float64) *apptest.App {
	a := apptest.Open(t, link+"&at=0", width, height)
	if a.Frame.Find("type-points") == nil {
		a.Click("settings")
	}
	a.Click("type-points")
	return a
}

func TestTypingChangesTheLinkAndCanBeUndone(t *testing.T) {
	a := open(t, "data=and", 1280, 720)
	rows := func() string { return a.Session.Run.Setup().Get("rows") }
	var seen []string
	for _, step := range []struct{ id, text, want string }{
		{"point-0-1", "−0,5", "0,-0.5:0;0,1:0;1,0:0;1,1:1"},
		{"remove-point-1", "", "0,-0.5:0;1,0:0;1,1:1"},
		{"remove-column-0", "", "-0.5:0;0:0;1:1"},
		{"add-point", "", "-0.5:0;0:0;1:1;1:1"},
		{"add-target", "", "-0.5:0,0;0:0,0;1:1,1;1:1,1"},
		{"add-input", "", "-0.5,0:0,0;0,0:0,0;1,0:1,1;1,0:1,1"},
		{"point-3-3", "25", "-0.5,0:0,0;0,0:0,0;1,0:1,1;1,0:1,25"},
	} {
		seen = append(seen, rows())
		if step.text == "" {
			a.Click(step.id)
		} else {
			a.Enter(step.id, step.text)
		}
		if rows() != step.want || !strings.Contains(a.Session.Link(), "rows="+step.want) {
			t.Fatalf("%s gives %s, want %s", step.id, a.Session.Link(), step.want)
		}
	}
	a.Enter("point-0-0", "one")
	if got := a.Control("dialog-message").Name; !strings.Contains(got, `"one" is not a number`) {
		t.Errorf("a word in a cell gives %q", got)
	}
	for i := len(seen) - 1; i >= 0; i-- {
		a.Session.Undo()
		if rows() != seen[i] {
			t.Fatalf("Undo gives %s, want %s", rows(), seen[i])
		}
	}
}

func TestTheWorkedExampleKeepsItsWeightsWhileItKeepsItsShape(t *testing.T) {
	a := open(t, "preset=worked-example", 1280, 720)
	a.Enter("point-0-0", "0.07")
	if r := a.Session.Run; r.Weights()[0] != 0.15 || r.Set.Points[0].Inputs[0] != 0.07 {
		t.Errorf("%s starts from %v", r.Setup(), r.Weights())
	}
}

func TestEveryColumnCanBeReachedOnAPhone(t *testing.T) {
	a := open(t, "data=encoder", 320, 568)
	for range 4 {
		if faults := a.Faults(); len(faults) > 0 {
			t.Fatal(faults)
		}
		if !a.Control("points-later").Disabled {
			a.Click("points-later")
		}
	}
	if a.Frame.Find("point-0-15") == nil {
		t.Error("the last column is not shown")
	}
}

func TestALockHoldsThePoints(t *testing.T) {
	for _, lock := range []string{"data", "rows"} {
		a := apptest.Open(t, "rows=1,2:1&at=0&lock="+lock, 1280, 720)
		a.Session.Set("rows", "3,4:0")
		if got := a.Session.Run.Setup().Get("rows"); got != "1,2:1" {
			t.Errorf("with %s locked, the points became %s", lock, got)
		}
	}
}
