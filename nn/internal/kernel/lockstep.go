package kernel

import "math"

const (
	// lockstepVectors is how many vectors advance together. Each update waits for the one before,
	// so a single vector would leave the processor mostly idle.
	lockstepVectors = 4
	// maxBurst bounds the updates between two looks at the size of the weights.
	maxBurst = 4096
)

// band holds one number for each network in lockstep.
type band [lockstepVectors * maxLanes]float64

// Lockstep trains tiny networks side by side, one in each lane, by descent with an update
// after each point. That fills the vectors, which one such network never could.
type Lockstep struct {
	hidden, output    units
	momentum          wide
	weights, velocity [4*maxTiny + 1]band
	rate              band // 0 in a free lane
	squares           band // Σ (o − t)² after the last epoch, or as much of it as misses the target
	enough            band // squares below this may meet the target; 0 in a free lane
	met               wide // not all zero if that is so in some lane

	passes
	data  Points
	rule  Rule
	goal  float64 // what enough is in a busy lane
	burst int     // epochs
	room  float64 // the largest weight or velocity from which a burst stays within the limit
}

// passes each take every point once.
type passes struct{ train, withMomentum, score func(*Lockstep) }

// lockstepKernels is by the number of hidden units. It is empty in a build without vectors.
var lockstepKernels map[int]passes

// NewLockstep returns nil if the shape or the rule has no such kernels.
func NewLockstep(s Shape, data Points, r Rule, target float64) *Lockstep {
	data.check(&s)
	if !s.isTiny() || lockstepKernels == nil || !squashes(s.output()) || r.Adam || r.kind().constrained || data.Count < 1 {
		return nil
	}
	l := &Lockstep{hidden: s.units(1), output: s.units(2), passes: lockstepKernels[s.Sizes[1]], data: data, rule: r}
	if r.Momentum != 0 {
		l.train, l.momentum = l.withMomentum, widen(r.Momentum)
	}
	if target > 0 {
		// The margin covers the rounding in the root, and an underflow in the square.
		l.goal = target*target*float64(data.Count)*(1+1e-9) + 1e-300
	}
	const ample = 1000
	largestInput, largestMiss := max(1, largestSize(data.Inputs)), 1+largestSize(data.Targets)
	for l.burst = max(maxBurst/data.Count, 1); l.burst > 0; l.burst /= 2 {
		// No output or slope exceeds 1. So an output weight moves by at most travel, and stays below
		// V = room + travel. Any other weight stays below V(1 + travel·largestInput).
		// Momentum repeats each gradient, and the starting velocity, at most carry times.
		steps := float64(l.burst * data.Count)
		carry := min(steps, 1/(1-r.Momentum))
		travel := steps * carry * math.Abs(r.Rate) * largestMiss
		l.room = (r.Limit/2/(1+travel*largestInput) - travel) / (1 + carry) // halved to cover rounding
		if l.room >= ample {
			return l
		}
	}
	return nil
}

// Lanes counts the networks that there is room for.
func (l *Lockstep) Lanes() int { return lockstepVectors * kernels.lanes }

// Put starts a network in a free lane. It reports false if the weights are too large to be
// sure of staying within the rule's limit.
func (l *Lockstep) Put(lane int, weights, velocity []float64) bool {
	if !(max(largestSize(weights), largestSize(velocity)) <= l.room) {
		return false
	}
	for i, weight := range weights {
		l.weights[i][lane], l.velocity[i][lane] = weight, velocity[i]
	}
	l.rate[lane], l.enough[lane] = l.rule.Rate, l.goal
	return true
}

// Take copies a network out, and frees its lane. With no momentum, the velocity is not kept up to date.
func (l *Lockstep) Take(lane int, weights, velocity []float64) {
	for i := range weights {
		// Adding zero turns −0 into 0, as adding a velocity would have.
		weights[i], l.weights[i][lane] = l.weights[i][lane]+0, 0
		velocity[i], l.velocity[i][lane] = l.velocity[i][lane], 0
	}
	l.rate[lane], l.enough[lane] = 0, 0
}

// Train takes every network through the same number of epochs, from 1 to most, and returns that number.
// Before it is called again, each network that MustLeave has to be taken out.
func (l *Lockstep) Train(most int) (epochs int) {
	watching := l.goal > 0
	for most = min(most, l.burst); epochs < most; {
		l.train(l)
		epochs++
		if watching {
			l.score(l)
			if anyBits(&l.met) {
				break
			}
		}
	}
	leaveVectors()
	return epochs
}

// MustLeave reports whether a network may have met the target, or has grown too large to go on here.
func (l *Lockstep) MustLeave(lane int) bool {
	size := 0.0
	for i := range l.weights {
		size += math.Abs(l.weights[i][lane]) + math.Abs(l.velocity[i][lane])
	}
	return l.squares[lane] < l.enough[lane] || size > l.room
}
