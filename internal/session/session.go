// Package session is the state of the app, and the commands that change it: which run is
// open, whether it is playing, and what can be undone. It knows nothing of drawing.
package session

import (
	"xorscope/internal/run"
	"xorscope/internal/setup"
)

// Session is one open app.
type Session struct {
	Run *run.Run
	// Config is the presentation, which never changes a result.
	Config setup.Presentation
	Notice Notice
	// Import is a table whose columns the user has yet to confirm, or nil.
	Import *Import
	// Calm is set if the user has asked for less motion. Nothing then starts by itself.
	Calm bool
	// Finished, if set, is called whenever training brings the run to its end.
	Finished func()

	shown     setup.Setup // the keys behind Config
	at        string      // the moment that the link opened at, until the run moves on
	inherited int         // how many of the run's edits came with it, and were not made here
	private   bool        // the run came from a file that the user opened

	playback
	journal
	comparisons
	tuition
	chore     chore
	diagnosis diagnosis
	revision  int
}

// Notice is a message for the user, which stays until it is dismissed or outdated.
type Notice struct {
	Text   string
	Failed bool
	// Action, if set, names a button that calls Do.
	Action string
	Do     func()
}

// New returns a session on the default preset, already playing.
func New() *Session {
	r, err := run.New(setup.Setup{})
	if err != nil {
		panic(err) // The default preset is compiled in.
	}
	return From(r.Record(), setup.Setup{}, nil)
}

// From returns a session on a recorded run, with the presentation and the moment in keys.
func From(r *run.Run, keys setup.Setup, notes []string) *Session {
	s := &Session{}
	s.begin(r, keys, notes)
	return s
}

// Revision changes whenever anything that the session shows does.
func (s *Session) Revision() [2]int { return [2]int{s.revision, s.Run.Revision()} }

// Link returns the keys that open what is on show, for the page's fragment.
func (s *Session) Link() string {
	keys := s.shown.Over(s.Run.Setup())
	if s.at != "" {
		keys, _ = keys.With("at", s.at) // It was checked when it was read.
	}
	return keys.String()
}

// Private reports whether the run holds anything from a file that the user opened.
func (s *Session) Private() bool { return s.private || s.Run.Config.Data.Name == setup.OwnData }

// Value returns the value that a key has now.
func (s *Session) Value(name string) string {
	if value := s.shown.Get(name); value != "" {
		return value
	}
	return s.Run.Config.Value(name)
}

// Tell shows a notice. The zero Notice dismisses the one on show.
func (s *Session) Tell(n Notice) {
	s.Notice = n
	s.revision++
}

// Report shows err, if there is one, and returns it.
func (s *Session) Report(err error) error {
	if err != nil {
		s.Tell(Notice{Text: err.Error(), Failed: true})
	}
	return err
}

func (s *Session) show(keys setup.Setup) {
	s.shown = keys.Presentation()
	place := s.Config.Lesson
	s.Config = s.shown.Shown()
	if s.Lesson, _ = s.findLesson(s.Config.Lesson); s.Config.Lesson != place {
		s.GoalMet, s.Revealed = false, false
	}
	s.revision++
}

// replace puts another run on show.
func (s *Session) replace(r *run.Run) {
	s.Run, s.at, s.inherited = r, "", len(r.Edits())
	s.goal, s.owed, s.diagnosis = nil, 0, diagnosis{}
	s.Tell(Notice{})
	r.Advance(r.Now(), s.Run.Slice()) // Scores the start, if that is quick.
}
