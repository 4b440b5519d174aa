package session

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"xorscope/internal/lesson"
	"xorscope/internal/quote"
	"xorscope/internal/session/progress"
	"xorscope/internal/setup"
)

// current returns the record of the open lesson, or nil.
func (c *Course) current() *progress.Record { return c.book.Find(c.s.Lesson, c.Student()) }

// update changes the record of the open lesson.
func (c *Course) update(change func(r *progress.Record)) {
	c.book.Update(c.s.Lesson, c.Student(), change)
}

// done returns the record of the open step.
func (c *Course) done() progress.Step { return c.current().At(c.s.Config.Lesson.Step) }

// record changes the record of the open step.
func (c *Course) record(change func(done *progress.Step)) {
	c.update(func(r *progress.Record) {
		change(&r.Steps[c.s.Config.Lesson.Step-1])
		r.Unsent = linkName(c.s.Lesson) == setup.OwnData
	})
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
	case s.Playing() || s.Seeking():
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
	c.record(func(done *progress.Step) { done.Answer, done.Right, done.Run = answer, right, link })
	return nil
}

// Progress returns how far the student has come in a lesson.
func (c *Course) Progress(l *lesson.Lesson) progress.Summary { return c.book.Summary(l, c.Student()) }

// Work returns what the student has done in a lesson.
func (c *Course) Work(l *lesson.Lesson) lesson.Work { return c.book.Work(l, c.Student()) }

// Unsent reports whether the student has work in her teacher's lesson that she has not handed in.
func (c *Course) Unsent() bool {
	r := c.book.Find(c.s.ownLesson, c.Student())
	return r != nil && r.Unsent
}

// HandedIn notes that the work in a lesson has been saved or copied.
func (c *Course) HandedIn(l *lesson.Lesson) {
	c.book.Update(l, c.Student(), func(r *progress.Record) { r.Unsent = false })
}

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
	next, err := c.book.Merge(l, work)
	if err != nil {
		return err
	}
	if step < 1 || step > len(l.Steps) {
		step = next
	}
	shown := s.forStep(&l.Steps[step-1]).Without("student")
	if work.Student != "" {
		shown, _ = shown.With("student", work.Student) // It has been checked.
	}
	return c.start(l, step, shown)
}
