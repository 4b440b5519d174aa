//go:build !(amd64 && goexperiment.simd)

package kernel

import "runtime"

// hardware chooses the kernels in place of package simd. Its answers are constants, so the linker
// drops the emulated copies, which would double the kernels' share of the download.
type hardware struct{}

func (hardware) VectorBitSize() int { return 128 }

func (hardware) Emulated() bool { return runtime.GOARCH != "wasm" && runtime.GOARCH != "arm64" }

const distanceSign = 1

func leaveVectors() {}
