package cli

import (
	"encoding/csv"
	"errors"
	"fmt"
	"math"
	"slices"

	"xorscope/internal/predict"
	"xorscope/internal/quote"
	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/internal/table"
)

// predict prints a table's rows again, with what a saved run makes of each.
func (v *invocation) predict() error {
	if len(v.operands) != 2 {
		return badInputf("predict takes a saved run and a table: xorscope predict SAVED.json TABLE")
	}
	r, err := parseFile(v, v.operands[0], func(data []byte) (*run.Run, error) {
		if !run.IsSaved(data) {
			return nil, errors.New("this is not a saved run; make one with train --save, and give it before the table")
		}
		r, _, err := run.Open(data)
		return r, err
	})
	if err != nil {
		return err
	}
	t, err := parseFile(v, v.operands[1], table.ReadRows)
	if err != nil {
		return err
	}
	p := predict.New(r)
	columns, err := t.Inputs(p.Columns, len(p.Labels))
	if err != nil {
		return badInputf("%s: %w", v.operands[1], err)
	}

	w, added := csv.NewWriter(v.stdout), addedColumns(p)
	writeRecord(w, slices.Concat(t.Columns, added))
	values, unanswered, reason := make([]float64, len(columns)), 0, ""
	for row := range t.Rows() {
		for i := range values {
			values[i] = columns[i][row]
		}
		if gap := slices.IndexFunc(values, math.IsNaN); gap >= 0 {
			if unanswered == 0 {
				reason = fmt.Sprintf("line %d, in %s", t.Line(row), quote.Text(p.Columns[gap].Name))
			}
			unanswered++
			writeRecord(w, append(t.Record(row), make([]string, len(added))...))
		} else {
			writeRecord(w, append(t.Record(row), addedCells(p, values)...))
		}
	}
	w.Flush()
	if unanswered > 0 {
		v.note(fmt.Sprintf("Left %s without an answer, for a missing value or a text that the network has not seen. The "+
			"first is on %s.",
			count(unanswered, "row"), reason))
	}
	return w.Error()
}

// parseFile reads a file that the user named. Any failure is bad input.
func parseFile[T any](v *invocation, path string, parse func([]byte) (T, error)) (parsed T, err error) {
	data, err := v.read(path)
	if err != nil {
		return parsed, inputError{err}
	}
	parsed, err = parse(data)
	if err != nil {
		return parsed, badInputf("%s: %w", path, err)
	}
	return parsed, nil
}

// writeRecord keeps each cell from being run as a formula. The writer keeps the first error.
func writeRecord(w *csv.Writer, cells []string) {
	for i, cell := range cells {
		cells[i] = quote.Cell(cell)
	}
	w.Write(cells)
}

// addedColumns names the outputs, which say more than an answer only if that is a class, and then the answers.
func addedColumns(p *predict.Predictor) (names []string) {
	for output := 0; output < p.Outputs() && p.Classes != nil; output++ {
		names = append(names, "output "+p.OutputName(output))
	}
	for _, label := range p.Labels {
		names = append(names, "predicted "+label.Name)
	}
	return names
}

func addedCells(p *predict.Predictor, values []float64) (cells []string) {
	numbers, answers := p.Predict(values)
	if p.Classes == nil {
		numbers, answers = answers, nil
	}
	for _, number := range numbers {
		cells = append(cells, setup.FormatNumber(number))
	}
	for _, class := range answers {
		cells = append(cells, p.Classes[int(class)])
	}
	return cells
}
