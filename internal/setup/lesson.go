package setup

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"xorscope/assets"
)

// LessonStep is a step of a lesson, counted from 1. The zero value is no lesson.
type LessonStep struct {
	Name string
	Step int
}

// String writes "NAME", or "NAME/STEP" after the first step.
func (l LessonStep) String() string {
	if l.Step <= 1 {
		return l.Name
	}
	return fmt.Sprint(l.Name, "/", l.Step)
}

func lessonStep() parser[LessonStep] {
	names := words(append(slices.Clone(assets.LessonNames), OwnData)...)
	return parser[LessonStep]{
		allowed: names.allowed + ", and then a step if you like, as in stalls/2",
		parse: func(text string) (LessonStep, string, bool) {
			nameText, stepText, _ := strings.Cut(text, "/")
			name, _, named := names.parse(nameText)
			step, _, numbered := integer(1, 1000).parse(cmp.Or(stepText, "1"))
			return LessonStep{name, step}, LessonStep{name, step}.String(), named && numbered
		},
	}
}

// maxStudent bounds a student's name, in characters.
const maxStudent = 80

func readStudent(_ *Config, text string) (string, error) {
	name := strings.Join(strings.Fields(text), " ")
	length := utf8.RuneCountInString(name)
	if length == 0 || length > maxStudent || !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl) {
		return "", errNotAllowed
	}
	return name, nil
}
