package kernel

import "slices"

// Matrix has a row for each unit of a layer and a column for each point.
type Matrix struct {
	Values []float64
	Stride int
}

// Column copies out one point's values.
func (m Matrix) Column(into []float64, point int) []float64 {
	for unit := range into {
		into[unit] = m.Values[unit*m.Stride+point]
	}
	return into
}

// Machine runs blocks of points forwards. Its lanes run across the points, so they
// are full however narrow a layer is, and the weights keep their flat order.
type Machine struct {
	arena
	shape       Shape
	block       int
	fixedStride bool

	weights               []float64 // at the start of the arena
	biases, sums, outputs []matrix  // by layer; a row of biases repeats one unit's across a tile
	spread                program   // fills biases
	forward               []program // by the number of points, made on first use
}

// NewMachine makes room for up to block points. Rows are packed as closely as
// the number of points allows, unless fixedStride keeps them a block apart.
func NewMachine(s Shape, block int, fixedStride bool) *Machine {
	m := &Machine{shape: s, block: block, fixedStride: fixedStride, forward: make([]program, block+1)}
	m.reserve(1, s.weightCount())
	for layer, size := range s.Sizes {
		outputs := m.reserve(size, padded(block))
		sums, biases := outputs, matrix{}
		if layer > 0 {
			biases = m.reserve(size, min(padded(block), maxTile*kernels.lanes))
		}
		if s.keepsSums(layer) {
			sums = m.reserve(size, padded(block))
		}
		m.biases, m.sums, m.outputs = append(m.biases, biases), append(m.sums, sums), append(m.outputs, outputs)
	}
	m.allocate(maxTile * kernels.lanes)
	m.weights = m.values[:s.weightCount()]
	return m
}

// laidOut returns a layer's sums or outputs as they lie for that number of points. The
// spare columns hold stale numbers, which reach no other column.
func (m *Machine) laidOut(layer matrix, points int) matrix {
	if !m.fixedStride {
		layer.stride = padded(points)
	}
	return layer
}

func (m *Machine) export(layer matrix, points int) Matrix {
	return Matrix{m.values[layer.at:], m.laidOut(layer, points).stride}
}

// Outputs returns a layer's outputs, as laid out for that number of points.
func (m *Machine) Outputs(layer, points int) Matrix { return m.export(m.outputs[layer], points) }

// Sums is like Outputs, for the sums of the last layer.
func (m *Machine) Sums(points int) Matrix { return m.export(m.sums[m.shape.last()], points) }

// SetWeights copies in the weights for what follows.
func (m *Machine) SetWeights(weights []float64) {
	if m.spread == nil {
		var products []product
		for layer := 1; layer <= m.shape.last(); layer++ {
			products = append(products, product{
				out: m.biases[layer], start: m.minusZeros, a: m.shape.weightsInto(layer).from(0, m.shape.Sizes[layer-1]),
				b:    m.ones,
				rows: m.shape.Sizes[layer], columns: m.biases[layer].stride, depth: 1,
			})
		}
		m.spread = m.multiply(products...)
	}
	copy(m.weights, weights[:len(m.weights)])
	m.spread.run()
	leaveVectors()
}

// Forward computes the outputs of every layer from those of layer 0.
func (m *Machine) Forward(points int) {
	if m.forward[points] == nil {
		m.forward[points] = m.plan(points)
	}
	m.forward[points].run()
	leaveVectors()
}

func (m *Machine) plan(points int) (p program) {
	s := &m.shape
	for layer := 1; layer <= s.last(); layer++ {
		units, sums, outputs := s.Sizes[layer], m.laidOut(m.sums[layer], points), m.laidOut(m.outputs[layer], points)
		p = slices.Concat(p, m.multiply(product{
			out: sums, start: m.biases[layer], repeatsStart: true, a: m.shape.weightsInto(layer),
			b:    m.laidOut(m.outputs[layer-1], points),
			rows: units, columns: points, depth: s.Sizes[layer-1],
		}))
		switch activate := kernels.activate[s.Activations[layer]]; {
		case s.Activations[layer] == "softmax":
			p = append(p, m.columns(activate, outputs, sums, units, points)...)
		case sums.stride == padded(points):
			p = append(p, m.each(activate, outputs, sums, sums, units*sums.stride)...)
		default:
			for unit := range units {
				p = append(p, m.each(activate, outputs.from(unit, 0), sums.from(unit, 0), sums.from(unit, 0), points)...)
			}
		}
	}
	return p
}
