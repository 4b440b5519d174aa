package session

import (
	"slices"
	"strings"
	"testing"

	"xorscope/internal/run"
	"xorscope/internal/sweep"
)

func TestARaceIsLevelAndEndsAsEachRunDoesAlone(t *testing.T) {
	s := load(t, "hidden=3&view=race&race=rate=2;trainer=anneal;trainer=genetic;hidden=4/activation=tanh&autoplay=false")
	entrants := s.Compare.Race.Entrants
	if !slices.Equal(entrants[0].Weights, entrants[1].Weights) {
		t.Error("entrants of one shape start from different weights")
	}
	for s.Compare.SetRacing(true); s.Compare.Racing; {
		s.Advance(frame)
		for !s.Compare.Race.CatchUp() {
		}
		for i, e := range entrants {
			if behind := int(s.Compare.Race.Evaluations) - e.Evaluations; e.Status == run.Learning &&
				(behind > 1 || behind < -1) {
				t.Fatalf("entrant %d is %d evaluations behind", i, behind)
			}
		}
	}
	for i, e := range entrants {
		if alone := trained(t, e.Run.Setup()); !slices.Equal(e.Weights, alone.Weights()) ||
			e.Evaluations != alone.Evaluations() {
			t.Errorf("entrant %d ends differently alone", i)
		}
	}
	if err := s.Load("race=data=and;rate=1"); err == nil || !strings.Contains(err.Error(), "data cannot differ") {
		t.Errorf("a race on different data gives %v", err)
	}
}

func TestEachSurfaceOfASweepReplays(t *testing.T) {
	s := load(t, "view=seeds")
	s.Compare.StartSeeds(20, []sweep.Vary{{Key: "hidden", Values: []string{"2", "3"}}})
	for s.Compare.Seeds.Running() {
		s.Advance(frame)
	}
	for group := range s.Compare.Seeds.Groups {
		results := s.Compare.Seeds.Groups[group].Sorted()
		if len(results) != 20 || results[0].Status != run.Solved {
			t.Fatalf("group %d has %d results, the first %s", group, len(results), results[0].Status)
		}
		for _, result := range results {
			s.Compare.Inspect(s.Compare.Seeds.Plan.Setup(group, result.Seed))
			if !slices.Equal(trained(t, s.Run.Setup()).Weights(), result.Weights) {
				t.Errorf("%s does not replay", s.Link())
			}
		}
	}
}

func TestASweepStaysWithItsSetup(t *testing.T) {
	s := load(t, "hidden=3&view=seeds")
	c := s.Compare
	c.StartSeeds(3, nil)
	s.NewWeights()
	if !c.SeedsCurrent() {
		t.Error("the seed should make no difference")
	}
	s.Set("activation", "linear")
	s.Advance(frame)
	if c.SeedsCurrent() || c.Seeds.Done > 0 {
		t.Error("the sweep goes on under another setup")
	}
	c.ReturnToSeeds()
	if !c.SeedsCurrent() || s.Value("activation") != "sigmoid" {
		t.Errorf("going back gives %s", s.Link())
	}
}

func TestAnOpenedRunDoesNotBecomeTheBase(t *testing.T) {
	s := load(t, "hidden=3&view=race&race=rate=2;hidden=5&autoplay=false")
	c, race := s.Compare, s.Compare.Race
	c.Inspect(race.Entrants[1].Run.Setup())
	if s.Value("hidden") != "5" || s.Comparing() {
		t.Fatalf("opening an entrant gives %s", s.Link())
	}
	s.Set("view", c.View())
	s.Advance(frame)
	if s.Value("hidden") != "3" || c.Race != race {
		t.Errorf("coming back gives %s", s.Link())
	}
	s.Notice.Do()
	s.Advance(frame)
	if c.Race.Entrants[0].Run.Config.Value("hidden") != "5" {
		t.Errorf("choosing to compare the opened run gives %s", s.Link())
	}

	s.Set("view", "seeds")
	s.Set("view", "error")
	if c.View() != "seeds" {
		t.Error("the tab forgets its half")
	}
}
