package trainers

import (
	"xorscope/nn"
	"xorscope/nn/random"
	"xorscope/trainers/formula"
)

// Perceptron corrects a layer of step units after each mistake, by w ← w + rate·(t − o)·x:
// Rosenblatt, "The perceptron", 1958. That is plain descent on the loss [nn.Perceptron],
// whose gradient is (o − t)·x.
var Perceptron = &Method{
	Name: "perceptron", Title: "Perceptron rule", New: NewPerceptron,
	Settings: []Setting{{Rate, 0.1, 0.1}, {Shuffle, 0, 1}},
	// It ends when no point is wrong, since a further epoch would change nothing.
	Implies: "hidden=none&activation=sigmoid&output=step&loss=squared&target=0&tolerance=0", Loss: nn.Perceptron,
	EpochName: "epoch", StepName: "update", UsesGradient: true, TypicalSteps: 80,
}

// NewPerceptron starts a run of [Perceptron]. Its memory is each weight's last move.
func NewPerceptron(o Objective, opt Options, weights []float64, r random.Source) Trainer {
	opt = Options{Rate: opt[Rate], Batch: 1, Shuffle: opt[Shuffle], FixedBiases: opt[FixedBiases]}
	moves := make([]float64, len(weights))
	d := newDescent(o, opt, newProgress(weights, moves, r), perceptron{backprop{rate: opt[Rate]}})
	return fuse(d, nn.Rule{Rate: opt[Rate]})
}

type perceptron struct{ backprop }

func (p perceptron) explain(_, after State) (Part, []float64) {
	weight := func(i int, s formula.Scope) []formula.Formula {
		s["rate"] = p.rate
		return []formula.Formula{s.Let("w", "w + rate × (t − o) × input", after.Weights[i])}
	}
	return Part{Title: "Update", Help: "only a mistake moves the weights", Weight: weight}, nil
}
