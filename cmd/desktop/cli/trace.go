package cli

import (
	"encoding/csv"

	"xorscope/game/run"
)

// traceUpdate prints every number in the run's next update, if its trainer follows the gradient.
func traceUpdate(w *csv.Writer, r *run.Run, withHeader bool) error {
	trace, _ := r.Trace()
	for position := range trace.Batch {
		table := r.TraceTable(trace, position)
		if !withHeader || position > 0 {
			table = table[1:]
		}
		if err := w.WriteAll(table); err != nil {
			return err
		}
	}
	return nil
}
