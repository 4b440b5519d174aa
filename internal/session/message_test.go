package session

import (
	"encoding/json"
	"testing"

	"xorscope/internal/setup"
)

func FuzzReceive(f *testing.F) {
	for _, link := range []string{"hidden=3&at=2", "data=file", "lesson=file", "lesson=stalls/2", "view=race&race=rate=1;hidden=9", "dataset=xor&noise=5", "rate=1e999"} {
		for _, command := range []string{"load", "play", "step", "reset", "get", "state", "\xff"} {
			f.Add(command, link)
		}
	}
	f.Fuzz(func(t *testing.T, command, link string) {
		s := New()
		before := s.Link()
		answer := s.Receive(command, &link)
		if answer["xorscope"] == "error" && (s.Link() != before || answer["message"] == "") {
			t.Errorf("after the refusal %v, the link is %s", answer, s.Link())
		}
		s.Advance(frame)
		if _, err := json.Marshal([]Message{answer, s.Receive("get", nil), s.Done()}); err != nil {
			t.Error(err)
		}
		if _, _, err := setup.Parse(s.Link()); err != nil {
			t.Error(err)
		}
	})
}
