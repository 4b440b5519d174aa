//go:build !js

package main

import (
	"slices"
	"strings"
	"testing"
)

func TestEveryWorkloadRuns(t *testing.T) {
	for _, file := range []string{"", "varied.json"} {
		workloads, err := readWorkloads(file, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, w := range workloads {
			run, err := w.job()
			if err != nil {
				t.Fatalf("%s: %v", w.Name, err)
			}
			if points, diverged := run(1); points < w.Points || points%w.Points != 0 || diverged {
				t.Errorf("%s: an epoch took %d points, diverged %v", w.Name, points, diverged)
			}
		}
	}
}

func TestFourPointsAreXOR(t *testing.T) {
	d := workload{Layers: []int{2, 2, 1}, Points: 4}.data()
	if !slices.Equal(d.Inputs, []float64{0, 0, 0, 1, 1, 0, 1, 1}) || !slices.Equal(d.Targets, []float64{0, 1, 1, 0}) {
		t.Errorf("got %+v", d)
	}
}

func TestReport(t *testing.T) {
	var out strings.Builder
	fixed := build{"xorscope-native", func(workload) (int, error) { return 7, nil }}
	err := report(&out, []workload{{Name: "xor"}}, []build{fixed}, false)
	if want := `{"workload":"xor","peer":"xorscope-native","pointsPerSecond":7}` + "\n"; err != nil || out.String() != want {
		t.Errorf("got %q, %v", out.String(), err)
	}
}

func TestBadWorkloadsAreExplained(t *testing.T) {
	for cause, w := range map[string]workload{
		`"swish" is not one of`: {Layers: []int{2, 1}, Activation: "swish", Points: 4},
		"inputs and outputs":    {Activation: "tanh", Points: 4},
		"at least one point":    {Layers: []int{2, 1}, Activation: "tanh"},
		`no trainer "sgd"`:      {Layers: []int{2, 1}, Activation: "tanh", Points: 4, Trainer: "sgd"},
	} {
		if _, err := w.job(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
