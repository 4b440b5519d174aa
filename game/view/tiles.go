package view

import (
	"slices"
	"time"

	"xorscope/internal/run"
)

// tiles is one picture that holds the response of every unit.
type tiles struct {
	sheet
	grid    grid
	subject subject
	weights []float64
	values  []float64 // by unit, then by point
	rested  time.Duration
}

// updateTiles draws the units coarsely while the weights move, and to suit their size at rest.
func (v *View) updateTiles(size float64) {
	t, r := &v.network.thumbs, v.s.Run
	subject, units := v.overview(r), unitCount(r)
	sharp := int(size*v.scale) + 1
	side := func(multiplications float64, most int) int {
		const perUnit = 12 // What colouring one unit at one point costs, in multiplications.
		cost := float64(r.Config.Network.NumWeights()+perUnit*units) / float64(r.Config.Network.NumWeights()+60)
		return sideFor(r, multiplications/cost, 7, max(7, min(most, sharp)))
	}
	if weights := v.steadyWeights(); t.subject != subject || !slices.Equal(t.weights, weights) {
		t.subject, t.weights, t.rested = subject, append(t.weights[:0], weights...), 0
		t.compute(side(300_000, 32))
	}
	v.jobs = append(v.jobs, func(elapsed time.Duration) bool {
		finest := side(2e7, 128)
		if t.rested += elapsed; t.rested < restingTime || t.grid.side >= finest || v.movedOn(t.subject, t.weights) {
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
	r := t.subject.run
	sizes, units, points := r.Config.Network.Sizes, unitCount(r), side*side
	t.grid.use(r, side)
	t.values = resized(t.values, units*points)
	for first := 0; first < points; {
		length, values := t.grid.forward(t.weights, first), t.values
		for layer, size := range sizes {
			for index := range size {
				copy(values[first:first+length], t.grid.probe.Unit(layer, index))
				values = values[points:]
			}
		}
		first += length
	}

	t.reset(units, side)
	number := 0
	for layer, size := range sizes {
		for range size {
			values, corner := t.values[number*points:][:points], t.cell(number).Min
			span := spanOf(r, layer, peakOf(values))
			for row := range side {
				colorRow(t.Pix[t.PixOffset(corner.X, corner.Y+row):], values[row*side:][:side], span, t.subject.ramp())
			}
			number++
		}
	}
}
