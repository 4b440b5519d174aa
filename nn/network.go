// Package nn is a feed-forward neural network over one flat vector of weights.
//
// A [Network] is only a shape. Its weights are listed layer by layer and unit by
// unit: each unit's incoming weights, and then its bias.
//
// [Pass] is the network as the textbook has it, one point at a time, with every
// intermediate value on show, and [Plain] offers it to any trainer. [Objective] (for
// training), [Meter] (for scoring) and [Probe] (for drawing) take many points at once
// through tuned kernels, and give the same bits as Pass on every platform. None of
// them may be used by two goroutines at once.
package nn

import (
	"errors"
	"fmt"
	"slices"
)

// Network describes a fully connected network and the loss it is judged by.
type Network struct {
	Sizes      []int      // units in each layer: inputs, hidden..., outputs
	Activation Activation // of the hidden layers; read it through ActivationOf
	Output     Activation // of the last layer
	Loss       Loss

	// Activations, if set, gives the first hidden layers each their own in place of Activation.
	Activations []Activation
	// MultiLabel says that each output answers a yes-or-no question of its own.
	// Otherwise several outputs stand for the classes of one label.
	MultiLabel bool
}

// The most inputs and outputs of a network.
const (
	MaxInputs  = 1024
	MaxOutputs = 32
)

// Data is a set of points, with a row of Inputs and a row of Targets for each.
// It must not change while an Objective or a Meter made from it is in use.
type Data struct {
	Inputs, Targets []float64
	Points          int
}

// Validate reports why the network cannot be used. Everything else in the
// package expects a valid network.
func (n Network) Validate() error {
	for _, a := range append(slices.Clip(n.Activations), n.Activation) {
		if !slices.Contains(HiddenActivations, a) {
			return fmt.Errorf("%v is not an activation for hidden units", a)
		}
	}
	switch {
	case len(n.Sizes) < 2:
		return errors.New("a network needs inputs and outputs")
	case slices.Min(n.Sizes) < 1:
		return errors.New("every layer needs at least one unit")
	case n.Sizes[0] > MaxInputs:
		return fmt.Errorf("there are %d inputs, and a network takes at most %d", n.Sizes[0], MaxInputs)
	case n.outputs() > MaxOutputs:
		return fmt.Errorf("there are %d outputs, and a network has at most %d", n.outputs(), MaxOutputs)
	case len(n.Activations) > len(n.Sizes)-2:
		return fmt.Errorf("there are more activations (%d) than hidden layers (%d)", len(n.Activations), len(n.Sizes)-2)
	case !slices.Contains(OutputActivations, n.Output):
		return fmt.Errorf("%v is not an activation for outputs", n.Output)
	case n.Loss == Perceptron && n.Output != Step:
		return errors.New("the perceptron's loss needs a step output")
	case n.Loss > Perceptron:
		return fmt.Errorf("%v is not a loss", n.Loss)
	case n.Loss == CrossEntropy && (n.Output == Linear || n.Output == Step):
		return fmt.Errorf("cross-entropy needs a sigmoid, tanh or softmax output, not a %v one", n.Output)
	case n.Output == Softmax && n.MultiLabel:
		return errors.New("softmax chooses one class, so it cannot answer for several labels")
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
	switch {
	case layer == len(n.Sizes)-1:
		return n.Output
	case layer <= len(n.Activations):
		return n.Activations[layer-1]
	}
	return n.Activation
}

// HasHidden reports whether any hidden layer has that activation.
func (n Network) HasHidden(a Activation) bool {
	for layer := 1; layer < len(n.Sizes)-1; layer++ {
		if n.ActivationOf(layer) == a {
			return true
		}
	}
	return false
}

// HasGradient reports whether the loss has a gradient that reaches every layer. A step is flat
// on both sides, so nothing passes back through it.
func (n Network) HasGradient() bool {
	return !n.HasHidden(Step) && (n.Output != Step || n.Loss == Perceptron)
}

func (n Network) outputs() int { return n.Sizes[len(n.Sizes)-1] }

// row returns one row of a table that is width wide.
func row(table []float64, index, width int) []float64 {
	return table[index*width:][:width]
}
