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
	"xorscope/nn/dataset"
)

// labels reads the label column, with NaN for each missing value. Text becomes
// indices into names, which come from the wanted rows alone. Numbers stay as
// they are, and have no names.
func (t *Table) labels(column int, wanted func(row int) bool) (labels []float64, names []string, err error) {
	labels, notNumbers := t.numbers(column)
	if notNumbers == nil {
		return labels, nil, nil
	}
	labels, classes, err := t.textClasses(column, wanted)

	// A few numbers and a word that recurs, as in 1, 2 and 3+, are classes.
	// Otherwise a word among numbers is a slip.
	if position := t.positions[column]; position < len(t.layout.numeric) && t.layout.numeric[position] {
		if !slices.ContainsFunc(classes, func(c *class) bool { return c.size > 1 && !isNumber(c.name) }) {
			return nil, nil, notNumbers
		}
	}
	for _, c := range classes {
		names = append(names, c.name)
	}
	return labels, names, err
}

// A class is one of the texts in a label column.
type class struct {
	name     string
	firstRow int
	size     int
	index    int
}

// textClasses gives each row the index of its class, in alphabetical order.
func (t *Table) textClasses(column int, wanted func(row int) bool) ([]float64, []*class, error) {
	members := make([]*class, len(t.rows))
	byCell, byKey := map[string]*class{}, map[string]*class{}
	for row := range members {
		cell := t.value(row, column)
		if !wanted(row) {
			continue
		}
		c, seen := byCell[cell]
		if !seen && !isMissing(cell) {
			var err error
			if c, err = t.classFor(row, column, byKey); err != nil {
				return nil, nil, err
			}
		}
		if !seen {
			byCell[cell] = c
		}
		if members[row] = c; c != nil {
			c.size++
		}
	}

	var classes []*class
	for index, key := range slices.Sorted(maps.Keys(byKey)) {
		byKey[key].index = index
		classes = append(classes, byKey[key])
	}
	labels := make([]float64, len(members))
	for row, c := range members {
		if labels[row] = math.NaN(); c != nil {
			labels[row] = float64(c.index)
		}
	}
	return labels, classes, nil
}

// classFor finds or adds the class of a cell whose spelling is new.
func (t *Table) classFor(row, column int, byKey map[string]*class) (*class, error) {
	if strings.ContainsRune(t.value(row, column), utf8.RuneError) {
		return nil, t.cellError(row, column, "is not in UTF-8; save the table as CSV in UTF-8")
	}
	name := norm.NFC.String(t.Cell(row, column))
	key := strings.TrimSuffix(strings.ToLower(norm.NFKC.String(name)), ".")
	c := byKey[key]
	switch {
	case c == nil && len(byKey) == dataset.MaxClasses:
		return nil, t.cellError(row, column, fmt.Sprintf("is one class more than the limit of %d; merge some or choose another column", dataset.MaxClasses))
	case c == nil:
		c = &class{name: name, firstRow: row}
		byKey[key] = c
	case c.name != name:
		return nil, t.cellError(row, column, fmt.Sprintf("is nearly the same as %s on line %d; spell them alike, or clearly apart", quote.Text(c.name), t.rows[c.firstRow].line))
	}
	return c, nil
}
