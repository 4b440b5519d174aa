package lesson

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"xorscope/internal/quote"
	"xorscope/internal/run"
	"xorscope/internal/setup"
)

const (
	format  = "xorscope-lesson"
	version = 2
)

// Limits on a lesson. Those on text are in characters.
const (
	MaxBytes = 16 << 20
	MaxSteps = 50
	MaxName  = 40
	MaxTitle = 80
	MaxText  = 1000
)

// Is reports whether data is meant as a lesson, even one that [Parse] refuses.
func Is(data []byte) bool {
	named, hasSteps := sniff(data)
	return named == format || hasSteps && named != "xorscope" && named != workFormat
}

// Parse reads a lesson's file, of any version so far. The error names the line, or the step and the field, that is wrong.
func Parse(data []byte) (*Lesson, error) {
	l, err := decode(data)
	if err != nil {
		return nil, err
	}
	if err := l.Check(); err != nil {
		return nil, err
	}
	return l, nil
}

// Marshal returns the lesson as a file that [Parse] reads.
func (l *Lesson) Marshal() []byte {
	words := *l
	words.Table = nil
	file := marshal(struct {
		header
		Lesson
	}{header{format, version}, words}, "  ")
	if l.Table == nil {
		return file
	}
	// The table takes one line, where indenting would give each of its numbers one.
	return fmt.Appendf(file[:len(file)-len("\n}\n")], ",\n  \"table\": %s}\n", marshal(l.Table, ""))
}

func decode(data []byte) (*Lesson, error) {
	// Steps are read one by one, so that an error can name its step.
	var file struct {
		header
		Lesson
		Steps []json.RawMessage `json:"steps"`
	}
	data, err := checkHeader(data, "a lesson", header{format, version}, MaxBytes)
	if err != nil {
		return nil, err
	}
	if err := unmarshalStrictly(data, &file); err != nil {
		return nil, err
	}
	if err := checkLength(len(file.Steps)); err != nil {
		return nil, err
	}
	l := &file.Lesson
	l.Steps = make([]Step, len(file.Steps))
	for i, step := range file.Steps {
		if err := unmarshalStrictly(step, &l.Steps[i]); err != nil {
			return nil, fmt.Errorf("step %d: %w", i+1, err)
		}
	}
	if file.Version == 1 {
		migrate(l)
	}
	return l, nil
}

func checkLength(steps int) error {
	if steps == 0 || steps > MaxSteps {
		return fmt.Errorf(`"steps" has %d steps; it takes 1 to %d`, steps, MaxSteps)
	}
	return nil
}

// Check says what is wrong with the lesson, and puts its goals' keys in their standard spelling.
func (l *Lesson) Check() error {
	if l.Name == "" || len(l.Name) > MaxName || strings.Trim(l.Name, "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
		return fmt.Errorf(`"name" cannot be %s; it takes 1 to %d of a to z, 0 to 9 and the hyphen`, quote.Text(l.Name), MaxName)
	}
	if err := cmp.Or(checkText("title", l.Title, 1, MaxTitle), checkLength(len(l.Steps))); err != nil {
		return err
	}
	if l.Table != nil {
		if err := l.Table.Validate(); err != nil {
			return fmt.Errorf(`"table": %w`, err)
		}
	}
	for i, step := range l.Steps {
		if err := l.CheckStep(step); err != nil {
			return fmt.Errorf("step %d: %w", i+1, err)
		}
	}
	return nil
}

// CheckStep says what is wrong with a step of the lesson.
func (l *Lesson) CheckStep(s Step) error {
	if err := cmp.Or(
		checkText("text", s.Text, 1, MaxText),
		checkText("question", s.Question, 0, MaxText),
		checkText("answer", s.Answer, 0, MaxText),
	); err != nil {
		return err
	}
	if strings.TrimSpace(s.Setup) == "" {
		return errors.New(`"setup" is missing; every step has one, such as "data=xor&hidden=2"`)
	}
	keys, err := l.parse(s.Setup)
	if err == nil {
		err = run.Check(keys)
	}
	if err == nil && keys.Get("lesson")+keys.Get("student") != "" {
		err = errors.New("a step cannot open a lesson, or name a student")
	}
	if err != nil {
		return fmt.Errorf(`"setup": %w`, err)
	}
	if s.Goal != nil {
		if err := s.Goal.check(); err != nil {
			return fmt.Errorf(`"goal": %w`, err)
		}
		if _, err := s.Goal.solved(keys); err != nil && s.Goal.Solution != "" {
			return fmt.Errorf(`"goal": "solution": %w`, err)
		}
	}
	if s.Ask != nil {
		if err := s.Ask.check(keys); err != nil {
			return fmt.Errorf(`"ask": %w`, err)
		}
	}
	return nil
}

// parse reads a setup, in which data=file is the lesson's table.
func (l *Lesson) parse(link string) (setup.Setup, error) {
	keys, _, err := setup.Parse(link)
	if err == nil && keys.Get("data") == setup.OwnData {
		if l.Table == nil {
			return keys, errors.New(`data=file needs the data itself, in the lesson's "table"`)
		}
		keys.File = l.Table
	}
	return keys, err
}

func checkText(field, text string, least, most int) error {
	switch length := utf8.RuneCountInString(text); {
	case len(strings.TrimSpace(text)) < least:
		return fmt.Errorf("%q is missing", field)
	case length > most:
		return fmt.Errorf("%q has %d characters; it takes at most %d", field, length, most)
	case strings.ContainsFunc(text, unicode.IsControl):
		return fmt.Errorf("%q takes one paragraph, with no line break, tab or other control character", field)
	}
	return nil
}
