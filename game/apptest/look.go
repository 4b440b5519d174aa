package apptest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"xorscope/game/ui"
	"xorscope/internal/session"
	"xorscope/internal/table"
)

// Texts returns every line of text in the frame.
func (a *App) Texts() (texts []string) {
	for _, s := range a.Frame.Shapes {
		if s.Kind == ui.TextShape && s.Text != "" {
			texts = append(texts, s.Text)
		}
	}
	return texts
}

// Says reports whether a line of text in the frame has the given part.
func (a *App) Says(part string) bool {
	return slices.ContainsFunc(a.Texts(), func(text string) bool { return strings.Contains(text, part) })
}

// Drag presses at the first point, moves through the others, and lets go. With one point it is a click.
func (a *App) Drag(path ...ui.Point) {
	a.Input.Move(path[0])
	a.Input.Press(path[0])
	for _, p := range path {
		a.Input.Move(p)
		a.Build()
	}
	a.Input.Release(path[len(path)-1])
	a.Settle()
}

// Keys gives a control the focus, and presses keys on it.
func (a *App) Keys(id string, names ...string) {
	a.T.Helper()
	a.Frame.Focus(a.Control(id).ID)
	for _, name := range names {
		a.key(name)
	}
}

// UseRandomTable pauses on a table whose inputs are so many numbers and then so many texts. Its label
// is one of so many classes or, with none, a number. The first input says most about it.
func (a *App) UseRandomTable(rows, numbers, texts, classes int) {
	a.T.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	var file strings.Builder
	for i := range numbers + texts {
		fmt.Fprintf(&file, "in%d,", i)
	}
	file.WriteString("label\n")
	for row := range rows {
		level := row % max(classes, 1)
		first := float64(level) + random.Float64()
		for i := range numbers {
			fmt.Fprintf(&file, "%.3f,", []float64{first, 10 * random.Float64()}[min(i, 1)])
		}
		for range texts {
			file.WriteString([]string{"red,", "green,", "blue,"}[random.IntN(3)])
		}
		file.WriteString([]string{fmt.Sprintf("%.3f\n", 3*first), fmt.Sprint("c", level, "\n")}[min(classes, 1)])
	}
	t, err := table.Read([]byte(file.String()))
	if err != nil {
		a.T.Fatal(err)
	}
	choice, err := t.Pick(fmt.Sprint("1-", numbers+texts+1), "")
	if err != nil {
		a.T.Fatal(err)
	}
	set, err := t.Build(choice)
	if err == nil {
		err = a.Session.UseTable("random.csv", &set)
	}
	if err != nil {
		a.T.Fatal(err)
	}
	a.Session.Pause()
	a.Session.Tell(session.Notice{})
	a.Settle()
}
