package plot

import (
	"slices"

	"xorscope/game/panel"
	"xorscope/internal/run"
	"xorscope/nn"
	"xorscope/nn/dataset"
)

// Grid sends a square lattice of points, covering a slice, through a network. Its rows run from
// the top, as a picture's do. Where the data has one input, there is one row.
//
// The inputs that the slice holds still are folded into the first layer's biases,
// so a point costs no more with a thousand inputs than with two.
type Grid struct {
	Side, rows int

	problem  *run.Run
	slice    *dataset.Slice
	x, y     dataset.Axis
	encoding dataset.Encoding // of the slice's axes alone
	varying  []int            // the network's inputs that those make
	held     []float64        // every input of the network, away from the axes
	network  nn.Network       // with only the varying inputs
	weights  []float64
	probe    *nn.Probe
	scratch  [nn.Block]float64
}

// Use readies the grid for a subject's problem and slice, with the given weights, at so many points to a side.
func (g *Grid) Use(s Subject, weights []float64, side int) {
	if g.problem != s.Run || g.slice != s.slice {
		g.cut(s.Run, s.slice)
	}
	g.Side, g.rows = side, side
	if s.IsCurve() {
		g.rows = 1
	}
	n := g.problem.Config.Network
	g.weights = g.weights[:0]
	for row := range slices.Chunk(weights[:n.Index(1, n.Sizes[1], 0)], n.Sizes[0]+1) {
		for _, input := range g.varying {
			g.weights = append(g.weights, row[input])
		}
		bias := row[n.Sizes[0]]
		for input, value := range g.held {
			bias += row[input] * value
		}
		g.weights = append(g.weights, bias)
	}
	g.weights = append(g.weights, weights[n.Index(1, n.Sizes[1], 0):]...)
}

// cut sorts the network's inputs into those that vary over a slice and those that it holds.
func (g *Grid) cut(r *run.Run, slice *dataset.Slice) {
	sameRun := g.problem == r
	g.problem, g.slice = r, slice
	if slice == nil {
		slice = new(panel.FirstSlice(&r.Set))
	}
	g.x, g.y = slice.Axes(&r.Set)
	g.held, g.varying = make([]float64, r.Encoding.Width()), nil
	r.Encoding.Inputs(g.held, slice.At)
	g.encoding = r.Encoding
	g.encoding.Columns, g.encoding.InputScaling = nil, nil
	for _, axis := range []int{slice.X, slice.Y}[:min(2, len(r.Set.Inputs))] {
		before := dataset.Set{Inputs: r.Set.Inputs[:axis]}
		for i := range max(1, len(r.Set.Inputs[axis].Categories)) {
			g.varying = append(g.varying, before.Width()+i)
		}
		g.encoding.Columns = append(g.encoding.Columns, r.Encoding.Columns[axis])
		g.encoding.InputScaling = append(g.encoding.InputScaling, r.Encoding.InputScaling[axis])
	}
	if r.Encoding.Features != nil {
		g.varying = make([]int, len(g.held))
		for i := range g.varying {
			g.varying[i] = i
		}
	}
	for _, input := range g.varying {
		g.held[input] = 0
	}
	if !sameRun || g.network.Sizes[0] != len(g.varying) {
		g.network = r.Config.Network
		g.network.Sizes = slices.Concat([]int{len(g.varying)}, g.network.Sizes[1:])
		g.probe = nn.NewProbe(g.network)
	}
}

func (g *Grid) Points() int { return g.Side * g.rows }

// Forward computes the block of points that starts at first, for [Grid.Unit] to show, and returns its length.
func (g *Grid) Forward(first int) int {
	length := min(nn.Block, g.Points()-first)
	inputs, units := make([]float64, len(g.varying)), make([][]float64, len(g.varying))
	for i := range units {
		units[i] = g.probe.Unit(0, i)
	}
	step, column, row := 1/float64(g.Side-1), first%g.Side, first/g.Side
	for i := range length {
		place := [2]float64{
			g.x.Min + (g.x.Max-g.x.Min)*step*float64(column),
			g.y.Max - (g.y.Max-g.y.Min)*step*float64(row),
		}
		g.encoding.Inputs(inputs, place[:len(g.encoding.Columns)])
		for input, value := range inputs {
			units[input][i] = value
		}
		column++
		if column == g.Side {
			column, row = 0, row+1
		}
	}
	g.probe.Forward(g.weights, length)
	return length
}

// Unit returns a unit's outputs for the last block. They are valid until the next call.
func (g *Grid) Unit(u panel.Unit) []float64 {
	if u.Layer > 0 {
		return g.probe.Unit(u.Layer, u.Index)
	}
	if i := slices.Index(g.varying, u.Index); i >= 0 {
		return g.probe.Unit(0, i)
	}
	for i := range g.scratch {
		g.scratch[i] = g.held[u.Index]
	}
	return g.scratch[:]
}

// Held returns the value of a unit that is an input which the slice holds still.
func (g *Grid) Held(u panel.Unit) (value float64, held bool) {
	if u.Layer > 0 || slices.Contains(g.varying, u.Index) {
		return 0, false
	}
	return g.held[u.Index], true
}

// Sums returns the weighted sums of a first-layer unit for the last block. They are valid until the next call.
func (g *Grid) Sums(unit int) []float64 {
	row := g.weights[g.network.Index(1, unit, 0):]
	for i := range g.scratch {
		g.scratch[i] = row[len(g.varying)]
	}
	for input := range g.varying {
		for i, value := range g.probe.Unit(0, input) {
			g.scratch[i] += row[input] * value
		}
	}
	return g.scratch[:]
}

// SpanOf returns the range to colour a unit over, given its values on the grid.
func (g *Grid) SpanOf(u panel.Unit, values []float64) Span {
	const usualReach = 2 // of a scaled input; one that is held has no range of its own to go by
	if _, held := g.Held(u); held {
		return SpanOf(g.problem, u, max(usualReach, PeakOf(values)))
	}
	return SpanOf(g.problem, u, PeakOf(values))
}

// Resized returns s with length n, reusing its memory. What it holds is undefined.
func Resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
