// Package playground turns a TensorFlow Playground link into the equivalent setup.
package playground

import (
	"net/url"
	"slices"
	"strings"
)

const host = "playground.tensorflow.org"

// sharedKeys are both the Playground's and ours.
var sharedKeys = []string{"activation", "noise", "seed"}

// ownKeys mark a setup as ours even beside one of the Playground's keys, which
// is then a slip to report.
var ownKeys = []string{"v", "preset", "data", "features", "hidden", "trainer", "rate", "batch"}

// Is reports whether link is an address at the Playground, or has keys that
// only the Playground uses.
func Is(link string) bool {
	if slices.ContainsFunc(sections(link), isAddress) {
		return true
	}
	found := false
	for _, p := range pairs(link) {
		if slices.Contains(ownKeys, p.key) {
			return false
		}
		found = found || isKey(p.key) && !slices.Contains(sharedKeys, p.key)
	}
	return found
}

// sections splits a link at each #. There are two when a whole address is
// used as a fragment, and a browser may have escaped the second.
func sections(link string) []string {
	return strings.Split(strings.ReplaceAll(strings.TrimSpace(link), "%23", "#"), "#")
}

func isAddress(text string) bool {
	text = strings.ToLower(text)
	for _, prefix := range []string{"https://", "http://", "www."} {
		text = strings.TrimPrefix(text, prefix)
	}
	rest, ok := strings.CutPrefix(text, host)
	return ok && (rest == "" || rest[0] == '/' || rest[0] == '?')
}

type pair struct{ key, value string }

// pairs returns the settings in a link's fragment or, failing that, its query.
func pairs(link string) []pair {
	all := sections(link)
	text := all[len(all)-1]
	if before, query, ok := strings.Cut(text, "?"); ok && !strings.Contains(before, "=") {
		text = query
	} else if isAddress(text) {
		return nil
	}
	var found []pair
	for setting := range strings.SplitSeq(strings.ReplaceAll(text, "&amp;", "&"), "&") { // as copied from a page's source
		key, value, isPair := strings.Cut(setting, "=")
		if plain, err := url.PathUnescape(value); err == nil {
			value = plain
		}
		key = strings.TrimSpace(key)
		if isPair && key != "" {
			found = append(found, pair{key, strings.TrimSpace(value)})
		}
	}
	return found
}
