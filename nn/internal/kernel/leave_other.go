//go:build !(amd64 && goexperiment.simd)

package kernel

func leaveVectors() {}
