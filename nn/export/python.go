package export

var python = Language{
	Name: "python", Title: "Python", Extension: ".py",
	syntax: syntax{
		// Python's exp raises an error where the others return infinity.
		functions: []string{"EXP(-z)", "math.exp(min(-z, 700))", "TANH", "math.tanh", "SIN", "math.sin", "MAX", "max",
			"STEP(z)", "float(z >= -1e-9)"},
		escape: `\U%08x`,
	},
	write: writePython,
}

func writePython(s *source, m model) {
	s.lines(`"""%s"""`+"\n\nimport math\n", m.title)
	s.lines("# The names of x1, x2 and the label.\nCOLUMNS = [%s]", m.columns)
	if m.classes != "" {
		s.lines("CLASSES = [%s]", m.classes)
	}

	s.lines("\n\ndef predict(x1, x2):\n"+`    """Return a list with %s."""`, m.returns)
	s.each("    %s", m.scalings)
	s.lines("    values = [%s]", m.features)
	if m.hidden != "" {
		s.lines("    for layer in LAYERS[:-1]:\n        values = [%s for z in weighted_sums(layer, values)]", m.hidden)
	}
	if m.output == "" {
		s.lines(`    sums = weighted_sums(LAYERS[-1], values)
    powers = [math.exp(z - max(sums)) for z in sums]
    return [power / sum(powers) for power in powers]`)
	} else {
		s.lines("    return [%s for z in weighted_sums(LAYERS[-1], values)]", m.result())
	}

	if m.classes != "" {
		s.lines("\n\ndef classify(x1, x2):\n" + `    """Return the name of the likeliest class."""`)
		if m.midpoint != "" {
			s.lines("    return CLASSES[1 if predict(x1, x2)[0] > %s else 0]", m.midpoint)
		} else {
			s.lines("    outputs = predict(x1, x2)\n    return CLASSES[outputs.index(max(outputs))]")
		}
	}

	s.lines(`

def weighted_sums(layer, values):
    return [sum((w * v for w, v in zip(unit, values)), unit[-1]) for unit in layer]


# Each row is a unit: its incoming weights, and then its bias.
LAYERS = [`)
	for _, units := range m.layers {
		s.lines("    [")
		s.each("        [%s],", units)
		s.lines("    ],")
	}
	s.lines("]")
}
