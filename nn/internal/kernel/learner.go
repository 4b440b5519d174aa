package kernel

import "slices"

// Learner is a Reader that also runs backwards.
type Learner struct {
	*Reader

	targets  []float64    // of the block
	signals  [2][]float64 // of a layer and of the one before
	byPoint  []rows       // each layer's outputs transposed, then a 1 and zeros
	gradient []float64
	backward []program // by the number of points, made on first use

	tray tray
	tiny *tiny // nil unless the shape is tiny

	// Made by the first Descend that needs either.
	update *update
	narrow *narrow // nil unless the shape is narrow
}

// NewLearner extends a Reader of at least one point.
func NewLearner(m *Reader) *Learner {
	if m.data.Count < 1 {
		panic("nn: a gradient needs points")
	}
	s, columns := &m.shape, padded(m.block)
	widest := slices.Max(s.Sizes)
	l := &Learner{
		Reader:   m,
		tiny:     newTiny(s, m.data),
		tray:     newTray(s, m.data),
		targets:  allocate(s.Sizes[s.last()] * columns),
		signals:  [2][]float64{allocate(widest * columns), allocate(widest * columns)},
		gradient: allocate(len(m.weights)),
		backward: make([]program, m.block+1),
	}
	for _, size := range s.Sizes[:s.last()] {
		r := rows{allocate(columns * padded(size+1)), padded(size + 1)}
		for point := range columns {
			r.values[point*r.stride+size] = 1
		}
		l.byPoint = append(l.byPoint, r)
	}
	l.tray.inputs, l.tray.targets = address(m.outputs[0], 0), address(l.targets, 0)
	l.tray.byPoint, l.tray.pointStep = l.byPoint[0].at(0, 0), l.byPoint[0].stride*number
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
	if t := l.tiny; t != nil && t.addGradient != nil && len(points) > 0 && len(points) <= maxTinyBatch {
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
	l.tray.unitStep = l.stride(n) * number
	l.tray.gather(&l.tray, points)
	l.backward[n].run()
}
