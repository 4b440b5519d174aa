package kernel

import (
	"slices"
	"unsafe"
)

// learner sums gradients and moves weights. Where the numbers lie, and which kernels take
// a block of points forwards and backwards, is up to the type that embeds it.
type learner struct {
	arena
	shape Shape
	selection
	block int

	// The arena starts with several arrays of span numbers, all laid out as the weights are.
	span         int
	pack, unpack program   // between the flat order and that layout
	flat         []float64 // the gradient in the flat order

	plan    func(points int) program // adds the gradient of the selected points
	plans   []program                // by the number of points, made on first use
	refresh program                  // must follow any change to the weights

	update *update // made by the first descent
}

// The arrays at the start of a learner's arena.
const (
	weightArray = iota
	gradientArray
	maskArray // 1 for a weight, and 0 for a bias
	memoryArray
	arrays = memoryArray + 2
)

// reserveArrays follows the reserving of the weights.
func (l *learner) reserveArrays() {
	l.span = l.size
	l.reserve(arrays-1, l.span)
}

// prepare follows the reserving of everything else.
func (l *learner) prepare(pack moves, plan func(points int) program) {
	s := &l.shape
	l.allocate(max(slices.Max(s.Sizes)+1, l.block))
	l.pack, l.unpack = pack.plan(nil, nil), pack.reversed().plan(nil, nil)
	l.plan, l.plans, l.flat = plan, make([]program, l.block+1), make([]float64, 0, s.weightCount())
	for layer := 1; layer <= s.last(); layer++ {
		for range s.Sizes[layer] {
			l.flat = append(append(l.flat, l.values[l.ones.at:][:s.Sizes[layer-1]]...), 0)
		}
	}
	l.load(maskArray, l.flat)
}

// gradientOf returns the place of some weights' gradient.
func (l *learner) gradientOf(weights matrix) matrix { return weights.from(0, gradientArray*l.span) }

// load sets one of the arrays from the flat order, or to zero if flat is nil.
func (l *learner) load(array int, flat []float64) {
	values := l.values[array*l.span:][:l.span]
	clear(values)
	if flat != nil {
		l.pack.between(start(values), start(flat[:len(l.flat)]))
	}
}

func (l *learner) store(flat []float64, array int) {
	l.unpack.between(start(flat[:len(l.flat)]), unsafe.Pointer(&l.values[array*l.span]))
}

// gradient returns sum plus the gradient of each point, in order. It calls after, if set, with each block.
func (l *learner) gradient(weights, sum []float64, points []int32, after func(block []int32)) []float64 {
	l.load(weightArray, weights)
	l.load(gradientArray, sum)
	l.refresh.run()
	for block := range slices.Chunk(points, l.block) {
		l.addBlock(block)
		leaveVectors()
		if after != nil {
			after(block)
		}
	}
	l.store(l.flat, gradientArray)
	return l.flat
}

func (l *learner) addBlock(points []int32) {
	l.list = points
	l.planned(len(points)).run()
}

func (l *learner) planned(points int) program {
	if l.plans[points] == nil {
		leaveVectors()
		l.plans[points] = l.plan(points)
	}
	return l.plans[points]
}
