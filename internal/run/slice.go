package run

// SliceFor returns a budget that takes about a millisecond in a network of so many weights.
func SliceFor(weights int) int { return max(64, 600_000/(weights+40)) }

// Slice returns a budget that takes about a millisecond in this run.
func (r *Run) Slice() int { return SliceFor(r.Config.Network.NumWeights()) }
