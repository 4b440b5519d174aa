package setup

import (
	"fmt"

	"xorscope/nn/dataset"
)

// Links and saved files leave out the keys that have their default, so these values are part of both formats.

// dataDefaults returns the keys that make an ordinary run on this data learn.
func dataDefaults(g dataset.Generator, set *dataset.Set) Setup {
	if set.Whole() {
		return mustParse(wholeDefaults(set))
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

// exceptions are for the data that a small tanh network learns slowly, or not always.
var exceptions = map[string]string{
	"spiral":      "&activation=sine",
	"two-spirals": "&activation=sine&hidden=16,16",
	"peaks":       "&activation=sine",
	"wave":        "&hidden=10&trainer=adam&epochs=3000",
}

// wholeDefaults is for a truth table or typed points. They keep XOR's defaults, with more units for more inputs.
func wholeDefaults(set *dataset.Set) string {
	if len(set.Inputs) <= 2 {
		return ""
	}
	return fmt.Sprint("hidden=", min(3*len(set.Inputs), 32))
}

// fewestToSplit is the size under which a table has no points to spare for a test.
const fewestToSplit = 20

func tableDefaults(set *dataset.Set) string {
	text := "&scale=standard&trainer=adam&epochs=500"
	if len(set.Points) >= fewestToSplit {
		text += "&test=0.3"
	}
	return text
}
