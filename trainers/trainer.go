// Package trainers searches for the vector of weights that minimises an
// [Objective]. It knows nothing of networks.
//
// Every [Method] makes a [Trainer], which advances in steps, can stop anywhere,
// and can be saved and restored. A run depends only on the objective, the
// options, the starting weights and the random stream: never on the platform,
// nor on how the work was divided between calls. A product that feeds a sum is
// wrapped in float64, so that no compiler fuses the two.
package trainers

import (
	"slices"

	"xorscope/nn/random"
)

// WeightLimit is the largest size of a weight. It keeps every output and error
// of the largest network finite.
const WeightLimit = 1e12

// Objective is a loss summed over points, as a function of the weights.
type Objective interface {
	// Points counts the points. There is at least one.
	Points() int
	// Biases reports which weights are biases, and so exempt from penalties.
	Biases() []bool
	// AddLoss returns total plus the loss of each point in [from, to), in order.
	AddLoss(total float64, weights []float64, from, to int) float64
	// ErrorOf turns the total loss of all the points into the error to minimise.
	ErrorOf(total float64) float64
	// Gradient returns sum plus the gradient of each listed point, in order. A
	// nil sum is zero. The result is the caller's to change, until its next call
	// to the objective. If loss is not nil, the points' losses are added to it.
	Gradient(weights, sum []float64, points []int32, loss *float64) []float64
}

// Trainer is a run of one method.
//
// A step is one update from a batch, one cycle of annealing or hill climbing,
// or one individual evaluated.
type Trainer interface {
	// StepsPerEpoch is constant. An epoch is a pass over the points, a round of
	// cycles, or a generation.
	StepsPerEpoch() int
	// Train takes up to steps steps. It returns early, even inside a step, once
	// about budget points have been through the objective. It always makes some
	// progress, and the next call carries on. Half a step shows nowhere.
	//
	// A step that would take a weight beyond ±WeightLimit, or make anything
	// infinite or NaN, is not taken, and Train reports that the run diverged.
	Train(steps, budget int) (taken int, diverged bool)
	// Weights returns the current weights, or the best of a population. They
	// are not to be changed, and are valid until the next Train or Restore.
	Weights() []float64
	// Evaluations counts the whole passes over the points that the steps needed.
	Evaluations() int
	// Save copies the state after the last finished step.
	Save() State
	// Restore takes up a state saved by the same method on the same objective.
	// Options other than Batch, Shuffle, Cycles and Population may differ. If
	// the state is not valid, the trainer stays as it was.
	Restore(State) error
}

// Options holds the settings of every method. Each reads only its own.
type Options struct {
	Rate, Momentum float64
	L1, L2         float64 // penalties on the weights other than biases
	Batch          int     // points in each update; 0, or too many, means all
	Shuffle        bool    // take the points in a new order in each epoch

	StartTemp, StopTemp float64 // of an epoch's first and last cycle
	Cycles              int     // proposals in an epoch
	Metropolis          bool    // sometimes keep a worse proposal

	Population int
	Mutation   float64 // the chance that each weight of a child mutates
}

// Method is a way to train.
type Method struct {
	Name, Title  string
	Keys         []string // the setup keys that it reads, most important first
	Defaults     Options  // for a truth table
	UsesGradient bool
	TypicalSteps int // roughly the median needed to solve XOR

	start func(o Objective, opt Options, s State) Trainer
}

// Methods lists every method.
var Methods = []Method{backpropMethod, adamMethod, rpropMethod, annealMethod, geneticMethod, hillclimbMethod}

// Find returns the method of that name.
func Find(name string) (Method, bool) {
	for _, m := range Methods {
		if m.Name == name {
			return m, true
		}
	}
	return Method{}, false
}

// New starts a run from a copy of weights. It evaluates nothing.
func (m Method) New(o Objective, opt Options, weights []float64, r random.Source) Trainer {
	return m.start(o, opt, State{Weights: slices.Clone(weights), Random: r})
}

// defaults returns the options that methods share, after a method's own changes.
func defaults(change func(*Options)) Options {
	opt := Options{Rate: 0.5, Batch: 1, StartTemp: 10, StopTemp: 2, Cycles: 100, Population: 100, Mutation: 0.2}
	if change != nil {
		change(&opt)
	}
	return opt
}
