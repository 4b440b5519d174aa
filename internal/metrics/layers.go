package metrics

import (
	"math"
	"slices"

	"xorscope/nn"
)

// Layer is what goes on in one layer of units, over some points.
type Layer struct {
	// Gradient is the root mean square, over the points and the layer's weights, of ∂loss/∂weight.
	// Each point counts by itself, so that gradients that cancel are not taken for small ones.
	Gradient float64
	// Outputs holds every unit's output for every point.
	Outputs []float64
}

// Layers measures every layer after the inputs.
func Layers(n nn.Network, weights []float64, d nn.Data) []Layer {
	last := len(n.Sizes) - 1
	layers, pass := make([]Layer, last), nn.NewPass(n)
	for point := range d.Points {
		pass.Forward(weights, d.Inputs[point*n.Sizes[0]:][:n.Sizes[0]])
		pass.Backward(weights, d.Targets[point*n.Sizes[last]:][:n.Sizes[last]])
		for i := range layers {
			// A weight's gradient is its unit's signal times its input, which is 1 for a bias.
			layers[i].Gradient += float64(sumOfSquares(pass.Signals[i+1]) * (sumOfSquares(pass.Outputs[i]) + 1))
			layers[i].Outputs = append(layers[i].Outputs, pass.Outputs[i+1]...)
		}
	}
	for i := range layers {
		layers[i].Gradient = math.Sqrt(layers[i].Gradient / float64(d.Points*n.Sizes[i+1]*(n.Sizes[i]+1)))
	}
	return layers
}

// LayerPoints returns how many points [Layers] can take in about a millisecond.
func LayerPoints(n nn.Network) int { return min(max(25_000/n.NumWeights(), 4), 128) }

func sumOfSquares(values []float64) (sum float64) {
	for _, value := range values {
		sum += square(value)
	}
	return sum
}

// FlatUnits counts the units of each hidden layer whose slope is at most the given one at every point.
// It suits ReLU, sigmoid and tanh, whose slope follows from the output alone.
func FlatUnits(n nn.Network, weights []float64, d nn.Data, slope float64) []int {
	flat := slices.Clone(n.Sizes[1 : len(n.Sizes)-1])
	steep := map[[2]int]bool{}
	forward(n, weights, d, func(probe *nn.Probe, _, points int) bool {
		for i := range flat {
			activation := n.ActivationOf(i + 1)
			isSteep := func(output float64) bool { return activation.Slope(0, output) > slope }
			for unit := range n.Sizes[i+1] {
				if !steep[[2]int{i, unit}] && slices.ContainsFunc(probe.Unit(i+1, unit)[:points], isSteep) {
					steep[[2]int{i, unit}] = true
					flat[i]--
				}
			}
		}
		return slices.ContainsFunc(flat, func(units int) bool { return units > 0 })
	})
	return flat
}

// Outputs returns the outputs for each point. A regression's are in the label's units.
func (t Task) Outputs(weights []float64, d nn.Data) [][]float64 {
	rows := slices.Collect(slices.Chunk(make([]float64, len(d.Targets)), t.outputs()))
	forward(t.Network, weights, d, func(probe *nn.Probe, first, points int) bool {
		for unit := range t.outputs() {
			for i, output := range probe.Unit(len(t.Network.Sizes)-1, unit)[:points] {
				if t.Regression() {
					output = t.Value(unit, output)
				}
				rows[first+i][unit] = output
			}
		}
		return true
	})
	return rows
}

// forward sends the points through the network a block at a time, and shows each block to look, until that returns false.
func forward(n nn.Network, weights []float64, d nn.Data, look func(probe *nn.Probe, first, points int) bool) {
	probe, inputs := nn.NewProbe(n), n.Sizes[0]
	for first := 0; first < d.Points; first += nn.Block {
		points := min(nn.Block, d.Points-first)
		for input := range inputs {
			column := probe.Unit(0, input)
			for i := range points {
				column[i] = d.Inputs[(first+i)*inputs+input]
			}
		}
		probe.Forward(weights, points)
		if !look(probe, first, points) {
			return
		}
	}
}
