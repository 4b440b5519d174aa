package dataset

import (
	"math"
	"reflect"
	"slices"
	"testing"
)

func generate(t testing.TB, name string, points int, noise float64) Set {
	t.Helper()
	g, ok := Find(name)
	if !ok {
		t.Fatalf("no generator %q", name)
	}
	return g.Generate(Options{Points: points, Noise: noise, Seed: 1})
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s = %g, want %g ± %g", what, got, want, tolerance)
	}
}

func inPlane(s Set) (points []planar) {
	for _, p := range s.Points {
		points = append(points, planar{p.Inputs[0], p.Inputs[1], p.Labels[0]})
	}
	return points
}

func mean[P any](points []P, of func(P) float64) float64 {
	sum := 0.0
	for _, p := range points {
		sum += of(p)
	}
	return sum / float64(len(points))
}

func TestGates(t *testing.T) {
	for name, gate := range map[string]func(a, b bool) bool{
		"xor":  func(a, b bool) bool { return a != b },
		"and":  func(a, b bool) bool { return a && b },
		"or":   func(a, b bool) bool { return a || b },
		"nand": func(a, b bool) bool { return !a || !b },
		"nor":  func(a, b bool) bool { return !a && !b },
		"xnor": func(a, b bool) bool { return a == b },
	} {
		want := []planar{{X: 0, Y: 0}, {X: 0, Y: 1}, {X: 1, Y: 0}, {X: 1, Y: 1}}
		for i, p := range want {
			want[i].Label = classOf(gate(p.X == 1, p.Y == 1))
		}
		if s := generate(t, name, 100, 1); !s.TruthTable || !slices.Equal(inPlane(s), want) {
			t.Errorf("%s = %+v, want the truth table %v", name, s, want)
		}
	}
}

func TestEverySetIsValidAndInsideItsAxes(t *testing.T) {
	for _, g := range Generators {
		for _, noise := range []float64{0, 0.5, 1, 7, math.NaN()} {
			s := g.Generate(Options{Points: 2001, Noise: noise, Seed: 3})
			if err := s.Validate(); err != nil {
				t.Errorf("%s, noise %g: %v", g.Name, noise, err)
			}
			if (s.Classes == nil) != g.Regression || (len(s.Points) == 2001) != (g.Points > 0) {
				t.Errorf("%s has %d points and classes %q", g.Name, len(s.Points), s.Classes)
			}
			s.FindWild(func(point int) int { return point })
			if s.Wild != nil || s.TruthTable != g.TruthTable {
				t.Fatalf("%s, noise %g: %v is outside the axes", g.Name, noise, s.Wild)
			}
		}
	}
}

func TestSeedDecidesThePoints(t *testing.T) {
	for _, g := range Generators {
		first := g.Generate(Options{Points: 50, Noise: 0.1, Seed: 1})
		if !reflect.DeepEqual(first, g.Generate(Options{Points: 50, Noise: 0.1, Seed: 1})) {
			t.Errorf("%s differs for one seed", g.Name)
		}
		if same := reflect.DeepEqual(first, g.Generate(Options{Points: 50, Noise: 0.1, Seed: 2})); same != (g.Points == 0) {
			t.Errorf("%s: same for two seeds is %v", g.Name, same)
		}
	}
}

func TestShapesWithoutNoise(t *testing.T) {
	for name, fits := range map[string]func(planar) bool{
		"quadrants": func(p planar) bool {
			return (p.X*p.Y > 0) == (p.Label == 1) && min(math.Abs(p.X), math.Abs(p.Y)) >= 0.3
		},
		"circle": func(p planar) bool {
			r := math.Hypot(p.X, p.Y)
			return p.Label == 1 && r < 2.5 || p.Label == 0 && r >= 3.5 && r <= 5
		},
		"spiral": func(p planar) bool {
			r := math.Hypot(p.X, p.Y)
			angle := r/5*1.75*2*math.Pi + (1-p.Label)*math.Pi
			return r < 5 && math.Hypot(p.X-r*math.Sin(angle), p.Y-r*math.Cos(angle)) < 1e-12
		},
		"plane": func(p planar) bool { return math.Abs(10*p.Label-p.X-p.Y) < 1e-12 },
		"peaks": func(p planar) bool {
			column := max(-1, min(1, math.Round(p.X/4)))
			height := max(0, 1-math.Hypot(p.X-4*column, math.Abs(p.Y)-2.5)/2)
			if (column == 0) == (p.Y > 0) {
				height = -height
			}
			return math.Abs(p.Label-height) < 1e-12
		},
	} {
		for _, p := range inPlane(generate(t, name, 1000, 0)) {
			if !fits(p) {
				t.Fatalf("%s has %+v", name, p)
			}
		}
	}
}

func TestDistributions(t *testing.T) {
	const n = 20_000
	sign := func(p planar) float64 { return 2*p.Label - 1 }
	square := func(v float64) float64 { return v * v }

	clouds := inPlane(generate(t, "blobs", n, 0.1))
	near(t, "blobs' centre", mean(clouds, func(p planar) float64 { return sign(p) * p.Y }), 2, 0.03)
	near(t, "blobs' variance", mean(clouds, func(p planar) float64 { return square(sign(p)*p.X - 2) }), 1.2, 0.05)

	// A half circle's centre of mass is 2r/π from its centre.
	arcs := inPlane(generate(t, "moons", n, 0))
	near(t, "moons' height", mean(arcs, func(p planar) float64 { return sign(p) * p.Y }), 6.4/math.Pi-0.8, 0.03)

	// Two uniform shifts of ±3 have variance 3 each, and the label is a tenth of their sum.
	slope := inPlane(generate(t, "plane", n, 0.5))
	near(t, "plane's noise", mean(slope, func(p planar) float64 { return square(p.Label - (p.X+p.Y)/10) }), 0.06, 0.003)

	// A shift of ±2.5 crosses an axis with probability (2.2²/2)/25.
	const cross = 0.0968
	squares := inPlane(generate(t, "quadrants", n, 0.5))
	wrong := mean(squares, func(p planar) float64 { return classOf(sign(p)*p.X*p.Y < 0) })
	near(t, "quadrants' flipped share", wrong, 2*cross*(1-cross), 0.01)
}

func TestTwoSpiralsIsTheBenchmark(t *testing.T) {
	points := inPlane(generate(t, "two-spirals", 0, 0))
	if len(points) != 194 {
		t.Fatalf("%d points, want 194", len(points))
	}
	for i, want := range map[int]planar{
		0: {Y: 6.5, Label: 1}, 1: {Y: -6.5}, 16: {X: 6, Label: 1}, 17: {X: -6}, 192: {Y: 0.5, Label: 1},
	} {
		if p := points[i]; math.Hypot(p.X-want.X, p.Y-want.Y) > 1e-12 || p.Label != want.Label {
			t.Errorf("point %d = %+v, want %+v", i, p, want)
		}
	}
}
