package dataset

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// maxCell keeps a padded, standardised column well within maxValue.
const maxCell = 1e50

// Pick reads a choice of columns written as X,Y,LABEL. Each is a name, in
// quotes if it has a comma, or a number from 1.
func (t *Table) Pick(spec string) ([3]int, error) {
	var columns [3]int
	s := scanner{text: spec, separator: ','}
	starts, _, _ := s.next(nil)
	if len(starts) != len(columns) || s.at < len(spec) {
		return columns, fmt.Errorf("columns must be three names or numbers, as X,Y,LABEL, not %s", quote(spec))
	}
	for i, name := range s.values(starts) {
		var err error
		if columns[i], err = t.findColumn(tidy(name)); err != nil {
			return columns, err
		}
	}
	return columns, t.checkChoice(columns)
}

func (t *Table) findColumn(name string) (int, error) {
	for _, same := range []func(string) bool{
		func(column string) bool { return column == name },
		func(column string) bool { return strings.EqualFold(column, name) },
	} {
		if i := slices.IndexFunc(t.Columns, same); i >= 0 && slices.ContainsFunc(t.Columns[i+1:], same) {
			return 0, fmt.Errorf("several columns are named %s; give a number instead, such as %d", quote(name), i+1)
		} else if i >= 0 {
			return i, nil
		}
	}
	if n, err := strconv.Atoi(name); err == nil && n >= 1 && n <= len(t.Columns) {
		return n - 1, nil
	}
	const listed = 12
	names := strings.Join(t.Columns[:min(len(t.Columns), listed)], ", ")
	if len(t.Columns) > listed {
		names += ", …"
	}
	return 0, fmt.Errorf("there is no column %s; give a number from 1 to %d, or one of: %s", quote(name), len(t.Columns), names)
}

func (t *Table) checkChoice(columns [3]int) error {
	for i, column := range columns {
		if column < 0 || column >= len(t.Columns) {
			return fmt.Errorf("there is no column %d; the table has %d", column+1, len(t.Columns))
		}
		if slices.Contains(columns[:i], column) {
			return fmt.Errorf("%s is chosen twice; choose three different columns", quote(t.Columns[column]))
		}
	}
	return nil
}

// Set makes a data set from the columns for x, y and the label, counted from
// 0. Rows that lack one of the three values are skipped and counted.
func (t *Table) Set(columns [3]int) (Set, error) {
	if err := t.checkChoice(columns); err != nil {
		return Set{}, err
	}
	xs, err := t.numbers(columns[0])
	if err != nil {
		return Set{}, err
	}
	ys, err := t.numbers(columns[1])
	if err != nil {
		return Set{}, err
	}
	labels, names, err := t.labels(columns[2], func(row int) bool { return !math.IsNaN(xs[row] + ys[row]) })
	if err != nil {
		return Set{}, err
	}

	s := Set{Points: make([]Point, 0, len(t.rows))}
	for row, label := range labels {
		if !math.IsNaN(xs[row] + ys[row] + label) {
			s.Points = append(s.Points, Point{X: xs[row], Y: ys[row], Label: label})
		}
	}
	if len(s.Points) == 0 {
		return Set{}, fmt.Errorf("no row has a value in each of %s, %s and %s", quote(t.Columns[columns[0]]), quote(t.Columns[columns[1]]), quote(t.Columns[columns[2]]))
	}
	s.Skipped = len(t.rows) - len(s.Points)
	s.X = fitAxis(t.Columns[columns[0]], s.Points, func(p Point) float64 { return p.X }).padded()
	s.Y = fitAxis(t.Columns[columns[1]], s.Points, func(p Point) float64 { return p.Y }).padded()
	s.Label = fitAxis(t.Columns[columns[2]], s.Points, func(p Point) float64 { return p.Label })
	if s.Label.isFlat() {
		return Set{}, fmt.Errorf("the label %s is the same in every complete row, so there is nothing to learn", quote(s.Label.Name))
	}
	if s.Classes = names; names == nil {
		s.Classes = classifyNumbers(s.Points)
	}
	if s.Classes != nil {
		s.Label = classAxis(s.Label.Name, len(s.Classes))
	}
	return s, nil
}

// numbers reads a column, with NaN for each missing value. The result is
// kept, since a user changes one column at a time, and must not be modified.
func (t *Table) numbers(column int) ([]float64, error) {
	if values, ok := t.parsed[column]; ok {
		return values, nil
	}
	mark, err := t.decimalMark(column)
	if err != nil {
		return nil, err
	}
	values := make([]float64, len(t.rows))
	for row := range values {
		cell := t.value(row, column)
		v, ok := mark.parse(cell)
		switch {
		case ok && math.Abs(v) <= maxCell:
			values[row] = v
		case ok:
			return nil, t.cellError(row, column, "is too large; the limit is 1e50")
		case isMissingNumber(cell):
			values[row] = math.NaN()
		case isNumber(cell):
			return nil, t.cellError(row, column, fmt.Sprintf("has a %v, but numbers above it have a %v; use one of them", mark.other(), mark))
		default:
			return nil, t.cellError(row, column, "is not a number; correct it, leave it empty or choose another column")
		}
	}
	t.parsed[column] = values
	return values, nil
}

// decimalMark settles whether 1,234 and 1.234 are near one or over a thousand:
// by the column's other numbers, then the other columns, then the separator.
func (t *Table) decimalMark(column int) (decimalMark, error) {
	doubtful, hasWhole := -1, false
	for row := range t.rows {
		cell := t.value(row, column)
		if !hasMark(cell) {
			hasWhole = hasWhole || isNumber(cell)
		} else if mark := markOf(cell); mark != unknownMark {
			return mark, nil
		} else if !isNumber(cell) && !isMissingNumber(cell) {
			return decimalPoint, nil // reading will fail here, whatever the mark
		} else if doubtful < 0 && isNumber(cell) {
			doubtful = row
		}
	}
	if doubtful < 0 {
		return decimalPoint, nil
	}
	if t.layout.mark != unknownMark {
		return t.layout.mark, nil
	}
	comma, semicolons := strings.Contains(t.value(doubtful, column), ","), t.layout.separator == ';'
	switch {
	case comma && semicolons:
		return decimalComma, nil
	case !comma && !(semicolons && hasWhole):
		return decimalPoint, nil
	}
	return 0, t.cellError(doubtful, column, "could have decimals or thousands; write it without a thousands separator, or with a fourth decimal")
}

// fitAxis returns the axis that spans and standardises one value of the points.
func fitAxis(name string, points []Point, value func(Point) float64) Axis {
	a := Axis{Name: name, Min: math.Inf(1), Max: math.Inf(-1)}
	for _, p := range points {
		v := value(p)
		a.Min, a.Max, a.Mean = min(a.Min, v), max(a.Max, v), a.Mean+v
	}
	if a.isFlat() {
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

func (a Axis) isFlat() bool { return a.Max-a.Min < 1/maxValue }

// padded adds a margin, so that the outermost points show whole.
func (a Axis) padded() Axis {
	margin := (a.Max - a.Min) / 20
	if a.isFlat() {
		margin = max(1, math.Abs(a.Min)/20)
	}
	a.Min, a.Max = a.Min-margin, a.Max+margin
	return a
}
