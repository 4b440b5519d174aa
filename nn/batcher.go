package nn

import (
	"slices"

	"xorscope/nn/internal/kernel"
)

// batcher sends a set of points through the kernels, a block at a time.
type batcher struct {
	network       Network
	data          Data
	machine       *kernel.Machine
	sums, outputs []float64 // room for one point's last layer
}

func newBatcher(n Network, d Data) batcher {
	// A layer's values for a block should stay in the processor's nearest cache.
	block := 64
	if slices.Max(n.Sizes) > 32 {
		block = 32
	}
	return batcher{
		network: n,
		data:    d,
		machine: kernel.NewMachine(n.shape(), min(block, max(d.Points, 1)), false),
		sums:    make([]float64, n.outputs()),
		outputs: make([]float64, n.outputs()),
	}
}

// forward runs the first block of the points in [from, to), and returns its size.
func (b *batcher) forward(from, to int) int {
	points := min(to-from, b.machine.Block())
	b.machine.SetInputs(b.data.Inputs[from*b.network.Sizes[0]:], points)
	b.machine.Forward(points)
	return points
}

func (n Network) shape() kernel.Shape {
	return kernel.Shape{
		Sizes:        slices.Clone(n.Sizes),
		Hidden:       kernel.Activation(n.Activation),
		Output:       kernel.Activation(n.Output),
		CrossEntropy: n.Loss == CrossEntropy,
	}
}
