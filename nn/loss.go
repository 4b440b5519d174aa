package nn

import (
	"math"
	"slices"

	"xorscope/nn/internal/logistic"
	"xorscope/nn/portable"
)

// Loss measures how far one point's outputs are from its targets.
type Loss uint8

const (
	// Squared is ½ Σ(o − t)².
	Squared Loss = iota
	// CrossEntropy is the negative log-likelihood of the targets. They lie from
	// 0 to 1 for a sigmoid output and from −1 to 1 for tanh, and add up to 1
	// for softmax.
	CrossEntropy
	// Perceptron is Σ(o − t)·sum for step outputs: how far each wrong one is from being
	// right. Descending it, a point at a time, is Rosenblatt's rule.
	Perceptron
)

// Losses lists the losses to choose from. Perceptron comes only with its trainer.
var Losses = []Loss{Squared, CrossEntropy}

func (l Loss) String() string { return name(l, "squared", "cross-entropy", "perceptron") }

// addLoss adds one point's loss to total, given its output layer. Cross-entropy
// is taken from the sums, since a saturated output has lost its logarithm.
func (n *Network) addLoss(total float64, sums, outputs, targets []float64) float64 {
	switch {
	case n.Loss == Squared:
		return addSquares(total, outputs, targets)
	case n.Loss == Perceptron:
		for unit, target := range targets {
			total += float64((outputs[unit] - target) * sums[unit])
		}
	case n.Output == Softmax:
		largest, logShare := slices.Max(sums), portable.Log(slices.Max(outputs))
		for unit, target := range targets {
			total += float64(target * (largest - sums[unit] - logShare))
		}
	case n.Output == Tanh:
		// (1 + tanh z)/2 is the sigmoid of 2z.
		for unit, target := range targets {
			total += binaryCrossEntropy(float64(2*sums[unit]), float64((1+target)/2))
		}
	default:
		for unit, target := range targets {
			total += binaryCrossEntropy(sums[unit], target)
		}
	}
	return total
}

func addSquares(total float64, outputs, targets []float64) float64 {
	for unit, output := range outputs[:len(targets)] {
		miss := output - targets[unit]
		total += float64(miss * miss * 0.5)
	}
	return total
}

// binaryCrossEntropy is −t ln o − (1 − t) ln(1 − o), for o the sigmoid of sum.
func binaryCrossEntropy(sum, target float64) float64 {
	return max(sum, 0) - float64(target*sum) + portable.Log(1+logistic.Decay(math.Abs(sum)))
}

// outputSignals sets the derivative of the loss with respect to each output
// unit's sum.
func (n *Network) outputSignals(signals, sums, outputs, targets []float64) {
	switch {
	case n.Loss != Squared:
		// Under cross-entropy, the logarithm cancels the slope of the output.
		for unit, output := range outputs {
			signals[unit] = output - targets[unit]
		}
	case n.Output == Softmax:
		// Raising one sum lowers all the other outputs.
		shared := 0.0
		for unit, output := range outputs {
			shared += float64((output - targets[unit]) * output)
		}
		for unit, output := range outputs {
			signals[unit] = (output - targets[unit] - shared) * output
		}
	default:
		for unit, output := range outputs {
			signals[unit] = (output - targets[unit]) * n.Output.Slope(sums[unit], output)
		}
	}
}
