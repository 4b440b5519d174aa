package plot

import (
	"fmt"
	"math"

	"xorscope/game/form"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/nn/dataset"
)

// Scale is an axis, with the places to label on it and how to write them.
type Scale struct {
	dataset.Axis
	Ticks []float64
	Label func(float64) string
}

// LinearScale runs from 0 to a round whole number of at least reach, over so many pixels.
func LinearScale(reach, pixels float64) Scale {
	step := max(1, TickStep(max(reach, 1), ui.Clamp(int(pixels/80), 2, 6)))
	s := Scale{Max: math.Ceil(max(reach, 1)/step) * step, Label: format.Tick}
	if s.Max >= 1e6 {
		s.Label = func(v float64) string { return format.Significant(v/1e6, 6) + form.Either(v == 0, "", "M") }
	}
	for tick := 0.0; tick <= s.Max; tick += step {
		s.Ticks = append(s.Ticks, tick)
	}
	return s
}

// Axes draws a chart's grid and labels in r, and returns the plot that is left.
func Axes(f *ui.Frame, r ui.Rect, x, y Scale) Plot {
	left := 30.0
	for _, tick := range y.Ticks {
		left = max(left, ui.Tiny.Width(y.Label(tick)))
	}
	r.CutLeft(left + 22)
	r.CutRight(30)
	r.CutTop(14)
	r.CutBottom(32)
	r.W, r.H = max(r.W, 1), max(r.H, 1)
	p := Plot{r, x.Axis, y.Axis}
	for _, tick := range y.Ticks {
		at := p.Screen(x.Min, tick)
		f.Box(ui.R(p.X, at.Y, p.W, 1), 0, f.Theme.Line)
		f.Text(y.Label(tick), at.Add(-8, 0), ui.Right, ui.Tiny, f.Theme.Quiet)
	}
	for _, tick := range x.Ticks {
		f.Text(x.Label(tick), ui.Pt(p.Screen(tick, 0).X, p.Bottom()+14), ui.Center, ui.Tiny, f.Theme.Quiet)
	}
	return p
}

// smallestError is where the logarithmic axis ends, as an error can be exactly zero.
const smallestError = 1e-9

func LogError(e float64) float64 { return math.Log10(max(e, smallestError)) }

// LogScale runs between whole powers of ten that hold least and most, and labels at most so many parts.
// Its places are logarithms. Every label is written out or, if one would be long, every label is a power.
func LogScale(least, most float64, parts int) Scale {
	s := Scale{Min: math.Floor(math.Log10(least)), Max: math.Ceil(math.Log10(most))}
	s.Max = max(s.Max, s.Min+1)
	step := math.Ceil((s.Max - s.Min) / float64(max(1, parts)))
	for power := s.Max; power >= s.Min; power -= step {
		s.Ticks = append(s.Ticks, power)
	}
	plain := s.Ticks[len(s.Ticks)-1] >= -4 && s.Max <= 5
	s.Label = func(power float64) string {
		if plain {
			return format.Tick(math.Pow(10, power))
		}
		return format.Typographic(fmt.Sprint("1e", int(power)))
	}
	return s
}

// ErrorScale is a [LogScale] for errors, on a chart of the given height. It always takes in
// the two powers of ten below unit, so that it holds still while a run begins.
func ErrorScale(least, most, unit, height float64) Scale {
	return LogScale(max(min(least, unit/100), smallestError), max(most, unit), int((height-46)/22))
}

// Knob marks the current moment.
func Knob(f *ui.Frame, at ui.Point) {
	f.Mark(ui.Circle, at, 7, f.Theme.Text)
	f.Mark(ui.Circle, at, 5, f.Theme.Card)
}

// KeyEntry cuts a name off the right of a chart's key, and returns where its sample goes.
func KeyEntry(f *ui.Frame, key *ui.Rect, name string) ui.Point {
	f.TextIn(name, key.CutRight(ui.Tiny.Width(name)), ui.Right, ui.Tiny, f.Theme.Quiet)
	return key.CutRight(36).Center().Add(2, 0)
}

func LineKey(f *ui.Frame, key *ui.Rect, name string, dash float64, color ui.Color) {
	at := KeyEntry(f, key, name)
	f.Line(2, dash, color, at.Add(-8, 0), at.Add(10, 0))
}

// TickStep returns a round step that divides span into at most so many parts.
func TickStep(span float64, parts int) float64 {
	least := span / float64(max(1, parts))
	power := math.Pow(10, math.Floor(math.Log10(least)))
	for _, multiple := range []float64{1, 2, 5} {
		if multiple*power >= least {
			return multiple * power
		}
	}
	return 10 * power
}

// Ticks returns round values from lo to hi, with at most so many parts between them.
func Ticks(lo, hi float64, parts int) []float64 {
	var values []float64
	step := TickStep(hi-lo, parts)
	first := math.Ceil(lo/step - 1e-9)
	for i := 0.0; (first+i)*step <= hi+step*1e-9 && i <= float64(parts)+1; i++ {
		values = append(values, (first+i)*step)
	}
	return values
}
