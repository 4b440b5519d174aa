package table

import (
	"fmt"
	"math"
	"strings"

	"xorscope/internal/quote"
	"xorscope/internal/table/cells"
	"xorscope/nn/dataset"
)

// ReadRows is [Read] for new rows to give to a trained network, which may have just one column.
func ReadRows(data []byte) (*Table, error) { return read(data, 1) }

// Inputs returns the values of a set's input columns in this table, a slice for each column.
// A gap is NaN, as is a text that is not among the column's categories.
//
// Columns are matched by name. A table with no header is taken in order if it has just the inputs or,
// where the names do not match, the inputs and then so many labels.
func (t *Table) Inputs(columns []dataset.Column, labels int) ([][]float64, error) {
	values := make([][]float64, len(columns))
	for i, wanted := range columns {
		column := t.named(wanted.Name)
		if t.layout.header == nil && (len(t.Columns) == len(columns) || column < 0 && len(t.Columns) == len(columns)+labels) {
			column = i
		} else if column < 0 {
			return nil, fmt.Errorf("the network needs all its inputs, and %w", t.missingColumn(wanted.Name))
		}
		if wanted.Categories != nil {
			values[i] = t.knownCategories(column, wanted)
			continue
		}
		var err error
		values[i], err = t.numbers(column)
		if err != nil {
			return nil, err
		}
	}
	return values, nil
}

func (t *Table) knownCategories(column int, wanted dataset.Column) []float64 {
	indices := map[string]float64{}
	for index, name := range wanted.Categories {
		indices[categoryKey(name)] = float64(index)
	}
	values := make([]float64, len(t.rows))
	for row := range values {
		index, known := indices[categoryKey(t.Cell(row, column))]
		values[row] = index
		if !known {
			values[row] = math.NaN()
		}
	}
	return values
}

// ParseNumber reads one number as a user types it: any way that a cell of a table can be written.
func ParseNumber(text string) (float64, error) {
	text = strings.TrimSpace(text)
	if pair, value := cells.BooleanOf(text); pair >= 0 {
		return float64(value), nil
	}
	v, ok := cells.Number(text)
	switch {
	case !ok:
		return 0, fmt.Errorf("%s is not a number", quote.Text(text))
	case math.Abs(v) > maxCell:
		return 0, fmt.Errorf("%s is too large; the limit is 1e50", quote.Text(text))
	case strings.Contains(text, ",") && cells.MarkOf(text) == cells.UnknownMark:
		return 0, fmt.Errorf("%s could have decimals or thousands; write it without the comma, or with a point", quote.Text(text))
	}
	return v, nil
}
