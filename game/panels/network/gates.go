package network

import (
	"slices"

	"xorscope/game/panel"
	"xorscope/game/plot"
	"xorscope/internal/gate"
	"xorscope/nn"
)

// gates is every unit's outputs for each row of a truth table, in counting order.
type gates struct {
	plot.Batch
	of panel.RunState
}

// findsGates reports whether the data is a whole truth table, and small enough for one block.
func (v *View) findsGates() bool {
	set := &v.Session.Run.Set
	return set.TruthTable && len(set.Inputs) < 8 && len(set.Points) == 1<<len(set.Inputs) && len(set.Points) <= nn.Block
}

// gateOf returns the gate that a unit acts like, or "".
func (v *View) gateOf(u panel.Unit) string {
	r := v.Session.Run
	if u.Layer == 0 || !v.findsGates() {
		return ""
	}
	names, rows := make([]string, len(r.Set.Inputs)), len(r.Set.Points)
	for i, column := range r.Set.Inputs {
		names[i] = column.Name
	}
	if v.gates.of != panel.StateOf(r) {
		v.gates.of = panel.StateOf(r)
		v.gates.Send(r, rows, func(row int) []float64 {
			bits := make([]float64, len(names))
			for i := range bits {
				bits[i] = float64(row >> (len(bits) - 1 - i) & 1)
			}
			return bits
		})
	}

	outputs := v.gates.Unit(u.Layer, u.Index)[:rows]
	span := plot.SpanOf(r, u, plot.PeakOf(outputs)).Axis("")
	if a := r.Config.Network.ActivationOf(u.Layer); u.Layer < len(v.sizes)-1 && !plot.Bounded(a) {
		// Such a unit has no level that means on, so its own extremes stand in, if they are well apart.
		span.Min, span.Max = slices.Min(outputs), max(slices.Max(outputs), slices.Min(outputs)+0.5)
	}
	return gate.Name(names, outputs, span.Min, span.Max)
}
