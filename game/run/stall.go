package run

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
	const fewestEpochs = 20
	epoch := r.Now().Epoch
	verdict := min(patience*r.Config.Method.TypicalSteps/r.perEpoch, r.Config.Epochs*9/10)
	return watch{Since: epoch, Check: epoch + max(verdict, fewestEpochs)*2/3}
}

func (w *watch) observe(epoch int, rms float64, content bool) {
	if epoch < w.Check {
		return
	}
	w.Stalled = w.RMS > 0 && rms > (1-leastProgress)*w.RMS && !content
	w.RMS, w.Check = rms, epoch+(epoch-w.Since)/2
}

// Stalled reports whether the error has stopped falling, short of a solution.
func (r *Run) Stalled() bool { return r.Watch.Stalled }
