package session

import (
	"fmt"
	"strings"

	"xorscope/internal/lesson"
	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/nn/dataset"
)

// Load opens a link or a fragment. If it is bad, that is reported and the current run is kept.
func (s *Session) Load(link string) error { return s.load(link, s.Run.Setup().File) }

func (s *Session) load(link string, file *dataset.Set) error {
	keys, notes, err := setup.Parse(link)
	if err != nil {
		return s.Report(err)
	}
	keys.File = file
	return s.Open(keys, notes)
}

// Follow is [Session.Load] for an edited address: where only the presentation changed, the run goes on.
func (s *Session) Follow(link string) error {
	keys, _, err := setup.Parse(link)
	if err != nil || keys.Get("at") != s.at || keys.Get("lesson") != s.shown.Get("lesson") ||
		keys.Results().Without("at").Explicit().String() != s.Run.Setup().String() {
		return s.Load(link)
	}
	autoplay := s.Config.Autoplay
	s.show(keys)
	if s.Tell(Notice{}); autoplay != s.Config.Autoplay {
		s.wanted = s.Config.Autoplay
	}
	return nil
}

// Open starts the run that keys describe, with their presentation.
func (s *Session) Open(keys setup.Setup, notes []string) error {
	return s.undoably(func() error {
		keys, err := s.withLessonSetup(keys)
		if err != nil {
			return err
		}
		r, err := run.New(keys)
		if err == nil {
			s.begin(r.Record(), keys, notes)
			s.GoalMet, s.Revealed, s.comparisons = false, false, comparisons{}
			s.private = false
		}
		return err
	})
}

func (s *Session) begin(r *run.Run, keys setup.Setup, notes []string) {
	s.replace(r)
	s.show(keys)
	s.Import, s.wanted = nil, s.Config.Autoplay && !s.Calm && r.Now() == setup.Moment{}
	if at := keys.Get("at"); at != "" {
		config, _ := keys.Resolve() // The run was made from these keys.
		s.Seek(config.At)
		s.at = at
	}
	s.Tell(Notice{Text: strings.Join(notes, " ")})
}

// Forget empties the undo history, so that the first setup of a visit is where undoing ends.
func (s *Session) Forget() { s.undo, s.redo = nil, nil }

// Paste opens whatever the text is: a link, a saved run or a table.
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

// OpenFile opens a lesson, a saved run or a table. If it is bad, that is reported and the current run is kept.
func (s *Session) OpenFile(name string, data []byte) {
	const slowBytes = 256 << 10
	s.Announce(len(data) > slowBytes, name+" is being read…", func() { s.openFile(name, data) })
}

func (s *Session) openFile(name string, data []byte) {
	if lesson.Is(data) {
		s.openLessonFile(name, data)
		return
	}
	if !run.IsSaved(data) {
		s.openTable(name, data)
		return
	}
	s.undoably(func() error {
		r, keys, err := run.Open(data)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		s.begin(r, keys, nil)
		s.private = true
		return nil
	})
}

// Saved returns the run as a file that [Session.OpenFile] opens.
func (s *Session) Saved() ([]byte, error) { return s.Run.Save(s.shown) }
