package session

import (
	"slices"
	"strings"
	"testing"
	"time"

	"xorscope/internal/diagnose"
	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/internal/sweep"
)

const frame = time.Second / 60

func load(t *testing.T, link string) *Session {
	s := New()
	if err := s.Load(link); err != nil {
		t.Fatal(err)
	}
	s.Forget()
	arrive(s)
	return s
}

func arrive(s *Session) {
	for seeking := true; seeking; _, seeking = s.Goal() {
		s.Advance(0)
	}
}

func trained(t *testing.T, keys setup.Setup) *run.Run {
	r, err := run.New(keys)
	if err != nil {
		t.Fatal(err)
	}
	r.Advance(setup.End, run.Unlimited)
	return r
}

// The clock here is the frames' own, so the machine's speed does not come into it.
func TestAutoSpeedCanBeFollowed(t *testing.T) {
	for _, preset := range []string{"backprop", "anneal"} {
		s := load(t, "preset="+preset)
		var elapsed, formed time.Duration
		for ; !s.Ended(); elapsed += frame {
			s.Advance(frame)
			if score, _ := s.Run.Score(); score.RMS > 0.2 {
				formed = elapsed
			}
		}
		if formed < 3*time.Second || elapsed < 12*time.Second || elapsed > 18*time.Second {
			t.Errorf("%s forms after %v, and ends after %v", preset, formed, elapsed)
		}
	}
}

func TestReset(t *testing.T) {
	const recorded = "hidden=3&edits=5:rate=2"
	s := load(t, recorded+"&at=9")
	if s.Reset(); s.Link() != recorded || s.Value("rate") != "0.5" {
		t.Errorf("a link's edits should replay, but the link is %s and the rate %s", s.Link(), s.Value("rate"))
	}

	s = load(t, "hidden=3&at=5")
	s.Set("rate", "2")
	if s.Reset(); s.Link() != "hidden=3&rate=2" {
		t.Errorf("the user's own change should stay, but the link is %s", s.Link())
	}
	if s.Notice.Do(); s.Link() != recorded {
		t.Errorf("replaying as it was gives %s", s.Link())
	}
}

func TestUndoAndRedoCoverEveryKindOfChange(t *testing.T) {
	s := load(t, "at=7")
	type state struct {
		link    string
		at      setup.Moment
		weights string
	}
	now := func() state {
		return state{s.Run.Setup().String(), s.Run.Now(), setup.Action("", s.Run.Weights()...).Value}
	}
	var states []state
	for _, change := range []func(){
		func() { s.Set("rate", "2") },
		func() { s.Edit(setup.Action(setup.SetWeight, 1, 4)) },
		func() { s.Edit(setup.Action(setup.AddPoint, 0.5, 0.5, 1)) },
		func() { s.Set("trainer", "genetic") },
		func() { s.Set("hidden", "3,2") },
		s.NewWeights, s.Reset,
		func() { s.Set("data", "moons") },
		func() { s.Paste("1,2,a\n2,1,b\n3,3,a\n") },
		func() { s.Load("preset=anneal") },
	} {
		states = append(states, now())
		change()
		s.Step()
		arrive(s)
	}
	states = append(states, now())
	for i := len(states) - 2; i >= 0; i-- {
		if s.Undo(); now() != states[i] {
			t.Fatalf("undoing to change %d gives %v, not %v", i, now(), states[i])
		}
	}
	for i := 1; i < len(states); i++ {
		if s.Redo(); now() != states[i] {
			t.Fatalf("redoing change %d gives %v, not %v", i, now(), states[i])
		}
	}
}

func TestRewindingAndChangingBranches(t *testing.T) {
	s := load(t, "at=900")
	s.Seek(setup.Moment{Epoch: 333})
	arrive(s)
	if !slices.Equal(s.Run.Weights(), load(t, "at=333").Run.Weights()) || s.Run.Curve()[len(s.Run.Curve())-1].At.Epoch < 890 {
		t.Error("rewinding should show that moment, and keep the curve beyond it")
	}
	s.Set("rate", "1")
	if last := s.Run.Curve()[len(s.Run.Curve())-1]; last.At.Epoch != 333 || s.Link() != "preset=backprop&edits=333:rate=1" {
		t.Errorf("after a change the curve ends at %v, and the link is %s", last.At, s.Link())
	}
}

func TestTheHostLearnsNothingOfTheReadersFile(t *testing.T) {
	s := load(t, "")
	s.Paste("secret,b,c\n1,2,a\n2,1,b\n3,3,a\n")
	saved, _ := s.Saved()
	other := load(t, "")
	other.OpenFile("saved", saved)
	for _, s := range []*Session{s, other} {
		s.Reset()
		if s.Receive("get", nil)["run"] != (*diagnose.Report)(nil) || s.Done()["run"] != (*diagnose.Report)(nil) {
			t.Error("a message holds the run")
		}
		if answer := s.Receive("load", new("data=file")); answer["xorscope"] != "error" {
			t.Errorf("the host was lent the file: %v", answer)
		}
	}
}

func TestARaceIsLevelAndEndsAsEachRunDoesAlone(t *testing.T) {
	s := load(t, "hidden=3&view=race&race=rate=2;trainer=anneal;trainer=genetic;hidden=4/activation=tanh&autoplay=false")
	entrants := s.Race.Entrants
	if !slices.Equal(entrants[0].Run.Weights(), entrants[1].Run.Weights()) {
		t.Error("entrants of one shape start from different weights")
	}
	for s.SetRacing(true); s.Racing; {
		s.Advance(frame)
		for !s.Race.CatchUp() {
		}
		for i, e := range entrants {
			if behind := int(s.Race.Evaluations) - e.Run.Evaluations(); e.Run.Status == run.Learning && (behind > 1 || behind < -1) {
				t.Fatalf("entrant %d is %d evaluations behind", i, behind)
			}
		}
	}
	for i, e := range entrants {
		if alone := trained(t, e.Run.Setup()); !slices.Equal(e.Run.Weights(), alone.Weights()) || e.Run.Evaluations() != alone.Evaluations() {
			t.Errorf("entrant %d ends differently alone", i)
		}
	}
	if err := s.Load("race=data=and;rate=1"); err == nil || !strings.Contains(err.Error(), "data cannot differ") {
		t.Errorf("a race on different data gives %v", err)
	}
}

func TestEachSurfaceOfASweepReplays(t *testing.T) {
	s := load(t, "view=seeds")
	s.StartSeeds(20, []sweep.Vary{{Key: "hidden", Values: []string{"2", "3"}}})
	for s.Seeds.Running() {
		s.Advance(frame)
	}
	for group := range s.Seeds.Groups {
		results := s.Seeds.Groups[group].Sorted()
		if len(results) != 20 || results[0].Status != run.Solved {
			t.Fatalf("group %d has %d results, the first %s", group, len(results), results[0].Status)
		}
		for _, result := range results {
			s.Inspect(s.Seeds.Plan.Setup(group, result.Seed))
			if !slices.Equal(trained(t, s.Run.Setup()).Weights(), result.Weights) {
				t.Errorf("%s does not replay", s.Link())
			}
		}
	}
}
