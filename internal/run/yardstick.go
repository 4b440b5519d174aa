package run

import (
	"math"
	"sync"

	"xorscope/internal/setup"
	"xorscope/nn"
	"xorscope/nn/dataset"
	"xorscope/nn/random"
)

// yardstick is what the training points alone say about how well they can be fitted.
// Each part is worked out when first needed.
type yardstick struct {
	goodError   func() float64
	inseparable func() bool
}

func (p problem) newYardstick() yardstick {
	return yardstick{sync.OnceValue(p.findGoodError), sync.OnceValue(p.noLineSeparates)}
}

// FitsWell reports whether the error is about as low as the data allows, whatever the target.
// A truth table allows any error, so there it means solved.
func (r *Run) FitsWell() bool {
	if r.Status == Solved || r.Set.TruthTable {
		return r.Status == Solved
	}
	return r.Status != Diverged && r.train.score.Points > 0 && r.train.score.RMS <= r.yardstick.goodError()
}

// findGoodError returns the RMS error that leaves little but noise unexplained.
func (p *problem) findGoodError() float64 {
	const (
		unexplained = 0.08 // of the targets' variance
		noiseMargin = 1.3
		points      = 400
	)
	plane := dataset.NewEncoding(p.Set, nil, p.Config.Network.Output, p.Config.Scale)
	sample, _ := plane.Encode(p.samplePoints(points))
	noise := 0.0
	if p.MayBeNoisy() {
		noise = neighbourVariance(sample)
	}
	return math.Sqrt(float64(unexplained*variance(sample)) + float64(noiseMargin*noise))
}

// Inseparable reports whether no straight line separates the classes.
func (p *problem) Inseparable() bool { return p.yardstick.inseparable() }

// MayBeNoisy reports whether the labels may hold noise.
func (p *problem) MayBeNoisy() bool { return p.Config.Noise > 0 || p.Config.Data.Name == setup.OwnData }

// variance is the mean squared error of always answering with the mean target.
func variance(d nn.Data) float64 {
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

// neighbourVariance estimates the noise in the targets of points in a plane. Nearest neighbours
// have about the same true value, so their targets differ by twice the variance of the noise.
func neighbourVariance(d nn.Data) float64 {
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

func square(x float64) float64 { return float64(x * x) }

// spread picks up to most of count things, one from each equal stretch. It does not
// take a fixed stride, which could fall in step with classes that alternate.
func spread(count, most int) []int {
	picks, source := make([]int, min(count, most)), random.New(0, 0)
	for i := range picks {
		from, to := i*count/len(picks), (i+1)*count/len(picks)
		picks[i] = from + source.IntN(to-from)
	}
	return picks
}

// samplePoints returns at most the given number of training points, spread evenly over them all.
func (p *problem) samplePoints(most int) (sample []dataset.Point) {
	picks, seen := spread(p.trainData.Points, most), 0
	for _, point := range p.Set.Points {
		if point.Test || len(sample) == len(picks) {
			continue
		}
		if seen == picks[len(sample)] {
			sample = append(sample, point)
		}
		seen++
	}
	return sample
}

// TrainSample is such a sample as the network sees it.
func (p *problem) TrainSample(most int) nn.Data {
	all := p.trainData
	if all.Points <= most {
		return all
	}
	inputs, outputs := len(all.Inputs)/all.Points, len(all.Targets)/all.Points
	sample := nn.Data{Points: most}
	for _, point := range spread(all.Points, most) {
		sample.Inputs = append(sample.Inputs, all.Inputs[point*inputs:][:inputs]...)
		sample.Targets = append(sample.Targets, all.Targets[point*outputs:][:outputs]...)
	}
	return sample
}
