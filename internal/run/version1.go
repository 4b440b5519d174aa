package run

import (
	"encoding/json"
	"errors"

	"xorscope/internal/setup"
	"xorscope/nn/dataset"
)

// Version 1 of the saved file differs in its scores and in a user's table. That had two inputs and one label, was scaled
// over all its rows, and had other defaults.

type version1Set struct {
	Points      [][]float64 // x, y, the label, and perhaps a mark that the split overrides
	X, Y, Label struct {
		dataset.Axis
		dataset.Standard
	}
	Classes    []string
	Skipped    int
	TruthTable bool
}

// fromVersion1 returns the setup with its table, and with the old defaults written out as keys.
func fromVersion1(s setup.Setup, data json.RawMessage) (setup.Setup, error) {
	var old version1Set
	if err := json.Unmarshal(data, &old); err != nil {
		return s, err
	}
	var values []float64
	for _, row := range old.Points {
		if len(row) != 3 && len(row) != 4 {
			return s, errors.New("a point must be [x, y, label]")
		}
		values = append(values, row[:3]...)
	}
	s.File = &dataset.Set{
		Inputs:  []dataset.Column{{Axis: old.X.Axis, Standard: old.X.Standard}, {Axis: old.Y.Axis, Standard: old.Y.Standard}},
		Labels:  []dataset.Column{{Axis: old.Label.Axis, Standard: old.Label.Standard}},
		Points:  dataset.NewPoints(values, 2, 1),
		Classes: old.Classes, Skipped: old.Skipped, TruthTable: old.TruthTable,
	}
	defaults := "scale=standard"
	if !old.TruthTable {
		defaults += "&test=0&hidden=8,8&activation=tanh&init=xavier&trainer=backprop&batch=16&l2=0&epochs=500&target=0.05"
	}
	keys, _, err := setup.Parse(defaults)
	return s.WithDefaults(keys), err
}

// rescoreVersion1 puts a regression's curve into the label's units, and withdraws a "solved" that was not earned.
func rescoreVersion1(r *Run) {
	unit := r.Encoding.LabelScaling[0].Scale
	for i := range r.history.samples {
		s := &r.history.samples[i]
		s.RMS, s.TestRMS, s.Rejected = unit*s.RMS, unit*s.TestRMS, unit*s.Rejected
	}
	if r.Status == Solved && r.Measure(Unlimited) && r.FallsShort() {
		r.Status = Unsolved
	}
}
