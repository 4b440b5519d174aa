package portable

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestAgreesWithPackageMath(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	near := func(name string, x, got, want, tolerance float64) {
		t.Helper()
		if !(math.Abs(got-want) <= tolerance) {
			t.Fatalf("%s(%v) = %v, want %v", name, x, got, want)
		}
	}
	for range 100_000 {
		x := 1400*r.Float64() - 700
		near("Exp", x, Exp(x), math.Exp(x), 1e-15*math.Exp(x))
		for _, exponent := range []int{r.IntN(40) - 5, r.IntN(2040) - 1020} {
			x = math.Ldexp(0.5+r.Float64()/2, exponent)
			near("Log", x, Log(x), math.Log(x), 1e-15*math.Abs(math.Log(x)))
			x = math.Copysign(x, r.NormFloat64())
			near("Sin", x, Sin(x), math.Sin(x), 2e-15)
			near("Cos", x, Cos(x), math.Cos(x), 2e-15)
		}
	}
	near("Pow", 0.2, Pow(0.2, 1.0/99), math.Pow(0.2, 1.0/99), 1e-15)
}

func TestExactAndExtremeValues(t *testing.T) {
	for name, c := range map[string]struct{ got, want float64 }{
		"Exp(0)":    {Exp(0), 1},
		"Exp(-745)": {Exp(-745), math.SmallestNonzeroFloat64},
		"Exp(-max)": {Exp(-math.MaxFloat64), 0},
		"Exp(max)":  {Exp(math.MaxFloat64), math.MaxFloat64},
		"Log(1)":    {Log(1), 0},
		"Log(0)":    {Log(0), math.Inf(-1)},
		"Sin(0)":    {Sin(0), 0},
		"Cos(0)":    {Cos(0), 1},
	} {
		if c.got != c.want {
			t.Errorf("%s = %v, want %v", name, c.got, c.want)
		}
	}
	if got := Exp(709.782712893384); math.IsInf(got, 0) {
		t.Errorf("Exp overflows at its threshold")
	}
	if got, want := Sin(math.MaxFloat64), 0.004961954789184062; math.Abs(got-want) > 1e-15 {
		t.Errorf("Sin(max) = %v, want %v", got, want)
	}
}
