package metrics

import (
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
