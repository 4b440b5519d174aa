package kernel

import "unsafe"

// Reader is a Machine that takes its inputs from a set of points.
type Reader struct {
	*Machine
	data  Points
	whole *tinyReader // nil unless the shape is tiny with 2 inputs, and the points fit a block
}

// NewReader keeps the points without copying them.
func NewReader(s Shape, data Points) *Reader {
	// A layer's values for a block should stay in the processor's nearest cache.
	block := 64
	for _, size := range s.Sizes {
		if size > 32 {
			block = 32
		}
	}
	// The kernels rely on these lengths.
	if len(data.Inputs) < data.Count*s.Sizes[0] || len(data.Targets) < data.Count*s.Sizes[s.last()] {
		panic("nn: the data has too few inputs or targets for its points")
	}
	r := &Reader{Machine: NewMachine(s, min(block, max(data.Count, 1)), false), data: data}
	if s.isTiny() && s.Sizes[0] == 2 && data.Count > 0 && data.Count <= r.block {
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
		t.forward(t, at(&weights[:len(r.weights)][0]), from, to)
		leaveVectors()
		return to - from
	}
	if fresh {
		r.SetWeights(weights)
	}
	points, width := min(to-from, r.block), r.shape.Sizes[0]
	copyColumns(rows{r.outputs[0], r.stride(points)}, r.data.Inputs[from*width:], width, points)
	r.Forward(points)
	return points
}

// tinyReader runs a few points through a tiny network in one call.
type tinyReader struct {
	hidden, output wideSquash
	forward        tinyForward
	columns        [2]unsafe.Pointer // every point's first input, and second
	sums, outputs  unsafe.Pointer
}

// tinyForward leaves the sums and outputs of the points in [from, to).
type tinyForward func(t *tinyReader, weights place, from, to int)

func newTinyReader(r *Reader) *tinyReader {
	s := &r.shape
	t := &tinyReader{
		hidden: widenSquash(squashOf(s.Activations[1])), output: widenSquash(squashOf(s.output())),
		forward: newTinyForward(s.Sizes[1]), sums: address(r.sums[2], 0), outputs: address(r.outputs[2], 0),
	}
	for input := range t.columns {
		t.columns[input] = address(allocate(r.data.Count), 0)
		copyStrided(t.columns[input], address(r.data.Inputs, input), 2, r.data.Count)
	}
	return t
}
