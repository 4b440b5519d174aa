package table

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"testing"

	"xorscope/nn"
	"xorscope/nn/dataset"
)

// TestSameBits pins all that feeds training. A saved link replays only while this hash holds.
func TestSameBits(t *testing.T) {
	sets := []dataset.Set{
		mustLoad(t, synthetic("", 300, "noise", "signal", "signal", "signal", "class")),
		mustLoad(t, synthetic("", 300, "signal", "noise", "signal")),
	}
	for _, g := range dataset.Generators {
		sets = append(sets, g.Generate(301, 0, 1), g.Generate(301, 0.37, 2))
	}
	hash := sha256.New()
	for _, s := range sets {
		for _, output := range []nn.Activation{nn.Sigmoid, nn.Tanh, nn.Linear} {
			e := dataset.NewEncoding(s, dataset.Features, output)
			train, test := e.Encode(s.Split(0.3, 5).Points)
			for _, values := range [][]float64{train.Inputs, train.Targets, test.Inputs, test.Targets, {e.Value(0.3)}} {
				if err := binary.Write(hash, binary.LittleEndian, values); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
	if got, want := fmt.Sprintf("%.8x", hash.Sum(nil)), "98b2c838156fc73e"; got != want {
		t.Errorf("hash = %s, want %s", got, want)
	}
}
