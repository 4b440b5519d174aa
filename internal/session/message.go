package session

import (
	"encoding/json"
	"errors"
	"fmt"

	"xorscope/internal/setup"
)

// Message is what the app says to the page that embeds it.
type Message map[string]any

// Ready is the first message.
func Ready() Message { return Message{"xorscope": "ready"} }

// Failure tells the host why its message, or its setup, was refused.
func Failure(err error) Message { return Message{"xorscope": "error", "message": err.Error()} }

// Done tells the host that the run has ended.
func (s *Session) Done() Message { return Message{"xorscope": "done", "run": s.PublicReport()} }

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
		return Message{"xorscope": "state", "playing": s.Playing(), "run": s.PublicReport()}
	case "load":
		if link == nil {
			return Failure(errors.New(`load needs a setup as text, such as {xorscope: "load", setup: "hidden=3"}`))
		}
		if err := s.LoadForHost(*link); err != nil {
			return Failure(s.Report(err))
		}
	default:
		return Failure(fmt.Errorf("%.40q is not a command; the commands are play, pause, step, reset, get and load", command))
	}
	return nil
}

// IsAnswer reports whether a message of this kind is one that the app sends.
func IsAnswer(kind string) bool {
	return kind == "ready" || kind == "state" || kind == "done" || kind == "error"
}

// Suspend is [Store.Snapshot] and [Store.Files] together.
func (s *Session) Suspend() ([]byte, error) {
	return json.Marshal(map[string]json.RawMessage{"snapshot": s.Store.Snapshot(), "files": s.Store.Files().Marshal()})
}

// Rescue is [Store.Rescue] and [Store.Files] together.
func (s *Session) Rescue() ([]byte, error) {
	return json.Marshal(map[string]json.RawMessage{"snapshot": s.Store.Rescue(), "files": s.Store.Files().Marshal()})
}

// Unbundle opens a bundle, or what Suspend gave.
func (s *Session) Unbundle(data []byte, link string) error {
	var parts map[string]json.RawMessage
	if json.Unmarshal(data, &parts) == nil && parts["snapshot"] != nil {
		return s.Store.Resume(parts["snapshot"], parts["files"], link)
	}
	return s.Store.Unbundle(data, link)
}

// OpenLesson is [Course.Open].
func (s *Session) OpenLesson(name string, step int) { s.Course.Open(name, step) }

// Bundle is [Store.Bundle].
func (s *Session) Bundle(keys setup.Setup) ([]byte, error) { return s.Store.Bundle(keys) }
