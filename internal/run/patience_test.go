package run

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"xorscope/internal/setup"
	"xorscope/nn"
)

const overfits = "data=circle&points=100&noise=0.4&hidden=16&trainer=adam&rate=0.05&target=0&patience=7"

func TestPatienceGoesBackToTheBestEpoch(t *testing.T) {
	r := begin(t, overfits)
	if r.setAside.Points != 14 || r.fitted.Points != 56 || r.trainData.Points != 70 {
		t.Fatalf("of %d training points, %d are fitted and %d set aside", r.trainData.Points, r.fitted.Points, r.setAside.Points)
	}
	// The same run, with patience that never runs out, shows what each epoch was like.
	twin, aside := begin(t, overfits+"&patience=1000"), nn.NewPlain(r.Config.Network, r.setAside)
	var losses []float64
	var weights [][]float64
	best := 0
	for epoch := 0; epoch-best <= 7; epoch++ {
		weights = append(weights, slices.Clone(reach(twin, setup.Moment{Epoch: epoch + 1}).Weights()))
		losses = append(losses, aside.AddLoss(0, weights[epoch], 0, r.setAside.Points))
		best = slices.Index(losses, slices.Min(losses))
	}
	finish(r)
	if !r.Early.Stopped || r.Early.Epoch != best+1 || r.Now().Epoch != len(losses) || !slices.Equal(r.Weights(), weights[best]) {
		t.Errorf("stopped at %v with %+v; the best of %v is epoch %d", r.Now(), r.Early, losses, best+1)
	}
}

func TestTestPointsNeverSteerPatience(t *testing.T) {
	r, edits := begin(t, overfits), []setup.Edit{}
	for i, point := range r.Set.Points {
		if point.Test {
			edits = append(edits, setup.Action(setup.LabelPoint, float64(i), 1-point.Labels[0]))
		}
	}
	flipped := finish(start(t, r.Setup().WithEdits(edits)))
	if len(edits) == 0 || !slices.Equal(finish(r).Weights(), flipped.Weights()) {
		t.Errorf("flipping %d test labels changed the weights", len(edits))
	}
}

func TestPatienceSurvivesEditsRewindsAndSaving(t *testing.T) {
	stops := 0
	rapid.Check(t, func(t *rapid.T) {
		link := "data=circle&points=60&noise=0.5&hidden=3&rate=1&epochs=30&target=0&patience=2&restarts=1"
		r := start(t, parse(t, link).WithSeed(rapid.IntRange(1, 99).Draw(t, "seed"))).Record()
		for range 12 {
			switch rapid.IntRange(0, 4).Draw(t, "action") {
			case 0:
				r.Edit(drawEdit(t, r)) // One that is refused changes nothing.
			case 1:
				r = reopen(t, r)
			case 2:
				r.Seek(setup.Moment{Epoch: r.Now().Epoch / 2})
			default:
				r.Advance(setup.Moment{Epoch: r.Now().Epoch + 5}, drawBudget(t))
			}
		}
		checkSame(t, "at the end", finish(r), finish(replay(t, r)))
		if r.Early.Stopped {
			stops++
		}
	})
	if stops < 20 {
		t.Errorf("only %d runs stopped early", stops)
	}
}
