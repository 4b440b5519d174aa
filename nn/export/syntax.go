package export

import (
	"fmt"
	"strings"
	"unicode"
)

// A syntax is how a language spells functions and strings.
type syntax struct {
	functions []string // pairs: a part of a formula, and its spelling
	escape    string   // the format of an escaped character above U+FFFF
}

// quote returns a string literal that is on one line and hides nothing. It
// escapes < as well, so that the code can sit inside a page's script element.
func (s syntax) quote(text string) string {
	literal := []byte{'"'}
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			literal = append(literal, '\\', byte(r))
		case unicode.IsPrint(r) && r != '<':
			literal = append(literal, string(r)...)
		case r <= 0xffff:
			literal = fmt.Appendf(literal, `\u%04x`, r)
		default:
			literal = fmt.Appendf(literal, s.escape, r)
		}
	}
	return string(append(literal, '"'))
}

// A source is a file being written.
type source struct{ strings.Builder }

// lines adds one or more whole lines.
func (s *source) lines(format string, args ...any) {
	fmt.Fprintf(s, format, args...)
	s.WriteByte('\n')
}

// each adds a line for each item.
func (s *source) each(format string, items []string) {
	for _, item := range items {
		s.lines(format, item)
	}
}
