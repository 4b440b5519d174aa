package table

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"xorscope/nn/dataset"
)

// Set makes a data set from the columns for x, y and the label, counted from
// 0. Rows that lack one of the three values are skipped and counted.
func (t *Table) Set(columns [3]int) (dataset.Set, error) {
	if err := t.checkChoice(columns); err != nil {
		return dataset.Set{}, err
	}
	xs, err := t.numbers(columns[0])
	if err != nil {
		return dataset.Set{}, err
	}
	ys, err := t.numbers(columns[1])
	if err != nil {
		return dataset.Set{}, err
	}
	labels, names, err := t.labels(columns[2], func(row int) bool { return !math.IsNaN(xs[row] + ys[row]) })
	if err != nil {
		return dataset.Set{}, err
	}

	s := dataset.Set{Points: make([]dataset.Point, 0, len(t.rows))}
	for row, label := range labels {
		if !math.IsNaN(xs[row] + ys[row] + label) {
			s.Points = append(s.Points, dataset.Point{X: xs[row], Y: ys[row], Label: label})
		}
	}
	if len(s.Points) == 0 {
		return dataset.Set{}, fmt.Errorf("no row has a value in each of %s, %s and %s", dataset.Quote(t.Columns[columns[0]]), dataset.Quote(t.Columns[columns[1]]), dataset.Quote(t.Columns[columns[2]]))
	}
	s.Skipped = len(t.rows) - len(s.Points)
	s.X = padded(fitAxis(t.Columns[columns[0]], s.Points, func(p dataset.Point) float64 { return p.X }))
	s.Y = padded(fitAxis(t.Columns[columns[1]], s.Points, func(p dataset.Point) float64 { return p.Y }))
	s.Label = fitAxis(t.Columns[columns[2]], s.Points, func(p dataset.Point) float64 { return p.Label })
	if isFlat(s.Label) {
		return dataset.Set{}, fmt.Errorf("the label %s is the same in every complete row, so there is nothing to learn", dataset.Quote(s.Label.Name))
	}
	if s.Classes = names; names == nil {
		s.Classes = classifyNumbers(s.Points)
	}
	if s.Classes != nil {
		s.Label = dataset.ClassAxis(s.Label.Name, len(s.Classes))
	}
	return s, nil
}

// fitAxis returns the axis that spans and standardises one value of the points.
func fitAxis(name string, points []dataset.Point, value func(dataset.Point) float64) dataset.Axis {
	a := dataset.Axis{Name: name, Min: math.Inf(1), Max: math.Inf(-1)}
	for _, p := range points {
		v := value(p)
		a.Min, a.Max, a.Mean = min(a.Min, v), max(a.Max, v), a.Mean+v
	}
	if isFlat(a) {
		a.Mean, a.Scale = a.Min, 1
		return a
	}
	a.Mean /= float64(len(points))
	squares := 0.0
	for _, p := range points {
		deviation := value(p) - a.Mean
		squares += float64(deviation * deviation)
	}
	a.Scale = math.Sqrt(squares / float64(len(points)))
	return a
}

func isFlat(a dataset.Axis) bool { return a.Max-a.Min < 1/dataset.MaxValue }

// padded adds a margin, so that the outermost points show whole.
func padded(a dataset.Axis) dataset.Axis {
	margin := (a.Max - a.Min) / 20
	if isFlat(a) {
		margin = max(1, math.Abs(a.Min)/20)
	}
	a.Min, a.Max = a.Min-margin, a.Max+margin
	return a
}

// classifyNumbers turns numeric labels into indices and returns the classes,
// in numeric order. It returns nil when they are a continuous value.
func classifyNumbers(points []dataset.Point) []string {
	var values []float64
	for _, p := range points {
		if !slices.Contains(values, p.Label) {
			if values = append(values, p.Label); len(values) > dataset.MaxClasses {
				return nil
			}
		}
	}
	slices.Sort(values)

	// In a handful of rows, even a measurement has few values.
	whole := !slices.ContainsFunc(values, func(v float64) bool { return v != math.Trunc(v) })
	codes := whole && values[len(values)-1]-values[0] < dataset.MaxClasses
	if !codes && len(values) > max(2, len(points)/2) {
		return nil
	}

	for i, p := range points {
		points[i].Label = float64(slices.Index(values, p.Label))
	}
	names := make([]string, len(values))
	for i, v := range values {
		names[i] = strconv.FormatFloat(v, 'f', -1, 64)
	}
	return names
}
