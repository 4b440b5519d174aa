package export

var javascript = Language{
	Name: "javascript", Title: "JavaScript", Extension: ".js",
	syntax: syntax{
		functions: []string{"EXP", "Math.exp", "TANH", "Math.tanh", "SIN", "Math.sin", "MAX", "Math.max",
			"STEP(z)", "(z >= -1e-9 ? 1 : 0)"},
		escape: `\u{%x}`,
	},
	write: writeJavaScript,
}

func writeJavaScript(s *source, m model) {
	s.lines("// %s\n", m.title)
	s.lines("// The names of x1, x2 and the label.\nconst columns = [%s];", m.columns)
	exports := "columns, predict"
	if m.classes != "" {
		s.lines("const classes = [%s];", m.classes)
		exports += ", classes, classify"
	}

	s.lines("\n// Returns an array with %s.\nfunction predict(x1, x2) {", m.returns)
	s.each("  %s;", m.scalings)
	s.lines("  let values = [%s];", m.features)
	if m.hidden != "" {
		s.lines(`  for (const layer of layers.slice(0, -1)) {
    values = weightedSums(layer, values).map((z) => %s);
  }`, m.hidden)
	}
	if m.output == "" {
		s.lines(`  const sums = weightedSums(layers.at(-1), values);
  const powers = sums.map((z) => Math.exp(z - Math.max(...sums)));
  const total = powers.reduce((a, b) => a + b);
  return powers.map((power) => power / total);
}`)
	} else {
		s.lines("  return weightedSums(layers.at(-1), values).map((z) => %s);\n}", m.result())
	}

	if m.classes != "" {
		s.lines("\n// Returns the name of the likeliest class.\nfunction classify(x1, x2) {")
		if m.midpoint != "" {
			s.lines("  return classes[predict(x1, x2)[0] > %s ? 1 : 0];\n}", m.midpoint)
		} else {
			s.lines("  const outputs = predict(x1, x2);\n  return classes[outputs.indexOf(Math.max(...outputs))];\n}")
		}
	}

	s.lines(`
function weightedSums(layer, values) {
  return layer.map((unit) => values.reduce((sum, value, i) => sum + unit[i] * value, unit.at(-1)));
}

// Each row is a unit: its incoming weights, and then its bias.
const layers = [`)
	for _, units := range m.layers {
		s.lines("  [")
		s.each("    [%s],", units)
		s.lines("  ],")
	}
	s.lines("];\n\n"+`if (typeof module !== "undefined") module.exports = { %s };`, exports)
}
