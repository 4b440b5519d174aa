package run

// nextCheck returns the next epoch at whose end the run could stop.
func (r *Run) nextCheck() int {
	next := r.Now().Epoch + 1
	if r.Config.Target > 0 || r.Config.Tolerance >= 0 {
		return next
	}
	return max(next, min(r.limit(), r.Watch.Check))
}

func (r *Run) limit() int { return r.Began + r.Config.Epochs }

// judge decides, from a fresh score, whether the run goes on.
func (r *Run) judge() {
	c, score, epoch := &r.Config, r.train.score, r.Now().Epoch
	r.Due = false
	r.revision++
	if epoch >= r.Watch.Check {
		r.Watch.observe(epoch, score.RMS, r.looksSolved() || r.FitsWell())
	}
	spent := epoch >= r.limit()
	switch {
	case c.Target > 0 && score.RMS <= c.Target, score.Worst <= c.Tolerance, spent && r.looksSolved():
		r.Status, r.Watch.Stalled = Solved, false
	case (spent || r.Watch.Stalled) && r.Attempt < c.Restarts:
		r.Restart = true
	case spent:
		r.Status = Unsolved
	}
}

// looksSolved reports whether a run with no target would count as solved if it ended now.
func (r *Run) looksSolved() bool {
	c, score := &r.Config, r.train.score
	return c.Target == 0 && r.Set.Classes != nil && score.Right == score.Points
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
	r.handOver(r.drawWeights())
	r.Restart, r.Began, r.Watch = false, r.Origin, r.newWatch()
}
