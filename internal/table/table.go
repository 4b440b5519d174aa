// Package table reads a user's file into rows and columns, and makes a data set of the chosen columns.
package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"xorscope/internal/quote"
	"xorscope/internal/table/convert"
	"xorscope/nn/dataset"
)

// Limits on a table, besides MaxRows.
const (
	MaxBytes   = 80 << 20 // The page reads no more of any file.
	MaxColumns = 2000
)

// A Table is a user's file, split into rows and columns but not yet interpreted.
// It may not be used by two goroutines at once.
type Table struct {
	Columns []string // the header's names, or "column 1", "column 2", …

	layout    layout
	scanner   scanner
	positions []int    // for each of Columns, its place in a row
	starts    []uint32 // the offset of every cell, row by row
	rows      []tableRow
	parsed    map[int][]float64 // the columns read as numbers so far
	sample    []int             // the rows that profiles describe
	profiles  []*profile        // for each of Columns, once it has been asked for

	declaredLabels []int // nil unless the format says which columns are labels
}

type tableRow struct {
	line       int32
	first, end int32 // its part of starts
}

// A noTableError says that a text holds nothing like a table.
type noTableError struct{ error }

// Read reads an .xlsx workbook, a FANN training file, or delimited text in UTF-8 or in UTF-16 with
// a byte-order mark. It works out the separator, and whether there is a title or a header.
func Read(data []byte) (*Table, error) { return read(data, 2) }

func read(data []byte, fewestColumns int) (*Table, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("the table is larger than the limit of %d MB", MaxBytes>>20)
	}
	if convert.IsWorkbook(data) {
		return readWorkbook(data, fewestColumns)
	}
	data, _, err := transform.Bytes(textunicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, fmt.Errorf("the table is not readable text: %w", err)
	}
	text := string(data)
	if err := convert.CheckKind(text); err != nil {
		return nil, err
	}
	if before, _, ok := strings.Cut(text, "\x00"); ok {
		return nil, fmt.Errorf("line %d is not plain text, as it has a NUL byte; save the table as CSV in UTF-8",
			lineEnds(before)+1)
	}
	text, labels, err := convert.FANN(text)
	if err != nil {
		return nil, err
	}
	if labels == 0 {
		return readText(text, separators, fewestColumns)
	}
	t, err := readText(text, []byte{'\t'}, 1+labels)
	if err != nil {
		return nil, err
	}
	for label := range labels {
		t.declaredLabels = append(t.declaredLabels, len(t.Columns)-labels+label)
	}
	return t, nil
}

// readWorkbook returns the first sheet that holds a table.
func readWorkbook(data []byte, fewestColumns int) (*Table, error) {
	book, err := convert.OpenWorkbook(data, MaxBytes, MaxColumns)
	if err != nil {
		return nil, err
	}
	var firstErr error
	for _, sheet := range book.Sheets {
		var t *Table
		text, err := book.Text(sheet)
		if err == nil {
			t, err = readText(text, []byte{'\t'}, fewestColumns)
		}
		if err == nil {
			return t, nil
		}
		// Only a sheet with no table at all, such as a cover, gives way to the next.
		err = fmt.Errorf("in the sheet %s, %w", quote.Text(sheet), err)
		if !errors.As(err, new(noTableError)) {
			return nil, err
		}
		firstErr = cmp.Or(firstErr, err)
	}
	return nil, cmp.Or(firstErr, errors.New("the workbook has no sheets"))
}

func readText(text string, separators []byte, fewestColumns int) (*Table, error) {
	l, err := findLayout(text, separators, fewestColumns)
	if err != nil {
		return nil, err
	}
	t := &Table{
		layout:  l,
		scanner: scanner{text: text, separator: l.separator, at: l.first.offset, lines: l.first.line - 1},
		parsed:  map[int][]float64{},
	}
	if err := t.readRows(); err != nil {
		return nil, err
	}
	t.nameColumns()
	if len(t.Columns) < fewestColumns {
		return nil, noTableError{fmt.Errorf("line %d has only one column; a table needs an input and a label", l.first.line)}
	}
	t.sample, t.profiles = t.sampleRows(), make([]*profile, len(t.Columns))
	return t, nil
}

