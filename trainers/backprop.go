package trainers

import "xorscope/nn/portable"

var backpropMethod = Method{
	Name:         "backprop",
	Title:        "Backpropagation",
	Keys:         []string{"rate", "momentum", "batch", "shuffle", "l1", "l2"},
	Defaults:     defaults(nil),
	UsesGradient: true,
	TypicalSteps: 9600,
	start: func(o Objective, opt Options, s State) Trainer {
		s.Memory = make([]float64, len(s.Weights))
		return fuse(newDescent(o, opt, s, backprop{opt.Rate, opt.Momentum}))
	},
}

// backprop is gradient descent with momentum: Rumelhart, Hinton and Williams,
// "Learning representations by back-propagating errors", 1986.
type backprop struct{ rate, momentum float64 }

func (b backprop) update(weights, velocity, gradient []float64, _ float64) {
	for i, g := range gradient {
		velocity[i] = portable.Flush(b.momentum*velocity[i]) - float64(b.rate*g)
		weights[i] += velocity[i]
	}
}

func (backprop) valid([]float64) bool { return true }
