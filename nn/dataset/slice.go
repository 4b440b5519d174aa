package dataset

import "slices"

// A Slice is the plane of two of a set's inputs, with each of the others held at a value.
// It is how a picture with two axes sees a set with any number of inputs.
type Slice struct {
	// X and Y are indices into the set's inputs. Y is negative if there is only one input, and the label then takes its place.
	X, Y int
	At   []float64 // a value for every input; those of X and Y are not used
}

// Slice returns the plane of the first two inputs, with the others at typical values:
// the median of a number, and the commonest category.
func (s *Set) Slice() Slice {
	const sampled = 201
	c := Slice{X: 0, Y: 1, At: make([]float64, len(s.Inputs))}
	if len(s.Inputs) == 1 {
		c.Y = -1
	}
	values := make([]float64, min(len(s.Points), sampled))
	for input, column := range s.Inputs {
		for i := range values {
			values[i] = s.Points[scattered(i, len(s.Points))].Inputs[input]
		}
		if column.Categories == nil {
			slices.Sort(values)
			c.At[input] = values[(len(values)-1)/2]
			continue
		}
		counts := make([]int, len(column.Categories))
		for _, v := range values {
			counts[int(v)]++
		}
		c.At[input] = float64(slices.Index(counts, slices.Max(counts)))
	}
	return c
}

// Axes returns the axes that run across and up the slice.
func (c Slice) Axes(s *Set) (x, y Axis) {
	if c.Y < 0 {
		return s.Inputs[c.X].Axis, s.Labels[0].Padded()
	}
	return s.Inputs[c.X].Axis, s.Inputs[c.Y].Axis
}

// Inputs returns the value of every input at a place on the slice. It reuses dst if that is long enough.
func (c Slice) Inputs(dst []float64, x, y float64) []float64 {
	dst = append(dst[:0], c.At...)
	dst[c.X] = x
	if c.Y >= 0 {
		dst[c.Y] = y
	}
	return dst
}

// Place returns where p is drawn on the slice.
func (c Slice) Place(p Point) (x, y float64) {
	if c.Y < 0 {
		return p.Inputs[c.X], p.Labels[0]
	}
	return p.Inputs[c.X], p.Inputs[c.Y]
}

// Through returns the parallel slice that p lies on.
func (c Slice) Through(p Point) Slice {
	c.At = slices.Clone(p.Inputs)
	return c
}
