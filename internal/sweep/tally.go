package sweep

import (
	"fmt"
	"math"
	"slices"

	"xorscope/internal/run"
)

// Tally sums up rows, in two numbers for each solved run. The zero value is ready to use.
type Tally struct {
	Runs, Solved int
	// Means over all the runs that have the score, solved or not.
	TestAccuracy, TestR2, Baseline Mean

	epochs, evaluations []int
	sorted              bool
}

// Mean is the mean of a score.
type Mean struct {
	sum   float64
	count int
}

func (m *Mean) add(score *float64) {
	if score != nil {
		m.sum += *score
		m.count++
	}
}

// Value is nil if no run had the score.
func (m Mean) Value() *float64 {
	if m.count == 0 {
		return nil
	}
	return new(m.sum / float64(m.count))
}

// TestScore words the mean score on the test points, or is "" if there are none.
func (t *Tally) TestScore() string {
	if accuracy := t.TestAccuracy.Value(); accuracy != nil {
		return fmt.Sprintf("mean test accuracy %.1f%%, against %.1f%% for guessing", 100**accuracy, 100**t.Baseline.Value())
	}
	if r2 := t.TestR2.Value(); r2 != nil {
		return fmt.Sprintf("mean test R² %.3f", *r2)
	}
	return ""
}

// Add counts a row.
func (t *Tally) Add(r Row) {
	t.Runs++
	t.TestAccuracy.add(r.TestAccuracy)
	t.TestR2.add(r.TestR2)
	t.Baseline.add(&r.Baseline)
	if r.Status == run.Solved {
		t.Solved++
		t.epochs, t.evaluations, t.sorted = append(t.epochs, r.Epochs), append(t.evaluations, r.Evaluations), false
	}
}

// Interval returns Wilson's 95% interval for the share of seeds that solve.
func (t *Tally) Interval() (lo, hi float64) {
	if t.Runs == 0 {
		return 0, 1
	}
	return wilsonFloor(t.Solved, t.Runs), 1 - wilsonFloor(t.Runs-t.Solved, t.Runs)
}

// wilsonFloor is the lower end of the interval, in a form that is exactly 0 for no successes.
func wilsonFloor(successes, trials int) float64 {
	const z = 1.959963984540054
	k, n := float64(successes), float64(trials)
	return k * k / n / (k + z*z/2 + z*math.Sqrt(k*(n-k)/n+z*z/4))
}

// Epochs returns those of the solved runs, in rising order. The slice is valid until the next Add.
func (t *Tally) Epochs() []int {
	t.sort()
	return t.epochs
}

// MedianEpochs is over the solved runs, and 0 if there are none.
func (t *Tally) MedianEpochs() float64 { return median(t.Epochs()) }

// MedianEvaluations is over the solved runs, and 0 if there are none.
func (t *Tally) MedianEvaluations() float64 {
	t.sort()
	return median(t.evaluations)
}

func (t *Tally) sort() {
	if !t.sorted {
		slices.Sort(t.epochs)
		slices.Sort(t.evaluations)
		t.sorted = true
	}
}

func median(sorted []int) float64 {
	if len(sorted) == 0 {
		return 0
	}
	return float64(sorted[(len(sorted)-1)/2]+sorted[len(sorted)/2]) / 2
}
