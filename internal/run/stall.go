package run

import (
	"math"

	"xorscope/internal/metrics"
	"xorscope/internal/setup"
	"xorscope/nn/dataset"
	"xorscope/trainers"
)

const (
	// A run is stalled when its error falls by less than this share between two checks.
	leastProgress = 0.02
	// patience is how many times the steps that a method typically needs go by before the first verdict.
	// An XOR network often sits on a plateau for thousands of epochs and then leaves it.
	patience = 3
)

// watch looks for a stall, by comparing the error at checks that grow further apart.
type watch struct {
	Since   int     `json:"since"` // the epoch at which watching began
	Check   int     `json:"check"` // the epoch of the next check
	RMS     float64 `json:"rms"`   // at the last check, or 0 before the first
	Stalled bool    `json:"stalled"`
}

func (r *Run) newWatch() watch {
	epoch := r.Now().Epoch
	return watch{Since: epoch, Check: epoch + r.firstVerdict()*2/3}
}

// firstVerdict returns how many epochs go by before a run can be called stalled.
func (r *Run) firstVerdict() int {
	const fewestEpochs = 30
	c := &r.Config
	typical := float64(c.Method.TypicalSteps) / float64(r.perEpoch)
	if c.Applies("rate") {
		typical *= max(1, c.Method.Defaults()[trainers.Rate]/c.Options[trainers.Rate])
	}
	// The verdict comes before the epochs run out, unless that is too soon to tell a stall from a slow start.
	verdict := min(patience*typical, 0.9*float64(c.Epochs))
	if r.Set.TruthTable {
		verdict = max(verdict, 1.5*typical)
	}
	return int(min(max(verdict, fewestEpochs), 2*setup.MaxEpochs))
}

func (w *watch) observe(epoch int, rms float64, content bool) {
	w.Stalled = w.RMS > 0 && rms > (1-leastProgress)*w.RMS && !content
	w.RMS, w.Check = rms, epoch+(epoch-w.Since)/2
}

// Stalled reports whether the error has stopped falling, short of a solution.
// It need not wait for the next check to see a run leave its plateau.
func (r *Run) Stalled() bool {
	return r.Watch.Stalled && r.train.Error.RMS > 0.9*r.Watch.RMS && !r.HasLearned()
}

// HasLearned reports whether the run explains so much of its training targets that an error that stops
// falling is no stall. It is no praise: where the noise is not known, very little is asked.
func (r *Run) HasLearned() bool {
	if r.Status == Solved || r.Set.TruthTable {
		return r.Status == Solved
	}
	unexplained := 0.08 + float64(1.25*r.Config.Noise) // the share of the targets' variance
	if r.Set.Origin == dataset.Measured {
		unexplained = 0.9
	}
	allowed := math.Sqrt(unexplained * metrics.Variance(r.TrainSample(400)))
	return r.Status != Diverged && r.train.Error.Points > 0 && r.train.Error.RMS <= allowed
}
