package setup

import "strings"

// LearnsBiases reports whether training changes the biases.
func (c *Config) LearnsBiases() bool { return c.Bias == "learn" }

// HasBiases reports whether the units have biases. If not, each stays in the list of weights as a 0.
func (c *Config) HasBiases() bool { return c.Bias != "none" }

// withoutBiases returns the weights with every bias 0, if there are to be none. A list that leaves
// the biases out gets them. One of any other length is returned as it is.
func (c *Config) withoutBiases(weights []float64) []float64 {
	n, units := c.Network, 0
	for _, size := range n.Sizes[1:] {
		units += size
	}
	short := len(weights) == n.NumWeights()-units
	if c.HasBiases() || !short && len(weights) != n.NumWeights() {
		return weights
	}
	all := make([]float64, 0, n.NumWeights())
	for layer, size := range n.Sizes[1:] {
		for range size {
			all, weights = append(append(all, weights[:n.Sizes[layer]]...), 0), weights[n.Sizes[layer]:]
			if !short {
				weights = weights[1:]
			}
		}
	}
	return all
}

// WithEveryWeight returns s with any weights that it gives as c has them, biases included, so that they suit any `bias`.
func (s Setup) WithEveryWeight(c *Config) Setup {
	if s.Get("weights") == "" || c.Weights == nil {
		return s
	}
	texts := make([]string, len(c.Weights))
	for i, w := range c.Weights {
		texts[i] = FormatNumber(w)
	}
	s = s.Without()
	s.given["weights"] = strings.Join(texts, ",")
	return s
}
