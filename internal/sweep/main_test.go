package sweep

import (
	"flag"
	"testing"
)

// TestMain makes the property tests repeatable. With -rapid.seed=0 they try new cases.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

// whole returns a sweep through every run of the plan.
func (p *Plan) whole() *Sweep {
	taken := 0
	return p.Take(func() (int, bool) {
		taken++
		return taken - 1, taken <= p.Len()
	})
}
