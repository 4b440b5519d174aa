package inspect

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/trainers"
)

func begin(t *testing.T, link string) *run.Run {
	t.Helper()
	s, _, err := setup.Parse(link)
	if err != nil {
		t.Fatal(err)
	}
	r, err := run.New(s)
	if err != nil {
		t.Fatal(err)
	}
	r.Record().Advance(r.Now(), run.Unlimited)
	return r
}

// Across restarts, edits and changes of trainer, each step is the one foretold, and Previous leads back to it.
func TestNextIsTheStepThatIsTakenAndPreviousUndoesIt(t *testing.T) {
	const edits = "&edits=1/2:weight=0,3;2:weight=1,-1;4/1:rate=0.3;5:batch=2;6/1:trainer=anneal;8:trainer=adam"
	links := []string{"epochs=2&restarts=9", "dropout=0.5&hidden=4,3&shuffle=true", "cycles=3" + edits}
	for _, method := range trainers.Methods {
		links = append(links, "population=5&trainer="+method.Name)
	}
	for _, link := range links {
		r := begin(t, link+"&target=0")
		for range 32 {
			step, before, edited := Next(r), r.Now(), r.Applied
			r.Advance(step.End, run.Unlimited)
			if step.Ended || r.Applied == edited && !slices.Equal(step.After, r.Weights()) {
				t.Fatalf("%s at %v: foretold %v, but reached %v", link, before, step.After, r.Weights())
			}
			if r.Previous() != before {
				t.Fatalf("%s: the step to %v began at %v, and not at %v", link, r.Now(), before, r.Previous())
			}
		}
	}
}

func TestEvolutionOpensOnItsFirstChild(t *testing.T) {
	r := begin(t, "trainer=genetic&population=8")
	first := Next(r).Prepared()
	r.Advance(r.Later(8), run.Unlimited)
	if want := Next(r); first.Skipped.Preparing != 8 || first.At != r.Now() ||
		fmt.Sprint(first.Candidates) != fmt.Sprint(want.Candidates) {
		t.Errorf("got %+v, want %+v", first, want)
	}
}

// The points' own gradients average to the batch's, whatever the network.
func TestATraceAddsUp(t *testing.T) {
	for _, link := range []string{
		"data=half-adder&hidden=3,3&activation=relu,tanh&dropout=0.3", "data=parity&hidden=4&output=softmax",
		"data=wave&hidden=2",
	} {
		step := Next(begin(t, link+"&trainer=backprop&batch=3"))
		sums := map[string]float64{}
		for position := range step.Batch {
			trace := step.Trace(position)
			for i := 1; i < trace.Rows; i++ {
				row := trace.Row(i)
				value, _ := strconv.ParseFloat(row[5], 64)
				sums[row[3]+" "+row[4]] += value
			}
		}
		for i := range step.Before {
			name := WeightName(step.Run, i)
			own, found := sums["point-gradient "+name]
			if !found || math.Abs(own-sums["gradient "+name]) > 1e-12 {
				t.Errorf("%s: the points' gradients for %s add up to %v, and not %v", link, name, own, sums["gradient "+name])
			}
		}
	}
}

func TestNames(t *testing.T) {
	for link, want := range map[string]string{
		"hidden=1": "x1->h1 x2->h1 bias->h1 h1->output bias->output",
		"hidden=none&features=x1x2&output=softmax": "x1x2->output1 bias->output1 x1x2->output2 bias->output2",
		"hidden=1,2&features=x2": "x2->h1.1 bias->h1.1 h1.1->h2.1 bias->h2.1 h1.1->h2.2 bias->h2.2 " +
			"h2.1->output h2.2->output bias->output",
	} {
		r := begin(t, link)
		var names []string
		for i := range r.Weights() {
			names = append(names, WeightName(r, i))
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%s: got %s", link, got)
		}
	}
}
