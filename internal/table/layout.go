package table

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"xorscope/internal/quote"
)

// A table's layout is worked out from its opening: this many rows, or bytes.
const (
	openingRows  = 500
	openingBytes = 256 << 10
)

// separators are in order of preference. A comma comes late because it also
// turns up inside numbers and text.
var separators = []byte{'\t', ';', '|', ',', spaces}

// A layout says how a text holds its table.
type layout struct {
	separator byte
	header    []string    // nil when there is none
	first     scannedRow  // where the data begins
	cells     int         // how many cells a row usually has
	filled    int         // the same, leaving out empty ones at the end
	numeric   []bool      // for each column, whether it holds mostly numbers
	mark      decimalMark // the one that the opening's numbers agree on, if any
}

// An openingRow is a row near the top, which may be a title, a header or data.
type openingRow struct {
	scannedRow
	values  []string
	numbers int
}

// findLayout tells the separator, the header and the first row of data.
func findLayout(text string) (layout, error) {
	var l layout
	var opening, data []openingRow
	for _, separator := range separators {
		rows := readOpening(text, separator)
		if d := usualData(rows); len(d) > len(data) || len(d) == len(data) && countNumbers(d) > countNumbers(data) {
			l.separator, opening, data = separator, rows, d
		}
	}
	if len(data) == 0 {
		return l, noDataError(text)
	}
	if isNumberedHeader(data) {
		opening, data = slices.DeleteFunc(opening, func(r openingRow) bool { return r.line <= data[0].line }), data[1:]
	}
	l.filled = data[0].filled
	l.cells = commonest(data, func(r openingRow) int { return r.cells })
	if l.cells > MaxColumns {
		return l, fmt.Errorf("line %d has more columns than the limit of %d", data[0].line, MaxColumns)
	}
	l.findNumbers(data)

	firstSure := slices.IndexFunc(opening, func(r openingRow) bool {
		numbers, words := l.tally(r)
		return r.filled == l.filled && r.numbers >= 2 && numbers > words
	})
	if firstSure < 0 {
		firstSure = slices.IndexFunc(opening, func(r openingRow) bool { return r.line == data[0].line })
	}
	above := opening[:firstSure]
	header := l.findHeader(above)
	if header >= 0 {
		l.header = above[header].values[:min(above[header].filled, MaxColumns)]
		l.header[0] = strings.TrimPrefix(l.header[0], "# ")
	}
	first := firstSure
	for i := firstSure - 1; i > header; i-- {
		if l.isFlawedData(above[i], header >= 0) {
			first = i
		}
	}
	l.first = opening[first].scannedRow
	if header < 0 && first > 0 {
		return l, l.takeShortHeader(opening[first-1], data)
	}
	return l, nil
}

func readOpening(text string, separator byte) []openingRow {
	s := scanner{text: text[:min(len(text), openingBytes)], separator: separator}
	var rows []openingRow
	for len(rows) < openingRows {
		starts, scanned, ok := s.next(nil)
		if cutShort := s.at == len(s.text) && s.at < len(text); !ok || cutShort && len(rows) > 1 {
			break
		}
		row := openingRow{scannedRow: scanned, values: s.values(starts)}
		for _, value := range row.values {
			if isNumber(value) {
				row.numbers++
			}
		}
		rows = append(rows, row)
	}
	return rows
}

// usualData returns the rows that have two numbers and the commonest width,
// and were not split at the padding around their true separator.
func usualData(rows []openingRow) []openingRow {
	isSeparator := func(value string) bool { return value == "," || value == ";" || value == "|" }
	rows = slices.DeleteFunc(slices.Clone(rows), func(r openingRow) bool {
		return r.numbers < 2 || slices.ContainsFunc(r.values, isSeparator)
	})
	filled := commonest(rows, func(r openingRow) int { return r.filled })
	return slices.DeleteFunc(rows, func(r openingRow) bool { return r.filled != filled })
}

// commonest returns the most frequent size, or of several the one that gets there first.
func commonest(rows []openingRow, size func(openingRow) int) int {
	counts, best := map[int]int{}, 0
	for _, row := range rows {
		n := size(row)
		if counts[n]++; counts[n] > counts[best] {
			best = n
		}
	}
	return best
}

func countNumbers(rows []openingRow) int {
	n := 0
	for _, row := range rows {
		n += row.numbers
	}
	return n
}

