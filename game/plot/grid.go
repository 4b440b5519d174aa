package plot

import (
	"slices"

	"xorscope/internal/run"
	"xorscope/nn"
)

// Grid sends a square lattice of points, covering the data's axes, through a network.
// Its rows run from the top, as a picture's do.
type Grid struct {
	Side    int
	problem *run.Run
	Probe   *nn.Probe
	inputs  [][]float64 // by feature, for as many points as have been asked for
}

// Use readies the grid for a run's problem, at so many points to a side.
func (g *Grid) Use(r *run.Run, side int) {
	if g.problem != r {
		g.problem, g.Probe, g.Side = r, nn.NewProbe(r.Config.Network), 0
	}
	if g.Side != side {
		g.Side, g.inputs = side, make([][]float64, r.Encoding.Width())
	}
}

func (g *Grid) Points() int { return g.Side * g.Side }

// Features returns the network's inputs, by feature, for at least the points before end.
func (g *Grid) Features(end int) [][]float64 {
	if len(g.inputs[0]) >= end {
		return g.inputs
	}
	set, encoding, last := &g.problem.Set, &g.problem.Encoding, float64(g.Side-1)
	slice := set.Slice()
	across, up := slice.Axes(set)
	values, place := make([]float64, len(g.inputs)), []float64(nil)
	for i := len(g.inputs[0]); i < end; i++ {
		x := across.Min + (across.Max-across.Min)*float64(i%g.Side)/last
		y := up.Max - (up.Max-up.Min)*float64(i/g.Side)/last
		place = slice.Inputs(place, x, y)
		encoding.Inputs(values, place)
		for feature := range g.inputs {
			g.inputs[feature] = append(g.inputs[feature], values[feature])
		}
	}
	return g.inputs
}

// Forward computes the block of points that starts at first, for g.probe to show, and returns its length.
func (g *Grid) Forward(weights []float64, first int) int {
	end := min(first+nn.Block, g.Points())
	for feature, values := range g.Features(end) {
		copy(g.Probe.Unit(0, feature), values[first:end])
	}
	g.Probe.Forward(weights, end-first)
	return end - first
}

// Resized returns s with length n, reusing its memory. What it holds is undefined.
func Resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
