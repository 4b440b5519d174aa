// Package diagnose says how a run stands, why it is not learning, and what would help. It changes no run.
package diagnose

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/nn"
	"xorscope/nn/dataset"
)

// Diagnosis explains why a run is not learning. The zero value means that nothing is wrong.
type Diagnosis struct {
	Name string // a word or two
	Text string // one sentence
	// Remedy names a change that should help, and Keys makes it, in a run from the start.
	Remedy, Keys string
}

// examined is a run that is being looked at.
type examined struct{ *run.Run }

// Explain looks at the run as it is now.
func Explain(r *run.Run) Diagnosis { return examined{r}.diagnose() }

func (r examined) diagnose() Diagnosis {
	train, _ := r.Score()
	if r.Status == run.Diverged {
		return r.divergence()
	}
	if d := r.overfitting(); d.Text != "" || r.FitsWell() {
		return d
	}
	if r.Steps == 0 && r.Status == run.Learning || train.Points == 0 {
		return Diagnosis{}
	}
	for _, check := range []func() Diagnosis{r.linearity, r.crushing, r.highRate, r.deadUnits, r.symmetry, r.saturation, r.stall} {
		if d := check(); d.Text != "" {
			return d
		}
	}
	return Diagnosis{}
}

// stuck reports whether there is something to explain.
func (r examined) stuck() bool { return r.Stalled() || r.Status == run.Unsolved }

func (r examined) penalised() bool {
	return r.Config.Applies("l2") && r.Config.Options.L1+r.Config.Options.L2 > 0
}

func (r examined) lowerRate(name, text string, most float64) Diagnosis {
	rate := oneDigit(min(most, r.Config.Options.Rate/10))
	return Diagnosis{name, text, "Lower the rate to " + rate, "rate=" + rate}
}

func oneDigit(v float64) string { return strconv.FormatFloat(v, 'g', 1, 64) }

func (r examined) divergence() Diagnosis {
	const opening = "The weights overflowed, so the run stopped at its last finite state: "
	c := &r.Config
	switch {
	case !c.Applies("rate"):
		return Diagnosis{"Diverged", opening + "they started too close to the limit of ±1e12.", "Draw new weights", r.nextSeed()}
	case c.Options.Rate*c.Options.L2 > 2:
		return Diagnosis{"Diverged", opening + "rate × l2 is over 2, so the penalty throws each weight further past zero.", "Turn the penalty off", "l2=0"}
	case c.Applies("momentum") && c.Options.Momentum > 0.95 && c.Options.Rate <= c.UsualRate:
		return Diagnosis{"Diverged", opening + "the momentum is so high that updates pile up.", "Lower the momentum", "momentum=0.5"}
	}
	return r.lowerRate("Diverged", opening+"the rate of "+c.Value("rate")+" is too high, so each update overshoots more than the last.", c.UsualRate/5)
}

func (r examined) overfitting() Diagnosis {
	train, test := r.Score()
	if test.Points == 0 || test.RMS < 2*train.RMS || test.RMS < train.RMS+0.2 {
		return Diagnosis{}
	}
	d := Diagnosis{Name: "Overfitting", Text: "The network does much better on its training points than on the test points: it has learned them by heart, which is overfitting."}
	switch c := &r.Config; {
	case c.Applies("points") && c.Noise == 0 && c.Points < dataset.MaxRows:
		d.Remedy, d.Keys = "Generate more points", fmt.Sprint("points=", min(dataset.MaxRows, max(c.Data.Points, 2*c.Points)))
	case c.Applies("l2"):
		d.Remedy, d.Keys = "Add an L2 penalty", "l2="+oneDigit(min(1, max(0.01, 3*c.Options.L2)))
	default:
		d.Remedy, d.Keys = "Use a smaller network", "hidden=4"
	}
	return d
}

func (r examined) linearity() Diagnosis {
	c := &r.Config
	linear := len(c.Hidden) == 0 || c.Network.Activation == nn.Linear
	// No line separates noisy classes, and yet one may be the best fit there is.
	if !linear || r.MayBeNoisy() && !r.stuck() || !r.Inseparable() {
		return Diagnosis{}
	}
	if len(c.Hidden) == 0 {
		return Diagnosis{"Linear", "With no hidden layer the network is linear: it can only draw a straight line, and no line separates these points.", "Add a hidden layer", "hidden=4&activation=tanh"}
	}
	return Diagnosis{"Linear", "Linear units add up to one linear map: the network can only draw a straight line, and no line separates these points.", "Use tanh units", "activation=tanh"}
}

func (r examined) crushing() Diagnosis {
	if !r.penalised() {
		return Diagnosis{}
	}
	n, largest := r.Config.Network, 0.0
	last := len(n.Sizes) - 1
	for unit := range n.Sizes[last] {
		for _, w := range r.Weights()[n.Index(last, unit, 0):n.Index(last, unit, n.Sizes[last-1])] {
			largest = max(largest, math.Abs(w))
		}
	}
	// An L1 penalty keeps a crushed weight hopping around zero, by rate × l1 at a time.
	if largest > 0.05+r.Config.Options.Rate*r.Config.Options.L1 || r.Now().Epoch-r.Watch.Since < 20 {
		return Diagnosis{}
	}
	return Diagnosis{"Crushed", "Regularisation has crushed the weights to almost zero, so the output no longer depends on the input.", "Turn the penalty off", "l1=0&l2=0"}
}

