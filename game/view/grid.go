package view

import (
	"slices"

	"xorscope/internal/run"
	"xorscope/nn"
)

// grid sends a square lattice of points, covering the data's axes, through a network.
// Its rows run from the top, as a picture's do.
type grid struct {
	side    int
	problem *run.Run
	probe   *nn.Probe
	inputs  [][]float64 // by feature, for as many points as have been asked for
}

// use readies the grid for a run's problem, at so many points to a side.
func (g *grid) use(r *run.Run, side int) {
	if g.problem != r {
		g.problem, g.probe, g.side = r, nn.NewProbe(r.Config.Network), 0
	}
	if g.side != side {
		g.side, g.inputs = side, make([][]float64, len(r.Config.Features))
	}
}

func (g *grid) points() int { return g.side * g.side }

// features returns the network's inputs, by feature, for at least the points before end.
func (g *grid) features(end int) [][]float64 {
	set, encoding, last := &g.problem.Set, &g.problem.Encoding, float64(g.side-1)
	var values [8]float64
	for i := len(g.inputs[0]); i < end; i++ {
		x := set.X.Min + (set.X.Max-set.X.Min)*float64(i%g.side)/last
		y := set.Y.Max - (set.Y.Max-set.Y.Min)*float64(i/g.side)/last
		encoding.Inputs(values[:len(g.inputs)], x, y)
		for feature := range g.inputs {
			g.inputs[feature] = append(g.inputs[feature], values[feature])
		}
	}
	return g.inputs
}

// forward computes the block of points that starts at first, for g.probe to show, and returns its length.
func (g *grid) forward(weights []float64, first int) int {
	end := min(first+nn.Block, g.points())
	for feature, values := range g.features(end) {
		copy(g.probe.Unit(0, feature), values[first:end])
	}
	g.probe.Forward(weights, end-first)
	return end - first
}

// resized returns s with length n, reusing its memory. What it holds is undefined.
func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
