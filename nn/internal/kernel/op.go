// Package kernel is the fast path of package nn. It does the same operations as
// nn.Pass in the same order, on a block of points at once.
//
// The sums, the signals and the gradient of a layer are all matrix products, which one
// kind of kernel computes a tile at a time. The lanes of a vector never meet: each holds
// a whole sum of its own, so the width of a vector cannot change a result.
//
// In Go's wasm every jump costs as much as a dozen multiplications. So the kernels are
// long straight lines, generated from the templates in internal/tools/kernels, and all
// choosing between them is done once, when a program is planned.
package kernel

//go:generate go run xorscope/internal/tools/kernels

import (
	"unsafe"

	"xorscope/nn/internal/logistic"
	"xorscope/nn/portable"
)

// op is one call of a kernel, with its addresses worked out beforehand. Each kernel
// says what it means by the fields.
type op struct {
	run          func(*op)
	out, a, b    unsafe.Pointer
	length, step int // in bytes
	rows         int
}

// program is a list of ops. After it, scalar arithmetic must wait for leaveVectors.
type program []op

func (p program) run() {
	for ; len(p) >= 4; p = p[4:] { // fewer jumps
		four := (*[4]op)(p)
		four[0].run(&four[0])
		four[1].run(&four[1])
		four[2].run(&four[2])
		four[3].run(&four[3])
	}
	for i := range p {
		p[i].run(&p[i])
	}
}

// kernelSet holds the kernels for one vector width.
type kernelSet struct {
	lanes   int
	product map[tileShape]func(*op)

	activate, slope  map[string]func(*op) // by the activation's name; nil where there is nothing to do
	miss, gatherLong func(*op)
	update           map[updateKind]func(*op)

	narrow, forward, backward map[sumShape]func(*op) // the last two for an online
}

var kernels = newKernelSet()

const (
	number   = 8 // bytes in a float64
	maxLanes = 8
)

// padded rounds a count of numbers up to whole vectors.
func padded(count int) int { return roundUp(count, kernels.lanes) }

func roundUp(n, multiple int) int { return (n + multiple - 1) / multiple * multiple }

// wide holds one number in every lane of the widest vector.
type wide [maxLanes]float64

func widen(x float64) wide { return wide{x, x, x, x, x, x, x, x} }

func (w *wide) sum() float64 { return w[0] + w[1] + w[2] + w[3] + w[4] + w[5] + w[6] + w[7] }

// Constants are loaded where they are used, which in wasm is cheaper than
// making them or keeping them in registers.
var (
	zero          wide
	one           = widen(1)
	evenA         = widen(logistic.EvenA)
	evenB         = widen(logistic.EvenB)
	oddA          = widen(logistic.OddA)
	oddB          = widen(logistic.OddB)
	rounder       = widen(logistic.Rounder)
	saturation    = widen(logistic.Saturation)
	sigmoidScale  = widen(logistic.SigmoidScale)
	tanhScale     = widen(logistic.TanhScale)
	flushScale    = widen(portable.FlushScale)
	leak          = widen(Leak)
	stepThreshold = widen(StepThreshold)
)

func address(s []float64, i int) unsafe.Pointer { return unsafe.Pointer(&s[i]) }

func start[T any](s []T) unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(s)) }

func next(p unsafe.Pointer, bytes int) unsafe.Pointer { return unsafe.Add(p, bytes) }

// bitsAt is for copying numbers, which integer registers do best.
func bitsAt(p unsafe.Pointer, i int) *uint64 { return (*uint64)(unsafe.Add(p, i*number)) }

func numberAt(p unsafe.Pointer, i int) *float64 { return (*float64)(unsafe.Add(p, i*number)) }

// anyBits uses integer registers, so that it needs no leaveVectors.
func anyBits(w *wide) bool {
	p := start(w[:])
	return *bitsAt(p, 0)|*bitsAt(p, 1)|*bitsAt(p, 2)|*bitsAt(p, 3)|*bitsAt(p, 4)|*bitsAt(p, 5)|*bitsAt(p, 6)|*bitsAt(p, 7) != 0
}
