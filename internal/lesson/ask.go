package lesson

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"xorscope/internal/quote"
	"xorscope/internal/run"
	"xorscope/internal/setup"
)

// Limits on the choices of an [Ask]. That on a choice is in characters.
const (
	MaxChoices = 6
	MaxChoice  = 120
)

// Ask is a question that the student answers and the app marks. It has Choices, a Number or an Of.
type Ask struct {
	Text    string   `json:"text"`
	Choices []string `json:"choices,omitempty"`
	Right   int      `json:"right,omitempty"` // of the choices, counted from 1
	Number  *float64 `json:"number,omitempty"`
	// Of names the number to take from the student's own run: one of [Quantities].
	Of     string  `json:"of,omitempty"`
	Within float64 `json:"within,omitempty"`
}

// Quantities are the forms that [Ask.Of] takes. Training points and weights are counted from 1.
var Quantities = []string{"rms", "test-rms", "accuracy", "test-accuracy", "epochs", "output:POINT", "weight:INDEX",
	"next-weight:INDEX"}

// Mark reports whether an answer is right. r is the student's run, which only an Ask with Of looks at.
// An error means that the answer cannot be marked, and so is neither right nor wrong.
func (a *Ask) Mark(answer string, r *run.Run) (right bool, err error) {
	if a.Choices != nil {
		choice, err := strconv.Atoi(strings.TrimSpace(answer))
		if err != nil || choice < 1 || choice > len(a.Choices) {
			return false, fmt.Errorf("%s is not one of the choices, which are 1 to %d", quote.Text(answer), len(a.Choices))
		}
		return choice == a.Right, nil
	}
	readings := readNumber(answer)
	if len(readings) == 0 {
		return false, fmt.Errorf("%s is not a number, such as 0.25 or −1,5", quote.Text(answer))
	}
	expected, err := a.Expected(r)
	slack := a.Within + 1e-12*math.Abs(expected) // So that rounding does not lose an answer at the very edge.
	return err == nil && slices.ContainsFunc(readings, func(v float64) bool { return math.Abs(v-expected) <= slack }), err
}

// Expected returns the right answer of an Ask that has no choices.
func (a *Ask) Expected(r *run.Run) (float64, error) {
	if a.Number != nil {
		return *a.Number, nil
	}
	name, place, _ := strings.Cut(a.Of, ":")
	index, _ := strconv.Atoi(place)
	item := func(what string, values []float64) (float64, error) {
		if index < 1 || index > len(values) {
			return 0, fmt.Errorf("the question is about %s %d, and the run has %d", what, index, len(values))
		}
		return values[index-1], nil
	}
	switch name {
	case "epochs":
		return float64(r.Now().Epoch), nil
	case "weight":
		return item("weight", r.Weights())
	case "next-weight":
		next := r.Fork()
		next.Advance(next.Later(1), run.Unlimited)
		return item("weight", next.Weights())
	case "output":
		var first []float64
		for _, outputs := range r.Task().Outputs(r.Weights(), r.TrainData()) {
			first = append(first, outputs[0])
		}
		return item("training point", first)
	}
	summary := r.Summary()
	score := map[string]*float64{
		"rms": &summary.RMS, "test-rms": summary.TestRMS, "accuracy": summary.Accuracy, "test-accuracy": summary.TestAccuracy,
	}[name]
	if score == nil {
		return 0, fmt.Errorf("the question is about %s, which this run does not have", name)
	}
	if strings.HasSuffix(name, "accuracy") {
		return 100 * *score, nil
	}
	return *score, nil
}

// LooksAhead reports whether the answer lies in the run's next update.
func (a *Ask) LooksAhead() bool { return strings.HasPrefix(a.Of, "next-") }

