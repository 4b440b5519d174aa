package metrics

import "xorscope/nn"

// Scorer keeps the score of changing weights on some points, and measures it a slice at a time.
// Training needs only the error after each epoch, which is quicker to measure than a whole Score.
type Scorer struct {
	// Error and Score are the last that were finished.
	Error nn.Score
	Score Score

	task                   Task
	data                   nn.Data
	meter                  *nn.Meter // made when first needed
	tally                  *tally    // nil unless a whole score is under way
	errorFresh, scoreFresh bool
	version                int
}

// Use changes what is scored. The last scores stay until there are new ones, if they still describe the points.
func (s *Scorer) Use(task Task, data nn.Data) {
	if data.Points == 0 {
		s.Error, s.Score = nn.Score{}, Score{}
	}
	s.task, s.data, s.meter = task, data, nil
	s.Expire()
}

// Expire says that the weights have changed.
func (s *Scorer) Expire() {
	s.version++
	s.errorFresh, s.scoreFresh, s.tally = s.data.Points == 0, s.data.Points == 0, nil
	if s.meter != nil {
		s.meter.Reset()
		s.meter.Visit, s.meter.WantsLoss = nil, false
	}
}

// Version changes whenever the scores expire or are measured.
func (s *Scorer) Version() int { return s.version }

// Fresh reports whether Score is that of the current weights.
func (s *Scorer) Fresh() bool { return s.scoreFresh }

// MeasureError spends some of a budget of points, and reports whether Error is now up to date.
func (s *Scorer) MeasureError(weights []float64, budget *int) bool {
	return s.errorFresh || s.measure(weights, budget)
}

// Measure is [Scorer.MeasureError] for Score too.
func (s *Scorer) Measure(weights []float64, budget *int) bool {
	if s.scoreFresh {
		return true
	}
	if s.tally == nil {
		s.tally = newTally(s.task, s.data)
		s.needMeter().Reset()
		s.meter.Visit, s.meter.WantsLoss = s.tally.add, true
	}
	return s.measure(weights, budget)
}

func (s *Scorer) measure(weights []float64, budget *int) bool {
	measured, done := s.needMeter().Measure(weights, max(1, *budget))
	*budget -= s.data.Points
	if !done {
		return false
	}
	s.version++
	s.Error, s.errorFresh = measured, true
	if s.tally != nil {
		s.Score, s.scoreFresh, s.tally = s.tally.finish(measured), true, nil
	}
	return true
}

func (s *Scorer) needMeter() *nn.Meter {
	if s.meter == nil {
		s.meter = nn.NewMeter(s.task.Network, s.data)
	}
	return s.meter
}
