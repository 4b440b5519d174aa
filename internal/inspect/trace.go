package inspect

import (
	"encoding/csv"
	"slices"
	"strconv"
)

// Trace has a header and then a row for each number in an update. A large network
// has very many, so each is worded only when it is asked for.
type Trace struct {
	place   [3]string // epoch, step and point
	columns []traceColumn
	Rows    int
}

// traceColumn is one quantity, for each unit of a layer or for each weight.
type traceColumn struct {
	quantity string
	name     func(i int) string
	values   []float64
}

// Row returns one row. Epochs, steps and points are counted from 1.
func (t *Trace) Row(i int) []string {
	if i == 0 {
		return []string{"epoch", "step", "point", "quantity", "name", "value"}
	}
	i--
	columns := t.columns
	for ; i >= len(columns[0].values); columns = columns[1:] {
		i -= len(columns[0].values)
	}
	c := columns[0]
	// Adding zero turns −0 into 0.
	return append(t.place[:], c.quantity, c.name(i), strconv.FormatFloat(c.values[i]+0, 'g', -1, 64))
}

// Write writes the rows as CSV, from the given one on.
func (t *Trace) Write(w *csv.Writer, from int) error {
	for i := from; i < t.Rows; i++ {
		w.Write(t.Row(i)) // The writer keeps its first error.
	}
	w.Flush()
	return w.Error()
}

// Trace returns the numbers in an update, for the point at the given position in its batch.
func (s *Step) Trace(position int) *Trace {
	r, table := s.Run, &Trace{Rows: 1}
	table.place = [3]string{strconv.Itoa(s.At.Epoch + 1), strconv.Itoa(s.At.Step + 1), strconv.Itoa(s.Batch[position] + 1)}
	add := func(quantity string, name func(int) string, values ...float64) {
		table.columns = append(table.columns, traceColumn{quantity, name, values})
		table.Rows += len(values)
	}
	addUnits := func(quantity string, layer int, values []float64) {
		add(quantity, func(unit int) string { return UnitName(r, layer, unit) }, values...)
	}
	addWeights := func(quantity string, values []float64) {
		add(quantity, func(i int) string { return WeightName(r, i) }, values...)
	}

	pass, targets := s.Pass(position)
	last := len(pass.Outputs) - 1
	addUnits("input", 0, pass.Outputs[0])
	for layer := 1; layer <= last; layer++ {
		addUnits("sum", layer, pass.Sums[layer])
		addUnits("output", layer, pass.Outputs[layer])
		for unit := 0; s.Factors != nil && layer < last && unit < len(pass.Sums[layer]); unit++ {
			add("dropout", func(int) string { return UnitName(r, layer, unit) }, s.Factor(layer, unit))
		}
	}
	addUnits("target", last, targets)
	add("loss", func(int) string { return r.Config.Network.Loss.String() }, pass.Loss(targets))
	for layer := last; layer >= 1; layer-- {
		addUnits("signal", layer, pass.Signals[layer])
	}
	if len(s.Batch) > 1 || !slices.Equal(s.Gradient, s.LossGradient) {
		own := make([]float64, len(s.Before))
		pass.AddGradient(own)
		addWeights("point-gradient", s.thinned(own))
	}
	addWeights("gradient", s.Gradient)
	addWeights("step-size", s.StepSizes)
	addWeights("new-weight", s.After)
	return table
}
