package playground

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"xorscope/internal/quote"
)

const hideSuffix = "_hide"

// defaults has each of the Playground's keys, with what leaving it out means.
var defaults = map[string]string{
	"problem": "classification", "dataset": "circle", "regDataset": "reg-plane",
	"noise": "0", "percTrainData": "50", "seed": "1",

	"x": "true", "y": "true", "xSquared": "false", "ySquared": "false", "xTimesY": "false",
	"sinX": "false", "sinY": "false", "cosX": "false", "cosY": "false",

	"networkShape": "4,2", "activation": "tanh", "initZero": "false",
	"learningRate": "0.03", "batchSize": "10", "regularization": "none", "regularizationRate": "0",

	"showTestData": "false", "discretize": "false",
	"collectStats": "false", "hideText": "false", "tutorial": "",
}

func isKey(key string) bool {
	_, ok := defaults[key]
	return ok || strings.HasSuffix(key, hideSuffix)
}

// A state is a link's values. Its methods read one each, and keep the first fault.
type state struct {
	values map[string]string
	keys   []string // in the link's order
	err    error
}

func readState(link string) *state {
	s := &state{values: map[string]string{}}
	for _, p := range pairs(link) {
		if _, repeated := s.values[p.key]; !repeated {
			s.keys = append(s.keys, p.key)
		}
		s.values[p.key] = p.value
	}
	return s
}

// text takes an empty value as one left out, as the Playground does.
func (s *state) text(key string) string { return cmp.Or(s.values[key], defaults[key]) }

func (s *state) refuse(key, allowed string) {
	name := key
	if _, known := defaults[key]; !known {
		name = quote.Text(key) // Any name can end in _hide.
	}
	if s.err == nil {
		s.err = fmt.Errorf("in the Playground link, %s must be %s, not %s", name, allowed, quote.Text(s.text(key)))
	}
}

func (s *state) choice(key string, allowed ...string) string {
	if !slices.Contains(allowed, s.text(key)) {
		last := len(allowed) - 1
		s.refuse(key, strings.Join(allowed[:last], ", ")+" or "+allowed[last])
	}
	return s.text(key)
}

func (s *state) on(key string) bool {
	return s.text(key) != "" && s.choice(key, "true", "false") == "true"
}

func (s *state) number(key string, least, most float64) float64 {
	v, err := strconv.ParseFloat(s.text(key), 64)
	if err != nil || !(v >= least && v <= most) {
		s.refuse(key, fmt.Sprintf("a number from %g to %g", least, most))
	}
	return math.Abs(v) // never −0
}

func (s *state) count(key string, most int) int {
	n, err := strconv.Atoi(s.text(key))
	if err != nil || n < 1 || n > most {
		s.refuse(key, fmt.Sprintf("a whole number from 1 to %d", most))
	}
	return n
}

// seed takes the five decimals that the Playground writes as a whole number.
func (s *state) seed() uint64 {
	if n, err := strconv.ParseUint(s.text("seed"), 10, 32); err == nil {
		return n
	}
	return uint64(math.Round(s.number("seed", 0, 1) * 1e5))
}

// shape returns the hidden layers. Here alone, an empty value means none.
func (s *state) shape() string {
	const key, mostLayers, mostUnits = "networkShape", 8, 128
	if value, given := s.values[key]; given && value == "" {
		return "none"
	}
	widths := strings.Split(s.text(key), ",")
	for i, width := range widths {
		n, err := strconv.Atoi(strings.TrimSpace(width))
		if err != nil || n < 1 || n > mostUnits || i == mostLayers {
			s.refuse(key, fmt.Sprintf("up to %d widths from 1 to %d, such as 4,2", mostLayers, mostUnits))
			break
		}
		widths[i] = strconv.Itoa(n)
	}
	return strings.Join(widths, ",")
}
