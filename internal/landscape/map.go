// Package landscape maps a run's error over a plane through the space of its weights.
package landscape

import (
	"math"

	"xorscope/internal/plane"
	"xorscope/internal/run"
	"xorscope/nn"
	"xorscope/nn/dataset"
)

// MostPoints is how many training points a map is measured on.
const MostPoints = 500

// Map is the RMS error on a square lattice over a plane, measured a slice at a time.
type Map struct {
	plane.Plane
	U, V dataset.Axis
	Side int
	// Errors runs in rows from the top. It grows to Side × Side.
	Errors []float64

	meter   *nn.Meter
	weights []float64
}

// Path returns up to most of the weights that a recorded run has passed through, ending with its current ones.
func Path(r *run.Run, most int) [][]float64 {
	var known [][]float64
	for _, sample := range r.Curve() {
		if weights := sample.Weights(); weights != nil && sample.At.Before(r.Now()) && sample.Attempt == r.Attempt {
			known = append(known, weights)
		}
	}
	path := make([][]float64, min(len(known), most-1))
	for i := range path {
		path[i] = known[i*len(known)/len(path)]
	}
	return append(path, r.Weights())
}

// New starts a map of the square of the plane that holds a path, with a margin.
func New(r *run.Run, p plane.Plane, path [][]float64, side int) *Map {
	low, high := [2]float64{math.Inf(1), math.Inf(1)}, [2]float64{math.Inf(-1), math.Inf(-1)}
	for _, weights := range path {
		u, v := p.Project(weights)
		low, high = [2]float64{min(low[0], u), min(low[1], v)}, [2]float64{max(high[0], u), max(high[1], v)}
	}
	reach := max(2, 0.8*max(high[0]-low[0], high[1]-low[1]))
	axis := func(k int) dataset.Axis {
		return dataset.Axis{Min: (low[k]+high[k])/2 - reach, Max: (low[k]+high[k])/2 + reach}
	}
	return &Map{
		Plane: p, U: axis(0), V: axis(1), Side: side,
		meter: nn.NewMeter(r.Config.Network, r.TrainSample(MostPoints)), weights: make([]float64, len(p.Origin)),
	}
}

// Finer starts the same map again, with twice the detail.
func (m *Map) Finer() *Map {
	finer := *m
	finer.Side, finer.Errors = 2*m.Side-1, nil
	return &finer
}

// Place returns where on the plane one of the errors is measured.
func (m *Map) Place(i int) (u, v float64) {
	last := float64(m.Side - 1)
	return m.U.Min + (m.U.Max-m.U.Min)*float64(i%m.Side)/last, m.V.Max - (m.V.Max-m.V.Min)*float64(i/m.Side)/last
}

// Measure sends about budget points through the network, and reports whether the map is finished.
func (m *Map) Measure(budget int) (done bool) {
	for budget > 0 && len(m.Errors) < m.Side*m.Side {
		u, v := m.Place(len(m.Errors))
		m.At(m.weights, u, v)
		score, scored := m.meter.Measure(m.weights, budget)
		if !scored {
			return false
		}
		m.Errors = append(m.Errors, min(score.RMS, math.MaxFloat64))
		budget -= score.Points + 8 // Moving the weights costs about as much as a few points.
	}
	return len(m.Errors) == m.Side*m.Side
}
