package kernel

import (
	"math"
	"unsafe"
)

// matrix is a place in an arena, and the distance from one row to the next. Both count numbers.
type matrix struct{ at, stride int }

// from returns the part of m that starts at a row and a column.
func (m matrix) from(row, column int) matrix { return matrix{m.at + row*m.stride + column, m.stride} }

// offset returns an element's place in bytes.
func (m matrix) offset(row, column int) uint32 { return uint32(m.from(row, column).at * number) }

// arena is one piece of memory for all of a program's matrices, so that a short offset
// names any place in it. Every matrix is reserved before the memory is allocated.
type arena struct {
	values []float64
	size   int
	// Each of these repeats one row. Adding to −0 changes no number, not even a zero's sign.
	zeros, minusZeros, ones matrix
}

// reserve rounds a matrix up, since kernels take two vectors at a time.
func (a *arena) reserve(rows, stride int) matrix {
	m := matrix{a.size, stride}
	a.size += roundUp(rows*stride, 2*kernels.lanes)
	return m
}

// allocate makes the memory, with constant rows of the given width.
func (a *arena) allocate(width int) {
	width = padded(width)
	a.zeros, a.minusZeros, a.ones = matrix{at: a.size}, matrix{at: a.size + width}, matrix{at: a.size + 2*width}
	a.values = make([]float64, a.size+3*width+maxLanes)
	a.values = a.values[-uintptr(start(a.values))/number%maxLanes:] // so that no vector straddles two cache lines
	for i := range width {
		a.values[a.minusZeros.at+i], a.values[a.ones.at+i] = math.Copysign(0, -1), 1
	}
}

func (a *arena) address(m matrix) unsafe.Pointer { return address(a.values, m.at) }

// each plans an elementwise kernel, if there is one, over count numbers.
func (a *arena) each(run func(*op), out, x, y matrix, count int) program {
	if run == nil {
		return nil
	}
	return program{{run: run, out: a.address(out), a: a.address(x), b: a.address(y), length: count * number}}
}

// columns plans a kernel that goes down each column, as softmax does with a row for each unit.
func (a *arena) columns(run func(*op), out, x matrix, rows, columns int) program {
	return program{{run: run, out: a.address(out), a: a.address(x), step: x.stride * number, rows: rows,
		length: columns * number}}
}
