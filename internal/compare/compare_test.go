package compare

import (
	"slices"
	"strings"
	"testing"

	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/internal/sweep"
)

func parse(t *testing.T, link string) setup.Setup {
	t.Helper()
	keys, _, err := setup.Parse(link)
	if err != nil {
		t.Fatal(err)
	}
	return keys
}

func swept(t *testing.T, link string, seeds int, vary ...sweep.Vary) *Seeds {
	t.Helper()
	s, err := NewSeeds(parse(t, link), seeds, vary)
	if err != nil {
		t.Fatal(err)
	}
	for !s.Work() {
	}
	return s
}

func TestEntrantsKeepTheGivenWeightsWhereTheyFit(t *testing.T) {
	base := parse(t, "hidden=1&weights=1,2,3,4,5&race=rate=2;hidden=1;hidden=3;seed=4;trainer=perceptron")
	lineup, err := Lineup(base, base.Shown().Race)
	if err != nil {
		t.Fatal(err)
	}
	for i, kept := range []bool{true, true, false, false, false} {
		if (lineup[i].Get("weights") != "") != kept {
			t.Errorf("entrant %d is %s", i+1, lineup[i])
		}
	}
	if _, err := Lineup(base, parse(t, "race=rate=2;weights=1").Shown().Race); err == nil ||
		!strings.Contains(err.Error(), "setup 2") {
		t.Errorf("an entrant that cannot run gives %v", err)
	}
}

func TestARaceOnAnyDataEndsAsEachRunDoesAlone(t *testing.T) {
	for _, data := range []string{"xor", "half-adder", "encoder", "wave", "iris"} {
		base := parse(t, "epochs=3&race=trainer=adam;trainer=anneal/hidden=2&data="+data)
		race, err := NewRace(base, base.Shown().Race)
		if err != nil {
			t.Fatal(err)
		}
		for !race.Over() {
			race.Advance(0, true)
		}
		for i, e := range race.Entrants {
			alone, _ := run.New(e.Run.Setup())
			alone.Advance(setup.End, run.Unlimited)
			if !slices.Equal(alone.Weights(), e.Weights) {
				t.Errorf("on %s, entrant %d ends differently alone", data, i+1)
			}
		}
	}
}

func TestEveryFailureIsListedAfterTheSolvedRuns(t *testing.T) {
	g := swept(t, "hidden=2&epochs=4000", 40).Groups[0]
	sorted := g.Sorted()
	if len(sorted) != 40 || g.Solved == 0 || g.Solved == 40 {
		t.Fatalf("%d of %d runs are solved", g.Solved, len(sorted))
	}
	for i, result := range sorted {
		if (result.Status == run.Solved) != (i < g.Solved) {
			t.Errorf("result %d is %s", i, result.Status)
		}
	}
}

func TestASweepOnAnyDataHasARowForEachRun(t *testing.T) {
	for _, data := range []string{"xor", "half-adder", "parity", "wave", "iris"} {
		s := swept(t, "epochs=3&data="+data, 3, sweep.Vary{Key: "hidden", Values: []string{"2", "3"}})
		rows := strings.Split(strings.TrimSpace(string(s.CSV())), "\n")
		if len(rows) != 7 || !strings.HasPrefix(rows[0], "hidden,seed,") || !strings.HasPrefix(rows[6], "3,3,") {
			t.Errorf("%s gives %q", data, rows)
		}
		if HasSurface(s.Groups[0].Example) != (data == "xor") || len(s.Groups[1].Sorted()) != 3 {
			t.Errorf("%s has the wrong wall", data)
		}
	}
}

func TestASweepSaysThatItLeavesOutGivenWeights(t *testing.T) {
	for link, notes := range map[string]int{"preset=backprop&epochs=1": 1, "hidden=2&epochs=1": 0} {
		if got := swept(t, link, 1).Notes(); len(got) != notes {
			t.Errorf("%s has the notes %q", link, got)
		}
	}
}

func TestASweepPastTheLimitsIsRefused(t *testing.T) {
	widths := sweep.Vary{Key: "hidden", Values: strings.Fields("1 2 3 4 5 6 7 8 9 10 11 12 13")}
	rates := sweep.Vary{Key: "rate", Values: widths.Values[:12]}
	for reason, c := range map[string]struct {
		seeds int
		vary  []sweep.Vary
	}{
		"from 1 to 10000": {0, nil},
		"at most 12":      {1, []sweep.Vary{widths}},
		"at most 200000":  {MaxSeeds, []sweep.Vary{rates, {Key: "hidden", Values: widths.Values[:2]}}},
	} {
		if _, err := NewSeeds(setup.Setup{}, c.seeds, c.vary); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %s", err, reason)
		}
	}
}
