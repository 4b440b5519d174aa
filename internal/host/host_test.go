package host

import (
	"encoding/json"
	"testing"
	"time"

	"xorscope/internal/diagnose"
	"xorscope/internal/session"
	"xorscope/internal/setup"
)

// fields returns a message's fields from pairs of name and value.
func fields(pairs ...string) func(string) *string {
	return func(name string) *string {
		for i := 0; i < len(pairs); i += 2 {
			if pairs[i] == name {
				return &pairs[i+1]
			}
		}
		return nil
	}
}

func TestTheHostLearnsNothingOfTheReadersFile(t *testing.T) {
	s, other := session.New(), session.New()
	s.Paste("secret,b,c\n1,2,a\n2,1,b\n3,3,a\n")
	saved, _ := s.Saved()
	other.OpenFile("saved", saved)
	for _, s := range []*session.Session{s, other} {
		h := New(s)
		s.Reset()
		if h.Receive("get", nil)["run"] != (*diagnose.Report)(nil) || h.Done()["run"] != (*diagnose.Report)(nil) {
			t.Error("a message holds the run")
		}
		if answer := h.Receive("load", fields("setup", "data=file")); answer["xorscope"] != "error" {
			t.Errorf("the host was lent the file: %v", answer)
		}
	}
}

func TestTheHostHearsOfProgressAndCanGiveItBack(t *testing.T) {
	s := session.New()
	h := New(s)
	if news := h.News(); news != nil {
		t.Errorf("with no lesson, the news is %v", news)
	}
	h.Receive("load", fields("setup", "lesson=by-hand"))
	h.Receive("resume", fields("student", "s1024"))
	if news := h.News(); news["name"] != "by-hand" || news["step"] != 1 || news["steps"] != 4 || news["score"] != 0 ||
		news["outOf"] != 4 {
		t.Errorf("the news is %v", news)
	}
	s.Set("view", "error")
	if news := h.News(); news != nil {
		t.Errorf("with no progress, the news is %v", news)
	}
	s.Edit(setup.Action(setup.SetWeight, 2, -5))
	s.Advance(0)
	s.Course.Open("by-hand", 3)
	news := h.News()

	later := New(session.New())
	if answer := later.Receive("resume", fields("progress", news["progress"].(string))); answer != nil {
		t.Fatal(answer)
	}
	if again := later.News(); again["score"] != 1 || again["step"] != 3 || later.session.Course.Student() != "s1024" {
		t.Errorf("%v resumes as %v", news, again)
	}
	s.Course.Finish()
	if news := h.News(); news["finished"] != true {
		t.Errorf("at the end, the news is %v", news)
	}
}

func FuzzReceive(f *testing.F) {
	for _, text := range []string{
		"hidden=3&at=2", "data=file", "lesson=file", "lesson=stalls/2", "view=race&race=rate=1;hidden=9", "dataset=xor&noise=5",
		"rate=1e999", "2.AAAA",
	} {
		for _, command := range []string{"load", "play", "step", "reset", "get", "resume", "state", "\xff"} {
			f.Add(command, text)
		}
	}
	f.Fuzz(func(t *testing.T, command, text string) {
		s := session.New()
		h, before := New(s), s.Link()
		answer := h.Receive(command, fields("setup", text, "progress", text))
		if answer["xorscope"] == "error" && (s.Link() != before || answer["message"] == "") {
			t.Errorf("after the refusal %v, the link is %s", answer, s.Link())
		}
		s.Advance(time.Second / 60)
		if _, err := json.Marshal([]Message{answer, h.Receive("get", nil), h.Done(), h.News()}); err != nil {
			t.Error(err)
		}
		if _, _, err := setup.Parse(s.Link()); err != nil {
			t.Error(err)
		}
	})
}
