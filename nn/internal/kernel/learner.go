package kernel

import "slices"

// Learner is a Machine that also runs backwards, over a set of points.
type Learner struct {
	*Machine
	inputRows, targetRows []float64

	targets  []float64    // of the block
	signals  [2][]float64 // of a layer and of the one before
	byPoint  []rows       // each layer's outputs transposed, then a 1 and zeros
	gradient []float64
	backward []program // by the number of points, made on first use

	tiny   *tiny // nil unless the shape has straight-line kernels
	update *update
}

// NewLearner extends m, given a row of inputs and of targets for each point.
func NewLearner(m *Machine, inputs, targets []float64) *Learner {
	s, columns := &m.shape, padded(m.block)
	widest := slices.Max(s.Sizes)
	l := &Learner{
		Machine:    m,
		inputRows:  inputs,
		targetRows: targets,
		targets:    allocate(s.Sizes[s.last()] * columns),
		signals:    [2][]float64{allocate(widest * columns), allocate(widest * columns)},
		gradient:   allocate(len(m.weights)),
		backward:   make([]program, m.block+1),
	}
	for _, size := range s.Sizes[:s.last()] {
		r := rows{allocate(columns * padded(size+1)), padded(size + 1)}
		for point := range columns {
			r.values[point*r.stride+size] = 1
		}
		l.byPoint = append(l.byPoint, r)
	}
	l.tiny = newTiny(s, inputs, targets)
	return l
}

// SetGradient starts the gradient from sum, or from zero if sum is nil, and
// returns the place where it accumulates.
func (l *Learner) SetGradient(sum []float64) []float64 {
	if sum == nil {
		clear(l.gradient)
	} else {
		copy(l.gradient, sum)
	}
	return l.gradient
}

// AddGradient adds the gradient of each point, in order.
func (l *Learner) AddGradient(points []int32) {
	if t := l.tiny; t != nil && uint(len(points)-1) < maxTinyBatch {
		t.addGradient(t, l.weights, l.gradient, points)
		return
	}
	for len(points) > 0 {
		n := min(len(points), l.block)
		l.AddBlock(points[:n])
		points = points[n:]
	}
}

// AddBlock is AddGradient for one block, whose Outputs and Sums it leaves.
func (l *Learner) AddBlock(points []int32) {
	n := len(points)
	if l.backward[n] == nil {
		l.backward[n] = l.planGradient(n)
	}
	l.gather(points)
	l.backward[n].run()
}

// gather copies in the inputs, both ways round, and the targets.
func (l *Learner) gather(points []int32) {
	s, stride := &l.shape, l.stride(len(points))
	inputs, byPoint, targets := l.outputs[0], l.byPoint[0], l.targets
	inputWidth, targetWidth := s.Sizes[0], s.Sizes[s.last()]
	if inputWidth == 2 && targetWidth == 1 {
		first, second, row, target := address(inputs, 0), address(inputs, stride), byPoint.at(0, 0), address(targets, 0)
		for p, point := range points {
			x, y := l.inputRows[2*int(point)], l.inputRows[2*int(point)+1]
			*numberAt(first, p), *numberAt(second, p), *numberAt(target, p) = x, y, l.targetRows[point]
			*numberAt(row, p*byPoint.stride), *numberAt(row, p*byPoint.stride+1) = x, y
		}
		return
	}
	for unit := range inputWidth {
		for p, point := range points {
			x := l.inputRows[int(point)*inputWidth+unit]
			inputs[unit*stride+p], byPoint.values[p*byPoint.stride+unit] = x, x
		}
	}
	for unit := range targetWidth {
		for p, point := range points {
			targets[unit*stride+p] = l.targetRows[int(point)*targetWidth+unit]
		}
	}
}
