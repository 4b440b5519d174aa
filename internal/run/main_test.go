package run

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
