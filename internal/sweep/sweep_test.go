package sweep

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"xorscope/internal/run"
	"xorscope/internal/setup"
)

func tryPlan(keys string, seeds int, varied ...string) (*Plan, error) {
	base, _, err := setup.Parse(keys)
	if err != nil {
		return nil, err
	}
	vary := make([]Vary, len(varied))
	for i, text := range varied {
		vary[i], err = ParseVary(text)
		if err != nil {
			return nil, err
		}
	}
	return New(base, seeds, vary)
}

func planOf(t rapid.TB, keys string, seeds int, varied ...string) *Plan {
	t.Helper()
	plan, err := tryPlan(keys, seeds, varied...)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

// rowsOf sweeps in slices of the given budget, and returns the rows in the plan's order.
func rowsOf(p *Plan, budget int) (rows []Row) {
	for s := p.whole(); !s.Advance(budget, func(row Row) { rows = append(rows, row) }); {
	}
	slices.SortFunc(rows, func(a, b Row) int { return p.IndexOf(a) - p.IndexOf(b) })
	return rows
}

// checkAgainstSingleRuns compares every row with a run made from the text of its link.
func checkAgainstSingleRuns(t rapid.TB, p *Plan, rows []Row) {
	t.Helper()
	if len(rows) != p.Len() {
		t.Fatalf("%d rows, want %d", len(rows), p.Len())
	}
	for i, row := range rows {
		link := p.Setup(i%p.Groups(), 1+i/p.Groups()).String()
		s, _, err := setup.Parse(link)
		if err != nil {
			t.Fatal(err)
		}
		alone, err := run.New(s)
		if err != nil {
			t.Fatal(err)
		}
		alone.Advance(setup.End, run.Unlimited)
		sameBits := slices.EqualFunc(row.Weights, alone.Weights(),
			func(a, b float64) bool { return math.Float64bits(a) == math.Float64bits(b) })
		if p.IndexOf(row) != i || !sameBits || !reflect.DeepEqual(row.Summary, alone.Summary()) {
			t.Fatalf("%s:\nsweep %+v\nalone %+v %v", link, row, alone.Summary(), alone.Weights())
		}
	}
}

func TestRowsEqualSingleRuns(t *testing.T) {
	for _, c := range []struct {
		keys   string
		seeds  int
		varied []string
	}{
		{"", 60, nil},
		{"restarts=3", 40, nil},
		{"preset=backprop&epochs=3000", 20, nil},
		{"epochs=400&target=0.3&rate=2", 3,
			[]string{"hidden=1,2,3,4,5", "activation=sigmoid,tanh", "output=sigmoid,tanh,linear", "momentum=0,0.8"}},
		{"epochs=300&loss=cross-entropy", 5, []string{"output=sigmoid,tanh,softmax"}},
		{"epochs=300&hidden=3", 5, []string{"rate=0,10,100", "momentum=0,0.99,1"}},
		{"epochs=50", 2, []string{"weights=-0,-0,-0,-0,-0,-0,-0,-0,-0;1e12,0,0,0,0,0,1,1,0;900,-900,0,50,50,-99,999,-999,0",
			"momentum=0,0.5"}},
		{"epochs=0&restarts=2", 3, nil},
		{"epochs=30&edits=5/2:rate=3;9:label=0,1", 3, nil},
		{"epochs=30", 3, []string{"trainer=backprop,adam,rprop,anneal,genetic,hillclimb"}},
		{"data=circle&hidden=4&batch=1&shuffle=false&epochs=15", 3, []string{"points=60,1500"}},
	} {
		p := planOf(t, c.keys, c.seeds, c.varied...)
		checkAgainstSingleRuns(t, p, rowsOf(p, 20_000))
	}
}

func TestRandomSweepsEqualSingleRuns(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		keys := ""
		for _, choices := range []string{
			"data=xor and nor", "hidden=1 2 3 4", "activation=sigmoid tanh", "output=sigmoid tanh", "loss=squared cross-entropy",
			"init=uniform he zero", "rate=0.5 3 30 100", "momentum=0 0 0.9 1", "target=0 1e-200 0.05 0.4", "epochs=1 40 300",
			"restarts=0 2",
		} {
			name, values, _ := strings.Cut(choices, "=")
			keys += "&" + name + "=" + rapid.SampledFrom(strings.Fields(values)).Draw(t, name)
		}
		p := planOf(t, keys, rapid.IntRange(1, 20).Draw(t, "seeds"))
		checkAgainstSingleRuns(t, p, rowsOf(p, rapid.SampledFrom([]int{1, 300, run.Unlimited}).Draw(t, "budget")))
	})
}

// The reference is 4,000 runs of an independent C program. A rate may differ from it by three
// standard errors, as in the pooled test for two proportions.
func TestRatesAndMediansAgreeWithTheReference(t *testing.T) {
	p := planOf(t, "", 2000, "hidden=2,3,4")
	tallies := make([]Tally, p.Groups())
	for _, row := range rowsOf(p, run.Unlimited) {
		tallies[row.Group].Add(row)
	}
	for group, want := range []struct{ rate, median float64 }{{0.804, 2391}, {0.994, 2135}, {1, 1946}} {
		tally := &tallies[group]
		rate := float64(tally.Solved) / float64(tally.Runs)
		pooled := (2000*rate + 4000*want.rate) / 6000
		margin := 3 * math.Sqrt(pooled*(1-pooled)*(1.0/2000+1.0/4000))
		if math.Abs(rate-want.rate) > margin || math.Abs(tally.MedianEpochs()/want.median-1) > 0.04 {
			t.Errorf("hidden=%v: %.3f solved in a median of %v epochs, want %+v", p.Values(group), rate, tally.MedianEpochs(),
				want)
		}
	}
}

