package setup

import (
	"fmt"
	"math"

	"xorscope/nn"
)

func networkKeys() []*Key {
	widths := fmt.Sprintf("up to %d widths from 1 to %d, such as 8,8", MaxLayers, MaxWidth)
	return []*Key{{
		Name: "hidden", Label: "Hidden layers", Default: "2",
		Help: "How many units each hidden layer has, such as 4,2 for two layers, or none.",
		Type: listOf(integer(1, MaxWidth), MaxLayers, widths).or("none", nil).into(func(c *Config) *[]int { return &c.Hidden }),
	}, {
		Name: "activation", Label: "Activation", Default: "sigmoid",
		Help: "The function that turns a hidden unit's weighted sum into its output.",
		Type: named(nn.HiddenActivations).into(func(c *Config) *nn.Activation { return &c.Network.Activation }),
	}, {
		Name: "output", Label: "Output", Default: "sigmoid",
		Help: "The function of the output units; with tanh the targets become −1 and 1.",
		Type: named(nn.OutputActivations).into(func(c *Config) *nn.Activation { return &c.Network.Output }),
	}, {
		Name: "loss", Label: "Loss", Default: "squared",
		Help: "The measure of wrongness that training tries to make small.",
		Type: named(nn.Losses).into(func(c *Config) *nn.Loss { return &c.Network.Loss }),
	}, {
		Name: "init", Label: "Start from", Default: "uniform",
		Help: "How the starting weights are drawn.",
		Type: named(nn.Inits).into(func(c *Config) *nn.Init { return &c.Init }),
	}, {
		Name: "weights", Label: "Weights",
		Help: "Starting weights: layer by layer, unit by unit, the incoming weights and then the bias.",
		Type: listOf(weight, math.MaxInt, "numbers within ±1e12, with commas between them").into(func(c *Config) *[]float64 { return &c.Weights }),
	}, {
		Name: "seed", Label: "Seed", Default: "1",
		Help: "Fixes the starting weights and every random choice, so the same seed gives the same run.",
		Type: integer(0, MaxSeed).into(func(c *Config) *int { return &c.Seed }),
	}}
}
