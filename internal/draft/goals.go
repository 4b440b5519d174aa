package draft

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"xorscope/internal/lesson"
	"xorscope/internal/run"
	"xorscope/internal/setup"
)

// A GoalKind is one of the conditions that a teacher can pick.
type GoalKind struct {
	Title string
	Usual float64 // its number at first, or 0 if it takes none

	sentence  string // a format of the number, if it takes one
	condition func(number float64) lesson.Goal
}

// GoalKinds lists them all.
var GoalKinds = []GoalKind{
	{"Solve the problem", 0, "Get the network to solve it.",
		func(float64) lesson.Goal { return lesson.Goal{Status: run.Solved} }},
	{"Get every point right", 0, "Get every training point right.",
		func(float64) lesson.Goal { return lesson.Goal{AllRight: true} }},
	{"Get the error below", 0.1, "Get the RMS error below %g.",
		func(number float64) lesson.Goal { return lesson.Goal{RMSBelow: number} }},
	{"Get the test error below", 0.2, "Get the RMS error on the test points below %g.",
		func(number float64) lesson.Goal { return lesson.Goal{TestRMSBelow: number} }},
	{"Train for so many epochs", 100, "Train for %.0f epochs.",
		func(number float64) lesson.Goal { return lesson.Goal{MinEpochs: int(min(number+0.5, setup.MaxEpochs))} }},
	{"Make it stall", 0, "Make the training stall.",
		func(float64) lesson.Goal { return lesson.Goal{Stalled: true} }},
	{"Make it diverge", 0, "Make the training diverge.",
		func(float64) lesson.Goal { return lesson.Goal{Status: run.Diverged} }},
}

// KindOf returns a goal's place in [GoalKinds], and its number. The place is −1 for a goal that mixes conditions.
func KindOf(goal *lesson.Goal) (kind int, number float64) {
	condition := *goal
	condition.Text, condition.Solution, condition.MayChange = "", "", nil
	number = max(goal.RMSBelow, goal.TestRMSBelow, float64(goal.MinEpochs))
	return slices.IndexFunc(GoalKinds, func(k GoalKind) bool { return reflect.DeepEqual(k.condition(number), condition) }), number
}

func (k GoalKind) words(number float64) string {
	if k.Usual == 0 {
		return k.sentence
	}
	return fmt.Sprintf(k.sentence, number)
}

// Goal returns a goal of this kind, in place of an old one, which may be nil. Words that the teacher wrote herself stay.
func (k GoalKind) Goal(number float64, old *lesson.Goal) *lesson.Goal {
	goal := k.condition(number)
	goal.Text = k.words(number)
	if old != nil {
		goal.Solution, goal.MayChange = old.Solution, old.MayChange
		if kind, number := KindOf(old); kind < 0 || old.Text != GoalKinds[kind].words(number) {
			goal.Text = old.Text
		}
	}
	return &goal
}

// WithSolution returns d with a run as the way to meet a step's goal. Students may then change whatever that run does.
func (d Draft) WithSolution(index int, r *run.Run) (*Draft, error) {
	start, err := d.Keys(index).Resolve()
	if err != nil {
		return nil, err
	}
	r.Measure(run.Unlimited)
	if !d.Steps[index].Goal.Met(r) {
		return nil, errors.New("the run on show does not meet the goal; change it and play it until it does, and then come back")
	}
	var solution setup.Setup
	var mayChange []string
	guarded := append(setup.PointKeys(), "target", "tolerance")
	for _, key := range setup.Keys {
		value := r.Config.Value(key.Name)
		if !setup.IsSetting(key.Name) || value == "" || value == start.Value(key.Name) || key.Name == "seed" {
			continue
		}
		if start.Locks(key.Name) {
			return nil, fmt.Errorf("the run on show changes %s, which this step locks", key.Label)
		}
		if r.Config.Applies(key.Name) {
			solution, _ = solution.With(key.Name, value) // A run has this value.
		}
		if slices.Contains(guarded, key.Name) {
			mayChange = append(mayChange, key.Name)
		}
	}
	if slices.ContainsFunc(r.Edits()[:r.Applied], setup.Edit.ChangesPoints) && r.Setup().Get("edits") != start.Value("edits") {
		mayChange = append(mayChange, lesson.PointEdits)
	}
	return d.WithStep(index, func(s *lesson.Step) { s.Goal.Solution, s.Goal.MayChange = solution.String(), mayChange }), nil
}

// HasOwnSeeds reports whether a student who gives her name gets a seed of her own at a step that has no fault.
// It may play the step's solution a few times.
func (d Draft) HasOwnSeeds(index int) bool {
	l := &lesson.Lesson{Name: "draft", Steps: d.Steps, Table: d.Table}
	return l.Task(index+1, "anyone").Keys.Get("seed") != d.Keys(index).Get("seed")
}
