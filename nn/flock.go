package nn

import "xorscope/nn/internal/kernel"

// Flock trains several networks of one shape on the same points, each in a vector lane of its
// own, by backpropagation with an update for each point in order. Each gets the same bits as alone.
type Flock = kernel.Flock

// NewFlock returns a flock that watches for an RMS error of target, unless that is 0. It returns nil
// unless the network has 2 inputs, up to 4 sigmoid or tanh units and one such output, with no penalty.
func NewFlock(n Network, d Data, rule Rule, target float64) *Flock {
	return kernel.NewFlock(n.shape(), kernel.Points{Inputs: d.Inputs, Targets: d.Targets, Count: d.Points}, rule, target)
}
