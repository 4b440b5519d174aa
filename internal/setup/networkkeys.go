package setup

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"xorscope/nn"
	"xorscope/nn/random"
)

func networkKeys() []*Key {
	widths := fmt.Sprintf("up to %d widths from 1 to %d, such as 8,8", MaxLayers, MaxWidth)
	return []*Key{{
		Name: "hidden", Label: "Hidden units", Default: "2",
		Help: "How many units each hidden layer has, such as 4,2 for two layers, or none.",
		Type: listOf(integer(1, MaxWidth), MaxLayers, widths).or("none", nil).into(func(c *Config) *[]int { return &c.Hidden }),
	}, {
		Name: "activation", Label: "Activation", Default: "sigmoid",
		Help: "The function that turns a hidden unit's weighted sum into its output.",
		Type: activations(),
	}, {
		Name: "output", Label: "Output", Default: "sigmoid",
		Help: "The function of the output units; with tanh the targets become −1 and 1.",
		Type: named(nn.OutputActivations).into(func(c *Config) *nn.Activation { return &c.Network.Output }),
	}, {
		Name: "bias", Label: "Biases", Default: "learn",
		Help: "Whether the biases are learned, keep their starting values, or are left out.",
		Type: words("learn", "fixed", "none").into(func(c *Config) *string { return &c.Bias }),
	}, {
		Name: "loss", Label: "Loss", Default: "squared",
		Help: "The measure of wrongness that training tries to make small.",
		Type: named(nn.Losses).into(func(c *Config) *nn.Loss { return &c.Network.Loss }),
	}, {
		Name: "init", Label: "Start from", Default: "uniform",
		Help: "How the starting weights are drawn.",
		Type: named(nn.Inits).into(func(c *Config) *nn.Init { return &c.Init }),
	}, {
		Name: "init-scale", Label: "Weight scale", Default: "1", Stops: stops("0.01 0.03 0.1 0.3 1 3 10 30"),
		Help: "Multiplies the starting weights that are drawn.",
		Type: number(0, 1000).into(func(c *Config) *float64 { return &c.InitScale }),
	}, {
		Name: "weights", Label: "Weights",
		Help: "Starting weights: layer by layer, unit by unit, the incoming weights and then the bias, if any.",
		Type: listOf(weight, math.MaxInt, "numbers within ±1e12, with commas between them").or("random", nil).
			into(func(c *Config) *[]float64 { return &c.Weights }),
	}, {
		Name: "seed", Label: "Seed", Default: "1",
		Help: "Fixes the starting weights and every random choice, so the same seed gives the same run.",
		Type: integer(0, MaxSeed).into(func(c *Config) *int { return &c.Seed }),
	}}
}

// activations reads one activation for every hidden layer, or one for each in turn.
// The last also serves any further layers.
func activations() Type {
	one := named(nn.HiddenActivations)
	list := listOf(one, MaxLayers, one.allowed+"; or one for each hidden layer, such as relu,tanh")
	return Type{Allowed: list.allowed, Choices: list.choices, read: func(c *Config, text string) (string, error) {
		values, standard, ok := list.parse(text)
		if !ok {
			return "", errNotAllowed
		}
		c.Network.Activation, c.Network.Activations = values[len(values)-1], values
		if len(slices.Compact(slices.Clone(values))) == 1 {
			c.Network.Activations = nil
			standard, _, _ = strings.Cut(standard, ",")
		}
		return standard, nil
	}}
}

// DrawWeights draws starting weights as the keys init and init-scale say.
func (c *Config) DrawWeights(source *random.Source) []float64 {
	weights := c.Network.InitialWeights(c.Init, source)
	for i := range weights {
		weights[i] *= c.InitScale
	}
	return c.withoutBiases(weights)
}
