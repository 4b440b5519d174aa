package table

import "strings"

// spaces, as a separator, stands for any run of spaces and tabs.
const spaces = ' '

// A scanner splits text into rows of cells. Unlike encoding/csv, it takes
// padding around quotes, runs of spaces and bare CRs, and it copies nothing:
// a cell is known by its offset.
type scanner struct {
	text      string
	separator byte
	at        int // the offset of the next row
	lines     int // the line ends before at
}

// A scannedRow describes the row that a scanner has just passed.
type scannedRow struct {
	offset   int
	line     int // from 1
	cells    int
	filled   int // the cells up to the last one that is not empty
	badQuote bool
}

// next appends to starts the offset of each cell in the next row, up to
// MaxColumns of them. It passes over rows that hold nothing.
func (s *scanner) next(starts []uint32) ([]uint32, scannedRow, bool) {
	for before := len(starts); s.at < len(s.text); starts = starts[:before] {
		row := scannedRow{offset: s.at, line: s.lines + 1}
		for more := true; more; {
			start, end, closed := s.cellAt(s.at)
			row.cells++
			if row.cells <= MaxColumns {
				starts = append(starts, uint32(start))
			}
			if start < end && s.text[start] == '"' {
				row.badQuote = row.badQuote || !closed
				s.lines += lineEnds(s.text[start:end])
				if s.valueAt(start) != "" {
					row.filled = row.cells
				}
			} else if start < end {
				row.filled = row.cells
			}
			more = s.passSeparator(end)
		}
		if row.filled > 0 && !isDecoration(s.text[row.offset:s.at]) {
			return starts, row, true
		}
	}
	return starts, scannedRow{}, false
}

// cellAt returns the bounds of the cell at offset at, without its leading
// padding, and whether it is a properly quoted one.
func (s *scanner) cellAt(at int) (start, end int, quoted bool) {
	text, separator := s.text, s.separator
	start = s.skipPadding(at)
	if start < len(text) && text[start] == '"' {
		if end, ok := s.quotedEnd(start); ok {
			return start, end, true
		}
	}
	for end = start; end < len(text); end++ {
		if c := text[end]; c == separator || c <= '\r' && s.endsCell(c) {
			break
		}
	}
	return start, end, false
}

// quotedEnd returns the offset after the quote that closes the one at start,
// if there is one and the cell ends there.
func (s *scanner) quotedEnd(start int) (end int, ok bool) {
	for end = start; end < len(s.text) && s.text[end] == '"'; { // a doubled quote goes round again
		inside := strings.IndexByte(s.text[end+1:], '"')
		if inside < 0 {
			return 0, false
		}
		end += inside + 2
	}
	after := end
	if s.separator != spaces {
		after = s.skipPadding(end)
	}
	return end, after == len(s.text) || s.endsCell(s.text[after])
}

func (s *scanner) endsCell(c byte) bool {
	return c == s.separator || c == '\n' || c == '\r' || c == '\t' && s.separator == spaces
}

func (s *scanner) skipPadding(at int) int {
	for at < len(s.text) && (s.text[at] == ' ' || s.text[at] == '\t' && s.separator != '\t') {
		at++
	}
	return at
}

// passSeparator moves past what follows a cell, and reports whether the row goes on.
func (s *scanner) passSeparator(end int) bool {
	s.at = s.skipPadding(end)
	if s.at == len(s.text) {
		return false
	}
	if c := s.text[s.at]; c != '\n' && c != '\r' {
		if s.separator != spaces {
			s.at++
		}
		return true
	}
	if strings.HasPrefix(s.text[s.at:], "\r\n") {
		s.at++
	}
	s.at++
	s.lines++
	return false
}

// valueAt returns the text of the cell at an offset, without padding or quotes.
func (s *scanner) valueAt(at int) string {
	start, end, quoted := s.cellAt(at)
	if quoted {
		return strings.TrimSpace(strings.ReplaceAll(s.text[start+1:end-1], `""`, `"`))
	}
	return strings.TrimSpace(s.text[start:end])
}

// values returns the text of the cells at the given offsets.
func (s *scanner) values(starts []uint32) []string {
	values := make([]string, len(starts))
	for i, start := range starts {
		values[i] = s.valueAt(int(start))
	}
	return values
}

func lineEnds(text string) int {
	n := 0
	for i := range len(text) {
		if text[i] == '\n' || text[i] == '\r' && !strings.HasPrefix(text[i:], "\r\n") {
			n++
		}
	}
	return n
}

// isDecoration is true of the ruled lines and code fences around a pasted table.
func isDecoration(line string) bool {
	if strings.TrimLeft(line, "-=+|: \t\r\n") == "" {
		return strings.Contains(line, "--") || strings.Contains(line, "==")
	}
	return strings.HasPrefix(line, "```")
}
