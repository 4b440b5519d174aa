package setup

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"xorscope/internal/quote"
	"xorscope/nn/dataset"
)

// MaxEdits bounds the log, so that checking a link stays quick.
const MaxEdits = 5000

// Edit is one change made to a run: a new value for a live key, or one of the actions below.
type Edit struct {
	At    Moment
	Name  string
	Value string
}

// The edits that are not keys. Weights and points are numbered from 0.
const (
	SetWeight   = "weight"
	AddPoint    = "add"
	MovePoint   = "move"
	RemovePoint = "remove"
	LabelPoint  = "label"
)

// actionArguments says what each action takes. How many inputs and labels there are depends on the data.
var actionArguments = map[string]struct {
	usage       string
	least, most int
}{
	SetWeight:   {"INDEX,VALUE", 2, 2},
	AddPoint:    {"the point's inputs and then its labels", 2, mostArguments},
	MovePoint:   {"INDEX and then the point's inputs", 2, mostArguments},
	RemovePoint: {"INDEX", 1, 1},
	LabelPoint:  {"INDEX and then the point's labels", 2, mostArguments},
}

const mostArguments = dataset.MaxInputs + dataset.MaxClasses

// Action returns the edit that does the named action with the given arguments.
func Action(name string, arguments ...float64) Edit {
	return Edit{Name: name, Value: formatNumbers(arguments)}
}

// Key returns the key that e sets, or nil if it is an action.
func (e Edit) Key() *Key { return keysByName[e.Name] }

// ChangesPoints reports whether e changes the data.
func (e Edit) ChangesPoints() bool { return e.Key() == nil && e.Name != SetWeight }

// Arguments returns an action's numbers.
func (e Edit) Arguments() []float64 {
	values, _, _ := arguments.parse(e.Value)
	return values
}

var arguments = listOf(number(-math.MaxFloat64, math.MaxFloat64), mostArguments, "")

// Supersedes reports whether e, made straight after earlier, leaves no trace of it.
func (e Edit) Supersedes(earlier Edit) bool {
	if e.At != earlier.At || e.Name != earlier.Name || e.Name == AddPoint || e.Name == RemovePoint {
		return false
	}
	return e.Key() != nil || e.Arguments()[0] == earlier.Arguments()[0]
}

func (e Edit) String() string { return e.At.String() + ":" + e.Name + "=" + e.Value }

// Checked returns e in its standard spelling, or an error that says what is allowed.
func (e Edit) Checked() (Edit, error) {
	if key := e.Key(); key != nil && key.Scope.Live() {
		var err error
		e.Value, err = key.Check(e.Value)
		return e, err
	}
	takes, known := actionArguments[e.Name]
	if !known {
		return e, fmt.Errorf("%s cannot change in mid-run; the trainer's keys can, as can epochs, target, tolerance, "+
			"restarts, weight, add, move, remove and label", quote.Text(e.Name))
	}
	values, standard, ok := arguments.parse(e.Value)
	if !ok || len(values) < takes.least || len(values) > takes.most {
		return e, fmt.Errorf("%s cannot be %s; it takes %s", e.Name, quote.Text(e.Value), takes.usage)
	}
	e.Value = standard
	return e, nil
}

func readEdits(c *Config, text string) (string, error) {
	c.Edits = nil
	if strings.Count(text, ";") >= MaxEdits {
		return "", fmt.Errorf("a run takes at most %d edits", MaxEdits)
	}
	for item := range strings.SplitSeq(text, ";") {
		when, change, _ := strings.Cut(item, ":")
		name, value, complete := strings.Cut(change, "=")
		at, _, timed := moment.parse(when)
		if !complete || !timed {
			return "", fmt.Errorf("%s is not MOMENT:NAME=VALUE, such as 1200:rate=0.1", quote.Text(item))
		}
		edit, err := Edit{at, name, value}.Checked()
		if err != nil {
			return "", err
		}
		c.Edits = append(c.Edits, edit)
	}
	slices.SortStableFunc(c.Edits, func(a, b Edit) int { return a.At.Compare(b.At) })
	return formatEdits(c.Edits), nil
}

func formatEdits(edits []Edit) string {
	items := make([]string, len(edits))
	for i, edit := range edits {
		items[i] = edit.String()
	}
	return strings.Join(items, ";")
}

// WithEdits returns s with the given log, whose edits must be checked and in order.
func (s Setup) WithEdits(edits []Edit) Setup {
	s = s.Without("edits")
	if len(edits) > 0 {
		s.given["edits"] = formatEdits(edits)
	}
	return s
}

// WithoutEdits returns s without the edits of one kind.
func (s Setup) WithoutEdits(unwanted func(Edit) bool) Setup {
	var c Config
	if log := s.Get("edits"); log != "" {
		readEdits(&c, log) // It was checked when it was set.
	}
	return s.WithEdits(slices.DeleteFunc(c.Edits, unwanted))
}

// WithoutWeights returns s without any weights that were given or typed, so that they come from the seed.
func (s Setup) WithoutWeights() Setup {
	return s.WithoutEdits(func(e Edit) bool { return e.Name == SetWeight }).Without("weights")
}
