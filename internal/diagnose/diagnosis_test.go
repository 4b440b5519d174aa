package diagnose

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"xorscope/assets"
	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/nn/dataset"
)

// watchRun plays r to its end, and calls look at every check for a stall and between them.
func watchRun(r *run.Run, look func()) {
	for reach(r, r.Now()); r.Status == run.Learning; look() {
		epoch := r.Now().Epoch
		reach(r, setup.Moment{Epoch: max(epoch+1, min(epoch+1+epoch/4, r.Watch.Check))})
	}
}

func diagnosesOnTheWay(r *run.Run) (names []string) {
	watchRun(r, func() {
		if name := Explain(r).Name; name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	})
	return names
}

// remedied starts the run that the report's remedy leads to, when laid over its setup as text.
func remedied(t *testing.T, r *run.Run) *run.Run {
	t.Helper()
	report := NewReport(r)
	if report.Remedy == "" {
		t.Fatalf("%s: no remedy for %q", report.Setup, report.Diagnosis)
	}
	s := parse(t, report.Setup+"&"+report.Remedy)
	s.File = r.Setup().File
	return start(t, s)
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
		{"Stalled", "seed=5"},
		{"Linear", "preset=backprop&activation=linear"},
		{"Linear", "data=parity&hidden=none"},
		{"Linear", "hidden=none&weights=1,1,1&edits=0:weight=0,2;9:rate=0.2"},
		{"Missing input", "features=x1"},
		{"Missing input", "data=circle&features=x2,x2x2"},
		{"Linear", "trainer=perceptron"},
		{"Loose target", "target=0.6"},
		{"Loose target", "data=plane&points=100&target=0.9"},
		{"Identical units", "init-scale=0"},
		{"Identical units", "data=circle&init=zero&activation=relu&l2=0.0001"},
		{"Stalled", "dropout=0.5"},
		{"Out of reach", "rows=0:0;1:2&output=sigmoid"},
		{"Out of reach", "rows=-1,-1:-1;-1,1:-1;1,-1:-1;1,1:1&trainer=perceptron"},
		{"Saturated", "rows=160,55:0;180,80:1;170,60:0;175,85:1"},
		{"No gradient", "activation=step&hidden=3"},
		{"Vanishing gradients", "data=circle&hidden=8,8,8,8,8,8,8,8&activation=sigmoid"},
	} {
		r := finish(begin(t, c[1]))
		if d := Explain(r); d.Name != c[0] || NewReport(r).Diagnosis != d.Text {
			t.Errorf("%s: got %+v, want %s", c[1], d, c[0])
		} else if after := finish(remedied(t, r)); after.Status != run.Solved {
			t.Errorf("%s: the remedy %s ends %+v", c[1], after.Setup(), after.Summary())
		}
	}
}

func TestAPerceptronThatCannotSettleOnATableIsToldWhy(t *testing.T) {
	r := finish(begin(t, "data=iris&trainer=perceptron"))
	if d := Explain(r); d.Name != "Linear" || !FindRemedy(r, d).Tried {
		t.Errorf("got %+v", d)
	}
}

func TestOverfittingIsNamedAndItsRemedyLowersTheTestError(t *testing.T) {
	for _, link := range []string{"data=circle&points=20", "data=circle&points=100&noise=0.4&hidden=32,32&trainer=adam"} {
		r := finish(begin(t, link))
		if d := Explain(r); d.Name != "Overfitting" {
			t.Fatalf("%s: got %+v", link, d)
		}
		_, before := r.Score()
		r = finish(remedied(t, r))
		if _, after := r.Score(); after.RMS > 0.95*before.RMS || Explain(r).Name != "" {
			t.Errorf("%s: the test error went from %v to %v", link, before.RMS, after.RMS)
		}
	}
}

func TestHealthyRunsGetNoDiagnosis(t *testing.T) {
	setups := []setup.Setup{parse(t, "data=and&hidden=none"), parse(t, "data=blobs&hidden=none"),
		parse(t, "data=circle&activation=relu&l2=0.001")}
	for _, preset := range assets.Presets {
		setups = append(setups, parse(t, "preset="+preset.Name))
	}
	for _, s := range setups {
		var want []string
		if s.Get("preset") == "deep-sigmoid" { // It is there to show this failure.
			want = []string{"Vanishing gradients"}
		}
		if names := diagnosesOnTheWay(start(t, s)); !slices.Equal(names, want) {
			t.Errorf("%s: %v", s, names)
		}
	}
}

func TestAPlateauOnNoisyDataIsNoStall(t *testing.T) {
	for _, s := range []setup.Setup{
		parse(t, "data=circle&noise=0.5"), parse(t, "data=plane&noise=0.3&epochs=200"),
		parse(t, "data=blobs&noise=0.5&hidden=none"),
	} {
		r := start(t, s)
		if names := diagnosesOnTheWay(r); r.Status != run.Unsolved || Judge(r).State != Finished || r.Stalled() ||
			len(names) > 0 {
			t.Errorf("%s: %v and %+v", s, names, r.Summary())
		}
	}
	if r := finish(begin(t, "data=circle&noise=0.2&hidden=1")); Judge(r).State != Stalled || Explain(r).Name != "Stalled" {
		t.Errorf("one unit on a noisy circle: %+v", Explain(r))
	}
}

func TestEveryDataSetLearnsWithItsDefaults(t *testing.T) {
	for _, g := range dataset.Generators {
		r := begin(t, "data="+g.Name)
		// Two species of iris overlap, so a network that got every point right would have learned the noise.
		if names := diagnosesOnTheWay(r); r.Status != run.Solved && g.Name != "iris" || len(names) > 0 {
			t.Errorf("%s ended %s, with diagnoses %v", g.Name, r.Status, names)
		}
		if _, test := r.Score(); test.RMS > 0.15 && r.Set.Origin == dataset.Generated {
			t.Errorf("%s has a test error of %v", g.Name, test.RMS)
		}
	}
}

func TestDivergenceLeavesFiniteNumbersAndAdviceThatWorks(t *testing.T) {
	for _, link := range []string{
		"activation=linear&output=linear&rate=100", "l2=100", "data=plane&activation=relu&rate=10&hidden=8,8,8,8,8,8,8,8",
		"output=linear&rate=5&restarts=3",
	} {
		r := finish(begin(t, link).Record())
		for _, value := range []any{NewReport(r), r.Curve()} {
			if _, err := json.Marshal(value); err != nil {
				t.Errorf("%s: %v", link, err)
			}
		}
		if r.Status != run.Diverged || !strings.Contains(NewReport(r).Diagnosis, "overflowed") || math.IsNaN(r.Summary().RMS) {
			t.Errorf("%s: %+v", link, NewReport(r))
		}
		if after := finish(remedied(t, r)); after.Status == run.Diverged {
			t.Errorf("%s diverges too", after.Setup())
		}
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
				Explain(r)
			}
		})
	}
}
