package nn

import (
	"xorscope/nn/internal/kernel"
)

// Objective is [Plain] with its work done by the kernels. It keeps nothing from one
// call to the next, so trainers may take turns with one.
type Objective struct {
	*Plain
	batcher batcher
	engine  *kernel.Engine
}

// NewObjective keeps d without copying it.
func NewObjective(n Network, d Data) *Objective {
	return &Objective{Plain: NewPlain(n, d), batcher: newBatcher(n, d), engine: kernel.NewEngine(n.shape(), d.points())}
}

// AddLoss returns total plus the loss of each point in [from, to), in order.
func (o *Objective) AddLoss(total float64, weights []float64, from, to int) float64 {
	for fresh := true; from < to; fresh = false {
		points := o.batcher.reader.Read(weights, fresh, from, to)
		if len(o.batcher.outputs) == 1 && o.network.Loss == Squared {
			// A block of single outputs sums just as one point's many outputs do.
			total = addSquares(total, o.batcher.block(points).Values, o.data.Targets[from:from+points])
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
	sums := o.batcher.reader.Sums(columns).Column(o.batcher.sums, column)
	outputs := o.batcher.block(columns).Column(o.batcher.outputs, column)
	return o.network.addLoss(total, sums, outputs, row(o.data.Targets, point, len(outputs)))
}

// Gradient returns sum plus the gradient of each listed point, in order. A nil
// sum is zero. The result is valid until the next call to o. If loss is not
// nil, the points' losses are added to it.
func (o *Objective) Gradient(weights, sum []float64, points []int32, loss *float64) []float64 {
	var visit func(point int, sums, outputs []float64)
	if loss != nil {
		visit = func(point int, sums, outputs []float64) {
			*loss = o.network.addLoss(*loss, sums, outputs, row(o.data.Targets, point, len(outputs)))
		}
	}
	return o.engine.Gradient(weights, sum, points, visit)
}

// Rule says how [Objective.Descend] moves the weights.
type Rule = kernel.Rule

// The constants of Adam: the decay of each moment, and what keeps its divisor from zero.
const AdamBeta1, AdamBeta2, AdamEpsilon = kernel.AdamBeta1, kernel.AdamBeta2, kernel.AdamEpsilon

// Descend takes the points in batches, repeats times over, and updates the weights and the
// rule's memory after each batch, to the same bits as a trainer that calls Gradient. It may
// instead report false and change nothing, and does if a weight would pass the rule's limit.
func (o *Objective) Descend(weights, memory []float64, points []int32, batch, repeats int, rule *Rule) bool {
	return o.engine.Descend(weights, memory, points, batch, repeats, rule)
}
