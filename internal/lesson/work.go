package lesson

import (
	"encoding/json"
	"errors"
	"fmt"

	"xorscope/internal/setup"
)

const workFormat = "xorscope-work"

// MaxWorkBytes bounds a hand-in.
const MaxWorkBytes = 4 << 20

// Work is what a student hands in: what she did at each step, and no marks.
type Work struct {
	Lesson  string     `json:"lesson"`
	Student string     `json:"student"`
	Steps   []StepWork `json:"steps"`
}

// StepWork is what a student did at one step.
type StepWork struct {
	// Answer is a number as she typed it, or the number of her choice.
	Answer string `json:"answer,omitempty"`
	// Run is the setup of the run that met the goal, or that she took her answer from. Without "at", it runs to its end.
	Run string `json:"run,omitempty"`
}

// IsWork reports whether data is meant as a hand-in.
func IsWork(data []byte) bool {
	named, _ := sniff(data)
	return named == workFormat
}

// Marshal returns the work as one line of text, which [ParseWork] reads.
func (w Work) Marshal() []byte {
	return marshal(struct {
		header
		Work
	}{header{workFormat, 1}, w}, "")
}

// ParseWork reads a hand-in. Fields that it does not know, such as marks that someone has added, are passed over.
// Even with an error, it returns the student's name if that could be read.
func ParseWork(data []byte) (Work, error) {
	data, err := checkHeader(data, "a hand-in", header{workFormat, 1}, MaxWorkBytes)
	if err != nil {
		return Work{}, err
	}
	var w Work
	damage := reworded(json.Unmarshal(data, &w))
	if w.Student != "" {
		name, err := setup.MustFind("student").Check(w.Student)
		if err != nil {
			return Work{}, err
		}
		w.Student = name
	}
	if damage != nil {
		return w, damage
	}
	if w.Lesson == "" {
		return w, errors.New(`"lesson" is missing`)
	}
	if len(w.Steps) > MaxSteps {
		return w, fmt.Errorf("it has %d steps, and a lesson at most %d", len(w.Steps), MaxSteps)
	}
	return w, nil
}
