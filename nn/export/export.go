// Package export writes a trained network as source code with no dependencies.
//
// A user's column and class names go only into string literals, never into
// comments or identifiers, so they cannot become code.
package export

import (
	"xorscope/nn"
	"xorscope/nn/dataset"
)

// A Language is one that a network can be written in.
type Language struct {
	Name      string // as in a flag or a setup
	Title     string
	Extension string // with its dot

	syntax syntax
	write  func(*source, model)
}

// Languages lists every language.
var Languages = []Language{golang, python, javascript, csharp}

// Source returns a file with a predict function, which takes a value for each
// input column in the data's units and returns the network's outputs: for
// regression, in the labels' units. With classes there is also a classify
// function, which returns their names. The weights must be finite.
func (l Language) Source(n nn.Network, weights []float64, e dataset.Encoding) string {
	var s source
	l.write(&s, l.syntax.describe(n, weights, e))
	return s.String()
}
