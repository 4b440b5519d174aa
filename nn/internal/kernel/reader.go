package kernel

// Reader is a Machine that takes its inputs from a set of points.
type Reader struct {
	*Machine
	data Points
	tiny *tiny // nil unless the shape has kernels of its own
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
	r.tiny = newTiny(&s, data)
	return r
}

// Read runs the first block of the points in [from, to) forwards, and returns how
// many that is. It leaves the last layer's Sums and Outputs. Unless fresh is set,
// the weights are those of the call before.
func (r *Reader) Read(weights []float64, fresh bool, from, to int) int {
	if from < 0 || from >= to || to > r.data.Count {
		panic("nn: no such points")
	}
	if fresh && r.tiny != nil && to-from <= min(maxTinyBatch, r.block) {
		r.tiny.forward(r.tiny, weights, from, to, address(r.sums[2], 0), address(r.outputs[2], 0))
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