// isNumberedHeader recognises the 0,1,2 that pandas writes above unnamed
// columns, by the decimals that every other row has in the first of them.
func isNumberedHeader(data []openingRow) bool {
	first := slices.Index(data[0].values, "0")
	if first < 0 || first > 1 || first == 1 && data[0].values[0] != "" || len(data) < 3 || data[0].filled > MaxColumns {
		return false
	}
	for i, value := range data[0].values[first:data[0].filled] {
		if value != strconv.Itoa(i) {
			return false
		}
	}
	return !slices.ContainsFunc(data[1:], func(r openingRow) bool { return r.values[first] != "" && !hasMark(r.values[first]) })
}

func noDataError(text string) error {
	rows := readOpening(text, ',')
	if len(rows) == 0 {
		return errors.New("the table is empty")
	}
	row := rows[min(1, len(rows)-1)] // the first may be a header
	line := text[row.offset:]
	if end := strings.IndexAny(line, "\r\n"); end >= 0 {
		line = line[:end]
	}
	return fmt.Errorf("no row has two numbers and a label, separated by commas, semicolons, tabs or spaces; line %d is %s", row.line, quote.Text(line))
}

// findNumbers sets l.numeric and l.mark.
func (l *layout) findNumbers(data []openingRow) {
	l.numeric = make([]bool, l.filled)
	marks := map[decimalMark]bool{}
	for column := range l.numeric {
		lead, mark := 0, unknownMark
		for _, row := range data {
			if value := row.values[column]; isNumber(value) {
				lead++
				if mark == unknownMark {
					mark = markOf(value)
				}
			} else if !isMissingNumber(value) {
				lead--
			}
		}
		if l.numeric[column] = lead > 0; lead > 0 && mark != unknownMark {
			marks[mark], l.mark = true, mark
		}
	}
	if len(marks) > 1 {
		l.mark = unknownMark
	}
}

// tally counts what a row has in the columns of numbers.
func (l *layout) tally(row openingRow) (numbers, words int) {
	for column, value := range row.values[:min(len(row.values), len(l.numeric))] {
		switch {
		case !l.numeric[column] || isMissingNumber(value):
		case isNumber(value):
			numbers++
		default:
			words++
		}
	}
	return numbers, words
}

// findHeader returns the row that names the most columns, or −1. That is
// neither a title or group heading above it, nor a row of units below it.
func (l *layout) findHeader(rows []openingRow) int {
	best, most := -1, 2
	for i, row := range rows {
		numbers, words := l.tally(row)
		if words <= numbers || row.cells < l.filled || l.separator == spaces && row.cells > l.filled {
			continue
		}
		names := map[string]bool{}
		for _, value := range row.values[:l.filled] {
			if !isMissingNumber(value) && value[0] != '(' && value[0] != '[' {
				names[value] = true
			}
		}
		if len(names) >= most {
			best, most = i, len(names)
		}
	}
	return best
}

// isFlawedData tells a row with a missing or bad value, which must be counted
// or reported, from a title or a row of units.
func (l *layout) isFlawedData(row openingRow, belowHeader bool) bool {
	numbers, words := l.tally(row)
	if belowHeader {
		return numbers > 0 || words == 0
	}
	return row.filled > 1 && (words == 0 || numbers >= words && row.filled >= l.filled)
}

// takeShortHeader deals with names above the data that are too few for it. R
// leaves out the name of its row numbers. Any other shortfall suggests that
// values were split, as unquoted decimal commas are.
func (l *layout) takeShortHeader(row openingRow, data []openingRow) error {
	if row.filled < 3 || row.filled >= l.filled || row.numbers > 0 {
		return nil
	}
	rowNumbers := row.filled == l.filled-1
	for i, d := range data[:min(len(data), 2)] {
		rowNumbers = rowNumbers && d.values[0] == strconv.Itoa(i+1)
	}
	if rowNumbers {
		l.header = append([]string{"row"}, row.values[:row.filled]...)
	} else if l.separator != spaces {
		return widthError(data[0].line, l.filled, row.filled, l.separator)
	}
	return nil
}

// fits reports whether a row's cells line up with the columns.
func (l *layout) fits(row scannedRow) bool {
	return row.cells == l.cells || row.cells >= l.filled && row.filled <= max(l.filled, len(l.header))
}

func widthError(line, got, want int, separator byte) error {
	advice := "put quotes around a value that contains the separator"
	if got < want && separator == spaces {
		advice = "write NA for a missing value"
	} else if got < want {
		advice = "leave a missing value's cell empty, or remove the line"
	}
	return fmt.Errorf("line %d should have %d cells but has %d; %s", line, want, got, advice)
}
