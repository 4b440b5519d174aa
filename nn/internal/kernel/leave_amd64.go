//go:build goexperiment.simd

package kernel

import "simd/archsimd"

// leaveVectors must come between a kernel and scalar arithmetic. Go compiles
// that to SSE, and each change between SSE and AVX costs about a hundred cycles
// while the upper halves of the registers are in use.
func leaveVectors() {
	if archsimd.X86.AVX() {
		archsimd.ClearAVXUpperBits()
	}
}
