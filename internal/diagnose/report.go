package diagnose

import (
	"slices"

	"xorscope/internal/run"
	"xorscope/internal/setup"
)

// Report is the JSON that `train --json` prints, and that a host page receives.
type Report struct {
	Version int    `json:"version"`
	Setup   string `json:"setup"`
	run.Summary
	Diagnosis string      `json:"diagnosis"`
	Points    int         `json:"points"`
	Skipped   int         `json:"skipped"`
	Classes   int         `json:"classes"`
	Weights   []float64   `json:"weights"`
	Outputs   [][]float64 `json:"outputs"`
}

// NewReport describes the run as it is now, in full.
func NewReport(r *run.Run) Report {
	summary := r.Summary()
	return Report{
		Version: setup.Version, Setup: r.Setup().String(), Summary: summary, Diagnosis: Explain(r).Text,
		Points: len(r.Set.Points), Skipped: r.Set.Skipped, Classes: len(r.Set.Classes),
		Weights: slices.Clone(r.Weights()), Outputs: r.Outputs(),
	}
}
