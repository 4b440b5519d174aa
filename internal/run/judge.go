package run

import "xorscope/internal/setup"

// nextCheck returns the next epoch at whose end the run could stop.
func (t *training) nextCheck() int {
	next := t.Now().Epoch + 1
	if t.Config.Target > 0 || t.Config.Tolerance >= 0 || t.Config.Patience > 0 {
		return next
	}
	return max(next, min(t.limit(), t.Watch.Check))
}

func (t *training) limit() int { return t.Began + t.Config.Epochs }

// Attempt is where one of a run's attempts ended. They are numbered from 1.
type Attempt struct {
	Number int          `json:"number"`
	At     setup.Moment `json:"at"`
	RMS    float64      `json:"rms"`
}

// judge decides whether the run goes on, and reports whether the budget was enough to tell.
func (t *training) judge(budget *int) bool {
	c, epoch := &t.Config, t.Now().Epoch
	if !t.train.MeasureError(t.Weights(), budget) {
		return false
	}
	watch := t.Watch
	if epoch >= watch.Check {
		watch.observe(epoch, t.train.Error.RMS, t.allRight() || t.plateauIsExpected())
	}
	spent := epoch >= t.limit() || t.Early.Stopped
	met := t.MetTarget() || spent && t.allRight()
	restart := (spent || watch.Stalled) && t.Attempt < c.Restarts
	if (met || restart) && !t.measure(budget) {
		return false
	}
	t.Due, t.Watch = false, watch
	switch {
	case met && t.FallsShort():
		t.Status, t.Watch.Stalled = Unsolved, false
	case met:
		t.Status, t.Watch.Stalled = Solved, false
	case restart:
		t.Restart, t.Ending = true, t.train.Score.RMS
	case spent:
		t.Status = Unsolved
	}
	return true
}

// MetTarget reports whether the latest error is low enough for the key `target` or `tolerance`.
func (t *training) MetTarget() bool {
	c, e := &t.Config, &t.train.Error
	return c.Target > 0 && e.RMS <= c.Target || e.Worst <= c.Tolerance
}

// allRight reports whether a run with no target has every training point right, which then stands for one.
func (t *training) allRight() bool {
	return t.Config.Target == 0 && t.Set.Classes != nil && t.train.Error.Right == t.train.Error.Points
}

// FallsShort reports whether the latest scores rule out calling the run solved, however low its error.
// It names the end of a run, and never moves it: test points do not steer training.
func (t *training) FallsShort() bool {
	train, test := t.Score()
	if t.Set.TruthTable {
		return train.Right < train.Points || train.Undecided > 0
	}
	return train.MissesAClass() || test.MissesAClass() || test.Points > 0 && test.Against(t.Baseline()).Guessing()
}

// BestAttempt returns the attempt with the lowest training error, once a run has used up its restarts unsolved.
func (t *training) BestAttempt() (best Attempt, known bool) {
	if t.Status == Learning || t.Status == Solved || t.Best.Number == 0 || t.Attempt < t.Config.Restarts {
		return Attempt{}, false
	}
	if rms := t.train.Score.RMS; rms <= t.Best.RMS {
		return Attempt{t.Attempt + 1, t.Now(), rms}, true
	}
	return t.Best, true
}

// stepAfresh restarts the run together with its next step, so that no moment has two states.
func (t *training) stepAfresh(budget *int) {
	if t.successor == nil {
		t.successor = t.clone()
		t.successor.restart()
	}
	next := t.successor
	switch next.trainSteps(1, budget); {
	case next.Steps > 0:
		t.progress, t.trainer, t.successor = next.progress, next.trainer, nil
		t.weightsChanged()
	case next.Status == Diverged:
		t.Status, t.successor = Diverged, nil
	}
}

func (t *training) restart() {
	t.Attempt++
	if t.Best.Number == 0 || t.Ending < t.Best.RMS {
		t.Best = Attempt{t.Attempt, t.Now(), t.Ending}
	}
	t.handOver(t.drawWeights())
	t.Early = EarlyStop{}
	t.Restart, t.Ending, t.Began, t.Watch = false, 0, t.Origin, t.newWatch()
}
