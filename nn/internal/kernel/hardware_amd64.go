//go:build goexperiment.simd

package kernel

import "simd/archsimd"

// hardware chooses the kernels in place of package simd. That package takes AVX to be enough,
// though its broadcasts need AVX2, and it halves the width of processors that lack an
// instruction which we never use.
type hardware struct{}

func (hardware) VectorBitSize() int {
	switch {
	case archsimd.X86.AVX512():
		return 512
	case archsimd.X86.AVX2():
		return 256
	}
	return 128
}

func (hardware) Emulated() bool { return !archsimd.X86.AVX2() }

// distanceSign has the kernels find a row by subtracting. After an addition, the compiler
// would work out each vector's address in the row anew, with two more instructions.
const distanceSign = -1

// leaveVectors must come between a kernel and scalar arithmetic. Go compiles
// that to SSE, and each change between SSE and AVX costs about a hundred cycles
// while the upper halves of the registers are in use.
func leaveVectors() {
	if archsimd.X86.AVX() {
		archsimd.ClearAVXUpperBits()
	}
}
