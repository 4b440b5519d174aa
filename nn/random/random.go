// Package random is the source of all randomness in a run. It gives the same
// numbers on every platform, and its whole state is one integer.
package random

import (
	"math"
	"math/bits"

	"xorscope/nn/portable"
)

// Source is a SplitMix64 generator (Steele, Lea and Flood, 2014). A copy
// carries on from the same place, independently.
type Source uint64

// stride is 2⁶⁴ over the golden ratio. Being odd, it visits every state.
const stride = 0x9e3779b97f4a7c15

// New returns one of the independent streams of a seed.
func New(seed, stream uint64) Source {
	return Source(mix(mix(seed+stride) + (stream+1)*stride))
}

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Uint64 returns 64 random bits.
func (s *Source) Uint64() uint64 {
	*s += stride
	return mix(uint64(*s))
}

// Float64 returns a uniform number in [0, 1).
func (s *Source) Float64() float64 {
	return float64(float64(int64(s.Uint64()>>11)) * 0x1p-53)
}

// Uniform returns a uniform number from lo to hi.
func (s *Source) Uniform(lo, hi float64) float64 {
	return lo + float64((hi-lo)*s.Float64())
}

// IntN returns an integer in [0, n), for n > 0. Its bias is below n/2⁶⁴.
func (s *Source) IntN(n int) int {
	high, _ := bits.Mul64(s.Uint64(), uint64(n))
	return int(high)
}

// Normal returns a number from the standard normal distribution, by the
// Box-Muller transform.
func (s *Source) Normal() float64 {
	radius := math.Sqrt(-2 * portable.Log(1-s.Float64()))
	return float64(radius * portable.Cos(2*math.Pi*s.Float64()))
}
