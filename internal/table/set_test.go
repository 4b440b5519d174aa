package table

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"xorscope/nn/dataset"
	"xorscope/nn/random"
)

// grid writes a table with a header, from a function that gives each row's cells.
func grid(header string, rows int, cells func(row int) []any) string {
	lines := []string{header}
	for row := range rows {
		lines = append(lines, strings.Join(strings.Fields(fmt.Sprintln(cells(row)...)), ","))
	}
	return strings.Join(lines, "\n")
}

func TestAWildValueIsNamedAndSetsNoAxis(t *testing.T) {
	text := grid("heat,kind", 40, func(row int) []any { return []any{10 + row%21, row % 2} })
	s := mustLoad(t, strings.Replace(text, "\n", "\nNA,1\n-9999,1\n", 1))
	if want := `-9999 in "heat" on line 3`; !strings.Contains(s.Remark(), want) || s.Inputs[0].Min != 9 || len(s.Points) != 41 {
		t.Errorf("%d points on %v, with the remark %q", len(s.Points), s.Inputs[0].Axis, s.Remark())
	}
}

func TestSeveralLabelsAreAllFlagsOrAllValues(t *testing.T) {
	table := mustRead(t, "x,on,off,size,pet\n1,0,1,2.5,cat\n2,1,0,3.5,dog\n3,1,1,9,cat\n")
	for _, c := range []struct {
		labels []int
		task   Task
		want   string
	}{
		{[]int{1, 2}, Guessed, "[0 1]"},
		{[]int{1, 2}, Regress, "[]"},
		{[]int{1, 3}, Guessed, "[]"},
		{[]int{3}, Classify, "[2.5 3.5 9]"},
		{[]int{1, 3}, Classify, `"size" has classes other than 0 and 1, so it must be the only label`},
		{[]int{1, 4}, Guessed, `"pet" has classes other than 0 and 1, so it must be the only label`},
		{[]int{4}, Regress, `the label "pet" is text, so it cannot be a regression`},
	} {
		s, err := table.Build(Choice{Inputs: []int{0}, Labels: c.labels, Task: c.task})
		got := fmt.Sprint(s.Classes)
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("labels %v as %q: got %s, want %s", c.labels, c.task, got, c.want)
		}
	}
}

func TestASkippedRowLeavesNoCategoryBehind(t *testing.T) {
	s, err := mustRead(t, "city,x,y\nLima,1,1.5\nOslo,2,NA\nPune,3,2.5\nLima,4,7\n").Build(Choice{Inputs: []int{0, 1},
		Labels: []int{2}})
	if err != nil || !slices.Equal(s.Inputs[0].Categories, []string{"Lima", "Pune"}) || s.Points[1].Inputs[0] != 1 {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestOnlyPixelsMakeAPicture(t *testing.T) {
	digits, _ := dataset.Find("digits")
	points, source := digits.Generate(dataset.Options{}).Points, random.New(1, 0)
	for name, pixel := range map[string]func(row, column int) any{
		"digits":   func(row, column int) any { return points[row].Inputs[column] },
		"a survey": func(row, _ int) any { return row%3 + source.IntN(3) },
	} {
		choice := Choice{Labels: []int{64}}
		for column := range 64 {
			choice.Inputs = append(choice.Inputs, column)
		}
		s, err := mustRead(t, grid("", 60, func(row int) (cells []any) {
			for column := range 64 {
				cells = append(cells, pixel(row, column))
			}
			return append(cells, row%2)
		})).Build(choice)
		if isPicture := s.Picture == (dataset.Picture{Width: 8, Height: 8}); err != nil || isPicture != (name == "digits") {
			t.Errorf("%s has the picture %v, %v", name, s.Picture, err)
		}
	}
}
