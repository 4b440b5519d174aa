//go:build !js

package main

import (
	"slices"
	"strings"
	"testing"
)

func TestEveryWorkloadRuns(t *testing.T) {
	for _, file := range []string{"standard.json", "varied.json"} {
		workloads, err := readWorkloads(file)
		if err != nil || len(workloads) == 0 {
			t.Fatalf("%s: %d workloads, %v", file, len(workloads), err)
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
