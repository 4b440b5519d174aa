// Package logistic defines the sigmoid, tanh and the exponential under softmax.
//
// All three take 2ᵗ as a ratio p/q, so each costs one division, and none needs
// a table or a loop. The vector kernels repeat these operations in this order.
package logistic

import "math"

// For |r| ≤ ½, 2ʳ = (even + odd)/(even − odd) to a relative 1.2e-14, where
//
//	even = (r² + EvenA)(r² + EvenB)
//	odd  = OddA·r·(r² + OddB)
//
// The constants make the ratio exact at the nine Chebyshev nodes of the range.
const (
	EvenA = 20.554016227545446
	EvenB = 354.4675648297344
	OddA  = 28.87555955535764
	OddB  = 87.44565866577831
)

const (
	// Rounder, added to t, rounds it to a whole number k, and leaves the
	// exponent field of 2ᵏ in the low bits of the sum.
	Rounder = 0x1.8p52 + 1023

	// Saturation is the |t| from which 2ᵗ counts as zero or infinite. The
	// tails are then exact, and their slopes never shrink to subnormal numbers,
	// which some processors handle slowly.
	Saturation = 64.5

	// SigmoidScale and TanhScale turn x into t, for 2ᵗ = e⁻ˣ and 2ᵗ = e⁻²ˣ.
	SigmoidScale = -math.Log2E
	TanhScale    = -2 * math.Log2E
)

// Sigmoid returns 1/(1 + e⁻ˣ).
func Sigmoid(x float64) float64 {
	t := float64(x * SigmoidScale)
	switch {
	case t >= Saturation:
		return 0
	case t <= -Saturation:
		return 1
	}
	p, q := powerOfTwo(t)
	return q / (q + p)
}

// Tanh returns (1 − e⁻²ˣ)/(1 + e⁻²ˣ).
func Tanh(x float64) float64 {
	t := float64(x * TanhScale)
	switch {
	case t >= Saturation:
		return -1
	case t <= -Saturation:
		return 1
	}
	p, q := powerOfTwo(t)
	return (q - p) / (q + p)
}

// Decay returns e⁻ˣ, for x ≥ 0.
func Decay(x float64) float64 {
	t := float64(x * SigmoidScale)
	if t <= -Saturation {
		return 0
	}
	p, q := powerOfTwo(t)
	return p / q
}

// powerOfTwo returns p and q with p/q = 2ᵗ.
func powerOfTwo(t float64) (p, q float64) {
	rounded := t + Rounder
	r := t - (rounded - Rounder)
	square := float64(r * r)
	even := float64((square + EvenA) * (square + EvenB))
	odd := float64(r * OddA * (square + OddB))
	whole := math.Float64frombits(math.Float64bits(rounded) << 52)
	return float64((even + odd) * whole), even - odd
}
