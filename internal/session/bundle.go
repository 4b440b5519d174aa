package session

import (
	"encoding/json"
	"fmt"

	"xorscope/internal/lesson"
	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/nn/dataset"
)

// bundle is a link together with what a link cannot carry. It is stored in a single HTML file, beside
// the program that reads it, and it carries a session across the reload that a lost WebGL context or a fault forces.
type bundle struct {
	Link   string          `json:"link"`
	Data   *dataset.Set    `json:"data,omitempty"`
	Lesson json.RawMessage `json:"lesson,omitempty"`

	Saved   json.RawMessage `json:"saved,omitempty"`
	Playing bool            `json:"playing,omitempty"`
	Private bool            `json:"private,omitempty"`
}

// Shared returns the keys that open the run for someone else, from its start or paused at this moment.
func (s *Session) Shared(fromNow bool) setup.Setup {
	keys := s.shown.Over(s.Run.Setup())
	if fromNow {
		keys, _ = keys.With("at", s.Run.Now().String()) // Every moment is allowed.
	}
	return keys
}

// Bundle returns keys with the data and the lesson that they name, as JSON that is safe inside HTML.
func (s *Session) Bundle(keys setup.Setup) ([]byte, error) { return json.Marshal(s.bundle(keys)) }

// Rescue returns the bundle that opens this setup afresh. It reads nothing of the run's state, which a fault may have damaged.
func (s *Session) Rescue() ([]byte, error) {
	b := s.bundle(s.Shared(false))
	b.Private = s.private
	return json.Marshal(b)
}

func (s *Session) bundle(keys setup.Setup) bundle {
	b := bundle{Link: keys.String()}
	if keys.Get("data") == setup.OwnData {
		b.Data = keys.File
	}
	if keys.Shown().Lesson.Name == setup.OwnData {
		b.Lesson = s.own.Marshal()
	}
	return b
}

// Suspend returns the bundle from which the session carries on just as it is.
func (s *Session) Suspend() ([]byte, error) {
	saved, err := s.Saved()
	if err != nil {
		return nil, err
	}
	b := bundle{Saved: saved, Playing: s.wanted, Private: s.private}
	if s.own != nil {
		b.Lesson = s.own.Marshal()
	}
	return json.Marshal(b)
}

// Unbundle opens a bundle. If link is not empty, it opens that with the bundle's data and lesson.
func (s *Session) Unbundle(data []byte, link string) (err error) {
	var b bundle
	if err = json.Unmarshal(data, &b); err == nil && b.Data != nil {
		err = b.Data.Validate()
	}
	if err == nil && b.Lesson != nil {
		s.own, err = lesson.Parse(b.Lesson)
	}
	if err != nil {
		return s.Report(fmt.Errorf("the setup stored in this page is damaged: %w", err))
	}
	if b.Saved != nil {
		r, keys, err := run.Open(b.Saved)
		if s.Report(err) == nil {
			s.begin(r, keys, nil)
			s.wanted, s.private = b.Playing, b.Private
		}
		return err
	}
	if link == "" {
		link = b.Link
	}
	err = s.load(link, b.Data)
	s.private = b.Private
	return err
}
