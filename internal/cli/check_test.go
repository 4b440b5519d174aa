package cli

import (
	"strings"
	"testing"
)

func TestCheckFailsWhenItComparesNothing(t *testing.T) {
	for _, line := range []string{"check --init zero", "check --weights 900,900,900,900,900,900,900,900,900"} {
		r := execute(line)
		if r.status != 1 || !strings.Contains(r.stderr, "compared nothing") || strings.Contains(r.stdout, "Passed") {
			t.Errorf("%s: got %+v", line, r)
		}
	}
}
