// Package session is the state of the app, and the commands that change it: which run is
// open, whether it is playing, and what can be undone. It knows nothing of drawing.
package session

import (
	"time"

	"xorscope/internal/lesson"
	"xorscope/internal/run"
	"xorscope/internal/session/locks"
	"xorscope/internal/session/player"
	"xorscope/internal/session/problems"
	"xorscope/internal/setup"
	"xorscope/nn/dataset"
)

// Session is one open app.
type Session struct {
	player.Player
	Notices
	// Config is the presentation, which never changes a result.
	Config setup.Presentation
	// Import is a table whose columns the user has yet to confirm, or nil. A change replaces the pointer.
	Import *Import
	// ReducedMotion is set if the user has asked for it. Nothing then starts by itself.
	ReducedMotion bool

	Compare *Compare
	Course  *Course
	Store   *Store
	Author  *Author

	state
	history
	problems  problems.Memory
	choices   quickChoices
	diagnosis diagnosis
	visible   setup.Setup // the keys behind Config
	openings  int
	revisions revisions
	revision  int
}

// state is all that Undo restores, beside the run. It is copied whole, so nothing in it is changed in place.
type state struct {
	// Lesson is nil unless one is open.
	Lesson *lesson.Lesson
	step   stepState
	left   *lesson.Lesson // the lesson that this run came from, after it was closed

	// opening tells apart the links, files and steps that have been opened. What follows belongs to one of them.
	opening int
	shown   setup.Setup // the presentation that the link or the user chose, without hide and lock
	locks   locks.Set

	table     *dataset.Set // the user's own, and not the page's or a lesson's
	tableFile tableFile
	ownLesson *lesson.Lesson // from a file, for lesson=file
	name      string         // of the file that the run came from, or was saved as
	private   bool           // the run came from a file that the user opened
	unsaved   bool

	edited   bool   // the user has changed this run in mid-run
	replayed int    // the most of its edits that have been made so far
	compared *entry // what was open before a run of a comparison was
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
	s.Compare, s.Course, s.Store = &Compare{s: s, half: "race"}, &Course{s: s}, &Store{s: s}
	s.Author = &Author{s: s}
	s.open(request{keys: keys, notes: notes, by: address, run: r}) // Nothing is locked yet, and the run exists.
	return s
}

// Advance lets time pass: it trains as far as the speed asks, within one frame's budget.
func (s *Session) Advance(elapsed time.Duration) {
	if s.workAnnounced() {
		return
	}
	s.choices.age += elapsed
	if s.Comparing() {
		s.Compare.advance(elapsed)
	} else {
		s.Train(elapsed, s.Dragging())
	}
	if len(s.Run.Set.Points) <= s.Run.Slice() {
		s.Run.Measure(run.Unlimited)
	}
	s.replayed = max(s.replayed, s.Run.Applied)
	s.diagnose(elapsed)
	s.Course.checkGoal()
}

// Play starts the run, from the beginning if it has ended.
func (s *Session) Play() {
	if s.Ended() {
		s.Reset()
	}
	s.Wanted, s.At = true, ""
}

// Comparing reports whether a comparison is on show, in place of the run, which then waits.
func (s *Session) Comparing() bool { return s.Config.View == "race" || s.Config.View == "seeds" }

// Private reports whether the run holds anything from a file that the user opened.
func (s *Session) Private() bool { return s.private || s.Run.Config.Data.Name == setup.OwnData }

// Value returns the value that a key has now.
func (s *Session) Value(name string) string {
	if value := s.visible.Get(name); value != "" {
		return value
	}
	return s.Run.Config.Value(name)
}

// present works out the presentation: the step's, then the link's and the user's, with what anyone has hidden or locked.
func (s *Session) present() {
	s.visible = locks.Write(s.shown.Over(s.step.presentation()), s.locks.Page, s.locks.Pasted, s.locks.Step)
	s.Config = s.visible.Shown()
	s.Speed, s.revisions.presentation = s.Config.Speed, s.visible.String()
	if s.Comparing() {
		s.Compare.half = s.Config.View
	}
}

// enter puts a run on show, with the state that goes with it. Every other run comes in through here, past the locks.
func (s *Session) enter(next state, r *run.Run) error {
	if err := next.locks.Check(r.Setup()); err != nil {
		return s.Report(err)
	}
	if s.Run != nil {
		s.Remember(s.entry())
	}
	if file := r.Setup().File; r.Config.Data.Name == setup.OwnData && s.Store.ownerOf(file, next.ownLesson) == "" {
		next.table = file
	}
	next.edited, next.replayed, next.step.met = false, 0, false
	s.restore(next, r)
	return nil
}

// restore puts a run on show, with no check.
func (s *Session) restore(next state, r *run.Run) {
	s.state, s.diagnosis = next, diagnosis{}
	s.Use(r)
	s.present()
	s.Tell(Notice{})
}
