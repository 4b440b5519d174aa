package nn

import (
	"math"
	"slices"
)

// GradientTolerance is the largest relative difference that passes a check.
const GradientTolerance = 1e-5

// GradientCheck compares the gradient that trains with central differences of
// the mean loss. Each slice has an element for each weight.
type GradientCheck struct {
	Analytic, Numeric []float64
	// Difference is |analytic − numeric| over the larger of the two, or over
	// the smallest slope that differences can resolve, if that is larger still.
	Difference []float64
	// Kink marks the weights that are left out, because the loss has no slope
	// there that differences can find: at the corner of a ReLU, or on a cliff.
	Kink   []bool
	Worst  float64 // the largest Difference that is not left out
	Passed bool    // Worst ≤ GradientTolerance
}

// CheckGradient checks the gradient of the mean loss over d. It takes at least
// two passes over the points for each weight.
func CheckGradient(n Network, weights []float64, d Data) GradientCheck {
	points := make([]int32, d.Points)
	for i := range points {
		points[i] = int32(i)
	}
	analytic := slices.Clone(NewObjective(n, d).Gradient(weights, nil, points, nil))
	for i := range analytic {
		analytic[i] /= float64(d.Points)
	}
	return compareGradient(n, weights, d, analytic)
}

func compareGradient(n Network, weights []float64, d Data, analytic []float64) GradientCheck {
	c := GradientCheck{
		Analytic:   analytic,
		Numeric:    make([]float64, len(weights)),
		Difference: make([]float64, len(weights)),
		Kink:       make([]bool, len(weights)),
	}
	f := differencer{NewObjective(n, d), slices.Clone(weights), NewPass(n), NewPass(n)}
	for i := range weights {
		var numeric estimate
		numeric, c.Kink[i] = f.slope(i, analytic[i])
		c.Numeric[i], c.Difference[i] = numeric.slope, numeric.distance(analytic[i])
		if !c.Kink[i] {
			c.Worst = max(c.Worst, c.Difference[i])
		}
	}
	c.Passed = c.Worst <= GradientTolerance
	return c
}

// estimate is a central difference, and how far rounding may have moved it.
type estimate struct{ slope, noise float64 }

func (e estimate) distance(slope float64) float64 {
	return math.Abs(e.slope-slope) / max(math.Abs(e.slope), math.Abs(slope), e.noise/GradientTolerance)
}

// differencer moves one weight at a time.
type differencer struct {
	objective    *Objective
	weights      []float64
	above, below *Pass
}

// slope estimates the derivative along weight i. One step does not suit every
// network, so it tries shorter ones until an estimate agrees with the analytic
// slope, or two agree with each other and so speak against it.
func (f *differencer) slope(i int, analytic float64) (e estimate, kink bool) {
	const firstStep, lastStep = 1e-5, 1e-11
	first := f.central(i, firstStep)
	if first.distance(analytic) <= GradientTolerance {
		return first, false
	}
	if f.crossesCorner(i, firstStep) {
		return first, true
	}
	previous := first
	for step := firstStep / 7; step > lastStep; step /= 7 {
		e = f.central(i, step)
		settled := math.Abs(e.slope-previous.slope) <= GradientTolerance*math.Abs(e.slope-analytic)
		if settled {
			return previous, false
		}
		if e.distance(analytic) <= GradientTolerance {
			return e, false
		}
		previous = e
	}
	return first, true
}

func (f *differencer) central(i int, step float64) estimate {
	const precision = 1e-13 // of the activations
	weight, points := f.weights[i], f.objective.Points()
	step = max(step, math.Abs(weight)*0x1p-50) // or the weight would not move
	meanLoss := func(at float64) float64 {
		f.weights[i] = at
		return f.objective.AddLoss(0, f.weights, 0, points) / float64(points)
	}
	above, below := meanLoss(weight+step), meanLoss(weight-step)
	f.weights[i] = weight
	width := (weight + step) - (weight - step)
	return estimate{(above - below) / width, precision * (1 + math.Abs(above) + math.Abs(below)) / width}
}

// crossesCorner reports whether a step in weight i switches any ReLU on or off.
func (f *differencer) crossesCorner(i int, step float64) bool {
	n, d := f.objective.network, f.objective.data
	if n.Activation != ReLU && n.Activation != LeakyReLU {
		return false
	}
	weight := f.weights[i]
	defer func() { f.weights[i] = weight }()
	for point := range d.Points {
		f.weights[i] = weight + step
		f.above.Forward(f.weights, row(d.Inputs, point, n.Sizes[0]))
		f.weights[i] = weight - step
		f.below.Forward(f.weights, row(d.Inputs, point, n.Sizes[0]))
		for layer := 1; layer < len(n.Sizes)-1; layer++ {
			for unit, sum := range f.above.Sums[layer] {
				if (sum > 0) != (f.below.Sums[layer][unit] > 0) {
					return true
				}
			}
		}
	}
	return false
}