func (r examined) highRate() Diagnosis {
	c := &r.Config
	// How many times its usual rate a trainer bears. Below this, a failure has some other cause.
	bearable := 10.0
	switch {
	case r.Set.TruthTable && c.Applies("momentum"):
		bearable = 30 * (1 - c.Options.Momentum)
	case r.Set.TruthTable:
		bearable = 5
	}
	if !r.stuck() || !c.Applies("rate") || c.Options.Rate < max(bearable, 2)*c.UsualRate {
		return Diagnosis{}
	}
	return r.lowerRate("Rate too high", "The rate of "+c.Value("rate")+" is too high: each update overshoots, so the error cannot settle.", c.UsualRate)
}

func (r examined) deadUnits() Diagnosis {
	if r.Config.Network.Activation != nn.ReLU {
		return Diagnosis{}
	}
	for layer, flat := range r.flatUnits(0) {
		width := r.Config.Hidden[layer]
		if flat == width && r.Config.Method.UsesGradient || r.stuck() && 2*flat >= width {
			text := fmt.Sprintf("Hidden layer %d has dead ReLUs, %d of %d: they give 0 for every point, so no gradient reaches them.", layer+1, flat, width)
			return Diagnosis{"Dead ReLUs", text, "Use leaky ReLU", "activation=leaky-relu&" + r.nextSeed()}
		}
	}
	return Diagnosis{}
}

func (r examined) symmetry() Diagnosis {
	n, weights := r.Config.Network, r.Weights()
	if !r.Config.Method.UsesGradient || len(r.Config.Hidden) == 0 || n.Sizes[1] < 2 {
		return Diagnosis{}
	}
	incoming := func(unit int) []float64 { return weights[n.Index(1, unit, 0) : n.Index(1, unit, n.Sizes[0])+1] }
	for unit := range n.Sizes[1] {
		if !slices.Equal(incoming(unit), incoming(0)) {
			return Diagnosis{}
		}
	}
	return Diagnosis{"Identical units", "The hidden units are identical, so they get identical updates and act as a single unit.", "Draw random weights", r.nextSeed()}
}

func (r examined) saturation() Diagnosis {
	n := r.Config.Network
	if !r.stuck() || !r.Config.Method.UsesGradient || n.Activation != nn.Sigmoid && n.Activation != nn.Tanh {
		return Diagnosis{}
	}
	for layer, flat := range r.flatUnits(0.005) {
		if flat == r.Config.Hidden[layer] {
			text := fmt.Sprintf("The units of hidden layer %d are saturated: their sums are so large that their slope, and with it the gradient, is almost zero.", layer+1)
			return Diagnosis{"Saturated", text, "Start from small weights", r.nextSeed() + "&init=xavier"}
		}
	}
	return Diagnosis{}
}

func (r examined) stall() Diagnosis {
	c := &r.Config
	switch {
	case !r.stuck() || c.Epochs == 0:
		return Diagnosis{}
	case c.Applies("rate") && c.Options.Rate < c.UsualRate/10:
		text := "The rate of " + c.Value("rate") + " is too low: the weights hardly move."
		usual := setup.FormatNumber(c.UsualRate)
		return Diagnosis{"Rate too low", text, "Raise the rate to " + usual, "rate=" + usual}
	case !r.Stalled():
		return Diagnosis{"Out of epochs", "The run spent its epochs before it was solved.", "Allow more epochs", fmt.Sprint("epochs=", min(setup.MaxEpochs, 4*c.Epochs))}
	case r.penalised():
		return Diagnosis{"Stalled", "Learning has stalled: the penalty holds the weights back as hard as the error pushes them.", "Turn the penalty off", "l1=0&l2=0"}
	case r.Set.TruthTable && !slices.Contains(c.Hidden, 1), len(c.Hidden) > 0 && slices.Min(c.Hidden) == setup.MaxWidth:
		return Diagnosis{"Stalled", "Learning has stalled on a plateau, where no small change lowers the error; other starting weights often avoid it.", "Draw new weights", r.nextSeed()}
	case !r.Set.TruthTable && !c.Method.UsesGradient:
		return Diagnosis{"Stalled", "Learning has stalled: with this many weights, a random change is seldom an improvement.", "Follow the gradient with Adam", "trainer=adam"}
	}
	return Diagnosis{"Stalled", "Learning has stalled short of a good fit: the network may be too small for this data.", "Widen the network", r.wider()}
}

func (r examined) nextSeed() string {
	keys := fmt.Sprint("seed=", (r.Config.Seed+1)%(setup.MaxSeed+1))
	if r.Config.Init == nn.Zero {
		keys += "&init=uniform"
	}
	return keys
}

func (r examined) wider() string {
	widths := []string{"8"}
	for i, width := range r.Config.Hidden {
		widths = append(widths[:i], strconv.Itoa(min(setup.MaxWidth, max(4, 2*width))))
	}
	return "hidden=" + strings.Join(widths, ",")
}

// flatUnits counts, for each hidden layer, the units whose slope is at most the given one on every
// training point. On large data it looks at a sample, so that a diagnosis is always quick.
// The slope of a ReLU, a sigmoid and tanh follows from the output alone.
func (r examined) flatUnits(slope float64) []int {
	const work, fewestPoints, mostPoints = 1_000_000, 32, 1024
	n := r.Config.Network
	data := r.TrainSample(min(max(work/n.NumWeights(), fewestPoints), mostPoints))
	flat := slices.Clone(r.Config.Hidden)
	var steep [setup.MaxLayers][setup.MaxWidth]bool
	r.Probe(data, func(probe *nn.Probe, _, points int) bool {
		for layer, width := range r.Config.Hidden {
			for unit := range width {
				if !steep[layer][unit] && slices.ContainsFunc(probe.Unit(layer+1, unit)[:points], func(output float64) bool {
					return n.Activation.Slope(0, output) > slope
				}) {
					steep[layer][unit] = true
					flat[layer]--
				}
			}
		}
		return slices.ContainsFunc(flat, func(units int) bool { return units > 0 })
	})
	return flat
}
