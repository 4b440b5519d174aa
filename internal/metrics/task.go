package metrics

import (
	"slices"

	"xorscope/nn"
)

// Task says what a network's outputs mean.
type Task struct {
	Network nn.Network
	// Value turns an output of a regression into the units of its label. It is nil if there are classes.
	Value func(output int, value float64) float64
}

// Regression reports whether the labels are numbers, and not classes.
func (t Task) Regression() bool { return t.Value != nil }

func (t Task) outputs() int { return t.Network.Sizes[len(t.Network.Sizes)-1] }

// classOf returns the class that the targets of one label stand for.
func (t Task) classOf(targets []float64) int {
	if len(targets) == 1 {
		return one(targets[0] > t.Network.Midpoint())
	}
	return slices.Index(targets, slices.Max(targets))
}

// rival returns the strongest class but the given one, and how far the given one leads it, as a share of the outputs' range.
func (t Task) rival(outputs []float64, class int) (rival int, lead float64) {
	half := 1 - t.Network.Midpoint()
	if len(outputs) == 1 {
		return 1 - class, float64(2*class-1) * (outputs[0] - t.Network.Midpoint()) / half
	}
	rival = one(class == 0)
	for other, output := range outputs {
		if other != class && output > outputs[rival] {
			rival = other
		}
	}
	return rival, (outputs[class] - outputs[rival]) / (2 * half)
}

// means returns the mean of each label of a regression.
func (t Task) means(d nn.Data) []float64 {
	means := make([]float64, t.outputs())
	for targets := range slices.Chunk(d.Targets, len(means)) {
		for i, target := range targets {
			means[i] += t.Value(i, target) / float64(d.Points)
		}
	}
	return means
}

// squaresAround returns, for each label of a regression, the sum of its squared distances from a guess.
func (t Task) squaresAround(guess []float64, d nn.Data) []float64 {
	squares := make([]float64, len(guess))
	for targets := range slices.Chunk(d.Targets, len(guess)) {
		for i, target := range targets {
			squares[i] += square(t.Value(i, target) - guess[i])
		}
	}
	return squares
}
