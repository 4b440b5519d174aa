package diagnose

import (
	"slices"

	"xorscope/internal/run"
)

// ReportVersion is the version of the JSON of `train` and `sweep`.
const ReportVersion = 2

// Report is the JSON that `train --json` prints, and that a host page receives.
type Report struct {
	Version int    `json:"version"`
	Setup   string `json:"setup"`
	run.Summary
	Undecided   int          `json:"undecided"`
	Confusion   [][]int      `json:"confusion,omitempty"`
	Verdict     string       `json:"verdict"`
	Diagnosis   string       `json:"diagnosis"`
	Remedy      string       `json:"remedy"`
	RemedyTried bool         `json:"remedyTried"`
	BestAttempt *bestAttempt `json:"bestAttempt,omitempty"`
	Points      int          `json:"points"`
	Skipped     int          `json:"skipped"`
	Inputs      int          `json:"inputs"`
	Classes     int          `json:"classes"`
	Weights     []float64    `json:"weights"`
	Outputs     [][]float64  `json:"outputs"`
}

type bestAttempt struct {
	Attempt int     `json:"attempt"`
	At      string  `json:"at"`
	RMS     float64 `json:"rms"`
}

// NewReport describes the run as it is now, in full. It may take a second or so to try remedies.
func NewReport(r *run.Run) Report {
	r.Measure(run.Unlimited)
	return ReportWith(r, FindRemedy(r, Explain(r)))
}

// ReportWith is [NewReport] with a remedy that has already been found.
func ReportWith(r *run.Run, remedy Remedy) Report {
	summary := r.Summary()
	score, _ := examine(r).judged()
	keys := r.Setup()
	if r.Status == run.Learning {
		keys, _ = keys.With("at", r.Now().String())
		if remedy.Label != "" {
			remedy.Keys, _ = remedy.Keys.With("at", "end")
		}
	}
	report := Report{
		Version: ReportVersion, Setup: keys.String(), Summary: summary, Undecided: score.Undecided, Confusion: score.Confusion,
		Verdict: Judge(r).String(), Diagnosis: Explain(r).Text, Remedy: remedy.Keys.String(), RemedyTried: remedy.Tried,
		Points: len(r.Set.Points), Skipped: r.Set.Skipped, Inputs: r.Config.Network.Sizes[0], Classes: len(r.Set.Classes),
		Weights: slices.Clone(r.Weights()), Outputs: r.Task().Outputs(r.Weights(), r.TrainData()),
	}
	if best, known := r.BestAttempt(); known {
		report.BestAttempt = &bestAttempt{best.Number, best.At.String(), best.RMS}
	}
	return report
}
