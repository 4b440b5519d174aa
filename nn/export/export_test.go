package export

import (
	"fmt"
	"go/format"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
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

// probes are the first two inputs that every export is given. The last saturates a sigmoid.
var probes = [][2]float64{{0, 1}, {41.5, -3.25}, {38, -1.5}, {-9000, 7000}}

type example struct {
	network  nn.Network
	weights  []float64
	encoding dataset.Encoding
}

func column(name string, mean, scale float64) dataset.Column {
	return dataset.Column{Name: name, Min: -50, Max: 2e6, Standard: dataset.Standard{Mean: mean, Scale: scale}}
}

// examples has every hidden activation with every output and kind of label, on inputs of each kind in turn.
func examples() (all []example) {
	x1, x2, label := column(awkward[0], 40, 5.5), column(awkward[1], -2, 3), column(awkward[2], 300, 25)
	one, two := []dataset.Column{label}, []dataset.Column{label, column("other", 0, 1)}
	r := random.New(1, 0)
	for i, activation := range nn.HiddenActivations {
		for _, output := range nn.OutputActivations {
			for _, s := range []dataset.Set{
				{Labels: one}, {Labels: one, Classes: awkward[3:]}, {Labels: one, Classes: awkward},
				{Labels: two}, {Labels: two, Classes: awkward[:2]},
			} {
				if output == nn.Softmax && (s.Classes == nil || s.Flags()) {
					continue
				}
				s.Inputs = []dataset.Column{x1, x2}
				features, hidden := dataset.Features, []int{4, 3}
				switch len(all) % 7 {
				case 0:
					s.Inputs[0], features = column("x1", 0, 1), []dataset.Feature{dataset.X2}
				case 1:
					s.Inputs = s.Inputs[:1]
				case 2:
					s.Inputs = append(s.Inputs, dataset.CategoryColumn("text", awkward))
				case 3:
					features, hidden = dataset.Features[:2], nil
				case 4:
					s.Inputs = slices.Repeat(s.Inputs, mostParameters)
				}
				e := dataset.NewEncoding(s, features, output, dataset.ScaleStandard)
				if len(all)%3 == 0 {
					e.InputScaling[0].Low, e.InputScaling[0].High = -3, 40
				}
				n := nn.Network{Sizes: slices.Concat([]int{e.Width()}, hidden, []int{e.Outputs()}), Activation: activation,
					Output: output}
				if len(all)%2 == 0 && hidden != nil {
					n.Activations = []nn.Activation{activation, nn.HiddenActivations[(i+1)%len(nn.HiddenActivations)]}
				}
				all = append(all, example{n, n.InitialWeights(nn.Uniform, &r), e})
			}
		}
	}
	return all
}

func (x example) source(l Language) string { return l.Source(x.network, x.weights, x.encoding) }

// row returns the values of the input columns for one of the probes.
func (x example) row(probe int) (values []float64) {
	for i, column := range x.encoding.Columns {
		if column.Categories != nil {
			values = append(values, float64(probe))
		} else {
			values = append(values, probes[probe][i%2]+float64(i/2))
		}
	}
	return values
}

// writeCalls writes, for each probe, a call of the driver's report function. It takes the columns, the outputs
// and the classes. Predict and classify are formats of the example's number and the arguments.
func writeCalls(s *source, l Language, index int, x example, columns, predict, classify, none string) {
	for probe := range probes {
		var arguments []string
		for i, value := range x.row(probe) {
			if categories := x.encoding.Columns[i].Categories; categories != nil {
				arguments = append(arguments, l.syntax.quote(categories[int(value)]))
			} else {
				arguments = append(arguments, number(value))
			}
		}
		call := func(format string) string { return fmt.Sprintf(format, index, strings.Join(arguments, ", ")) }
		classes := none
		if x.encoding.Classes != nil {
			classes = call(classify)
		}
		s.lines("report(%s, %s, %s);", fmt.Sprintf(columns, index), call(predict), classes)
	}
}

// expect returns what the engine gives for a probe, and the names that the export should print.
func (x example) expect(probe int) (outputs []float64, names []string) {
	e := x.encoding
	inputs, answers := make([]float64, e.Width()), make([]float64, len(e.Labels))
	e.Inputs(inputs, x.row(probe))
	outputs = nn.NewPass(x.network).Forward(x.weights, inputs)
	e.Answers(answers, outputs)
	for _, column := range slices.Concat(e.Columns, e.Labels) {
		names = append(names, column.Name)
	}
	if e.Classes == nil {
		return answers, names
	}
	// Saturated outputs tie or nearly so, and rounding then picks the class.
	sorted := slices.Sorted(slices.Values(outputs))
	if last := len(sorted) - 1; len(outputs) > len(answers) && sorted[last]-sorted[last-1] < 1e-9 {
		return outputs, names
	}
	for _, class := range answers {
		names = append(names, e.Classes[int(class)])
	}
	return outputs, names
}

// compare checks a driver's report. That has a line for each example and
// probe: the outputs, a semicolon, and the columns and classes in hexadecimal.
func compare(t *testing.T, l Language, report string) {
	t.Helper()
	all, lines := examples(), strings.Split(strings.TrimSpace(report), "\n")
	if len(lines) != len(all)*len(probes) {
		t.Fatalf("got %d lines, want %d:\n%s", len(lines), len(all)*len(probes), report)
	}
	for i, line := range lines {
		x, probe := all[i/len(probes)], i%len(probes)
		outputs, names := x.expect(probe)
		gotOutputs, gotNames, _ := strings.Cut(line, ";")
		sameOutputs := slices.EqualFunc(strings.Fields(gotOutputs), outputs, func(text string, want float64) bool {
			got, err := strconv.ParseFloat(text, 64)
			return err == nil && math.Abs(got-want) <= 1e-7*max(1, math.Abs(want))
		})
		wantNames := join(names, " ", func(name string) string { return fmt.Sprintf("%x", name) })
		if !sameOutputs || !strings.HasPrefix(gotNames, wantNames) {
			t.Fatalf("at %v got %s, want %v;%s from:\n%s", x.row(probe), line, outputs, wantNames, x.source(l))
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

// The examples share one package, with a prefix on each name, since a package for each would be slow to build.
func TestGo(t *testing.T) {
	dir := t.TempDir()
	declared := regexp.MustCompile(`\b(Columns|Classes|Predict|Classify|oneIf|weightedSums|layers)\b`)
	var calls source
	for i, x := range examples() {
		code := strings.Replace(x.source(golang), "package network", "package main", 1)
		writeFile(t, dir, fmt.Sprintf("n%d.go", i), declared.ReplaceAllString(code, fmt.Sprintf("n%d$1", i)))
		classify := "[]string{n%dClassify(%s)}"
		if len(x.encoding.Labels) > 1 {
			classify = "n%dClassify(%s)"
		}
		writeCalls(&calls, golang, i, x, "n%dColumns", "n%dPredict(%s)", classify, "nil")
	}
	writeFile(t, dir, "go.mod", "module exports\ngo 1.27\n")
	writeFile(t, dir, "main.go", "package main\nimport \"fmt\"\nfunc main() {\n"+calls.String()+`}
func report(columns []string, outputs []float64, classes []string) {
	for _, output := range outputs {
		fmt.Print(output, " ")
	}
	fmt.Print(";")
	for _, name := range append(columns, classes...) {
		fmt.Printf("%x ", name)
	}
	fmt.Println()
}`)
	compare(t, golang, run(t, dir, "apt-get install golang", "go", "run", "-gcflags=-N -l", "."))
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
		if strings.ContainsAny(code, "<\r\x00\u0085\u2028\u2029\u202e\ufeff\U000e0001") ||
			!strings.Contains(code, "Adélie 企鵝 🐧") {
			t.Errorf("%s:\n%s", l.Title, code)
		}
	}
}
