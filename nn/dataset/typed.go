package dataset

import (
	"fmt"
	"slices"

	"xorscope/nn"
)

// FromRows makes a set of points that were written out by hand, whose Labels hold their targets. There must be
// at least one, and all must have the same shape. Each target reaches the network as it is. Targets are
// classes when they are the two that this output stands for, such as 0 and 1, and otherwise continuous.
func FromRows(rows []Point, output nn.Activation) Set {
	s := Set{Points: slices.Clone(rows), Origin: Typed}
	for i, name := range numbered("x", len(rows[0].Inputs)) {
		axis := span(name, rows, func(p Point) float64 { return p.Inputs[i] })
		s.Inputs = append(s.Inputs, Column{Axis: axis.Padded()})
	}
	labels, off := numbered("t", len(rows[0].Labels)), offTarget(output)
	if slices.ContainsFunc(rows, func(p Point) bool { return !allIn(p.Labels, off, 1) }) {
		for i, name := range labels {
			s.Labels = append(s.Labels, Column{Axis: span(name, rows, func(p Point) float64 { return p.Labels[i] })})
		}
		return s
	}

	s = s.withTwoClasses(labels...)
	s.Classes[0] = fmt.Sprint(off)
	for i, p := range rows {
		s.Points[i].Labels = make([]float64, len(labels))
		for j, target := range p.Labels {
			s.Points[i].Labels[j] = classOf(target == 1)
		}
	}
	s.MarkTruthTable()
	return s
}

// span returns the axis from 0 to 1, widened to hold one value of every row.
func span(name string, rows []Point, value func(Point) float64) Axis {
	axis := Axis{name, 0, 1}
	for _, p := range rows {
		axis.widen(value(p))
	}
	return axis
}
