package run

import (
	"slices"
	"testing"

	"xorscope/assets"
	"xorscope/internal/setup"
	"xorscope/trainers"
)

// watchRun plays r to its end, and calls look at every check for a stall and between them.
func watchRun(r *Run, look func()) {
	for reach(r, r.Now()); r.Status == Learning; look() {
		epoch := r.Now().Epoch
		reach(r, setup.Moment{Epoch: max(epoch+1, min(epoch+1+epoch/4, r.Watch.Check))})
	}
}

func diagnosesOnTheWay(r *Run) (names []string) {
	watchRun(r, func() {
		if name := r.Diagnose().Name; name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	})
	return names
}

// remedied starts the run that the remedy leads to.
func remedied(t *testing.T, r *Run) *Run {
	return start(t, parse(t, r.Diagnose().Keys).Over(r.Setup().Without("weights")))
}

type stallCounts struct{ failed, flagged, solved, wronged int }

func countStalls(t *testing.T, link string, count int) (c stallCounts) {
	seeds(t, link, count, func(r *Run) {
		ever := false
		watchRun(r, func() { ever = ever || r.Watch.Stalled })
		if r.Status == Solved {
			if c.solved++; ever {
				c.wronged++
			}
		} else if c.failed++; r.Stalled() {
			c.flagged++
		}
	})
	t.Logf("%s: %d of %d failures flagged; %d of %d solvers ever called stalled", link, c.flagged, c.failed, c.wronged, c.solved)
	return c
}

func TestStallsOnAThousandSeeds(t *testing.T) {
	if c := countStalls(t, "hidden=2", 1000); c.failed < 100 || 100*c.flagged < 95*c.failed || 100*c.wronged > 2*c.solved {
		t.Errorf("%+v", c)
	}
}

func TestStallsUnderOtherTrainers(t *testing.T) {
	for _, method := range trainers.Methods[1:] {
		if c := countStalls(t, "epochs=500&trainer="+method.Name, 200); c.failed < 10 || 100*c.flagged < 90*c.failed || 100*c.wronged > 4*c.solved {
			t.Errorf("%s: %+v", method.Name, c)
		}
	}
}

func TestFewFalseStallsOnGeneratedData(t *testing.T) {
	var solved, wronged int
	for _, data := range []string{"quadrants", "circle", "moons", "spiral", "peaks"} {
		for _, trainer := range []string{"backprop", "adam", "rprop"} {
			c := countStalls(t, "data="+data+"&trainer="+trainer, 8)
			solved, wronged = solved+c.solved, wronged+c.wronged
		}
	}
	if t.Logf("in all, %d of %d solvers", wronged, solved); solved < 110 || 100*wronged > 2*solved {
		t.Fail()
	}
}

func TestTenRestartsSolveAThousandSeeds(t *testing.T) {
	if epochs, _ := solvedRuns(t, "restarts=10", 1000); len(epochs) < 1000 {
		t.Errorf("%d solved", len(epochs))
	}
}

func TestEachCaseIsNamedAndItsRemedyWorks(t *testing.T) {
	for _, c := range [][2]string{
		{"Stalled", "seed=6"},
		{"Stalled", "hidden=1"},
		{"Stalled", "data=circle&hidden=2"},
		{"Saturated", "weights=30,30,-15,25,-50,60,1,1,0"},
		{"Dead ReLUs", "activation=relu&hidden=4&weights=-1,-1,-1,-1,-2,-1,-2,-1,-1,-2,-2,-1,1,1,1,1,0"},
		{"Identical units", "init=zero"},
		{"Identical units", "data=circle&init=zero"},
		{"Linear", "hidden=none"},
		{"Linear", "hidden=4&activation=linear&output=linear&rate=0.1"},
		{"Linear", "data=circle&hidden=none"},
		{"Rate too high", "rate=100"},
		{"Rate too high", "trainer=adam&hidden=4&rate=1"},
		{"Rate too high", "data=circle&rate=10"},
		{"Rate too low", "rate=0.001"},
		{"Crushed", "l2=0.3"},
		{"Crushed", "data=circle&l1=0.1"},
		{"Out of epochs", "epochs=1000"},
	} {
		r := finish(begin(t, c[1]))
		if d := r.Diagnose(); d.Name != c[0] || r.Report().Diagnosis != d.Text {
			t.Errorf("%s: got %+v, want %s", c[1], d, c[0])
		} else if after := finish(remedied(t, r)); after.Status != Solved {
			t.Errorf("%s: the remedy %s ends %+v", c[1], d.Keys, after.Summary())
		}
	}
}

func TestOverfittingIsNamedAndItsRemedyLowersTheTestError(t *testing.T) {
	for _, link := range []string{"data=circle&points=20", "data=circle&points=100&noise=0.4&hidden=32,32&trainer=adam"} {
		r := finish(begin(t, link))
		if d := r.Diagnose(); d.Name != "Overfitting" {
			t.Fatalf("%s: got %+v", link, d)
		}
		_, before := r.Score()
		r = finish(remedied(t, r))
		if _, after := r.Score(); after.RMS > 0.95*before.RMS || r.Diagnose().Name != "" {
			t.Errorf("%s: the test error went from %v to %v", link, before.RMS, after.RMS)
		}
	}
}

func TestHealthyRunsGetNoDiagnosis(t *testing.T) {
	setups := []setup.Setup{parse(t, "data=and&hidden=none"), parse(t, "data=blobs&hidden=none"), parse(t, "data=circle&activation=relu&l2=0.001")}
	for _, preset := range assets.Presets {
		setups = append(setups, parse(t, "preset="+preset.Name))
	}
	for _, s := range setups {
		if names := diagnosesOnTheWay(start(t, s)); len(names) > 0 {
			t.Errorf("%s: %v", s, names)
		}
	}
}

func TestAGoodFitToNoisyDataIsNoFailure(t *testing.T) {
	for _, s := range []setup.Setup{
		parse(t, "data=circle&noise=0.5"), parse(t, "data=plane&noise=0.3&epochs=200"), parse(t, "data=blobs&noise=0.5&hidden=none"), withTable(t, "", 300),
	} {
		r := start(t, s)
		if names := diagnosesOnTheWay(r); r.Status != Unsolved || !r.FitsWell() || r.Stalled() || len(names) > 0 {
			t.Errorf("%s: %v and %+v", s, names, r.Summary())
		}
	}
	if r := finish(begin(t, "data=circle&noise=0.2&hidden=1")); r.FitsWell() || r.Diagnose().Name != "Stalled" {
		t.Errorf("one unit on a noisy circle: %+v", r.Diagnose())
	}
}

func BenchmarkDiagnose(b *testing.B) {
	for name, link := range map[string]string{
		"stalled": "seed=6",
		"largest": "data=circle&points=100000&activation=relu&hidden=64,64,64,64,64,64,64,64&epochs=0",
		"deep":    "data=spiral&activation=tanh&hidden=8,8,8,8,8,8&epochs=1",
	} {
		b.Run(name, func(b *testing.B) {
			r := finish(begin(b, link))
			for b.Loop() {
				r.Diagnose()
			}
		})
	}
}
