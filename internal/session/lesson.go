package session

import (
	"errors"
	"fmt"
	"slices"

	"xorscope/internal/lesson"
	"xorscope/internal/setup"
)

// tuition is the user's place in a lesson.
type tuition struct {
	// Lesson is nil unless one is open.
	Lesson *lesson.Lesson
	// GoalMet and Revealed stay set until the step is left.
	GoalMet, Revealed bool

	own *lesson.Lesson // from a file, for lesson=file
}

func (s *Session) findLesson(place setup.LessonStep) (*lesson.Lesson, error) {
	found := lesson.Find(place.Name)
	if place.Name == setup.OwnData {
		found = s.own
	}
	switch {
	case place.Name == "":
	case found == nil:
		return nil, errors.New("lesson=file needs the lesson itself, which a link cannot carry; open its file")
	case place.Step > len(found.Steps):
		return nil, fmt.Errorf("lesson=%s has no step %d; its steps are 1 to %d", place.Name, place.Step, len(found.Steps))
	}
	return found, nil
}

// withLessonSetup lays keys over the setup of their lesson's step, unless they have a run of their own.
func (s *Session) withLessonSetup(keys setup.Setup) (setup.Setup, error) {
	place := keys.Shown().Lesson
	found, err := s.findLesson(place)
	if found == nil || keys.Results().String() != "" {
		return keys, err
	}
	step, _, err := setup.Parse(found.Steps[place.Step-1].Setup)
	return keys.Over(step), err
}

// OpenLesson goes to a step of a lesson, counted from 1. With no name, it closes the lesson and keeps the run.
func (s *Session) OpenLesson(name string, step int) {
	kept := s.shown.Without("view", "speed", "autoplay", "show-test", "discrete", "race", "hide", "lock", "lesson")
	if name == "" {
		s.show(kept)
		return
	}
	keys, err := kept.With("lesson", setup.LessonStep{Name: name, Step: step}.String())
	if s.Report(err) == nil {
		s.Open(keys, nil)
	}
}

// FinishLesson closes the lesson and offers the next, unless the teacher has chosen what is on offer.
func (s *Session) FinishLesson() {
	if s.Lesson == nil {
		return
	}
	lessons, notice := lesson.Builtin(), Notice{Text: "That is the end of “" + s.Lesson.Title + "”. The run is yours to change."}
	if next := slices.Index(lessons, s.Lesson) + 1; next > 0 && next < len(lessons) && !s.Config.Embed && !s.Config.Hides("preset") && !s.Config.Locks("preset") {
		notice.Action, notice.Do = "Next lesson", func() { s.OpenLesson(lessons[next].Name, 1) }
	}
	s.OpenLesson("", 0)
	s.Tell(notice)
}

// Reveal shows the answer of the lesson's step.
func (s *Session) Reveal() {
	s.Revealed = true
	s.revision++
}

func (s *Session) checkGoal() {
	if s.Lesson == nil || s.GoalMet || s.goal != nil {
		return
	}
	if goal := s.Lesson.Steps[s.Config.Lesson.Step-1].Goal; goal != nil && goal.Met(s.Run) {
		s.GoalMet = true
		s.Reveal()
	}
}

func (s *Session) openLessonFile(name string, data []byte) {
	own, err := lesson.Parse(data)
	if err != nil {
		s.Report(fmt.Errorf("%s: %w", name, err))
		return
	}
	s.own = own
	s.OpenLesson(setup.OwnData, 1)
}
