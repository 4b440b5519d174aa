package dataset

import (
	"math"
	"slices"

	"xorscope/nn/random"
)

// MinPoints is the smallest set that a generator makes.
const MinPoints = 4

// Random streams of this package. Those below them belong to training.
const (
	pointStream = 2
	splitStream = 3
)

// A Generator makes a built-in data set.
type Generator struct {
	Name       string // the value of the setup key "data"
	Title      string
	TruthTable bool
	Regression bool
	Points     int // the default count, or 0 when the set is fixed

	fixed    []Point
	sample   sampler
	min, max float64 // the range of both input axes
}

// A sampler draws point i of n.
type sampler func(r *random.Source, i, n int, noise float64) Point

// Generators lists the built-in data sets.
var Generators = []Generator{
	gate("xor", "XOR", 0, 1, 1, 0),
	gate("and", "AND", 0, 0, 0, 1),
	gate("or", "OR", 0, 1, 1, 1),
	gate("nand", "NAND", 1, 1, 1, 0),
	gate("nor", "NOR", 1, 0, 0, 0),
	gate("xnor", "XNOR", 1, 0, 0, 1),
	classification("quadrants", "Quadrants", quadrants),
	classification("circle", "Circle", circle),
	classification("blobs", "Blobs", blobs),
	classification("moons", "Moons", moons),
	classification("spiral", "Spiral", spiral),
	{Name: "two-spirals", Title: "Two spirals (benchmark)", fixed: twoSpirals(), min: -7, max: 7},
	regression("plane", "Plane", plane),
	regression("peaks", "Peaks", peaks),
}

// gate makes a truth table from its outputs for 00, 01, 10 and 11.
func gate(name, title string, outputs ...float64) Generator {
	g := Generator{Name: name, Title: title + " truth table", TruthTable: true, min: -0.11, max: 1.11}
	for row, output := range outputs {
		g.fixed = append(g.fixed, Point{X: float64(row / 2), Y: float64(row % 2), Label: output})
	}
	return g
}

func classification(name, title string, sample sampler) Generator {
	return Generator{Name: name, Title: title, Points: 500, sample: sample, min: -extent, max: extent}
}

func regression(name, title string, sample sampler) Generator {
	return Generator{Name: name, Title: title + " (regression)", Regression: true, Points: 1200, sample: sample, min: -extent, max: extent}
}

// Find returns the generator with the given name.
func Find(name string) (Generator, bool) {
	i := slices.IndexFunc(Generators, func(g Generator) bool { return g.Name == name })
	if i < 0 {
		return Generator{}, false
	}
	return Generators[i], true
}

// Generate makes the set, with MinPoints to MaxRows points and noise from 0
// to 1. Values beyond those ranges are clamped. A fixed set ignores all three
// arguments.
func (g Generator) Generate(points int, noise float64, seed uint64) Set {
	s := Set{
		Points:     slices.Clone(g.fixed),
		X:          Axis{Name: "x₁", Min: g.min, Max: g.max, Scale: 1},
		Y:          Axis{Name: "x₂", Min: g.min, Max: g.max, Scale: 1},
		TruthTable: g.TruthTable,
	}
	if g.sample != nil {
		r := random.New(seed, pointStream)
		s.Points = make([]Point, min(max(points, MinPoints), MaxRows))
		for i := range s.Points {
			s.Points[i] = g.sample(&r, i, len(s.Points), clamp(noise, 1))
		}
	}
	if g.Regression {
		s.Label = valueAxis(s.Points)
	} else {
		s.Label, s.Classes = ClassAxis("class", 2), []string{"0", "1"}
	}
	return s
}

// valueAxis spans −1 to 1, widened in steps of 0.1 to hold every label.
func valueAxis(points []Point) Axis {
	largest := 1.0
	for _, p := range points {
		largest = max(largest, math.Abs(p.Label))
	}
	largest = math.Ceil(largest*10) / 10
	return Axis{Name: "value", Min: -largest, Max: largest, Scale: 1}
}

// clamp brings v, even NaN, into the range from 0 to most.
func clamp(v, most float64) float64 {
	if v > 0 {
		return min(v, most)
	}
	return 0
}
