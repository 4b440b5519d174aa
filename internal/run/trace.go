package run

import (
	"encoding/csv"
	"slices"
	"strconv"

	"xorscope/internal/setup"
	"xorscope/nn"
	"xorscope/trainers"
)

// Trace is the update that a run will make next.
type Trace struct {
	At    setup.Moment // when it begins
	Batch []int        // its points, as indexes into TrainData
	// After is exactly what one step leaves. It equals Before if the step diverges.
	Before, After []float64
	Gradient      []float64 // the mean over the batch, with penalties
	StepSizes     []float64 // Adam: rate/(√v̂ + ε). RPROP: Δ. Otherwise nil
	// Moments is what the update uses of the past: the last velocity for backpropagation,
	// m̂ and v̂ for Adam, and the last gradient for RPROP.
	Moments  [][]float64
	Diverges bool
}

// Trace works out the next update without making it, if the trainer follows the gradient.
func (r *Run) Trace() (Trace, bool) {
	next := r.upcoming()
	updater, ok := next.trainer.(trainers.Updater)
	if !ok {
		return Trace{}, false
	}
	u := updater.NextUpdate()
	return Trace{
		At: next.Now(), Batch: u.Batch, Before: slices.Clone(next.Weights()), After: u.After,
		Gradient: u.Gradient, StepSizes: u.StepSizes, Moments: u.Moments, Diverges: u.Diverges,
	}, true
}

// Pass takes one training point forwards and backwards through the given weights.
func (r *Run) Pass(weights []float64, point int) (pass *nn.Pass, targets []float64) {
	n := r.Config.Network
	inputs, outputs := n.Sizes[0], n.Sizes[len(n.Sizes)-1]
	pass, targets = nn.NewPass(n), slices.Clone(r.trainData.Targets[point*outputs:][:outputs])
	pass.Forward(weights, r.trainData.Inputs[point*inputs:][:inputs])
	pass.Backward(weights, targets)
	return pass, targets
}

// TraceTable has a header and then a row for each number in an update. A large network
// has very many, so each is worded only when it is asked for.
type TraceTable struct {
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
func (t *TraceTable) Row(i int) []string {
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
func (t *TraceTable) Write(w *csv.Writer, from int) error {
	for i := from; i < t.Rows; i++ {
		w.Write(t.Row(i)) // The writer keeps its first error.
	}
	w.Flush()
	return w.Error()
}

// TraceTable returns the numbers in an update, for the point at the given position in its batch.
func (r *Run) TraceTable(t Trace, position int) *TraceTable {
	table := &TraceTable{Rows: 1, place: [3]string{strconv.Itoa(t.At.Epoch + 1), strconv.Itoa(t.At.Step + 1), strconv.Itoa(t.Batch[position] + 1)}}
	add := func(quantity string, name func(int) string, values ...float64) {
		table.columns = append(table.columns, traceColumn{quantity, name, values})
		table.Rows += len(values)
	}
	addUnits := func(quantity string, layer int, values []float64) {
		add(quantity, func(unit int) string { return r.UnitName(layer, unit) }, values...)
	}
	addWeights := func(quantity string, values []float64) { add(quantity, r.WeightName, values...) }

	pass, targets := r.Pass(t.Before, t.Batch[position])
	last := len(pass.Outputs) - 1
	addUnits("input", 0, pass.Outputs[0])
	for layer := 1; layer <= last; layer++ {
		addUnits("sum", layer, pass.Sums[layer])
		addUnits("output", layer, pass.Outputs[layer])
	}
	addUnits("target", last, targets)
	add("loss", func(int) string { return r.Config.Network.Loss.String() }, pass.Loss(targets))
	for layer := last; layer >= 1; layer-- {
		addUnits("signal", layer, pass.Signals[layer])
	}
	if len(t.Batch) > 1 || r.Config.Applies("l2") && r.Config.Options.L1+r.Config.Options.L2 > 0 {
		own := make([]float64, len(t.Before))
		pass.AddGradient(own)
		addWeights("point-gradient", own)
	}
	addWeights("gradient", t.Gradient)
	addWeights("step-size", t.StepSizes)
	addWeights("new-weight", t.After)
	return table
}
