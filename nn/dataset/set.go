// Package dataset supplies the points that a network learns from.
//
// A [Set] comes from one of the [Generators] or from a user's table, and
// stays in the data's own units. An [Encoding] turns it into a network's
// inputs and targets. Every result has the same bits on every platform, which
// is why products are wrapped in float64(): that keeps them from being fused.
package dataset

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// Limits on a set, wherever it comes from.
const (
	MaxRows    = 100_000
	MaxClasses = 8

	// MaxValue leaves room to square any value and sum the squares.
	MaxValue = 1e100
)

// A Set is labelled points in the plane. Its JSON form is part of the saved
// file format.
type Set struct {
	Points     []Point  `json:"points"`
	X          Axis     `json:"x"`
	Y          Axis     `json:"y"`
	Label      Axis     `json:"label"`
	Classes    []string `json:"classes,omitempty"` // nil for regression
	Skipped    int      `json:"skipped,omitempty"` // rows left out for a missing value
	TruthTable bool     `json:"truthtable,omitempty"`
}

// An Axis names one of a point's three values, and says how to draw and scale it.
type Axis struct {
	Name string `json:"name"`

	// The range to draw. For a continuous label, that of the colour scale.
	Min float64 `json:"min"`
	Max float64 `json:"max"`

	// The network sees (v − Mean) / Scale.
	Mean  float64 `json:"mean"`
	Scale float64 `json:"scale"`
}

func (a Axis) scaled(v float64) float64 { return (v - a.Mean) / a.Scale }

// ClassAxis is the label axis for n classes.
func ClassAxis(name string, n int) Axis {
	return Axis{Name: name, Max: float64(n - 1), Scale: 1}
}

// Validate reports why a set read from a saved file cannot be used.
func (s Set) Validate() error {
	switch {
	case len(s.Points) > MaxRows:
		return fmt.Errorf("the data has %d points; the limit is %d", len(s.Points), MaxRows)
	case !slices.ContainsFunc(s.Points, func(p Point) bool { return !p.Test }):
		return errors.New("the data has no training points")
	case s.Classes != nil && (len(s.Classes) < 2 || len(s.Classes) > MaxClasses):
		return fmt.Errorf("the data must have 2 to %d classes, not %d", MaxClasses, len(s.Classes))
	case s.TruthTable && len(s.Classes) != 2:
		return errors.New("a truth table must have 2 classes")
	case s.Skipped < 0:
		return errors.New("the number of skipped rows is negative")
	}
	for _, a := range []Axis{s.X, s.Y, s.Label} {
		if !a.valid() {
			return fmt.Errorf("the axis %s has no usable range or scale", Quote(a.Name))
		}
	}
	for i, p := range s.Points {
		if !s.X.holds(p.X) || !s.Y.holds(p.Y) || !s.Label.holds(p.Label) {
			return fmt.Errorf("point %d has a value that is too large", i+1)
		}
		if s.Classes != nil && (p.Label != math.Trunc(p.Label) || p.Label < 0 || p.Label >= float64(len(s.Classes))) {
			return fmt.Errorf("point %d has class %g; the classes are 0 to %d", i+1, p.Label, len(s.Classes)-1)
		}
	}
	return nil
}

func (a Axis) valid() bool {
	return a.Max-a.Min >= 1/MaxValue && a.Scale > 0 && moderate(a.Scale) && a.holds(a.Min) && a.holds(a.Max)
}

func (a Axis) holds(v float64) bool { return moderate(v) && moderate(a.scaled(v)) }

// moderate is false for NaN too.
func moderate(v float64) bool { return math.Abs(v) <= MaxValue }

// Quote puts a user's text in a message, shortened and with control characters escaped.
func Quote(text string) string {
	const longest = 40
	n := 0
	for i := range text {
		if n++; n > longest {
			return fmt.Sprintf("%q", text[:i]+"…")
		}
	}
	return fmt.Sprintf("%q", text)
}
