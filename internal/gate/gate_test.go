package gate

import (
	"math"
	"testing"
)

func TestNamesFollowTheTruthTable(t *testing.T) {
	for column, want := range map[string]string{
		"0000": "", "0001": "AND", "0010": "a AND NOT b", "0011": "a", "0100": "b AND NOT a", "0101": "b", "0110": "XOR",
		"0111": "OR", "1000": "NOR", "1001": "XNOR", "1010": "NOT b", "1011": "a OR NOT b", "1100": "NOT a",
		"1101": "b OR NOT a", "1110": "NAND", "1111": "",
		"10": "NOT a", "01101001": "XOR", "00010111": "majority", "00000001": "AND", "00110011": "b", "00000111": "",
	} {
		outputs := make([]float64, len(column))
		for row, digit := range column {
			outputs[row] = 1.6*float64(digit-'0') - 0.8
		}
		inputs := []string{"a", "b", "c"}[:int(math.Log2(float64(len(column))))]
		if got := Name(inputs, outputs, -1, 1); got != want {
			t.Errorf("%s is called %q, want %q", column, got, want)
		}
	}
}

func TestAnUndecidedUnitIsNoGate(t *testing.T) {
	for _, outputs := range [][]float64{{0.49, 0.51, 0.51, 0.49}, {0, 1, 1, 0.4}, {0, 1, 1, math.NaN()}} {
		if got := Name([]string{"a", "b"}, outputs, 0, 1); got != "" {
			t.Errorf("%v is called %q", outputs, got)
		}
	}
}
