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
	// verdictDelay is how many times the steps that a method typically needs go by before the first verdict.
	// An XOR network often sits on a plateau for thousands of epochs and then leaves it.
	verdictDelay = 3
)

// watch looks for a stall, by comparing the error at checks that grow further apart.
type watch struct {
	Since   int     `json:"since"` // the epoch at which watching began
	Check   int     `json:"check"` // the epoch of the next check
	RMS     float64 `json:"rms"`   // at the last check, or 0 before the first
	Stalled bool    `json:"stalled"`
}

func (t *training) newWatch() watch {
	epoch := t.Now().Epoch
	return watch{Since: epoch, Check: epoch + t.firstVerdict()*2/3}
}

// firstVerdict returns how many epochs go by before a run can be called stalled.
func (t *training) firstVerdict() int {
	const fewestEpochs = 30
	c := &t.Config
	typical := float64(c.Method.TypicalSteps) / float64(t.perEpoch)
	if c.Applies("rate") {
		typical *= max(1, c.Method.Defaults()[trainers.Rate]/c.Options[trainers.Rate])
	}
	// The verdict comes before the epochs run out, unless that is too soon to tell a stall from a slow start.
	verdict := min(verdictDelay*typical, 0.9*float64(c.Epochs))
	if t.Set.TruthTable {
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
func (t *training) Stalled() bool {
	return t.Watch.Stalled && t.train.Error.RMS > 0.9*t.Watch.RMS && !t.HasLearned()
}

// plateauIsExpected reports whether an error that has stopped falling is no reason to call the run stalled.
// While a stall would restart the run, the rule decides its weights, so links and saved files depend on it: on
// noisy points in a plane it goes by how much neighbours differ. No verdict rests on that estimate.
func (t *training) plateauIsExpected() bool {
	noisy := t.Config.Noise > 0 || t.Config.Data.Name == setup.OwnData && !t.Set.TruthTable
	if t.Attempt >= t.Config.Restarts || !noisy || !t.Set.Planar() {
		return t.HasLearned()
	}
	plane := dataset.NewEncoding(t.Set, []dataset.Feature{dataset.X1, dataset.X2}, t.Config.Network.Output, t.Config.Scale)
	points, _ := plane.Encode(t.Set.Points)
	sample := metrics.Sample(points, 400)
	return t.train.Error.RMS <= math.Sqrt(float64(0.08*metrics.Variance(sample))+float64(1.3*metrics.NeighbourVariance(sample)))
}

// HasLearned reports whether the run explains so much of its training targets that an error that stops
// falling is no stall. It is no praise: where the noise is not known, very little is asked.
func (t *training) HasLearned() bool {
	if t.Status == Solved || t.Set.TruthTable {
		return t.Status == Solved
	}
	unexplained := 0.08 + float64(1.25*t.Config.Noise) // the share of the targets' variance
	if t.Set.Origin == dataset.Measured {
		unexplained = 0.9
	}
	allowed := math.Sqrt(unexplained * metrics.Variance(t.TrainSample(400)))
	return t.Status != Diverged && t.train.Error.Points > 0 && t.train.Error.RMS <= allowed
}
