package format

import "testing"

func TestPercentRoundsButNeverToAllOrNone(t *testing.T) {
	for counts, want := range map[[2]int]string{{2, 3}: "66.7%", {9999, 10000}: "99.9%", {1, 10000}: "0.1%", {4, 4}: "100%",
		{0, 4}: "0%"} {
		if got := Percent(counts[0], counts[1]); got != want {
			t.Errorf("%v: got %s, want %s", counts, got, want)
		}
	}
}
