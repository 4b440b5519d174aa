package dataset

import (
	"math"
	"slices"
)

// Scale is a way to bring a set's inputs to a size that suits a network.
type Scale uint8

// The ways to scale. Each is fitted on the training points alone.
const (
	ScaleStandard Scale = iota // to mean 0 and deviation 1
	ScaleRange                 // to run from 0 to 1
	ScaleNone
)

// Scales lists every way to scale.
var Scales = []Scale{ScaleStandard, ScaleRange, ScaleNone}

// String returns the scale's name in a setup.
func (s Scale) String() string { return [...]string{"standard", "range", "none"}[s] }

// Standard is a change of units: the network sees (v − Mean) / Scale.
type Standard struct {
	Mean  float64 `json:"mean"`
	Scale float64 `json:"scale"`
}

// A Scaling takes a column's values to a network's. They are first brought within Low and High,
// which are infinite unless the column has a wild value.
type Scaling struct {
	Standard
	Low, High float64
}

// unscaled leaves every value as it is.
var unscaled = Scaling{Standard{0, 1}, math.Inf(-1), math.Inf(1)}

// Apply returns v as the network sees it.
func (s Scaling) Apply(v float64) float64 {
	if v < s.Low {
		v = s.Low
	} else if v > s.High {
		v = s.High
	}
	return (v - s.Mean) / s.Scale
}

// A summary describes the ordinary values that the training points have in one column.
type summary struct {
	Axis
	count          int
	mean, variance float64
	hasWild        bool // in any point
}

// summarise goes through the points row by row, as they lie in memory.
func summarise(columns []Column, points []Point, values func(Point) []float64) []summary {
	all := slices.Repeat([]summary{{Axis: Axis{Min: math.Inf(1), Max: math.Inf(-1)}}}, len(columns))
	for _, p := range points {
		for i, v := range values(p) {
			if s := &all[i]; !columns[i].Holds(v) {
				s.hasWild = true
			} else if !p.Test {
				s.widen(v)
				s.count, s.mean = s.count+1, s.mean+v
			}
		}
	}
	for i := range all {
		if all[i].count == 0 {
			all[i].Axis, all[i].count = columns[i].Axis, 1
		}
		all[i].mean /= float64(all[i].count)
	}
	for _, p := range points {
		for i, v := range values(p) {
			if !p.Test && columns[i].Holds(v) {
				deviation := v - all[i].mean
				all[i].variance += float64(deviation * deviation)
			}
		}
	}
	for i := range all {
		all[i].variance /= float64(all[i].count)
	}
	return all
}

// pooled describes several columns as one.
func pooled(columns []summary) summary {
	all, n := summary{Axis: columns[0].Axis}, float64(len(columns))
	for _, s := range columns {
		all.widen(s.Min)
		all.widen(s.Max)
		all.mean += s.mean / n
	}
	for _, s := range columns {
		all.variance += (s.variance + float64((s.mean-all.mean)*(s.mean-all.mean))) / n
	}
	return all
}

// scaling returns the scaling of the column that s describes.
func (s summary) scaling(column Column, scale Scale) Scaling {
	scaling := unscaled
	if s.hasWild {
		scaling.Low, scaling.High = s.Min, s.Max
	}
	switch {
	case scale == ScaleNone:
	case scale == ScaleStandard && column.Standard != Standard{}:
		scaling.Standard = column.Standard
	case s.IsFlat() || s.variance == 0:
		scaling.Mean = s.Min
	case scale == ScaleRange:
		scaling.Standard = Standard{s.Min, s.Max - s.Min}
	default:
		scaling.Standard = Standard{s.mean, math.Sqrt(s.variance)}
	}
	return scaling
}
