// Package nn is a feed-forward neural network over one flat vector of weights.
//
// A [Network] is only a shape. Its weights are listed layer by layer and unit by
// unit: each unit's incoming weights, and then its bias.
//
// [Pass] is the network as the textbook has it, one point at a time, with every
// intermediate value on show. [Objective] (for training), [Meter] (for scoring)
// and [Probe] (for drawing) take many points at once through tuned kernels, and
// give the same bits as Pass on every platform. None of the four may be used by
// two goroutines at once.
package nn

import (
	"errors"
	"fmt"
	"slices"
)

// Network describes a fully connected network and the loss it is judged by.
type Network struct {
	Sizes      []int      // units in each layer: inputs, hidden..., outputs
	Activation Activation // of the hidden layers
	Output     Activation // of the last layer
	Loss       Loss
}

// Data is a set of points, with a row of Inputs and a row of Targets for each.
// It must not change while an Objective or a Meter made from it is in use.
type Data struct {
	Inputs, Targets []float64
	Points          int
}

// Validate reports why the network cannot be used. Everything else in the
// package expects a valid network.
func (n Network) Validate() error {
	switch {
	case len(n.Sizes) < 2:
		return errors.New("a network needs inputs and outputs")
	case slices.Min(n.Sizes) < 1:
		return errors.New("every layer needs at least one unit")
	case !slices.Contains(HiddenActivations, n.Activation):
		return fmt.Errorf("%v is not an activation for hidden units", n.Activation)
	case !slices.Contains(OutputActivations, n.Output):
		return fmt.Errorf("%v is not an activation for outputs", n.Output)
	case !slices.Contains(Losses, n.Loss):
		return fmt.Errorf("%v is not a loss", n.Loss)
	case n.Loss == CrossEntropy && n.Output == Linear:
		return errors.New("cross-entropy needs a sigmoid, tanh or softmax output, not a linear one")
	case n.Output == Softmax && n.outputs() < 2:
		return errors.New("softmax needs at least 2 outputs, one for each class")
	}
	return nil
}

// NumWeights counts the weights, biases included.
func (n Network) NumWeights() int {
	return n.Index(len(n.Sizes), 0, 0)
}

// Index locates the weight into a unit of a layer (from 1) from a unit of the
// layer before. The bias is at from == Sizes[layer-1].
func (n Network) Index(layer, unit, from int) int {
	index := 0
	for l := 1; l < layer; l++ {
		index += n.Sizes[l] * (n.Sizes[l-1] + 1)
	}
	return index + unit*(n.Sizes[layer-1]+1) + from
}

// ActivationOf returns the activation of a layer (from 1).
func (n Network) ActivationOf(layer int) Activation {
	if layer == len(n.Sizes)-1 {
		return n.Output
	}
	return n.Activation
}

func (n Network) outputs() int { return n.Sizes[len(n.Sizes)-1] }

// row returns one row of a table that is width wide.
func row(table []float64, index, width int) []float64 {
	return table[index*width:][:width]
}
