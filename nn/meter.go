package nn

import "math"

// Score says how well a network fits a set of points.
type Score struct {
	Points int
	// Right counts the points whose output is strictly on its target's side of
	// the midpoint or, with several outputs, whose class is strictly the largest.
	// With several labels, every output must be on its target's side.
	Right int
	RMS   float64 // √(mean of (o − t)²) over points and outputs
	Worst float64 // the largest |o − t|
	Loss  float64 // the mean loss of a point, if the meter wants it
}

// Meter scores weights on a set of points, a part at a time if need be.
type Meter struct {
	// WantsLoss has Score.Loss measured, which takes a logarithm for each point under cross-entropy.
	WantsLoss bool
	// Visit, if set, is shown each point's outputs, which it must not keep.
	Visit func(point int, outputs []float64)

	batcher
	score   Score // of the points measured so far, with their total loss
	squares float64
}

// NewMeter keeps d without copying it.
func NewMeter(n Network, d Data) *Meter { return &Meter{batcher: newBatcher(n, d)} }

// Reset abandons a measurement that is under way.
func (m *Meter) Reset() { m.score, m.squares = Score{}, 0 }

// Measure scores about budget more points, and at least one. Until it is done,
// it must be given the same weights, and the score is of the points so far.
// The call after that starts afresh.
func (m *Meter) Measure(weights []float64, budget int) (score Score, done bool) {
	end := m.score.Points + min(max(budget, 1), m.data.Points-m.score.Points)
	for fresh := true; m.score.Points < end; fresh = false {
		points := m.reader.Read(weights, fresh, m.score.Points, end)
		if len(m.outputs) == 1 && !m.WantsLoss && m.Visit == nil {
			m.addSingles(points)
		} else {
			m.addRows(points)
		}
		m.score.Points += points
	}
	score, done = m.score, end == m.data.Points
	score.RMS = math.Sqrt(m.squares / float64(max(end, 1)*len(m.outputs)))
	score.Loss /= float64(max(end, 1))
	if done {
		m.Reset()
	}
	return score, done
}

// addRows scores the block that has just gone forwards.
func (m *Meter) addRows(points int) {
	block := m.block(points)
	for p := range points {
		point := m.score.Points + p
		outputs, targets := block.Column(m.outputs, p), row(m.data.Targets, point, len(m.outputs))
		for unit, target := range targets {
			m.addMiss(outputs[unit] - target)
		}
		if m.network.IsRight(outputs, targets) {
			m.score.Right++
		}
		if m.WantsLoss {
			m.score.Loss = m.network.addLoss(m.score.Loss, m.reader.Sums(points).Column(m.sums, p), outputs, targets)
		}
		if m.Visit != nil {
			m.Visit(point, outputs)
		}
	}
}

// addSingles is addRows for a single output, without the inner loops.
func (m *Meter) addSingles(points int) {
	outputs, midpoint := m.block(points).Values[:points], m.network.Midpoint()
	right := 0
	for p, target := range m.data.Targets[m.score.Points:][:points] {
		m.addMiss(outputs[p] - target)
		if sameSide(outputs[p], target, midpoint) {
			right++
		}
	}
	m.score.Right += right
}

func (m *Meter) addMiss(miss float64) {
	m.squares += float64(miss * miss)
	if size := math.Abs(miss); size > m.score.Worst {
		m.score.Worst = size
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
	if len(outputs) == 1 || n.MultiLabel {
		for unit, output := range outputs {
			if !sameSide(output, targets[unit], n.Midpoint()) {
				return false
			}
		}
		return true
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
