package importer_test

import (
	"fmt"
	"strings"
	"testing"

	"xorscope/game/apptest"
	"xorscope/internal/table"
)

func houses() []byte {
	text := "id,area,rooms,town,price\n"
	for row := range 30 {
		area, rooms := 40+row*37%90, 1+row%3
		text += fmt.Sprintf("%d,%d,%d,%s,%d\n", row, area, rooms, []string{"Lima", "Oslo"}[row%2], 1500*area+9000*rooms)
	}
	return []byte(text)
}

// columns describes the data that the run has.
func columns(a *apptest.App) string {
	set, text := a.Session.Run.Set, ""
	for _, input := range set.Inputs {
		text += input.Name + " "
	}
	return fmt.Sprintf("%s-> %s %v", text, set.Labels[0].Name, set.Classes)
}

func choose(a *apptest.App, id string, index int) {
	a.Control(id).Choose(index)
	a.Settle()
}

func TestTheChoiceCanBeChangedBeforeAndAfterTraining(t *testing.T) {
	a := apptest.Open(t, "autoplay=false", 1280, 720)
	check := func(want string) {
		t.Helper()
		if got := columns(a); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
	a.Session.OpenFile("houses.csv", houses())
	a.Settle()
	if got := a.Control("preview-0").Name; !strings.HasPrefix(got, "id, an identifier: 0, 1") {
		t.Errorf("the first column reads %q", got)
	}
	choose(a, "import-role-3", int(table.Unused))
	a.Click("import-use")
	check("area rooms -> price []")

	a.Session.Step()
	a.Session.ChooseColumns()
	a.Settle()
	choose(a, "import-label", 2)
	choose(a, "import-role-3", int(table.Input))
	a.Click("import-use")
	check("area town price -> rooms [1 2 3]")

	a.Session.ChooseColumns()
	a.Settle()
	choose(a, "import-task", 1)
	a.Click("import-use")
	check("area town price -> rooms []")

	a.Click("undo")
	if source := a.Session.Store.Source(); source == nil || source.Choice.Task != table.Guessed || source.Name != "houses.csv" {
		t.Errorf("after Undo the source is %+v", source)
	}
}

func TestAReloadKeepsTheUnusedColumnsAndASharedFileDoesNot(t *testing.T) {
	a := apptest.Open(t, "autoplay=false", 1280, 720)
	a.Session.OpenFile("houses.csv", houses())
	a.Settle()
	choose(a, "import-role-3", int(table.Unused))
	a.Click("import-use")
	shared, err := a.Session.Store.Bundle(a.Session.Run.Setup())
	if err != nil || strings.Contains(string(shared), "source") || strings.Contains(string(shared), "Lima") {
		t.Errorf("got %v and %s", err, shared)
	}

	b := apptest.Open(t, "autoplay=false", 1280, 720)
	if err := b.Session.Store.Resume(a.Session.Store.Snapshot(), a.Session.Store.Files().Marshal(), ""); err != nil {
		t.Fatal(err)
	}
	b.Session.ChooseColumns()
	b.Settle()
	choose(b, "import-role-0", int(table.Input))
	b.Click("import-use")
	if got := columns(b); got != "id area rooms -> price []" {
		t.Errorf("got %s", got)
	}
}

func TestABadChoiceCannotBeUsed(t *testing.T) {
	a := apptest.Open(t, "autoplay=false", 1280, 720)
	a.Session.OpenFile("houses.csv", houses())
	a.Settle()
	a.Click("import-all")
	if !a.Control("import-use").Disabled || !strings.Contains(a.Control("dialog-message").Name, "no column is an input") {
		t.Errorf("the dialog says %q", a.Control("dialog-message").Name)
	}
	a.Click("import-cancel")
	if a.Session.Run.Setup().File != nil {
		t.Error("the table was opened")
	}
}

func TestASmallTableStartsAtOnceAndItsGuessCanBeChanged(t *testing.T) {
	a := apptest.Open(t, "autoplay=false", 1280, 720)
	a.Session.OpenFile("pets.csv", []byte("size,mass,pet\n1,2,cat\n8,9,dog\n2,1,cat\n"))
	if notice := a.Session.Notice; !strings.Contains(notice.Text, `guessed "pet" from "size" and "mass"`) || notice.Do == nil {
		t.Fatalf("the notice is %+v", notice)
	}
	saved, err := a.Session.Saved()
	if err != nil {
		t.Fatal(err)
	}
	a.Session.OpenFile("run.json", saved)
	a.Session.ChooseColumns()
	a.Settle()
	choose(a, "import-label", 0)
	choose(a, "import-task", 1)
	a.Click("import-use")
	if got := columns(a); got != "mass pet -> size []" {
		t.Errorf("got %s", got)
	}
}
