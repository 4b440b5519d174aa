package export

var csharp = Language{
	Name: "csharp", Title: "C#", Extension: ".cs",
	syntax: syntax{
		functions: []string{"EXP", "Math.Exp", "TANH", "Math.Tanh", "SIN", "Math.Sin", "MAX", "Math.Max",
			"STEP(z)", "(z >= -1e-9 ? 1.0 : 0.0)"},
		escape: `\U%08x`,
	},
	write: writeCSharp,
}

func writeCSharp(s *source, m model) {
	s.lines("using System;\nusing System.Linq;\n\n// %s\npublic static class Network\n{", m.title)
	s.lines("    // The names of x1, x2 and the label.\n    public static readonly string[] Columns = { %s };", m.columns)
	if m.classes != "" {
		s.lines("    public static readonly string[] Classes = { %s };", m.classes)
	}

	s.lines("\n    // Returns %s.\n    public static double[] Predict(double x1, double x2)\n    {", m.returns)
	s.each("        %s;", m.scalings)
	s.lines("        double[] values = { %s };", m.features)
	if m.hidden != "" {
		s.lines(`        foreach (double[][] layer in Layers.Take(Layers.Length - 1))
            values = WeightedSums(layer, values).Select(z => %s).ToArray();`, m.hidden)
	}
	if m.output == "" {
		s.lines(`        double[] sums = WeightedSums(Layers.Last(), values);
        double[] powers = sums.Select(z => Math.Exp(z - sums.Max())).ToArray();
        return powers.Select(power => power / powers.Sum()).ToArray();
    }`)
	} else {
		s.lines("        return WeightedSums(Layers.Last(), values).Select(z => %s).ToArray();\n    }", m.result())
	}

	if m.classes != "" {
		s.lines("\n    // Returns the name of the likeliest class.\n    public static string Classify(double x1, double x2)\n    {")
		if m.midpoint != "" {
			s.lines("        return Classes[Predict(x1, x2)[0] > %s ? 1 : 0];\n    }", m.midpoint)
		} else {
			s.lines("        double[] outputs = Predict(x1, x2);\n        return Classes[Array.IndexOf(outputs, outputs.Max())];\n    }")
		}
	}

	s.lines(`
    static double[] WeightedSums(double[][] layer, double[] values)
    {
        return layer.Select(unit => unit.Last() + values.Zip(unit, (v, w) => v * w).Sum()).ToArray();
    }

    // Each row is a unit: its incoming weights, and then its bias.
    static readonly double[][][] Layers =
    {`)
	for _, units := range m.layers {
		s.lines("        new[]\n        {")
		s.each("            new double[] { %s },", units)
		s.lines("        },")
	}
	s.lines("    };\n}")
}
