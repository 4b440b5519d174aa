package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"xorscope/internal/quote"
	"xorscope/internal/table/cells"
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
	header    []string   // nil when there is none
	first     scannedRow // where the data begins
	cells     int        // how many cells a row usually has
	filled    int        // the same, leaving out empty ones at the end
	numeric   []bool     // for each column, whether it holds mostly numbers
	mark      cells.Mark // the one that the opening's numbers agree on, if any
}

// An openingRow is a row near the top, which may be a title, a header or data.
type openingRow struct {
	scannedRow
	values  []string
	numbers int
}

// A reading is the opening as one separator splits it.
type reading struct {
	separator byte
	opening   []openingRow
	data      []openingRow // the rows that look like the table's own
	numbers   int          // how many a row must have to be among them
}

// bestReading takes the rows with two numbers for data, since titles seldom have them. It settles for rows
// with one number, and then for rows of words alone, only if they are far more.
func bestReading(text string, separators []byte, fewestColumns int) (best reading) {
	var openings [][]openingRow
	for _, separator := range separators {
		openings = append(openings, readOpening(text, separator))
	}
	for _, least := range []struct{ numbers, cells int }{{2, 2}, {1, 2}, {0, 2}, {1, 1}, {0, 1}} {
		if least.cells == 1 && (best.data != nil || least.numbers == 0 && fewestColumns > 1) {
			break
		}
		var choice reading
		for i, opening := range openings {
			r := reading{separators[i], opening, usualData(opening, least.numbers, least.cells), least.numbers}
			if r.isBetterThan(choice) {
				choice = r
			}
		}
		if len(best.data) == 0 || len(choice.data) > 2*len(best.data)+2 {
			best = choice
		}
	}
	return best
}

// firstData returns the place in the opening of the first row that looks like data.
func (r reading) firstData() int {
	return slices.IndexFunc(r.opening, func(row openingRow) bool { return row.line == r.data[0].line })
}

func (r reading) isBetterThan(other reading) bool {
	if len(r.data) == 0 {
		return false
	}
	// Any prose has words between spaces or commas, so a table of words must be regular, and have a row below its header.
	if below := len(r.opening) - r.firstData(); r.numbers == 0 && (len(r.data) < 2 || 4*len(r.data) < 3*below) {
		return false
	}
	if len(r.data) != len(other.data) {
		return len(r.data) > len(other.data)
	}
	// Commas find two numbers in "1,5 2,5" as well, but leave a cell over.
	numbers, otherNumbers := countNumbers(r.data), countNumbers(other.data)
	return numbers > otherNumbers || numbers == otherNumbers && r.numbers > 1 && r.data[0].filled < other.data[0].filled
}

// findLayout tells the separator, the header and the first row of data.
func findLayout(text string, separators []byte, fewestColumns int) (layout, error) {
	r := bestReading(text, separators, fewestColumns)
	l, opening, data := layout{separator: r.separator}, r.opening, r.data
	if len(data) == 0 {
		return l, noTableError{noDataError(text)}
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
	if r.numbers == 0 {
		l.findHeaderAmongWords(data)
		if l.header != nil {
			l.first = opening[r.firstData()+1].scannedRow
		}
		return l, nil
	}

	firstSure := slices.IndexFunc(opening, func(row openingRow) bool {
		numbers, words := l.tally(row)
		return row.filled == l.filled && row.numbers >= r.numbers && numbers > words
	})
	if firstSure < 0 {
		firstSure = slices.IndexFunc(opening, func(r openingRow) bool { return r.line == data[0].line })
	}
	above := opening[:firstSure]
	header := l.findHeader(above)
	if header >= 0 {
		l.header = above[header].values[:min(above[header].filled, MaxColumns)]
		l.header[0] = withoutHash(l.header[0])
	} else {
		header = l.findCommentedHeader(above)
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
			if cells.IsNumber(value) {
				row.numbers++
			}
		}
		rows = append(rows, row)
	}
	return rows
}

