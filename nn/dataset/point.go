package dataset

import (
	"errors"
	"strconv"
	"strings"
)

// A Point is one example, in the data's own units.
type Point struct {
	X, Y  float64
	Label float64 // an index into the set's classes, or the value for regression
	Test  bool    // held out from training
}

// MarshalJSON writes [x,y,label], with a fourth element, 1, for a test point.
func (p Point) MarshalJSON() ([]byte, error) {
	out := append(make([]byte, 0, 64), '[')
	for i, v := range [...]float64{p.X, p.Y, p.Label} {
		if i > 0 {
			out = append(out, ',')
		}
		out = strconv.AppendFloat(out, v, 'g', -1, 64)
	}
	if p.Test {
		out = append(out, ",1"...)
	}
	return append(out, ']'), nil
}

var errPointForm = errors.New("a point must be [x, y, label], or [x, y, label, 1] for a test point")

// UnmarshalJSON reads what MarshalJSON writes.
func (p *Point) UnmarshalJSON(data []byte) error {
	list, isList := strings.CutPrefix(strings.TrimSpace(string(data)), "[")
	var values [4]float64
	n := 0
	for element := range strings.SplitSeq(strings.TrimSuffix(list, "]"), ",") {
		v, err := strconv.ParseFloat(strings.TrimSpace(element), 64)
		if err != nil || n == len(values) {
			return errPointForm
		}
		values[n] = v
		n++
	}
	if !isList || n < 3 || (values[3] != 0 && values[3] != 1) {
		return errPointForm
	}
	*p = Point{X: values[0], Y: values[1], Label: values[2], Test: values[3] == 1}
	return nil
}
