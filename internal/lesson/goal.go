package lesson

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"xorscope/internal/quote"
	"xorscope/internal/run"
	"xorscope/internal/setup"
)

// Goal is something for the student to bring about. Every condition that is not zero must hold at once.
type Goal struct {
	Text string `json:"text"`

	Status       run.Status `json:"status,omitempty"`
	Stalled      bool       `json:"stalled,omitempty"`
	AllRight     bool       `json:"allRight,omitempty"` // of the training points
	RMSBelow     float64    `json:"rmsBelow,omitempty"`
	TestRMSBelow float64    `json:"testRmsBelow,omitempty"`
	MinEpochs    int        `json:"minEpochs,omitempty"`
	MinSteps     int        `json:"minSteps,omitempty"` // by the current trainer
	// Keys are setup keys and the values that they must have, in their standard spelling.
	Keys map[string]string `json:"keys,omitempty"`

	// MayChange names what the student may change, of that which a goal otherwise rules out:
	// the keys of the data and of the run's end, and [PointEdits].
	MayChange []string `json:"mayChange,omitempty"`
	// Solution is keys that meet the goal when they are laid over the step's setup and played.
	// It shows whether a student's own seed can meet the goal at all.
	Solution string `json:"solution,omitempty"`
}

// PointEdits, in [Goal.MayChange], stands for adding, moving and removing points, and for flipping targets.
const PointEdits = "edits"

// Met reports whether the conditions hold now; [Task.Check] says whether that counts. It is cheap, as it never scores the run.
func (g *Goal) Met(r *run.Run) bool {
	for name, value := range g.Keys {
		if r.Config.Value(name) != value {
			return false
		}
	}
	if g.needsScores() && !r.Measured() {
		return false
	}
	train, test := r.Score()
	return (g.Status == "" || r.Status == g.Status) &&
		(!g.Stalled || r.Stalled()) &&
		(!g.AllRight || r.Set.Classes != nil && train.Right == train.Points) &&
		(g.RMSBelow == 0 || train.RMS < g.RMSBelow) &&
		(g.TestRMSBelow == 0 || test.Points > 0 && test.RMS < g.TestRMSBelow) &&
		r.Now().Epoch >= g.MinEpochs && r.Steps >= g.MinSteps
}

func (g *Goal) needsScores() bool { return g.AllRight || g.RMSBelow > 0 || g.TestRMSBelow > 0 }

// check says what is wrong with the goal, and puts its keys in their standard spelling.
func (g *Goal) check() error {
	if err := checkText("text", g.Text, 1, MaxText); err != nil {
		return err
	}
	if !slices.Contains([]run.Status{"", run.Solved, run.Unsolved, run.Diverged}, g.Status) {
		return fmt.Errorf(`"status" cannot be %s; it takes solved, unsolved or diverged`, quote.Text(string(g.Status)))
	}
	for _, bound := range []struct {
		field string
		value float64
	}{
		{"rmsBelow", g.RMSBelow}, {"testRmsBelow", g.TestRMSBelow},
		{"minEpochs", float64(g.MinEpochs)}, {"minSteps", float64(g.MinSteps)},
	} {
		if bound.value < 0 {
			return fmt.Errorf("%q cannot be negative", bound.field)
		}
	}
	if err := g.checkKeys(); err != nil {
		return fmt.Errorf(`"keys": %w`, err)
	}
	if len(g.MayChange) == 0 {
		g.MayChange = nil
	}
	allowed := slices.Concat(setup.PointKeys(), endKeys, []string{PointEdits})
	for _, name := range g.MayChange {
		if !slices.Contains(allowed, name) {
			return fmt.Errorf(`"mayChange" cannot hold %s; it takes %s`, quote.Text(name), strings.Join(allowed, ", "))
		}
	}
	if reflect.DeepEqual(*g, Goal{Text: g.Text, MayChange: g.MayChange, Solution: g.Solution}) {
		return errors.New("it needs a condition: status, stalled, allRight, rmsBelow, testRmsBelow, minEpochs, minSteps or keys")
	}
	return nil
}

func (g *Goal) checkKeys() error {
	if len(g.Keys) == 0 {
		g.Keys = nil
	}
	for _, name := range slices.Sorted(maps.Keys(g.Keys)) {
		key, err := setup.Find(name)
		if err != nil {
			return err
		}
		if key.Scope == setup.Shown || key.Scope == setup.Replay {
			return fmt.Errorf("%s is not a setting of the data, the network or its training", name)
		}
		g.Keys[name], err = key.Check(g.Keys[name])
		if err != nil {
			return err
		}
	}
	return nil
}
