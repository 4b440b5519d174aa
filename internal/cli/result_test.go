package cli

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"
)

func TestSweepAndTrainAgreeOnEveryField(t *testing.T) {
	checked := 0
	for _, keys := range []string{
		"--hidden 2", "--target 0.6", "--data circle --noise 0.5 --points 60 --epochs 40", "--data wave --output tanh --epochs 9",
	} {
		rows := records(t, "sweep --seeds 6 "+keys)
		for _, row := range rows[1:] {
			var fields map[string]any
			if err := json.Unmarshal([]byte(succeed(t, "train --json --seed "+row[0]+" "+keys).stdout), &fields); err != nil {
				t.Fatal(err)
			}
			for i, name := range rows[0][1:] {
				var got any = row[i+1]
				if number, err := strconv.ParseFloat(row[i+1], 64); err == nil {
					got = number
				}
				if want := fields[name]; fmt.Sprint(got) != fmt.Sprint(want) && (got != "" || want != nil) {
					t.Errorf("%s, seed %s: %s is %v in the sweep and %v alone", keys, row[0], name, got, want)
				}
				checked++
			}
		}
	}
	if checked < 300 {
		t.Errorf("only %d fields were compared", checked)
	}
}

func TestASweepGivesTheMeanTestScore(t *testing.T) {
	for keys, field := range map[string]string{"--data iris": "meanTestAccuracy", "--data wave": "meanTestR2"} {
		var got struct{ Groups []map[string]any }
		if err := json.Unmarshal([]byte(succeed(t, "sweep --json --seeds 2 --epochs 5 "+keys).stdout), &got); err != nil {
			t.Fatal(err)
		}
		want := 0.0
		for _, seed := range []string{"1", "2"} {
			if alone := report(t, "--epochs 5 --seed "+seed+" "+keys); alone.TestR2 != nil {
				want += *alone.TestR2 / 2
			} else {
				want += *alone.TestAccuracy / 2
			}
		}
		if mean, _ := got.Groups[0][field].(float64); math.Abs(mean-want) > 1e-12 {
			t.Errorf("%s: got %v, want %s of %v", keys, got.Groups[0], field, want)
		}
	}
}

func TestASweepSaysWhatHasNoEffect(t *testing.T) {
	for line, want := range map[string]struct {
		refused bool
		text    string
	}{
		"--trainer anneal --vary rate=0.1,1":                  {true, "varying rate would change nothing"},
		"--hidden none --weights 1,1,1 --vary init=he,xavier": {true, "varying init would change nothing"},
		"--vary trainer=backprop,rprop --vary momentum=0,0.5": {false, "momentum has no effect in 2 of the 4"},
		"--hidden none --weights 1,1,1":                       {false, "every seed starts from the same weights"},
		"--init zero":                                         {false, "every seed starts from the same weights"},
		"--hidden none --vary activation=tanh,relu":           {true, "varying activation would change nothing"},
	} {
		if r := execute("sweep --seeds 2 --epochs 3 " + line); (r.status != 0) != want.refused ||
			!strings.Contains(r.stderr, want.text) {
			t.Errorf("%s: %+v", line, r)
		}
	}
}

func TestTheCurveHoldsWhatEachEpochScores(t *testing.T) {
	rows := records(t, "train --data iris --epochs 3 --curve -")
	if len(rows) != 5 || strings.Join(rows[0], ",") != "epoch,loss,rms,accuracy,testLoss,testRms,testAccuracy" {
		t.Fatalf("got %v", rows)
	}
	for _, row := range rows[1:] {
		r := report(t, "--data iris --at "+row[0])
		want := fmt.Sprint([]float64{r.Loss, r.RMS, *r.Accuracy, *r.TestLoss, *r.TestRMS, *r.TestAccuracy})
		if got := fmt.Sprint(row[1:]); got != want {
			t.Errorf("epoch %s: got %s, want %s", row[0], got, want)
		}
	}
}

func TestATruthTableOfAnyShapeIsPrinted(t *testing.T) {
	for flags, want := range map[string]string{
		"--data parity": "\n1 1 1 -> 1 (0.", "--data half-adder": "\n1 1 -> 0 1 (0.", "--rows 1:1;-1:-1": "\n-1 -> -1 (-0.",
	} {
		if r := succeed(t, "train "+flags); !strings.Contains(r.stdout, want) {
			t.Errorf("%s: %s", flags, r.stdout)
		}
	}
}

func TestATruthTableWithRowsHeldOutIsJudgedOnThem(t *testing.T) {
	r := succeed(t, "train --rows 0,0:0;0,1:1;1,0:1;1,1:0 --test 0.5")
	if !strings.Contains(r.stdout, "Test:     2 points") || !strings.HasPrefix(r.stderr, "Unsolved") ||
		!strings.Contains(r.stderr, "0 of 2 test points right (0%). Always guessing one class gets 50%.") {
		t.Errorf("it prints %s and says %s", r.stdout, r.stderr)
	}
}
