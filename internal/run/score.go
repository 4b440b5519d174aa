package run

import (
	"math"

	"xorscope/internal/metrics"
	"xorscope/nn"
)

// Task says what the network's outputs mean.
func (p *problem) Task() metrics.Task {
	if p.Set.Classes != nil {
		return metrics.Task{Network: p.Config.Network}
	}
	encoding := p.Encoding
	return metrics.Task{Network: p.Config.Network, Value: encoding.Value}
}

// TrainSample returns at most the given number of training points, spread evenly over them all.
func (p *problem) TrainSample(most int) nn.Data { return metrics.Sample(p.trainData, most) }

// scores is how the weights do on the training and the test points.
type scores struct {
	train, test metrics.Scorer
	aside       metrics.Scorer // for patience
	baseline    float64
}

func (s *scores) use(p *problem) {
	s.train.Use(p.Task(), p.trainData)
	s.test.Use(p.Task(), p.testData)
	s.aside.Use(p.Task(), p.setAside)
	s.baseline = math.NaN()
}

// Score returns the latest scores on the training and test points. One with no points is not known.
func (s *scores) Score() (train, test metrics.Score) { return s.train.Score, s.test.Score }

// Measured reports whether the scores are those of the current weights.
func (s *scores) Measured() bool { return s.train.Fresh() && s.test.Fresh() }

// Measure brings the scores up to date, and reports whether the budget was enough.
func (t *training) Measure(budget int) bool { return t.measure(&budget) }

func (t *training) measure(budget *int) bool {
	if t.Measured() {
		return true
	}
	return t.train.Measure(t.Weights(), budget) && t.test.Measure(t.Weights(), budget)
}

// Baseline returns the accuracy, or the RMS error, of always giving the training points'
// commonest class or mean: on the test points if there are some.
func (t *training) Baseline() float64 {
	if math.IsNaN(t.baseline) {
		points := t.testData
		if points.Points == 0 {
			points = t.trainData
		}
		t.baseline = t.Task().Baseline(t.trainData, points)
	}
	return t.baseline
}

// Sample returns the latest scores as a sample of this moment.
func (t *training) Sample() Sample {
	train, test := t.Score()
	s := Sample{
		At: t.Now(), Epochs: t.Epochs(), Attempt: t.Attempt, Evaluations: t.Evaluations(), RMS: train.RMS, TestRMS: test.RMS,
		Loss: train.Loss, TestLoss: test.Loss, Accuracy: train.Accuracy(), TestAccuracy: test.Accuracy(),
	}
	if proposal, made := t.Proposal(); made && !proposal.Kept && train.ScaledRMS > 0 {
		s.Rejected = proposal.Error * (train.RMS / train.ScaledRMS)
	}
	return s
}

// Summary is how a run stands, in a few numbers. Those that do not apply to its data are nil.
type Summary struct {
	Status       Status   `json:"status"`
	Stalled      bool     `json:"stalled"`
	Epochs       int      `json:"epochs"`
	Evaluations  int      `json:"evaluations"`
	Restarts     int      `json:"restarts"`
	RMS          float64  `json:"rms"`
	Accuracy     *float64 `json:"accuracy,omitempty"`
	TestRMS      *float64 `json:"testRms,omitempty"`
	TestAccuracy *float64 `json:"testAccuracy,omitempty"`
	Loss         float64  `json:"loss"`
	TestLoss     *float64 `json:"testLoss,omitempty"`
	R2           *float64 `json:"r2,omitempty"`
	TestR2       *float64 `json:"testR2,omitempty"`
	Baseline     float64  `json:"baseline"`
}

// Summary scores the run as it is now.
func (t *training) Summary() Summary {
	t.Measure(Unlimited)
	train, test := t.Score()
	s := Summary{
		Status: t.Status, Stalled: t.Stalled(), Epochs: t.Now().Epoch, Evaluations: t.Evaluations(), Restarts: t.Attempt,
		RMS: train.RMS, Loss: train.Loss, Baseline: t.Baseline(),
	}
	s.Accuracy, s.R2 = accuracyOrR2(train)
	if test.Points > 0 {
		s.TestRMS, s.TestLoss = new(test.RMS), new(test.Loss)
		s.TestAccuracy, s.TestR2 = accuracyOrR2(test)
	}
	return s
}

func accuracyOrR2(s metrics.Score) (accuracy, r2 *float64) {
	switch {
	case s.Classes != nil:
		return new(s.Accuracy()), nil
	case math.IsNaN(s.R2):
		return nil, nil
	}
	return nil, new(s.R2)
}
