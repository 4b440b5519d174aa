package nn

import (
	"fmt"
	"slices"

	"xorscope/nn/internal/kernel"
	"xorscope/nn/internal/logistic"
	"xorscope/nn/portable"
)

// Activation turns a unit's weighted sum into its output.
type Activation uint8

// The activations. Softmax alone depends on the other units of its layer.
const (
	Sigmoid Activation = iota
	Tanh
	ReLU
	LeakyReLU
	Linear
	Sine
	Softmax
	Step
)

// The activations that each kind of layer may have.
var (
	HiddenActivations = []Activation{Sigmoid, Tanh, ReLU, LeakyReLU, Linear, Sine, Step}
	OutputActivations = []Activation{Sigmoid, Tanh, Linear, Softmax, Step}
)

// Leak is the slope of LeakyReLU at and below zero.
const Leak = kernel.Leak

// StepThreshold is the least sum for which Step gives 1. It is just below zero, so
// that a sum which is zero on paper counts as zero whatever the rounding.
const StepThreshold = kernel.StepThreshold

func (a Activation) String() string {
	return name(a, "sigmoid", "tanh", "relu", "leaky-relu", "linear", "sine", "softmax", "step")
}

func name[T ~uint8](value T, names ...string) string {
	if int(value) >= len(names) {
		return fmt.Sprintf("unknown (%d)", uint8(value))
	}
	return names[value]
}

// Apply returns the output for a sum. Softmax, which needs the whole layer,
// leaves the sum as it is.
func (a Activation) Apply(sum float64) float64 {
	switch a {
	case Sigmoid:
		return logistic.Sigmoid(sum)
	case Tanh:
		return logistic.Tanh(sum)
	case ReLU:
		return max(sum, 0)
	case LeakyReLU:
		return max(sum, float64(Leak*sum))
	case Sine:
		return portable.Sin(sum)
	case Step:
		if sum < StepThreshold {
			return 0
		}
		return 1
	}
	return sum
}

// Slope returns the derivative of a unit's output with respect to its own sum.
// At the corner of ReLU and LeakyReLU it takes the slope from the left.
func (a Activation) Slope(sum, output float64) float64 {
	switch a {
	case Sigmoid, Softmax:
		return float64(output * (1 - output))
	case Tanh:
		return float64((1 + output) * (1 - output))
	case ReLU:
		if output <= 0 {
			return 0
		}
	case LeakyReLU:
		if output <= 0 {
			return Leak
		}
	case Sine:
		return portable.Cos(sum)
	case Step:
		return 0
	}
	return 1
}

// applyLayer sets the outputs of a layer from its sums.
func (a Activation) applyLayer(outputs, sums []float64) {
	if a == Softmax {
		softmax(outputs, sums)
		return
	}
	for unit, sum := range sums {
		outputs[unit] = a.Apply(sum)
	}
}

// softmax measures each sum from the largest, so that nothing overflows.
func softmax(outputs, sums []float64) {
	largest, total := slices.Max(sums), 0.0
	for unit, sum := range sums {
		outputs[unit] = logistic.Decay(largest - sum)
		total += outputs[unit]
	}
	for unit := range outputs {
		outputs[unit] /= total
	}
}
