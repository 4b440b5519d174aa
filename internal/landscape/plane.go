// Package landscape maps a run's error over a plane through the space of its weights.
package landscape

import (
	"math"
	"slices"
)

// Plane is the weights Origin + u·Axes[0] + v·Axes[1]. The axes are orthonormal.
type Plane struct {
	Origin []float64
	Axes   [2][]float64
	// Explained is the share of a path's variance that lies in the plane, if it was fitted to one.
	Explained float64
}

// TwoWeights returns the plane in which only two weights differ from the given ones.
// A place on it is the values of those two.
func TwoWeights(weights []float64, across, up int) Plane {
	p := Plane{Origin: slices.Clone(weights)}
	for i, weight := range []int{across, up} {
		p.Axes[i] = make([]float64, len(weights))
		p.Axes[i][weight], p.Origin[weight] = 1, 0
	}
	return p
}

// Fit returns the plane through origin that lies along the two principal components of a path.
func Fit(origin []float64, path [][]float64) Plane {
	mean := make([]float64, len(origin))
	for _, weights := range path {
		addScaled(mean, 1/float64(len(path)), weights)
	}
	centred := make([][]float64, len(path))
	for i, weights := range path {
		centred[i] = slices.Clone(weights)
		addScaled(centred[i], -1, mean)
	}
	// A path has far fewer points than a large network has weights, so this matrix is the small one.
	gram, total := make([][]float64, len(path)), 0.0
	for i := range gram {
		gram[i] = make([]float64, len(path))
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
		// A path that is a point or a line leaves the choice free, so try each weight in turn.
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
		vector[i] = float64((i + 1) * (i + 1)) // The same start keeps the picture from flipping as a path grows.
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

// Project returns the place on the plane that is nearest to some weights.
func (p *Plane) Project(weights []float64) (u, v float64) {
	for i, weight := range weights {
		u += (weight - p.Origin[i]) * p.Axes[0][i]
		v += (weight - p.Origin[i]) * p.Axes[1][i]
	}
	return u, v
}

// At writes the weights at a place on the plane.
func (p *Plane) At(weights []float64, u, v float64) {
	for i, origin := range p.Origin {
		weights[i] = origin + u*p.Axes[0][i] + v*p.Axes[1][i]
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
