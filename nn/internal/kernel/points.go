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

// gatherPlane is Learner.gather for 2 inputs and 1 target.
//
//go:noinline
func gatherPlane(d *Points, list []int32, first, second, targets, byPoint unsafe.Pointer, byPointStride int) {
	for i := 0; ; {
		point := d.listed(list, i)
		x, y, target := *bitsAt(d.inputs(), 2*point), *bitsAt(d.inputs(), 2*point+1), *bitsAt(d.targets(), point)
		*bitsAt(first, i), *bitsAt(second, i), *bitsAt(targets, i) = x, y, target
		*bitsAt(byPoint, i*byPointStride), *bitsAt(byPoint, i*byPointStride+1) = x, y
		if i++; i >= len(list) {
			return
		}
	}
}

// gatherColumn copies one number from the row of each listed point.
//
//go:noinline
func gatherColumn(d *Points, list []int32, out unsafe.Pointer, outStride int, in unsafe.Pointer, inStride int) {
	for i := 0; ; {
		*bitsAt(out, i*outStride) = *bitsAt(in, d.listed(list, i)*inStride)
		if i++; i >= len(list) {
			return
		}
	}
}
