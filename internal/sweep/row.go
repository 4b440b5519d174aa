package sweep

import (
	"strconv"

	"xorscope/internal/run"
	"xorscope/internal/setup"
)

// Row is how one run ended.
type Row struct {
	Group, Seed int
	run.Summary
	Weights []float64
}

// Header names the columns of [Plan.Record]: the varied keys, the seed, and then the fields of a run's JSON.
func (p *Plan) Header() []string {
	var header []string
	for _, v := range p.vary {
		name := v.Key
		if name == "epochs" || name == "restarts" {
			name = "max-" + name // The result has a column of that name.
		}
		header = append(header, name)
	}
	return append(header, "seed", "status", "stalled", "epochs", "evaluations", "restarts", "rms", "accuracy", "testRms",
		"testAccuracy",
		"loss", "testLoss", "r2", "testR2", "baseline")
}

// Record returns a row's cells for CSV, at full precision. A score that the run lacks is empty.
func (p *Plan) Record(r Row) []string {
	return append(p.Values(r.Group), strconv.Itoa(r.Seed), string(r.Status), strconv.FormatBool(r.Stalled),
		strconv.Itoa(r.Epochs), strconv.Itoa(r.Evaluations), strconv.Itoa(r.Restarts),
		cell(&r.RMS), cell(r.Accuracy), cell(r.TestRMS), cell(r.TestAccuracy),
		cell(&r.Loss), cell(r.TestLoss), cell(r.R2), cell(r.TestR2), cell(&r.Baseline))
}

func cell(score *float64) string {
	if score == nil {
		return ""
	}
	return setup.FormatNumber(*score)
}
