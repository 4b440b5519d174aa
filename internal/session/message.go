package session

import (
	"errors"
	"fmt"

	"xorscope/internal/diagnose"
	"xorscope/internal/setup"
)

// Message is what the app says to the page that embeds it.
type Message map[string]any

// Ready is the first message.
func Ready() Message { return Message{"xorscope": "ready"} }

// Failure tells the host why its message, or its setup, was refused.
func Failure(err error) Message { return Message{"xorscope": "error", "message": err.Error()} }

// Done tells the host that the run has ended.
func (s *Session) Done() Message { return Message{"xorscope": "done", "run": s.publicReport()} }

// publicReport is nil for a run from the reader's own file: even its weights tell of the data.
func (s *Session) publicReport() *diagnose.Report {
	if s.Private() {
		return nil
	}
	return new(s.report())
}

// Receive obeys a message from the host, and returns the answer, if there is one.
// The link is nil if the message has none, or if it is not text.
func (s *Session) Receive(command string, link *string) Message {
	switch command {
	case "play":
		s.Play()
	case "pause":
		s.Pause()
	case "step":
		s.Step()
	case "reset":
		s.Reset()
	case "get":
		return Message{"xorscope": "state", "playing": s.Playing(), "run": s.publicReport()}
	case "load":
		if link == nil {
			return Failure(errors.New(`load needs a setup as text, such as {xorscope: "load", setup: "hidden=3"}`))
		}
		if err := s.loadForHost(*link); err != nil {
			return Failure(s.Report(err))
		}
	default:
		return Failure(fmt.Errorf("%.40q is not a command; the commands are play, pause, step, reset, get and load", command))
	}
	return nil
}

// loadForHost keeps the presentation that the host leaves out, and never lends it the reader's file.
func (s *Session) loadForHost(link string) error {
	keys, notes, err := setup.Parse(link)
	if err != nil {
		return err
	}
	return s.Open(keys.Over(s.shown.Without("lesson")), notes)
}

// IsAnswer reports whether a message of this kind is one that the app sends.
func IsAnswer(kind string) bool {
	return kind == "ready" || kind == "state" || kind == "done" || kind == "error"
}
