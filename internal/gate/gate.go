// Package gate names the logic gate that a unit acts like, from its outputs on a truth table.
package gate

import (
	"math/bits"
)

// Name returns the gate that the outputs match, or "" if there is none. Output i is for the row whose
// inputs are the bits of i, the first input being the highest. Every output must lie clearly nearer to
// off or to on: a unit that is undecided about a row is no gate yet.
func Name(inputs []string, outputs []float64, off, on float64) string {
	const clearly = 0.3
	truth := make([]bool, len(outputs))
	for row, output := range outputs {
		share := (output - off) / (on - off)
		if !(share <= clearly || share >= 1-clearly) {
			return ""
		}
		truth[row] = share > 0.5
	}
	for _, g := range gates(inputs) {
		same := 0
		for row, isOn := range truth {
			if g.isOn(uint(row)) == isOn {
				same++
			}
		}
		switch same {
		case len(truth):
			return g.name
		case 0:
			return g.opposite
		}
	}
	return ""
}

type gate struct {
	name, opposite string
	isOn           func(row uint) bool
}

// gates lists the simplest first, as with one input they are all the same.
func gates(inputs []string) []gate {
	var list []gate
	n := len(inputs)
	for i, name := range inputs {
		list = append(list, gate{name, "NOT " + name, func(row uint) bool { return row>>(n-1-i)&1 == 1 }})
	}
	list = append(list,
		gate{"AND", "NAND", func(row uint) bool { return bits.OnesCount(row) == n }},
		gate{"OR", "NOR", func(row uint) bool { return row != 0 }},
		gate{"XOR", "XNOR", func(row uint) bool { return bits.OnesCount(row)%2 == 1 }},
	)
	if n%2 == 1 {
		list = append(list, gate{"majority", "minority", func(row uint) bool { return 2*bits.OnesCount(row) > n }})
	}
	if n == 2 {
		a, b := inputs[0], inputs[1]
		list = append(list,
			gate{a + " AND NOT " + b, b + " OR NOT " + a, func(row uint) bool { return row == 0b10 }},
			gate{b + " AND NOT " + a, a + " OR NOT " + b, func(row uint) bool { return row == 0b01 }},
		)
	}
	return list
}
