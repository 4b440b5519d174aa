package kernel

import (
	"unsafe"

	"xorscope/nn/internal/logistic"
	"xorscope/nn/portable"
)

// op is one call of a kernel, with its addresses worked out beforehand. The
// templates say what each kernel means by the fields. All but rows are in bytes.
type op struct {
	run                   func(*op)
	out, a, b             unsafe.Pointer
	outStep, aStep, bStep int // from one row to the next
	bias                  int // from the start of a row of a to its bias
	rows, length          int
}

// nextTile moves along a band of tiles and then down to the next, with no jump.
func (o *op) nextTile(row, column, height, width int) (int, int) {
	column += width
	more := (column - o.length) >> 63 // every bit set until the band ends
	return row + height&^more, column & more
}

// program is a list of ops, to be run in order.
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
	leaveVectors()
}

// kernelSet holds the kernels for one vector width.
type kernelSet struct {
	lanes int

	// Tiles come in these heights, which descend to 1. Products are listed by
	// kind, height and depth, and not every depth has one.
	heights   []int
	product   [productKinds][maxHeight + 1][maxDepth + 1]func(*op)
	transpose [maxHeight + 1]func(*op)

	activate, slope map[string]func(*op) // by name
	miss            func(*op)

	update [updateKinds]func(*update)
}

var kernels = newKernelSet()

const (
	number    = 8 // bytes in a float64
	maxLanes  = 8
	maxHeight = 4
	maxDepth  = 16
)

// The kinds of product. The backward ones read a down its columns.
const (
	start         = iota // out = bias + a·b
	add                  // out += a·b
	startBackward        // out = aᵀ·b
	addBackward          // out += aᵀ·b
	productKinds
)

// wide holds one number in every lane of the widest vector.
type wide [maxLanes]float64

func widen(x float64) wide { return wide{x, x, x, x, x, x, x, x} }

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

// allocate returns n zeros. Kernels work in whole tiles, so there is room for
// one more beyond the end.
func allocate(n int) []float64 {
	const tile = 2 * maxLanes
	return make([]float64, n, roundUp(n, tile)+2*tile)
}

func roundUp(n, multiple int) int { return (n + multiple - 1) / multiple * multiple }

func address(s []float64, i int) unsafe.Pointer { return unsafe.Pointer(&s[i]) }

func next(p unsafe.Pointer, bytes int) unsafe.Pointer { return unsafe.Add(p, bytes) }

// bitsAt is for copying numbers, which integer registers do best.
func bitsAt(p unsafe.Pointer, i int) *uint64 { return (*uint64)(unsafe.Add(p, i*number)) }

func numberAt(p unsafe.Pointer, i int) *float64 { return (*float64)(unsafe.Add(p, i*number)) }
