package nn

import (
	"slices"

	"xorscope/nn/internal/kernel"
)

// batcher sends a set of points through the kernels, a block at a time.
type batcher struct {
	network       Network
	data          Data
	reader        *kernel.Reader
	sums, outputs []float64 // room for one point's last layer
}

func newBatcher(n Network, d Data) batcher {
	return batcher{
		network: n,
		data:    d,
		reader:  kernel.NewReader(n.shape(), d.points()),
		sums:    make([]float64, n.outputs()),
		outputs: make([]float64, n.outputs()),
	}
}

// block returns the outputs of the points that have just been read.
func (b *batcher) block(points int) kernel.Matrix {
	return b.reader.Outputs(len(b.network.Sizes)-1, points)
}

func (d Data) points() kernel.Points {
	return kernel.Points{Inputs: d.Inputs, Targets: d.Targets, Count: d.Points}
}

func (n Network) shape() kernel.Shape {
	s := kernel.Shape{Sizes: slices.Clone(n.Sizes), Activations: make([]string, len(n.Sizes)), MissIsSignal: n.Loss != Squared}
	for layer := 1; layer < len(n.Sizes); layer++ {
		s.Activations[layer] = n.ActivationOf(layer).String()
	}
	return s
}
