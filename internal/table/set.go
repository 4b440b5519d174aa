package table

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"xorscope/internal/quote"
	"xorscope/nn/dataset"
)

// A series is one chosen column, with NaN for each gap.
type series struct {
	name   string
	values []float64
	names  []string // if the values are indices into them
}

// Build makes a data set of the chosen columns. Rows that lack a value in one of them are skipped and counted.
func (t *Table) Build(choice Choice) (dataset.Set, error) {
	if err := t.Check(choice); err != nil {
		return dataset.Set{}, err
	}
	columns, rows, err := t.completeRows(choice)
	if err != nil {
		return dataset.Set{}, err
	}
	inputs, labels := columns[:len(choice.Inputs)], columns[len(choice.Inputs):]
	s := dataset.Set{Skipped: t.Rows() - len(rows)}
	for _, input := range inputs {
		column := dataset.CategoryColumn(input.name, input.names)
		if input.names == nil {
			column = dataset.NumberColumn(input.name, input.values)
			column.Axis = column.Padded()
		}
		s.Inputs = append(s.Inputs, column)
	}
	if err := describeLabels(&s, labels, choice.Task); err != nil {
		return dataset.Set{}, err
	}
	if err := s.CheckSize(len(rows)); err != nil {
		return dataset.Set{}, err
	}

	values := make([]float64, 0, len(rows)*len(columns))
	for row := range rows {
		for i := range columns {
			values = append(values, columns[i].values[row])
		}
	}
	s.Points = dataset.NewPoints(values, len(inputs), len(labels))
	s.MarkPicture()
	s.FindWild(func(point int) int { return int(t.rows[rows[point]].line) })
	s.MarkTruthTable()
	if names := t.booleanNames(choice.Labels[0]); names != nil && len(labels) == 1 && s.Classes != nil {
		s.Classes = slices.Clone(names)
	}
	return s, nil
}

// completeRows reads the inputs and then the labels, and keeps the rows that have a value in each.
func (t *Table) completeRows(choice Choice) (columns []series, rows []int, err error) {
	hasGap := make([]bool, t.Rows())
	complete := func(row int) bool { return !hasGap[row] }
	for i, column := range slices.Concat(choice.Inputs, choice.Labels) {
		c := series{name: t.Columns[column]}
		switch {
		case !t.IsText(column):
			c.values, err = t.numbers(column)
		case i < len(choice.Inputs):
			c.values, c.names, err = t.categories(column, complete, dataset.MaxInputs)
		default:
			c.values, c.names, err = t.categories(column, complete, dataset.MaxClasses)
		}
		if err != nil {
			return nil, nil, err
		}
		for row, v := range c.values {
			hasGap[row] = hasGap[row] || math.IsNaN(v)
		}
		columns = append(columns, c)
	}
	for row := range hasGap {
		if complete(row) {
			rows = append(rows, row)
		}
	}
	if rows == nil {
		return nil, nil, fmt.Errorf("no row has a value in each of %s",
			list(columns, func(c series) string { return quote.Text(c.name) }))
	}
	for i := 0; i < len(columns) && len(rows) < len(hasGap); i++ {
		columns[i] = columns[i].only(rows)
	}
	return columns, rows, nil
}

// only returns the series at the given rows, without the names that none of them has.
func (c series) only(rows []int) series {
	kept := series{name: c.name, values: make([]float64, len(rows))}
	for i, row := range rows {
		kept.values[i] = c.values[row]
	}
	if c.names == nil {
		return kept
	}
	used := distinct(kept.values, len(c.names))
	return kept.indexed(used, func(index float64) string { return c.names[int(index)] })
}

// indexed returns the series as indices into its sorted, distinct values.
func (c series) indexed(distinct []float64, name func(value float64) string) series {
	result := series{name: c.name, values: make([]float64, len(c.values))}
	for i, v := range c.values {
		index, _ := slices.BinarySearch(distinct, v)
		result.values[i] = float64(index)
	}
	for _, v := range distinct {
		result.names = append(result.names, name(v))
	}
	return result
}

