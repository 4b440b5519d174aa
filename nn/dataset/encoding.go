package dataset

import (
	"math"
	"slices"

	"xorscope/nn"
)

// An Encoding translates between a set's units and a network's inputs and outputs.
type Encoding struct {
	Columns, Labels []Column
	Classes         []string  // as the set's
	Features        []Feature // nil unless the inputs are exactly two numbers

	InputScaling []Scaling // for each of Columns; categories are not scaled
	LabelScaling []Scaling // for each of Labels; classes are not scaled

	width, outputs int
	off            float64 // the target of a class that a point is not in
}

// NewEncoding fits an encoding to the training points of s, for a network with the given output activation.
//
// A continuous label is mapped onto the range of an output that has one. For a linear output, a measured
// label is standardised, and a generated one left alone. Typed labels are always left alone.
func NewEncoding(s Set, features []Feature, output nn.Activation, scale Scale) Encoding {
	e := Encoding{
		Columns: s.Inputs, Labels: s.Labels, Classes: s.Classes,
		InputScaling: s.inputScaling(scale), LabelScaling: s.labelScaling(output),
		width: s.Width(), outputs: s.Outputs(output), off: offTarget(output),
	}
	if s.Planar() && features != nil {
		e.Features, e.width = slices.Clone(features), len(features)
	}
	return e
}

func offTarget(output nn.Activation) float64 {
	if output == nn.Tanh {
		return -1
	}
	return 0
}

func (s *Set) inputScaling(scale Scale) []Scaling {
	summaries := summarise(s.Inputs, s.Points, func(p Point) []float64 { return p.Inputs })
	if s.Picture != (Picture{}) {
		// One scale keeps it a picture, and keeps a pixel that is rarely lit from outweighing the rest.
		summaries = slices.Repeat([]summary{pooled(summaries)}, len(summaries))
	}
	scalings := slices.Repeat([]Scaling{unscaled}, len(s.Inputs))
	for i, column := range s.Inputs {
		if column.Categories == nil {
			scalings[i] = summaries[i].scaling(column, scale)
		}
	}
	return scalings
}

func (s *Set) labelScaling(output nn.Activation) []Scaling {
	scalings := slices.Repeat([]Scaling{unscaled}, len(s.Labels))
	if s.Classes != nil || s.Origin == Typed {
		return scalings
	}
	for i, seen := range summarise(s.Labels, s.Points, func(p Point) []float64 { return p.Labels }) {
		column := s.Labels[i]
		if s.Origin == Measured {
			scalings[i] = seen.scaling(column, ScaleStandard)
		}
		if s.Origin == Generated || column.Standard != (Standard{}) || seen.IsFlat() {
			seen.Axis = column.Axis
		}
		switch span := seen.Max - seen.Min; output {
		case nn.Sigmoid, nn.Step:
			scalings[i].Standard = Standard{seen.Min, span}
		case nn.Tanh:
			scalings[i].Standard = Standard{(seen.Min + seen.Max) / 2, span / 2}
		}
	}
	return scalings
}

// Outputs returns how many outputs a network needs: one for each label, except
// that a lone label takes one for each class under softmax, or if it has over two.
func (s *Set) Outputs(output nn.Activation) int {
	if len(s.Labels) == 1 && s.Classes != nil && s.Origin != Typed && (output == nn.Softmax || len(s.Classes) > 2) {
		return len(s.Classes)
	}
	return len(s.Labels)
}

// Width returns how many inputs the network needs.
func (e *Encoding) Width() int { return e.width }

// Outputs returns how many outputs the network needs.
func (e *Encoding) Outputs() int { return e.outputs }

// perClass reports whether each output stands for a class, and not for a label.
func (e *Encoding) perClass() bool { return e.outputs > len(e.Labels) }

// InputName names one of the network's inputs: a feature, a column, or a column and one of its categories.
func (e *Encoding) InputName(input int) string {
	if e.Features != nil {
		return e.Features[input].Label()
	}
	for _, column := range e.Columns {
		switch {
		case input < len(column.Categories):
			return column.Name + "=" + column.Categories[input]
		case input == 0:
			return column.Name
		}
		input -= max(1, len(column.Categories))
	}
	panic("no such input")
}

// OutputName names one of the network's outputs: a class or a label.
func (e *Encoding) OutputName(output int) string {
	if e.perClass() {
		return e.Classes[output]
	}
	return e.Labels[output].Name
}

// Inputs writes to dst what the network sees of a value for each column.
// A category is rounded, and turns none of its inputs on if it is not known.
func (e *Encoding) Inputs(dst, values []float64) {
	if e.Features != nil {
		x, y := e.InputScaling[0].Apply(values[0]), e.InputScaling[1].Apply(values[1])
		for i, f := range e.Features {
			dst[i] = f.Of(x, y)
		}
		return
	}
	for i, v := range values {
		categories := len(e.Columns[i].Categories)
		if categories == 0 {
			dst[0], dst = e.InputScaling[i].Apply(v), dst[1:]
			continue
		}
		clear(dst[:categories])
		if v > -0.5 && v < float64(categories)-0.5 {
			dst[int(math.Round(v))] = 1
		}
		dst = dst[categories:]
	}
}

// Targets writes to dst the outputs that are right for a point's labels.
func (e *Encoding) Targets(dst, labels []float64) {
	if e.perClass() {
		for class := range e.outputs {
			dst[class] = e.off
		}
		dst[int(labels[0])] = 1
		return
	}
	for i, label := range labels {
		switch scaling := e.LabelScaling[i]; {
		case e.Classes != nil && label == 0:
			dst[i] = e.off
		case e.Classes != nil:
			dst[i] = 1
		case e.Labels[i].Holds(label): // An ordinary test point is scored as it is, even beyond the training points.
			dst[i] = (label - scaling.Mean) / scaling.Scale
		default:
			dst[i] = scaling.Apply(label)
		}
	}
}

// Value returns the output for a continuous label in that label's units.
func (e *Encoding) Value(label int, output float64) float64 {
	return float64(output*e.LabelScaling[label].Scale) + e.LabelScaling[label].Mean
}

// Threshold returns the output that divides two classes.
func (e *Encoding) Threshold() float64 { return (e.off + 1) / 2 }

// Class returns the class that the outputs give for the first label.
func (e *Encoding) Class(outputs []float64) int {
	if e.perClass() {
		return max(0, slices.Index(outputs, slices.Max(outputs)))
	}
	return int(classOf(outputs[0] > e.Threshold()))
}

// Answers writes to dst the value that the outputs give for each label: a class, or a number in the label's units.
func (e *Encoding) Answers(dst, outputs []float64) {
	for i := range e.Labels {
		if e.Classes == nil {
			dst[i] = e.Value(i, outputs[i])
		} else {
			dst[i] = float64(e.Class(outputs[i:]))
		}
	}
}

// Encode returns the training points and the test points, each in their order.
func (e *Encoding) Encode(points []Point) (train, test nn.Data) {
	return e.encode(points, false), e.encode(points, true)
}

func (e *Encoding) encode(points []Point, test bool) nn.Data {
	n := 0
	for _, p := range points {
		if p.Test == test {
			n++
		}
	}
	d := nn.Data{Inputs: make([]float64, n*e.width), Targets: make([]float64, n*e.outputs)}
	for _, p := range points {
		if p.Test == test {
			e.Inputs(d.Inputs[d.Points*e.width:], p.Inputs)
			e.Targets(d.Targets[d.Points*e.outputs:], p.Labels)
			d.Points++
		}
	}
	return d
}
