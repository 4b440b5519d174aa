package run

import (
	"bytes"
	"encoding/csv"
	"slices"

	"xorscope/internal/setup"
)

// rmsColumns is how much of a row the files of version 1 have.
const rmsColumns = 8

// row returns the sample as a saved file holds it.
func (s *Sample) row() []float64 {
	row := []float64{
		float64(s.At.Epoch), float64(s.At.Step), s.Epochs, s.RMS, s.TestRMS, s.Rejected, float64(s.Attempt),
		float64(s.Evaluations),
		s.Loss, s.TestLoss, s.Accuracy, s.TestAccuracy,
	}
	if s.OnlyRMS {
		return row[:rmsColumns]
	}
	return row
}

func sampleOf(row []float64) (s Sample, ok bool) {
	if len(row) != rmsColumns && len(row) != rmsColumns+4 {
		return s, false
	}
	s = Sample{
		At: setup.Moment{Epoch: int(row[0]), Step: int(row[1])}, Epochs: row[2], RMS: row[3], TestRMS: row[4], Rejected: row[5],
		Attempt: int(row[6]), Evaluations: int(row[7]), OnlyRMS: len(row) == rmsColumns,
	}
	if !s.OnlyRMS {
		s.Loss, s.TestLoss, s.Accuracy, s.TestAccuracy = row[8], row[9], row[10], row[11]
	}
	return s, slices.Min(row[:rmsColumns]) >= 0 && slices.Max(row[:3]) < float64(setup.End.Epoch)
}

// CurveCSV returns the samples of a recorded run up to its current moment, and that moment itself.
// A score that the run lacks is left empty.
func CurveCSV(r *Run) []byte {
	r.Measure(Unlimited)
	var text bytes.Buffer
	w := csv.NewWriter(&text) // A buffer cannot fail.
	w.Write([]string{"epoch", "loss", "rms", "accuracy", "testLoss", "testRms", "testAccuracy"})
	classes, tested := r.Set.Classes != nil, r.testData.Points > 0
	write := func(s Sample) {
		w.Write([]string{
			cell(s.Epochs, true), cell(s.Loss, !s.OnlyRMS), cell(s.RMS, true), cell(s.Accuracy, classes && !s.OnlyRMS),
			cell(s.TestLoss, tested && !s.OnlyRMS), cell(s.TestRMS, tested),
			cell(s.TestAccuracy, tested && classes && !s.OnlyRMS),
		})
	}
	for _, s := range r.Curve() {
		if s.At.Before(r.Now()) {
			write(s)
		}
	}
	write(r.Sample())
	w.Flush()
	return text.Bytes()
}

func cell(value float64, known bool) string {
	if !known {
		return ""
	}
	return setup.FormatNumber(value)
}
