// Package grade marks what students hand in, by replaying their runs. It trusts nothing in a hand-in.
package grade

import (
	"errors"
	"fmt"
	"strings"

	"xorscope/internal/lesson"
	"xorscope/internal/quote"
	"xorscope/internal/run"
)

// Marker marks the hand-ins of one lesson. Goroutines may share it.
type Marker struct{ lesson *lesson.Lesson }

// New returns a marker for a lesson that has been checked.
func New(l *lesson.Lesson) Marker { return Marker{l} }

// Result is the marks of one hand-in.
type Result struct {
	Student      string // empty if it could not be read
	Score, OutOf int
	Steps        []Step // one for each of the lesson's
	// Err says why the hand-in could not be marked at all. Its score is then 0.
	Err error
}

// Step is the marks of one step.
type Step struct {
	Score, OutOf   int
	GoalMet, Right bool
	// Reason says why work that was handed in got nothing. It is empty for a wrong answer, and for a step not attempted.
	Reason string
}

// Mark marks a hand-in. The work that this takes is bounded, whatever the hand-in holds.
func (m Marker) Mark(handIn []byte) Result {
	work, err := lesson.ParseWork(handIn)
	if err != nil {
		return m.refuse(work, err)
	}
	return m.MarkWork(work)
}

// MarkWork is [Marker.Mark] for a hand-in that has been read.
func (m Marker) MarkWork(work lesson.Work) Result {
	switch l := m.lesson; {
	case work.Lesson != l.Name:
		return m.refuse(work, fmt.Errorf("it is for the lesson %s, and not for %s", quote.Text(work.Lesson), quote.Text(l.Name)))
	case len(work.Steps) > len(l.Steps):
		return m.refuse(work, fmt.Errorf("it has %d steps, and the lesson has %d", len(work.Steps), len(l.Steps)))
	case l.AskName && work.Student == "":
		return m.refuse(work, errors.New("it names no student"))
	}
	result := m.refuse(work, nil)
	for i, done := range work.Steps {
		if step := &result.Steps[i]; step.OutOf > 0 && done != (lesson.StepWork{}) {
			step.mark(m.lesson.Task(i+1, work.Student), done)
			result.Score += step.Score
		}
	}
	return result
}

// refuse returns a result with no points.
func (m Marker) refuse(work lesson.Work, err error) Result {
	result := Result{Student: work.Student, OutOf: m.lesson.OutOf(), Err: err}
	for _, step := range m.lesson.Steps {
		result.Steps = append(result.Steps, Step{OutOf: step.OutOf()})
	}
	return result
}

func (s *Step) mark(task *lesson.Task, done lesson.StepWork) {
	var reasons []string
	r, err := replay(task, done)
	if err != nil {
		reasons = append(reasons, "the run does not count: "+err.Error())
	}
	if r != nil && task.Goal != nil {
		s.GoalMet = true
		s.Score++
	}
	if ask := task.Ask; ask != nil && done.Answer != "" && (ask.Of == "" || r != nil) {
		s.Right, err = ask.Mark(done.Answer, r)
		if err != nil {
			reasons = append(reasons, err.Error())
		}
	}
	if s.Right {
		s.Score++
	}
	s.Reason = strings.Join(reasons, "; ")
}

// replay returns the student's run if it counts and meets the goal. It returns nil if the step needs none.
func replay(task *lesson.Task, done lesson.StepWork) (*run.Run, error) {
	link, takesNumber := done.Run, task.Ask != nil && task.Ask.Of != ""
	switch {
	case task.Goal == nil && !takesNumber, link == "" && !takesNumber:
		return nil, nil
	case link == "":
		link = task.Opening()
	}
	r, err := task.Replay(link)
	if err != nil {
		return nil, err
	}
	if err := task.Check(r); err != nil {
		return nil, err
	}
	if task.Goal != nil && !task.Goal.Met(r) {
		return nil, errors.New("it does not meet the goal")
	}
	return r, nil
}
