package run

import "xorscope/internal/setup"

// nextCheck returns the next epoch at whose end the run could stop.
func (r *Run) nextCheck() int {
	next := r.Now().Epoch + 1
	if r.Config.Target > 0 || r.Config.Tolerance >= 0 || r.Config.Patience > 0 {
		return next
	}
	return max(next, min(r.limit(), r.Watch.Check))
}

func (r *Run) limit() int { return r.Began + r.Config.Epochs }

// Attempt is where one of a run's attempts ended. They are numbered from 1.
type Attempt struct {
	Number int          `json:"number"`
	At     setup.Moment `json:"at"`
	RMS    float64      `json:"rms"`
}

// judge decides whether the run goes on, and reports whether the budget was enough to tell.
func (r *Run) judge(budget *int) bool {
	c, epoch := &r.Config, r.Now().Epoch
	if !r.train.MeasureError(r.Weights(), budget) {
		return false
	}
	watch := r.Watch
	if epoch >= watch.Check {
		watch.observe(epoch, r.train.Error.RMS, r.allRight() || r.HasLearned())
	}
	spent := epoch >= r.limit() || r.Early.Stopped
	met := r.MetTarget() || spent && r.allRight()
	restart := (spent || watch.Stalled) && r.Attempt < c.Restarts
	if (met || restart) && !r.measure(budget) {
		return false
	}
	// A rare class hardly counts in the error, so a user's table trains on until it is found too.
	if c.Data.Name == setup.OwnData && r.train.Score.MissesAClass() {
		met = false
	}
	r.Due, r.Watch = false, watch
	r.revision++
	switch {
	case met && r.FallsShort():
		r.Status, r.Watch.Stalled = Unsolved, false
	case met:
		r.Status, r.Watch.Stalled = Solved, false
	case restart:
		r.Restart, r.Ending = true, r.train.Score.RMS
	case spent:
		r.Status = Unsolved
	}
	return true
}

// MetTarget reports whether the latest error is low enough for the key `target` or `tolerance`.
func (r *Run) MetTarget() bool {
	c, e := &r.Config, &r.train.Error
	return c.Target > 0 && e.RMS <= c.Target || e.Worst <= c.Tolerance
}

// allRight reports whether a run with no target has every training point right, which then stands for one.
func (r *Run) allRight() bool {
	return r.Config.Target == 0 && r.Set.Classes != nil && r.train.Error.Right == r.train.Error.Points
}

// FallsShort reports whether the latest scores rule out calling the run solved, however low its error.
// It names the end of a run, and never moves it: test points do not steer training.
func (r *Run) FallsShort() bool {
	train, test := r.Score()
	if r.Set.TruthTable {
		return train.Right < train.Points || train.Undecided > 0
	}
	return train.MissesAClass() || test.MissesAClass() || test.Points > 0 && test.Against(r.Baseline()).Guessing()
}

// BestAttempt returns the attempt with the lowest training error, once a run has used up its restarts unsolved.
func (r *Run) BestAttempt() (best Attempt, known bool) {
	if r.Status == Learning || r.Status == Solved || r.Best.Number == 0 || r.Attempt < r.Config.Restarts {
		return Attempt{}, false
	}
	if rms := r.train.Score.RMS; rms <= r.Best.RMS {
		return Attempt{r.Attempt + 1, r.Now(), rms}, true
	}
	return r.Best, true
}

// stepAfresh restarts the run together with its next step, so that no moment has two states.
func (r *Run) stepAfresh(budget *int) {
	if r.successor == nil {
		r.successor = r.Fork()
		r.successor.restart()
	}
	next := r.successor
	switch next.trainUntil(next.Later(1), budget); {
	case next.Steps > 0:
		r.progress, r.trainer, r.successor = next.progress, next.trainer, nil
		r.weightsChanged()
	case next.Status == Diverged:
		r.Status, r.successor = Diverged, nil
		r.revision++
	}
}

func (r *Run) restart() {
	r.Attempt++
	if r.Best.Number == 0 || r.Ending < r.Best.RMS {
		r.Best = Attempt{r.Attempt, r.Now(), r.Ending}
	}
	r.handOver(r.drawWeights())
	r.Early = EarlyStop{}
	r.Restart, r.Ending, r.Began, r.Watch = false, 0, r.Origin, r.newWatch()
}
