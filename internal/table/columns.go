package table

import (
	"fmt"
	"math"
	"strings"

	"xorscope/internal/quote"
	"xorscope/internal/table/cells"
)

// maxCell keeps a padded, standardised column well within dataset.MaxValue.
const maxCell = 1e50

// numbers reads a column, with NaN for each missing value. The result is
// kept, since a user changes one column at a time, and must not be modified.
func (t *Table) numbers(column int) (values []float64, err error) {
	if values, ok := t.parsed[column]; ok {
		return values, nil
	}
	if t.booleanNames(column) != nil {
		values = t.booleans(column)
	} else {
		values, err = t.decimals(column)
	}
	if err == nil {
		t.parsed[column] = values
	}
	return values, err
}

func (t *Table) booleans(column int) []float64 {
	values := make([]float64, len(t.rows))
	for row := range values {
		pair, value := cells.BooleanOf(t.value(row, column))
		values[row] = float64(value)
		if pair < 0 {
			values[row] = math.NaN()
		}
	}
	return values
}

func (t *Table) decimals(column int) ([]float64, error) {
	mark, err := t.findMark(column)
	if err != nil {
		return nil, err
	}
	values := make([]float64, len(t.rows))
	columnUnit, unitRow := "", -1
	for row := range values {
		cell := t.value(row, column)
		v, unit, ok := mark.Parse(cell)
		switch {
		case ok && math.Abs(v) > maxCell:
			return nil, t.cellError(row, column, "is too large; the limit is 1e50")
		case ok && v != 0 && unitRow >= 0 && !unitsAgree(unit, columnUnit):
			return nil, t.cellError(row, column, fmt.Sprintf("is not in the unit of %s on line %d; write them alike",
				quote.Text(t.value(unitRow, column)), t.rows[unitRow].line))
		case ok:
			values[row] = v
			if v != 0 && (unitRow < 0 || columnUnit == "" && unit != "") {
				columnUnit, unitRow = unit, row
			}
		case cells.IsMissingNumber(cell):
			values[row] = math.NaN()
		case cells.IsNumber(cell):
			return nil, t.cellError(row, column,
				fmt.Sprintf("has a %v, but numbers above it have a %v; use one of them", mark.Other(), mark))
		default:
			return nil, t.cellError(row, column, "is not a number; correct it, leave it empty or leave the column out")
		}
	}
	return values, nil
}

// unitsAgree lets a currency's sign be left out. Without its sign, 5 could mean 5% or 500%.
func unitsAgree(a, b string) bool {
	return a == b || a != cells.PerCent && b != cells.PerCent && (a == "" || b == "")
}

// findMark settles whether 1,234 and 1.234 are near one or over a thousand:
// by the column's other numbers, then the other columns, then the separator.
func (t *Table) findMark(column int) (cells.Mark, error) {
	doubtful, hasWhole := -1, false
	for row := range t.rows {
		cell := t.value(row, column)
		if !cells.HasMark(cell) {
			hasWhole = hasWhole || cells.IsNumber(cell)
		} else if mark := cells.MarkOf(cell); mark != cells.UnknownMark {
			return mark, nil
		} else if !cells.IsNumber(cell) && !cells.IsMissingNumber(cell) {
			return cells.Point, nil // reading will fail here, whatever the mark
		} else if doubtful < 0 && cells.IsNumber(cell) {
			doubtful = row
		}
	}
	if doubtful < 0 {
		return cells.Point, nil
	}
	if t.layout.mark != cells.UnknownMark {
		return t.layout.mark, nil
	}
	comma, semicolons := strings.Contains(t.value(doubtful, column), ","), t.layout.separator == ';'
	switch {
	case comma && semicolons:
		return cells.Comma, nil
	case !comma && !(semicolons && hasWhole):
		return cells.Point, nil
	}
	return 0, t.cellError(doubtful, column,
		"could have decimals or thousands; write it without a thousands separator, or with a fourth decimal")
}
