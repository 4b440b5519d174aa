package table

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestGuess(t *testing.T) {
	for _, c := range []struct{ header, kinds, want string }{
		{"", "noise noise code", "[0 1] [2]"},
		{"", "counter noise noise", "[1] [2]"},
		{"", "counter noise", "[0] [1]"},
		{"", "bit noise noise", "[0 1] [2]"},
		{"", "word noise noise bit", "[0 1 2] [3]"},
		{"", "noise class noise", "[0 2] [1]"},
		{"", "word word class", "[0 1] [2]"},
		{"", "counter 7 digit noise code name", "[2 3] [4]"},
		{"", "2026-01-31 noise 9:30 noise code", "[1 3] [4]"},
		{"class,a,b", "code noise noise", "[1 2] [0]"},
		{"y,x1,x2", "noise noise noise", "[1 2] [0]"},
		{"x,y,z", "noise noise noise", "[0 1] [2]"},
		{"treeID,a,mass index,height", "signal noise noise signal", "[1 2] [3]"},
		{"a,notes,b,kind", "noise NA noise class", "[0 2] [3]"},
		{"a,b,label", "noise noise 7", "[0 1] [2]"},
		{"a,b,class", "noise noise name", "[0 1] [2]"},
		{"price,a,category", "noise noise name", "[1] [0]"},
		{"survived,age,class,town,alone", "bit noise class word bit", "[1 2 3 4] [0]"},
	} {
		for _, rows := range []int{60, 3000} {
			got := mustRead(t, synthetic(c.header, rows, strings.Fields(c.kinds)...)).Guess()
			if fmt.Sprint(got.Inputs, got.Labels) != c.want {
				t.Errorf("%d rows of %s: guessed %v, want %v", rows, c.kinds, got, c.want)
			}
		}
	}
}

func TestGapsDoNotCostMostOfTheRows(t *testing.T) {
	text := "full,rare,early,late,kind\n"
	for row := range 100 {
		cell := func(present bool) string {
			if !present {
				return ""
			}
			return fmt.Sprint(row * 7 % 11)
		}
		text += fmt.Sprintf("%s,%s,%s,%s,%d\n", cell(true), cell(row%9 == 0), cell(row < 70), cell(row >= 40), row%2)
	}
	table := mustRead(t, text)
	const want = `"kind" from "full" and "early", leaving out "rare" (mostly gaps) and "late" (many gaps)`
	if got, points := table.Explain(table.Guess()), len(mustLoad(t, text).Points); got != want || points != 70 {
		t.Errorf("got %d points, and %s", points, got)
	}
}

func TestTablesWithFewNumbers(t *testing.T) {
	for text, want := range map[string]string{
		"p,q,r\nT,F,T\nF,F,F\nT,T,F":                                            "[p q] [[1 0] [0 0] [1 1]] [F T]",
		"TRUE;no;1\nFALSE;yes;0\nfalse;no;1":                                    "[column 1 column 2] [[1 0] [0 1] [0 0]] [0 1]",
		"Tennis\nsky,wind,play\nsun,weak,no\nrain,weak,yes\nsun,very strong,no": "[sky wind] [[1 1] [0 1] [1 0]] [no yes]",
		"sun,weak,no\nrain,weak,yes\nsun,gusty,no":                              "[column 1 column 2] [[1 1] [0 1] [1 0]] [no yes]",
		"hours,passed\n1.5,no\n7,yes":                                           "[hours] [[1.5] [7]] [no yes]",
		"1,5 2,5\n3,5 4,25\n4,5 1,75":                                           "[column 1] [[1.5] [3.5] [4.5]] []",
		"2 2 2\n\n0 1\n1 0\r\n1 1 \n0 1\n":                                      "[input 1 input 2] [[0 1] [1 1]] [0 1]",
	} {
		s := mustLoad(t, text)
		var names []string
		var inputs [][]float64
		for _, column := range s.Inputs {
			names = append(names, column.Name)
		}
		for _, p := range s.Points {
			inputs = append(inputs, p.Inputs)
		}
		if got := fmt.Sprint(names, inputs, s.Classes); got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestAnInputThatGivesTheLabelAwayIsNamed(t *testing.T) {
	converted := "a,celsius,fahrenheit\n"
	for row := range 50 {
		converted += fmt.Sprintf("%d,%.1f,%.1f\n", row*row%7, 0.7*float64(row), 32+1.26*float64(row))
	}
	for text, want := range map[string]string{
		synthetic("a,twin,label", 60, "noise", "code", "class"): `"twin" gives the label away`,
		converted: `"celsius" gives the label away`,
		synthetic("a,b,c,label", 60, "signal", "word", "digit", "class"): "",
	} {
		s := mustLoad(t, text)
		if got := giveAway(&s); !strings.HasPrefix(got, want) || want == "" && got != "" {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestPick(t *testing.T) {
	table := mustRead(t, "a,A,\"mass, kg\",2020,twin,twin,Kind\n1,2,3,4,5,6,x\n7,8,9,1,2,3,y\n")
	for _, c := range []struct{ columns, labels, want string }{
		{"1,2,7", "", "[0 1] [6]"},
		{" A , a , kind", "", "[1 0] [6]"},
		{`"mass, kg",2020,Kind`, "", "[2 3] [6]"},
		{"1-3,twin (2)", "", "[0 1 2] [5]"},
		{"1-4", "mass, kg", "[0 1 3] [2]"},
		{"", "1,2", "[2 3 4 5 6] [0 1]"},
		{"a", "", "no column is an input"},
		{",", "", "no column is the label"},
		{"0,1", "", `no column "0" among "a", "A", "mass, kg"`},
		{"1-8", "", "a number from 1 to 7"},
		{"3-1", "", `no column "3-1"`},
		{"", "Kimd", `though there is "Kind"`},
		{"1,a,7", "", `"a" is chosen twice`},
	} {
		choice, err := table.Pick(c.columns, c.labels)
		got := fmt.Sprint(choice.Inputs, choice.Labels)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%+v: got %s", c, got)
		}
	}
	if _, err := table.Build(Choice{Inputs: []int{0}, Labels: []int{7}}); err == nil {
		t.Error("Build took a column that is not there")
	}
}

func TestASetCanBeWrittenAsATableAgain(t *testing.T) {
	for _, text := range []string{
		synthetic(`size,"the ""side""",kind`, 30, "noise", "word", "class"),
		"a,b,price\n1.234,2,3.125\n4.567,5,1e-9\n2.001,7,8\n",
	} {
		want := mustLoad(t, text)
		source := SourceOf("it", &want)
		got, err := mustRead(t, string(source.Data)).Build(source.Choice)
		if err != nil || !reflect.DeepEqual(got, want) || slices.Contains(source.Choice.Inputs, 2) {
			t.Errorf("got %+v and %v, want %+v", got, err, want)
		}
	}
}
