package diagnose

import (
	"xorscope/internal/setup"
	"xorscope/trainers"
)

// These checks look for a cause in the trainer's settings.

func (r *examined) penalised() bool {
	return r.Config.Applies("l2") && r.Config.Options[trainers.L1]+r.Config.Options[trainers.L2] > 0
}

func (r *examined) divergence() Diagnosis {
	diverged := func(cause string, changes ...change) Diagnosis {
		return diagnosis("Diverged", "The weights overflowed, so the run stopped at its last finite state: "+cause, changes...)
	}
	c := &r.Config
	switch {
	case !c.Applies("rate"):
		return diverged("they started too close to the limit of ±1e12.", r.newWeights())
	case c.Options[trainers.Rate]*c.Options[trainers.L2] > 2:
		return diverged("rate × l2 is over 2, so the penalty throws each weight further past zero.",
			change{noPenalty.label, "l2=0"})
	case c.Applies("momentum") && c.Options[trainers.Momentum] > 0.95 && c.Options[trainers.Rate] <= c.UsualRate:
		return diverged("the momentum is so high that updates pile up.", change{"Lower the momentum", "momentum=0.5"})
	}
	cause := "the rate of " + c.Value("rate") + " is too high, so each update overshoots more than the last."
	return diverged(cause, r.lowerRates(c.UsualRate/5)...)
}

func (r *examined) highRate() Diagnosis {
	c := &r.Config
	// How many times its usual rate a trainer bears. Below this, a failure has some other cause.
	bearable := 10.0
	switch {
	case r.Set.TruthTable && c.Applies("momentum"):
		bearable = 30 * (1 - c.Options[trainers.Momentum])
	case r.Set.TruthTable:
		bearable = 5
	}
	if !r.stuck() || !c.Applies("rate") || r.perceptron() || c.Options[trainers.Rate] < max(bearable, 2)*c.UsualRate {
		return Diagnosis{}
	}
	text := "The rate of " + c.Value("rate") + " is too high: each update overshoots, so the error cannot settle."
	return diagnosis("Rate too high", text, r.lowerRates(c.UsualRate)...)
}

func (r *examined) lowRate() Diagnosis {
	c := &r.Config
	if !r.stuck() || c.Epochs == 0 || !c.Applies("rate") || c.Options[trainers.Rate] >= c.UsualRate/10 {
		return Diagnosis{}
	}
	usual := setup.FormatNumber(c.UsualRate)
	text := "The rate of " + c.Value("rate") + " is too low: the weights hardly move."
	return diagnosis("Rate too low", text, change{"Raise the rate to " + usual, "rate=" + usual})
}
