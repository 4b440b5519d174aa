package run

import (
	"xorscope/internal/setup"
	"xorscope/nn"
	"xorscope/nn/random"
	"xorscope/trainers"
)

// The seed's random streams. Later attempts and trainers add their own number, times laterStreams.
const (
	weightStream  = 9 // one on which the default seed does not stall, whatever the trainer
	trainerStream = 1
	laterStreams  = 1 << 16
)

// training is a trainer at work on one problem. It steps, scores and judges itself, and knows nothing of edits or the past.
type training struct {
	problem
	progress
	scores

	trainer   trainers.Trainer
	perEpoch  int
	successor *training // the next attempt, until it has finished its first step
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

// trainSteps takes up to so many steps, and stops where the run has to be judged.
func (t *training) trainSteps(wanted int, budget *int) {
	check := t.stepsAt(setup.Moment{Epoch: t.nextCheck()})
	wanted = min(wanted, check-t.Steps)
	taken, diverged := t.trainer.Train(wanted, *budget)
	t.Steps += taken
	if taken > 0 {
		t.weightsChanged()
	}
	*budget -= taken * t.pointsPerStep()
	if taken < wanted && !diverged {
		*budget = 0
	}
	if diverged {
		t.Status = Diverged
	}
	t.Due = t.Steps == check
	t.Early.Due = t.Due && t.setAside.Points > 0
}

func (t *training) setProblem(p problem) {
	t.problem = p
	t.scores.use(&p)
}

func (t *training) drawWeights() []float64 {
	source := random.New(uint64(t.Config.Seed), weightStream+uint64(t.Attempt)*laterStreams)
	return t.Config.DrawWeights(&source)
}

func (t *training) newTrainer(weights []float64) {
	source := random.New(uint64(t.Config.Seed), trainerStream+uint64(t.Origin)*laterStreams)
	t.trainer = t.Config.Method.New(nn.NewObjective(t.Config.Network, t.fitted), t.Config.Options, weights, source)
	t.perEpoch, t.successor = t.trainer.StepsPerEpoch(), nil
	t.weightsChanged()
}

// handOver gives the weights to a new trainer. An epoch that was under way ends there.
func (t *training) handOver(weights []float64) {
	t.Origin += (t.Steps + t.perEpoch - 1) / t.perEpoch
	t.Spent += t.trainer.Evaluations()
	t.Steps = 0
	t.newTrainer(weights)
}

func (t *training) weightsChanged() {
	t.train.Expire()
	t.test.Expire()
	t.aside.Expire()
}

func (t *training) pointsPerStep() int {
	if t.Config.Method.UsesGradient {
		return (t.fitted.Points + t.perEpoch - 1) / t.perEpoch
	}
	return t.fitted.Points
}

// Now returns the current moment.
func (t *training) Now() setup.Moment { return t.momentAt(t.Steps) }

// Later returns the moment that lies some steps ahead, if the trainer stays the same.
func (t *training) Later(steps int) setup.Moment { return t.momentAt(t.Steps + steps) }

func (t *training) momentAt(steps int) setup.Moment {
	return setup.Moment{Epoch: t.Origin + steps/t.perEpoch, Step: steps % t.perEpoch}
}

func (t *training) stepsAt(m setup.Moment) int {
	return (m.Epoch-t.Origin)*t.perEpoch + min(m.Step, t.perEpoch)
}

// Epochs returns the epochs so far, with the one under way as a fraction.
func (t *training) Epochs() float64 { return float64(t.Origin) + float64(t.Steps)/float64(t.perEpoch) }

// StepsPerEpoch returns how many steps the current trainer takes in an epoch.
func (t *training) StepsPerEpoch() int { return t.perEpoch }

// Evaluations counts the passes over the training points that the trainers have needed.
func (t *training) Evaluations() int { return t.Spent + t.trainer.Evaluations() }

// Weights returns the current weights. They are not to be changed, and are valid until the run is.
func (t *training) Weights() []float64 { return t.trainer.Weights() }

// Trainer returns the trainer at work, to be looked at only.
func (t *training) Trainer() trainers.Trainer { return t.trainer }

// Proposal returns the last one that the trainer made, if it works by proposals.
func (t *training) Proposal() (trainers.Proposal, bool) {
	if proposer, ok := t.trainer.(trainers.Proposer); ok {
		return proposer.Proposal()
	}
	return trainers.Proposal{}, false
}

// clone returns a copy that can go on without disturbing t.
func (t *training) clone() *training {
	other := new(training)
	other.setProblem(t.problem)
	if err := other.resume(t.snapshot()); err != nil {
		panic(err) // The state is t's own.
	}
	return other
}
