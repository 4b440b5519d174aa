// Package predict applies a run's network to new rows, in the data's own units.
package predict

import (
	"slices"

	"xorscope/internal/run"
	"xorscope/nn"
	"xorscope/nn/dataset"
)

// A Predictor is a run's network as it was when the predictor was made.
type Predictor struct {
	dataset.Encoding
	pass            *nn.Pass
	weights, inputs []float64
}

// New returns a predictor with the run's present weights.
func New(r *run.Run) *Predictor {
	return &Predictor{r.Encoding, nn.NewPass(r.Config.Network), slices.Clone(r.Weights()), make([]float64, r.Encoding.Width())}
}

// Predict takes a value for each input column. It returns the network's outputs, and
// for each label the answer that they give: a class's index, or a number in the label's units.
func (p *Predictor) Predict(values []float64) (outputs, answers []float64) {
	p.Inputs(p.inputs, values)
	outputs, answers = slices.Clone(p.pass.Forward(p.weights, p.inputs)), make([]float64, len(p.Labels))
	p.Answers(answers, outputs)
	return outputs, answers
}
