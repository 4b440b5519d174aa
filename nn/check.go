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
	Kink []bool
	// Compared counts the other weights whose slope is steep enough for differences
	// to measure. On a flat loss any gradient near zero would agree with them.
	Compared int
	Worst    float64 // the largest Difference that is not left out
	Passed   bool    // some weights were compared, and Worst ≤ GradientTolerance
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
	f := newDifferencer(n, weights, d)
	for i := range weights {
		var numeric estimate
		numeric, c.Kink[i] = f.slope(i, analytic[i])
		c.Numeric[i], c.Difference[i] = numeric.slope, numeric.distance(analytic[i])
		if c.Kink[i] {
			continue
		}
		c.Worst = max(c.Worst, c.Difference[i])
		if numeric.resolves(analytic[i]) {
			c.Compared++
		}
	}
	c.Passed = c.Compared > 0 && c.Worst <= GradientTolerance
	return c
}

// estimate is a central difference.
type estimate struct {
	slope    float64
	bend     float64 // how far the slope on either side differs from it
	noise    float64 // how far error in the activations may have moved it
	rounding float64 // how far rounding in the sums may have moved it
}

// confirms reports whether the loss is smooth here, with the slope that a longer
// step found.
func (e estimate) confirms(longer estimate) bool {
	size := math.Abs(e.slope)
	return math.Abs(e.slope-longer.slope)-e.noise <= GradientTolerance*size && e.bend-e.noise <= size/100
}

// resolves reports whether an error of a hundredth in the slope would show.
func (e estimate) resolves(slope float64) bool {
	return max(math.Abs(e.slope), math.Abs(slope)) > 100*(e.noise+e.rounding)
}

func (e estimate) distance(slope float64) float64 {
	return math.Abs(e.slope-slope) / max(math.Abs(e.slope), math.Abs(slope), (e.noise+e.rounding)/GradientTolerance)
}

// differencer moves one weight at a time.
type differencer struct {
	objective    *Objective
	weights      []float64
	loss         float64 // the mean, at the weights as given
	leverage     float64 // Σ |weight × gradient|, which magnifies rounding in the sums
	above, below *Pass
}

func newDifferencer(n Network, weights []float64, d Data) *differencer {
	f := &differencer{objective: NewObjective(n, d), weights: slices.Clone(weights), above: NewPass(n), below: NewPass(n)}
	for point := range int32(d.Points) {
		for i, g := range f.objective.Gradient(weights, nil, []int32{point}, &f.loss) {
			f.leverage += math.Abs(g*weights[i]) / float64(d.Points)
		}
	}
	f.loss /= float64(d.Points)
	return f
}

// slope estimates the derivative along weight i. One step does not suit every
// network, so it tries shorter ones until an estimate agrees with the analytic
// slope, or two agree with each other and so speak against it.
func (f *differencer) slope(i int, analytic float64) (e estimate, kink bool) {
	size := math.Abs(f.weights[i])
	step, shortest := max(1e-5, size*1e-12), max(1e-11, size*1e-15)
	first := f.central(i, step)
	if first.distance(analytic) <= GradientTolerance {
		return first, false
	}
	if f.crossesCorner(i, step) {
		return first, true
	}
	const shrink = 2 * math.Pi // irrational, so that whole numbers of cliffs cannot agree
	for previous := first; step > shrink*shortest; previous = e {
		step /= shrink
		e = f.central(i, step)
		if e.confirms(previous) && math.Abs(e.slope-previous.slope) < math.Abs(previous.slope-analytic)/10 {
			return previous, false
		}
		if e.distance(analytic) <= GradientTolerance {
			return e, false
		}
	}
	return first, true
}

func (f *differencer) central(i int, step float64) estimate {
	weight, points := f.weights[i], f.objective.Points()
	meanLoss := func(at float64) float64 {
		f.weights[i] = at
		return f.objective.AddLoss(0, f.weights, 0, points) / float64(points)
	}
	above, below := meanLoss(weight+step), meanLoss(weight-step)
	f.weights[i] = weight
	width := (weight + step) - (weight - step)
	return estimate{
		slope:    (above - below) / width,
		bend:     math.Abs(above-f.loss+below-f.loss) / width,
		noise:    1e-13 * (1 + math.Abs(above) + math.Abs(below)) / width,
		rounding: 1e-15 * f.leverage / width,
	}
}

// crossesCorner reports whether a step in weight i switches any ReLU on or off.
func (f *differencer) crossesCorner(i int, step float64) bool {
	n, d := f.objective.network, f.objective.data
	if !n.HasHidden(ReLU) && !n.HasHidden(LeakyReLU) {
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
			a := n.ActivationOf(layer)
			for unit, sum := range f.above.Sums[layer] {
				if (a == ReLU || a == LeakyReLU) && (sum > 0) != (f.below.Sums[layer][unit] > 0) {
					return true
				}
			}
		}
	}
	return false
}
