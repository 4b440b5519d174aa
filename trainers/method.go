package trainers

import (
	"errors"
	"maps"
	"math"
	"slices"

	"xorscope/nn"
	"xorscope/nn/random"
)

// Methods lists every method. A new one needs a file, and its place here.
var Methods = []*Method{Backprop, Adam, RPROP, Anneal, Genetic, HillClimb, Perceptron}

// Method is a way to train. The app's keys, controls and reference page come from this description.
type Method struct {
	Name, Title string
	Settings    []Setting // most important first
	// New starts a run from a copy of the weights. It evaluates nothing.
	New func(o Objective, opt Options, weights []float64, r random.Source) Trainer
	// Check, if there is one, refuses options that do not suit so many weights.
	Check func(opt Options, weights int) error

	// Implies holds the setup keys that the method decides, if it can train only one kind of network.
	Implies string
	Loss    nn.Loss // its own loss, unless that is zero

	EpochName, StepName string // what the method calls an epoch and a step
	UsesGradient        bool
	TypicalSteps        int // roughly the median needed to solve XOR
}

// Setting is a parameter that a method reads, with its defaults on a truth table and on other data.
type Setting struct {
	Param           *Param
	Default, OnData float64
}

// Param describes a number that tunes a method. Methods may share one.
type Param struct {
	Name, Label, Help string
	Min, Max          float64
	Whole             bool     // it takes no fractions
	Zero              string   // a word that stands for 0, if 0 is otherwise out of range
	Switch            bool     // it is off, 0, or on, 1
	Choices           []Choice // the meanings of 0, 1 and so on, if it is a choice
	Stops             string   // the positions of its slider, with spaces between them
	// Renews is set if a change makes the trainer start afresh from its weights.
	// Otherwise a trainer with the new value must be able to Restore the old one's State.
	Renews bool
}

// Choice is one value of a parameter: its name in a setup, and its name for people.
type Choice struct{ Name, Title string }

// Options gives parameters their values. One that is left out is 0.
type Options map[*Param]float64

// FixedBiases is an option of every method. If it is not 0, the biases keep their starting values.
var FixedBiases = &Param{Name: "fixed-biases", Switch: true}

// learned lists the weights that a method may change.
func learned(o Objective, opt Options) []int {
	var indexes []int
	for i, bias := range o.Biases() {
		if !bias || opt[FixedBiases] == 0 {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// Find returns the method of that name.
func Find(name string) (*Method, bool) {
	i := slices.IndexFunc(Methods, func(m *Method) bool { return m.Name == name })
	if i < 0 {
		return nil, false
	}
	return Methods[i], true
}

// Defaults returns the options that suit a truth table.
func (m *Method) Defaults() Options {
	opt := Options{}
	for _, s := range m.Settings {
		opt[s.Param] = s.Default
	}
	return opt
}

// Keys returns the names of the method's parameters.
func (m *Method) Keys() []string {
	names := make([]string, len(m.Settings))
	for i, s := range m.Settings {
		names[i] = s.Param.Name
	}
	return names
}

// ErrDiverged reports that a step would have taken a weight beyond ±[WeightLimit].
var ErrDiverged = errors.New("training diverged")

// Fit trains for some epochs from the given weights, and returns the weights that it reaches.
// The options, which may be nil, are laid over the method's defaults.
func Fit(m *Method, o Objective, weights []float64, epochs int, options Options) ([]float64, error) {
	opt := m.Defaults()
	maps.Copy(opt, options)
	trainer := m.New(o, opt, weights, random.New(1, 1))
	if _, diverged := trainer.Train(epochs*trainer.StepsPerEpoch(), math.MaxInt); diverged {
		return trainer.Weights(), ErrDiverged
	}
	return trainer.Weights(), nil
}
