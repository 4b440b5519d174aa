package export

var javascript = Language{
	Name: "javascript", Title: "JavaScript", Extension: ".js",
	syntax: syntax{
		functions: []string{"EXP", "Math.exp", "TANH", "Math.tanh", "SIN", "Math.sin", "MAX", "Math.max",
			"MIN", "Math.min", "STEP(z)", "(z >= -1e-9 ? 1 : 0)"},
		escape:          `\u{%x}`,
		numberParameter: "%s", textParameter: "%s", listParameter: "...x", listArgument: "...x",
		oneHot: "Number(%s === %s)",
	},
	write: writeJavaScript,
}

func writeJavaScript(s *source, m model) {
	s.lines("// %s\n", m.title)
	s.lines("// The names of the inputs, and then of the labels.\nconst columns = [%s];", m.columns)
	exports := "columns, predict"
	if m.classes != "" {
		s.lines("const classes = [%s];", m.classes)
		exports += ", classes, classify"
	}

	s.lines("\n// Returns an array with %s.\nfunction predict(%s) {", m.returns, m.parameters)
	s.each("  %s;", m.scalings)
	s.lines("  let values = [")
	s.each("    %s,", m.inputs)
	s.lines("  ];")
	for i, layer := range m.layers {
		if layer.formula != "" {
			s.lines("  values = weightedSums(layers[%d], values).map((z) => %s);", i, layer.formula)
			continue
		}
		s.lines(`  const sums = weightedSums(layers[%d], values);
  const powers = sums.map((z) => Math.exp(z - Math.max(...sums)));
  const total = powers.reduce((a, b) => a + b);
  values = powers.map((power) => power / total);`, i)
	}
	s.each("  %s;", m.unscalings)
	s.lines("  return values;\n}")

	const classify = "\n// Returns the %s.\nfunction classify(%s) {"
	switch {
	case m.flags:
		s.lines(classify, "class of each label", m.parameters)
		s.lines("  return predict(%s).map((output) => classes[output > %s ? 1 : 0]);\n}", m.arguments, m.threshold)
	case m.threshold != "":
		s.lines(classify, "name of the likeliest class", m.parameters)
		s.lines("  return classes[predict(%s)[0] > %s ? 1 : 0];\n}", m.arguments, m.threshold)
	case m.classes != "":
		s.lines(classify, "name of the likeliest class", m.parameters)
		s.lines("  const outputs = predict(%s);\n  return classes[outputs.indexOf(Math.max(...outputs))];\n}", m.arguments)
	}

	s.lines(`
function weightedSums(layer, values) {
  return layer.map((unit) => values.reduce((sum, value, i) => sum + unit[i] * value, unit.at(-1)));
}

// Each row is a unit: its incoming weights, and then its bias.
const layers = [`)
	for _, layer := range m.layers {
		s.lines("  [")
		s.each("    [%s],", layer.units)
		s.lines("  ],")
	}
	s.lines("];\n\n"+`if (typeof module !== "undefined") module.exports = { %s };`, exports)
}
