package plot

import (
	"strings"
	"testing"
)

func TestAnAxisUsesOneNumberFormat(t *testing.T) {
	for want, scale := range map[string]Scale{
		"1 0.1 0.01 0.001 0.0001": LogScale(0.0003, 0.5, 9),
		"1e0 1e−3 1e−6":           LogScale(2e-7, 0.5, 3),
		"10,000 1,000 100":        LogScale(900, 9000, 4),
		"0 0.5M 1M 1.5M":          LinearScale(1.2e6, 400),
	} {
		var labels []string
		for _, tick := range scale.Ticks {
			labels = append(labels, scale.Label(tick))
		}
		if got := strings.Join(labels, " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
