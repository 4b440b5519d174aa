// Package lesson reads guided lessons: a few steps, each with its own setup, and a question
// or a goal that the app checks. It also reads what a student hands in. docs/lessons.md describes the format.
package lesson

import (
	"fmt"
	"slices"
	"sync"

	"xorscope/assets"
	"xorscope/nn/dataset"
)

// Lesson is a list of steps, of which there is at least one.
type Lesson struct {
	Name  string `json:"name"` // as written in a link
	Title string `json:"title"`
	// AskName makes a student give her name before she starts, so that she works on her own seeds only.
	AskName bool   `json:"askName,omitempty"`
	Steps   []Step `json:"steps"`
	// Table is the data of the steps whose setup has data=file.
	Table *dataset.Set `json:"table,omitempty"`
}

// OutOf returns the highest score.
func (l *Lesson) OutOf() (points int) {
	for _, step := range l.Steps {
		points += step.OutOf()
	}
	return points
}

// Step is one page of a lesson.
type Step struct {
	Text string `json:"text"`
	// Setup is a whole fragment. It owes nothing to earlier steps, so any step can be linked to.
	Setup string `json:"setup"`
	// Fixed keeps the setup's seed for every student, as a step whose words quote its run must.
	Fixed bool `json:"fixed,omitempty"`
	// Question is something to think about. Unlike Ask, it takes no answer.
	Question string `json:"question,omitempty"`
	Goal     *Goal  `json:"goal,omitempty"`
	Ask      *Ask   `json:"ask,omitempty"`
	// Answer is the explanation. It is shown once Ask is answered or, without an Ask, on request or when the goal is met.
	Answer string `json:"answer,omitempty"`
}

// OutOf returns the step's highest score: a point for its goal, and one for its Ask.
func (s Step) OutOf() (points int) {
	if s.Goal != nil {
		points++
	}
	if s.Ask != nil {
		points++
	}
	return points
}

// Builtin returns the lessons that come with the app, in order. They are not to be changed.
func Builtin() []*Lesson { return builtin() }

// Checking every setup would slow the page's start, so for these files it is left to the tests.
var builtin = sync.OnceValue(func() []*Lesson {
	lessons := make([]*Lesson, len(assets.LessonNames))
	for i, name := range assets.LessonNames {
		data, err := assets.Lesson(name)
		if err == nil {
			lessons[i], err = decode(data)
		}
		if err != nil {
			panic(fmt.Sprintf("lesson %s: %v", name, err)) // The data is compiled in.
		}
	}
	return lessons
})

// Find returns the built-in lesson of that name, or nil.
func Find(name string) *Lesson {
	if i := slices.Index(assets.LessonNames, name); i >= 0 {
		return Builtin()[i]
	}
	return nil
}
