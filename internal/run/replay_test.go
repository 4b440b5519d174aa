package run

import (
	"encoding/json"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"xorscope/internal/setup"
	"xorscope/nn/dataset"
)

func TestSlicingNeverChangesARun(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawSetup(t)
		whole, sliced := finish(start(t, s).Record()), start(t, s).Record()
		for budget := drawBudget(t); !sliced.Advance(setup.End, budget); {
			sliced.Measure(budget)
		}
		checkSame(t, "sliced", sliced, whole)
		checkSame(t, "unrecorded", finish(start(t, s)), whole)
		if !slices.EqualFunc(sliced.Curve(), whole.Curve(), sameSample) {
			t.Fatalf("the curves differ:\n%v\n%v", sliced.Curve(), whole.Curve())
		}
	})
}

func sameSample(a, b Sample) bool {
	a.state, b.state = nil, nil
	return a == b
}

// replay makes a new run from the text of r's link.
func replay(t rapid.TB, r *Run) *Run {
	s := parse(t, r.Setup().String())
	s.File = r.Setup().File
	return start(t, s)
}

func reopen(t rapid.TB, r *Run) *Run {
	data, err := r.Save(setup.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	opened, _, err := Open(data)
	if err != nil {
		t.Fatalf("%v\n%s", err, data)
	}
	return opened
}

// Whatever a user does, the link gives the same run.
func TestLiveEditsEqualAReplay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := start(t, drawSetup(t)).Record()
		edit := func(t *rapid.T) {
			for range rapid.IntRange(1, 3).Draw(t, "edits") {
				if err := r.Edit(drawEdit(t, r)); err != nil {
					t.Fatal(err)
				}
			}
		}
		seen, shown, revision := r, "", -1
		t.Repeat(map[string]func(*rapid.T){
			// After every action: whatever changes the picture must change the revision.
			"": func(t *rapid.T) {
				train, test := r.Score()
				now := fmt.Sprint(r.Status, r.Stalled(), r.Now(), r.Attempt, r.Weights(), r.Setup(), r.Set.Points,
					train, test, r.Measured(), len(r.Curve()))
				if r == seen && now != shown && r.Revision() == revision {
					t.Fatalf("the revision stayed the same from\n%s\nto\n%s", shown, now)
				}
				seen, shown, revision = r, now, r.Revision()
			},
			"play":   func(t *rapid.T) { r.Advance(setup.End, drawBudget(t)) },
			"step":   func(t *rapid.T) { r.Advance(r.Later(1), drawBudget(t)) },
			"finish": func(*rapid.T) { finish(r) },
			"edit":   edit,
			"edit again": func(t *rapid.T) {
				if r.Applied == 0 || r.edits[r.Applied-1].Key() == nil {
					edit(t)
					return
				}
				i := slices.IndexFunc(liveKeys,
					func(k string) bool { return strings.HasPrefix(k, r.edits[r.Applied-1].Name+"=") })
				name, value := drawValue(t, liveKeys[i])
				if err := r.Edit(setup.Edit{Name: name, Value: value}); err != nil {
					t.Fatal(err)
				}
			},
			"seek": func(t *rapid.T) {
				m := setup.Moment{Epoch: rapid.IntRange(0, r.Now().Epoch+2).Draw(t, "epoch"),
					Step: rapid.IntRange(0, 3).Draw(t, "step")}
				r.Seek(m)
				r.Advance(m, drawBudget(t))
			},
			"bookmark": func(*rapid.T) { r = r.Bookmark().Open() },
			"save":     func(t *rapid.T) { r = reopen(t, r) },
			"look": func(t *rapid.T) {
				r.Upcoming().trainer.Explain()
				if _, err := json.Marshal(r.Summary()); err != nil {
					t.Fatal(err)
				}
			},
		})
		fork := r.Fork()
		want := finish(replay(t, r))
		checkSame(t, "live", finish(r), want)
		checkSame(t, "fork", finish(fork), want)

		// The curve is that of the run as it now stands, with nothing left from other branches.
		again := replay(t, r)
		for _, s := range r.Curve() {
			if got := reach(again, s.At).Sample(); !sameSample(got, s) {
				t.Fatalf("%s: the curve has %+v, and a replay %+v", r.Setup(), s, got)
			}
		}
	})
}

