package export

import "strings"

var golang = Language{
	Name: "go", Title: "Go", Extension: ".go",
	syntax: syntax{
		functions: []string{"EXP", "math.Exp", "TANH", "math.Tanh", "SIN", "math.Sin", "MAX", "max",
			"STEP(z)", "max(0, math.Copysign(1, z+1e-9))"},
		escape: `\U%08x`,
	},
	write: writeGo,
}

func writeGo(s *source, m model) {
	s.lines("// %s\npackage network", m.title)
	if m.output == "" {
		s.lines("\nimport (\n\t\"math\"\n\t\"slices\"\n)")
	} else if strings.Contains(m.features+m.hidden+m.output, "math.") {
		s.lines("\nimport \"math\"")
	}
	s.lines("\n// Columns names x1, x2 and the label.\nvar Columns = []string{%s}", m.columns)
	if m.classes != "" {
		s.lines("\n// Classes names the classes.\nvar Classes = []string{%s}", m.classes)
	}

	s.lines("\n// Predict returns %s.\nfunc Predict(x1, x2 float64) []float64 {", m.returns)
	s.each("\t%s", m.scalings)
	s.lines("\tvalues := []float64{%s}", m.features)
	if m.hidden != "" {
		s.lines(`	for _, layer := range layers[:len(layers)-1] {
		values = weightedSums(layer, values)
		for i, z := range values {
			values[i] = %s
		}
	}`, m.hidden)
	}
	s.lines("\tvalues = weightedSums(layers[len(layers)-1], values)")
	if m.output == "" {
		s.lines(`	largest, total := slices.Max(values), 0.0
	for i, z := range values {
		values[i] = math.Exp(z - largest)
		total += values[i]
	}
	for i := range values {
		values[i] /= total
	}`)
	} else if m.output != "z" {
		s.lines("\tfor i, z := range values {\n\t\tvalues[i] = %s\n\t}", m.output)
	}
	if m.unscale != "" {
		s.lines("\tvalues[0] = values[0]%s", m.unscale)
	}
	s.lines("\treturn values\n}")

	if m.classes != "" {
		s.lines("\n// Classify returns the name of the likeliest class.\nfunc Classify(x1, x2 float64) string {")
		if m.midpoint != "" {
			s.lines("\tif Predict(x1, x2)[0] > %s {\n\t\treturn Classes[1]\n\t}\n\treturn Classes[0]\n}", m.midpoint)
		} else {
			s.lines(`	outputs, best := Predict(x1, x2), 0
	for i, output := range outputs {
		if output > outputs[best] {
			best = i
		}
	}
	return Classes[best]
}`)
		}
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
	for _, units := range m.layers {
		s.lines("\t{")
		s.each("\t\t{%s},", units)
		s.lines("\t},")
	}
	s.lines("}")
}
