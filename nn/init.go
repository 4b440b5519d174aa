package nn

import (
	"math"

	"xorscope/nn/random"
)

// Init is a way to draw starting weights.
type Init uint8

// The ways to start. Biases are uniform from −1 to 1, except with Zero and Playground.
const (
	Uniform    Init = iota // uniform from −1 to 1
	Xavier                 // uniform, with variance 2/(units before + units in the layer)
	He                     // normal, with variance 2/(units before)
	Zero                   // all zero
	Playground             // uniform from −0.5 to 0.5, with biases of 0.1, as in TensorFlow Playground
)

// Inits lists every way to start.
var Inits = []Init{Uniform, Xavier, He, Zero, Playground}

func (i Init) String() string { return name(i, "uniform", "xavier", "he", "zero", "playground") }

// InitialWeights draws a full set of weights, in their flat order.
func (n Network) InitialWeights(init Init, r *random.Source) []float64 {
	if init == Zero {
		return make([]float64, n.NumWeights())
	}
	weights := make([]float64, 0, n.NumWeights())
	for layer := 1; layer < len(n.Sizes); layer++ {
		fanIn, fanOut := n.Sizes[layer-1], n.Sizes[layer]
		for range fanOut {
			for range fanIn {
				weights = append(weights, init.draw(fanIn, fanOut, r))
			}
			weights = append(weights, init.drawBias(r))
		}
	}
	return weights
}

func (i Init) draw(fanIn, fanOut int, r *random.Source) float64 {
	switch i {
	case Xavier:
		return math.Sqrt(6/float64(fanIn+fanOut)) * r.Uniform(-1, 1)
	case He:
		return math.Sqrt(2/float64(fanIn)) * r.Normal()
	case Playground:
		return r.Uniform(-0.5, 0.5)
	}
	return r.Uniform(-1, 1)
}

func (i Init) drawBias(r *random.Source) float64 {
	if i == Playground {
		return 0.1
	}
	return r.Uniform(-1, 1)
}
