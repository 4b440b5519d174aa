package export

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"xorscope/nn"
	"xorscope/nn/dataset"
)

// A model is a network as pieces of code in one language.
type model struct {
	title   string // a sentence for the top of the file
	returns string // what predict returns, to end a sentence

	columns string // string literals: the names of x1, x2 and the label
	classes string // string literals, or empty for regression

	layers   [][]string // for each unit of each layer, its weights and then its bias
	scalings []string   // assignments to x1 and x2
	features string     // expressions of x1 and x2
	hidden   string     // an expression of z, or empty with no hidden layers
	output   string     // an expression of z, or empty for softmax
	unscale  string     // what follows an output to put it in the label's units, or empty
	midpoint string     // the single output that divides two classes, or empty
}

// The formulas are written for every language at once. A syntax spells their functions.
var (
	featureFormulas = map[dataset.Feature]string{
		dataset.X1:    "x1",
		dataset.X2:    "x2",
		dataset.X1X1:  "x1 * x1",
		dataset.X2X2:  "x2 * x2",
		dataset.X1X2:  "x1 * x2",
		dataset.SinX1: "SIN(x1)",
		dataset.SinX2: "SIN(x2)",
	}
	activationFormulas = map[nn.Activation]string{
		nn.Sigmoid:   "1 / (1 + EXP(-z))",
		nn.Tanh:      "TANH(z)",
		nn.ReLU:      "MAX(z, 0.0)",
		nn.LeakyReLU: "MAX(z, " + number(nn.Leak) + "*z)",
		nn.Linear:    "z",
		nn.Sine:      "SIN(z)",
		nn.Step:      "STEP(z)",
	}
)

func (s syntax) describe(n nn.Network, weights []float64, e dataset.Encoding, classes []string) model {
	spell := strings.NewReplacer(s.functions...).Replace
	m := model{
		title:    "A " + join(n.Sizes, "-", strconv.Itoa) + " neural network, trained in xorscope.",
		columns:  join(slices.Concat(e.Columns, e.Labels), ", ", func(c dataset.Column) string { return s.quote(c.Name) }),
		classes:  join(classes, ", ", s.quote),
		features: spell(join(e.Features, ", ", func(f dataset.Feature) string { return featureFormulas[f] })),
		output:   spell(activationFormulas[n.Output]),
	}
	for layer := 1; layer < len(n.Sizes); layer++ {
		var units []string
		for unit := range slices.Chunk(weights[n.Index(layer, 0, 0):n.Index(layer+1, 0, 0)], n.Sizes[layer-1]+1) {
			units = append(units, join(unit, ", ", number))
		}
		m.layers = append(m.layers, units)
	}
	if len(m.layers) > 1 {
		m.hidden = spell(activationFormulas[n.Activation])
	}
	for i, a := range e.InputScaling {
		if a.Mean != 0 || a.Scale != 1 {
			m.scalings = append(m.scalings, fmt.Sprintf("x%d = (x%[1]d%s) / %s", i+1, plus(-a.Mean), number(a.Scale)))
		}
	}

	switch {
	case classes == nil:
		m.returns = "one value, in the label's units"
		if e.LabelScaling[0].Mean != 0 || e.LabelScaling[0].Scale != 1 {
			m.unscale = "*" + number(e.LabelScaling[0].Scale) + plus(e.LabelScaling[0].Mean)
		}
	case e.Outputs() == 1:
		m.midpoint = number(n.Midpoint())
		m.returns = "one output, which is above " + m.midpoint + " for the second class"
	default:
		m.returns = "an output for each class"
	}
	return m
}

// result is an output in its final units, as an expression of z.
func (m model) result() string {
	if m.unscale != "" && m.output != "z" {
		return "(" + m.output + ")" + m.unscale
	}
	return m.output + m.unscale
}

// number writes v with as many digits as it takes to read back the same.
func number(v float64) string { return strconv.FormatFloat(v, 'g', -1, 64) }

// plus writes v as the second term of a sum.
func plus(v float64) string {
	if v < 0 {
		return " - " + number(-v)
	}
	return " + " + number(max(v, 0))
}

func join[T any](items []T, separator string, text func(T) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return strings.Join(texts, separator)
}
