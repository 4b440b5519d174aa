package tryrow_test

import (
	"fmt"
	"strings"
	"testing"

	"xorscope/game/apptest"
)

func TestATypedRowGetsItsOutputs(t *testing.T) {
	a := apptest.Open(t, "preset=backprop&at=20000", 1280, 720)
	a.Click("settings")
	a.Click("try-row")
	for _, c := range []struct{ typed, output, message string }{
		{"1", "0.989", "= 1."},
		{"0,0", "0.013", "= 0."},
		{"yes", "0.989", "= 1."},
		{"one", "0.989", `"one" is not a number`},
		{"-50", "", "do not rely on that"},
	} {
		a.Enter("try-1", c.typed)
		got := fmt.Sprint(a.Control("try-output-0").Name, " ", a.Control("dialog-message").Name)
		if !strings.Contains(got, c.output) || !strings.Contains(got, c.message) {
			t.Errorf("%s gives %s", c.typed, got)
		}
	}
}
