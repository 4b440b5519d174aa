package session

import (
	"slices"

	"xorscope/internal/lesson"
	"xorscope/internal/session/locks"
	"xorscope/internal/setup"
)

// Link returns the keys that open what is on show, for the page's fragment.
// It carries the teacher's locks alone, and leaves a lesson's step to give whatever it can.
func (s *Session) Link() string { return s.linkKeys().String() }

func (s *Session) linkKeys() setup.Setup {
	keys := s.Run.Setup()
	if s.At != "" {
		keys, _ = keys.With("at", s.At) // It was checked when it was read.
	}
	if task := s.step.task; task != nil {
		given := task.Keys.Results().Explicit()
		if s.At == "" {
			given = given.Without("at")
		}
		if keys.String() == given.String() && (given.File == nil || given.File == keys.File) {
			keys = setup.Setup{}
		}
	}
	return locks.Write(s.shown, s.locks.Page).Over(keys)
}

// Shared returns the keys that open the run for someone else: alone and from its start,
// or paused at this moment and at this step of any lesson.
func (s *Session) Shared(fromNow bool) setup.Setup {
	if !fromNow {
		shown := s.shown.Over(s.step.presentation().Without("autoplay")).Without("lesson", "student")
		return locks.Write(shown, s.locks.Page, s.locks.Pasted).Over(s.Run.Setup())
	}
	keys, _ := locks.Write(s.shown, s.locks.Page, s.locks.Pasted).Over(s.Run.Setup()).With("at", s.Run.Now().String())
	return keys
}

// Saved returns the run as a file that [Session.OpenFile] opens.
func (s *Session) Saved() ([]byte, error) { return s.Run.Save(s.Shared(true).Presentation()) }

// stepKeys are the presentation that a lesson's step expects to find as it gives them, or at their defaults.
var stepKeys = []string{"view", "race", "autoplay", "speed", "show-test", "discrete"}

// forStep returns the presentation to open a step with: the user's, less what belongs to a step, and then the teacher's.
func (st *state) forStep(step *lesson.Step) setup.Setup {
	var next setup.Setup
	if step != nil {
		next, _, _ = setup.Parse(step.Setup) // The lesson has been checked.
	}
	keys := st.shown.Without("lesson")
	for _, key := range setup.Keys {
		name := key.Name
		if slices.Contains(stepKeys, name) || next.Get(name)+st.step.presentation().Get(name) != "" {
			keys = keys.Without(name)
			if given := st.locks.Given.Get(name); given != "" && !slices.Contains(stepKeys[:3], name) {
				keys, _ = keys.With(name, given)
			}
		}
	}
	return keys.Without("hide", "lock")
}

// outsideLesson returns the presentation that stays once any lesson is closed.
func (st *state) outsideLesson() setup.Setup {
	if st.Lesson == nil {
		return st.shown
	}
	return st.forStep(nil)
}
