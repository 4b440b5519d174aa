package export

var csharp = Language{
	Name: "csharp", Title: "C#", Extension: ".cs",
	syntax: syntax{
		functions: []string{"EXP", "Math.Exp", "TANH", "Math.Tanh", "SIN", "Math.Sin", "MAX", "Math.Max",
			"MIN", "Math.Min", "STEP(z)", "(z >= -1e-9 ? 1.0 : 0.0)"},
		escape:          `\U%08x`,
		numberParameter: "double %s", textParameter: "string %s", listParameter: "params double[] x", listArgument: "x",
		oneHot: "%s == %s ? 1 : 0",
	},
	write: writeCSharp,
}

func writeCSharp(s *source, m model) {
	s.lines("using System;\nusing System.Linq;\n\n// %s\npublic static class Network\n{", m.title)
	s.lines("    // The names of the inputs, and then of the labels.\n    public static readonly string[] Columns = { %s };",
		m.columns)
	if m.classes != "" {
		s.lines("    public static readonly string[] Classes = { %s };", m.classes)
	}

	s.lines("\n    // Returns %s.\n    public static double[] Predict(%s)\n    {", m.returns, m.parameters)
	s.each("        %s;", m.scalings)
	s.lines("        double[] values =\n        {")
	s.each("            %s,", m.inputs)
	s.lines("        };")
	for i, layer := range m.layers {
		if layer.formula != "" {
			s.lines("        values = WeightedSums(Layers[%d], values).Select(z => %s).ToArray();", i, layer.formula)
			continue
		}
		s.lines(`        double[] sums = WeightedSums(Layers[%d], values);
        double[] powers = sums.Select(z => Math.Exp(z - sums.Max())).ToArray();
        values = powers.Select(power => power / powers.Sum()).ToArray();`, i)
	}
	s.each("        %s;", m.unscalings)
	s.lines("        return values;\n    }")

	const classify = "\n    // Returns the %s.\n    public static %s Classify(%s)\n    {"
	switch {
	case m.flags:
		s.lines(classify, "class of each label", "string[]", m.parameters)
		s.lines("        return Predict(%s).Select(output => Classes[output > %s ? 1 : 0]).ToArray();\n    }", m.arguments,
			m.threshold)
	case m.threshold != "":
		s.lines(classify, "name of the likeliest class", "string", m.parameters)
		s.lines("        return Classes[Predict(%s)[0] > %s ? 1 : 0];\n    }", m.arguments, m.threshold)
	case m.classes != "":
		s.lines(classify, "name of the likeliest class", "string", m.parameters)
		s.lines("        double[] outputs = Predict(%s);", m.arguments)
		s.lines("        return Classes[Array.IndexOf(outputs, outputs.Max())];\n    }")
	}

	s.lines(`
    static double[] WeightedSums(double[][] layer, double[] values)
    {
        return layer.Select(unit => unit.Last() + values.Zip(unit, (v, w) => v * w).Sum()).ToArray();
    }

    // Each row is a unit: its incoming weights, and then its bias.
    static readonly double[][][] Layers =
    {`)
	for _, layer := range m.layers {
		s.lines("        new[]\n        {")
		s.each("            new double[] { %s },", layer.units)
		s.lines("        },")
	}
	s.lines("    };\n}")
}
