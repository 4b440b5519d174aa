package setup

import (
	"fmt"
	"slices"
	"strconv"

	"xorscope/nn/dataset"
)

// Links and saved files leave out the keys that have their default, so these values are part of both formats.

// dataDefaults returns the keys that make an ordinary run on this data learn.
func dataDefaults(g dataset.Generator, set *dataset.Set) Setup {
	if set.Whole() {
		return mustParse(wholeDefaults(set) + exceptions[g.Name])
	}
	text := "hidden=8,8&activation=tanh&init=xavier&loss=cross-entropy&epochs=1000" + exceptions[g.Name]
	if set.Origin == dataset.Measured {
		text += tableDefaults(set)
	}
	switch {
	case set.Classes == nil:
		text += "&output=linear&loss=squared"
	case len(set.Classes) > 2:
		text += "&output=softmax"
	}
	if g.Points > 0 {
		text += fmt.Sprint("&test=0.3&points=", g.Points)
	}
	return mustParse(text)
}

// exceptions are for the built-in sets that the usual network does not suit.
var exceptions = map[string]string{
	"spiral":      "&activation=sine",
	"two-spirals": "&activation=sine&hidden=16,16",
	"peaks":       "&activation=sine",
	"wave":        "&hidden=10&trainer=adam&epochs=3000",
	"encoder":     "&hidden=3",
}

// wholeDefaults is for a truth table or typed points. They have XOR's defaults, with more
// units for more inputs, and with an output that can reach the targets.
func wholeDefaults(set *dataset.Set) (text string) {
	if len(set.Inputs) > 2 {
		text = fmt.Sprint("hidden=", min(3*len(set.Inputs), 32))
	}
	if set.TruthTable && len(set.Points) > 16 { // XOR's defaults seldom learn the parity of five bits.
		text = fmt.Sprint("hidden=", min(6*len(set.Inputs), 64), "&activation=tanh&loss=cross-entropy&trainer=adam&batch=all")
	}
	beyond := func(least float64) bool {
		return slices.ContainsFunc(set.Labels, func(label dataset.Column) bool { return label.Min < least || label.Max > 1 })
	}
	switch {
	case beyond(-1):
		text += "&output=linear"
	case beyond(0):
		text += "&output=tanh"
	}
	return text
}

// tableDefaults is for measured points, and goes by the table's size alone. A penalty on the weights,
// and not an early stop, keeps the network from learning the noise: so no more points need be set aside.
func tableDefaults(set *dataset.Set) string {
	const fewestToSplit = 20
	rows, inputs := len(set.Points), set.Width()
	text := "&scale=standard&trainer=adam&activation=relu&target=0"
	if rows >= fewestToSplit {
		text += "&test=0.3"
	}

	hidden, batch, epochs, penalty := "32", 32, 45_000/rows, min(float64(inputs)/8, 1)
	switch {
	case inputs == 1: // Larger starting weights spread the units' bends along the curve.
		text, penalty = text+"&init=uniform", 0.5
	case inputs == 2: // A pattern in the plane is often intricate, and a small network is cheap to train for longer.
		hidden, epochs = "8,8", 100_000/rows
	case rows >= 500:
		batch = 128
	}
	if inputs > 32 {
		hidden = "64"
	}
	if inputs > 2 && set.Classes == nil {
		penalty *= 3
	}
	epochs = min(max(epochs, min(60, 1_000_000/rows)), 500) / 10 * 10
	l2 := strconv.FormatFloat(1.5*penalty/float64(max(rows, fewestToSplit)), 'e', 1, 64) // More points need less of it.
	return text + fmt.Sprintf("&hidden=%s&batch=%d&epochs=%d&l2=%s", hidden, batch, epochs, l2)
}
