package setup

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// How many setups can race.
const (
	MinEntrants = 2
	MaxEntrants = 6
)

// ParseEntrant reads what sets one entrant apart, as "key=value" items between slashes or spaces.
func ParseEntrant(text string) (Setup, error) {
	text = strings.NewReplacer(", ", ",", " = ", "=").Replace(text)
	var entrant Setup
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '/' || r == ' ' || r == '&' }) {
		name, value, _ := strings.Cut(item, "=")
		_, err := Find(name)
		if err != nil {
			return Setup{}, err
		}
		if !IsSetting(name) || slices.Contains(PointKeys(), name) {
			return Setup{}, fmt.Errorf("%s cannot differ in a race; the keys of the network and the trainer can", name)
		}
		entrant, err = entrant.With(name, value)
		if err != nil {
			return Setup{}, err
		}
	}
	return entrant, nil
}

// FormatRace writes entrants as the value of the key "race".
func FormatRace(entrants []Setup) string {
	texts := make([]string, len(entrants))
	for i, entrant := range entrants {
		texts[i] = strings.ReplaceAll(entrant.String(), "&", "/")
	}
	return strings.Join(texts, ";")
}

func readRace(c *Config, text string) (string, error) {
	texts := strings.Split(text, ";")
	if len(texts) < MinEntrants || len(texts) > MaxEntrants {
		return "", errors.New("it takes two to six setups with semicolons between them, such as rate=0.5;rate=2/hidden=3")
	}
	c.Race = make([]Setup, len(texts))
	for i, text := range texts {
		var err error
		c.Race[i], err = ParseEntrant(text)
		if err != nil {
			return "", err
		}
	}
	return FormatRace(c.Race), nil
}
