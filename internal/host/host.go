// Package host is the messages that the app exchanges with the page that embeds it. docs/embedding.md lists them.
package host

import (
	"errors"
	"fmt"
	"slices"

	"xorscope/internal/lesson"
	"xorscope/internal/quote"
	"xorscope/internal/session"
	"xorscope/internal/session/progress"
	"xorscope/internal/setup"
)

// Message is what the app says to the page that embeds it.
type Message map[string]any

// Host answers for a session.
type Host struct {
	session *session.Session
	told    standing
	toldAt  int // the session's revision
}

// standing is the fields of the "lesson" message.
type standing struct {
	name, text string
	progress.Summary
}

// New returns the host's side of a session.
func New(s *session.Session) *Host { return &Host{session: s} }

// Ready is the first message.
func Ready() Message { return Message{"xorscope": "ready"} }

// Failure tells the host why its message, or its setup, was refused.
func Failure(err error) Message { return Message{"xorscope": "error", "message": err.Error()} }

// IsAnswer reports whether a message of this kind is one that the app sends.
func IsAnswer(kind string) bool {
	return slices.Contains([]string{"ready", "state", "done", "error", "lesson"}, kind)
}

// Done tells the host that the run has ended.
func (h *Host) Done() Message { return Message{"xorscope": "done", "run": h.session.PublicReport()} }

// News returns the "lesson" message if anything in it has changed, and otherwise nil. It is cheap enough for every frame.
func (h *Host) News() Message {
	s := h.session
	revision := s.Revision()[0]
	if revision == h.toldAt {
		return nil
	}
	h.toldAt = revision
	_, l := s.Course.Shared()
	if l == nil {
		return nil
	}
	now := standing{name: l.Name, Summary: s.Course.Progress(l)}
	now.text = progressText(now.Step, s.Course.Work(l))
	if now == h.told {
		return nil
	}
	h.told = now
	return Message{
		"xorscope": "lesson", "name": now.name, "step": now.Step, "steps": now.Steps, "score": now.Score, "outOf": now.OutOf,
		"finished": now.Finished, "progress": now.text,
	}
}

// Receive obeys a message from the host, and returns the answer, if there is one.
// field returns one of the message's fields, or nil if it has none of that name or if that is not text.
func (h *Host) Receive(command string, field func(name string) *string) Message {
	s := h.session
	var err error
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
		return Message{"xorscope": "state", "playing": s.Playing(), "run": h.session.PublicReport()}
	case "load":
		link := field("setup")
		if link == nil {
			return Failure(errors.New(`load needs a setup as text, such as {xorscope: "load", setup: "hidden=3"}`))
		}
		err = s.LoadForHost(*link)
	case "resume":
		err = h.resume(field("progress"), field("student"))
	default:
		err = fmt.Errorf("%s is not a command; the commands are play, pause, step, reset, get, load and resume",
			quote.Text(command))
	}
	if err != nil {
		return Failure(err)
	}
	return nil
}

// resume takes up the lesson where a "lesson" message's progress left it, or starts it for the named student.
func (h *Host) resume(text, student *string) error {
	s := h.session
	var work lesson.Work
	step := s.Config.Lesson.Step
	switch {
	case text != nil && *text != "":
		var err error
		step, work, err = readProgress(*text)
		if err != nil {
			return err
		}
	case s.Lesson == nil:
		return errors.New("resume needs a lesson to be open, or the progress from a lesson message")
	default:
		work = lesson.Work{Lesson: s.Lesson.Name, Student: s.Course.Student()}
	}
	if student != nil && *student != "" {
		name, err := setup.MustFind("student").Check(*student)
		if err != nil {
			return err
		}
		work.Student = name
	}
	if err := s.Course.ResumeAt(work, step); err != nil {
		return err
	}
	s.Forget()
	return nil
}
