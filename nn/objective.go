package nn

import "math"

// Objective is the loss of a network on a set of points, as a function of the
// weights. It is what a trainer sees.
type Objective struct {
	network  Network
	data     Data
	pass     *Pass
	gradient []float64
}

// NewObjective keeps d without copying it.
func NewObjective(n Network, d Data) *Objective {
	return &Objective{network: n, data: d, pass: NewPass(n), gradient: make([]float64, n.NumWeights())}
}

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
	n := &o.network
	for point := from; point < to; point++ {
		outputs := o.pass.Forward(weights, row(o.data.Inputs, point, n.Sizes[0]))
		total = n.addLoss(total, o.pass.Sums[len(n.Sizes)-1], outputs, row(o.data.Targets, point, n.outputs()))
	}
	return total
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
	n := &o.network
	clear(o.gradient[copy(o.gradient, sum):])
	for _, point := range points {
		targets := row(o.data.Targets, int(point), n.outputs())
		outputs := o.pass.Forward(weights, row(o.data.Inputs, int(point), n.Sizes[0]))
		if loss != nil {
			*loss = n.addLoss(*loss, o.pass.Sums[len(n.Sizes)-1], outputs, targets)
		}
		o.pass.Backward(weights, targets)
		o.pass.AddGradient(o.gradient)
	}
	return o.gradient
}
