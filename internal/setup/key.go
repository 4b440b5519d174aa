package setup

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"xorscope/internal/quote"
	"xorscope/internal/suggest"
)

// Scope says what changing a key does to a run.
type Scope uint8

const (
	Start  Scope = iota // the run starts again
	Renew               // the weights are kept, and the trainer starts afresh from them
	Tune                // the trainer carries on
	Stop                // only when the run ends is affected
	Replay              // records a run, and implies no preset
	Shown               // presentation: never changes a result
)

// Live reports whether a key of this scope can change in mid-run.
func (s Scope) Live() bool { return s == Renew || s == Tune || s == Stop }

// Key defines one name in a setup.
type Key struct {
	Name    string
	Label   string // beside its control
	Help    string // one sentence
	Default string // on a truth table; empty if there is none, or if the trainer has its own
	Scope   Scope
	Stops   []string // the positions of its slider, if it has one
	Type
}

// Type is the values that a key can take.
type Type struct {
	Allowed string
	Choices []Choice // when there are few enough to list
	Boolean bool
	Text    bool // any text, whose case is kept
	// read stores the value in c and returns its standard spelling.
	read func(c *Config, text string) (standard string, err error)
}

// Choice is one value of a key, with its name for people.
type Choice struct{ Value, Title string }

var keysByName = map[string]*Key{}

func init() {
	Keys = keyTable()
	for _, key := range Keys {
		keysByName[key.Name] = key
	}
}

// Keys lists every key, in the order that setups are written.
var Keys []*Key

// Find returns the named key. The error offers the nearest name.
func Find(name string) (*Key, error) {
	if key := keysByName[name]; key != nil {
		return key, nil
	}
	if nearest := suggest.Nearest(name, keyNames()); nearest != "" {
		return nil, fmt.Errorf("%s is not a setup key; did you mean %s?", quote.Text(name), nearest)
	}
	return nil, fmt.Errorf("%s is not a setup key, such as data, hidden or rate", quote.Text(name))
}

// MustFind is [Find] for a name that is written in the program.
func MustFind(name string) *Key {
	key, err := Find(name)
	if err != nil {
		panic(err)
	}
	return key
}

func keyNames() []string {
	names := make([]string, len(Keys))
	for i, key := range Keys {
		names[i] = key.Name
	}
	return names
}

// Check returns the standard spelling of a value, or an error that says what is allowed.
func (k *Key) Check(value string) (string, error) {
	text := strings.TrimSpace(value)
	if !k.Text {
		// The typographic minus is what the app itself shows, so people paste it back.
		text = strings.ReplaceAll(strings.ToLower(text), "−", "-")
	}
	standard, err := k.read(new(Config), text)
	switch {
	case err == errNotAllowed:
		return "", fmt.Errorf("%s cannot be %s; it takes %s", k.Name, quote.Text(value), k.Allowed)
	case err != nil:
		return "", fmt.Errorf("%s: %w", k.Name, err)
	}
	return standard, nil
}

func sentence(items []string, conjunction string) string {
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// NearestStop returns the position of the key's slider for a value, which may lie between its stops.
func (k *Key) NearestStop(value string) int {
	if i := slices.Index(k.Stops, value); i >= 0 {
		return i
	}
	wanted, _ := strconv.ParseFloat(value, 64)
	nearest, gap := 0, math.Inf(1)
	for i, stop := range k.Stops {
		if v, err := strconv.ParseFloat(stop, 64); err == nil && math.Abs(v-wanted) < gap {
			nearest, gap = i, math.Abs(v-wanted)
		}
	}
	return nearest
}
