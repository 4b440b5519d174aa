package dataset

import (
	"fmt"
	"math/bits"
	"slices"
)

// Parity names the generator whose number of inputs can be chosen, from MinBits to MaxBits.
const (
	Parity           = "parity"
	MinBits, MaxBits = 2, 8
)

// bitColumn is an input of a truth table.
func bitColumn(name string) Column { return Column{Axis: Axis{name, -0.11, 1.11}} }

// truthTable returns the set whose rows are in values.
func truthTable(values []float64, inputs int, labels ...string) Set {
	s := Set{Points: NewPoints(values, inputs, len(labels)), TruthTable: true, Origin: Generated}
	for _, name := range numbered("x", inputs) {
		s.Inputs = append(s.Inputs, bitColumn(name))
	}
	return s.withTwoClasses(labels...)
}

// everyRow returns a row for each setting of the inputs, counting up in binary, with its labels.
func everyRow(inputs int, labels func(row int) []float64) (values []float64) {
	for row := range 1 << inputs {
		for bit := inputs - 1; bit >= 0; bit-- {
			values = append(values, float64(row>>bit&1))
		}
		values = append(values, labels(row)...)
	}
	return values
}

// gate makes a truth table from its outputs for 00, 01, 10 and 11.
func gate(name, title string, outputs ...float64) Generator {
	return Generator{Name: name, Title: title + " truth table", TruthTable: true, build: func(Options) Set {
		return truthTable(everyRow(2, func(row int) []float64 { return outputs[row : row+1] }), 2, "class")
	}}
}

// parity is 1 where an odd number of the inputs are.
func parity(o Options) Set {
	odd := func(row int) []float64 { return []float64{float64(bits.OnesCount(uint(row)) % 2)} }
	return truthTable(everyRow(o.Bits, odd), o.Bits, "odd")
}

func halfAdder(Options) Set {
	add := func(row int) []float64 {
		total := bits.OnesCount(uint(row))
		return []float64{float64(total % 2), float64(total / 2)}
	}
	return truthTable(everyRow(2, add), 2, "sum", "carry")
}

// encoder asks for its eight inputs back, of which one at a time is on.
func encoder(Options) Set {
	const n = 8
	values := make([]float64, n*2*n)
	for row := range n {
		values[row*2*n+row], values[row*2*n+n+row] = 1, 1
	}
	return truthTable(values, n, numbered("t", n)...)
}

// Gate returns the built-in table of two inputs that has exactly the points of s, in any order.
func (s *Set) Gate() (Generator, bool) {
	if !s.TruthTable || len(s.Points) != 4 {
		return Generator{}, false
	}
	lacks := func(p Point) bool {
		return !slices.ContainsFunc(s.Points, func(q Point) bool {
			return slices.Equal(p.Inputs, q.Inputs) && slices.Equal(p.Labels, q.Labels)
		})
	}
	for _, g := range Generators {
		if g.TruthTable && g.Name != Parity && !slices.ContainsFunc(g.Generate(Options{}).Points, lacks) {
			return g, true
		}
	}
	return Generator{}, false
}

// MarkTruthTable makes s a truth table if it is one: it has only 0s and 1s, and it states a function. A long
// table that contradicts itself, or shows few of the possible rows, is a sample, such as the answers to a survey.
func (s *Set) MarkTruthTable() {
	const short = 16
	if len(s.Classes) != 2 || s.Width() != len(s.Inputs) {
		return
	}
	if slices.ContainsFunc(s.Points, func(p Point) bool { return !allIn(p.Inputs, 0, 1) }) {
		return
	}
	if len(s.Points) > short && !s.statesAFunction() {
		return
	}
	s.TruthTable = true
	for i, column := range s.Inputs {
		s.Inputs[i] = bitColumn(column.Name)
	}
}

// statesAFunction reports whether at least half of the possible rows are there, and none has two answers.
func (s *Set) statesAFunction() bool {
	const mostInputs = 12
	if len(s.Inputs) > mostInputs {
		return false
	}
	answers := map[string][]float64{}
	for _, p := range s.Points {
		row := fmt.Sprint(p.Inputs)
		if earlier, seen := answers[row]; seen && !slices.Equal(earlier, p.Labels) {
			return false
		}
		answers[row] = p.Labels
	}
	return 2*len(answers) >= 1<<len(s.Inputs)
}

// allIn reports whether every value is one of the two.
func allIn(values []float64, off, on float64) bool {
	return !slices.ContainsFunc(values, func(v float64) bool { return v != off && v != on })
}
