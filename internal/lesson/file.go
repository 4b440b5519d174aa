package lesson

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"unicode"
	"unicode/utf8"

	"xorscope/internal/run"
	"xorscope/internal/setup"
)

const (
	format  = "xorscope-lesson"
	version = 1
)

// Limits on a lesson. Those on text are in characters.
const (
	MaxBytes = 1 << 20
	MaxSteps = 50
	maxName  = 40
	maxTitle = 80
	maxText  = 1000
)

var byteOrderMark = []byte("\uFEFF")

// file is a lesson as it is stored. Steps are read one by one, so that an error can name its step.
type file[S any] struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Name    string `json:"name"`
	Title   string `json:"title"`
	Steps   []S    `json:"steps"`
}

// Is reports whether data is meant as a lesson, even one that [Parse] refuses.
func Is(data []byte) bool {
	data = bytes.TrimSpace(bytes.TrimPrefix(data[:min(len(data), MaxBytes)], byteOrderMark))
	if !bytes.HasPrefix(data, []byte("{")) {
		return false
	}
	// The file may not be valid JSON. A saved run can hold any text, but never after this key.
	_, rest, _ := bytes.Cut(data, []byte(`"format"`))
	return bytes.HasPrefix(bytes.TrimLeft(rest, ": \t\r\n"), []byte(`"`+format+`"`))
}

// Parse reads a lesson's file. The error names the line, or the step and the field, that is wrong.
func Parse(data []byte) (*Lesson, error) {
	l, err := decode(data)
	if err != nil {
		return nil, err
	}
	if err := l.check(); err != nil {
		return nil, err
	}
	return l, nil
}

// Marshal returns the lesson as a file that [Parse] reads.
func (l *Lesson) Marshal() []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false) // Setups are full of ampersands.
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(file[Step]{format, version, l.Name, l.Title, l.Steps}); err != nil {
		panic(err) // Only NaN and infinity fail, and JSON cannot have given either.
	}
	return out.Bytes()
}

func decode(data []byte) (*Lesson, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("a lesson takes at most %d MB", MaxBytes>>20)
	}
	data = bytes.TrimPrefix(data, byteOrderMark)
	if !utf8.Valid(data) {
		return nil, errors.New("this is not UTF-8 text; save the lesson again as UTF-8")
	}
	// The version comes first, as a later one may have fields that this one would refuse.
	var f file[json.RawMessage]
	err := json.Unmarshal(data, &f)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		before := data[:max(0, min(int(syntax.Offset), len(data))-1)]
		return nil, fmt.Errorf("line %d is not valid JSON: %w", 1+bytes.Count(before, []byte("\n")), err)
	}
	if f.Format != format {
		return nil, fmt.Errorf(`this is not a lesson, whose "format" is %q`, format)
	}
	if f.Version != version {
		return nil, fmt.Errorf(`"version" must be the number %d; a higher version needs a newer xorscope`, version)
	}
	if err := decodeStrictly(data, &f); err != nil {
		return nil, err
	}
	if len(f.Steps) == 0 || len(f.Steps) > MaxSteps {
		return nil, fmt.Errorf(`"steps" has %d steps; it takes 1 to %d`, len(f.Steps), MaxSteps)
	}
	l := &Lesson{Name: f.Name, Title: f.Title, Steps: make([]Step, len(f.Steps))}
	for i, step := range f.Steps {
		if err := decodeStrictly(step, &l.Steps[i]); err != nil {
			return nil, fmt.Errorf("step %d: %w", i+1, err)
		}
	}
	return l, nil
}

// decodeStrictly refuses unknown fields, and words its errors for the file's author.
func decodeStrictly(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if err == nil {
		return nil
	}
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case !ok:
		return fmt.Errorf("%.80s", strings.TrimPrefix(err.Error(), "json: "))
	case mismatch.Field == "":
		return fmt.Errorf("it must be %s", kinds[mismatch.Type.Kind()])
	}
	return fmt.Errorf("%.40q takes %s", mismatch.Field, kinds[mismatch.Type.Kind()])
}

var kinds = map[reflect.Kind]string{
	reflect.String:  "text in quotes",
	reflect.Bool:    "true or false",
	reflect.Int:     "a whole number",
	reflect.Float64: "a number",
	reflect.Slice:   "a list in [ ]",
	reflect.Struct:  "an object in { }",
	reflect.Map:     "an object in { }",
}

func (l *Lesson) check() error {
	if l.Name == "" || len(l.Name) > maxName || strings.Trim(l.Name, "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
		return fmt.Errorf(`"name" cannot be %.40q; it takes 1 to %d of a to z, 0 to 9 and the hyphen`, l.Name, maxName)
	}
	if err := checkText("title", l.Title, 1, maxTitle); err != nil {
		return err
	}
	for i, step := range l.Steps {
		if err := step.check(); err != nil {
			return fmt.Errorf("step %d: %w", i+1, err)
		}
	}
	return nil
}

func (s Step) check() error {
	if err := cmp.Or(
		checkText("text", s.Text, 1, maxText),
		checkText("question", s.Question, 0, maxText),
		checkText("answer", s.Answer, 0, maxText),
	); err != nil {
		return err
	}
	if strings.TrimSpace(s.Setup) == "" {
		return errors.New(`"setup" is missing; every step has one, such as "data=xor&hidden=2"`)
	}
	keys, _, err := setup.Parse(s.Setup)
	if err == nil {
		err = run.Check(keys)
	}
	if err == nil && keys.Get("lesson") != "" {
		err = errors.New("a step cannot open a lesson")
	}
	if err != nil {
		return fmt.Errorf(`"setup": %w`, err)
	}
	if s.Goal != nil {
		if err := s.Goal.check(); err != nil {
			return fmt.Errorf(`"goal": %w`, err)
		}
	}
	return nil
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