func (t *Table) readRows() error {
	t.starts = make([]uint32, 0, min(len(t.scanner.text)/2, dataset.MaxRows*t.layout.cells)) // room for nearly any table
	for {
		starts, row, ok := t.scanner.next(t.starts)
		switch {
		case !ok && len(t.rows) == 0:
			return errors.New("the table is empty")
		case !ok:
			return nil
		case t.isComment(row):
			continue
		case row.badQuote:
			return fmt.Errorf("line %d has an opening quote that is not closed at the end of its cell", row.line)
		case !t.layout.fits(row):
			return widthError(row.line, row.cells, t.layout.cells, t.layout.separator)
		case len(t.rows) == dataset.MaxRows:
			return fmt.Errorf("line %d is past the limit of 100,000 rows", row.line)
		}
		t.rows = append(t.rows, tableRow{int32(row.line), int32(len(t.starts)), int32(len(starts))})
		t.starts = starts
	}
}

// isComment is true of a line that starts with #, unless that could be the start of its first cell.
func (t *Table) isComment(row scannedRow) bool {
	line := t.scanner.text[row.offset:]
	return line[0] == '#' && (row.cells != t.layout.cells || t.layout.numeric[0] && strings.HasPrefix(line, "# "))
}

// nameColumns leaves out the columns with no name and no values, which stray
// separators make.
func (t *Table) nameColumns() {
	header := t.layout.header
	for position := range max(t.layout.cells, len(header)) {
		name := ""
		if position < len(header) {
			name = strings.Clone(tidy(header[position])) // A set keeps the name, and must not keep the file.
		}
		if name == "" {
			if !slices.ContainsFunc(t.rows, func(row tableRow) bool { return t.valueIn(row, position) != "" }) {
				continue
			}
			name = "column " + strconv.Itoa(len(t.Columns)+1)
		}
		t.Columns, t.positions = append(t.Columns, name), append(t.positions, position)
	}

	// Columns are chosen and matched by name, so those that share one are numbered.
	uses, seen := map[string]int{}, map[string]int{}
	for _, name := range t.Columns {
		uses[name]++
	}
	for i, name := range t.Columns {
		if uses[name] > 1 {
			seen[name]++
			t.Columns[i] = fmt.Sprintf("%s (%d)", name, seen[name])
		}
	}
}

// Rows returns the number of rows of data.
func (t *Table) Rows() int { return len(t.rows) }

// Cell returns a cell as one line of text. Rows and columns count from 0.
func (t *Table) Cell(row, column int) string { return tidy(t.value(row, column)) }

// Record returns the cells of a row, whole.
func (t *Table) Record(row int) []string {
	cells := make([]string, len(t.Columns))
	for column := range cells {
		cells[column] = t.value(row, column)
	}
	return cells
}

// Line returns the line of the file on which a row starts, from 1.
func (t *Table) Line(row int) int { return int(t.rows[row].line) }

func (t *Table) value(row, column int) string { return t.valueIn(t.rows[row], t.positions[column]) }

func (t *Table) valueIn(row tableRow, position int) string {
	if position >= int(row.end-row.first) {
		return ""
	}
	return t.scanner.valueAt(int(t.starts[int(row.first)+position]))
}

// cellError names a cell by its line and column, and says what is wrong with it.
func (t *Table) cellError(row, column int, fault string) error {
	return fmt.Errorf("line %d: %s in %s %s", t.rows[row].line, quote.Text(t.value(row, column)), quote.Text(t.Columns[column]),
		fault)
}

// tidy makes text fit to show: valid, on one line, with single spaces and a bounded length.
func tidy(text string) string {
	const longest = 200
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "…"
	}
	isGap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "\ufffd"), isGap), " ")
}
