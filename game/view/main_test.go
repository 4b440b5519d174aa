package view_test

import (
	"flag"
	"testing"
)

// TestMain fixes the seed of the property tests. -rapid.seed=0 frees it.
func TestMain(m *testing.M) {
	flag.Set("rapid.seed", "1")
	flag.Set("rapid.nofailfile", "true")
	m.Run()
}
