package suggest

import "testing"

func TestNearest(t *testing.T) {
	names := []string{"rate", "race", "hidden", "hide", "epochs", "data", "data-seed", "l2", "rmsBelow", "v"}
	for word, want := range map[string]string{
		"hiden": "hidden", "rtae": "rate", "epoch": "epochs", "HIDDEN": "hidden", "data_seed": "data-seed", "l3": "l2",
		"learning-rate": "rate", "rmsbelow": "rmsBelow", "colour": "", "": "", "x": "",
	} {
		if got := Nearest(word, names); got != want {
			t.Errorf("%q gives %q, not %q", word, got, want)
		}
	}
}
