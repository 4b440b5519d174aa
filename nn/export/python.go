package export

var python = Language{
	Name: "python", Title: "Python", Extension: ".py",
	syntax: syntax{
		// Python's exp raises an error where the others return infinity.
		functions: []string{"EXP(-z)", "math.exp(min(-z, 700))", "TANH", "math.tanh", "SIN", "math.sin", "MAX", "max",
			"MIN", "min", "STEP(z)", "float(z >= -1e-9)"},
		escape:          `\U%08x`,
		numberParameter: "%s", textParameter: "%s", listParameter: "*x", listArgument: "*x",
		oneHot: "float(%s == %s)",
	},
	write: writePython,
}

func writePython(s *source, m model) {
	s.lines(`"""%s"""`+"\n\nimport math\n", m.title)
	s.lines("# The names of the inputs, and then of the labels.\nCOLUMNS = [%s]", m.columns)
	if m.classes != "" {
		s.lines("CLASSES = [%s]", m.classes)
	}

	s.lines("\n\ndef predict(%s):\n"+`    """Return a list with %s."""`, m.parameters, m.returns)
	s.each("    %s", m.scalings)
	s.lines("    values = [")
	s.each("        %s,", m.inputs)
	s.lines("    ]")
	for i, layer := range m.layers {
		if layer.formula != "" {
			s.lines("    values = [%s for z in weighted_sums(LAYERS[%d], values)]", layer.formula, i)
			continue
		}
		s.lines(`    sums = weighted_sums(LAYERS[%d], values)
    powers = [math.exp(z - max(sums)) for z in sums]
    values = [power / sum(powers) for power in powers]`, i)
	}
	s.each("    %s", m.unscalings)
	s.lines("    return values")

	const classify = "\n\ndef classify(%s):\n" + `    """Return the %s."""`
	switch {
	case m.flags:
		s.lines(classify, m.parameters, "class of each label")
		s.lines("    return [CLASSES[1 if output > %s else 0] for output in predict(%s)]", m.threshold, m.arguments)
	case m.threshold != "":
		s.lines(classify, m.parameters, "name of the likeliest class")
		s.lines("    return CLASSES[1 if predict(%s)[0] > %s else 0]", m.arguments, m.threshold)
	case m.classes != "":
		s.lines(classify, m.parameters, "name of the likeliest class")
		s.lines("    outputs = predict(%s)\n    return CLASSES[outputs.index(max(outputs))]", m.arguments)
	}

	s.lines(`

def weighted_sums(layer, values):
    return [sum((w * v for w, v in zip(unit, values)), unit[-1]) for unit in layer]


# Each row is a unit: its incoming weights, and then its bias.
LAYERS = [`)
	for _, layer := range m.layers {
		s.lines("    [")
		s.each("        [%s],", layer.units)
		s.lines("    ],")
	}
	s.lines("]")
}

// PythonString returns a literal for any text.
func PythonString(text string) string { return python.syntax.quote(text) }
