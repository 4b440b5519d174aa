package run

import (
	"testing"

	"xorscope/internal/setup"
	"xorscope/trainers"
)

// watchRun plays r to its end, and calls look at every check for a stall and between them.
func watchRun(r *Run, look func()) {
	for reach(r, r.Now()); r.Status == Learning; look() {
		epoch := r.Now().Epoch
		reach(r, setup.Moment{Epoch: max(epoch+1, min(epoch+1+epoch/4, r.Watch.Check))})
	}
}

type stallCounts struct{ failed, flagged, solved, wronged int }

func countStalls(t *testing.T, link string, count int) (c stallCounts) {
	seeds(t, link, count, func(r *Run) {
		ever := false
		watchRun(r, func() { ever = ever || r.Watch.Stalled })
		if r.Status == Solved {
			c.solved++
			if ever {
				c.wronged++
			}
		} else if c.failed++; r.Stalled() {
			c.flagged++
		}
	})
	t.Logf("%s: %d of %d failures flagged; %d of %d solvers ever called stalled", link, c.flagged, c.failed, c.wronged, c.solved)
	return c
}

func TestStallsOnAThousandSeeds(t *testing.T) {
	if c := countStalls(t, "hidden=2", 1000); c.failed < 100 || 100*c.flagged < 95*c.failed || 100*c.wronged > 2*c.solved {
		t.Errorf("%+v", c)
	}
}

func TestStallsUnderOtherTrainers(t *testing.T) {
	for _, method := range []*trainers.Method{trainers.Adam, trainers.RPROP, trainers.Anneal, trainers.Genetic,
		trainers.HillClimb} {
		if c := countStalls(t, "epochs=500&trainer="+method.Name, 200); c.failed < 10 || 100*c.flagged < 90*c.failed ||
			100*c.wronged > 4*c.solved {
			t.Errorf("%s: %+v", method.Name, c)
		}
	}
}

func TestFewFalseStallsOnGeneratedData(t *testing.T) {
	var solved, wronged int
	for _, data := range []string{"quadrants", "circle", "moons", "spiral", "peaks"} {
		for _, trainer := range []string{"backprop", "adam", "rprop"} {
			c := countStalls(t, "data="+data+"&trainer="+trainer, 8)
			solved, wronged = solved+c.solved, wronged+c.wronged
		}
	}
	t.Logf("in all, %d of %d solvers", wronged, solved)
	if solved < 110 || 100*wronged > 2*solved {
		t.Fail()
	}
}

func TestTenRestartsSolveAThousandSeeds(t *testing.T) {
	if epochs, _ := solvedRuns(t, "restarts=10", 1000); len(epochs) < 1000 {
		t.Errorf("%d solved", len(epochs))
	}
}
