// Package dataset supplies the points that a network learns from.
//
// A [Set] comes from one of the [Generators], from typed rows or from a user's
// table, and stays in the data's own units. An [Encoding] turns it into a
// network's inputs and targets, and a [Slice] picks two of its inputs to draw.
// Every result has the same bits on every platform, which is why products are
// wrapped in float64(): that keeps them from being fused.
package dataset

import "slices"

// A Set is labelled points. It has any number of inputs, and one label or several.
type Set struct {
	Inputs []Column `json:"inputs"`
	Labels []Column `json:"labels"`
	Points []Point  `json:"-"` // see MarshalJSON

	// Classes is nil when the labels are continuous. Several labels are flags, with two classes between them.
	Classes []string `json:"classes,omitempty"`

	Picture    Picture `json:"picture,omitzero"`
	TruthTable bool    `json:"truthtable,omitempty"` // all 0s and 1s, and the whole problem
	Origin     Origin  `json:"-"`

	Skipped int    `json:"skipped,omitempty"` // rows left out for a missing value
	Wild    []Wild `json:"wild,omitempty"`
}

// Origin says where a set's points came from.
type Origin uint8

// The origins. They differ in how continuous labels become targets: see [NewEncoding].
const (
	Measured  Origin = iota // a table
	Generated               // a formula
	Typed                   // written out by hand, as in a textbook
)

// A Point is one example, in the data's own units. Points share their slices
// between sets, so a change must replace a slice, and never write to it.
type Point struct {
	Inputs []float64 // a number, or an index into the column's categories
	Labels []float64 // an index into the set's classes, or a continuous value
	Test   bool      // held out from training
}

// An Axis is a name, and the range to draw.
type Axis struct {
	Name string  `json:"name"`
	Min  float64 `json:"min"`
	Max  float64 `json:"max"`
}

// Holds reports whether v is on the axis. Of a set's values, only the wild ones are not.
func (a Axis) Holds(v float64) bool { return v >= a.Min && v <= a.Max }

// Padded adds a margin, so that the outermost points show whole.
func (a Axis) Padded() Axis {
	margin := (a.Max - a.Min) / 20
	if a.IsFlat() {
		margin = max(1, a.Min/20, -a.Min/20)
	}
	a.Min, a.Max = a.Min-margin, a.Max+margin
	return a
}

// IsFlat reports whether the axis has no length.
func (a Axis) IsFlat() bool { return a.Max-a.Min < 1/MaxValue }

// A Column is one input or one label of a set.
type Column struct {
	Axis
	Categories []string `json:"categories,omitempty"` // nil for numbers

	// Standard, if it is not zero, is used in place of a fitted mean and deviation.
	Standard Standard `json:"standard,omitzero"`
}

// NewPoints makes a point of each row of values, which has its inputs and then its labels. They share values.
func NewPoints(values []float64, inputs, labels int) []Point {
	points := make([]Point, 0, len(values)/(inputs+labels))
	for row := range slices.Chunk(values, inputs+labels) {
		points = append(points, Point{Inputs: row[:inputs:inputs], Labels: row[inputs:]})
	}
	return points
}

// Flags reports whether the set has several labels, each of them 0 or 1.
func (s *Set) Flags() bool { return len(s.Labels) > 1 && s.Classes != nil }

// Whole reports whether the points are the whole problem, and not a sample of it.
func (s *Set) Whole() bool { return s.TruthTable || s.Origin == Typed }

// Planar reports whether the inputs are exactly two numbers, which is when features apply.
func (s *Set) Planar() bool {
	return len(s.Inputs) == 2 && s.Inputs[0].Categories == nil && s.Inputs[1].Categories == nil
}

// Width returns how many inputs a network needs for the columns, with one for each category.
func (s *Set) Width() (width int) {
	for _, column := range s.Inputs {
		width += max(1, len(column.Categories))
	}
	return width
}

// scattered returns the ith of n indices in an order whose every beginning is spread over them all.
func scattered(i, n int) int {
	const prime = 1_000_003 // A round stride could fall in step with rows that repeat in a cycle.
	return i * prime % n
}
