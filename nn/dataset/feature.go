package dataset

import "xorscope/nn/portable"

// A Feature is a function of a point's two coordinates that feeds one input of the network.
type Feature uint8

// The features. X1 and X2 are the coordinates themselves.
const (
	X1 Feature = iota
	X2
	X1X1
	X2X2
	X1X2
	SinX1
	SinX2
)

// Features lists every feature.
var Features = []Feature{X1, X2, X1X1, X2X2, X1X2, SinX1, SinX2}

var features = [...]struct {
	name, label string
	of          func(x, y float64) float64
}{
	X1:    {"x1", "x₁", func(x, _ float64) float64 { return x }},
	X2:    {"x2", "x₂", func(_, y float64) float64 { return y }},
	X1X1:  {"x1x1", "x₁²", func(x, _ float64) float64 { return x * x }},
	X2X2:  {"x2x2", "x₂²", func(_, y float64) float64 { return y * y }},
	X1X2:  {"x1x2", "x₁x₂", func(x, y float64) float64 { return x * y }},
	SinX1: {"sinx1", "sin x₁", func(x, _ float64) float64 { return portable.Sin(x) }},
	SinX2: {"sinx2", "sin x₂", func(_, y float64) float64 { return portable.Sin(y) }},
}

// String returns the feature's name in a setup.
func (f Feature) String() string { return features[f].name }

// Label returns the feature as a formula for display.
func (f Feature) Label() string { return features[f].label }

// Of returns the feature's value at (x, y).
func (f Feature) Of(x, y float64) float64 { return features[f].of(x, y) }
