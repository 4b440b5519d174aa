package kernel

import "unsafe"

// rows is a matrix in memory.
type rows struct {
	values []float64
	stride int
}

func (r rows) at(row, column int) unsafe.Pointer { return address(r.values, row*r.stride+column) }

// bands divides rows into bands of tiles, the tallest first.
func bands(rows int, band func(first, count, height int)) {
	first := 0
	for _, height := range kernels.heights {
		if count := (rows - first) / height * height; count > 0 {
			band(first, count, height)
			first += count
		}
	}
}

// product appends the ops for a product of the given kind. out is height by
// width, and each of its elements sums depth terms.
func (p *program) product(kind int, out, a, b rows, height, width, depth int) {
	bands(height, func(first, count, tileHeight int) {
		for kind, done := kind, 0; done < depth; {
			byDepth, terms := &kernels.product[kind][tileHeight], min(depth-done, maxDepth)
			for byDepth[terms] == nil {
				terms--
			}
			o := op{
				run: byDepth[terms],
				out: out.at(first, 0), outStep: out.stride * number,
				aStep: a.stride * number, bias: depth * number,
				b: b.at(done, 0), bStep: b.stride * number,
				rows: count, length: width * number,
			}
			if kind == start || kind == add {
				o.a, kind = a.at(first, done), add
			} else {
				o.a, kind = a.at(done, first), addBackward
			}
			*p = append(*p, o)
			done += terms
		}
	})
}

// transpose appends the ops that copy the columns of a into the rows of out.
func (p *program) transpose(out, a rows, height, width int) {
	bands(height, func(first, count, tileHeight int) {
		*p = append(*p, op{
			run: kernels.transpose[tileHeight],
			out: out.at(0, first), outStep: out.stride * number,
			a: a.at(first, 0), aStep: a.stride * number,
			rows: count, length: width * number,
		})
	})
}

// each appends the ops that run an elementwise kernel, if there is one, over
// matrices of the same size.
func (p *program) each(run func(*op), out, a, b []float64, height, width, stride int) {
	if run == nil {
		return
	}
	if padded(width) == stride {
		height, width = 1, (height-1)*stride+width
	}
	for row := range height {
		i := row * stride
		*p = append(*p, op{run: run, out: address(out, i), a: address(a, i), b: address(b, i), length: width * number})
	}
}

// columns appends an op for a kernel that needs all the units of a point.
func (p *program) columns(run func(*op), out, a []float64, height, width, stride int) {
	*p = append(*p, op{run: run, out: address(out, 0), a: address(a, 0), aStep: stride * number, rows: height, length: width * number})
}

// layerOf returns one layer's part of a flat vector, with a row for each unit.
func (s *Shape) layerOf(flat []float64, layer int) rows {
	return rows{flat[s.first(layer):], s.Sizes[layer-1] + 1}
}

func (m *Machine) planForward(points int) program {
	var p program
	s, stride := &m.shape, m.stride(points)
	for layer := 1; layer <= s.last(); layer++ {
		units, sums, outputs := s.Sizes[layer], m.sums[layer], m.outputs[layer]
		p.product(start, rows{sums, stride}, s.layerOf(m.weights, layer), rows{m.outputs[layer-1], stride}, units, points, s.Sizes[layer-1])
		if a := s.Activations[layer]; a == "softmax" {
			p.columns(kernels.activate[a], outputs, sums, units, points, stride)
		} else {
			p.each(kernels.activate[a], outputs, sums, sums, units, points, stride)
		}
	}
	return p
}

// planGradient plans the forward pass, the backward pass and the sum of the
// points' gradients.
//
// The gradient's lanes run across a unit's incoming weights, so it needs each
// layer's outputs transposed, with a 1 for the bias and then zeros. Its tiles
// overhang into the next unit's weights, to which they add zero.
func (l *Learner) planGradient(points int) program {
	p := l.planForward(points)
	s, stride := &l.shape, l.stride(points)
	signals, earlier := l.signals[0], l.signals[1]
	p.each(kernels.miss, signals, l.outputs[s.last()], l.targets, s.Sizes[s.last()], points, stride)
	for layer := s.last(); layer >= 1; layer-- {
		units, fanIn := s.Sizes[layer], s.Sizes[layer-1]
		switch a := s.Activations[layer]; {
		case layer == s.last() && s.MissIsSignal:
		case a == "softmax":
			p.columns(kernels.slope[a], signals, l.outputs[layer], units, points, stride)
		default:
			p.each(kernels.slope[a], signals, l.outputs[layer], l.sums[layer], units, points, stride)
		}
		if layer > 1 {
			p.product(startBackward, rows{earlier, stride}, s.layerOf(l.weights, layer), rows{signals, stride}, fanIn, points, units)
			p.transpose(l.byPoint[layer-1], rows{l.outputs[layer-1], stride}, fanIn, points)
		}
		p.product(add, s.layerOf(l.gradient, layer), rows{signals, stride}, l.byPoint[layer-1], units, fanIn+1, points)
		signals, earlier = earlier, signals
	}
	return p
}
