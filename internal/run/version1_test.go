package run

import (
	"encoding/json"
	"slices"
	"testing"

	"xorscope/internal/setup"
)

// The files in testdata/version1 were saved in mid-run by the first release, which then carried each to its end.
func TestVersion1RunsCarryOnToTheSameBits(t *testing.T) {
	var ends map[string]struct {
		Epochs  int
		Weights []float64
	}
	if err := json.Unmarshal([]byte(read(t, "version1-ends.json")), &ends); err != nil || len(ends) != 11 {
		t.Fatalf("%d ends, %v", len(ends), err)
	}
	for name, want := range ends {
		r, _, err := Open([]byte(read(t, "version1/"+name)))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		saved, err := r.Save(setup.Setup{})
		if err != nil {
			t.Fatal(err)
		}
		resaved, _, err := Open(saved)
		if err != nil {
			t.Fatalf("%s, saved again: %v", name, err)
		}
		for way, r := range map[string]*Run{"carried on": r, "saved again": resaved, "replayed": start(t, r.Setup())} {
			if finish(r).Now().Epoch != want.Epochs || !slices.Equal(r.Weights(), want.Weights) {
				t.Errorf("%s, %s: ends at %v with other weights than the first release, in %s", name, way, r.Now(), r.Setup())
			}
		}
	}
}
