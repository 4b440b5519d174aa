package table

import (
	"fmt"
	"math"
	"strings"

	"xorscope/internal/quote"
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
		pair, value := booleanOf(t.value(row, column))
		values[row] = float64(value)
		if pair < 0 {
			values[row] = math.NaN()
		}
	}
	return values
}

func (t *Table) decimals(column int) ([]float64, error) {
	mark, err := t.decimalMark(column)
	if err != nil {
		return nil, err
	}
	values := make([]float64, len(t.rows))
	columnUnit, unitRow := "", -1
	for row := range values {
		cell := t.value(row, column)
		v, unit, ok := mark.parse(cell)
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
		case isMissingNumber(cell):
			values[row] = math.NaN()
		case isNumber(cell):
			return nil, t.cellError(row, column,
				fmt.Sprintf("has a %v, but numbers above it have a %v; use one of them", mark.other(), mark))
		default:
			return nil, t.cellError(row, column, "is not a number; correct it, leave it empty or leave the column out")
		}
	}
	return values, nil
}

// unitsAgree lets a currency's sign be left out. Without its sign, 5 could mean 5% or 500%.
func unitsAgree(a, b string) bool {
	return a == b || a != perCent && b != perCent && (a == "" || b == "")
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
	return 0, t.cellError(doubtful, column,
		"could have decimals or thousands; write it without a thousands separator, or with a fourth decimal")
}
