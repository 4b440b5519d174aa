package diagnose

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"xorscope/internal/format"
	"xorscope/internal/metrics"
	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/nn"
	"xorscope/nn/dataset"
	"xorscope/trainers"
)

// These checks look for a cause in the network: its shape, its units and its weights.

func (r *examined) perceptron() bool { return r.Config.Method.Name == "perceptron" }

// outOfReach finds a target that the output cannot give. A table's labels are mapped onto the output's range,
// but typed targets are taken as they are, and a step has no range to map onto.
func (r *examined) outOfReach() Diagnosis {
	output, targets := r.Config.Network.Output, r.TrainData().Targets
	if r.Set.Classes != nil || output == nn.Linear || output != nn.Step && r.Set.Origin != dataset.Typed {
		return Diagnosis{}
	}
	least, gives := 0.0, "values from 0 to 1"
	switch output {
	case nn.Tanh:
		least, gives = -1, "values from −1 to 1"
	case nn.Step:
		gives = "0 or 1"
	}
	beyond := slices.IndexFunc(targets, func(t float64) bool {
		return t < least || t > 1 || output == nn.Step && t != 0 && t != 1
	})
	if beyond < 0 {
		return Diagnosis{}
	}
	text := "A " + output.String() + " output gives only " + gives + ", so it cannot follow a continuous label."
	if r.Set.Origin == dataset.Typed {
		text = fmt.Sprintf("A %v output gives only %s, so it can never reach the target %s.", output, gives,
			strings.Replace(setup.FormatNumber(targets[beyond]), "-", "−", 1))
	}
	changes := []change{{"Use a tanh output", "output=tanh"}, {"Use a linear output", "output=linear&loss=squared"}}
	for i := range changes {
		if r.perceptron() {
			changes[i].label += ", and backpropagate"
			changes[i].keys += "&trainer=backprop&rate=0.1"
		}
	}
	return diagnosis("Out of reach", text, changes...)
}

func (r *examined) noGradient() Diagnosis {
	if !r.Config.Method.UsesGradient || r.perceptron() || r.Config.Network.HasGradient() {
		return Diagnosis{}
	}
	const text = "A step unit is flat on both sides of its jump, so no gradient reaches the weights that lead to it."
	return diagnosis("No gradient", text, change{"Learn by annealing", "trainer=anneal"},
		change{"Learn by annealing", "trainer=anneal&accept=metropolis"},
		change{"Use sigmoid units", "activation=sigmoid&output=sigmoid"})
}

func (r *examined) linearity() Diagnosis {
	c := &r.Config
	for layer := range c.Hidden {
		if c.Network.ActivationOf(layer+1) != nn.Linear {
			return Diagnosis{}
		}
	}
	// No line separates noisy classes, and yet one may be the best fit there is.
	noisy := c.Noise > 0 || r.Set.Origin == dataset.Measured && !r.Set.TruthTable
	unsettled := r.perceptron() && r.Status == run.Unsolved
	if noisy && !r.Stalled() && !unsettled || !r.Task().Inseparable(r.TrainData()) {
		return Diagnosis{}
	}
	limit := "can only draw a straight line, and no line separates these points"
	switch inputs := c.Network.Sizes[0]; {
	case inputs == 1:
		limit = "can only cut its input at one place, and no cut separates these points"
	case inputs > 2:
		limit = "can only draw a flat plane, and no plane separates these points"
	}
	layer := fmt.Sprint("hidden=", max(4, min(2*c.Network.Sizes[0], 32)), "&activation=tanh")
	switch {
	case r.perceptron() && !r.Set.Whole():
		return diagnosis("Linear", "A perceptron "+limit+", so its rule never settles.",
			change{"Add a hidden layer, and train with Adam", layer + "&" + adam.keys})
	case r.perceptron():
		return diagnosis("Linear", "A perceptron "+limit+", so its rule never settles.",
			change{"Add a hidden layer, and backpropagate", layer + "&output=sigmoid&trainer=backprop&rate=0.5&epochs=20000"})
	case len(c.Hidden) == 0:
		return diagnosis("Linear", "With no hidden layer the network is linear: it "+limit+".",
			change{"Add a hidden layer", layer})
	}
	return diagnosis("Linear", "Linear units add up to one linear map: the network "+limit+".", tanhUnits)
}

func (r *examined) noBiases() Diagnosis {
	if !r.Stalled() || r.Config.HasBiases() {
		return Diagnosis{}
	}
	const text = "Learning has stalled. With no biases, the line of each unit in the first layer has to pass through the origin."
	return diagnosis("No biases", text, change{"Give the units biases", "bias=learn"})
}

