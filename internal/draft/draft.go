// Package draft is a lesson that a teacher is still writing. Unlike a finished lesson, it may have gaps and faults.
package draft

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"xorscope/internal/lesson"
	"xorscope/internal/setup"
	"xorscope/nn/dataset"
)

// A Draft is never changed: its methods return another. The zero value has no steps.
type Draft struct {
	Name    string        `json:"name,omitempty"` // empty until it has been saved
	Title   string        `json:"title"`
	AskName bool          `json:"askName,omitempty"`
	Steps   []lesson.Step `json:"steps"`
	Table   *dataset.Set  `json:"table,omitempty"`
	// Saved is true while a file holds just what the draft does.
	Saved bool `json:"saved,omitempty"`
}

// From returns a draft of a finished lesson.
func From(l *lesson.Lesson) *Draft {
	return &Draft{Name: l.Name, Title: l.Title, AskName: l.AskName, Steps: l.Steps, Table: l.Table, Saved: true}
}

// With returns a copy of d, after a change to it.
func (d Draft) With(change func(*Draft)) *Draft {
	d.Steps, d.Saved = slices.Clone(d.Steps), false
	change(&d)
	return &d
}

// WithStep is [Draft.With] for one step, counted from 0. The change may write to the fields of the step's Goal and Ask.
func (d Draft) WithStep(index int, change func(*lesson.Step)) *Draft {
	return d.With(func(d *Draft) {
		step := &d.Steps[index]
		if step.Goal != nil {
			step.Goal = new(*step.Goal)
		}
		if step.Ask != nil {
			step.Ask = new(*step.Ask)
		}
		change(step)
	})
}

// WithRun returns d with the run that a step opens. An index past the last step adds one.
func (d Draft) WithRun(index int, keys setup.Setup) (*Draft, error) {
	usesTable := keys.Get("data") == setup.OwnData
	for other := range d.Steps {
		if usesTable && other != index && d.Keys(other).File != nil && !reflect.DeepEqual(d.Table, keys.File) {
			return nil, fmt.Errorf("a lesson carries one table with one choice of columns, and step %d has another", other+1)
		}
	}
	if index == lesson.MaxSteps {
		return nil, fmt.Errorf("a lesson takes at most %d steps", lesson.MaxSteps)
	}
	return d.With(func(d *Draft) {
		if index == len(d.Steps) {
			d.Steps = append(d.Steps, lesson.Step{})
		}
		if usesTable {
			d.Table = keys.File
		}
		d.Steps[index].Setup = keys.Explicit().String()
	}), nil
}

// Keys returns a step's setup, with the table if it uses that.
func (d Draft) Keys(index int) setup.Setup {
	keys, _, _ := setup.Parse(d.Steps[index].Setup) // Fault reports a bad one.
	if keys.Get("data") == setup.OwnData {
		keys.File = d.Table
	}
	return keys
}

// Paragraph returns typed text as a lesson takes it: on one line.
func Paragraph(text string) string { return strings.Join(strings.Fields(text), " ") }

// Gap names what has yet to be typed in a step, or is "". It is cheap, unlike [Draft.Fault].
func Gap(step lesson.Step) string {
	switch {
	case step.Text == "":
		return "it needs its text"
	case step.Goal != nil && step.Goal.Text == "":
		return "its goal needs its words"
	case step.Ask != nil && step.Ask.Text == "":
		return "its question needs its words"
	case step.Ask != nil && step.Ask.Choices != nil && len(step.Ask.Choices) < 2:
		return "its question needs two choices or more"
	}
	return ""
}

// Fault says why a step cannot be given to students yet.
func (d Draft) Fault(index int) error {
	err := (&lesson.Lesson{Table: d.Table}).CheckStep(d.Steps[index])
	if gap := Gap(d.Steps[index]); gap != "" {
		err = errors.New(gap)
	}
	if err != nil {
		return fmt.Errorf("step %d is not ready: %w", index+1, err)
	}
	return nil
}

// Lesson returns the finished lesson, or says what is missing. It has the table only if a step uses that.
func (d Draft) Lesson() (*lesson.Lesson, error) {
	l := &lesson.Lesson{Name: cmp.Or(d.Name, nameFor(d.Title)), Title: d.Title, AskName: d.AskName, Steps: d.Steps}
	switch {
	case len(d.Steps) == 0:
		return nil, errors.New("the lesson has no steps yet; set up a run, and add it as a step")
	case d.Title == "":
		return nil, errors.New("the lesson needs a title")
	}
	for index := range d.Steps {
		if err := d.Fault(index); err != nil {
			return nil, err
		}
		l.Table = cmp.Or(l.Table, d.Keys(index).File)
	}
	return l, l.Check()
}

// nameFor returns a lesson's name, made of the plain letters and digits in its title.
func nameFor(title string) string {
	isOther := func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }
	name := strings.Join(strings.FieldsFunc(strings.ToLower(title), isOther), "-")
	return cmp.Or(strings.TrimRight(name[:min(len(name), lesson.MaxName)], "-"), "lesson")
}
