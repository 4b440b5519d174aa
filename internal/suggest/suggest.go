// Package suggest finds the name that someone who mistyped one most likely meant.
package suggest

import "strings"

// Nearest returns the name that is closest to word, or "" if none is close.
// A name is close if a few slips of the hand give it, or if one of the two contains the other.
func Nearest(word string, names []string) string {
	const longest = 40
	typed := []rune(strings.ToLower(word))
	if len(typed) > longest {
		return ""
	}
	nearest, least := "", longest
	for _, name := range names {
		lower := strings.ToLower(name)
		slips := distance(typed, []rune(lower))
		contained := min(len(typed), len(lower)) >= 4 &&
			(strings.Contains(lower, string(typed)) || strings.Contains(string(typed), lower))
		if slips < least && (slips <= (len(typed)+1)/3 || contained) {
			nearest, least = name, slips
		}
	}
	return nearest
}

// distance counts the letters to add, drop, change or swap with a neighbour, to turn a into b.
func distance(a, b []rune) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			if i == 0 || j == 0 {
				d[i][j] = i + j
				continue
			}
			d[i][j] = 1 + min(d[i-1][j], d[i][j-1], d[i-1][j-1])
			if a[i-1] == b[j-1] {
				d[i][j] = d[i-1][j-1]
			} else if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				d[i][j] = min(d[i][j], 1+d[i-2][j-2])
			}
		}
	}
	return d[len(a)][len(b)]
}
