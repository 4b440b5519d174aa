// Package plane finds a plane on which to draw a space of many dimensions, such as that of a network's weights.
package plane

import (
	"math"
	"slices"
)

// Plane is the points Origin + u·Axes[0] + v·Axes[1]. The axes are orthonormal.
type Plane struct {
	Origin []float64
	Axes   [2][]float64
	// Explained is the share of the points' variance that lies in the plane, if it was fitted to some.
	Explained float64
}

// Along returns the plane in which only two coordinates differ from those of the given point.
// A place on it is the values of those two.
func Along(point []float64, across, up int) Plane {
	p := Plane{Origin: slices.Clone(point)}
	for i, coordinate := range []int{across, up} {
		p.Axes[i] = make([]float64, len(point))
		p.Axes[i][coordinate], p.Origin[coordinate] = 1, 0
	}
	return p
}

// Fit returns the plane through origin that lies along the two principal components of some points.
// They need at least two dimensions, and there should be at most a few hundred of them.
func Fit(origin []float64, points [][]float64) Plane {
	mean := make([]float64, len(origin))
	for _, point := range points {
		addScaled(mean, 1/float64(len(points)), point)
	}
	centred := make([][]float64, len(points))
	for i, point := range points {
		centred[i] = slices.Clone(point)
		addScaled(centred[i], -1, mean)
	}
	// This matrix has a row for each point, and so stays small however many dimensions there are.
	gram, total := make([][]float64, len(points)), 0.0
	for i := range gram {
		gram[i] = make([]float64, len(points))
		for j := range i + 1 {
			gram[i][j] = dot(centred[i], centred[j])
			gram[j][i] = gram[i][j]
		}
		total += gram[i][i]
	}

	p := Plane{Origin: slices.Clone(origin)}
	for k := range p.Axes {
		mix, variance := takeLargest(gram)
		p.Axes[k] = make([]float64, len(origin))
		if variance > 1e-12*total {
			p.Explained += variance / total
			for i, share := range mix {
				addScaled(p.Axes[k], share, centred[i])
			}
		}
		// Points that coincide or lie on a line leave the choice free, so try each coordinate in turn.
		for spare := 0; !p.orthonormalise(k); spare++ {
			clear(p.Axes[k])
			p.Axes[k][spare] = 1
		}
	}
	return p
}

// takeLargest finds a symmetric matrix's largest eigenvalue by power iteration, and removes it.
func takeLargest(matrix [][]float64) (vector []float64, value float64) {
	vector, next := make([]float64, len(matrix)), make([]float64, len(matrix))
	for i := range vector {
		vector[i] = float64((i + 1) * (i + 1)) // The same start keeps the picture from flipping as points are added.
	}
	for range 60 {
		for i, row := range matrix {
			next[i] = dot(row, vector)
		}
		vector, next = next, vector
		value = normalise(vector)
	}
	for i, row := range matrix {
		addScaled(row, -value*vector[i], vector)
	}
	return vector, value
}

func (p *Plane) orthonormalise(k int) bool {
	normalise(p.Axes[k])
	if k == 1 {
		addScaled(p.Axes[1], -dot(p.Axes[0], p.Axes[1]), p.Axes[0])
	}
	return normalise(p.Axes[k]) > 1e-6
}

// Face turns round any axis that points against the same one of an earlier plane.
// The sign of a principal component is arbitrary, and a picture must not flip from one frame to the next.
func (p *Plane) Face(earlier *Plane) {
	for k, axis := range p.Axes {
		if len(earlier.Axes[k]) == len(axis) && dot(axis, earlier.Axes[k]) < 0 {
			addScaled(axis, -2, axis)
		}
	}
}

// Project returns the place on the plane that is nearest to a point.
func (p *Plane) Project(point []float64) (u, v float64) {
	for i, value := range point {
		u += (value - p.Origin[i]) * p.Axes[0][i]
		v += (value - p.Origin[i]) * p.Axes[1][i]
	}
	return u, v
}

// At writes the point at a place on the plane.
func (p *Plane) At(point []float64, u, v float64) {
	for i, origin := range p.Origin {
		point[i] = origin + u*p.Axes[0][i] + v*p.Axes[1][i]
	}
}

func dot(a, b []float64) (sum float64) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

func addScaled(sum []float64, scale float64, v []float64) {
	for i := range sum {
		sum[i] += scale * v[i]
	}
}

// normalise scales v to length 1, unless it is zero, and returns the length that it had.
func normalise(v []float64) float64 {
	length := math.Sqrt(dot(v, v))
	for i := 0; length > 0 && i < len(v); i++ {
		v[i] /= length
	}
	return length
}
