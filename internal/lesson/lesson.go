// Package lesson reads guided lessons: a few steps, each with its own setup, and a question
// to predict or a goal that the app checks. docs/lessons.md describes the format.
package lesson

import (
	"fmt"
	"slices"
	"sync"

	"xorscope/assets"
)

// Lesson is a list of steps, of which there is at least one.
type Lesson struct {
	Name  string `json:"name"` // as written in a link
	Title string `json:"title"`
	Steps []Step `json:"steps"`
}

// Step is one page of a lesson.
type Step struct {
	Text string `json:"text"`
	// Setup is a whole fragment. It owes nothing to earlier steps, so any step can be linked to.
	Setup    string `json:"setup"`
	Question string `json:"question,omitempty"`
	Goal     *Goal  `json:"goal,omitempty"`
	// Answer is revealed on request, or when the goal is met.
	Answer string `json:"answer,omitempty"`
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
