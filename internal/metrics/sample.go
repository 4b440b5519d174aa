package metrics

import (
	"math"

	"xorscope/nn"
	"xorscope/nn/random"
)

// Sample returns at most the given number of points, one from each equal stretch of d. It does
// not take a fixed stride, which could fall in step with classes that alternate.
func Sample(d nn.Data, most int) nn.Data {
	if d.Points <= most {
		return d
	}
	inputs, outputs := len(d.Inputs)/d.Points, len(d.Targets)/d.Points
	sample, source := nn.Data{Points: most}, random.New(0, 0)
	for i := range most {
		from, to := i*d.Points/most, (i+1)*d.Points/most
		point := from + source.IntN(to-from)
		sample.Inputs = append(sample.Inputs, d.Inputs[point*inputs:][:inputs]...)
		sample.Targets = append(sample.Targets, d.Targets[point*outputs:][:outputs]...)
	}
	return sample
}

// Variance is the mean squared error of always giving the mean target, in the network's own scale.
func Variance(d nn.Data) float64 {
	outputs, total := len(d.Targets)/d.Points, 0.0
	means := make([]float64, outputs)
	for i, target := range d.Targets {
		means[i%outputs] += target / float64(d.Points)
	}
	for i, target := range d.Targets {
		total += square(target - means[i%outputs])
	}
	return total / float64(len(d.Targets))
}

// NeighbourVariance is half the mean squared difference between the targets of a point in a plane and of the nearest other.
func NeighbourVariance(d nn.Data) float64 {
	outputs, total := len(d.Targets)/d.Points, 0.0
	for point := range d.Points {
		x, y := d.Inputs[2*point], d.Inputs[2*point+1]
		nearest, least := point, math.Inf(1)
		for other := range d.Points {
			if gap := square(d.Inputs[2*other]-x) + square(d.Inputs[2*other+1]-y); gap < least && other != point {
				nearest, least = other, gap
			}
		}
		for unit := range outputs {
			total += square(d.Targets[point*outputs+unit] - d.Targets[nearest*outputs+unit])
		}
	}
	return total / float64(2*len(d.Targets))
}
