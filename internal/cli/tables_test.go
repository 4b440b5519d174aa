package cli

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestTheColumnsThatAreUsedAreNamed(t *testing.T) {
	for flags, want := range map[string]string{
		"-":                               `Guessed the columns: "kind" from "wing" and "mass", leaving out "ring" (an identifier).`,
		"- --label mass":                  `Learning "mass" from "wing" and "kind"`,
		"- --columns 2-4":                 "6 points, 2 inputs, 2 classes; 1 row skipped for a missing value.",
		"- --columns 1-2 --label kind":    "7 points, 2 inputs, 2 classes.",
		"- --columns 2,1":                 "7 points, 1 input, 7 classes.",
		"- --columns 2,1 --task regress":  "7 points, 1 input, a continuous label.",
		"- --columns 1,2 --task classify": "7 points, 1 input, 7 classes.",

		"testdata/price-first.csv":       `"price" from "area" and "rooms"`,
		"testdata/ids-and-dates.csv":     `"passed" from "hours", "sleep" and "city", leaving out "studentId"`,
		"testdata/ten-codes.csv":         "2 inputs, 10 classes",
		"testdata/percent-and-money.csv": "80 points, 2 inputs",
		"testdata/commented-header.txt":  `"label" from "width" and "height"`,
		"testdata/workbook.xlsx":         "40 points, 2 inputs, 2 classes",
		"testdata/any-script.csv":        `"वर्ग" from "長さ" and "Größe"`,
		"testdata/one-outlier.csv":       `"temperature" on line 39`,
	} {
		if notes := strings.Join(succeed(t, flags).window.Notes, " "); !strings.Contains(notes, want) {
			t.Errorf("%s: got %s, want %s", flags, notes, want)
		}
	}
}

func TestTruthTablesInFilesAreSolved(t *testing.T) {
	for flags, want := range map[string][2]int{
		"true-false.csv": {4, 1}, "parity.csv": {8, 1}, "half-adder.csv --label sum,carry": {4, 2}, "counts-first.data": {4, 1},
	} {
		got := report(t, "testdata/"+flags)
		if got.Status != "solved" || *got.Accuracy != 1 || len(got.Outputs) != want[0] || len(got.Outputs[0]) != want[1] {
			t.Errorf("%s: got %+v", flags, got)
		}
	}
}

func TestPredict(t *testing.T) {
	data, _ := filepath.Abs("testdata")
	t.Chdir(t.TempDir())
	write(t, "pets.csv", "size,coat,pet\n1,=fur,cat\n2,=fur,cat\n8,hair,@dog\n9,=fur,@dog\n2,hair,cat\n")
	trained := report(t, "pets.csv --save pets.json")
	write(t, "new.csv", "name;COAT;size\n+Rex;hair;8\nTom;=fur;1\nEve;scales;3\nAl;hair;\n")
	output := func(point int) string { return fmt.Sprint(trained.Outputs[point][0]) }
	want := [][]string{
		{"name", "COAT", "size", "output pet", "predicted pet"},
		{"'+Rex", "hair", "8", output(2), "'@dog"},
		{"Tom", "'=fur", "1", output(0), "cat"},
		{"Eve", "scales", "3", "", ""},
		{"Al", "hair", "", "", ""},
	}
	if got := records(t, "predict pets.json new.csv"); !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %q, want %q", got, want)
	}
	if said := succeed(t, "predict pets.json new.csv").stderr; !strings.Contains(said, `2 rows`) ||
		!strings.Contains(said, `line 4, in "coat"`) {
		t.Errorf("it says %s", said)
	}

	// The scores of this table level off near 100, and pass 72 at five hours.
	write(t, "hours.csv", contents(t, filepath.Join(data, "one-input.csv")))
	succeed(t, "train hours.csv --save curve.json")
	for _, text := range []string{"5\n", "5,70\n", "hours\n5\n", "note,hours\nhalfway,5\n"} {
		write(t, "new.csv", text)
		row := records(t, "predict curve.json new.csv")[1]
		if score, _ := strconv.ParseFloat(row[len(row)-1], 64); score < 65 || score > 80 {
			t.Errorf("%q gives %q", text, row)
		}
	}

	succeed(t, "train --save xor.json")
	write(t, "new.csv", "x2,x1\n1,0\n1,1\n")
	if got := records(t, "predict xor.json new.csv"); got[1][3] != "1" || got[2][3] != "0" {
		t.Errorf("got %q", got)
	}
	for line, want := range map[string]string{
		"pets.json":                  "takes a saved run and a table",
		"new.csv pets.json":          "not a saved run",
		"pets.json new.csv":          `there is no column "size"`,
		"pets.json new.csv --seed 1": "takes only files",
	} {
		if r := execute("predict " + line); r.status != 2 || r.stdout != "" || !strings.Contains(r.stderr, want) {
			t.Errorf("%s: %+v", line, r)
		}
	}
}

func TestVerdictsOnTables(t *testing.T) {
	for _, flags := range []string{" --init zero", " --hidden none"} {
		got, want := report(t, "testdata/xor.csv"+flags), report(t, "--data xor"+flags)
		if got.Diagnosis == "" || got.Diagnosis != want.Diagnosis || !slices.Equal(got.Weights, want.Weights) {
			t.Errorf("%s: got %+v, want %+v", flags, got, want)
		}
	}
	for flags, want := range map[string]string{
		"random-labels.csv":            "no better than guessing on points it has not seen",
		"random-labels.csv --epochs 0": "no better than guessing on points it has not seen",
		"rare-class.csv":               `"fault" is mostly missed`,
	} {
		if said := succeed(t, "train testdata/"+flags).stderr; !strings.Contains(said, want) || strings.Contains(said, "Solved") {
			t.Errorf("%s: it says %s", flags, said)
		}
	}
	if got := report(t, "testdata/one-outlier.csv"); *got.Accuracy <= 0.9 || *got.TestAccuracy <= 0.9 {
		t.Errorf("with an outlier, %v and %v are right", *got.Accuracy, *got.TestAccuracy)
	}
	if got := report(t, "testdata/price-first.csv"); got.RMS < 6000 || got.RMS > 12_000 || got.Outputs[0][0] < 40_000 {
		t.Errorf("the prices have an RMS error of %v, and start with %v", got.RMS, got.Outputs[0])
	}
	if got := report(t, "testdata/one-input.csv"); got.Points != 60 || *got.TestRMS > 8 {
		t.Errorf("the curve has %d points, and a test error of %v", got.Points, *got.TestRMS)
	}
}
