package cli

import (
	"fmt"
	"slices"
	"strings"

	"xorscope/internal/run"
	"xorscope/internal/setup"
)

// resume gives the flags to a saved run. It carries on if they can change in mid-run, and otherwise starts again.
// Either way the user is told.
func (v *invocation) resume(start *Start) (err error) {
	saved := start.Run
	live, others := v.changedKeys(saved)
	setsLimit := slices.ContainsFunc(live, func(key *setup.Key) bool { return key.Scope == setup.Stop })
	until, stops := start.stop()
	switch {
	case len(others) > 0:
		return v.startAgain(start, v.spell(others)+" cannot change in mid-run")
	case len(live) == 0:
		start.Setup = v.shownOver(start, saved)
		return nil
	case stops && until.Before(saved.Now()):
		return v.startAgain(start, fmt.Sprintf("--at %v comes before the saved moment, %v", until, saved.Now()))
	case saved.Status != run.Learning && !setsLimit:
		return v.startAgain(start, "the saved run has ended; to carry it on, give a larger --epochs as well")
	}

	from := saved.Now()
	start.Run, err = v.edited(saved, live)
	if err != nil {
		return err
	}
	r := start.Run
	start.Setup = v.shownOver(start, r)
	v.advance(r, from)
	switch {
	case r.Status == run.Learning:
		v.remark(start, "Carrying on from epoch %v with %s.", from, v.spell(live))
	case r.Status == run.Solved && r.Config.Target > 0:
		v.remark(start, "The run met its target at epoch %v, so it goes no further; to train on, give a lower --target, or 0.",
			from)
	default:
		v.remark(start, "The run is already at epoch %v, so it goes no further; --epochs counts from its start, and --at "+
			"goes back.", from)
	}
	unused := slices.DeleteFunc(live, func(key *setup.Key) bool { return r.Config.Applies(key.Name) })
	if len(unused) > 0 {
		v.remark(start, "trainer=%s makes no use of %s.", r.Config.Method.Name, v.spell(unused))
	}
	return nil
}

// changedKeys returns the flags that would change a run: those that can in mid-run, and the others.
func (v *invocation) changedKeys(r *run.Run) (live, others []*setup.Key) {
	given := v.keys.Results().Without("at")
	for _, key := range setup.Keys {
		switch value := given.Get(key.Name); {
		case value == "":
		case key.Scope.Live() && value != r.Config.Value(key.Name):
			live = append(live, key)
		case !key.Scope.Live() && value != r.Setup().Get(key.Name):
			others = append(others, key)
		}
	}
	// Another trainer has other defaults, so a value that suited the old one is a change too.
	if slices.Contains(live, setup.MustFind("trainer")) {
		live = slices.DeleteFunc(slices.Clone(setup.Keys), func(key *setup.Key) bool {
			return !key.Scope.Live() || given.Get(key.Name) == ""
		})
	}
	return live, others
}

// edited returns the run with the keys changed at its present moment.
func (v *invocation) edited(r *run.Run, keys []*setup.Key) (*run.Run, error) {
	later := slices.Clone(r.Edits()[r.Applied:])
	for _, key := range keys {
		if err := r.Edit(setup.Edit{Name: key.Name, Value: v.keys.Get(key.Name)}); err != nil {
			return nil, err
		}
	}
	if len(later) == 0 {
		return r, nil
	}
	// Editing a run forgets the edits that are still to come, so put them back and replay it.
	replay, err := run.New(r.Setup().WithEdits(slices.Concat(r.Edits(), later)))
	if err != nil {
		return nil, err
	}
	return replay.Record(), nil
}

// startAgain drops the logged edits of the keys that the flags give, which would otherwise undo them.
func (v *invocation) startAgain(start *Start, reason string) (err error) {
	if v.keys.Get("edits") == "" {
		start.Setup = start.Setup.WithoutEdits(func(e setup.Edit) bool { return e.Key() != nil && v.keys.Get(e.Name) != "" })
	}
	start.Run, err = run.New(start.Setup)
	if err == nil {
		v.remark(start, "Starting again from epoch 0, because %s.", reason)
	}
	return err
}

// shownOver returns the run's keys, with the presentation and the moment that were asked for.
func (v *invocation) shownOver(start *Start, r *run.Run) setup.Setup {
	keys := start.Setup.Presentation().Over(r.Setup())
	if at := v.keys.Get("at"); at != "" {
		keys, _ = keys.With("at", at) // It was checked as a flag.
	}
	return keys
}

// spell writes keys as the flags that gave them.
func (v *invocation) spell(keys []*setup.Key) string {
	flags := make([]string, len(keys))
	for i, key := range keys {
		flags[i] = fmt.Sprintf("--%s %.40s", key.Name, v.keys.Get(key.Name))
	}
	return strings.Join(flags, " ")
}
