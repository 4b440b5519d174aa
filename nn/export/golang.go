package export

import (
	"slices"
	"strings"
)

var golang = Language{
	Name: "go", Title: "Go", Extension: ".go",
	syntax: syntax{
		functions: []string{"EXP", "math.Exp", "TANH", "math.Tanh", "SIN", "math.Sin", "MAX", "max",
			"MIN", "min", "STEP(z)", "max(0, math.Copysign(1, z+1e-9))"},
		escape:          `\U%08x`,
		numberParameter: "%s float64", textParameter: "%s string", listParameter: "x ...float64", listArgument: "x...",
		oneHot: "oneIf(%s == %s)",
	},
	write: writeGo,
}

func writeGo(s *source, m model) {
	s.lines("// %s\npackage network", m.title)
	usesMath := func(l layer) bool { return strings.Contains(l.formula, "math.") }
	if m.layers[len(m.layers)-1].formula == "" {
		s.lines("\nimport (\n\t\"math\"\n\t\"slices\"\n)")
	} else if slices.ContainsFunc(m.layers, usesMath) || slices.ContainsFunc(m.inputs, isSine) {
		s.lines("\nimport \"math\"")
	}
	s.lines("\n// Columns names the inputs, and then the labels.\nvar Columns = []string{%s}", m.columns)
	if m.classes != "" {
		s.lines("\n// Classes names the classes.\nvar Classes = []string{%s}", m.classes)
	}
	writeGoPredict(s, m)
	if m.classes != "" {
		writeGoClassify(s, m)
	}
	if strings.Contains(m.parameters, "string") {
		s.lines("\nfunc oneIf(condition bool) float64 {\n\tif condition {\n\t\treturn 1\n\t}\n\treturn 0\n}")
	}

	s.lines(`
func weightedSums(layer [][]float64, values []float64) []float64 {
	sums := make([]float64, len(layer))
	for i, unit := range layer {
		sums[i] = unit[len(values)]
		for j, value := range values {
			sums[i] += unit[j] * value
		}
	}
	return sums
}

// Each row is a unit: its incoming weights, and then its bias.
var layers = [][][]float64{`)
	for _, layer := range m.layers {
		s.lines("\t{")
		s.each("\t\t{%s},", layer.units)
		s.lines("\t},")
	}
	s.lines("}")
}

func isSine(input string) bool { return strings.HasPrefix(input, "math.Sin") }

func writeGoPredict(s *source, m model) {
	s.lines("\n// Predict returns %s.\nfunc Predict(%s) []float64 {", m.returns, m.parameters)
	s.each("\t%s", m.scalings)
	s.lines("\tvalues := []float64{")
	s.each("\t\t%s,", m.inputs)
	s.lines("\t}")
	for i, layer := range m.layers {
		s.lines("\tvalues = weightedSums(layers[%d], values)", i)
		if layer.formula == "" {
			s.lines(`	largest, total := slices.Max(values), 0.0
	for i, z := range values {
		values[i] = math.Exp(z - largest)
		total += values[i]
	}
	for i := range values {
		values[i] /= total
	}`)
		} else if layer.formula != "z" {
			s.lines("\tfor i, z := range values {\n\t\tvalues[i] = %s\n\t}", layer.formula)
		}
	}
	s.each("\t%s", m.unscalings)
	s.lines("\treturn values\n}")
}

func writeGoClassify(s *source, m model) {
	if m.flags {
		s.lines(`
// Classify returns the class of each label.
func Classify(%s) (classes []string) {
	for _, output := range Predict(%s) {
		class := Classes[0]
		if output > %s {
			class = Classes[1]
		}
		classes = append(classes, class)
	}
	return classes
}`, m.parameters, m.arguments, m.threshold)
		return
	}
	s.lines("\n// Classify returns the name of the likeliest class.\nfunc Classify(%s) string {", m.parameters)
	if m.threshold != "" {
		s.lines("\tif Predict(%s)[0] > %s {\n\t\treturn Classes[1]\n\t}\n\treturn Classes[0]\n}", m.arguments, m.threshold)
		return
	}
	s.lines(`	outputs, best := Predict(%s), 0
	for i, output := range outputs {
		if output > outputs[best] {
			best = i
		}
	}
	return Classes[best]
}`, m.arguments)
}
