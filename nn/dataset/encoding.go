package dataset

import (
	"slices"

	"xorscope/nn"
)

// An Encoding translates between a set's units and a network's inputs and outputs.
type Encoding struct {
	X, Y     Axis
	Label    Axis // for regression, Mean and Scale are fitted to the output's range
	Features []Feature

	regression bool
	outputs    int
	off        float64 // the target of a class that a point is not in
}

// NewEncoding returns the encoding of s for a network with the given input
// features and output activation.
func NewEncoding(s Set, features []Feature, output nn.Activation) Encoding {
	e := Encoding{X: s.X, Y: s.Y, Label: s.Label, Features: slices.Clone(features), regression: s.Classes == nil, outputs: 1}
	if e.regression {
		span := s.Label.Max - s.Label.Min
		switch output {
		case nn.Sigmoid:
			e.Label.Mean, e.Label.Scale = s.Label.Min, span
		case nn.Tanh:
			e.Label.Mean, e.Label.Scale = (s.Label.Min+s.Label.Max)/2, span/2
		}
		return e
	}
	if output == nn.Softmax || len(s.Classes) > 2 {
		e.outputs = len(s.Classes)
	}
	if output == nn.Tanh {
		e.off = -1
	}
	return e
}

// Outputs returns how many outputs the network needs: one per class for
// softmax or more than two classes, and otherwise one.
func (e Encoding) Outputs() int { return e.outputs }

// Inputs scales (x, y) and writes its features to dst.
func (e Encoding) Inputs(dst []float64, x, y float64) {
	x, y = e.X.scaled(x), e.Y.scaled(y)
	for i, f := range e.Features {
		dst[i] = f.Of(x, y)
	}
}

// Targets writes to dst the outputs that are right for label.
func (e Encoding) Targets(dst []float64, label float64) {
	switch {
	case e.regression:
		dst[0] = e.Label.scaled(label)
	case e.outputs == 1 && label == 0:
		dst[0] = e.off
	case e.outputs == 1:
		dst[0] = 1
	default:
		for class := range e.outputs {
			dst[class] = e.off
		}
		dst[int(label)] = 1
	}
}

// Value returns a regression output in the label's units.
func (e Encoding) Value(output float64) float64 {
	return float64(output*e.Label.Scale) + e.Label.Mean
}

// Encode returns the training points and the test points, each in their order.
func (e Encoding) Encode(points []Point) (train, test nn.Data) {
	return e.encode(points, false), e.encode(points, true)
}

func (e Encoding) encode(points []Point, test bool) nn.Data {
	n := 0
	for _, p := range points {
		if p.Test == test {
			n++
		}
	}
	d := nn.Data{Inputs: make([]float64, n*len(e.Features)), Targets: make([]float64, n*e.outputs)}
	for _, p := range points {
		if p.Test == test {
			e.Inputs(d.Inputs[d.Points*len(e.Features):], p.X, p.Y)
			e.Targets(d.Targets[d.Points*e.outputs:], p.Label)
			d.Points++
		}
	}
	return d
}
