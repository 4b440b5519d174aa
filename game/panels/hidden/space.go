package hidden

import (
	"math"
	"slices"

	"xorscope/game/panel"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/plane"
	"xorscope/nn"
	"xorscope/nn/dataset"
)

const gridLines, gridLinePoints = 11, 25

// space is the points and a grid as they come out of a hidden layer, on a plane through its outputs.
type space struct {
	key
	batch plot.Batch
	plane plane.Plane

	fitted    bool    // the plane lies along the main directions, and not along two units
	explained float64 // the share of the points' variance that it holds
	sampled   bool    // there are too many points to send them all
	indexes   []int   // of the points
	points    []ui.Point
	grid      []ui.Point // one line after another
	axes      [2]dataset.Axis
}

// key is what a space depends on.
type key struct {
	panel.RunState
	choice
	showTest bool
}

func (s *space) hasGrid() bool { return s.Run.Set.Planar() }

func (s *space) update(c *panel.Context, chosen choice) {
	r := c.Session.Run
	now := key{panel.StateOf(r), chosen, c.Session.Config.ShowTest}
	if s.key == now {
		return
	}
	s.key = now
	most := ui.Clamp(plot.Affordable(r), 60, 1000)
	s.indexes, s.sampled = slices.Collect(plot.Sample(c, &r.Set, most)), most < len(r.Set.Points)
	outputs := s.send(len(s.indexes), func(i int) []float64 { return r.Set.Points[s.indexes[i]].Inputs })
	s.choosePlane(outputs)
	s.points, s.grid = s.project(outputs), nil
	if s.hasGrid() {
		places := inputGrid(&r.Set)
		s.grid = s.project(s.send(len(places), func(i int) []float64 { return []float64{places[i].X, places[i].Y} }))
	}
	s.fitAxes()

	inPlane, total := 0.0, 0.0
	for i, row := range outputs {
		inPlane += s.points[i].X*s.points[i].X + s.points[i].Y*s.points[i].Y
		for unit, output := range row {
			total += (output - s.plane.Origin[unit]) * (output - s.plane.Origin[unit])
		}
	}
	s.explained = 1
	if total > 1e-20 {
		s.explained = inPlane / total
	}
}

// send returns the layer's outputs for each of so many points, with at least two for each.
func (s *space) send(count int, values func(i int) []float64) [][]float64 {
	const largest = 1e12 // A run that has blown up still has to be drawn.
	width, outputs := s.Run.Config.Hidden[s.layer], make([][]float64, 0, count)
	for first := 0; first < count; first += nn.Block {
		length := min(nn.Block, count-first)
		s.batch.Send(s.Run, length, func(i int) []float64 { return values(first + i) })
		for i := range length {
			row := make([]float64, max(2, width))
			for unit := range row {
				if output := s.batch.Unit(s.layer+1, unit%width)[i]; !math.IsNaN(output) {
					row[unit] = ui.Clamp(output, -largest, largest)
				}
			}
			outputs = append(outputs, row)
		}
	}
	return outputs
}

func (s *space) choosePlane(outputs [][]float64) {
	const fittedTo = 96 // The points are in an order whose start is spread over them all.
	width := s.Run.Config.Hidden[s.layer]
	means := make([]float64, max(2, width))
	for _, row := range outputs {
		for unit, output := range row {
			means[unit] += output / float64(len(outputs))
		}
	}
	before := s.plane
	s.fitted = width > 2 && !s.byUnits
	if !s.fitted {
		s.plane = plane.Along(means, s.across, max(s.up, 2-width))
		return
	}
	s.plane = plane.Fit(means, outputs[:min(fittedTo, len(outputs))])
	s.plane.Face(&before)
}

func (s *space) project(outputs [][]float64) []ui.Point {
	places := make([]ui.Point, len(outputs))
	for i, row := range outputs {
		places[i] = ui.Pt(s.plane.Project(row))
	}
	return places
}

// linear is a linear function over a plot: its value at the top left corner, and how much it grows to the right and down.
type linear struct{ corner, right, down float64 }

// sumOver returns the weighted sum of a unit of the next layer, over a plot of the plane.
func (s *space) sumOver(p plot.Plot, unit int) linear {
	n, outputs := s.Run.Config.Network, make([]float64, len(s.plane.Origin))
	width, weights := n.Sizes[s.layer+1], s.Run.Weights()[n.Index(s.layer+2, unit, 0):]
	at := func(x, y float64) float64 {
		s.plane.At(outputs, x, y)
		sum := weights[width]
		for i, output := range outputs[:width] {
			sum += weights[i] * output
		}
		return sum
	}
	corner := at(p.XAxis.Min, p.YAxis.Max)
	return linear{corner, at(p.XAxis.Max, p.YAxis.Max) - corner, at(p.XAxis.Min, p.YAxis.Min) - corner}
}

// fitAxes takes in the points and the grid, and the whole range of a unit. The ends move in steps, so that growth shows.
func (s *space) fitAxes() {
	for k := range s.axes {
		low, high := -0.01, 0.01
		if a := s.Run.Config.Network.ActivationOf(s.layer + 1); !s.fitted {
			low, high = 0, 1
			if a == nn.Tanh || a == nn.Sine {
				low = -1
			}
		}
		for _, place := range slices.Concat(s.points, s.grid) {
			value := [2]float64{place.X, place.Y}[k]
			low, high = min(low, value), max(high, value)
		}
		step := plot.TickStep(high-low, 5)
		low, high = step*math.Floor(low/step+1e-9), step*math.Ceil(high/step-1e-9)
		s.axes[k] = dataset.Axis{Min: low - 0.11*(high-low), Max: high + 0.11*(high-low)}
	}
}

// inputGrid returns the places on lines across and up a set of two inputs, one line after another.
func inputGrid(set *dataset.Set) (places []ui.Point) {
	x, y := set.Inputs[0].Axis, set.Inputs[1].Axis
	if set.TruthTable {
		x.Min, x.Max, y.Min, y.Max = 0, 1, 0, 1
	}
	for line := range 2 * gridLines {
		for i := range gridLinePoints {
			a, b := float64(line%gridLines)/(gridLines-1), float64(i)/(gridLinePoints-1)
			if line >= gridLines {
				a, b = b, a
			}
			places = append(places, ui.Pt(x.Min+a*(x.Max-x.Min), y.Min+b*(y.Max-y.Min)))
		}
	}
	return places
}
