package portable

import (
	"math"
	"math/bits"
)

// π in three parts. The first two are short, so that multiplying them by a
// count of half turns below 2²⁷ is exact.
const (
	piHigh   = 0x3.243f6ap0
	piMiddle = 0x0.0000008885a3p0
	piLow    = math.Pi - piHigh - piMiddle
)

// PiParts is those three, for the vector kernels, which repeat Sin and Cos below NearLimit.
var PiParts = [...]float64{piHigh, piMiddle, piLow}

// NearLimit is the size from which a number takes the slower way to be reduced.
const NearLimit = 1 << 27

// Sin returns the sine of x, to within 1e-15.
func Sin(x float64) float64 {
	r, sign := reduce(x)
	return float64(sign * (r + float64(r*series(float64(r*r), SineSeries[:]))))
}

// Cos returns the cosine of x, to within 1e-15.
func Cos(x float64) float64 {
	r, sign := reduce(x)
	return float64(sign * (1 + series(float64(r*r), CosineSeries[:])))
}

// SineSeries has the Taylor coefficients of sin(r)/r − 1 in r².
var SineSeries = [...]float64{
	-1.0 / 6, 1.0 / 120, -1.0 / 5040, 1.0 / 362880, -1.0 / 39916800, 1.0 / 6227020800,
	-1.0 / 1307674368000, 1.0 / 355687428096000, -1.0 / 121645100408832000, 1.0 / 51090942171709440000,
}

// CosineSeries has those of cos(r) − 1.
var CosineSeries = [...]float64{
	-1.0 / 2, 1.0 / 24, -1.0 / 720, 1.0 / 40320, -1.0 / 3628800, 1.0 / 479001600,
	-1.0 / 87178291200, 1.0 / 20922789888000, -1.0 / 6402373705728000, 1.0 / 2432902008176640000,
}

// reduce writes x as kπ + r with |r| ≤ π/2, and returns r and (−1)ᵏ.
func reduce(x float64) (r, sign float64) {
	if !(math.Abs(x) < NearLimit) {
		return reduceLarge(x)
	}
	k := nearest(x * (1 / math.Pi))
	r = x - float64(k*piHigh) - float64(k*piMiddle) - float64(k*piLow)
	return r, float64(1 - 2*(int64(k)&1))
}

// reduceLarge multiplies x by just those bits of 1/π that decide the product
// modulo 2 (Payne and Hanek, 1983).
func reduceLarge(x float64) (r, sign float64) {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return math.NaN(), 1
	}
	fraction, exponent := math.Frexp(math.Abs(x))
	mantissa := uint64(fraction * (1 << 53))
	window := func(first int) uint64 {
		word, shift := first/64, uint(first%64)
		return inversePi[word]<<shift | inversePi[word+1]>>(64-shift)
	}
	first := exponent - 53 + 63
	halfTurns, _ := bits.Mul64(mantissa, window(first+64))
	halfTurns += mantissa * window(first) // fixed point, with one bit before the point
	if x < 0 {
		halfTurns = -halfTurns
	}
	odd := (halfTurns + 1<<62) >> 63
	return float64(float64(int64(halfTurns<<1)) * (math.Pi * 0x1p-64)), 1 - float64(2*odd)
}

// inversePi is 1/π in binary. The point follows the first word.
var inversePi = [...]uint64{
	0x0000000000000000, 0x517cc1b727220a94, 0xfe13abe8fa9a6ee0, 0x6db14acc9e21c820,
	0xff28b1d5ef5de2b0, 0xdb92371d2126e970, 0x0324977504e8c90e, 0x7f0ef58e5894d39f,
	0x74411afa975da242, 0x74ce38135a2fbf20, 0x9cc8eb1cc1a99cfa, 0x4e422fc5defc941d,
	0x8ffc4bffef02cc07, 0xf79788c5ad05368f, 0xb69b3f6793e584db, 0xa7a31fb34f2ff516,
	0xba93dd63f5f2f8bd, 0x9e839cfbc5294975, 0x35fdafd88fc6ae84,
}
