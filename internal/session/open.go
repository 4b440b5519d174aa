package session

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"xorscope/internal/lesson"
	"xorscope/internal/quote"
	"xorscope/internal/run"
	"xorscope/internal/session/locks"
	"xorscope/internal/setup"
	"xorscope/internal/setup/playground"
	"xorscope/nn/dataset"
)

// origin is who asks for something to be opened.
type origin uint8

const (
	reader  origin = iota // is held to the teacher's locks
	address               // speaks for the teacher, and sets her locks
	host                  // as the address does, but is never lent the reader's table
)

// request is something to open.
type request struct {
	keys  setup.Setup
	notes []string
	by    origin

	run     *run.Run       // if it has been made already
	lesson  *lesson.Lesson // if it brings its own, for lesson=file
	foreign bool           // a Playground link, whose hidden controls are not the host's own
	name    string         // of its file
	private bool
}

// open starts what a request describes, with its presentation. If it cannot, that is reported and nothing changes.
func (s *Session) open(req request) error {
	next := state{
		locks: s.locks, table: s.table, tableFile: s.tableFile, ownLesson: cmp.Or(req.lesson, s.ownLesson),
		name: req.name, private: req.private,
	}
	keys, err := req.setStep(&next, s.Store.defaultTable())
	if s.Report(err) != nil {
		return err
	}
	r := req.run
	if r == nil {
		r, err = run.New(keys)
		if keys.Get("data") == setup.OwnData && keys.File == nil && req.by != host {
			s.problems.Awaited = &keys
		}
		if s.Report(err) != nil {
			return err
		}
	}
	if err := req.setPresentation(&next, s.state, r.Setup(), s.Course.book.Identify(next.Lesson)); err != nil {
		return s.Report(err)
	}
	s.openings++
	next.opening = s.openings
	if err := s.enter(next, r.Record()); err != nil {
		return err
	}
	s.Import, s.problems.Awaited = nil, nil
	s.Compare.opened()
	s.Course.opened()
	s.Wanted = s.Config.Autoplay && !s.ReducedMotion && r.Now() == setup.Moment{}
	if at := keys.Get("at"); at != "" {
		moment, _ := setup.Setup{}.With("at", at)
		config, _ := moment.Resolve()
		s.Seek(config.At)
		s.At = at
	}
	s.Tell(Notice{Text: strings.Join(req.notes, " ")})
	return nil
}

// setStep puts the lesson that a request names in next, and returns the keys of the run: its own, or else the step's.
func (req request) setStep(next *state, table *dataset.Set) (setup.Setup, error) {
	keys, place := req.keys.Results(), req.keys.Shown().Lesson
	l, err := findLesson(place, next.ownLesson)
	if err != nil && req.run == nil { // A saved run is whole without its lesson.
		return keys, err
	}
	if l != nil {
		next.Lesson, next.step.task = l, l.Task(place.Step, req.keys.Get("student"))
		if req.run == nil && !hasRun(keys) {
			keys.File = nil
			keys = keys.Over(next.step.task.Keys.Results())
		}
		if keys.File == nil && keys.Get("data") == setup.OwnData {
			keys.File = l.Table
		}
	}
	if keys.File == nil && (req.by != host || keys.Get("data") != setup.OwnData) {
		keys.File = table
	}
	return keys, nil
}

func hasRun(keys setup.Setup) bool { return keys.Results().Without("at", "v").String() != "" }

// setPresentation puts a request's presentation and locks in next. base is the run that it opens, and identity its lesson's.
func (req request) setPresentation(next *state, now state, base setup.Setup, identity string) error {
	shown, l := req.keys.Presentation(), &next.locks
	l.Pasted, l.Step = locks.Restriction{}, locks.Restriction{}
	if task := next.step.task; task == nil {
		shown = shown.Without("lesson")
	} else {
		l.Step = locks.Of(task.Keys, base)
		for _, name := range []string{"hide", "lock"} {
			if hasRun(req.keys) && shown.Get(name) == task.Keys.Get(name) {
				shown = shown.Without(name) // Links of the first release repeat the step's.
			}
		}
	}
	switch {
	case req.by == reader:
		l.Pasted = locks.Of(shown, base)
		if identity != "" && identity == l.Lesson {
			l.Page.Base = next.step.task.Keys.Results().Without("at").Explicit()
		} else if identity != "" && next.Lesson != now.Lesson && l.Page.Holds("preset") {
			return locks.Refusal("preset")
		}
		for _, key := range setup.Keys {
			fixed := l.Page.Holds(key.Name) || key.Name == "embed" && l.Given.Get("embed") != ""
			if kept := now.shown.Get(key.Name); fixed || shown.Get(key.Name) == "" && lasts(key.Name) {
				shown = shown.Without(key.Name)
				if kept != "" {
					shown, _ = shown.With(key.Name, kept)
				}
			}
		}
	case req.foreign:
		l.Pasted, l.Page.Base, l.Lesson = locks.Of(shown, base), base, ""
	default:
		l.Page, l.Given, l.Lesson = locks.Of(shown, base), shown, identity
	}
	next.shown = shown.Without("hide", "lock")
	return nil
}

