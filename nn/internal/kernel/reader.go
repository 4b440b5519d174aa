package kernel

import (
	"slices"
	"unsafe"
)

// Reader is a Machine that takes its inputs from a set of points.
type Reader struct {
	*Machine
	data  Points
	load  []program   // by the number of points: turns their rows into columns
	whole *tinyReader // nil unless the shape is tiny, and the points fit a block
}

// blockFor returns how many points to take at once, so that a layer's values stay in the nearest cache.
func blockFor(s *Shape) int {
	if slices.Max(s.Sizes) > 32 {
		return 32
	}
	return 64
}

// NewReader keeps the points without copying them.
func NewReader(s Shape, data Points) *Reader {
	data.check(&s)
	block := min(blockFor(&s), max(data.Count, 1))
	r := &Reader{Machine: NewMachine(s, block, false), data: data, load: make([]program, block+1)}
	if s.isTiny() && data.Count > 0 && data.Count <= block {
		r.whole = newTinyReader(r)
	}
	return r
}

// Read runs the first block of the points in [from, to) forwards, and returns how
// many that is. It leaves the last layer's Sums and Outputs. Unless fresh is set,
// the weights are those of the call before.
func (r *Reader) Read(weights []float64, fresh bool, from, to int) int {
	if from < 0 || from >= to || to > r.data.Count {
		panic("nn: no such points")
	}
	if t := r.whole; t != nil {
		t.forward(t, start(weights[:len(r.weights)]), from, to)
		leaveVectors()
		return to - from
	}
	if fresh {
		r.SetWeights(weights)
	}
	points, width := min(to-from, r.block), r.shape.Sizes[0]
	if r.load[points] == nil {
		r.load[points] = moves{}.transposing(r.laidOut(r.outputs[0], points), matrix{0, width}, points, width).plan(nil, nil)
	}
	r.load[points].between(start(r.values), address(r.data.Inputs, from*width))
	r.Forward(points)
	return points
}

// tinyReader runs a few points through a tiny network in one call.
type tinyReader struct {
	hidden, output units
	forward        tinyForward
	columns        [2]unsafe.Pointer // every point's first input, and second
	sums, outputs  unsafe.Pointer
}

// tinyForward leaves the sums and outputs of the points in [from, to).
type tinyForward func(t *tinyReader, weights unsafe.Pointer, from, to int)

func newTinyReader(r *Reader) *tinyReader {
	s := &r.shape
	t := &tinyReader{
		hidden: s.units(1), output: s.units(2),
		forward: newTinyForward(s.Sizes[1]), sums: r.address(r.sums[2]), outputs: r.address(r.outputs[2]),
	}
	for input := range t.columns {
		column := make([]float64, r.data.Count+maxLanes)
		for point := range r.data.Count {
			column[point] = r.data.Inputs[2*point+input]
		}
		t.columns[input] = start(column)
	}
	return t
}
