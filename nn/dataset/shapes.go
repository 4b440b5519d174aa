package dataset

import (
	"math"

	"xorscope/nn/portable"
	"xorscope/nn/random"
)

// Apart from moons and twoSpirals, these shapes have the distributions of
// TensorFlow Playground's data sets, so that a link to one opens as the same
// problem. Classes alternate, so that unshuffled batches hold both.

// planar is a point with two inputs and one label.
type planar struct{ X, Y, Label float64 }

func (p planar) row() []float64 { return []float64{p.X, p.Y, p.Label} }

// extent bounds both coordinates of every sampled point.
const extent = 6.5

// quadrants is XOR on the signs of the coordinates, with a gap along each axis.
func quadrants(r *random.Source, _, _ int, noise float64) planar {
	offAxis := func() float64 {
		v := r.Uniform(-5, 5)
		return v + math.Copysign(0.3, v)
	}
	x, y := offAxis(), offAxis()
	u, v := jitter(r, x, y, 5*noise)
	return planar{X: x, Y: y, Label: classOf((u < 0) == (v < 0))}
}

// circle is a disc of class 1 inside a ring of class 0.
func circle(r *random.Source, i, _ int, noise float64) planar {
	const disc = 2.5
	inner, outer := 0.0, disc
	if i%2 == 1 {
		inner, outer = 3.5, 5
	}
	x, y := polar(r.Uniform(inner, outer), r.Uniform(0, 2*math.Pi))
	return planar{X: x, Y: y, Label: classOf(length(jitter(r, x, y, 5*noise)) < disc)}
}

// blobs is two Gaussian clouds, at (2, 2) and (−2, −2).
func blobs(r *random.Source, i, _ int, noise float64) planar {
	variance := 0.5 + float64(7*noise)
	x, y := scatter(r, 2, 2, math.Sqrt(variance))
	return opposed(i, x, y)
}

// moons is two interlocking half circles.
func moons(r *random.Source, i, _ int, noise float64) planar {
	x, y := polar(3.2, r.Uniform(-math.Pi/2, math.Pi/2))
	x, y = scatter(r, x-1.6, y-0.8, 0.2+float64(1.5*noise))
	return opposed(i, x, y)
}

// spiral is two arms of 1¾ turns.
func spiral(r *random.Source, i, n int, noise float64) planar {
	along := float64(i-i%2+1) / float64(n+1) // never 0, where the arms would meet
	x, y := polar(5*along, 3.5*math.Pi*along)
	x, y = jitter(r, x, y, noise)
	return opposed(i, x, y)
}

// twoSpirals is the CMU benchmark: two arms of three turns and 97 points each.
func twoSpirals(Options) Set {
	var values []float64
	for i := range 194 {
		step := float64(i / 2)
		x, y := polar(6.5*(104-step)/104, step*math.Pi/16)
		values = append(values, opposed(i, x, y).row()...)
	}
	return generated(values, 2, -7, 7).withTwoClasses("class")
}

// wave is two periods of a sine, of one input.
func wave(o Options) Set {
	r := random.New(o.Seed, pointStream)
	var values []float64
	for range o.Points {
		x := r.Uniform(-6, 6)
		values = append(values, x, portable.Sin(x)+float64(float64(o.Noise*r.Normal())/2))
	}
	return generated(values, 1, -extent, extent).withValue()
}

// plane rises steadily towards the top right.
func plane(r *random.Source, _, _ int, noise float64) planar {
	x, y := r.Uniform(-6, 6), r.Uniform(-6, 6)
	u, v := jitter(r, x, y, 6*noise)
	return planar{X: x, Y: y, Label: (u + v) / 10}
}

// peaks is six cones of radius 2, pointing up and down like a chequerboard.
func peaks(r *random.Source, _, _ int, noise float64) planar {
	p := planar{X: r.Uniform(-6, 6), Y: r.Uniform(-6, 6)}
	u, v := jitter(r, p.X, p.Y, 6*noise)
	for _, cone := range [...]struct{ x, y, height float64 }{
		{-4, 2.5, 1}, {0, 2.5, -1}, {4, 2.5, 1},
		{-4, -2.5, -1}, {0, -2.5, 1}, {4, -2.5, -1},
	} {
		if distance := length(u-cone.x, v-cone.y); distance < 2 {
			p.Label = cone.height * (2 - distance) / 2
		}
	}
	return p
}

// opposed gives even points to class 1, and turns odd ones half a circle to make class 0.
func opposed(i int, x, y float64) planar {
	if i%2 == 0 {
		return planar{X: x, Y: y, Label: 1}
	}
	return planar{X: 0 - x, Y: 0 - y} // unlike −x, never a negative zero
}

// jitter moves each coordinate uniformly, by up to reach.
func jitter(r *random.Source, x, y, reach float64) (float64, float64) {
	return x + float64(reach*r.Uniform(-1, 1)), y + float64(reach*r.Uniform(-1, 1))
}

// scatter draws from a Gaussian around (x, y), again if the point would not show whole.
func scatter(r *random.Source, x, y, deviation float64) (float64, float64) {
	const limit = extent - 0.2
	for {
		u, v := x+float64(deviation*r.Normal()), y+float64(deviation*r.Normal())
		if math.Abs(u) < limit && math.Abs(v) < limit {
			return u, v
		}
	}
}

// polar measures its angle clockwise from straight up.
func polar(radius, angle float64) (x, y float64) {
	angle = float64(angle) // a caller's product must be rounded before it is reduced
	return float64(radius * portable.Sin(angle)), float64(radius * portable.Cos(angle))
}

func length(x, y float64) float64 { return math.Sqrt(float64(x*x) + float64(y*y)) }

func classOf(positive bool) float64 {
	if positive {
		return 1
	}
	return 0
}
