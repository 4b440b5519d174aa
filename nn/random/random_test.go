package random

import (
	"math"
	"testing"
)

func TestIsSplitMix64(t *testing.T) {
	s := Source(1234567)
	for _, want := range []uint64{6457827717110365317, 3203168211198807973, 9817491932198370423} {
		if got := s.Uint64(); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	}
}

func TestStreamsDoNotOverlap(t *testing.T) {
	seen := map[uint64]bool{}
	for seed := range uint64(100) {
		for stream := range uint64(10) {
			s := New(seed, stream)
			for range 50 {
				seen[s.Uint64()] = true
			}
		}
	}
	if len(seen) != 100*10*50 {
		t.Errorf("only %d distinct values", len(seen))
	}
}

func TestMoments(t *testing.T) {
	s := New(1, 0)
	for name, c := range map[string]struct {
		draw           func() float64
		mean, variance float64
	}{
		"Float64": {s.Float64, 0.5, 1.0 / 12},
		"Uniform": {func() float64 { return s.Uniform(-1, 3) }, 1, 16.0 / 12},
		"IntN":    {func() float64 { return float64(s.IntN(6)) }, 2.5, 35.0 / 12},
		"Normal":  {s.Normal, 0, 1},
	} {
		s = New(1, 0)
		const n = 200_000
		var mean, variance float64
		for range n {
			x := c.draw()
			mean += x / n
			variance += (x - c.mean) * (x - c.mean) / n
		}
		if math.Abs(mean-c.mean) > 4*math.Sqrt(c.variance/n) || math.Abs(variance/c.variance-1) > 0.015 {
			t.Errorf("%s: mean %v and variance %v, want %v and %v", name, mean, variance, c.mean, c.variance)
		}
	}
}
