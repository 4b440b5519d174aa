package run

import (
	"encoding/json"
	"os"
	"slices"
	"testing"

	"xorscope/internal/setup"
	"xorscope/nn"
	"xorscope/trainers"
)

// The file holds values from a textbook's C# program.
func TestPresetBackpropFollowsTheReferenceTrace(t *testing.T) {
	var steps []struct {
		Epoch, Point         int
		Hidden, WeightsAfter []float64
		Output, OutputSignal float64
	}
	data, err := os.ReadFile("testdata/backprop-trace.json")
	if err == nil {
		err = json.Unmarshal(data, &steps)
	}
	if err != nil || len(steps) == 0 {
		t.Fatal("no reference:", err)
	}
	r := begin(t, "")
	for _, want := range steps {
		step := reach(r, setup.Moment{Epoch: want.Epoch - 1, Step: want.Point - 1}).trainer.Explain()
		pass, point := nn.NewPass(r.Config.Network), step.Batch[0]
		pass.Forward(step.Before, r.trainData.Inputs[2*point:][:2])
		pass.Backward(step.Before, r.trainData.Targets[point:][:1])
		got := slices.Concat(pass.Outputs[1], pass.Outputs[2], pass.Signals[2], step.After, reach(r, r.Later(1)).Weights())
		if !near(got, slices.Concat(want.Hidden, []float64{want.Output, want.OutputSignal}, want.WeightsAfter, want.WeightsAfter),
			1e-9) {
			t.Errorf("got %v, want %+v", got, want)
		}
	}
	if r.Status != Solved {
		t.Errorf("it ended %s", r.Status)
	}
}

// The book's library solved 992 of 1,000, with 9, 11 and 14 epochs at the 10th, 50th and 90th percentile.
func TestPresetAnnealAgreesWithTheBook(t *testing.T) {
	epochs, _ := solvedRuns(t, "preset=anneal", 1000)
	n := len(epochs)
	got := []float64{float64(epochs[n/10]), float64(epochs[n/2]), float64(epochs[n*9/10])}
	if n < 980 || !near(got, []float64{9, 11, 14}, 1) {
		t.Errorf("%d solved, with percentiles %v", n, got)
	}
}

func TestPresetGeneticNeedsHalfTheBooksEvaluations(t *testing.T) {
	if _, evaluations := solvedRuns(t, "preset=genetic", 200); len(evaluations) < 190 ||
		evaluations[len(evaluations)/2] > 18_000 {
		t.Errorf("evaluations of the solved runs: %v", evaluations)
	}
}

func TestPresetSpiralsSolvesNineSeedsInTen(t *testing.T) {
	if epochs, _ := solvedRuns(t, "preset=spirals", 10); len(epochs) < 9 {
		t.Errorf("epochs of the solved runs: %v", epochs)
	}
}

func TestEveryTrainerSolvesXOROnSixUnits(t *testing.T) {
	for _, method := range trainers.Methods {
		if method == trainers.Perceptron {
			continue // It has no hidden units.
		}
		if epochs, _ := solvedRuns(t, "hidden=6&trainer="+method.Name, 100); len(epochs) < 95 {
			t.Errorf("%s solved %d of 100", method.Name, len(epochs))
		}
	}
}

// Goodfellow, Bengio and Courville, "Deep Learning", section 6.1.
func TestXORByHand(t *testing.T) {
	r := finish(begin(t, "activation=relu&output=linear&weights=1,1,0,1,1,-1,1,-2,0"))
	if got := slices.Concat(r.Task().Outputs(r.Weights(), r.TrainData())...); !slices.Equal(got, []float64{0, 1, 1, 0}) ||
		r.Status != Solved || r.Evaluations() != 0 {
		t.Errorf("got %v and %+v", got, r.Summary())
	}
}

func TestStoppingRules(t *testing.T) {
	r := finish(begin(t, "seed=1"))
	if before := reach(begin(t, "seed=1"), setup.Moment{Epoch: r.Now().Epoch - 1}); r.Summary().RMS > 0.05 ||
		before.Summary().RMS <= 0.05 {
		t.Errorf("the target stopped the run at %+v", r.Summary())
	}
	if train, _ := finish(begin(t, "target=0&tolerance=0.3")).Score(); train.Worst > 0.3 || train.Worst < 0.29 {
		t.Errorf("the tolerance stopped the run at %+v", train)
	}
	if s := finish(begin(t, "epochs=7&restarts=2")).Summary(); s.Status != Unsolved || s.Epochs != 21 || s.Evaluations != 21 ||
		s.Restarts != 2 {
		t.Errorf("three attempts of 7 epochs gave %+v", s)
	}
}
