package session

import (
	"strings"
	"testing"
	"time"

	"xorscope/internal/run"
	"xorscope/internal/setup"
)

const frame = time.Second / 60

// load returns a session on a page that was opened with the link in its address.
func load(t *testing.T, link string) *Session {
	t.Helper()
	s := New()
	if err := s.Store.Unbundle([]byte("{}"), link); err != nil {
		t.Fatal(err)
	}
	s.Forget()
	arrive(s)
	return s
}

// arrive lets a seek finish, and the run be scored.
func arrive(s *Session) {
	for seeking := true; seeking; _, seeking = s.Goal() {
		s.Advance(0)
	}
	s.Advance(0)
}

func seek(s *Session, epoch int) {
	s.Seek(setup.Moment{Epoch: epoch})
	arrive(s)
}

func edit(s *Session, action string, arguments ...float64) {
	s.Edit(setup.Action(action, arguments...))
	arrive(s)
}

// reload returns the session that a reload of the page brings.
func reload(t *testing.T, s *Session, bundle string) *Session {
	t.Helper()
	next := New()
	next.Store.Unbundle([]byte(bundle), s.Link()) // The address alone may lack the table.
	if err := next.Store.Resume(s.Store.Snapshot(), s.Store.Files().Marshal(), ""); err != nil {
		t.Fatal(err)
	}
	next.Forget()
	arrive(next)
	return next
}

func trained(t *testing.T, keys setup.Setup) *run.Run {
	r, err := run.New(keys)
	if err != nil {
		t.Fatal(err)
	}
	r.Advance(setup.End, run.Unlimited)
	return r
}

func wantLink(t *testing.T, s *Session, link string) {
	t.Helper()
	if s.Link() != link {
		t.Errorf("the link is %s, not %s; the notice says %q", s.Link(), link, s.Notice.Text)
	}
}

func wantNotice(t *testing.T, s *Session, words string) {
	t.Helper()
	if !strings.Contains(s.Notice.Text, words) {
		t.Errorf("the notice is %q, without %q", s.Notice.Text, words)
	}
}

const smallTable = "size,weight,kind\n1,2,a\n2,1,b\n3,3,a\n4,1,b\n"

// homework asks for a choice, a goal, and a number from the student's own run.
const homework = `{"format": "xorscope-lesson", "version": 2, "name": "rate", "title": "The rate", "askName": true, "steps": [
{"text": "One.", "setup": "hidden=3&at=7", "ask": {"text": "Which?", "choices": ["A", "B"], "right": 2}},
{"text": "Two.", "setup": "hidden=3&rate=0.1&epochs=1000&lock=epochs&autoplay=false",
 "goal": {"text": "Solve it.", "status": "solved", "solution": "rate=2"}},
{"text": "Three.", "setup": "hidden=2&autoplay=false", "ask": {"text": "Next?", "of": "next-weight:9", "within": 0.0001}}]}`
