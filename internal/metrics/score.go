// Package metrics measures a network on a set of points: its errors, its mistakes, how it
// compares with guessing, and what goes on in each layer.
package metrics

import (
	"math"
	"slices"

	"xorscope/nn"
)

// Score is how a network does on some points. One with no points is not known. It is never changed.
type Score struct {
	Points, Right int
	RMS           float64 // in the label's units
	ScaledRMS     float64 // in the network's own scale, as the key `target` is
	Worst         float64 // the largest error of an output, in that scale too
	Loss          float64 // the mean loss of a point

	// R2 is the share of the labels' variance that a regression explains. It is NaN if they have none.
	R2 float64

	// Undecided counts the points whose outputs favour no answer, and Lucky those of them that count as right.
	Undecided, Lucky int
	// Classes has each class or, with several labels, the 0 and then the 1 of each label.
	Classes []Class
	// Confusion has a row for each true class and a column for each answer. It is nil with several labels.
	Confusion [][]int
	// Mistakes are the first points that were put in a wrong class.
	Mistakes []Mistake
	// Examples are all the points, or an even sample of very many.
	Examples []Example
}

// Class counts the points of one class, and those that were recognised.
type Class struct{ Points, Right int }

// Mistake is a point, by its place in the data that was scored, with its class and the network's answer.
type Mistake struct{ Point, Is, Called int }

// Example is one point's outputs beside its targets. A regression's are in the label's units.
type Example struct {
	Point            int
	Outputs, Targets []float64
	Right, Undecided bool
}

// Accuracy returns the share of the points that are right.
func (s Score) Accuracy() float64 { return float64(s.Right) / float64(max(1, s.Points)) }

// MostlyMissed reports whether fewer than half of the class's points were recognised.
func (c Class) MostlyMissed() bool { return 2*c.Right < c.Points }

// MissesAClass reports whether some class is mostly missed.
func (s Score) MissesAClass() bool { return slices.ContainsFunc(s.Classes, Class.MostlyMissed) }

const (
	mostExamples = 512
	mostMistakes = 128
	// undecidedLead is the share of the outputs' range by which an answer must lead the next.
	undecidedLead = 0.1
)

// tally builds a Score, a point at a time.
type tally struct {
	Task
	data    nn.Data
	score   Score
	stride  int       // between examples
	values  []float64 // the examples' outputs and targets
	squares []float64 // of a regression's errors, by output
}

func newTally(task Task, data nn.Data) *tally {
	outputs := task.outputs()
	t := &tally{Task: task, data: data, stride: (data.Points + mostExamples - 1) / mostExamples}
	examples := (data.Points + t.stride - 1) / t.stride
	t.score.Examples, t.values = make([]Example, 0, examples), make([]float64, 0, 2*outputs*examples)
	switch {
	case task.Regression():
		t.squares = make([]float64, outputs)
	case task.Network.MultiLabel:
		t.score.Classes = make([]Class, 2*outputs)
	default:
		classes := max(2, outputs)
		t.score.Classes = make([]Class, classes)
		t.score.Confusion = slices.Collect(slices.Chunk(make([]int, classes*classes), classes))
	}
	return t
}

func (t *tally) add(point int, outputs []float64) {
	targets := t.data.Targets[point*len(outputs):][:len(outputs)]
	var right, undecided bool
	switch {
	case t.Regression():
		for i, output := range outputs {
			t.squares[i] += square(t.Value(i, output) - t.Value(i, targets[i]))
		}
	case t.Network.MultiLabel:
		right, undecided = t.addLabels(outputs, targets)
	default:
		right, undecided = t.addClass(point, outputs, targets)
	}
	if undecided {
		t.score.Undecided++
		t.score.Lucky += one(right)
	}
	if point%t.stride == 0 {
		t.score.Examples = append(t.score.Examples, Example{point, t.keep(outputs), t.keep(targets), right, undecided})
	}
}

func (t *tally) keep(values []float64) []float64 {
	from := len(t.values)
	for i, value := range values {
		if t.Regression() {
			value = t.Value(i, value)
		}
		t.values = append(t.values, value)
	}
	return slices.Clip(t.values[from:])
}

func (t *tally) addLabels(outputs, targets []float64) (right, undecided bool) {
	right = true
	for i := range outputs {
		class := t.classOf(targets[i : i+1])
		_, lead := t.rival(outputs[i:i+1], class)
		t.count(2*i+class, lead > 0)
		right, undecided = right && lead > 0, undecided || math.Abs(lead) < undecidedLead
	}
	return right, undecided
}

func (t *tally) addClass(point int, outputs, targets []float64) (right, undecided bool) {
	class := t.classOf(targets)
	called, lead := t.rival(outputs, class)
	right = lead > 0
	if right {
		called = class
	} else {
		_, lead = t.rival(outputs, called)
	}
	t.count(class, right)
	t.score.Confusion[class][called]++
	if !right && len(t.score.Mistakes) < mostMistakes {
		t.score.Mistakes = append(t.score.Mistakes, Mistake{point, class, called})
	}
	return right, lead < undecidedLead
}

func (t *tally) count(class int, right bool) {
	t.score.Classes[class].Points++
	t.score.Classes[class].Right += one(right)
}

// finish adds what the meter found.
func (t *tally) finish(measured nn.Score) Score {
	s := t.score
	s.Worst = measured.Worst
	s.Points, s.Right, s.Loss, s.RMS, s.ScaledRMS = measured.Points, measured.Right, measured.Loss, measured.RMS, measured.RMS
	if !t.Regression() {
		return s
	}
	outputs, total := float64(len(t.squares)), 0.0
	for i, spread := range t.squaresAround(t.means(t.data), t.data) {
		total += t.squares[i]
		s.R2 += (1 - t.squares[i]/spread) / outputs
	}
	if math.IsInf(s.R2, 0) {
		s.R2 = math.NaN()
	}
	s.RMS = math.Sqrt(total / (float64(s.Points) * outputs))
	return s
}

// The conversion keeps a product from being fused with a sum, so that every platform gives the same bits.
func square(x float64) float64 { return float64(x * x) }

func one(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
