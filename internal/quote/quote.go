// Package quote puts a user's text into messages.
package quote

import "strconv"

// Text returns text in quotes, with its control characters escaped, and cut short if it is long.
func Text(text string) string {
	const longest = 40
	count := 0
	for i := range text {
		if count++; count > longest {
			return strconv.Quote(text[:i] + "…")
		}
	}
	return strconv.Quote(text)
}
