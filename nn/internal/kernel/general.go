package kernel

import "slices"

// general is a learner for any network, built from matrix products.
//
// Its lanes run across a layer's units, so they are full however small a batch is. The
// sums and the gradient then want the weights with a row for each input, and only the
// signals want a second copy with a row for each unit. Rows are padded to whole vectors,
// and what the spare lanes hold reaches no other lane.
type general struct {
	learner
	layers  []layer
	targets matrix
	byUnit  [3]matrix // room for softmax, which goes down columns
}

type layer struct {
	weights, biases        matrix // a row for each input, and then one more
	mirrored               matrix // the weights with a row for each unit
	sums, outputs, signals matrix // a row for each point
}

func newGeneral(s Shape, data Points, block int) *general {
	g := &general{layers: make([]layer, len(s.Sizes))}
	g.shape, g.data, g.block = s, data, min(block, data.Count)
	var pack, mirror moves
	for i := 1; i <= s.last(); i++ {
		this, fanIn := &g.layers[i], s.Sizes[i-1]
		this.weights = g.reserve(fanIn+1, padded(s.Sizes[i]))
		this.biases = matrix{at: this.weights.from(fanIn, 0).at}
		pack = pack.transposing(this.weights, s.weightsInto(i), s.Sizes[i], fanIn+1)
	}
	g.reserveArrays()

	g.layers[0].outputs = g.reserve(g.block, s.Sizes[0])
	for i := 1; i <= s.last(); i++ {
		this, stride := &g.layers[i], padded(s.Sizes[i])
		this.outputs, this.signals = g.reserve(g.block, stride), g.reserve(g.block, stride)
		this.sums = this.outputs
		if s.keepsSums(i) {
			this.sums = g.reserve(g.block, stride)
		}
		if i > 1 {
			this.mirrored = g.reserve(s.Sizes[i], padded(s.Sizes[i-1]))
			mirror = mirror.transposing(this.mirrored, this.weights, s.Sizes[i-1], s.Sizes[i])
		}
	}
	g.targets = g.reserve(g.block, padded(s.outputs()))
	if s.output() == "softmax" {
		for i := range g.byUnit {
			g.byUnit[i] = g.reserve(s.outputs(), padded(g.block))
		}
	}
	g.prepare(pack, func(points int) program {
		return slices.Concat(g.planForward(0, points), g.planBackward(0, points), g.planGradient(points))
	})
	g.refresh = g.rearrange(mirror)
	return g
}

// lastLayer returns the last layer's sums and outputs for a point of the latest block.
func (g *general) lastLayer(point int) (sums, outputs []float64) {
	last, count := g.rowsFrom(point, g.shape.last()), g.shape.outputs()
	return g.values[last.sums.at:][:count], g.values[last.outputs.at:][:count]
}

// rowsFrom returns a layer as the points from first on see it.
func (g *general) rowsFrom(first, index int) layer {
	this := g.layers[index]
	this.sums, this.outputs, this.signals = this.sums.from(first, 0), this.outputs.from(first, 0), this.signals.from(first, 0)
	return this
}

func (g *general) planInputs(first, points int) program {
	return g.gather(g.layers[0].outputs, g.data.Inputs, g.shape.Sizes[0], &g.selection, first, points)
}

// planForward plans the sums and outputs of some of the selected points.
func (g *general) planForward(first, points int) program {
	s, p := &g.shape, g.planInputs(first, points)
	for i := 1; i <= s.last(); i++ {
		this, units, activate := g.rowsFrom(first, i), s.Sizes[i], kernels.activate[s.Activations[i]]
		p = append(p, g.multiply(product{
			out: this.sums, start: this.biases, a: g.rowsFrom(first, i-1).outputs, b: this.weights,
			rows: points, columns: units, depth: s.Sizes[i-1],
		})...)
		if s.Activations[i] == "softmax" {
			sums, outputs := g.byUnit[0].from(0, first), g.byUnit[1].from(0, first)
			p = slices.Concat(p,
				g.rearrange(moves{}.transposing(sums, this.sums, points, units)),
				g.columns(activate, outputs, sums, units, points),
				g.rearrange(moves{}.transposing(this.outputs, outputs, units, points)))
		} else {
			p = append(p, g.each(activate, this.outputs, this.sums, this.sums, points*this.sums.stride)...)
		}
	}
	return p
}

// planBackward plans their signals.
func (g *general) planBackward(first, points int) program {
	s, last := &g.shape, g.rowsFrom(first, g.shape.last())
	p := slices.Concat(
		g.gather(g.targets, g.data.Targets, s.outputs(), &g.selection, first, points),
		g.each(kernels.miss, last.signals, last.outputs, g.targets.from(first, 0), points*last.signals.stride))
	for i := s.last(); i >= 1; i-- {
		this, units, slope := g.rowsFrom(first, i), s.Sizes[i], kernels.slope[s.Activations[i]]
		switch {
		case i == s.last() && s.MissIsSignal:
		case s.Activations[i] == "softmax":
			outputs, signals := g.byUnit[1].from(0, first), g.byUnit[2].from(0, first)
			p = slices.Concat(p,
				g.rearrange(moves{}.transposing(signals, this.signals, points, units)),
				g.columns(slope, signals, outputs, units, points),
				g.rearrange(moves{}.transposing(this.signals, signals, units, points)))
		default:
			p = append(p, g.each(slope, this.signals, this.outputs, this.sums, points*this.signals.stride)...)
		}
		if i > 1 {
			p = append(p, g.multiply(product{
				out: g.rowsFrom(first, i-1).signals, start: g.zeros, a: this.signals, b: this.mirrored,
				rows: points, columns: s.Sizes[i-1], depth: units,
			})...)
		}
	}
	return p
}

func (g *general) planGradient(points int) program {
	var products []product
	for layer := 1; layer <= g.shape.last(); layer++ {
		products = append(products, g.gradientRows(layer, 0, g.shape.Sizes[layer-1], points)...)
	}
	return g.multiply(products...)
}

// gradientRows adds each point's inputs times its signals to some rows of a layer's
// gradient. The biases, whose input is always 1, go with the last row.
func (g *general) gradientRows(layer, first, rows, points int) []product {
	this := &g.layers[layer]
	sum := g.gradientOf(this.weights).from(first, 0)
	weights := product{
		out: sum, start: sum, a: g.layers[layer-1].outputs.from(0, first), transposed: true, b: this.signals,
		rows: rows, columns: g.shape.Sizes[layer], depth: points,
	}
	if first+rows < g.shape.Sizes[layer-1] {
		return []product{weights}
	}
	biases := weights
	biases.out, biases.start, biases.a, biases.rows = sum.from(rows, 0), sum.from(rows, 0), g.ones, 1
	return []product{weights, biases}
}
