package table

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"xorscope/internal/quote"
	"xorscope/internal/suggest"
	"xorscope/internal/table/cells"
)

// A Choice says which columns, counted from 0, are inputs and which are labels. The rest are unused.
type Choice struct {
	Inputs []int `json:"inputs"`
	Labels []int `json:"labels"`
	Task   Task  `json:"task,omitempty"`
}

// A Task says whether labels that are numbers name classes or measure something.
type Task string

const (
	Guessed  Task = ""
	Classify Task = "classify"
	Regress  Task = "regress"
)

// A Role is what a choice does with one column.
type Role int

const (
	Input Role = iota
	Label
	Unused
)

// Role returns what c does with a column.
func (c Choice) Role(column int) Role {
	switch {
	case slices.Contains(c.Inputs, column):
		return Input
	case slices.Contains(c.Labels, column):
		return Label
	}
	return Unused
}

// With returns c with a column in another role. Other labels may call for another task, so that is guessed again.
func (c Choice) With(column int, role Role) Choice {
	if (role == Label) != (c.Role(column) == Label) {
		c.Task = Guessed
	}
	change := func(columns []int, belongs bool) []int {
		columns = slices.DeleteFunc(slices.Clone(columns), func(other int) bool { return other == column })
		if belongs {
			columns = append(columns, column)
			slices.Sort(columns)
		}
		return columns
	}
	c.Inputs, c.Labels = change(c.Inputs, role == Input), change(c.Labels, role == Label)
	return c
}

// Pick reads two lists of columns, and guesses whatever is left empty. Without labels, the last of the columns is the label.
// An item is a name, in quotes if it has a comma, a number from 1, or a range of numbers such as 1-4.
func (t *Table) Pick(columns, labels string) (c Choice, err error) {
	if columns == "" && labels == "" {
		return t.Guess(), nil
	}
	c.Inputs, err = t.findColumns(columns)
	if err != nil {
		return c, err
	}
	c.Labels, err = t.findColumns(labels)
	switch last := len(c.Inputs) - 1; {
	case err != nil:
		return c, err
	case columns == "":
		c.Inputs = t.guessInputs(c.Labels)
	case labels != "":
		c.Inputs = slices.DeleteFunc(c.Inputs, func(column int) bool { return slices.Contains(c.Labels, column) })
	case last >= 0:
		c.Inputs, c.Labels = c.Inputs[:last:last], c.Inputs[last:]
	}
	return c, t.Check(c)
}

func (t *Table) findColumns(list string) (columns []int, err error) {
	if column := t.named(tidy(list)); column >= 0 {
		return []int{column}, nil
	}
	s := scanner{text: tidyList(list), separator: ','}
	starts, _, _ := s.next(nil)
	for _, item := range s.values(starts) {
		first, last, err := t.findRange(tidy(item))
		if err != nil {
			return nil, err
		}
		for column := first; column <= last; column++ {
			columns = append(columns, column)
		}
	}
	return columns, nil
}

var tidyList = strings.NewReplacer("\r", " ", "\n", " ").Replace

// findRange prefers a column's name to a number.
func (t *Table) findRange(item string) (first, last int, err error) {
	if column := t.named(item); column >= 0 {
		return column, column, nil
	}
	from, to, isRange := strings.Cut(item, "-")
	if !isRange {
		to = from
	}
	first, _ = strconv.Atoi(strings.TrimSpace(from))
	last, _ = strconv.Atoi(strings.TrimSpace(to))
	if first >= 1 && first <= last && last <= len(t.Columns) {
		return first - 1, last - 1, nil
	}
	return 0, 0, fmt.Errorf("%w; a number from 1 to %d also names a column", t.missingColumn(item), len(t.Columns))
}

// named returns the column with a name, or −1. Case matters only where it tells two columns apart.
func (t *Table) named(name string) int {
	if column := slices.Index(t.Columns, name); column >= 0 {
		return column
	}
	alike := func(other string) bool { return categoryKey(other) == categoryKey(name) }
	if column := slices.IndexFunc(t.Columns, alike); column >= 0 && !slices.ContainsFunc(t.Columns[column+1:], alike) {
		return column
	}
	return -1
}

func (t *Table) missingColumn(name string) error {
	if nearest := suggest.Nearest(name, t.Columns); nearest != "" && !cells.IsNumber(name) {
		return fmt.Errorf("there is no column %s, though there is %s", quote.Text(name), quote.Text(nearest))
	}
	return fmt.Errorf("there is no column %s among %s", quote.Text(name), list(t.Columns, quote.Text))
}

// Check says why a choice does not fit the table.
func (t *Table) Check(c Choice) error {
	switch {
	case len(c.Labels) == 0:
		return errors.New("no column is the label; choose the one to predict")
	case len(c.Inputs) == 0:
		return errors.New("no column is an input; choose at least one beside the label")
	case c.Task != Guessed && c.Task != Classify && c.Task != Regress:
		return fmt.Errorf("the task cannot be %s; it is %s or %s", quote.Text(string(c.Task)), Classify, Regress)
	}
	chosen := make([]bool, len(t.Columns))
	for _, column := range slices.Concat(c.Inputs, c.Labels) {
		if column < 0 || column >= len(t.Columns) {
			return fmt.Errorf("there is no column %d; the table has %d", column+1, len(t.Columns))
		}
		if chosen[column] {
			return fmt.Errorf("%s is chosen twice", quote.Text(t.Columns[column]))
		}
		chosen[column] = true
	}
	return nil
}
