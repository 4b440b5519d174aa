package dataset

import (
	"math"
	"slices"
	"strconv"
	"strings"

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

	build func(Options) Set
}

// Options choose among the sets that a generator makes. Each generator ignores those that it has no use for.
type Options struct {
	Points int     // MinPoints to MaxRows
	Noise  float64 // 0 to 1
	Bits   int     // MinBits to MaxBits
	Seed   uint64
}

// Generators lists the built-in data sets.
var Generators = []Generator{
	gate("xor", "XOR", 0, 1, 1, 0),
	gate("and", "AND", 0, 0, 0, 1),
	gate("or", "OR", 0, 1, 1, 1),
	gate("nand", "NAND", 1, 1, 1, 0),
	gate("nor", "NOR", 1, 0, 0, 0),
	gate("xnor", "XNOR", 1, 0, 0, 1),
	{Name: Parity, Title: "Parity", TruthTable: true, build: parity},
	{Name: "half-adder", Title: "Half adder", TruthTable: true, build: halfAdder},
	{Name: "encoder", Title: "8-3-8 encoder", TruthTable: true, build: encoder},
	classification("quadrants", "Quadrants", quadrants),
	classification("circle", "Circle", circle),
	classification("blobs", "Blobs", blobs),
	classification("moons", "Moons", moons),
	classification("spiral", "Spiral", spiral),
	{Name: "two-spirals", Title: "Two spirals (benchmark)", build: twoSpirals},
	regression("plane", "Plane", plane),
	regression("peaks", "Peaks", peaks),
	{Name: "wave", Title: "Wave (regression)", Regression: true, Points: 100, build: wave},
	{Name: "iris", Title: "Iris flowers", build: iris},
	{Name: "digits", Title: "Handwritten digits", build: digits},
}

// Find returns the generator with the given name.
func Find(name string) (Generator, bool) {
	i := slices.IndexFunc(Generators, func(g Generator) bool { return g.Name == name })
	if i < 0 {
		return Generator{}, false
	}
	return Generators[i], true
}

// Generate makes the set. An option beyond its range is clamped.
// Its slices may be shared, so change only a copy, such as [Set.Split] gives.
func (g Generator) Generate(o Options) Set {
	o.Points, o.Noise, o.Bits = min(max(o.Points, MinPoints), MaxRows), clamp(o.Noise, 1), min(max(o.Bits, MinBits), MaxBits)
	return g.build(o)
}

// A sampler draws point i of n.
type sampler func(r *random.Source, i, n int, noise float64) planar

func (sample sampler) set(o Options) Set {
	r := random.New(o.Seed, pointStream)
	values := make([]float64, 0, 3*o.Points)
	for i := range o.Points {
		values = append(values, sample(&r, i, o.Points, o.Noise).row()...)
	}
	return generated(values, 2, -extent, extent)
}

func classification(name, title string, sample sampler) Generator {
	build := func(o Options) Set { return sample.set(o).withTwoClasses("class") }
	return Generator{Name: name, Title: title, Points: 500, build: build}
}

func regression(name, title string, sample sampler) Generator {
	build := func(o Options) Set { return sample.set(o).withValue() }
	return Generator{Name: name, Title: title + " (regression)", Regression: true, Points: 1200, build: build}
}

// generated returns the points in values, which have one label that is yet to be described.
func generated(values []float64, inputs int, least, most float64) Set {
	s := Set{Points: NewPoints(values, inputs, 1), Origin: Generated}
	for _, name := range numbered("x", inputs) {
		s.Inputs = append(s.Inputs, Column{Axis: Axis{name, least, most}})
	}
	return s
}

// withTwoClasses gives s labels of 0 and 1.
func (s Set) withTwoClasses(labels ...string) Set {
	s.Labels, s.Classes = nil, []string{"0", "1"}
	for _, name := range labels {
		s.Labels = append(s.Labels, ClassColumn(name, 2))
	}
	return s
}

// withValue gives s a continuous label from −1 to 1, widened in steps of 0.1 to hold every point.
func (s Set) withValue() Set {
	largest := 1.0
	for _, p := range s.Points {
		largest = max(largest, math.Abs(p.Labels[0]))
	}
	largest = math.Ceil(largest*10) / 10
	s.Labels = []Column{{Axis: Axis{"value", -largest, largest}}}
	return s
}

// numbered returns x₁, x₂, … for the letter x, or the letter alone if count is 1.
func numbered(letter string, count int) []string {
	if count == 1 {
		return []string{letter}
	}
	names := make([]string, count)
	for i := range names {
		names[i] = letter + strings.Map(func(digit rune) rune { return digit - '0' + '₀' }, strconv.Itoa(i+1))
	}
	return names
}

// clamp brings v, even NaN, into the range from 0 to most.
func clamp(v, most float64) float64 {
	if v > 0 {
		return min(v, most)
	}
	return 0
}
