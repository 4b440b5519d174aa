package run

import (
	"cmp"
	"slices"

	"xorscope/nn/dataset"
)

type vector struct{ x, y float64 }

// noLineSeparates reports whether some two classes certainly cannot be told apart by a
// straight line in the network's inputs. It can tell only for one or two inputs.
func (p *problem) noLineSeparates() bool {
	const sample = 1000 // If part of the data cannot be separated, nor can the whole.
	if p.Encoding.Width() > 2 || p.Set.Classes == nil {
		return false
	}
	var classes [dataset.MaxClasses][]vector
	var inputs [2]float64
	for _, point := range p.samplePoints(sample) {
		p.Encoding.Inputs(inputs[:], point.Inputs)
		classes[int(point.Labels[0])] = append(classes[int(point.Labels[0])], vector{inputs[0], inputs[1]})
	}
	for a := range classes {
		classes[a] = convexHull(classes[a])
		for b := range a {
			if len(classes[a]) > 0 && len(classes[b]) > 0 && !apart(classes[a], classes[b]) {
				return true
			}
		}
	}
	return false
}

// convexHull is Andrew's monotone chain.
func convexHull(points []vector) []vector {
	if len(points) < 3 {
		return points
	}
	slices.SortFunc(points, func(a, b vector) int { return cmp.Or(cmp.Compare(a.x, b.x), cmp.Compare(a.y, b.y)) })
	var hull []vector
	for range 2 {
		start := len(hull)
		for _, p := range points {
			for n := len(hull); n >= start+2; n-- {
				a, b := hull[n-2], hull[n-1]
				if float64((b.x-a.x)*(p.y-a.y)) > float64((b.y-a.y)*(p.x-a.x)) {
					break
				}
				hull = hull[:n-1]
			}
			hull = append(hull, p)
		}
		hull = hull[:len(hull)-1]
		slices.Reverse(points)
	}
	return hull
}

// apart reports whether two convex polygons have a gap between them. If they do, it shows
// across one of their edges or, when both lie on one line, along that line.
func apart(a, b []vector) bool {
	axes := []vector{{b[0].x - a[0].x, b[0].y - a[0].y}}
	for _, hull := range [][]vector{a, b} {
		for i, p := range hull {
			q := hull[(i+1)%len(hull)]
			axes = append(axes, vector{q.y - p.y, p.x - q.x})
		}
	}
	return slices.ContainsFunc(axes, func(axis vector) bool {
		along := func(p vector) float64 { return float64(p.x*axis.x) + float64(p.y*axis.y) }
		order := func(p, q vector) int { return cmp.Compare(along(p), along(q)) }
		return order(slices.MaxFunc(a, order), slices.MinFunc(b, order)) < 0 || order(slices.MaxFunc(b, order), slices.MinFunc(a, order)) < 0
	})
}