func (r *examined) deadUnits() Diagnosis {
	n := r.Config.Network
	if !n.HasHidden(nn.ReLU) {
		return Diagnosis{}
	}
	for i, flat := range r.flatUnits(0) {
		width := r.Config.Hidden[i]
		if n.ActivationOf(i+1) == nn.ReLU && (flat == width && r.Config.Method.UsesGradient || r.stuck() && 2*flat >= width) {
			text := fmt.Sprintf("Hidden layer %d has dead ReLUs, %d of %d: they give 0 for every point, so no gradient "+
				"reaches them.",
				i+1, flat, width)
			return diagnosis("Dead ReLUs", text, change{"Use leaky ReLU", "activation=leaky-relu"}, tanhUnits)
		}
	}
	return Diagnosis{}
}

// zeroStart keeps weights that began at zero from being blamed on a penalty, or on dead units.
func (r *examined) zeroStart() Diagnosis {
	if r.randomInit() == "" {
		return Diagnosis{}
	}
	return r.symmetry()
}

func (r *examined) symmetry() Diagnosis {
	n, weights := r.Config.Network, r.Weights()
	if !r.Config.Method.UsesGradient || len(r.Config.Hidden) == 0 || n.Sizes[1] < 2 {
		return Diagnosis{}
	}
	incoming := func(unit int) []float64 { return weights[n.Index(1, unit, 0) : n.Index(1, unit, n.Sizes[0])+1] }
	for unit := range n.Sizes[1] {
		if !slices.Equal(incoming(unit), incoming(0)) {
			return Diagnosis{}
		}
	}
	return diagnosis("Identical units", "The hidden units are identical, so they get identical updates and act as a single unit.",
		change{"Draw random weights", r.newWeights().keys})
}

func (r *examined) saturation() Diagnosis {
	n := r.Config.Network
	if !r.stuck() || !r.Config.Method.UsesGradient || !n.HasHidden(nn.Sigmoid) && !n.HasHidden(nn.Tanh) {
		return Diagnosis{}
	}
	for i, flat := range r.flatUnits(0.005) {
		if a := n.ActivationOf(i + 1); flat == r.Config.Hidden[i] && (a == nn.Sigmoid || a == nn.Tanh) {
			text := fmt.Sprintf("The units of hidden layer %d are saturated: their sums are so large that their slope, "+
				"and with it the gradient, is almost zero.", i+1)
			keys := r.newWeights().keys + "&init=xavier"
			if r.Config.Value("init-scale") != "1" {
				keys += "&init-scale=1"
			}
			changes := []change{{"Start from small weights", keys}, adam}
			if r.Config.Scale == dataset.ScaleNone && !r.Set.TruthTable && r.Set.Origin != dataset.Generated {
				changes = slices.Insert(changes, 0, change{"Scale the inputs", "scale=standard"})
			}
			return diagnosis("Saturated", text, changes...)
		}
	}
	return Diagnosis{}
}

// flatUnits looks at a sample of large data, so that a diagnosis is always quick.
func (r *examined) flatUnits(slope float64) []int {
	const work, fewestPoints, mostPoints = 1_000_000, 32, 1024
	n := r.Config.Network
	return metrics.FlatUnits(n, r.Weights(), r.TrainSample(min(max(work/n.NumWeights(), fewestPoints), mostPoints)), slope)
}

func (r *examined) vanishing() Diagnosis {
	const fewestLayers, leastRatio = 3, 100
	n := r.Config.Network
	if !r.stuck() || !r.Config.Method.UsesGradient || len(r.Config.Hidden) < fewestLayers {
		return Diagnosis{}
	}
	layers := metrics.Layers(n, r.Weights(), r.TrainSample(metrics.LayerPoints(n)))
	first, last := layers[0].Gradient, layers[len(layers)-1].Gradient
	if first*leastRatio >= last {
		return Diagnosis{}
	}
	size := "almost none is left"
	if last < 1e9*first {
		size = "it is about " + format.Roughly(last/first) + " times smaller than at the output"
	}
	text := "The gradient vanishes: it shrinks in each layer on its way back, and in the first layer " + size + "."
	return diagnosis("Vanishing gradients", text, tanhUnits,
		change{"Use tanh units and Xavier's weights", "activation=tanh&init=xavier&init-scale=1"},
		change{"Use ReLU units", "activation=relu&init=he&init-scale=1"})
}

func (r *examined) crushing() Diagnosis {
	if !r.penalised() {
		return Diagnosis{}
	}
	n, largest := r.Config.Network, 0.0
	last := len(n.Sizes) - 1
	for unit := range n.Sizes[last] {
		for _, w := range r.Weights()[n.Index(last, unit, 0):n.Index(last, unit, n.Sizes[last-1])] {
			largest = max(largest, math.Abs(w))
		}
	}
	// An L1 penalty keeps a crushed weight hopping around zero, by rate × l1 at a time.
	if largest > 0.05+r.Config.Options[trainers.Rate]*r.Config.Options[trainers.L1] || r.Now().Epoch-r.Watch.Since < 20 {
		return Diagnosis{}
	}
	const text = "Regularisation has crushed the weights to almost zero, so the output no longer depends on the input."
	return diagnosis("Crushed", text, noPenalty)
}
