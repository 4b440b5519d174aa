package session

import (
	"strings"
	"testing"

	"xorscope/internal/run"
)

// advised lets time pass until any trial of a remedy is over.
func advised(s *Session) Advice {
	for s.Advance(frame); s.diagnosis.trial != nil && !s.diagnosis.trial.Work(); {
	}
	s.Advance(frame)
	advice, _ := s.Diagnosis()
	return advice
}

func TestTheRemedyOnOfferWorksAndKeepsToTheLocks(t *testing.T) {
	for lock, want := range map[string]string{"rate": "7", "seed": "5"} {
		s := load(t, "seed=5&at=end&lock="+lock)
		if advice := advised(s); advice.Name != "Stalled" || advice.Remedy == "" {
			t.Fatalf("with %s locked: %+v", lock, advice)
		}
		s.Remedy()
		if r := trained(t, s.Run.Setup()); r.Status != run.Solved || s.Value("seed") != want || s.Notice.Failed {
			t.Errorf("with %s locked, %s ends %s", lock, r.Setup(), r.Status)
		}
	}
	if advice := advised(load(t, "hidden=none&at=end&lock=hidden")); advice.Name != "Linear" || advice.Remedy != "" {
		t.Errorf("with hidden locked: %+v", advice)
	}
}

func TestTheBestAttemptIsOffered(t *testing.T) {
	s := load(t, "activation=relu&restarts=2&epochs=300&at=end")
	advised(s)
	last := s.Run.Summary().RMS
	if !strings.Contains(s.Notice.Text, "The best was attempt 1") {
		t.Fatalf("got %q", s.Notice.Text)
	}
	s.Notice.Do()
	arrive(s)
	if got := s.Run.Summary(); got.Epochs != 300 || got.RMS >= last {
		t.Errorf("it went to %+v, from an error of %v", got, last)
	}
}
