package diagnose

import (
	"fmt"
	"slices"

	"xorscope/internal/format"
	"xorscope/internal/metrics"
	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/nn/dataset"
	"xorscope/trainers"
)

// Diagnosis explains why a run is not learning. With no name, it means that nothing is wrong.
type Diagnosis struct {
	Name string // a word or two
	Text string

	changes []change // that might help, the most direct first
}

// Explain looks at the run's weights and its latest scores.
func Explain(of *run.Run) Diagnosis {
	r := examine(of)
	var checks []func() Diagnosis
	switch {
	case r.Status == run.Diverged:
		return r.divergence()
	case r.Status == run.Solved && r.test.Points == 0, r.train.Points == 0, r.Steps == 0 && r.Status == run.Learning:
		return Diagnosis{}
	case r.failing():
		checks = []func() Diagnosis{
			r.outOfReach, r.clash, r.noGradient, r.linearity, r.missingInput, r.looseTarget, r.zeroStart, r.crushing,
			r.highRate, r.deadUnits, r.symmetry, r.saturation, r.vanishing, r.lowRate, r.noBiases, r.rareClass,
			r.overfitting, r.stall, r.shortfall,
		}
	case r.perceptron() && r.Status == run.Unsolved:
		checks = []func() Diagnosis{r.linearity, r.shortfall}
	default:
		checks = []func() Diagnosis{r.looseTarget, r.rareClass, r.overfitting, r.shortfall}
	}
	for _, check := range checks {
		if d := check(); d.Name != "" {
			return d
		}
	}
	return Diagnosis{}
}

func diagnosis(name, text string, changes ...change) Diagnosis { return Diagnosis{name, text, changes} }

// failing reports whether the run has yet to learn its training points. However noisy they are, it takes some progress.
func (r *examined) failing() bool {
	if r.Status == run.Solved {
		return false
	}
	return !r.HasLearned() || r.train.ScaledRMS*r.train.ScaledRMS > 0.9*metrics.Variance(r.TrainSample(400))
}

// stuck reports whether there is something to explain.
func (r *examined) stuck() bool { return r.Stalled() || r.Status == run.Unsolved }

// clash finds two rows of a small table that the network cannot tell apart.
func (r *examined) clash() Diagnosis {
	const mostRows = 256
	d, sizes := r.TrainData(), r.Config.Network.Sizes
	if !r.Set.Whole() || d.Points > mostRows || r.test.Points > 0 {
		return Diagnosis{}
	}
	inputs := slices.Collect(slices.Chunk(d.Inputs, sizes[0]))
	targets := slices.Collect(slices.Chunk(d.Targets, sizes[len(sizes)-1]))
	for b := range inputs {
		for a := range b {
			if !slices.Equal(inputs[a], inputs[b]) || slices.Equal(targets[a], targets[b]) {
				continue
			}
			text := fmt.Sprintf("Rows %d and %d give the network the same inputs but have different targets, "+
				"so no weights can get both right.", a+1, b+1)
			if slices.Equal(r.Set.Points[a].Inputs, r.Set.Points[b].Inputs) {
				return diagnosis("Contradiction", text)
			}
			return diagnosis("Missing input", text, r.bothInputs())
		}
	}
	return Diagnosis{}
}

func (r *examined) missingInput() Diagnosis {
	if !r.stuck() || r.Encoding.Features == nil {
		return Diagnosis{}
	}
	for i, moved := range [][2]float64{{2, 1}, {1, 2}} {
		notices := func(f dataset.Feature) bool { return f.Of(moved[0], moved[1]) != f.Of(1, 1) }
		if !slices.ContainsFunc(r.Encoding.Features, notices) {
			text := "None of the network's inputs depends on " + r.Set.Inputs[i].Name + ", so it sees only half of each point."
			return diagnosis("Missing input", text, r.bothInputs())
		}
	}
	return Diagnosis{}
}

// looseTarget explains a run that met its stopping rule while it still had its training points wrong.
func (r *examined) looseTarget() Diagnosis {
	c := &r.Config
	early := r.Now().Epoch < r.Began+c.Epochs
	if r.Status != run.Unsolved || !early || !r.MetTarget() || !r.failing() && !r.train.MissesAClass() {
		return Diagnosis{}
	}
	const text = "The run stopped because its error was low enough for the stopping rule, which is too loose: the answers " +
		"are not right yet."
	target := setup.FormatNumber(min(0.05, c.Target/5))
	return diagnosis("Loose target", text, change{"Ask for a lower error", "target=" + target + "&tolerance=off"})
}

