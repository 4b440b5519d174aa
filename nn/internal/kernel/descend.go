package kernel

import "unsafe"

// Rule is gradient descent with momentum, or Adam.
type Rule struct {
	Rate, Momentum float64
	L1, L2         float64 // penalties on the weights other than biases
	Limit          float64 // the largest size that a weight may reach
	// Adam's memory is the means, the mean squares and the powers of the two betas.
	// Otherwise the memory is the velocities.
	Adam        bool
	FixedBiases bool // their gradient counts as zero
}

// The constants of Adam.
const AdamBeta1, AdamBeta2, AdamEpsilon = 0.9, 0.999, 1e-8

// The kinds of update. Each does what the one before does, and more.
const (
	plain = iota
	withMomentum
	penalised
	updateKinds
)

func kindOf(r *Rule) int {
	switch {
	case r.L1 != 0 || r.L2 != 0:
		return penalised
	case r.Momentum != 0:
		return withMomentum
	}
	return plain
}

// wideRule is a Rule for the vector kernels, and their watch on its limit.
type wideRule struct {
	rate, momentum, l1, l2 wide
	// size sums the square of every weight after every step, lane by lane. It
	// is a cheap bound on the largest, and a NaN sticks to it.
	size wide
}

func (w *wideRule) start(r *Rule) {
	w.size, w.rate, w.momentum, w.l1, w.l2 = zero, widen(r.Rate), widen(r.Momentum), widen(r.L1), widen(r.L2)
}

// within reports whether every weight has surely stayed below the limit since start.
func (w *wideRule) within(limit float64) bool {
	size := &w.size
	return size[0]+size[1]+size[2]+size[3]+size[4]+size[5]+size[6]+size[7] < limit*limit
}

// update is what the kernels that move weights work from.
type update struct {
	wideRule
	perPoint wide // turns the batch's sum into its mean
	batch    int  // the size of batch that perPoint is for

	weights, gradient unsafe.Pointer
	velocity          []float64
	penalties         []float64 // 0 for a bias, otherwise 1
}

func newUpdate(l *Learner) *update {
	s, n := &l.shape, len(l.weights)
	u := &update{weights: address(l.weights, 0), gradient: address(l.gradient, 0), velocity: allocate(n), penalties: allocate(n)}
	for layer := 1; layer <= s.last(); layer++ {
		r := s.layerOf(u.penalties, layer)
		for unit := range s.Sizes[layer] {
			for from := range s.Sizes[layer-1] {
				r.values[unit*r.stride+from] = 1
			}
		}
	}
	return u
}

// Descend takes the points in batches, repeats times over, and updates weights
// and velocity after each batch. If any weight came near the limit on the way,
// it reports false and leaves both as they were.
func (l *Learner) Descend(weights, velocity []float64, points []int32, batch, repeats int, r *Rule) bool {
	kind, steps := kindOf(r), repeats*len(points)
	if steps <= 0 {
		return true
	}
	if r.Adam || r.FixedBiases {
		return false
	}
	if t := l.tiny; t != nil && batch == 1 && t.descend[kind] != nil && t.descend[kind](t, weights, velocity, points, steps, r) {
		return true
	}

	if l.update == nil {
		l.update, l.narrow = newUpdate(l), newNarrow(&l.shape, l.data)
	}
	if l.narrow != nil && l.narrow.pays(batch) {
		return l.narrow.descend(weights, velocity, points, batch, repeats, r)
	}

	u := l.update
	u.start(r)
	l.SetWeights(weights)
	if kind != plain {
		copy(u.velocity, velocity)
	}

	l.descendInBatches(points, batch, repeats, kernels.update[kind])

	if !u.within(r.Limit) {
		// A NaN may have spread past the end, where nothing else would clear it.
		for _, s := range [][]float64{l.weights, l.gradient, u.velocity} {
			clear(s[:cap(s)])
		}
		return false
	}
	copy(weights, l.weights)
	copy(velocity, u.velocity)
	return true
}

func (l *Learner) descendInBatches(points []int32, batch, repeats int, move func(*update)) {
	clear(l.gradient)
	for range repeats {
		for first := 0; first < len(points); first += batch {
			n := min(batch, len(points)-first)
			if n != l.update.batch {
				l.update.batch, l.update.perPoint = n, widen(1/float64(n))
			}
			l.AddGradient(points[first : first+n])
			move(l.update)
			leaveVectors()
		}
	}
}
