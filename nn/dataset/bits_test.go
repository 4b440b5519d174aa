package dataset

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"strings"
	"testing"

	"xorscope/nn"
)

// TestSameBits pins all that feeds training. A saved link replays only while these hashes hold.
func TestSameBits(t *testing.T) {
	for want, names := range map[string]string{
		"68a2fd8a89f30085": "xor and or nand nor xnor quadrants circle blobs moons spiral two-spirals plane peaks",
		"2884c45589b2d935": "parity half-adder encoder wave iris digits",
	} {
		hash := sha256.New()
		for name := range strings.FieldsSeq(names) {
			g, _ := Find(name)
			for _, o := range []Options{{Points: 301, Seed: 1}, {Points: 301, Noise: 0.37, Bits: 5, Seed: 2}} {
				s := g.Generate(o).Split(0.3, 5)
				for _, output := range []nn.Activation{nn.Sigmoid, nn.Tanh, nn.Linear} {
					e := NewEncoding(s, Features, output,
						map[Origin]Scale{Measured: ScaleStandard, Generated: ScaleNone}[s.Origin])
					train, test := e.Encode(s.Points)
					for _, values := range [][]float64{train.Inputs, train.Targets, test.Inputs, test.Targets,
						{e.Value(0, 0.3)}} {
						if err := binary.Write(hash, binary.LittleEndian, values); err != nil {
							t.Fatal(err)
						}
					}
				}
			}
		}
		if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != want {
			t.Errorf("%s: hash = %s, want %s", names, got, want)
		}
	}
}