func (r *examined) rareClass() Diagnosis {
	i := r.worstClass()
	if i < 0 || !r.stuck() || r.Set.TruthTable || 10*r.train.Classes[i].Points*min(len(r.train.Classes), 4) > 2*r.train.Points {
		return Diagnosis{}
	}
	return diagnosis("Rare class", r.missedClass()+" So rare a class counts for little in the error, and needs more examples.")
}

func (r *examined) overfitting() Diagnosis {
	train, test := r.train.ScaledRMS, r.test.ScaledRMS
	if r.test.Points == 0 || test < 2*train || test < train+0.2 {
		return Diagnosis{}
	}
	d := diagnosis("Overfitting", "The network does much better on its training points than on the test points: "+
		"it has learned them by heart, which is overfitting.")
	if r.standing().Guessing() {
		d.Text = r.guessing() + " It has learned its training points by heart, which is overfitting."
	}
	c := &r.Config
	if c.Applies("points") && c.Noise == 0 && c.Points < dataset.MaxRows {
		more := min(dataset.MaxRows, max(c.Data.Points, 2*c.Points))
		d.changes = append(d.changes, change{"Generate more points", fmt.Sprint("points=", more)})
	}
	if c.Applies("l2") {
		d.changes = append(d.changes, change{"Add an L2 penalty", "l2=" + oneDigit(min(1, max(0.01, 3*c.Options[trainers.L2])))})
	}
	if slices.ContainsFunc(c.Hidden, func(width int) bool { return width > 4 }) {
		d.changes = append(d.changes, change{"Use a smaller network", "hidden=4&activation=tanh"})
	}
	return d
}

// shortfall says what is wrong with the result where no cause has been found.
func (r *examined) shortfall() Diagnosis {
	switch {
	case r.Status != run.Unsolved || r.Set.TruthTable:
		return Diagnosis{}
	case r.test.Points > 0 && r.standing().Guessing(), r.test.Points == 0 && r.guessing() != "":
		return diagnosis("Guessing", r.guessing())
	case r.worstClass() >= 0:
		return diagnosis("Missed class", r.missedClass())
	}
	return Diagnosis{}
}

func (r *examined) stall() Diagnosis {
	c := &r.Config
	if !r.stuck() || c.Epochs == 0 {
		return Diagnosis{}
	}
	d := diagnosis("Stalled", "Learning has stalled: the network may be too small for this data.", r.wider(), r.newWeights(),
		adam)
	switch {
	case r.Early.Stopped:
		text := fmt.Sprintf("The loss on the points set aside stopped falling, so the run went back to its weights of epoch %s.",
			format.Count(r.Early.Epoch))
		d = diagnosis("Stopped early", text,
			change{"Be more patient", fmt.Sprint("patience=", min(5*c.Patience, setup.MaxEpochs))})
	case !r.Stalled():
		d = diagnosis("Out of epochs", "The run spent its epochs before it was solved.", r.moreEpochs(4), r.moreEpochs(20))
	case c.Applies("dropout") && c.Options[trainers.Dropout] > 0:
		d = diagnosis("Stalled", "Learning has stalled. Dropout leaves hidden units out of each update, and this network "+
			"may have too few to spare.", change{"Turn dropout off", "dropout=0"}, r.wider())
	case r.penalised():
		d = diagnosis("Stalled", "Learning has stalled: the penalty holds the weights back as hard as the error pushes them.",
			noPenalty)
	case r.Set.TruthTable && !slices.Contains(c.Hidden, 1), len(c.Hidden) > 0 && slices.Min(c.Hidden) == setup.MaxWidth:
		d = diagnosis("Stalled", "Learning has stalled on a plateau, where no small change lowers the error.", r.newWeights())
	case !r.Set.TruthTable && !c.Method.UsesGradient:
		d = diagnosis("Stalled", "Learning has stalled: with this many weights, a random change is seldom an improvement.", adam)
	}
	if caution := r.guessing(); caution != "" && r.Set.Origin == dataset.Measured && r.standing().Guessing() {
		// Nothing shows that there is anything to learn in the user's table, so the network is not blamed.
		d.Name, d.Text = "Guessing", caution+" The inputs may not tell the label."
	}
	return d
}
