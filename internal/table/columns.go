package table

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"xorscope/internal/quote"
)

// maxCell keeps a padded, standardised column well within dataset.MaxValue.
const maxCell = 1e50

// Pick reads a choice of columns written as X,Y,LABEL. Each is a name, in
// quotes if it has a comma, or a number from 1.
func (t *Table) Pick(spec string) ([3]int, error) {
	var columns [3]int
	s := scanner{text: spec, separator: ','}
	starts, _, _ := s.next(nil)
	if len(starts) != len(columns) || s.at < len(spec) {
		return columns, fmt.Errorf("columns must be three names or numbers, as X,Y,LABEL, not %s", quote.Text(spec))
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
			return 0, fmt.Errorf("several columns are named %s; give a number instead, such as %d", quote.Text(name), i+1)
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
	return 0, fmt.Errorf("there is no column %s; give a number from 1 to %d, or one of: %s", quote.Text(name), len(t.Columns), names)
}

func (t *Table) checkChoice(columns [3]int) error {
	for i, column := range columns {
		if column < 0 || column >= len(t.Columns) {
			return fmt.Errorf("there is no column %d; the table has %d", column+1, len(t.Columns))
		}
		if slices.Contains(columns[:i], column) {
			return fmt.Errorf("%s is chosen twice; choose three different columns", quote.Text(t.Columns[column]))
		}
	}
	return nil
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
