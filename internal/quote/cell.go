package quote

import (
	"regexp"
	"strings"
)

var signedNumber = regexp.MustCompile(`^[-+][\d.,]*([eE][-+]?\d+)?%?$`)

// Cell returns text for a CSV file. A spreadsheet would run some texts as formulas, so those get an apostrophe in front.
func Cell(text string) string {
	start := strings.TrimSpace(text)
	if start == "" || !strings.Contains("=+-@", start[:1]) || signedNumber.MatchString(text) {
		return text
	}
	return "'" + text
}
