package diagnose

import (
	"slices"
	"strings"

	"xorscope/internal/run"
	"xorscope/internal/setup"
)

// Remedy is a change that starts a run again. With no label, there is none.
type Remedy struct {
	// Label is an order, such as "Draw new weights". If it has not been tried, it is a suggestion.
	Label string
	Tried bool
	// Keys are to be laid over the run's setup, and Setup is the result.
	Keys, Setup setup.Setup
}

// Trial tries remedies, unseen and a slice of work at a time, until one works.
type Trial struct {
	ailing  *examined
	name    string // of the diagnosis
	allowed func(setup.Setup) bool
	waiting []change
	seen    []string

	candidate Remedy
	run       *run.Run // of the candidate; nil between two
	slices    int      // of work so far
	done      bool
}

// A slice is about a millisecond of work. The limits count work and not time, so the result is the same everywhere.
const (
	mostSlices    = 1500 // for a whole trial
	mostRunSlices = 500  // that a run may need, unless it is of a truth table, which is given up once it stalls
)

// NewTrial prepares to try the remedies for a diagnosis, leaving out those whose setup is not allowed.
// It keeps a copy of the run, which is then free to go on.
func NewTrial(r *run.Run, d Diagnosis, allowed func(setup.Setup) bool) *Trial {
	e := examine(r)
	e.Run = new(*r) // Only its setup and its problem are read, and those are replaced and never changed.
	return &Trial{ailing: e, name: d.Name, allowed: allowed, waiting: e.variations(d.changes)}
}

// FindRemedy is a whole trial at once.
func FindRemedy(r *run.Run, d Diagnosis) Remedy {
	t := NewTrial(r, d, func(setup.Setup) bool { return true })
	for !t.Work() {
	}
	return t.Remedy()
}

// Remedy returns what the trial found. There is none until it is done.
func (t *Trial) Remedy() Remedy {
	if !t.done {
		return Remedy{}
	}
	return t.candidate
}

// Work does a slice of the trial, and reports whether it is done.
func (t *Trial) Work() (done bool) {
	switch {
	case t.done:
	case t.run == nil:
		t.begin()
	case t.slices >= mostSlices && t.ailing.Set.TruthTable:
		t.candidate, t.done = Remedy{}, true
	case t.slices >= mostSlices:
		t.suggest()
	default:
		t.train()
	}
	return t.done
}

func (t *Trial) begin() {
	if len(t.waiting) == 0 {
		t.candidate, t.done = Remedy{}, true
		return
	}
	t.candidate, t.waiting = t.ailing.remedy(t.waiting[0]), t.waiting[1:]
	keys := t.candidate.Setup
	config, err := keys.Resolve()
	if err != nil || slices.Contains(t.seen, keys.String()) || !t.allowed(keys) {
		return
	}
	t.seen = append(t.seen, keys.String())
	passes := float64(config.Epochs) * float64(config.Restarts+1)
	if !config.Method.UsesGradient {
		passes *= float64(t.ailing.StepsPerEpoch())
	}
	work := passes * float64(t.ailing.TrainData().Points) / float64(run.SliceFor(config.Network.NumWeights()))
	if work > mostRunSlices && !t.ailing.Set.TruthTable {
		t.suggest()
		return
	}
	t.run, _ = run.New(keys) // An edit that no longer fits rules the candidate out.
}

func (t *Trial) suggest() {
	label := t.candidate.Label
	t.candidate.Label, t.run, t.done = "Try this: "+strings.ToLower(label[:1])+label[1:], nil, true
}

func (t *Trial) train() {
	t.slices++
	r := t.run
	switch {
	case r.Finish(new(r.Slice())):
		t.done = t.cured(r)
		t.candidate.Tried, t.run = t.done, nil
	case r.Stalled() && r.Set.TruthTable && r.Attempt == r.Config.Restarts:
		t.run = nil
	}
}

// cured reports whether a candidate's run shows that it works. Noisy data cannot be solved,
// so there it is enough that the error on unseen points is clearly lower, with nothing to diagnose.
func (t *Trial) cured(r *run.Run) bool {
	if r.Set.TruthTable {
		return r.Status == run.Solved
	}
	before, _ := t.ailing.judged()
	after, _ := examine(r).judged()
	return Explain(r).Name == "" && (r.Status == run.Solved && t.name != "Overfitting" || after.RMS < 0.95*before.RMS)
}

// remedy spells a change out. The settings that were changed in mid-run apply from the start.
func (r *examined) remedy(c change) Remedy {
	keys, _, err := setup.Parse(c.keys)
	if err != nil {
		panic(err) // Changes are made from values within their keys' limits.
	}
	given, wanted := r.Setup(), keys.Over(r.Folded())
	if keys.Get("seed")+keys.Get("init")+keys.Get("hidden")+keys.Get("features")+keys.Get("bias") != "" {
		wanted = wanted.WithoutWeights()
	}
	if keys.Get("points") != "" {
		wanted = wanted.WithoutEdits(setup.Edit.ChangesPoints)
	}
	unset := map[string]string{"weights": "random", "edits": "none"}
	for _, key := range setup.Keys {
		switch value := wanted.Get(key.Name); {
		case value == given.Get(key.Name):
		case value == "":
			keys, _ = keys.With(key.Name, unset[key.Name])
		default:
			keys, _ = keys.With(key.Name, value)
		}
	}
	return Remedy{Label: c.label, Keys: keys, Setup: wanted}
}
