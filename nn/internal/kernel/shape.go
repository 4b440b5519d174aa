package kernel

import "unsafe"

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

func (s *Shape) outputs() int { return s.Sizes[s.last()] }

// first returns the index of a layer's first weight.
func (s *Shape) first(layer int) int {
	index := 0
	for l := 1; l < layer; l++ {
		index += s.Sizes[l] * (s.Sizes[l-1] + 1)
	}
	return index
}

func (s *Shape) weightCount() int { return s.first(len(s.Sizes)) }

// weightsInto returns a layer's part of the flat order, with a row for each unit.
func (s *Shape) weightsInto(layer int) matrix { return matrix{s.first(layer), s.Sizes[layer-1] + 1} }

// keepsSums reports whether a layer's sums are needed beside its outputs, for its slope or for the loss.
func (s *Shape) keepsSums(layer int) bool {
	a := s.Activations[layer]
	return a == "sine" || layer == s.last() && a != "linear"
}

// Points has a row of inputs and a row of targets for each point.
type Points struct {
	Inputs, Targets []float64
	Count           int
}

// check stands in for the bounds checks that the kernels leave out.
func (d *Points) check(s *Shape) {
	if len(d.Inputs) < d.Count*s.Sizes[0] || len(d.Targets) < d.Count*s.outputs() {
		panic("nn: the data has too few inputs or targets for its points")
	}
}

func (d *Points) inputs() unsafe.Pointer { return start(d.Inputs) }

func (d *Points) targets() unsafe.Pointer { return start(d.Targets) }

// listed returns the i-th point of a list, or point 0 if there is no such point.
// A bounds check would be a jump.
func (d *Points) listed(list []int32, i int) int {
	point := int(*(*uint32)(unsafe.Add(start(list), 4*i)))
	return point & ((point - d.Count) >> 63)
}