func TestNoPresetIsImplied(t *testing.T) {
	if got := planOf(t, "theme=dark&at=5&seed=9", 3).Setup(0, 2).String(); got != "seed=2" {
		t.Errorf("got %s", got)
	}
}

func TestGroups(t *testing.T) {
	p := planOf(t, "rate=1", 7, "hidden=4,2;8;", "epochs= 1e1,20,30")
	if got := fmt.Sprint(p.Len(), p.Groups(), p.Values(1), p.Values(3),
		p.Setup(5, 7)); got != "42 6 [4,2 20] [8 10] hidden=8&seed=7&rate=1&epochs=30" {
		t.Errorf("got %s", got)
	}
	row := Row{Group: 1, Seed: 3, Status: run.Solved, Epochs: 12, Evaluations: 13, RMS: 0.25, Accuracy: new(1.0)}
	if got := strings.Join(append(p.Header(), p.Record(row)...),
		"|"); got != "hidden|max-epochs|seed|status|stalled|epochs|evaluations|restarts|rms|accuracy|testRms|testAccuracy|"+
		"loss|testLoss|r2|testR2|baseline|4,2|20|3|solved|false|12|13|0|0.25|1|||0||||0" {
		t.Errorf("got %s", got)
	}
}

func TestBadPlans(t *testing.T) {
	eleven := "=1,2,3,4,5,6,7,8,9,10,11"
	for _, c := range []struct {
		seeds        int
		varied, want string
	}{
		{0, "", "seeds cannot be 0"},
		{1, "hidden", "such as hidden=2,3,4"},
		{1, "hiden=2", "not a setup key"},
		{1, "hidden=2,999", `hidden cannot be "999"`},
		{1, "rate=", "rate cannot be"},
		{1, "rate=1,1.0", "listed twice"},
		{1, "seed=1,2", "seed cannot be varied"},
		{1, "theme=dark", "theme cannot be varied"},
		{1, "rate=1 rate=2", "varied twice"},
		{1, "output=sigmoid,linear loss=cross-entropy", "with output=linear&loss=cross-entropy: "},
		{1, "rate" + eleven + " hidden" + eleven + " l2" + eleven, "at most 1000"},
	} {
		if _, err := tryPlan("", c.seeds, strings.Fields(c.varied)...); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.varied, err, c.want)
		}
	}
}

func TestASmallBudgetDoesLittleAndGroupsFillEvenly(t *testing.T) {
	p := planOf(t, "epochs=200&target=0", 100, "hidden=2,6")
	var ended [2]int
	calls := 0
	for s := p.whole(); !s.Advance(1000, func(row Row) { ended[row.Group]++ }); calls++ {
		if gap := ended[0] - ended[1]; max(gap, -gap) > 40 {
			t.Fatalf("the groups have ended %v runs", ended)
		}
	}
	if points := p.Len() * 200 * 4; calls < points/1000*9/10 {
		t.Errorf("%d points took only %d calls", points, calls)
	}
}

func TestStreamIsOrderedOnAnyNumberOfCores(t *testing.T) {
	p := planOf(t, "epochs=30&rate=8&target=0.45", 2500, "hidden=2,5") // More runs than are handed out at once.
	want := rowsOf(p, run.Unlimited)
	for _, goroutines := range []int{1, 7} {
		var got []Row
		err := p.Stream(t.Context(), goroutines, func(row Row) error { got = append(got, row); return nil })
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%d goroutines gave other rows (%v)", goroutines, err)
		}
	}
}

func TestStreamKeepsEndedRunsWhenCancelled(t *testing.T) {
	// The second group never ends, and holds back the third, which ends before the first.
	p := planOf(t, "target=0", 2, "epochs=5000,1000000000,6")
	ctx, cancel := context.WithCancel(t.Context())
	var indexes []int
	err := p.Stream(ctx, 1, func(row Row) error {
		indexes = append(indexes, p.IndexOf(row))
		cancel()
		return nil
	})
	if !errors.Is(err, context.Canceled) || !slices.Equal(indexes, []int{0, 2, 3, 5}) {
		t.Errorf("got runs %v and %v", indexes, err)
	}
}

func TestStreamStopsAtAFailedWrite(t *testing.T) {
	full, calls := errors.New("disk full"), 0
	if err := planOf(t, "", MaxSeeds).Stream(t.Context(), 2, func(Row) error { calls++; return full }); err != full ||
		calls != 1 {
		t.Errorf("got %v after %d calls", err, calls)
	}
}

func TestTally(t *testing.T) {
	var tally Tally
	if lo, hi := tally.Interval(); lo != 0 || hi != 1 || tally.MedianEpochs() != 0 {
		t.Errorf("an empty tally gives %v to %v", lo, hi)
	}
	for _, epochs := range []int{40, 10, 25, 20} {
		tally.Add(Row{Status: run.Solved, Epochs: epochs, Evaluations: 100 - epochs})
	}
	tally.Add(Row{Status: run.Diverged, Epochs: 1})
	if got := fmt.Sprint(tally.Runs, tally.Solved, tally.Epochs(), tally.MedianEpochs(),
		tally.MedianEvaluations()); got != "5 4 [10 20 25 40] 22.5 77.5" {
		t.Errorf("got %s", got)
	}
	// These are the roots of (p − 81/263)² = 1.96²·p(1 − p)/263.
	if lo, hi := (&Tally{Runs: 263, Solved: 81}).Interval(); math.Abs(lo-0.2553) > 1e-4 || math.Abs(hi-0.3662) > 1e-4 {
		t.Errorf("81 of 263 gives %v to %v", lo, hi)
	}
}
