package run

import "xorscope/nn"

// gauge keeps the score on one part of the data, and measures it a slice at a time.
type gauge struct {
	meter  *nn.Meter // nil if there are no points
	points int
	score  nn.Score // the last that was finished
	fresh  bool
}

func (g *gauge) use(n nn.Network, data nn.Data) {
	g.meter, g.points, g.fresh = nil, data.Points, false
	if data.Points == 0 {
		g.score = nn.Score{}
		return
	}
	g.meter = nn.NewMeter(n, data)
}

func (g *gauge) expire() {
	if g.fresh = false; g.meter != nil {
		g.meter.Reset()
	}
}

// measure spends some of the budget, and reports whether the score is now fresh.
func (g *gauge) measure(weights []float64, budget *int) bool {
	if g.fresh || g.meter == nil {
		return true
	}
	score, done := g.meter.Measure(weights, max(1, *budget))
	*budget -= g.points
	if done {
		g.score, g.fresh = score, true
	}
	return done
}

// Measure brings the scores up to date, and reports whether the budget was enough.
func (r *Run) Measure(budget int) bool { return r.measure(&budget) }

func (r *Run) measure(budget *int) bool {
	if r.Measured() {
		return true
	}
	if !r.train.measure(r.Weights(), budget) || !r.test.measure(r.Weights(), budget) {
		return false
	}
	r.revision++
	return true
}

// Measured reports whether the scores are those of the current weights.
func (r *Run) Measured() bool { return r.train.fresh && (r.test.fresh || r.test.meter == nil) }

// Score returns the latest scores on the training and test points. One with no points is not known.
func (r *Run) Score() (train, test nn.Score) { return r.train.score, r.test.score }
