package nn

import "math"

// Plain is the loss of a network on a set of points, as a function of the weights.
// It is what a trainer sees. It takes one point at a time through a [Pass], and
// [Objective] gives the same bits faster.
type Plain struct {
	network Network
	data    Data
	pass    *Pass
}

// NewPlain keeps d without copying it.
func NewPlain(n Network, d Data) *Plain { return &Plain{n, d, NewPass(n)} }

// Points counts the points.
func (o *Plain) Points() int { return o.data.Points }

// AddLoss returns total plus the loss of each point in [from, to), in order.
func (o *Plain) AddLoss(total float64, weights []float64, from, to int) float64 {
	for point := from; point < to; point++ {
		inputs, targets := o.point(point)
		o.pass.Forward(weights, inputs)
		total = o.pass.addLoss(total, targets)
	}
	return total
}

// ErrorOf turns the total loss of all the points into the error that is
// reported: the RMS error under squared loss, and otherwise the mean loss.
func (o *Plain) ErrorOf(total float64) float64 {
	if o.network.Loss == Squared {
		return math.Sqrt(2 * total / float64(o.data.Points*o.network.outputs()))
	}
	return total / float64(o.data.Points)
}

// Gradient returns sum plus the gradient of each listed point, in order. A nil
// sum is zero. If loss is not nil, the points' losses are added to it.
func (o *Plain) Gradient(weights, sum []float64, points []int32, loss *float64) []float64 {
	gradient := make([]float64, len(weights))
	copy(gradient, sum)
	for _, point := range points {
		inputs, targets := o.point(int(point))
		o.pass.Forward(weights, inputs)
		o.pass.Backward(weights, targets)
		o.pass.AddGradient(gradient)
		if loss != nil {
			*loss = o.pass.addLoss(*loss, targets)
		}
	}
	return gradient
}

// Biases reports which of the weights are biases.
func (o *Plain) Biases() []bool {
	n := o.network
	biases := make([]bool, n.NumWeights())
	for layer := 1; layer < len(n.Sizes); layer++ {
		for unit := range n.Sizes[layer] {
			biases[n.Index(layer, unit, n.Sizes[layer-1])] = true
		}
	}
	return biases
}

// Senders returns the hidden unit that each weight comes from, or −1 for a bias or a
// weight from an input. The hidden units are numbered from 0, layer after layer.
func (o *Plain) Senders() []int {
	n := o.network
	senders := make([]int, 0, n.NumWeights())
	first := -n.Sizes[0] // the number of the first unit in the layer before
	for layer := 1; layer < len(n.Sizes); layer++ {
		for range n.Sizes[layer] {
			for from := range n.Sizes[layer-1] {
				senders = append(senders, max(first+from, -1))
			}
			senders = append(senders, -1)
		}
		first += n.Sizes[layer-1]
	}
	return senders
}

func (o *Plain) point(index int) (inputs, targets []float64) {
	return row(o.data.Inputs, index, o.network.Sizes[0]), row(o.data.Targets, index, o.network.outputs())
}
