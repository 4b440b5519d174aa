package session

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"xorscope/internal/grade"
	"xorscope/internal/lesson"
	"xorscope/internal/quote"
	"xorscope/internal/setup"
)

// recordKey says whose work in which lesson a record is.
type recordKey struct {
	Lesson  string `json:"lesson"` // its identity
	Student string `json:"student,omitempty"`
}

// record is what a student has done in a lesson. A change replaces it, so its pointer tells when it has changed.
type record struct {
	recordKey
	Step     int          `json:"step"` // the one that was open last
	Finished bool         `json:"finished,omitempty"`
	Steps    []stepRecord `json:"steps,omitempty"`
}

type stepRecord struct {
	lesson.StepWork
	GoalMet bool `json:"goalMet,omitempty"`
	Right   bool `json:"right,omitempty"`
}

func (c *Course) keyOf(l *lesson.Lesson) recordKey {
	return recordKey{c.identify(l), strings.ToLower(c.Student())}
}

// current returns the record of the open lesson, or nil.
func (c *Course) current() *record { return c.records[c.keyOf(c.s.Lesson)] }

// update changes the record of the open lesson.
func (c *Course) update(change func(r *record)) {
	next := record{recordKey: c.keyOf(c.s.Lesson), Steps: make([]stepRecord, len(c.s.Lesson.Steps))}
	if old := c.current(); old != nil {
		next.Step, next.Finished = old.Step, old.Finished
		copy(next.Steps, old.Steps)
	}
	change(&next)
	c.records[next.recordKey] = &next
}

// done returns the record of the open step.
func (c *Course) done() stepRecord {
	if r, step := c.current(), c.s.Config.Lesson.Step; r != nil && step <= len(r.Steps) {
		return r.Steps[step-1]
	}
	return stepRecord{}
}

// record changes the record of the open step.
func (c *Course) record(change func(done *stepRecord)) {
	c.update(func(r *record) { change(&r.Steps[c.s.Config.Lesson.Step-1]) })
	c.unsent = c.unsent || linkName(c.s.Lesson) == setup.OwnData
}

// Answer marks an answer to the open step's question. One that cannot be marked is reported, and she may try again.
func (c *Course) Answer(answer string) error {
	s, task := c.s, c.s.step.task
	if task == nil || task.Ask == nil || c.done().Answer != "" || c.NeedsName() {
		return nil
	}
	answer = strings.TrimSpace(answer)
	r, link := s.Run, c.done().Run
	var err error
	switch {
	case task.Ask.Of == "":
	case task.Goal == nil && task.Ask.LooksAhead():
		link = task.Opening() // She may well have pressed Next to see.
		r, err = task.Replay(link)
	case task.Goal != nil && !task.Goal.Met(r):
		err = errors.New("the question is about the run that meets the goal, so meet that first")
	case s.Playing() || s.goal != nil:
		s.Pause()
		err = errors.New("the run was still moving; it is paused now, so read it and answer again")
	default:
		link = runAsNow(r)
		if objection := task.Check(r); objection != nil {
			err = fmt.Errorf("this run does not count: %w", objection)
		}
	}
	right := false
	if err == nil {
		right, err = task.Ask.Mark(answer, r)
	}
	if s.Report(err) != nil {
		return err
	}
	s.Tell(Notice{})
	c.record(func(done *stepRecord) { done.Answer, done.Right, done.Run = answer, right, link })
	return nil
}

// Progress is how far a student has come in a lesson.
type Progress struct {
	Step, Steps  int // the step that she had open last is 0 if she has not begun
	Score, OutOf int
	Finished     bool
}

// Progress returns how far the student has come in a lesson.
func (c *Course) Progress(l *lesson.Lesson) Progress {
	progress := Progress{Steps: len(l.Steps), OutOf: l.OutOf()}
	r := c.records[c.keyOf(l)]
	if r == nil {
		return progress
	}
	progress.Step, progress.Finished = min(max(r.Step, 1), len(l.Steps)), r.Finished
	for _, done := range r.Steps {
		for _, scored := range []bool{done.GoalMet, done.Right} {
			if scored {
				progress.Score++
			}
		}
	}
	return progress
}

// Work returns what the student has done in a lesson.
func (c *Course) Work(l *lesson.Lesson) lesson.Work {
	work := lesson.Work{Lesson: l.Name, Student: c.Student(), Steps: make([]lesson.StepWork, len(l.Steps))}
	if r := c.records[c.keyOf(l)]; r != nil {
		for i := range min(len(r.Steps), len(l.Steps)) {
			work.Steps[i] = r.Steps[i].StepWork
		}
	}
	return work
}

// Unsent reports whether there is work in a teacher's lesson that has not been handed in.
func (c *Course) Unsent() bool { return c.unsent }

// HandedIn notes that the work has been saved or copied.
func (c *Course) HandedIn() { c.unsent = false }

// Resume takes up a lesson from a hand-in, at its first step that has points still to try for. It marks the work afresh.
func (c *Course) Resume(handIn []byte) error {
	work, err := lesson.ParseWork(handIn)
	if err != nil {
		return err
	}
	return c.ResumeAt(work, 0)
}

// ResumeAt is [Course.Resume] for work that has been read. It opens the given step, unless that is 0.
func (c *Course) ResumeAt(work lesson.Work, step int) error {
	s := c.s
	known := []*lesson.Lesson{s.Lesson, s.ownLesson, s.Store.home.lesson, lesson.Find(work.Lesson)}
	i := slices.IndexFunc(known, func(l *lesson.Lesson) bool { return l != nil && l.Name == work.Lesson })
	if i < 0 {
		return fmt.Errorf("this is work for the lesson %s; open that lesson first", quote.Text(work.Lesson))
	}
	l := known[i]
	resumed := record{recordKey: recordKey{c.identify(l), strings.ToLower(work.Student)}, Steps: make([]stepRecord, len(l.Steps))}
	if old := c.records[resumed.recordKey]; old != nil {
		resumed.Finished = old.Finished
		copy(resumed.Steps, old.Steps)
	}
	marks := grade.New(l).MarkWork(work)
	if marks.Err != nil && (work.Student != "" || !l.AskName) {
		return marks.Err
	}
	for i, mark := range marks.Steps {
		// What she has done here since is kept.
		done := &resumed.Steps[i]
		if i < len(work.Steps) && done.Answer == "" && (work.Steps[i].Answer != "" || mark.GoalMet) && marks.Err == nil {
			*done = stepRecord{work.Steps[i], mark.GoalMet, mark.Right}
		}
		untried := l.Steps[i].Goal != nil && !done.GoalMet || l.Steps[i].Ask != nil && done.Answer == ""
		if step < 1 && untried {
			step = i + 1
		}
	}
	if step < 1 || step > len(l.Steps) {
		step = len(l.Steps)
	}
	c.records[resumed.recordKey] = &resumed
	shown := s.forStep(&l.Steps[step-1]).Without("student")
	if work.Student != "" {
		shown, _ = shown.With("student", work.Student) // It has been checked.
	}
	return c.start(l, step, shown)
}
