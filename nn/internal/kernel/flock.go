package kernel

import (
	"math"

	"xorscope/nn/internal/logistic"
)

const (
	// flockVectors is how many vectors advance together. Each update waits for the one before,
	// so a single vector would leave the processor mostly idle.
	flockVectors = 4
	// maxBurst bounds the updates between two looks at the size of the weights.
	maxBurst = 4096
)

// band holds one number for each network of a flock.
type band [flockVectors * maxLanes]float64

// Flock trains tiny networks side by side, one in each lane. Unlike the matrix kernels, it
// fills its vectors even when there is an update after every point.
type Flock struct {
	weights, velocity [4*maxTiny + 1]band
	rate              band // 0 in a free lane
	squares           band // Σ (o − t)² after the last epoch, or as much of it as misses the target
	enough            band // squares below this may meet the target; 0 in a free lane
	met               wide // not all zero if that is so in some lane

	hidden, output          wideSquash
	floor, sloped, momentum wide // the first two as in tiny

	data    Points
	kernels flockKernels
	rule    Rule
	count   int     // of weights
	goal    float64 // what enough is in a busy lane
	burst   int     // epochs
	room    float64 // the largest weight or velocity from which a burst stays within the limit
}

// flockKernels each make one pass over the points.
type flockKernels struct{ train, score func(*Flock) }

// wideSquash is a squash whose numerator starts from zero once t reaches cut.
type wideSquash struct{ scale, below, cut wide }

func widenSquash(s squash) wideSquash {
	cut := math.Inf(1)
	if s.below == 0 {
		cut = logistic.Saturation
	}
	return wideSquash{widen(s.scale), widen(s.below), widen(cut)}
}

// NewFlock returns nil if the shape or the rule has no such kernels.
func NewFlock(s Shape, data Points, r Rule, target float64) *Flock {
	t := newTiny(&s, data)
	if t == nil || s.Sizes[0] != 2 || s.output() == "linear" || kindOf(&r) == penalised || data.Count < 1 {
		return nil
	}
	if len(data.Inputs) < 2*data.Count || len(data.Targets) < data.Count {
		panic("nn: the data has too few inputs or targets for its points")
	}
	// The classic case has shorter kernels of its own.
	classic := s.Activations[1] == "sigmoid" && s.output() == "sigmoid" && !s.MissIsSignal
	f := &Flock{
		hidden: widenSquash(t.hidden), output: widenSquash(t.output), floor: widen(t.floor), sloped: widen(t.sloped), momentum: widen(r.Momentum),
		data: data, kernels: newFlockKernels(s.Sizes[1], classic && r.Momentum == 0), rule: r, count: s.first(3),
	}
	if target > 0 {
		// The margin covers the rounding in the root, and an underflow in the square.
		f.goal = target*target*float64(data.Count)*(1+1e-9) + 1e-300
	}
	// Momentum repeats each gradient, and the starting velocity, at most carry times.
	const ample = 1000
	for f.burst = max(maxBurst/data.Count, 1); f.burst > 0; f.burst /= 2 {
		steps := float64(f.burst * data.Count)
		carry := min(steps, 1/(1-r.Momentum))
		if f.room = t.room(&r, int(math.Ceil(steps*carry))) / (1 + carry); f.room >= ample {
			return f
		}
	}
	return nil
}

// Size counts the lanes.
func (f *Flock) Size() int { return flockVectors * kernels.lanes }

// Put starts a network in a free lane. It reports false if the weights are too large to be
// sure of staying within the rule's limit.
func (f *Flock) Put(lane int, weights, velocity []float64) bool {
	if !(max(largestSize(weights), largestSize(velocity)) <= f.room) {
		return false
	}
	for i := range f.count {
		f.weights[i][lane], f.velocity[i][lane] = weights[i], velocity[i]
	}
	f.rate[lane], f.enough[lane] = f.rule.Rate, f.goal
	return true
}

// Take copies a network out, and frees its lane. With no momentum, the velocity is not kept up to date.
func (f *Flock) Take(lane int, weights, velocity []float64) {
	for i := range f.count {
		// Adding zero turns −0 into 0, as adding a velocity would have.
		weights[i], velocity[i] = f.weights[i][lane]+0, f.velocity[i][lane]
		f.weights[i][lane], f.velocity[i][lane] = 0, 0
	}
	f.rate[lane], f.enough[lane] = 0, 0
}

// Train takes every network through the same number of epochs, from 1 to most, and returns that number.
// Before it is called again, each network that MustLeave has to be taken out.
func (f *Flock) Train(most int) (epochs int) {
	watching := f.goal > 0
	for most = min(most, f.burst); epochs < most; {
		f.kernels.train(f)
		epochs++
		if watching {
			if f.kernels.score(f); anyBits(&f.met) {
				break
			}
		}
	}
	leaveVectors()
	return epochs
}

// MustLeave reports whether a network may have met the target, or has grown too large to go on here.
func (f *Flock) MustLeave(lane int) bool {
	size := 0.0
	for i := range f.count {
		size += math.Abs(f.weights[i][lane]) + math.Abs(f.velocity[i][lane])
	}
	return f.squares[lane] < f.enough[lane] || size > f.room
}

// anyBits uses integer registers, so that it needs no leaveVectors.
func anyBits(w *wide) bool {
	p := address(w[:], 0)
	return *bitsAt(p, 0)|*bitsAt(p, 1)|*bitsAt(p, 2)|*bitsAt(p, 3)|*bitsAt(p, 4)|*bitsAt(p, 5)|*bitsAt(p, 6)|*bitsAt(p, 7) != 0
}