// lasts reports whether a presentation key belongs to the reader's screen, and so outlasts what she opens.
func lasts(name string) bool { return name == "theme" || name == "zoom" }

// Open starts the run that keys describe, as the teacher gives it: with its presentation and its locks.
func (s *Session) Open(keys setup.Setup, notes []string) error {
	return s.open(request{keys: keys, notes: notes, by: address})
}

// OpenExample plays a preset, perhaps with other keys laid over it. It closes any lesson, and keeps the presentation.
func (s *Session) OpenExample(keys setup.Setup) {
	if s.open(request{keys: keys.Over(s.outsideLesson()), by: reader}) == nil {
		s.Wanted = !s.ReducedMotion
	}
}

// Load opens a link or a fragment for the reader. If it is bad, that is reported and the current run is kept.
func (s *Session) Load(link string) error {
	keys, notes, err := setup.Parse(link)
	link = strings.TrimSpace(link)
	_, fragment, _ := strings.Cut(link, "#")
	if link != "" && notes == nil &&
		(!strings.Contains(link, "=") || strings.Contains(link, "://") && !strings.Contains(fragment, "=")) {
		err = fmt.Errorf("%s holds no setup, such as hidden=3&rate=2, so nothing has changed", quote.Text(link))
	}
	if s.Report(err) != nil {
		return err
	}
	return s.open(request{keys: keys, notes: notes, by: reader})
}

// Follow opens an edited address. Where only the presentation changed, the run goes on.
func (s *Session) Follow(link string) error {
	keys, notes, err := setup.Parse(link)
	if s.Report(err) != nil {
		return err
	}
	now := s.linkKeys()
	if keys.Results().Explicit().String() != now.Results().Explicit().String() ||
		keys.Get("lesson") != now.Get("lesson") || keys.Get("student") != now.Get("student") {
		return s.Open(keys, notes)
	}
	autoplay := s.Config.Autoplay
	s.shown = keys.Presentation().Without("hide", "lock")
	s.locks.Page, s.locks.Given = locks.Of(keys, s.Run.Setup()), keys.Presentation()
	s.present()
	s.Tell(Notice{})
	if autoplay != s.Config.Autoplay {
		s.Wanted = s.Config.Autoplay
	}
	return nil
}

// LoadForHost opens a link from the page that embeds the app. The presentation that it leaves out stays, but not a lesson's.
func (s *Session) LoadForHost(link string) error {
	keys, notes, err := setup.Parse(link)
	if s.Report(err) != nil {
		return err
	}
	kept, foreign := s.outsideLesson(), playground.Is(link)
	if keys.Get("lesson") != "" {
		kept = s.forStep(nil)
	}
	if !foreign {
		kept = locks.Write(kept, s.locks.Page)
	}
	if err := s.open(request{keys: keys.Over(kept), notes: notes, by: host, foreign: foreign}); err != nil {
		return err
	}
	if len(s.locks.Page.Names()) > 0 {
		s.Forget() // Undo would be a way past the locks.
	}
	return nil
}

// Paste opens whatever the text is: a link, a lesson, a hand-in, a saved run or a table.
func (s *Session) Paste(text string) {
	trimmed := strings.TrimSpace(text)
	switch {
	case trimmed == "":
	case strings.ContainsAny(trimmed, "\r\n") || run.IsSaved([]byte(trimmed)):
		s.OpenFile("The pasted text", []byte(text))
	default:
		s.Load(trimmed)
	}
}

// OpenFile opens a lesson, a hand-in, a saved run or a table. If it is bad, that is reported and the current run is kept.
func (s *Session) OpenFile(name string, data []byte) {
	const slowBytes = 256 << 10
	s.Announce(len(data) > slowBytes, name+" is being read…", func() {
		var err error
		switch {
		case lesson.Is(data):
			err = s.Course.openFile(name, data)
		case lesson.IsWork(data):
			err = s.Course.Resume(data)
		case run.IsSaved(data):
			req := request{by: reader, name: name, private: true}
			req.run, req.keys, err = run.Open(data)
			if err == nil {
				err = s.open(req)
			}
		default:
			s.openTable(name, data)
		}
		if err != nil {
			s.Report(fmt.Errorf("%s: %w", name, err))
		}
	})
}

func findLesson(place setup.LessonStep, own *lesson.Lesson) (*lesson.Lesson, error) {
	found := lesson.Find(place.Name)
	if place.Name == setup.OwnData {
		found = own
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
