package network

import (
	"slices"
	"time"

	"xorscope/game/panel"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/nn"
)

// tiles is the response of every unit: in one picture or, with one input, as curves.
type tiles struct {
	plot.Atlas
	grid    plot.Grid
	subject plot.Subject
	weights []float64
	values  []float64 // by cell, then by point
	list    []tile    // by unit
	rested  time.Duration
}

// tile is the response of one unit.
type tile struct {
	cell  int      // in the atlas, or −1 if the tile has one colour
	color ui.Color // of an input that the slice holds, and behind a curve
	curve plot.Contours
}

// updateTiles draws the units coarsely while the weights move, and to suit their size at rest.
func (v *View) updateTiles(size float64) {
	if v.stepping() {
		return
	}
	t, r := &v.thumbs, v.Session.Run
	subject, n := plot.Overview(v.Context, r), r.Config.Network
	side := func(multiplications float64, most int) int {
		const perUnit = 12 // What colouring one unit at one point costs, in multiplications.
		perPoint := perUnit * (unitCount(n) - n.Sizes[0] + 2)
		return plot.SideAt(r, multiplications, perPoint, 7, max(7, min(most, int(size*v.Scale)+1)))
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

func unitCount(n nn.Network) (units int) {
	for _, size := range n.Sizes {
		units += size
	}
	return units
}

func (t *tiles) compute(side int) {
	t.grid.Use(t.subject, t.weights, side)
	var varying []panel.Unit
	t.list = t.list[:0]
	for layer, size := range t.subject.Run.Config.Network.Sizes {
		for index := range size {
			u := panel.UnitAt(layer, index)
			if value, held := t.grid.Held(u); held {
				t.list = append(t.list, tile{cell: -1, color: t.subject.Ramp().Color(t.grid.SpanOf(u, []float64{value}), value)})
			} else {
				t.list, varying = append(t.list, tile{cell: len(varying)}), append(varying, u)
			}
		}
	}

	points := t.grid.Points()
	t.values = plot.Resized(t.values, len(varying)*points)
	for first := 0; first < points; first += nn.Block {
		length := t.grid.Forward(first)
		for cell, u := range varying {
			copy(t.values[cell*points+first:][:length], t.grid.Unit(u))
		}
	}

	t.Reset(len(varying), side)
	for i, entry := range t.list {
		if entry.cell < 0 {
			continue
		}
		subject, values, corner := t.subject, t.values[entry.cell*points:][:points], t.Cell(entry.cell).Min
		subject.Unit = varying[entry.cell]
		span, colors := t.grid.SpanOf(subject.Unit, values), subject.Ramp()
		if subject.IsCurve() {
			lines := plot.Curve(points, func(i int) float64 { return span.Share(values[i]) })
			t.list[i] = tile{cell: -1, color: colors.Color(span, 0), curve: plot.Contours{Lines: lines}}
			continue
		}
		for row := range side {
			plot.ColorRow(t.Pix[t.PixOffset(corner.X, corner.Y+row):], values[row*side:][:side], span, colors)
		}
	}
}

func (t *tiles) draw(f *ui.Frame, number int, r ui.Rect, corner float64) {
	entry := &t.list[number]
	if entry.cell >= 0 {
		f.Picture(r, corner, &t.Picture, t.Cell(entry.cell))
		return
	}
	f.Box(r, corner, entry.color)
	entry.curve.Draw(f, r.Inset(1, r.H/12), ui.Clamp(r.W/24, 1, 2.25), 0, f.Theme.Positive)
}
