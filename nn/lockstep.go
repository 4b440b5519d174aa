package nn

import "xorscope/nn/internal/kernel"

// Lockstep trains several networks of one shape on the same points, each in a vector lane of its
// own, by descent with an update for each point in order. Each gets the same bits as alone.
type Lockstep = kernel.Lockstep

// NewLockstep returns one that watches for an RMS error of target, unless that is 0. It returns nil
// unless the network has 2 inputs, up to 4 sigmoid or tanh units and one such output, the rule has
// no more than a rate and momentum, and the build has vectors.
func NewLockstep(n Network, d Data, rule Rule, target float64) *Lockstep {
	return kernel.NewLockstep(n.shape(), d.points(), rule, target)
}
