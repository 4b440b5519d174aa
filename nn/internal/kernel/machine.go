// Package kernel is the fast path of package nn. It does the same operations as
// nn.Pass in the same order, on a block of points at once.
//
// A layer's values form a matrix with a row for each unit and a column for each
// point. The sums, the signals and the gradient are then all matrix products.
// Lanes never meet: each holds a sum of its own, so the width of a vector cannot
// change a result.
//
// In Go's wasm every jump costs as much as a dozen multiplications. So the
// kernels are long straight lines, generated from the templates in gen, and all
// choosing between them is done once, when a program is made.
//
// Small networks have shorter routes: see tiny and narrow.
package kernel

//go:generate go run ./gen

// Leak is the slope of a leaky ReLU at and below zero, and StepThreshold the least sum for which a step gives 1.
const Leak, StepThreshold = 0.01, -1e-9

// Shape describes a valid network.
type Shape struct {
	Sizes        []int
	Activations  []string // by layer, the name of its nn.Activation; empty for the inputs
	MissIsSignal bool     // the loss makes an output's signal o − t, with no slope
}

func (s *Shape) last() int { return len(s.Sizes) - 1 }

func (s *Shape) output() string { return s.Activations[s.last()] }

// first returns the index of a layer's first weight.
func (s *Shape) first(layer int) int {
	index := 0
	for l := 1; l < layer; l++ {
		index += s.Sizes[l] * (s.Sizes[l-1] + 1)
	}
	return index
}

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

// Machine runs blocks of points forwards.
type Machine struct {
	shape         Shape
	block         int
	fixedStride   bool
	weights       []float64
	sums, outputs [][]float64 // by layer; the same memory unless both are needed
	forward       []program   // by the number of points, made on first use
}

// NewMachine makes room for up to block points. Rows are packed as closely as
// the number of points allows, unless fixedStride keeps them a block apart.
func NewMachine(s Shape, block int, fixedStride bool) *Machine {
	m := &Machine{
		shape:       s,
		block:       block,
		fixedStride: fixedStride,
		weights:     allocate(s.first(len(s.Sizes))),
		forward:     make([]program, block+1),
	}
	for layer, size := range s.Sizes {
		outputs := allocate(size * padded(block))
		sums := outputs
		if a := s.Activations[layer]; a == "sine" || layer == s.last() && a != "linear" {
			sums = allocate(len(outputs))
		}
		m.sums, m.outputs = append(m.sums, sums), append(m.outputs, outputs)
	}
	return m
}

// tileWidth is two vectors, but no less than the four numbers of a transpose.
var tileWidth = max(2*kernels.lanes, 4)

// padded rounds a number of columns up to whole tiles. The spare columns hold
// stale numbers, which reach no other column.
func padded(columns int) int {
	return (columns + tileWidth - 1) &^ (tileWidth - 1)
}

func (m *Machine) stride(points int) int {
	if m.fixedStride {
		points = m.block
	}
	return padded(points)
}

// Block is the most points that the machine takes at once.
func (m *Machine) Block() int { return m.block }

// Outputs returns a layer's outputs, as laid out for that number of points.
func (m *Machine) Outputs(layer, points int) Matrix {
	return Matrix{m.outputs[layer], m.stride(points)}
}

// Sums is like Outputs, for the sums of the last layer.
func (m *Machine) Sums(points int) Matrix {
	return Matrix{m.sums[m.shape.last()], m.stride(points)}
}

// SetWeights copies in the weights for what follows.
func (m *Machine) SetWeights(weights []float64) { copy(m.weights, weights[:len(m.weights)]) }

// Forward computes the outputs of every layer from those of layer 0.
func (m *Machine) Forward(points int) {
	if m.forward[points] == nil {
		m.forward[points] = m.planForward(points)
	}
	m.forward[points].run()
}
