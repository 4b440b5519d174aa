package run

import (
	"math"
	"slices"

	"xorscope/nn"
	"xorscope/nn/dataset"
	"xorscope/trainers"
)

// Patience stops a run when the loss on some training points, which the trainer never sees, has stopped falling.

// validationShare is the share of the training points that patience sets aside.
const validationShare = 0.2

// validation is the training points, split for patience. With none, the trainer gets them all.
type validation struct {
	fitted, setAside nn.Data
	places           []int // of the fitted points among the training points
}

func (p *problem) splitForPatience() validation {
	if p.Config.Patience == 0 {
		return validation{fitted: p.trainData}
	}
	training := p.Set
	training.Points = slices.DeleteFunc(slices.Clone(p.Set.Points), func(point dataset.Point) bool { return point.Test })
	training = training.Split(validationShare, uint64(p.Config.DataSeed))
	var v validation
	v.fitted, v.setAside = p.Encoding.Encode(training.Points)
	for place, point := range training.Points {
		if !point.Test {
			v.places = append(v.places, place)
		}
	}
	return v
}

// TrainingPoint returns the place, among the training points, of a point that the trainer sees.
func (v *validation) TrainingPoint(fitted int) int {
	if v.places == nil {
		return fitted
	}
	return v.places[fitted]
}

// EarlyStop is the best epoch so far, by the loss on the points set aside.
type EarlyStop struct {
	Epoch   int       `json:"epoch"`
	Loss    float64   `json:"loss"`
	Weights []float64 `json:"weights"` // never changed, so snapshots share them
	Since   int       `json:"since"`   // the epoch from which patience counts
	Due     bool      `json:"due"`     // an epoch has ended, and has yet to be measured
	Stopped bool      `json:"stopped"` // patience has run out, and the run is back at these weights
}

// validate measures the epoch that has just ended, and reports whether the budget was enough. It counts as
// part of that epoch, and so comes before any edit at this moment.
func (t *training) validate(budget *int) bool {
	if !t.aside.Measure(t.Weights(), budget) {
		return false
	}
	epoch, loss := t.Now().Epoch, t.aside.Score.Loss
	t.Early.Due = false
	switch {
	case t.Early.Weights == nil || loss < t.Early.Loss:
		t.Early = EarlyStop{Epoch: epoch, Loss: loss, Weights: slices.Clone(t.Weights()), Since: epoch}
	case epoch-t.Early.Since >= t.Config.Patience:
		t.Early.Stopped = true
		t.handOver(t.Early.Weights)
	}
	return true
}

// fits reports whether e, from a saved file, can belong to a network of so many weights.
func (e *EarlyStop) fits(weights int) bool {
	tooLarge := func(w float64) bool { return math.Abs(w) > trainers.WeightLimit }
	return e.Weights == nil || len(e.Weights) == weights && !slices.ContainsFunc(e.Weights, tooLarge)
}
