package nn_test

import (
	"fmt"

	"xorscope/nn"
	"xorscope/nn/random"
)

// Backpropagation learns XOR.
func Example() {
	inputs, targets := [][]float64{{0, 0}, {0, 1}, {1, 0}, {1, 1}}, [][]float64{{0}, {1}, {1}, {0}}
	network, source := nn.Network{Sizes: []int{2, 3, 1}, Activation: nn.Sigmoid, Output: nn.Sigmoid}, random.New(1, 0)
	weights, pass := network.InitialWeights(nn.Uniform, &source), nn.NewPass(network)
	for range 10_000 {
		for point := range inputs {
			pass.Learn(weights, inputs[point], targets[point], 0.5)
		}
	}
	for _, point := range inputs {
		fmt.Printf("%v → %.1f\n", point, pass.Forward(weights, point))
	}
	// Output:
	// [0 0] → [0.0]
	// [0 1] → [1.0]
	// [1 0] → [1.0]
	// [1 1] → [0.0]
}

// Two ReLUs compute XOR exactly, as (x + y) − 2·max(x + y − 1, 0).
var (
	network = nn.Network{Sizes: []int{2, 2, 1}, Activation: nn.ReLU, Output: nn.Linear}
	weights = []float64{1, 1, 0, 1, 1, -1, 1, -2, 0}
)

func ExamplePass() {
	pass := nn.NewPass(network)
	fmt.Println("output", pass.Forward(weights, []float64{1, 1}), "from hidden", pass.Outputs[1])

	pass.Backward(weights, []float64{1}) // had the target been 1
	gradient := make([]float64, network.NumWeights())
	pass.AddGradient(gradient)
	fmt.Println("gradient", gradient)
	// Output:
	// output [0] from hidden [2 1]
	// gradient [-1 -1 -1 2 2 2 -2 -1 -1]
}

func ExampleProbe() {
	probe := nn.NewProbe(network)
	copy(probe.Unit(0, 0), []float64{0, 0.25, 0.5, 0.75, 1})
	copy(probe.Unit(0, 1), []float64{0, 0.25, 0.5, 0.75, 1})
	probe.Forward(weights, 5)
	fmt.Println(probe.Unit(2, 0)[:5])
	// Output: [0 0.5 1 0.5 0]
}
