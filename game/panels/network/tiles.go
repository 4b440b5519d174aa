package network

import (
	"slices"
	"time"

	"xorscope/game/plot"
	"xorscope/internal/run"
)

// tiles is one picture that holds the response of every unit.
type tiles struct {
	plot.Atlas
	grid    plot.Grid
	subject plot.Subject
	weights []float64
	values  []float64 // by unit, then by point
	rested  time.Duration
}

// updateTiles draws the units coarsely while the weights move, and to suit their size at rest.
func (v *View) updateTiles(size float64) {
	t, r := &v.thumbs, v.Session.Run
	subject, units := plot.Overview(v.Context, r), unitCount(r)
	sharp := int(size*v.Scale) + 1
	side := func(multiplications float64, most int) int {
		const perUnit = 12 // What colouring one unit at one point costs, in multiplications.
		cost := float64(r.Config.Network.NumWeights()+perUnit*units) / float64(r.Config.Network.NumWeights()+60)
		return plot.SideFor(r, multiplications/cost, 7, max(7, min(most, sharp)))
	}
	if weights := v.limiter.Weights(v.Context); t.subject != subject || !slices.Equal(t.weights, weights) {
		t.subject, t.weights, t.rested = subject, append(t.weights[:0], weights...), 0
		t.compute(side(300_000, 32))
	}
	v.Jobs = append(v.Jobs, func(elapsed time.Duration) bool {
		finest := side(2e7, 128)
		t.rested += elapsed
		if t.rested < plot.RestingTime || t.grid.Side >= finest || plot.MovedOn(v.Context, t.subject, t.weights) {
			return false
		}
		t.compute(finest)
		return true
	})
}

func unitCount(r *run.Run) (units int) {
	for _, size := range r.Config.Network.Sizes {
		units += size
	}
	return units
}

func (t *tiles) compute(side int) {
	r := t.subject.Run
	sizes, units, points := r.Config.Network.Sizes, unitCount(r), side*side
	t.grid.Use(r, side)
	t.values = plot.Resized(t.values, units*points)
	for first := 0; first < points; {
		length, values := t.grid.Forward(t.weights, first), t.values
		for layer, size := range sizes {
			for index := range size {
				copy(values[first:first+length], t.grid.Probe.Unit(layer, index))
				values = values[points:]
			}
		}
		first += length
	}

	t.Reset(units, side)
	number := 0
	for layer, size := range sizes {
		for range size {
			values, corner := t.values[number*points:][:points], t.Cell(number).Min
			span := plot.SpanOf(r, layer, plot.PeakOf(values))
			for row := range side {
				plot.ColorRow(t.Pix[t.PixOffset(corner.X, corner.Y+row):], values[row*side:][:side], span, t.subject.Ramp())
			}
			number++
		}
	}
}
