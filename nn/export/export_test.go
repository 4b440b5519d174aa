package export

import (
	"fmt"
	"go/format"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"xorscope/nn"
	"xorscope/nn/dataset"
	"xorscope/nn/random"
)

// awkward names try to end a string, a comment, a line or a script, or to be a format.
var awkward = []string{
	`"; exit(1); "\`, "a\nb\r*/ \"\"\" ''' `${x}` {0}", "\u2028\u2029\u0085\u202e\ufeff\x00",
	"</script><!-- %s %!d EXP math.", "Adélie 企鵝 🐧 \U000e0001",
}

// probes are the inputs that every export is given. The last saturates a sigmoid.
var probes = [][2]float64{{0, 1}, {41.5, -3.25}, {38, -1.5}, {-9000, 7000}}

type example struct {
	network  nn.Network
	weights  []float64
	encoding dataset.Encoding
	classes  []string
}

// examples has every hidden activation with every output and kind of label.
func examples() []example {
	r := random.New(1, 0)
	var all []example
	for _, activation := range nn.HiddenActivations {
		for _, output := range nn.OutputActivations {
			for _, classes := range [][]string{nil, awkward[3:], awkward} {
				if classes == nil && output == nn.Softmax {
					continue
				}
				s := dataset.Set{
					Inputs: []dataset.Column{
						{Axis: dataset.Axis{Name: awkward[0]}, Standard: dataset.Standard{Mean: 40, Scale: 5.5}},
						{Axis: dataset.Axis{Name: awkward[1]}, Standard: dataset.Standard{Mean: -2, Scale: 3}},
					},
					Labels: []dataset.Column{
						{Axis: dataset.Axis{Name: awkward[2], Min: -50, Max: 2e6}, Standard: dataset.Standard{Mean: 300, Scale: 25}},
					},
					Classes: classes,
				}
				features, hidden := dataset.Features, []int{4, 3}
				switch len(all) % 7 {
				case 0:
					s.Inputs[0].Standard, s.Labels[0].Standard = dataset.Standard{Scale: 1}, dataset.Standard{Scale: 1}
					features = []dataset.Feature{dataset.X2}
				case 3:
					features, hidden = dataset.Features[:2], nil
				}
				e := dataset.NewEncoding(s, features, output, dataset.ScaleStandard)
				n := nn.Network{Sizes: slices.Concat([]int{len(features)}, hidden, []int{e.Outputs()}), Activation: activation, Output: output}
				all = append(all, example{n, n.InitialWeights(nn.Uniform, &r), e, classes})
			}
		}
	}
	return all
}

func (x example) source(l Language) string {
	return l.Source(x.network, x.weights, x.encoding, x.classes)
}

// expect returns what the engine gives for a point, and the names that the export should print.
func (x example) expect(probe [2]float64) (outputs []float64, names []string) {
	inputs := make([]float64, len(x.encoding.Features))
	x.encoding.Inputs(inputs, probe[:])
	outputs = nn.NewPass(x.network).Forward(x.weights, inputs)
	names = slices.Clone(awkward[:3])
	switch {
	case x.classes == nil:
		return []float64{x.encoding.Value(0, outputs[0])}, names
	case len(outputs) > 1:
		// Saturated outputs tie or nearly so, and rounding then picks the class.
		if sorted := slices.Sorted(slices.Values(outputs)); sorted[len(sorted)-1]-sorted[len(sorted)-2] < 1e-9 {
			return outputs, names
		}
		return outputs, append(names, x.classes[slices.Index(outputs, slices.Max(outputs))])
	case outputs[0] > x.network.Midpoint():
		return outputs, append(names, x.classes[1])
	}
	return outputs, append(names, x.classes[0])
}

// probeList writes the probes as a list's elements.
func probeList(format string) string {
	return join(probes, ", ", func(p [2]float64) string { return fmt.Sprintf(format, p[0], p[1]) })
}

// compare checks a driver's report. That has a line for each example and
// probe: the outputs, a semicolon, and the columns and class in hexadecimal.
func compare(t *testing.T, l Language, report string) {
	t.Helper()
	all, lines := examples(), strings.Split(strings.TrimSpace(report), "\n")
	if len(lines) != len(all)*len(probes) {
		t.Fatalf("got %d lines, want %d:\n%s", len(lines), len(all)*len(probes), report)
	}
	for i, line := range lines {
		x, probe := all[i/len(probes)], probes[i%len(probes)]
		outputs, names := x.expect(probe)
		gotOutputs, gotNames, _ := strings.Cut(line, ";")
		sameOutputs := slices.EqualFunc(strings.Fields(gotOutputs), outputs, func(text string, want float64) bool {
			got, err := strconv.ParseFloat(text, 64)
			return err == nil && math.Abs(got-want) <= 1e-7*max(1, math.Abs(want))
		})
		wantNames := join(names, " ", func(name string) string { return fmt.Sprintf("%x", name) })
		if !sameOutputs || !strings.HasPrefix(gotNames, wantNames) {
			t.Fatalf("at %v got %s, want %v;%s from:\n%s", probe, line, outputs, wantNames, x.source(l))
		}
	}
}

func writeFile(t *testing.T, dir, name, text string) {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// run returns what a tool prints. If it is missing, the test fails and says how to install it.
func run(t *testing.T, dir, install, tool string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath(tool); err != nil {
		t.Fatalf("%s is missing; install it with: %s", tool, install)
	}
	var stderr strings.Builder
	command := exec.CommandContext(t.Context(), tool, args...)
	command.Dir, command.Stderr = dir, &stderr
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", tool, err, out, &stderr)
	}
	return string(out)
}

func TestGo(t *testing.T) {
	dir := t.TempDir()
	var imports, calls source
	for i, x := range examples() {
		writeFile(t, dir, fmt.Sprintf("n%d/network.go", i), x.source(golang))
		imports.lines(`import n%d "exports/n%[1]d"`, i)
		if x.classes == nil {
			calls.lines("report(n%d.Columns, n%[1]d.Predict, nil)", i)
		} else {
			calls.lines("report(n%d.Columns, n%[1]d.Predict, n%[1]d.Classify)", i)
		}
	}
	writeFile(t, dir, "go.mod", "module exports\ngo 1.27\n")
	writeFile(t, dir, "main.go", "package main\nimport \"fmt\"\n"+imports.String()+"func main() {\n"+calls.String()+`}
