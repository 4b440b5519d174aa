package trainers

import "xorscope/trainers/formula"

// Step is a trainer's account of the step that it will take next. Its slices are the caller's own.
type Step struct {
	Before, After []float64 // the weights; After equals Before if the step diverges
	Diverges      bool
	Parts         []Part

	// A method that learns from a few points at a time fills in these.
	Batch        []int
	LossGradient []float64 // the mean over the batch
	Gradient     []float64 // the same, with penalties
	StepSizes    []float64 // if each weight has its own
	Factors      []float64 // under dropout, what multiplies each hidden unit's output

	// A method that compares whole networks fills in these.
	Candidates []Candidate
	Population []Candidate // best first, if it keeps one
	Verdict    string      // what becomes of the new candidate
	Kept       bool
	Remark     string // a sentence on how the search is going

	// Preparing counts the steps, this one included, that only prepare for the method's real work.
	Preparing int
}

// Part is one stage of a step.
type Part struct {
	Title, Help string
	Formulas    []formula.Formula // those that concern no one weight
	// Weight, if there is one, returns the formulas for weight i, which may be none.
	// The scope holds the weight as w and, if the step has a Batch, its LossGradient as g,
	// the value that it carries as input, and an output unit's output and target as o and t.
	Weight func(i int, s formula.Scope) []formula.Formula
}

// Candidate is a whole set of weights, with its error.
type Candidate struct {
	Name    string
	Weights []float64
	Error   float64
}