// distinct returns the different values in order, or nil if there are more than most.
func distinct(values []float64, most int) (sorted []float64) {
	for _, v := range values {
		if at, found := slices.BinarySearch(sorted, v); !found {
			sorted = slices.Insert(sorted, at, v+0) // never −0
		}
		if len(sorted) > most {
			return nil
		}
	}
	return sorted
}

// describeLabels decides whether the labels are classes or continuous, and turns numbers that are classes into indices.
func describeLabels(s *dataset.Set, labels []series, task Task) error {
	for _, label := range labels {
		switch name := quote.Text(label.name); {
		case len(labels) == 1 && (dataset.Axis{Min: slices.Min(label.values), Max: slices.Max(label.values)}).IsFlat():
			return fmt.Errorf("the label %s is the same in every complete row, so there is nothing to learn", name)
		case label.names != nil && task == Regress:
			return fmt.Errorf("the label %s is text, so it cannot be a regression", name)
		}
	}
	classify := classifyOne
	if len(labels) > 1 {
		classify = classifyFlags
	}
	var err error
	if task != Regress {
		s.Classes, err = classify(labels, task == Classify)
	}
	for _, label := range labels {
		column := dataset.ClassColumn(label.name, len(s.Classes))
		if s.Classes == nil {
			column = dataset.NumberColumn(label.name, label.values)
		}
		if column.IsFlat() {
			column.Axis = column.Padded()
		}
		s.Labels = append(s.Labels, column)
	}
	return err
}

// classifyOne returns the classes of a lone label, or nil if it is continuous.
func classifyOne(labels []series, demanded bool) ([]string, error) {
	label := &labels[0]
	if label.names != nil {
		return label.names, nil
	}
	values := distinct(label.values, dataset.MaxClasses)
	switch {
	case values == nil && demanded:
		return nil, fmt.Errorf("the label %s has more than the limit of %d classes", quote.Text(label.name), dataset.MaxClasses)
	case values == nil || !demanded && !looksLikeClasses(values, label.values):
		return nil, nil
	}
	*label = label.indexed(values, func(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) })
	return label.names, nil
}

// looksLikeClasses tells codes from a measurement that has few distinct values, as any has in a handful of rows.
func looksLikeClasses(distinct, all []float64) bool {
	const few, rowsForACode = 8, 5
	first, last := distinct[0], distinct[len(distinct)-1]
	whole := !slices.ContainsFunc(distinct, func(v float64) bool { return v != math.Trunc(v) })
	if len(distinct) <= few {
		return whole && last-first < few || len(distinct) <= max(2, len(all)/2)
	}
	// Many codes count up from 0 or 1, and none is rare. A count or a mark has a thin tail.
	if !whole || first < 0 || first > 1 || int(last-first) >= len(distinct) {
		return false
	}
	sizes := make([]int, len(distinct))
	for _, v := range all {
		sizes[int(v-first)]++
	}
	return slices.Min(sizes) >= max(rowsForACode, slices.Max(sizes)/4)
}

// classifyFlags returns the classes of several labels if each is a flag, and nil if all are numbers.
func classifyFlags(labels []series, demanded bool) ([]string, error) {
	notFlag := slices.IndexFunc(labels, func(label series) bool {
		return slices.ContainsFunc(label.values, func(v float64) bool { return v != 0 && v != 1 })
	})
	text := slices.IndexFunc(labels, func(label series) bool { return label.names != nil })
	switch {
	case notFlag < 0 && text < 0:
		return []string{"0", "1"}, nil
	case text < 0 && !demanded:
		return nil, nil
	case text >= 0:
		notFlag = text
	}
	return nil, fmt.Errorf("%s has classes other than 0 and 1, so it must be the only label", quote.Text(labels[notFlag].name))
}
