package trainers

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"testing"

	"xorscope/nn"
)

// A hash changes only if the arithmetic does, and then saved links and answer
// keys replay differently. (It also changes with randomRun.)
var golden = map[string]string{
	"backprop":  "5166b5862ae4c45802e27564",
	"adam":      "17ea6604aa372b03f2b9c55a",
	"rprop":     "7b747f506ffab1aa4b91b3cd",
	"anneal":    "8a454b13131e443be0789481",
	"genetic":   "df78f637941a96683986a04e",
	"hillclimb": "7bb20b266cccce7ac5838978",
}

func TestGoldenRuns(t *testing.T) {
	for name, want := range golden {
		m, _ := Find(name)
		hash := sha256.New()
		record := func(r run, steps int) {
			trainer, probe := r.start(), nn.NewProbe(r.network)
			trainer.Train(steps, unlimited)
			s := trainer.Save()
			score, _ := nn.NewMeter(r.network, r.data).Measure(s.Weights, unlimited)
			points := copy(probe.Unit(0, 0), r.data.Inputs)
			probe.Forward(s.Weights, points)
			for _, value := range []any{
				r.weights, s.Weights, s.Memory, s.Random, int64(s.Steps), int64(s.Evaluations),
				score.RMS, score.Worst, int64(score.Right), probe.Unit(len(r.network.Sizes)-1, 0)[:points],
			} {
				if err := binary.Write(hash, binary.LittleEndian, value); err != nil {
					t.Fatal(err)
				}
			}
		}
		record(xorRun(m, 3, 1), 5000)
		for seed := range uint64(150) {
			record(randomRun(m, seed), 30)
		}
		if got := fmt.Sprintf("%x", hash.Sum(nil)[:12]); got != want {
			t.Errorf("%s: got %s, want %s", m.Name, got, want)
		}
	}
}
