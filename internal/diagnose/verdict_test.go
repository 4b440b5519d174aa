package diagnose

import (
	"math"
	"os"
	"strings"
	"testing"

	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/internal/table"
)

// onTable trains on a file of three columns, in the given order, of which the last is the label.
func onTable(t *testing.T, name, link string, columns ...int) *run.Run {
	t.Helper()
	data, err := os.ReadFile("../cli/testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	read, err := table.Read(data)
	if err != nil {
		t.Fatal(err)
	}
	set, err := read.Build(table.Choice{Inputs: columns[:2], Labels: columns[2:]})
	if err != nil {
		t.Fatal(err)
	}
	s := parse(t, "data=file&"+link)
	s.File = &set
	return finish(start(t, s))
}

func TestATableOfZerosAndOnesIsDiagnosedAsXORIs(t *testing.T) {
	for _, link := range []string{"init=zero", "hidden=none"} {
		got, want := NewReport(onTable(t, "xor.csv", link, 0, 1, 2)), NewReport(finish(begin(t, link)))
		if got.Diagnosis == "" || got.Diagnosis != want.Diagnosis || got.Verdict != want.Verdict || got.Remedy != want.Remedy {
			t.Errorf("%s: got %+v, want %+v", link, got, want)
		}
	}
}

func TestRandomLabelsAreNoBetterThanGuessing(t *testing.T) {
	const learnedByHeart = "test=0.7&hidden=32,32&trainer=adam&rate=0.01&l2=0&epochs=3000&target=0.1"
	for _, link := range []string{"", "epochs=0", "data-seed=2", "data-seed=3&epochs=50", "hidden=none", learnedByHeart} {
		r := onTable(t, "random-labels.csv", link, 0, 1, 2)
		verdict := Judge(r)
		if verdict.State == Solved || verdict.State == Finished || r.Status == run.Solved || Explain(r).Name == "" ||
			!strings.Contains(verdict.String(), "no better than guessing on points it has not seen") {
			t.Errorf("%s: %s, %v", link, verdict.State, verdict)
		}
	}
}

func TestAMissedClassIsNamedAndNotSolved(t *testing.T) {
	for link, name := range map[string]string{"epochs=20": "Rare class", "epochs=20&target=0.05": "Loose target"} {
		r := onTable(t, "rare-class.csv", link, 0, 1, 2)
		report := NewReport(r)
		if report.RMS > 0.05 || report.Status != run.Unsolved || Explain(r).Name != name ||
			!strings.Contains(report.Verdict, `"fault"`) {
			t.Errorf("%s: got %+v, %q and %q", link, report.Summary, report.Verdict, report.Diagnosis)
		}
	}
}

func TestALooseTargetStopsTheRunButDoesNotSolveIt(t *testing.T) {
	for _, link := range []string{"target=0.6", "target=0&tolerance=0.9",
		"data=circle&hidden=1&target=0.9&restarts=2&init=zero"} {
		if r := finish(begin(t, link)); r.Now().Epoch != 0 || Judge(r).State != Unsolved {
			t.Errorf("%s: %+v", link, r.Summary())
		}
	}
}

func TestOutputsNearHalfwayAreUndecided(t *testing.T) {
	for link, want := range map[string]string{"hidden=none": "0 of 4 right, 4 undecided.",
		"seed=5": "2 of 4 right, 2 undecided."} {
		if got := Judge(finish(begin(t, link))).String(); got != want {
			t.Errorf("%s: got %q, want %q", link, got, want)
		}
	}
}

func TestARegressionIsReportedInTheLabelsUnits(t *testing.T) {
	for _, link := range []string{"", "output=sigmoid"} {
		r := onTable(t, "price-first.csv", link, 1, 2, 0)
		report, squares := NewReport(r), 0.0
		outputs := report.Outputs
		for _, point := range r.Set.Points {
			if !point.Test {
				squares += math.Pow(outputs[0][0]-point.Labels[0], 2)
				outputs = outputs[1:]
			}
		}
		rms := math.Sqrt(squares / float64(len(report.Outputs)))
		if math.Abs(report.RMS/rms-1) > 1e-9 || rms < 5000 || rms > 20_000 || *report.TestR2 < 0.9 || report.Baseline < 50_000 {
			t.Errorf("%q: the outputs have an RMS error of %v, and the report is %+v", link, rms, report.Summary)
		}
	}
}

func TestTheBestAttemptIsNamedAndCanBeReached(t *testing.T) {
	const link, attempts, epochs = "activation=relu&restarts=4&epochs=40&seed=", 5, 40
	earlier := 0
	for _, seed := range []string{"1", "2", "3", "4"} {
		best, known := finish(begin(t, link+seed)).BestAttempt()
		replay, want := begin(t, link+seed), run.Attempt{RMS: math.Inf(1)}
		for number := 1; number <= attempts; number++ {
			at := setup.Moment{Epoch: number * epochs}
			if rms := reach(replay, at).Summary().RMS; rms < want.RMS {
				want = run.Attempt{Number: number, At: at, RMS: rms}
			}
		}
		if !known || best != want {
			t.Errorf("seed %s: got %+v, want %+v", seed, best, want)
		}
		if best.Number < attempts {
			earlier++
		}
	}
	if earlier == 0 {
		t.Error("the last attempt was always the best")
	}
}