// usualData returns the rows that have enough numbers and cells, and the commonest
// width, and were not split at the padding around their true separator.
func usualData(rows []openingRow, numbers, width int) []openingRow {
	isSeparator := func(value string) bool { return value == "," || value == ";" || value == "|" }
	rows = slices.DeleteFunc(slices.Clone(rows), func(r openingRow) bool {
		return r.numbers < numbers || r.filled < width || slices.ContainsFunc(r.values, isSeparator)
	})
	filled := commonest(rows, func(r openingRow) int { return r.filled })
	return slices.DeleteFunc(rows, func(r openingRow) bool { return r.filled != filled })
}

// commonest returns the most frequent size, or of several the one that gets there first.
func commonest(rows []openingRow, size func(openingRow) int) int {
	counts, best := map[int]int{}, 0
	for _, row := range rows {
		n := size(row)
		counts[n]++
		if counts[n] > counts[best] {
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
	return !slices.ContainsFunc(data[1:],
		func(r openingRow) bool { return r.values[first] != "" && !cells.HasMark(r.values[first]) })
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
	return fmt.Errorf("there are no rows of data with commas, semicolons, tabs or spaces between the cells; line %d is %s",
		row.line, quote.Text(line))
}

// findNumbers sets l.numeric and l.mark.
func (l *layout) findNumbers(data []openingRow) {
	l.numeric = make([]bool, l.filled)
	marks := map[cells.Mark]bool{}
	for column := range l.numeric {
		lead, mark := 0, cells.UnknownMark
		for _, row := range data {
			if value := row.values[column]; cells.IsNumber(value) {
				lead++
				if mark == cells.UnknownMark {
					mark = cells.MarkOf(value)
				}
			} else if !cells.IsMissingNumber(value) {
				lead--
			}
		}
		l.numeric[column] = lead > 0
		if lead > 0 && mark != cells.UnknownMark {
			marks[mark], l.mark = true, mark
		}
	}
	if len(marks) > 1 {
		l.mark = cells.UnknownMark
	}
}

// tally counts what a row has in the columns of numbers.
func (l *layout) tally(row openingRow) (numbers, words int) {
	for column, value := range row.values[:min(len(row.values), len(l.numeric))] {
		switch {
		case !l.numeric[column] || cells.IsMissingNumber(value):
		case cells.IsNumber(value):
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
	best, most := -1, min(2, l.filled)
	for i, row := range rows {
		numbers, words := l.tally(row)
		if words <= numbers || row.cells < l.filled || l.separator == spaces && row.cells > l.filled {
			continue
		}
		names := map[string]bool{}
		for _, value := range row.values[:l.filled] {
			if !cells.IsMissingNumber(value) && value[0] != '(' && value[0] != '[' {
				names[value] = true
			}
		}
		if len(names) >= most {
			best, most = i, len(names)
		}
	}
	return best
}

// withoutHash drops the mark that makes a header a comment. A lone # names a column of row numbers.
func withoutHash(name string) string { return cmp.Or(strings.TrimLeft(name, "# "), name) }

// findCommentedHeader takes the names from a line such as "# x y label", whose # is a cell too many. It returns the row, or −1.
func (l *layout) findCommentedHeader(rows []openingRow) int {
	for i, row := range slices.Backward(rows) {
		if row.values[0] == "#" && row.filled == l.filled+1 && row.numbers == 0 {
			for _, name := range row.values[1:min(row.filled, MaxColumns)] {
				l.header = append(l.header, strings.TrimSuffix(name, ","))
			}
			return i
		}
	}
	return -1
}

// findHeaderAmongWords takes the first row for the header, unless most of its words recur in their columns.
func (l *layout) findHeaderAmongWords(data []openingRow) {
	recurring := 0
	for column, value := range data[0].values[:l.filled] {
		if slices.ContainsFunc(data[1:], func(row openingRow) bool { return row.values[column] == value }) {
			recurring++
		}
	}
	l.first = data[0].scannedRow
	if 2*recurring < l.filled {
		l.header = data[0].values[:l.filled]
		l.header[0] = withoutHash(l.header[0])
	}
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
