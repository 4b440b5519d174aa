// Package run trains a network as a setup describes. A run is a function of its setup and
// the edits logged in it: it has no clock, and how the work is sliced never changes the result.
package run

import (
	"math"

	"xorscope/internal/setup"
	"xorscope/nn"
	"xorscope/nn/dataset"
	"xorscope/nn/random"
	"xorscope/trainers"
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

// The seed's random streams. Later attempts and trainers add their own number, times laterStreams.
const (
	weightStream  = 9 // one on which the default seed does not stall, whatever the trainer
	trainerStream = 1
	laterStreams  = 1 << 16
)

// Run is a network in training.
type Run struct {
	problem
	progress
	scores

	setup setup.Setup
	start problem // before any edit
	edits []setup.Edit

	trainer   trainers.Trainer
	perEpoch  int
	successor *Run     // the next attempt, until it has finished its first step
	history   *history // nil unless the run is recorded
	revision  int
}

// progress is all that changes as a run goes on, beside the trainer. It is stored in saved files.
type progress struct {
	Status  Status `json:"status"`
	Applied int    `json:"applied"` // edits
	Origin  int    `json:"origin"`  // the epoch at which this trainer took over
	Steps   int    `json:"steps"`   // taken by this trainer
	Spent   int    `json:"spent"`   // evaluations by earlier trainers
	Began   int    `json:"began"`   // the epoch from which the limit counts
	Attempt int    `json:"attempt"` // restarts so far
	Due     bool   `json:"due"`     // this moment has yet to be judged
	Restart bool   `json:"restart"` // the next step starts afresh
	Watch   watch  `json:"watch"`

	Ending float64 `json:"ending,omitzero"` // the error of the attempt that is about to be given up
	Best   Attempt `json:"best,omitzero"`   // of those given up

	Early EarlyStop `json:"patience,omitzero"`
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

func (r *Run) setProblem(p problem) {
	r.problem = p
	r.scores.use(&p)
	r.revision++
}

func (r *Run) drawWeights() []float64 {
	source := random.New(uint64(r.Config.Seed), weightStream+uint64(r.Attempt)*laterStreams)
	return r.Config.DrawWeights(&source)
}

func (r *Run) newTrainer(weights []float64) {
	source := random.New(uint64(r.Config.Seed), trainerStream+uint64(r.Origin)*laterStreams)
	r.trainer = r.Config.Method.New(nn.NewObjective(r.Config.Network, r.fitted), r.Config.Options, weights, source)
	r.perEpoch, r.successor = r.trainer.StepsPerEpoch(), nil
	r.weightsChanged()
}

// handOver gives the weights to a new trainer. An epoch that was under way ends there.
func (r *Run) handOver(weights []float64) {
	r.Origin += (r.Steps + r.perEpoch - 1) / r.perEpoch
	r.Spent += r.trainer.Evaluations()
	r.Steps = 0
	r.newTrainer(weights)
}

func (r *Run) weightsChanged() {
	r.train.Expire()
	r.test.Expire()
	r.aside.Expire()
	r.revision++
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
	check := r.stepsAt(setup.Moment{Epoch: r.nextCheck()})
	stop := min(check, r.stepsAt(until))
	if r.Applied < len(r.edits) {
		// A restart in mid-epoch can jump over an edit, which then waits for one step.
		stop = min(stop, max(r.stepsAt(r.edits[r.Applied].At), r.Steps+1))
	}
	if r.history != nil {
		stop = min(stop, r.stepsAt(r.nextSample()))
	}
	wanted := stop - r.Steps
	taken, diverged := r.trainer.Train(wanted, *budget)
	r.Steps += taken
	if taken > 0 {
		r.weightsChanged()
	}
	*budget -= taken * r.pointsPerStep()
	if taken < wanted && !diverged {
		*budget = 0
	}
	if diverged {
		r.Status = Diverged
		r.revision++
	}
	r.Due = r.Steps == check
	r.Early.Due = r.Due && r.setAside.Points > 0
}

func (r *Run) pointsPerStep() int {
	if r.Config.Method.UsesGradient {
		return (r.fitted.Points + r.perEpoch - 1) / r.perEpoch
	}
	return r.fitted.Points
}

// Now returns the current moment.
func (r *Run) Now() setup.Moment { return r.momentAt(r.Steps) }

// Later returns the moment that lies some steps ahead, if the trainer stays the same.
func (r *Run) Later(steps int) setup.Moment { return r.momentAt(r.Steps + steps) }

func (r *Run) momentAt(steps int) setup.Moment {
	return setup.Moment{Epoch: r.Origin + steps/r.perEpoch, Step: steps % r.perEpoch}
}

func (r *Run) stepsAt(m setup.Moment) int {
	return (m.Epoch-r.Origin)*r.perEpoch + min(m.Step, r.perEpoch)
}

// Epochs returns the epochs so far, with the one under way as a fraction.
func (r *Run) Epochs() float64 { return float64(r.Origin) + float64(r.Steps)/float64(r.perEpoch) }

// StepsPerEpoch returns how many steps the current trainer takes in an epoch.
func (r *Run) StepsPerEpoch() int { return r.perEpoch }

// Evaluations counts the passes over the training points that the trainers have needed.
func (r *Run) Evaluations() int { return r.Spent + r.trainer.Evaluations() }

// Weights returns the current weights. They are not to be changed, and are valid until the run is.
func (r *Run) Weights() []float64 { return r.trainer.Weights() }

// Trainer returns the trainer at work, to be looked at only.
func (r *Run) Trainer() trainers.Trainer { return r.trainer }

// Setup returns the keys that replay the run, its edits included.
func (r *Run) Setup() setup.Setup { return r.setup }

// Revision changes whenever anything that the run shows does.
func (r *Run) Revision() int { return r.revision }