// readNumber returns what a student can have meant by text. "1,250" has two readings, and a word has none.
func readNumber(text string) (readings []float64) {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r) || strings.ContainsRune("'’", r):
			return -1
		case strings.ContainsRune("−–—", r):
			return '-'
		}
		return r
	}, text)
	text = strings.TrimSuffix(text, "%")
	if top, bottom, isFraction := strings.Cut(text, "/"); isFraction {
		a, b := readDecimal(top, ".", ","), readDecimal(bottom, ".", ",")
		if a == nil || b == nil || b[0] == 0 {
			return nil
		}
		return []float64{a[0] / b[0]}
	}
	return append(readDecimal(text, ".", ","), readDecimal(text, ",", ".")...)
}

// readDecimal returns text as one number with the given decimal mark and mark between thousands, or as none.
func readDecimal(text, decimal, thousands string) []float64 {
	whole, fraction, _ := strings.Cut(text, decimal)
	groups := strings.Split(whole, thousands)
	if lead := strings.TrimLeft(groups[0], "+-"); len(groups) > 1 && (lead == "" || lead[0] == '0' || len(lead) > 3) {
		return nil
	}
	if slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 }) {
		return nil
	}
	plain := strings.Join(groups, "")
	if fraction != "" {
		plain += "." + fraction
	}
	v, err := strconv.ParseFloat(plain, 64)
	if err != nil || strings.Trim(plain, "0123456789+-.eE") != "" {
		return nil
	}
	return []float64{v}
}

// check says what is wrong with the Ask of a step that has the given setup.
func (a *Ask) check(keys setup.Setup) error {
	if err := checkText("text", a.Text, 1, MaxText); err != nil {
		return err
	}
	kinds := 0
	for _, given := range []bool{a.Choices != nil, a.Number != nil, a.Of != ""} {
		if given {
			kinds++
		}
	}
	switch {
	case kinds != 1:
		return errors.New(`it takes one of "choices", "number" and "of"`)
	case a.Choices != nil:
		return a.checkChoices()
	case a.Right != 0:
		return errors.New(`"right" goes with "choices"`)
	case !(a.Within >= 0 && a.Within <= math.MaxFloat64):
		return errors.New(`"within" takes a number from 0 up`)
	case a.Number != nil:
		if !(math.Abs(*a.Number) <= math.MaxFloat64) {
			return errors.New(`"number" takes a number`)
		}
		return nil
	}
	return a.checkOf(keys)
}

func (a *Ask) checkChoices() error {
	if len(a.Choices) < 2 || len(a.Choices) > MaxChoices {
		return fmt.Errorf(`"choices" has %d choices; it takes 2 to %d`, len(a.Choices), MaxChoices)
	}
	for _, choice := range a.Choices {
		if err := checkText("choices", choice, 1, MaxChoice); err != nil {
			return err
		}
	}
	if a.Right < 1 || a.Right > len(a.Choices) {
		return fmt.Errorf(`"right" takes the number of the right choice, from 1 to %d`, len(a.Choices))
	}
	if a.Within != 0 {
		return errors.New(`"within" goes with "number" or "of"`)
	}
	return nil
}

func (a *Ask) checkOf(keys setup.Setup) error {
	name, place, numbered := strings.Cut(a.Of, ":")
	index, err := strconv.Atoi(place)
	known := slices.ContainsFunc(Quantities, func(form string) bool {
		formName, _, takesNumber := strings.Cut(form, ":")
		return formName == name && takesNumber == numbered
	})
	if !known || numbered && err != nil {
		return fmt.Errorf(`"of" cannot be %s; it takes %s`, quote.Text(a.Of), strings.Join(Quantities, ", "))
	}
	if a.Within == 0 && name != "epochs" {
		return errors.New(`"of" needs "within": how far off an answer may be, such as 0.001`)
	}
	r, err := run.New(keys)
	if err != nil {
		return err
	}
	probe := *a
	if a.LooksAhead() {
		probe.Of = fmt.Sprint("weight:", index) // An update can be slow, and the same weights exist before it.
	}
	_, err = probe.Expected(r)
	return err
}
