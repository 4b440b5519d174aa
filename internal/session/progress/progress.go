// Package progress keeps what each student has done in each lesson.
package progress

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strings"

	"xorscope/internal/grade"
	"xorscope/internal/lesson"
)

// Book holds a record for each student and lesson. The zero value is empty.
type Book struct {
	records    map[Key]*Record
	identities map[*lesson.Lesson]string
}

// Key says whose work in which lesson a record is.
type Key struct {
	Lesson  string `json:"lesson"` // its identity
	Student string `json:"student,omitempty"`
}

// Record is what a student has done in a lesson. A change replaces it, so its pointer tells when it has changed.
type Record struct {
	Key
	Step     int    `json:"step"` // the one that was open last
	Finished bool   `json:"finished,omitempty"`
	Unsent   bool   `json:"unsent,omitempty"` // it has work for a teacher that has not been handed in
	Steps    []Step `json:"steps,omitempty"`
}

// Step is what a student has done at one step, and how it was marked.
type Step struct {
	lesson.StepWork
	GoalMet bool `json:"goalMet,omitempty"`
	Right   bool `json:"right,omitempty"`
}

// At returns the record of a step, counted from 1. r may be nil.
func (r *Record) At(step int) Step {
	if r == nil || step > len(r.Steps) {
		return Step{}
	}
	return r.Steps[step-1]
}

// Identify returns what tells a lesson from all others: its name and, unless it is built in, a hash of its words.
func (b *Book) Identify(l *lesson.Lesson) string {
	switch {
	case l == nil:
		return ""
	case l == lesson.Find(l.Name):
		return l.Name
	case b.identities == nil:
		b.identities = map[*lesson.Lesson]string{}
	}
	if b.identities[l] == "" {
		words, hash := *l, fnv.New32a()
		words.Table = nil
		hash.Write(words.Marshal())
		b.identities[l] = fmt.Sprintf("%s#%x", l.Name, hash.Sum32())
	}
	return b.identities[l]
}

func (b *Book) keyOf(l *lesson.Lesson, student string) Key {
	return Key{b.Identify(l), strings.ToLower(student)}
}

// Find returns a student's record in a lesson, or nil.
func (b *Book) Find(l *lesson.Lesson, student string) *Record { return b.records[b.keyOf(l, student)] }

// Update changes a student's record in a lesson.
func (b *Book) Update(l *lesson.Lesson, student string, change func(r *Record)) {
	next := Record{Key: b.keyOf(l, student)}
	if old := b.Find(l, student); old != nil {
		next = *old
	}
	steps := make([]Step, len(l.Steps))
	copy(steps, next.Steps)
	next.Steps = steps
	change(&next)
	b.Add(&next)
}

// Add puts records in the book, in place of any with the same keys.
func (b *Book) Add(records ...*Record) {
	if b.records == nil {
		b.records = map[Key]*Record{}
	}
	for _, r := range records {
		if r != nil {
			b.records[r.Key] = r
		}
	}
}

// Records returns every record, in a fixed order.
func (b *Book) Records() []*Record {
	return slices.SortedFunc(maps.Values(b.records), func(x, y *Record) int {
		return cmp.Or(strings.Compare(x.Lesson, y.Lesson), strings.Compare(x.Student, y.Student))
	})
}

// Summary is how far a student has come in a lesson.
type Summary struct {
	Step, Steps  int // the step that she had open last is 0 if she has not begun
	Score, OutOf int
	Finished     bool
}

// Summary returns how far a student has come in a lesson.
func (b *Book) Summary(l *lesson.Lesson, student string) Summary {
	summary, r := Summary{Steps: len(l.Steps), OutOf: l.OutOf()}, b.Find(l, student)
	if r == nil {
		return summary
	}
	summary.Step, summary.Finished = min(max(r.Step, 1), len(l.Steps)), r.Finished
	for _, done := range r.Steps {
		for _, scored := range []bool{done.GoalMet, done.Right} {
			if scored {
				summary.Score++
			}
		}
	}
	return summary
}

// Work returns what a student has done in a lesson, as she would hand it in.
func (b *Book) Work(l *lesson.Lesson, student string) lesson.Work {
	work, r := lesson.Work{Lesson: l.Name, Student: student}, b.Find(l, student)
	for i := range l.Steps {
		work.Steps = append(work.Steps, r.At(i+1).StepWork)
	}
	return work
}

// Merge marks a hand-in afresh, and adds it to its student's record. An answer that the record has already is kept.
// It returns the first step that has points still to try for, or else the last.
func (b *Book) Merge(l *lesson.Lesson, work lesson.Work) (step int, err error) {
	if l.AskName && work.Student == "" {
		return 1, nil // She had not begun.
	}
	marks := grade.New(l).MarkWork(work)
	if marks.Err != nil {
		return 0, marks.Err
	}
	step = len(l.Steps)
	b.Update(l, work.Student, func(r *Record) {
		for i, mark := range slices.Backward(marks.Steps) {
			done := &r.Steps[i]
			if i < len(work.Steps) && done.Answer == "" && (work.Steps[i].Answer != "" || mark.GoalMet) {
				*done = Step{work.Steps[i], mark.GoalMet, mark.Right}
			}
			if l.Steps[i].Goal != nil && !done.GoalMet || l.Steps[i].Ask != nil && done.Answer == "" {
				step = i + 1
			}
		}
	})
	return step, nil
}
