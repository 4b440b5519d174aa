package trainers_test

import (
	"fmt"
	"slices"

	"xorscope/nn"
	"xorscope/trainers"
)

func Example() {
	network := nn.Network{Sizes: []int{2, 2, 1}, Activation: nn.Sigmoid, Output: nn.Sigmoid}
	xor := nn.Data{Inputs: []float64{0, 0, 0, 1, 1, 0, 1, 1}, Targets: []float64{0, 1, 1, 0}, Points: 4}
	start := []float64{0.5, 0.9, 0.1, -0.4, 0.7, -0.3, 0.8, -0.6, 0.2}

	weights, err := trainers.Fit(trainers.Backprop, nn.NewPlain(network, xor), start, 20_000,
		trainers.Options{trainers.Rate: 0.5})
	if err != nil {
		panic(err)
	}
	for inputs := range slices.Chunk(xor.Inputs, 2) {
		fmt.Printf("%v -> %.3f\n", inputs, nn.NewPass(network).Forward(weights, inputs)[0])
	}
	// Output:
	// [0 0] -> 0.013
	// [0 1] -> 0.989
	// [1 0] -> 0.989
	// [1 1] -> 0.011
}