func TestSeekIsExact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := start(t, drawSetup(t)).Record()
		r.Advance(setup.End, drawBudget(t))
		if err := r.Edit(drawEdit(t, r)); err != nil {
			t.Fatal(err)
		}
		end := finish(r).Now()
		if rapid.Bool().Draw(t, "thinned") {
			r.history.thin(r.history.bytes / 5)
		}
		for range 4 {
			m := setup.Moment{Epoch: rapid.IntRange(0, end.Epoch).Draw(t, "epoch"), Step: rapid.IntRange(0, 4).Draw(t, "step")}
			if !m.Before(end) {
				m = setup.End // A divergence shows only once the step is tried.
			}
			r.Seek(m)
			want := reach(replay(t, r), m)
			if reach(r, m).Status == Diverged {
				finish(want)
			}
			checkSame(t, "at "+m.String(), r, want)
		}
	})
}

func TestAnEditDuringTheFirstStepOfARestartReplays(t *testing.T) {
	r := reach(begin(t, "data=circle&batch=all&epochs=2&restarts=1"), setup.Moment{Epoch: 2})
	r.Advance(setup.End, 1)
	if err := r.Edit(setup.Edit{Name: "epochs", Value: "5"}); err != nil {
		t.Fatal(err)
	}
	checkSame(t, "live", finish(r), finish(replay(t, r)))
}

func TestEditsKeepTheWeightsAndSupersede(t *testing.T) {
	r := reach(begin(t, "seed=3"), setup.Moment{Epoch: 10, Step: 1})
	want := slices.Clone(r.Weights())
	want[4] = -2
	for _, e := range []setup.Edit{
		{Name: "rate", Value: "1"}, {Name: "rate", Value: "2.0"}, {Name: "trainer", Value: "adam"},
		setup.Action(setup.SetWeight, 4, 7), setup.Action(setup.SetWeight, 4, -2),
	} {
		if err := r.Edit(e); err != nil {
			t.Fatal(err)
		}
	}
	if got := r.Setup().String(); got != "seed=3&edits=10/1:rate=2;10/1:trainer=adam;11:weight=4,-2" ||
		!slices.Equal(r.Weights(), want) {
		t.Errorf("got %s with %v", got, r.Weights())
	}
}

func TestABadEditChangesNothing(t *testing.T) {
	r := reach(begin(t, "seed=1&edits=0:remove=0;0:remove=0;0:remove=0"), setup.Moment{Epoch: 3})
	before, link := state(r), r.Setup().String()
	for text, want := range map[string]string{
		"hidden=3": "cannot change in mid-run", "rate=-1": "from 0 to 100", "weight=9,1": "from 0 to 8", "weight=0,1e13": "±1e12",
		"weight=1":   "INDEX,VALUE",
		"move=0,9,0": "must be from", "label=0,2": "from 0 to 1", "label=0.5,1": "points are numbered",
		"remove=0": "last training point",
	} {
		name, value, _ := strings.Cut(text, "=")
		if err := r.Edit(setup.Edit{Name: name, Value: value}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
	if state(r) != before || r.Setup().String() != link {
		t.Error("the run changed")
	}
}

func allocated(do func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	do()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

// Memory stands in for time: a copy of the data or the weights for each edit would be many gigabytes.
func TestTheLongestLogIsCheckedWithLittleWork(t *testing.T) {
	const limit = 500 << 20
	repeat := func(edit string) string { return "&edits=" + strings.Repeat(edit+";", setup.MaxEdits-1) + edit }
	weights := "weights=" + strings.Repeat("0.125,", 64*3+64*65+64) + "1&hidden=64,64"
	for _, link := range []string{
		fmt.Sprint("data=circle&epochs=0&points=", dataset.MaxRows, repeat("0:move=7,1,1")),
		weights + "&epochs=0" + repeat("9:rate=1"),
	} {
		if used := allocated(func() { finish(begin(t, link)) }); used > limit {
			t.Errorf("%.40s took %d MB", link, used>>20)
		}
	}
	if _, _, err := setup.Parse(repeat("0:rate=1") + ";0:rate=1"); err == nil {
		t.Error("one edit too many was allowed")
	}
}

func heap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestHistoryStaysUnder64MB(t *testing.T) {
	for link, until := range map[string]setup.Moment{
		"hidden=64,64,64&trainer=adam&target=0&rate=0.001": {Epoch: 700},
		"hidden=32,8&trainer=genetic&population=1000":      {Step: 40},
		"hidden=none&batch=all&target=0&epochs=1000000000": {Epoch: 2_000_000},
	} {
		before := heap()
		r := reach(begin(t, link).Record(), until)
		used, samples := heap()-before, len(r.Curve())
		if r.Now() != until || used > 64<<20 || samples > 5000 {
			t.Errorf("%s: %d MB and %d samples at %v", link, used>>20, samples, r.Now())
		}
	}
}
