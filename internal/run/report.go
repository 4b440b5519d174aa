package run

import (
	"xorscope/nn"
)

// Summary is how a run stands, in a few numbers.
type Summary struct {
	Status      Status  `json:"status"`
	Stalled     bool    `json:"stalled"`
	Epochs      int     `json:"epochs"`
	Evaluations int     `json:"evaluations"`
	Restarts    int     `json:"restarts"`
	RMS         float64 `json:"rms"`
	// Regression has no accuracy, and a run with no test points has no test scores.
	Accuracy     *float64 `json:"accuracy,omitempty"`
	TestRMS      *float64 `json:"testRms,omitempty"`
	TestAccuracy *float64 `json:"testAccuracy,omitempty"`
}

// Summary scores the run as it is now.
func (r *Run) Summary() Summary {
	r.Measure(Unlimited)
	train, test := r.Score()
	s := Summary{
		Status: r.Status, Stalled: r.Stalled(), Epochs: r.Now().Epoch, Evaluations: r.Evaluations(), Restarts: r.Attempt,
		RMS: train.RMS, Accuracy: r.accuracy(train), TestAccuracy: r.accuracy(test),
	}
	if test.Points > 0 {
		s.TestRMS = &test.RMS
	}
	return s
}

func (r *Run) accuracy(score nn.Score) *float64 {
	if score.Points == 0 || r.Set.Classes == nil {
		return nil
	}
	return new(float64(score.Right) / float64(score.Points))
}

// Outputs returns the network's outputs for each training point.
func (r *Run) Outputs() [][]float64 {
	sizes := r.Config.Network.Sizes
	last, rows := len(sizes)-1, make([][]float64, r.trainData.Points)
	r.Probe(r.trainData, func(probe *nn.Probe, first, points int) bool {
		for unit := range sizes[last] {
			for i, output := range probe.Unit(last, unit)[:points] {
				rows[first+i] = append(rows[first+i], output)
			}
		}
		return true
	})
	return rows
}

// Probe sends data forwards a block at a time, and shows each block to look, until that returns false.
func (r *Run) Probe(data nn.Data, look func(probe *nn.Probe, first, points int) bool) {
	probe, inputs := nn.NewProbe(r.Config.Network), r.Config.Network.Sizes[0]
	for first := 0; first < data.Points; first += nn.Block {
		points := min(nn.Block, data.Points-first)
		for input := range inputs {
			for i := range points {
				probe.Unit(0, input)[i] = data.Inputs[(first+i)*inputs+input]
			}
		}
		probe.Forward(r.Weights(), points)
		if !look(probe, first, points) {
			return
		}
	}
}
