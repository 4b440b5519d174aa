package trainers_test

import (
	"fmt"
	"math"

	"xorscope/nn"
	"xorscope/nn/random"
	"xorscope/trainers"
)

func Example() {
	network := nn.Network{Sizes: []int{2, 2, 1}, Activation: nn.Sigmoid, Output: nn.Sigmoid}
	data := nn.Data{Inputs: []float64{0, 0, 0, 1, 1, 0, 1, 1}, Targets: []float64{0, 1, 1, 0}, Points: 4}
	weights := []float64{0.5, 0.9, 0.1, -0.4, 0.7, -0.3, 0.8, -0.6, 0.2}

	method, _ := trainers.Find("backprop")
	trainer := method.New(nn.NewObjective(network, data), method.Defaults, weights, random.New(1, 1))
	trainer.Train(20_000*trainer.StepsPerEpoch(), math.MaxInt)

	pass := nn.NewPass(network)
	for point := range data.Points {
		inputs := data.Inputs[2*point:][:2]
		fmt.Printf("%v -> %.3f\n", inputs, pass.Forward(trainer.Weights(), inputs)[0])
	}
	// Output:
	// [0 0] -> 0.013
	// [0 1] -> 0.989
	// [1 0] -> 0.989
	// [1 1] -> 0.011
}
