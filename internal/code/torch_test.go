//go:build system

package code

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// driver runs each script as a program, and prints its weights in xorscope's order.
const driver = `
import contextlib, json, runpy, sys, torch
for path in sys.argv[1:]:
    with contextlib.redirect_stdout(sys.stderr):
        layers = runpy.run_path(path, run_name="__main__")["layers"]
    biases = [torch.zeros(len(layer.weight)) if layer.bias is None else layer.bias for layer in layers]
    rows = [torch.cat([layer.weight, bias[:, None]], dim=1) for layer, bias in zip(layers, biases)]
    print(json.dumps(torch.cat([row.flatten() for row in rows]).tolist()))
`

func TestPyTorchEndsOnOurWeights(t *testing.T) {
	python := os.Getenv("PYTORCH_PYTHON")
	if python == "" {
		t.Fatal("set PYTORCH_PYTHON to a Python that has PyTorch; make test-system installs one")
	}
	const sample = "points=60&shuffle=false&target=0&epochs=15&"
	links := []string{
		"preset=backprop&epochs=1000",
		"preset=worked-example",
		"hidden=3&momentum=0.9&epochs=200&edits=0:weight=1,0.25;0:label=0,1;50:epochs=100",
		"trainer=adam&hidden=4&batch=all",
		"hidden=3&bias=none&epochs=50",
		"hidden=3&bias=fixed&output=tanh&loss=cross-entropy&epochs=50",
		"data=half-adder&epochs=50",
		sample + "data=circle&hidden=5,4,3&activation=relu,leaky-relu,linear&l1=0.001&l2=0.01&batch=16",
		sample + "data=spiral&trainer=adam&features=x1,x2,x1x2,sinx1&batch=7&l2=0.01",
		sample + "data=moons&output=softmax&loss=squared",
		sample + "data=peaks&trainer=adam",
		"data=iris&trainer=adam&shuffle=false&epochs=20&patience=off",
		"data=file&shuffle=false&batch=2&epochs=30&patience=off",
		"data=circle&points=60&epochs=3&shuffle=true",
	}
	arguments, want := []string{"-c", driver}, [][]float64{}
	for i, link := range links {
		r := trained(t, link)
		script, err := writeTorch(r)
		if err != nil {
			t.Fatalf("%s: %v", link, err)
		}
		path := filepath.Join(t.TempDir(), fmt.Sprint(i, ".torch.py"))
		if err := os.WriteFile(path, []byte(script), 0o600); err != nil {
			t.Fatal(err)
		}
		arguments, want = append(arguments, path), append(want, slices.Clone(r.Weights()))
	}

	var stderr strings.Builder
	command := exec.CommandContext(t.Context(), python, arguments...)
	command.Stderr, command.Env = &stderr, append(os.Environ(), "OMP_NUM_THREADS=1")
	out, err := command.Output()
	lines := strings.Split(strings.TrimSpace(string(out)), "\n")
	if err != nil || len(lines) != len(links) {
		t.Fatalf("%v, after %d scripts: %s", err, len(lines), &stderr)
	}
	for i, line := range lines {
		var got []float64
		if err := json.Unmarshal([]byte(line), &got); err != nil || len(got) != len(want[i]) {
			t.Fatalf("%s: got %s and %v", links[i], line, err)
		}
		worst := 0.0
		for j := range got {
			worst = max(worst, math.Abs(got[j]-want[i][j]))
		}
		t.Logf("%.1e %s", worst, links[i])
		if shuffled := strings.Contains(links[i], "shuffle=true"); worst > 1e-9 != shuffled {
			t.Errorf("%s: the weights differ by up to %g", links[i], worst)
		}
	}
}
