package export

import (
	"fmt"
	"strings"
	"unicode"
)

// A syntax is how a language spells functions, strings and parameters.
type syntax struct {
	functions []string // pairs: a part of a formula, and its spelling
	escape    string   // the format of an escaped character above U+FFFF

	numberParameter, textParameter string // formats of a name
	listParameter, listArgument    string // any number of numbers, named x
	oneHot                         string // the format of a name and a literal: 1 if they are equal, and otherwise 0
}

// spell writes a formula in the language. It must not be given a user's text.
func (s syntax) spell(formula string) string {
	return strings.NewReplacer(s.functions...).Replace(formula)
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
