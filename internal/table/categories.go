package table

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"xorscope/internal/quote"
	"xorscope/internal/table/cells"
)

// A category is one of the texts in a column.
type category struct {
	name     string
	firstRow int
	index    int
}

// categories gives each wanted row the index of its text among names, which are in alphabetical order. Other rows get NaN.
func (t *Table) categories(column int, wanted func(row int) bool, limit int) (indices []float64, names []string, err error) {
	members := make([]*category, len(t.rows))
	byCell, byKey := map[string]*category{}, map[string]*category{}
	for row := range members {
		cell := t.value(row, column)
		if !wanted(row) || cells.IsMissing(cell) {
			continue
		}
		if byCell[cell] == nil {
			byCell[cell], err = t.categoryFor(row, column, byKey)
			if err != nil {
				return nil, nil, err
			}
			if len(byKey) > limit {
				return nil, nil, t.cellError(row, column,
					fmt.Sprintf("is one more than the limit of %d different texts; merge some or leave the column out", limit))
			}
		}
		members[row] = byCell[cell]
	}

	for index, key := range slices.Sorted(maps.Keys(byKey)) {
		byKey[key].index = index
		names = append(names, byKey[key].name)
	}
	indices = make([]float64, len(members))
	for row, c := range members {
		indices[row] = math.NaN()
		if c != nil {
			indices[row] = float64(c.index)
		}
	}
	return indices, names, nil
}

// categoryFor finds or adds the category of a cell whose spelling is new.
func (t *Table) categoryFor(row, column int, byKey map[string]*category) (*category, error) {
	if strings.ContainsRune(t.value(row, column), utf8.RuneError) {
		return nil, t.cellError(row, column, "is not in UTF-8; save the table as CSV in UTF-8")
	}
	name := norm.NFC.String(t.Cell(row, column))
	key := categoryKey(name)
	c := byKey[key]
	switch {
	case c == nil:
		c = &category{name: strings.Clone(name), firstRow: row}
		byKey[key] = c
	case c.name != name:
		return nil, t.cellError(row, column,
			fmt.Sprintf("is nearly the same as %s on line %d; spell them alike, or clearly apart",
				quote.Text(c.name), t.rows[c.firstRow].line))
	}
	return c, nil
}

// categoryKey is the same for spellings that probably mean the same.
func categoryKey(name string) string {
	return strings.TrimSuffix(strings.ToLower(norm.NFKC.String(name)), ".")
}
