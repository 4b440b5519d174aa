package cli

import (
	"encoding/csv"

	"xorscope/internal/inspect"
	"xorscope/internal/run"
)

// traceUpdate prints every number in the run's next update, if its trainer follows the gradient.
func traceUpdate(w *csv.Writer, r *run.Run, withHeader bool) error {
	step := inspect.Next(r)
	for position := range step.Batch {
		from := 1
		if withHeader && position == 0 {
			from = 0
		}
		if err := step.Trace(position).Write(w, from); err != nil {
			return err
		}
	}
	return nil
}
