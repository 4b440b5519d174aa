package run

import (
	"xorscope/internal/setup"
)

// Upcoming returns the run as its next step will find it: with this moment's edits made,
// and from new weights if it is about to restart. The result is to be looked at only.
func (r *Run) Upcoming() *Run {
	if !r.Restart && !r.editDue() && !r.Early.Due && !(r.Due && r.Attempt < r.Config.Restarts) {
		return r
	}
	fork := r.Fork()
	fork.Advance(fork.Now(), Unlimited)
	if fork.Restart {
		fork.restart()
	}
	return fork
}

// Previous returns the moment at which the last step began. The run must have taken one.
func (r *Run) Previous() setup.Moment {
	if r.Steps > 0 {
		return r.Later(-1)
	}
	// That step was an earlier trainer's, whose last epoch an edit may have cut short.
	epoch, made := r.Now().Epoch-1, 0
	for _, edit := range r.edits[:r.Applied] {
		if edit.At.Epoch > epoch {
			break
		}
		if key := edit.Key(); edit.At.Epoch == epoch && edit.At.Step > 0 && (key == nil || key.Scope == setup.Renew) {
			return setup.Moment{Epoch: epoch, Step: edit.At.Step - 1}
		}
		made++
	}
	earlier := r.clone()
	p, _ := r.start.after(r.edits[:made]) // New checked the whole log.
	earlier.setProblem(p)
	earlier.newTrainer(r.Weights())
	return setup.Moment{Epoch: epoch, Step: earlier.perEpoch - 1}
}
