package nn

import (
	"math"
	"slices"

	"xorscope/nn/internal/kernel"
)

// Objective is the loss of a network on a set of points, as a function of the
// weights. It is what a trainer sees. It keeps nothing from one call to the
// next, so trainers may take turns with one.
type Objective struct {
	batcher
	learner *kernel.Learner // made when a gradient is first needed
}

// NewObjective keeps d without copying it.
func NewObjective(n Network, d Data) *Objective { return &Objective{batcher: newBatcher(n, d)} }

// Points counts the points.
func (o *Objective) Points() int { return o.data.Points }

// Biases reports which of the weights are biases.
func (o *Objective) Biases() []bool {
	n := o.network
	biases := make([]bool, n.NumWeights())
	for layer := 1; layer < len(n.Sizes); layer++ {
		for unit := range n.Sizes[layer] {
			biases[n.Index(layer, unit, n.Sizes[layer-1])] = true
		}
	}
	return biases
}

// AddLoss returns total plus the loss of each point in [from, to), in order.
func (o *Objective) AddLoss(total float64, weights []float64, from, to int) float64 {
	for fresh := true; from < to; fresh = false {
		points := o.reader.Read(weights, fresh, from, to)
		if len(o.outputs) == 1 && o.network.Loss == Squared {
			// A block of single outputs sums just as one point's many outputs do.
			total = addSquares(total, o.block(points).Values, o.data.Targets[from:from+points])
		} else {
			for p := range points {
				total = o.addLoss(total, p, points, from+p)
			}
		}
		from += points
	}
	return total
}

// addLoss adds the loss of one point, which is a column of the last block.
func (o *Objective) addLoss(total float64, column, columns, point int) float64 {
	sums := o.reader.Sums(columns).Column(o.sums, column)
	outputs := o.block(columns).Column(o.outputs, column)
	return o.network.addLoss(total, sums, outputs, row(o.data.Targets, point, len(outputs)))
}

// ErrorOf turns the total loss of all the points into the error that is
// reported: the RMS error under squared loss, and otherwise the mean loss.
func (o *Objective) ErrorOf(total float64) float64 {
	if o.network.Loss == Squared {
		return math.Sqrt(2 * total / float64(o.data.Points*o.network.outputs()))
	}
	return total / float64(o.data.Points)
}

// Gradient returns sum plus the gradient of each listed point, in order. A nil
// sum is zero. The result is valid until the next call to o. If loss is not
// nil, the points' losses are added to it.
func (o *Objective) Gradient(weights, sum []float64, points []int32, loss *float64) []float64 {
	l := o.learn()
	l.SetWeights(weights)
	gradient := l.SetGradient(sum)
	if loss == nil {
		l.AddGradient(points)
		return gradient
	}
	for block := range slices.Chunk(points, l.Block()) {
		l.AddBlock(block)
		for p, point := range block {
			*loss = o.addLoss(*loss, p, len(block), int(point))
		}
	}
	return gradient
}

// DescentRule is trainers.DescentRule.
type DescentRule = struct{ Rate, Momentum, L1, L2, Limit float64 }

// Descend is many steps of backpropagation in one call. See trainers.Descender.
func (o *Objective) Descend(weights, velocity []float64, points []int32, batch, repeats int, rule *DescentRule) bool {
	return o.learn().Descend(weights, velocity, points, batch, repeats, rule)
}

func (o *Objective) learn() *kernel.Learner {
	if o.learner == nil {
		o.learner = kernel.NewLearner(o.reader)
	}
	return o.learner
}
