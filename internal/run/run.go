// Package run trains a network as a setup describes. A run is a function of its setup and
// the edits logged in it: it has no clock, and how the work is sliced never changes the result.
package run

import (
	"math"

	"xorscope/internal/setup"
	"xorscope/nn/dataset"
)

// Status says whether and how a run has ended.
type Status string

const (
	Learning Status = "learning"
	Solved   Status = "solved"
	Unsolved Status = "unsolved"
	Diverged Status = "diverged"
)

// Unlimited is a budget that never runs out.
const Unlimited = math.MaxInt

// SliceFor returns a budget that takes about a millisecond in a network of so many weights.
func SliceFor(weights int) int { return max(64, 600_000/(weights+40)) }

// Slice returns a budget that takes about a millisecond in this network.
func (p *problem) Slice() int { return SliceFor(p.Config.Network.NumWeights()) }

// Run is a network in training, with what it takes to replay and rewind it: its setup, its edits and its history.
type Run struct {
	training

	setup   setup.Setup
	start   problem // before any edit
	edits   []setup.Edit
	history *history // nil unless the run is recorded

	revision int
	revised  appearance // when revision was last counted
}

// appearance differs between any two states of a run that look different. The scorers' versions
// cover the problem and the weights, since neither can change without expiring the scores.
type appearance struct {
	status                Status
	watch                 watch
	restart               bool
	train, test           int
	samples, edits, saved int
}

// Revision changes whenever anything that the run shows does.
func (r *Run) Revision() int {
	now := appearance{r.Status, r.Watch, r.Restart, r.train.Version(), r.test.Version(), len(r.Curve()), len(r.edits), 0}
	if r.history != nil {
		now.saved = r.history.bytes
	}
	if now != r.revised {
		r.revision, r.revised = r.revision+1, now
	}
	return r.revision
}

// New starts the run that s describes. The error says why s, or one of its edits, cannot be used.
func New(s setup.Setup) (*Run, error) { return newRun(s, (*setup.Config).Set) }

// OnSameData is [New] for a setup whose data keys are this run's, and saves making the data again.
func (r *Run) OnSameData(s setup.Setup) (*Run, error) {
	return newRun(s, func(*setup.Config) dataset.Set { return r.start.Set })
}

func newRun(s setup.Setup, data func(*setup.Config) dataset.Set) (*Run, error) {
	s = s.Results().Without("at").Explicit()
	start, err := newProblem(s.Without("edits"), data)
	if err != nil {
		return nil, err
	}
	config, err := s.Resolve()
	if err != nil {
		return nil, err
	}
	r := &Run{setup: s, start: start, edits: config.Edits}
	if _, err := start.after(r.edits); err != nil {
		return nil, err
	}
	r.rewind()
	return r, nil
}

// Check returns the error that [New] would, without making the data unless edits need it.
func Check(s setup.Setup) error {
	config, err := s.Resolve()
	if len(config.Edits) > 0 {
		_, err = New(s)
	}
	return err
}

// WithSeed is [New] with another seed, but shares the data. The setup must already give a seed.
func (r *Run) WithSeed(seed int) *Run {
	other := &Run{setup: r.setup.WithSeed(seed), start: r.start, edits: r.edits}
	other.start.keys, other.start.Config = r.start.keys.WithSeed(seed), r.start.Config.WithSeed(seed)
	other.rewind()
	return other
}

// rewind goes back to the very start.
func (r *Run) rewind() {
	r.progress = progress{Status: Learning, Due: true}
	r.setProblem(r.start)
	weights := r.Config.Weights
	if weights == nil {
		weights = r.drawWeights()
	}
	r.newTrainer(weights)
	r.Watch = r.newWatch()
}

// Advance trains until the given moment or the end of the run, and reports whether it got there.
// It stops short once about budget points have been through the network; the next call carries on.
func (r *Run) Advance(until setup.Moment, budget int) (arrived bool) {
	return r.advance(until, &budget)
}

// Finish spends some of the budget, and reports whether the run has ended and been scored.
func (r *Run) Finish(budget *int) bool { return r.advance(setup.End, budget) && r.measure(budget) }

func (r *Run) advance(until setup.Moment, budget *int) (arrived bool) {
	for {
		now := r.Now()
		if r.Early.Due && !r.validate(budget) {
			return false
		}
		if r.editDue() {
			r.applyNext()
			*budget -= r.trainData.Points + len(r.Weights())
			if *budget <= 0 && r.editDue() {
				return false
			}
			continue
		}
		// One pass serves both for the curve and for judging.
		if r.Due && r.history != nil && !now.Before(r.nextSample()) && !r.measure(budget) {
			return false
		}
		if r.Due && !r.judge(budget) {
			return false
		}
		if r.history != nil && !r.record(budget) {
			return false
		}
		if r.Status != Learning || !now.Before(until) {
			return true
		}
		if *budget <= 0 {
			return false
		}
		if r.Restart {
			r.stepAfresh(budget)
		} else {
			r.trainUntil(until, budget)
		}
	}
}

// trainUntil trains up to the next moment at which something else has to happen.
func (r *Run) trainUntil(until setup.Moment, budget *int) {
	stop := r.stepsAt(until)
	if r.Applied < len(r.edits) {
		// A restart in mid-epoch can jump over an edit, which then waits for one step.
		stop = min(stop, max(r.stepsAt(r.edits[r.Applied].At), r.Steps+1))
	}
	if r.history != nil {
		stop = min(stop, r.stepsAt(r.nextSample()))
	}
	r.trainSteps(stop-r.Steps, budget)
}

// Setup returns the keys that replay the run, its edits included.
func (r *Run) Setup() setup.Setup { return r.setup }