func report(columns []string, predict func(x, y float64) []float64, classify func(x, y float64) string) {
	for _, p := range [][2]float64{`+probeList("{%g, %g}")+`} {
		for _, output := range predict(p[0], p[1]) {
			fmt.Print(output, " ")
		}
		fmt.Printf(";%x %x %x", columns[0], columns[1], columns[2])
		if classify != nil {
			fmt.Printf(" %x", classify(p[0], p[1]))
		}
		fmt.Println()
	}
}`)
	compare(t, golang, run(t, dir, "apt-get install golang", "go", "run", "."))
}

func TestGoIsFormatted(t *testing.T) {
	for _, x := range examples() {
		code := x.source(golang)
		if formatted, err := format.Source([]byte(code)); err != nil || string(formatted) != code {
			t.Fatalf("gofmt gives %v and:\n%s\nfor:\n%s", err, formatted, code)
		}
	}
}

func TestNamesLeaveNoMarkupOrHiddenCharacters(t *testing.T) {
	for _, l := range Languages {
		code := examples()[2].source(l)
		if strings.ContainsAny(code, "<\r\x00\u0085\u2028\u2029\u202e\ufeff\U000e0001") || !strings.Contains(code, "Adélie 企鵝 🐧") {
			t.Errorf("%s:\n%s", l.Title, code)
		}
	}
}
