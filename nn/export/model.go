package export

import (
	"fmt"
	"math"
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

	columns string // string literals: the names of the inputs and then of the labels
	classes string // string literals, or empty for regression

	parameters string   // of predict and classify
	arguments  string   // what passes those on
	scalings   []string // assignments to the parameters
	inputs     []string // expressions of the parameters: the network's inputs
	layers     []layer
	unscalings []string // assignments that put values in the labels' units

	threshold string // the output that divides two classes; empty if each class has an output
	flags     bool   // there are several labels, with an output each
}

type layer struct {
	units   []string // each one's weights, and then its bias
	formula string   // an expression of z, or empty for softmax
}

// mostParameters is how many numbers are taken by name. More make a list.
const mostParameters = 8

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

func (s syntax) describe(n nn.Network, weights []float64, e dataset.Encoding) model {
	m := model{
		title:   "A " + join(n.Sizes, "-", strconv.Itoa) + " neural network, trained in xorscope.",
		columns: join(slices.Concat(e.Columns, e.Labels), ", ", func(c dataset.Column) string { return s.quote(c.Name) }),
		classes: join(e.Classes, ", ", s.quote),
	}
	s.describeInputs(&m, e)
	for i := 1; i < len(n.Sizes); i++ {
		l := layer{formula: s.spell(activationFormulas[n.ActivationOf(i)])}
		for unit := range slices.Chunk(weights[n.Index(i, 0, 0):n.Index(i+1, 0, 0)], n.Sizes[i-1]+1) {
			l.units = append(l.units, join(unit, ", ", number))
		}
		m.layers = append(m.layers, l)
	}

	switch {
	case e.Classes == nil:
		m.returns = "a value for each label, in that label's units"
		for i, label := range e.LabelScaling {
			if label.Mean != 0 || label.Scale != 1 {
				m.unscalings = append(m.unscalings,
					fmt.Sprintf("values[%d] = values[%[1]d]*%s%s", i, number(label.Scale), plus(label.Mean)))
			}
		}
	case e.Outputs() == len(e.Labels):
		m.threshold, m.flags = number(e.Threshold()), len(e.Labels) > 1
		m.returns = "an output for each label, which is above " + m.threshold + " for the second class"
	default:
		m.returns = "an output for each class"
	}
	return m
}

func (s syntax) describeInputs(m *model, e dataset.Encoding) {
	hasText := slices.ContainsFunc(e.Columns, func(c dataset.Column) bool { return c.Categories != nil })
	isList := len(e.Columns) > mostParameters && !hasText
	var parameters, names []string
	for i, column := range e.Columns {
		name, parameter := fmt.Sprint("x", i+1), s.numberParameter
		if isList {
			name = fmt.Sprintf("x[%d]", i)
		}
		switch value := s.scaled(name, e.InputScaling[i]); {
		case column.Categories != nil:
			parameter = s.textParameter
			for _, category := range column.Categories {
				m.inputs = append(m.inputs, fmt.Sprintf(s.oneHot, name, s.quote(category)))
			}
		case e.Features == nil:
			m.inputs = append(m.inputs, value)
		case value != name:
			m.scalings = append(m.scalings, name+" = "+value)
		}
		parameters, names = append(parameters, fmt.Sprintf(parameter, name)), append(names, name)
	}
	for _, feature := range e.Features {
		m.inputs = append(m.inputs, s.spell(featureFormulas[feature]))
	}
	m.parameters, m.arguments = strings.Join(parameters, ", "), strings.Join(names, ", ")
	if isList {
		m.parameters, m.arguments = s.listParameter, s.listArgument
	}
}

// scaled returns an expression for what the network sees of a number.
func (s syntax) scaled(value string, scaling dataset.Scaling) string {
	if !math.IsInf(scaling.Low, 0) {
		value = fmt.Sprintf("MAX(%s, %s)", value, number(scaling.Low))
	}
	if !math.IsInf(scaling.High, 0) {
		value = fmt.Sprintf("MIN(%s, %s)", value, number(scaling.High))
	}
	if scaling.Mean != 0 || scaling.Scale != 1 {
		value = fmt.Sprintf("(%s%s) / %s", value, plus(-scaling.Mean), number(scaling.Scale))
	}
	return s.spell(value)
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
