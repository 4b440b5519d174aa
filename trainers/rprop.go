package trainers

var rpropMethod = Method{
	Name:         "rprop",
	Title:        "RPROP",
	Keys:         []string{"l1", "l2"},
	Defaults:     defaults(func(opt *Options) { opt.Batch = 0 }),
	UsesGradient: true,
	TypicalSteps: 50,
	start: func(o Objective, opt Options, s State) Trainer {
		s.Memory = make([]float64, 3*len(s.Weights)+1)
		for i := range s.Weights {
			s.Memory[i] = rpropFirstStep
		}
		opt.Batch = 0 // signs mean nothing unless every gradient is of the same loss
		d := newDescent(o, opt, s, rprop{})
		d.wantsLoss = true
		return d
	},
}

// rprop gives each weight its own step size, and reads only the sign of the
// gradient. This is iRPROP+: Igel and Hüsken, "Improving the Rprop learning
// algorithm", 2000.
type rprop struct{}

const (
	rpropGrow      = 1.2
	rpropShrink    = 0.5
	rpropFirstStep = 0.1
	rpropMinStep   = 1e-6
	rpropMaxStep   = 50
)

func (rprop) split(memory []float64) (step, lastGradient, lastMove []float64, lastLoss *float64) {
	n := len(memory) / 3
	return memory[:n], memory[n : 2*n], memory[2*n : 3*n], &memory[3*n]
}

func (r rprop) update(weights, memory, gradient []float64, loss float64) {
	step, lastGradient, lastMove, lastLoss := r.split(memory)
	for i, g := range gradient {
		move := 0.0
		switch agreement := sign(g) * sign(lastGradient[i]); {
		case agreement > 0:
			step[i] = min(step[i]*rpropGrow, rpropMaxStep)
			move = float64(-sign(g) * step[i])
		case agreement < 0:
			// The last move crossed a minimum. Undo it only if it did harm.
			step[i] = max(step[i]*rpropShrink, rpropMinStep)
			if loss > *lastLoss {
				move = -lastMove[i]
			}
			g = 0
		default:
			move = float64(-sign(g) * step[i])
		}
		weights[i] += move
		lastGradient[i], lastMove[i] = g, move
	}
	*lastLoss = loss
}

func (r rprop) valid(memory []float64) bool {
	step, _, lastMove, _ := r.split(memory)
	return between(step, rpropMinStep, rpropMaxStep) && between(lastMove, -rpropMaxStep, rpropMaxStep)
}
