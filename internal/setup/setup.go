// Package setup is the list of keys that describes a run: the page's fragment, the
// command's flags and the saved file. One table, [Keys], defines them all.
package setup

//go:generate go run ../tools/reference

import (
	"fmt"
	"maps"
	"net/url"
	"strconv"
	"strings"

	"xorscope/internal/quote"
	"xorscope/internal/setup/playground"
	"xorscope/nn/dataset"
)

// Setup holds the keys that were given, each checked and in its standard spelling.
// The zero value gives none. A Setup is never changed: its methods return copies.
type Setup struct {
	given map[string]string
	// File is the user's own data, for data=file.
	File *dataset.Set
}

// Parse reads "key=value&key=value", alone or as the fragment of a link.
// A TensorFlow Playground link is converted, and notes then say what was lost.
func Parse(link string) (s Setup, notes []string, err error) {
	link = strings.TrimSpace(link)
	if playground.Is(link) {
		link, notes, err = playground.Convert(link)
		if err != nil {
			return Setup{}, nil, err
		}
	}
	if _, fragment, found := strings.Cut(link, "#"); found {
		link = fragment
	} else if strings.Contains(link, "://") {
		link = ""
	}
	for pair := range strings.SplitSeq(link, "&") {
		if pair == "" {
			continue
		}
		text, err := url.PathUnescape(pair)
		if err != nil {
			return Setup{}, nil, fmt.Errorf("%s has a %% that is not part of an escape such as %%2C", quote.Text(pair))
		}
		name, value, _ := strings.Cut(text, "=")
		s, err = s.With(strings.TrimSpace(name), value)
		if err != nil {
			return Setup{}, nil, err
		}
	}
	return s, notes, nil
}

// With returns s with one key set. The error names a bad key or value, and says what is allowed.
func (s Setup) With(name, value string) (Setup, error) {
	key, err := Find(name)
	if err != nil {
		return s, err
	}
	value, err = key.Check(value)
	if err != nil {
		return s, err
	}
	s = s.Without(name)
	s.given[name] = value
	return s, nil
}

// WithSeed is [Setup.With] for a seed from 0 to [MaxSeed].
func (s Setup) WithSeed(seed int) Setup {
	s = s.Without()
	s.given["seed"] = strconv.Itoa(seed)
	return s
}

// Without returns s with the named keys left out.
func (s Setup) Without(names ...string) Setup {
	given := make(map[string]string, len(s.given)+1)
	maps.Copy(given, s.given)
	for _, name := range names {
		delete(given, name)
	}
	s.given = given
	return s
}

// Get returns the value that a key was given, or "" if it was given none.
func (s Setup) Get(name string) string { return s.given[name] }

// Results returns s without the keys that are only presentation.
func (s Setup) Results() Setup { return s.filter(func(k *Key) bool { return k.Scope != Shown }) }

// Presentation returns only the keys of s that never change a result.
func (s Setup) Presentation() Setup {
	s.File = nil
	return s.filter(func(k *Key) bool { return k.Scope == Shown })
}

func (s Setup) filter(keep func(*Key) bool) Setup {
	s = s.Without()
	maps.DeleteFunc(s.given, func(name string, _ string) bool { return !keep(keysByName[name]) })
	return s
}

// Over returns base with the keys of s laid over it.
func (s Setup) Over(base Setup) Setup {
	base = base.Without()
	maps.Copy(base.given, s.given)
	if s.File != nil {
		base.File = s.File
	}
	return base
}

// Explicit returns s with the preset that it implies spelled out, so that adding a key keeps it.
func (s Setup) Explicit() Setup {
	for name := range s.given {
		if scope := keysByName[name].Scope; scope != Shown && scope != Replay {
			return s
		}
	}
	s = s.Without()
	s.given["preset"] = defaultPreset
	return s
}

// String writes the keys in the order of the table. It is what [Parse] reads.
func (s Setup) String() string {
	var pairs []string
	for _, key := range Keys {
		if value, given := s.given[key.Name]; given {
			if key.Text {
				value = strings.ReplaceAll(url.QueryEscape(value), "+", "%20")
			}
			pairs = append(pairs, key.Name+"="+value)
		}
	}
	return strings.Join(pairs, "&")
}
