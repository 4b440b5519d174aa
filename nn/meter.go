package nn

import "math"

// Score says how well a network fits a set of points.
type Score struct {
	Points int
	// Right counts the points whose output is strictly on its target's side of
	// the midpoint or, with several outputs, whose class is strictly the largest.
	Right int
	RMS   float64 // √(mean of (o − t)²) over points and outputs
	Worst float64 // the largest |o − t|
}

// Meter scores weights on a set of points, a part at a time if need be.
type Meter struct {
	network Network
	data    Data
	pass    *Pass
	score   Score // of the points measured so far
	squares float64
}

// NewMeter keeps d without copying it.
func NewMeter(n Network, d Data) *Meter {
	return &Meter{network: n, data: d, pass: NewPass(n)}
}

// Reset abandons a measurement that is under way.
func (m *Meter) Reset() { m.score, m.squares = Score{}, 0 }

// Measure scores about budget more points, and at least one. Until it is done,
// it must be given the same weights, and the score is of the points so far.
// The call after that starts afresh.
func (m *Meter) Measure(weights []float64, budget int) (score Score, done bool) {
	n := &m.network
	for range min(max(budget, 1), m.data.Points-m.score.Points) {
		point := m.score.Points
		m.add(m.pass.Forward(weights, row(m.data.Inputs, point, n.Sizes[0])), row(m.data.Targets, point, n.outputs()))
	}
	score, done = m.score, m.score.Points == m.data.Points
	if score.Points > 0 {
		score.RMS = math.Sqrt(m.squares / float64(score.Points*n.outputs()))
	}
	if done {
		m.Reset()
	}
	return score, done
}

func (m *Meter) add(outputs, targets []float64) {
	for unit, target := range targets {
		miss := outputs[unit] - target
		m.squares += float64(miss * miss)
		m.score.Worst = max(m.score.Worst, math.Abs(miss))
	}
	m.score.Points++
	if m.network.IsRight(outputs, targets) {
		m.score.Right++
	}
}

// Midpoint is the output that divides two classes.
func (n Network) Midpoint() float64 {
	if n.Output == Tanh {
		return 0
	}
	return 0.5
}

// IsRight reports whether one point counts towards [Score.Right].
func (n Network) IsRight(outputs, targets []float64) bool {
	if len(outputs) == 1 {
		return sameSide(outputs[0], targets[0], n.Midpoint())
	}
	class := 0
	for unit, target := range targets {
		if target > targets[class] {
			class = unit
		}
	}
	for unit, output := range outputs {
		if unit != class && output >= outputs[class] {
			return false
		}
	}
	return true
}

func sameSide(output, target, midpoint float64) bool {
	return (output-midpoint)*(target-midpoint) > 0
}
