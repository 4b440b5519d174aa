package plot

import (
	"math"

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

// ErrorAxis returns whole powers of ten that hold the errors, and as many of them as can be labelled.
func ErrorAxis(least, most, height float64) (axis dataset.Axis, ticks []float64) {
	axis = dataset.Axis{Min: min(-2, math.Floor(LogError(least))), Max: max(0, math.Ceil(LogError(most)))}
	step := math.Ceil((axis.Max - axis.Min) / max(1, math.Floor((height-46)/22)))
	for power := axis.Max; power >= axis.Min; power -= step {
		ticks = append(ticks, power)
	}
	return axis, ticks
}

func PowerOfTen(power float64) string { return format.Significant(math.Pow(10, power), 1) }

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
