package panel

import (
	"cmp"
	"math"
	"slices"

	"xorscope/game/ui"
	"xorscope/nn/dataset"
)

// Viewpoint is how the pictures look at the data. It lasts for as long as the data has the same columns.
type Viewpoint struct {
	// Slice is replaced and never changed, so a picture can tell by the pointer that it is out of date.
	// Where the inputs are a picture, it is held at the one on the pad.
	Slice  *dataset.Slice
	Label  int // the one that the surface shows
	Camera Camera

	inputs, labels []dataset.Column
}

// Viewpoint returns the viewpoint on the session's data.
func (c *Context) Viewpoint() *Viewpoint {
	v, set := &c.viewpoint, &c.Session.Run.Set
	if !v.Suits(set) {
		v.Slice, v.Label = new(FirstSlice(set)), 0
	}
	v.inputs, v.labels = set.Inputs, set.Labels
	return v
}

// Suits reports whether a set has the columns that the viewpoint was chosen for.
func (v *Viewpoint) Suits(set *dataset.Set) bool {
	return sameAxes(v.inputs, set.Inputs) && sameAxes(v.labels, set.Labels)
}

func sameAxes(a, b []dataset.Column) bool {
	if len(a) == len(b) && &a[0] == &b[0] { // This is asked many times a frame, of up to a thousand columns.
		return true
	}
	return slices.EqualFunc(a, b,
		func(a, b dataset.Column) bool { return a.Axis == b.Axis && len(a.Categories) == len(b.Categories) })
}

// FirstSlice returns the slice that a set opens on: along the two inputs that, each by itself, say most about the first label.
func FirstSlice(set *dataset.Set) dataset.Slice {
	slice := set.Slice()
	if len(set.Inputs) <= 2 || set.TruthTable {
		return slice
	}
	order, scores := make([]int, len(set.Inputs)), make([]float64, len(set.Inputs))
	for input, column := range set.Inputs {
		order[input], scores[input] = input, -1 // Categories would leave the points in a few rows.
		if column.Categories == nil {
			scores[input] = explained(set, input)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	slice.X, slice.Y = min(order[0], order[1]), max(order[0], order[1])
	if set.Picture.Width > 0 {
		firstTest := slices.IndexFunc(set.Points, func(p dataset.Point) bool { return p.Test })
		return slice.Through(set.Points[max(0, firstTest)])
	}
	return slice
}

// explained returns the share of an input's variance that lies between the classes, or between a few bands of a
// continuous label. An input of only a few values counts for less, as it makes a poor axis.
func explained(set *dataset.Set, input int) float64 {
	const sampled, bands = 300, 6
	var sums, counts [dataset.MaxClasses]float64
	total, squares, count := 0.0, 0.0, min(sampled, len(set.Points))
	column, label, values := set.Inputs[input], set.Labels[0], make([]float64, count)
	for i := range count {
		point := set.Points[SampleIndex(i, len(set.Points))]
		group := int(point.Labels[0])
		if set.Classes == nil {
			group = int(ui.Clamp(bands*(point.Labels[0]-label.Min)/max(label.Max-label.Min, 1e-300), 0, bands-1))
		}
		values[i] = ui.Clamp(point.Inputs[input], column.Min, column.Max) - column.Min
		sums[group] += values[i]
		counts[group]++
		total, squares = total+values[i], squares+values[i]*values[i]
	}
	between := 0.0
	for group, sum := range sums {
		between += sum * sum / max(1, counts[group])
	}
	level := total * total / float64(count)
	slices.Sort(values)
	switch len(slices.Compact(values)) {
	case 1:
		return -2
	case 2, 3, 4, 5:
		return (between-level)/(squares-level) - 1
	}
	return (between - level) / (squares - level)
}

// SampleIndex returns the ith of so many points to draw. It steps by a large prime, which reaches
// no point twice and follows no pattern in their order.
func SampleIndex(i, points int) int { return i * 1_000_003 % points }

// Camera is where a picture in three dimensions is seen from, in degrees from the usual view.
type Camera struct{ turn, tilt float64 }

const usualTurn, usualTilt = -32, 24

// Moved returns the camera turned around the picture and raised above it, by so many degrees.
func (c Camera) Moved(turn, tilt float64) Camera {
	const lowest, highest = 4, 80
	return Camera{math.Mod(c.turn+turn, 360), ui.Clamp(c.tilt+tilt, lowest-usualTilt, highest-usualTilt)}
}

// Angles returns the turn and the tilt in radians.
func (c Camera) Angles() (turn, tilt float64) {
	return (usualTurn + c.turn) * math.Pi / 180, (usualTilt + c.tilt) * math.Pi / 180
}
