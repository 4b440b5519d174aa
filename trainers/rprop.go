package trainers

import (
	"xorscope/nn/random"
	"xorscope/trainers/formula"
)

// RPROP gives each weight its own step size, and reads only the sign of the
// gradient. This is iRPROP+: Igel and Hüsken, "Improving the Rprop learning
// algorithm", 2000.
var RPROP = &Method{
	Name: "rprop", Title: "RPROP", New: NewRPROP,
	Settings:  []Setting{{L1, 0, 0}, {L2, 0, 0}},
	EpochName: "epoch", StepName: "update", UsesGradient: true, TypicalSteps: 50,
}

// NewRPROP starts a run of [RPROP]. Its memory is the step sizes, the last gradients, the last moves
// and the last loss.
func NewRPROP(o Objective, opt Options, weights []float64, r random.Source) Trainer {
	memory := make([]float64, 3*len(weights)+1)
	for i := range weights {
		memory[i] = rpropFirstStep
	}
	// Every batch is all the points, since signs mean nothing unless every gradient is of the same loss.
	opt = Options{L1: opt[L1], L2: opt[L2], FixedBiases: opt[FixedBiases]}
	d := newDescent(o, opt, newProgress(weights, memory, r), rprop{})
	d.wantsLoss = true
	return d
}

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

func (r rprop) explain(before, after State) (Part, []float64) {
	oldStep, lastGradient, lastMove, lastLoss := r.split(before.Memory)
	step, _, _, loss := r.split(after.Memory)
	weight := func(i int, s formula.Scope) []formula.Formula {
		s["Δ"], s["g₀"], s["move₀"] = oldStep[i], lastGradient[i], lastMove[i]
		s["grow"], s["shrink"], s["most"], s["least"] = rpropGrow, rpropShrink, rpropMaxStep, rpropMinStep
		size, because, move := "Δ", "there is no sign to compare", "w − sign(g) × Δ"
		agreement := sign(s["g"]) * sign(lastGradient[i])
		switch {
		case agreement > 0:
			size, because = "min(Δ × grow, most)", "g kept its sign"
		case agreement < 0 && *loss > *lastLoss:
			size, because, move = "max(Δ × shrink, least)", "g changed its sign and the loss rose: undo", "w − move₀"
		case agreement < 0:
			size, because, move = "max(Δ × shrink, least)", "g changed its sign, but the loss did not rise: wait", "w"
		}
		return []formula.Formula{
			s.Let("same", "sign(g) × sign(g₀)", agreement),
			s.Let("Δ", size, step[i]).Because(because),
			s.Let("w", move, after.Weights[i]),
		}
	}
	part := Part{Title: "Update",
		Help: "each weight has its own step Δ, which grows while g keeps its sign; ₀ marks the update before", Weight: weight}
	if before.Steps > 0 {
		part.Formulas = []formula.Formula{formula.New("rise", "loss − loss₀", *loss-*lastLoss, *loss, *lastLoss)}
	}
	return part, step
}
