package diagnose

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"xorscope/internal/run"
	"xorscope/internal/setup"
)

func TestEveryRemedyOnATruthTableEndsSolved(t *testing.T) {
	links := []string{"preset=backprop&activation=linear", "preset=backprop&l2=1", "preset=backprop&rate=0.001&epochs=4000"}
	for seed := 1; seed <= 30; seed++ {
		links = append(links, fmt.Sprint("epochs=8000&seed=", seed))
	}
	faults := []string{
		"hidden=none", "hidden=1", "activation=relu", "activation=linear", "init=zero", "rate=100", "l2=0.3", "features=x2",
		"epochs=50", "target=0.6", "trainer=rprop&epochs=200", "output=linear&rate=5", "bias=none",
		"edits=7:rate=90;9:weight=0,50",
	}
	for i, fault := range faults {
		for j, data := range []string{"xor", "nand", "parity", "half-adder"} {
			links = append(links, "epochs=4000&data="+data+"&"+fault+"&"+faults[(i+1+j*j)%len(faults)])
		}
		links = append(links, "epochs=4000&"+fault)
	}
	diagnosed, offered := 0, 0
	for _, link := range links {
		if run.Check(parse(t, link)) != nil {
			continue // Two faults can rule each other out.
		}
		report := NewReport(finish(begin(t, link)))
		if report.Diagnosis != "" {
			diagnosed++
		}
		if report.Remedy == "" {
			continue
		}
		offered++
		if after := finish(begin(t, report.Setup+"&"+report.Remedy)); after.Status != run.Solved || !report.RemedyTried {
			t.Errorf("%s: the remedy %s ends %s", link, report.Remedy, after.Status)
		}
	}
	t.Logf("%d remedies for %d diagnoses", offered, diagnosed)
	if offered < 50 || offered < diagnosed {
		t.Fail()
	}
}

func TestARemedyForAPausedRunGoesOnToItsEnd(t *testing.T) {
	report := NewReport(reach(begin(t, "hidden=none&weights=1,1,1"), setup.Moment{Epoch: 5}))
	config, err := parse(t, report.Setup+"&"+report.Remedy).Resolve()
	if err != nil || !strings.Contains(report.Setup, "at=5") || config.At != setup.End || config.Weights != nil {
		t.Errorf("%s with %s: %v", report.Setup, report.Remedy, err)
	}
}

func TestATrialKeepsToWhatIsAllowed(t *testing.T) {
	r := finish(begin(t, "seed=5"))
	try := func(allowed func(setup.Setup) bool) Remedy {
		trial := NewTrial(r, Explain(r), allowed)
		for !trial.Work() {
		}
		return trial.Remedy()
	}
	if got := try(func(s setup.Setup) bool { return s.Get("seed") == "5" }); !got.Tried || got.Setup.Get("seed") != "5" {
		t.Errorf("with the seed locked: %+v", got)
	}
	if got := try(func(setup.Setup) bool { return false }); got.Label != "" {
		t.Errorf("with everything locked: %+v", got)
	}
}

func TestACostlyRemedyIsOnlySuggested(t *testing.T) {
	r := reach(begin(t, "data=circle&points=20000&init=zero"), setup.Moment{Epoch: 1})
	if got := FindRemedy(r, Explain(r)); got.Tried || !strings.HasPrefix(got.Label, "Try ") || got.Keys.Get("init") == "" {
		t.Errorf("got %+v", got)
	}
}

// A change that a key refuses would panic.
func TestEveryChangeCanBeSpelledOut(t *testing.T) {
	choices := []string{
		"data=xor circle plane encoder wave", "hidden=none 1 128 3,3,3", "activation=relu sigmoid linear step", "rate=0 1e-9 100",
		"l2=0 100", "epochs=0 3 1000000000", "init=zero xavier", "target=0 1e-9 10", "trainer=backprop adam anneal", "seed=0 1",
	}
	checked := 0
	rapid.Check(t, func(rt *rapid.T) {
		link := ""
		for _, choice := range choices {
			name, values, _ := strings.Cut(choice, "=")
			link += name + "=" + rapid.SampledFrom(strings.Fields(values)).Draw(rt, name) + "&"
		}
		r := examine(reach(begin(t, link), setup.Moment{Epoch: 3}))
		for _, c := range r.variations(Explain(r.Run).changes) {
			r.remedy(c)
			checked++
		}
	})
	if checked == 0 {
		t.Error("nothing was diagnosed")
	}
}
