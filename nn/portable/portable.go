// Package portable has elementary functions that give the same bits on every
// platform. Those of package math do not: some are in assembly, and the rest
// let the compiler fuse a product with a sum.
//
// Here and throughout the engine, float64(x*y) is what forbids that fusing.
package portable

import "math"

// ln 2 in two parts. The first is short, so that multiplying it by an exponent
// is exact.
const (
	ln2High = 0x0.b17217f7p0
	ln2Low  = math.Ln2 - ln2High
)

// Exp returns eˣ, or the largest finite number where that would overflow.
func Exp(x float64) float64 {
	switch {
	case math.IsNaN(x):
		return x
	case x < -746:
		return 0
	case x > 709.782712893384:
		return math.MaxFloat64
	}
	k := nearest(x * math.Log2E)
	r := x - float64(k*ln2High) - float64(k*ln2Low)
	// 2ᵏ itself may be out of range, but its halves are not.
	half := int(k) / 2
	return float64((1 + series(r, expSeries)) * powerOfTwo(half) * powerOfTwo(int(k)-half))
}

var expSeries = []float64{
	1, 1.0 / 2, 1.0 / 6, 1.0 / 24, 1.0 / 120, 1.0 / 720, 1.0 / 5040, 1.0 / 40320, 1.0 / 362880,
	1.0 / 3628800, 1.0 / 39916800, 1.0 / 479001600, 1.0 / 6227020800,
}

// Log returns the natural logarithm of x: −Inf at 0, and NaN below it.
func Log(x float64) float64 {
	if !(x > 0 && x <= math.MaxFloat64) {
		return math.Log(x) // a special case, the same everywhere
	}
	m, exponent := math.Frexp(x)
	if m < math.Sqrt2/2 {
		m, exponent = m+m, exponent-1
	}
	// ln m = 2 artanh s.
	s := (m - 1) / (m + 1)
	artanh := s + float64(s*series(float64(s*s), artanhSeries))
	k := float64(exponent)
	return float64(k*ln2High) + (artanh + artanh + float64(k*ln2Low))
}

var artanhSeries = []float64{
	1.0 / 3, 1.0 / 5, 1.0 / 7, 1.0 / 9, 1.0 / 11, 1.0 / 13, 1.0 / 15, 1.0 / 17, 1.0 / 19, 1.0 / 21,
}

// Pow returns xʸ for x > 0.
func Pow(x, y float64) float64 {
	return Exp(float64(y * Log(x)))
}

// series returns c[0]·x + c[1]·x² + …
func series(x float64, c []float64) float64 {
	sum := 0.0
	for i := range c { // slices.Backward makes Log a tenth slower
		sum = float64((sum + c[len(c)-1-i]) * x)
	}
	return sum
}

// nearest rounds x to a whole number, for |x| < 2⁵¹.
func nearest(x float64) float64 {
	const shift = 0x1.8p52
	return float64(float64(x)+shift) - shift
}

func powerOfTwo(k int) float64 {
	return math.Float64frombits(uint64(k+1023) << 52)
}

// FlushScale sets which numbers Flush removes.
const FlushScale = 0x1p-300

// Flush returns x, or zero once x is below about 1e-107. It moves no number
// above 1e-73. A quantity that decays at every step would otherwise end among
// the subnormal numbers, which some processors handle a hundred times slower.
func Flush(x float64) float64 {
	return float64(float64(x)+FlushScale) - FlushScale
}
