// Package trainers searches for the vector of weights that minimises an
// [Objective]. It sees a loss and its gradient, and not a network.
//
// Each method is one file, which declares its parameters, takes its steps and
// explains them. [Fit] trains in one call.
//
// Every [Method] makes a [Trainer], which advances in steps, can stop anywhere,
// and can be saved and restored. A run depends only on the objective, the
// options, the starting weights and the random stream: never on the platform,
// nor on how the work was divided between calls. A product that feeds a sum is
// wrapped in float64, so that no compiler fuses the two.
package trainers

// WeightLimit is the largest size of a weight. It keeps every output and error
// of the largest network finite.
const WeightLimit = 1e12

// Objective is a loss summed over points, as a function of the weights.
type Objective interface {
	// Points counts the points. There is at least one.
	Points() int
	// Biases reports which weights are biases, and so exempt from penalties.
	Biases() []bool
	// Senders returns the hidden unit that each weight comes from, counted from 0, or −1 if it comes from none.
	Senders() []int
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
	// If the state is not valid, the trainer stays as it was.
	Restore(State) error
	// Explain works out the next step without taking it, even in the middle of one.
	Explain() Step
}
