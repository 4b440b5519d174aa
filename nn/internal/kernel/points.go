package kernel

import "unsafe"

// Points has a row of inputs and a row of targets for each point.
type Points struct {
	Inputs, Targets []float64
	Count           int
}

func (d *Points) inputs() unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(d.Inputs)) }

func (d *Points) targets() unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(d.Targets)) }

// listed returns the i-th point of a list, or point 0 if there is no such point.
// A bounds check would be a jump.
func (d *Points) listed(list []int32, i int) int {
	point := int(*(*uint32)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(list)), 4*i)))
	return point & ((point - d.Count) >> 63)
}

// tray is where the points of a batch are laid out for the kernels.
type tray struct {
	gather func(t *tray, list []int32) // copies in at least one point

	data                    Points
	inputWidth, targetWidth int

	inputs, targets unsafe.Pointer // a row for each unit
	byPoint         unsafe.Pointer // the inputs again, with a row for each point

	unitStep, pointStep int // bytes from one row to the next
}

// newTray leaves the places to its caller.
func newTray(s *Shape, data Points) tray {
	t := tray{gather: gatherColumns, data: data, inputWidth: s.Sizes[0], targetWidth: s.Sizes[s.last()]}
	if t.inputWidth == 2 && t.targetWidth == 1 {
		t.gather = gatherPlane
	}
	return t
}

// copyColumns turns rows of width numbers into the columns of out.
func copyColumns(out rows, in []float64, width, count int) {
	for unit := range width {
		copyStrided(out.at(unit, 0), address(in[:count*width], unit), width, count)
	}
}

// The loops below are alone in their functions, with no bounds checks, because a
// jump in wasm costs more the more values are live. count is at least 1.

//go:noinline
func copyStrided(out, in unsafe.Pointer, stride, count int) {
	for i := 0; ; {
		*bitsAt(out, i) = *bitsAt(in, i*stride)
		if i++; i >= count {
			return
		}
	}
}

// gatherPlane is gatherColumns for 2 inputs and 1 target.
func gatherPlane(t *tray, list []int32) {
	d := &t.data
	for i := 0; ; {
		point, byPoint := d.listed(list, i), next(t.byPoint, i*t.pointStep)
		x, y, target := *bitsAt(d.inputs(), 2*point), *bitsAt(d.inputs(), 2*point+1), *bitsAt(d.targets(), point)
		*bitsAt(t.inputs, i), *bitsAt(next(t.inputs, t.unitStep), i), *bitsAt(t.targets, i) = x, y, target
		*bitsAt(byPoint, 0), *bitsAt(byPoint, 1) = x, y
		if i++; i >= len(list) {
			return
		}
	}
}

func gatherColumns(t *tray, list []int32) {
	d := &t.data
	for i := range list {
		point := d.listed(list, i)
		for unit := range t.inputWidth {
			x := *bitsAt(d.inputs(), point*t.inputWidth+unit)
			*bitsAt(next(t.inputs, unit*t.unitStep), i), *bitsAt(next(t.byPoint, i*t.pointStep), unit) = x, x
		}
		for unit := range t.targetWidth {
			*bitsAt(next(t.targets, unit*t.unitStep), i) = *bitsAt(d.targets(), point*t.targetWidth+unit)
		}
	}
}
