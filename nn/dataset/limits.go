package dataset

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"xorscope/internal/quote"
	"xorscope/nn"
)

// Limits on a set, wherever it comes from.
const (
	MaxRows    = 100_000
	MaxInputs  = nn.MaxInputs // with one for each category
	MaxClasses = nn.MaxOutputs
	MaxCells   = 15_000_000 // points × (inputs + outputs), as the network sees them

	// MaxValue leaves room to square any value and sum the squares.
	MaxValue = 1e100
)

// CheckSize reports whether a set with these columns and so many points would pass a limit.
func (s *Set) CheckSize(points int) error {
	width, outputs := s.Width(), s.Outputs(nn.Sigmoid)
	switch {
	case len(s.Inputs) == 0 || len(s.Labels) == 0:
		return errors.New("the data needs an input and a label")
	case points > MaxRows:
		return fmt.Errorf("the data has %d points; the limit is %d", points, MaxRows)
	case width > MaxInputs && width > len(s.Inputs):
		widest := slices.MaxFunc(s.Inputs, func(a, b Column) int { return len(a.Categories) - len(b.Categories) })
		return fmt.Errorf("the data has %d inputs, with one for each of the %d values of %s; the limit is %d",
			width, len(widest.Categories), quote.Text(widest.Name), MaxInputs)
	case width > MaxInputs:
		return fmt.Errorf("the data has %d inputs; the limit is %d", width, MaxInputs)
	case len(s.Labels) > MaxClasses:
		return fmt.Errorf("the data has %d labels; the limit is %d", len(s.Labels), MaxClasses)
	case points*(width+outputs) > MaxCells:
		return fmt.Errorf("the data has %d points, each with %d inputs and outputs; the limit is %d million numbers in all",
			points, width+outputs, MaxCells/1_000_000)
	}
	return nil
}

// Validate reports why a set read from a saved file cannot be used.
func (s *Set) Validate() error {
	if err := cmp.Or(s.CheckSize(len(s.Points)), s.checkKind()); err != nil {
		return err
	}
	for i, column := range slices.Concat(s.Inputs, s.Labels) {
		if !column.valid() || i >= len(s.Inputs) && column.Categories != nil {
			return fmt.Errorf("the column %s has no usable range or scale", quote.Text(column.Name))
		}
	}
	for i, p := range s.Points {
		for j, v := range p.Inputs {
			if column := &s.Inputs[j]; !column.allows(v, column.Categories) {
				return fmt.Errorf("point %d cannot have %g in %s", i+1, v, quote.Text(column.Name))
			}
		}
		for j, v := range p.Labels {
			if column := &s.Labels[j]; !column.allows(v, s.Classes) {
				return fmt.Errorf("point %d cannot have %g in %s", i+1, v, quote.Text(column.Name))
			}
		}
	}
	return nil
}

func (s *Set) checkKind() error {
	width, height := s.Picture.Width, s.Picture.Height
	switch {
	case len(s.Points) == 0:
		return errors.New("the data has no points")
	case s.Classes != nil && (len(s.Classes) < 2 || len(s.Classes) > MaxClasses):
		return fmt.Errorf("the data must have 2 to %d classes, not %d", MaxClasses, len(s.Classes))
	case (s.TruthTable || s.Flags()) && len(s.Classes) != 2:
		return errors.New("a truth table, or data with several labels, must have 2 classes")
	case s.Picture != Picture{} && (width < 1 || s.Width() != len(s.Inputs) || s.Width()%width != 0 || s.Width()/width != height):
		return fmt.Errorf("the inputs are not the pixels of a picture of %d by %d", width, height)
	case s.Skipped < 0:
		return errors.New("the number of skipped rows is negative")
	}
	return nil
}

func (c *Column) valid() bool {
	scale := c.Standard.Scale
	scalable := c.Standard == Standard{} || scale > 0 && moderate(scale)
	return scalable && !c.IsFlat() && c.allows(c.Min, nil) && c.allows(c.Max, nil) &&
		(c.Categories == nil || len(c.Categories) > 0)
}

// allows reports whether v is an index into names or, without names, a number that can be scaled.
func (c *Column) allows(v float64, names []string) bool {
	if names != nil {
		return v == math.Trunc(v) && v >= 0 && v < float64(len(names))
	}
	return moderate(v) && (c.Standard.Scale == 0 || moderate((v-c.Standard.Mean)/c.Standard.Scale))
}

// moderate is false for NaN too.
func moderate(v float64) bool { return math.Abs(v) <= MaxValue }
