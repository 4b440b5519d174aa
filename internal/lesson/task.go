package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"xorscope/internal/run"
	"xorscope/internal/setup"
)

// Task is a step as one student gets it.
type Task struct {
	Step
	// Keys is the step's setup, with her own seed if she has one, and with the lesson's table if it uses that.
	Keys setup.Setup

	lesson   *Lesson
	common   setup.Setup // as the teacher wrote it
	personal bool        // each student has a seed of her own
	seed     int         // hers, or 0
}

// Task returns a step, counted from 1, of a lesson that has been checked. student may be empty.
func (l *Lesson) Task(step int, student string) *Task {
	t := &Task{Step: l.Steps[step-1], lesson: l}
	t.common, _ = l.parse(t.Setup)
	t.Keys, t.personal = t.common, t.isPersonal()
	if t.personal && student != "" {
		t.seed = t.findSeed(fmt.Sprint(l.Name, "/", step), student)
	}
	if t.seed != 0 {
		t.Keys = t.common.Explicit().WithSeed(t.seed)
	}
	return t
}

// Opening returns the run as the step opens, written as in a hand-in.
func (t *Task) Opening() string {
	keys, _ := t.Keys.Results().With("at", cmp.Or(t.Keys.Get("at"), "0"))
	return keys.String()
}

// endKeys say when a run has ended, and so what "solved" and "unsolved" mean.
var endKeys = []string{"target", "tolerance", "epochs"}

// Check returns why r counts for nothing at this step, or nil. A run counts unless it changes what the step locks
// or hides, a key that the goal holds still, the data, or the meaning of the status that the goal asks for.
func (t *Task) Check(r *run.Run) error {
	if err := t.checkKeys(r); err != nil {
		return err
	}
	if !t.mayChange(PointEdits) && !samePoints(r, t.Keys) {
		return errors.New("it changes the points or their targets, which this step holds fixed")
	}
	start, _ := t.Keys.Resolve()
	paused := !start.Autoplay || t.Keys.Get("at") != ""
	if start.Locks("play") && start.Locks("step") && paused && start.At.Before(r.Now()) {
		return errors.New("it has been trained, and this step allows no training")
	}
	return nil
}

// checkKeys is the part of [Task.Check] that needs no training.
func (t *Task) checkKeys(r *run.Run) error {
	keys, base := r.Setup(), t.Keys
	if seed := r.Config.Seed; t.personal && !t.isHers(seed) {
		if t.lesson.AskName && t.seed != 0 || isStudentSeed(seed) && keys.Get("seed") != t.common.Get("seed") {
			return errors.New("its seed is not the student's own")
		}
		base = t.common
	}
	// The points are compared apart, so that a target that was flipped and flipped back is no change.
	name := keys.WithoutEdits(setup.Edit.ChangesPoints).Altered(base.WithoutEdits(setup.Edit.ChangesPoints),
		t.guarded(base.Shown()))
	if name != "" {
		return fmt.Errorf("it changes %s, which this step holds fixed", setup.MustFind(name).Label)
	}
	return nil
}

// guarded returns the keys that have to stay as the step gives them.
func (t *Task) guarded(shown setup.Presentation) []string {
	names := setup.PointKeys()
	if t.Goal == nil {
		return slices.Concat(names, shown.Hide, shown.Lock)
	}
	switch t.Goal.Status {
	case run.Solved:
		names = append(names, "target", "tolerance")
	case run.Unsolved:
		names = append(names, endKeys...)
	}
	names = slices.DeleteFunc(names, func(name string) bool { return t.mayChange(name) || t.Goal.Keys[name] != "" })
	start, _ := t.common.Resolve()
	for _, name := range slices.Sorted(maps.Keys(t.Goal.Keys)) {
		if start.Value(name) == t.Goal.Keys[name] {
			names = append(names, name)
		}
	}
	return slices.Concat(names, shown.Hide, shown.Lock)
}

// mayChange reports whether the goal leaves something to the student. Other data brings its own points and test share.
func (t *Task) mayChange(name string) bool {
	if t.Goal == nil {
		return false
	}
	start, _ := t.common.Resolve()
	otherData := slices.Contains(t.Goal.MayChange, "data") || t.Goal.Keys["data"] != "" &&
		t.Goal.Keys["data"] != start.Value("data")
	return slices.Contains(t.Goal.MayChange, name) || otherData && slices.Contains(setup.PointKeys(), name)
}

// samePoints reports whether r has the points that it would have with base's edits in place of its own.
func samePoints(r *run.Run, base setup.Setup) bool {
	config, _ := base.Resolve()
	others := func(e setup.Edit) bool { return !e.ChangesPoints() }
	given := slices.DeleteFunc(config.Edits, others)
	made := slices.DeleteFunc(slices.Clone(r.Edits()[:r.Applied]), others)
	if len(made) <= len(given) && slices.Equal(made, given[:len(made)]) {
		return true
	}
	for i := range given {
		given[i].At = setup.Moment{}
	}
	expected, err := r.OnSameData(r.Setup().WithEdits(given))
	if err != nil {
		return false
	}
	expected.Advance(setup.Moment{}, run.Unlimited)
	return reflect.DeepEqual(expected.Set.Points, r.Set.Points)
}

// Replay runs a setup from a hand-in up to its moment, or to its end if it gives none.
// It refuses one whose keys rule it out, and gives up on one that takes far more work than the step's own could.
func (t *Task) Replay(link string) (*run.Run, error) {
	keys, err := t.lesson.parse(link)
	if err != nil {
		return nil, err
	}
	r, err := run.New(keys)
	if err != nil {
		return nil, err
	}
	if err := t.checkKeys(r); err != nil {
		return nil, err
	}
	const least, most = 2e9, 2e11
	limit := least
	if own, err := run.New(t.common); err == nil {
		perEpoch := len(own.Set.Points)
		if !own.Config.Method.UsesGradient {
			perEpoch *= own.StepsPerEpoch()
		}
		limit = min(max(least, 2*float64(own.Config.Epochs)*float64(perEpoch)*pointCost(own)), most)
	}
	return r, advance(r, keys, limit)
}

// pointCost estimates the multiplications that a point takes. The constant is what even the smallest network costs.
func pointCost(r *run.Run) float64 {
	weights := float64(len(r.Weights()))
	if r.Config.Method.UsesGradient {
		return weights + 50
	}
	return weights + 50 + 200*weights/float64(len(r.Set.Points)) // Each step also draws a number for every weight.
}

// play runs keys up to their moment or their end, and scores the run, within about so many multiplications.
// The limit counts work and not time, so every machine gives the same verdict.
func play(keys setup.Setup, limit float64) (*run.Run, error) {
	r, err := run.New(keys)
	if err != nil {
		return nil, err
	}
	return r, advance(r, keys, limit)
}

func advance(r *run.Run, keys setup.Setup, limit float64) error {
	until := setup.End
	if keys.Get("at") != "" {
		config, _ := keys.Resolve()
		until = config.At
	}
	if !r.Advance(until, int(limit/pointCost(r))) {
		return errors.New("it takes too long to replay")
	}
	r.Measure(run.Unlimited)
	return nil
}
