package kernel

import (
	"slices"
	"unsafe"
)

// narrow is a learner for layers of a few units, which would leave a general's vectors mostly
// empty. Its lanes run across the points, and it makes one call for a layer in each direction.
//
// Sums are padded with zeros to an even number of terms. So a zero may have another sign
// than in nn.Pass, which no gradient can see.
type narrow struct {
	learner
	layers []narrowLayer
}

type narrowLayer struct {
	weights matrix // a row for each unit, with the bias first
	// outputs has a row for each unit. The signals and the targets follow at constant distances.
	outputs matrix
	byPoint matrix // a row for each point: a 1, and then the outputs again
}

const (
	maxNarrow   = 8  // units in a layer
	narrowBlock = 16 // points
	unitStep    = narrowBlock * number
	toSignals   = maxNarrow * unitStep
	toTargets   = 2 * toSignals
)

// isNarrow reports whether these kernels fit, and beat the matrix products, which use each load several times over.
func (s *Shape) isNarrow() bool {
	const fewWeights = 64
	return slices.Max(s.Sizes) <= maxNarrow && s.weightCount() <= fewWeights && s.fitsUnits()
}

func newNarrow(s Shape, data Points) *narrow {
	n := &narrow{layers: make([]narrowLayer, len(s.Sizes))}
	n.shape, n.data, n.block = s, data, narrowBlock
	var pack moves
	for i := 1; i <= s.last(); i++ {
		fanIn, flat := s.Sizes[i-1], s.weightsInto(i)
		weights := n.reserve(s.Sizes[i], padded(1+roundUp(fanIn, 2)))
		for unit := range s.Sizes[i] {
			for from := range fanIn + 1 {
				pack = append(pack, move{weights.offset(unit, (from+1)%(fanIn+1)), flat.offset(unit, from)})
			}
		}
		n.layers[i].weights = weights
	}
	n.reserveArrays()
	for i, size := range s.Sizes {
		n.layers[i].outputs = n.reserve(3*maxNarrow, narrowBlock)
		n.layers[i].byPoint = n.reserve(narrowBlock, padded(1+roundUp(size, 2)))
	}
	n.prepare(pack, n.planBlock)
	for _, layer := range n.layers {
		for point := range narrowBlock {
			n.values[layer.byPoint.from(point, 0).at] = 1
		}
	}
	return n
}

// cell is one vector of results at out, which sums numbers from a times vectors from b.
// A hidden unit's outputs also go down a column of byPoint. All are in bytes.
type cell struct{ out, a, b, column uint32 }

// planCells plans one call for a layer. The kernel takes the cells in pairs, and step leads from
// row to row: of byPoint going forwards, and of the weights coming back.
func (n *narrow) planCells(layer, points int, shape sumShape, step int, cellAt func(unit, point int) cell) op {
	var cells []cell
	for unit := range n.shape.Sizes[layer] {
		for point := 0; point < points; point += kernels.lanes {
			cells = append(cells, cellAt(unit, point))
		}
	}
	if len(cells)%2 != 0 {
		cells = append(cells, cells[len(cells)-1])
	}
	shape.terms = roundUp(shape.terms, 2)
	return op{
		run: kernels.narrow[shape], out: start(n.values), a: start(cells), b: unsafe.Pointer(new(n.shape.units(layer))),
		length: len(cells) * int(unsafe.Sizeof(cell{})), step: step * number,
	}
}

func (n *narrow) planBlock(points int) program {
	s, p := &n.shape, program{n.planGather()}
	var gradients []product
	for i := 1; i <= s.last(); i++ {
		this, before := &n.layers[i], &n.layers[i-1]
		ending, _ := s.endings(i)
		p = append(p, n.planCells(i, points, sumShape{ending, s.Sizes[i-1]}, this.byPoint.stride, func(unit, point int) cell {
			return cell{
				this.outputs.offset(unit, point), this.weights.offset(unit, 0),
				before.outputs.offset(0, point), this.byPoint.offset(point, 1+unit),
			}
		}))
		sum := n.gradientOf(this.weights)
		gradients = append(gradients, product{
			out: sum, start: sum, a: this.outputs.from(maxNarrow, 0), b: before.byPoint,
			rows: s.Sizes[i], columns: 1 + s.Sizes[i-1], depth: points,
		})
	}
	for i := s.last() - 1; i >= 1; i-- {
		this, after := &n.layers[i], &n.layers[i+1]
		_, ending := s.endings(i)
		p = append(p, n.planCells(i, points, sumShape{ending, s.Sizes[i+1]}, after.weights.stride, func(unit, point int) cell {
			return cell{out: this.outputs.offset(unit, point), a: after.weights.offset(0, 1+unit),
				b: after.outputs.offset(maxNarrow, point)}
		}))
	}
	return append(p, n.multiply(gradients...)...)
}

// planGather lays out the selected points. The op's out is the inputs, its a is their place in byPoint,
// and its length leads from the inputs to the targets.
func (n *narrow) planGather() op {
	first, last := &n.layers[0], &n.layers[n.shape.last()]
	o := op{
		run: gatherColumns, out: n.address(first.outputs), a: n.address(first.byPoint.from(0, 1)), b: unsafe.Pointer(n),
		length: (last.outputs.at-first.outputs.at)*number + toTargets, step: first.byPoint.stride * number,
	}
	if n.shape.Sizes[0] == 2 && n.shape.outputs() == 1 {
		o.run = gatherPlane
	}
	return o
}

func gatherColumns(o *op) {
	n := (*narrow)(o.b)
	d, inputs, outputs := &n.data, n.shape.Sizes[0], n.shape.outputs()
	for i := range n.list {
		point := d.listed(n.list, i)
		for unit := range inputs {
			x := *bitsAt(d.inputs(), point*inputs+unit)
			*bitsAt(next(o.out, unit*unitStep), i), *bitsAt(next(o.a, i*o.step), unit) = x, x
		}
		for unit := range outputs {
			*bitsAt(next(o.out, o.length+unit*unitStep), i) = *bitsAt(d.targets(), point*outputs+unit)
		}
	}
}

// gatherPlane is gatherColumns for 2 inputs and 1 target, with no inner loop.
func gatherPlane(o *op) {
	s := &(*narrow)(o.b).selection
	for i := 0; ; {
		point, column, row := s.data.listed(s.list, i), next(o.out, i*number), next(o.a, i*o.step)
		x, y := *bitsAt(s.data.inputs(), 2*point), *bitsAt(s.data.inputs(), 2*point+1)
		*bitsAt(column, 0), *bitsAt(column, narrowBlock), *bitsAt(row, 0), *bitsAt(row, 1) = x, y, x, y
		*bitsAt(next(column, o.length), 0) = *bitsAt(s.data.targets(), point)
		i++
		if i >= len(s.list) {
			return
		}
	}
}
