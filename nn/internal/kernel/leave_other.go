//go:build !(amd64 && goexperiment.simd && go1.27)

package kernel

func leaveVectors() {}
