package plot

import (
	"math"
	"sync"

	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/run"
	"xorscope/nn"
	"xorscope/nn/dataset"
)

// FieldStrength tones a surface down, so that the points stand out on it.
const FieldStrength = 0.7

// HeatStrength keeps the darkest cell light enough for its number to be read.
const HeatStrength = 0.55

// Ramp is the pixels for values from −1 to 1.
type Ramp [512][4]uint8

func newRamp(color func(signed float64) ui.Color) *Ramp {
	var r Ramp
	for i := range r {
		c := color(float64(i)/255.5 - 1)
		r[i] = [4]uint8{c.R, c.G, c.B, 255}
	}
	return &r
}

// lazyRamp leaves the work until the ramp is needed, which most are not.
func lazyRamp(color func(signed float64) ui.Color) func() *Ramp {
	return sync.OnceValue(func() *Ramp { return newRamp(color) })
}

// at must be given a finite value. It is the innermost step of every picture.
func (r *Ramp) at(signed float64) *[4]uint8 {
	if signed >= 1 {
		return &r[511]
	}
	if signed > -1 {
		return &r[int(signed*255.5+256)&511]
	}
	return &r[0]
}

// Palette is a theme's ramps.
type Palette struct {
	soft, steep, hard, blank, Edges, Heights *Ramp
	classes                                  [dataset.MaxClasses]func() *Ramp // by the lead of a class over the next
	outputs                                  [dataset.MaxClasses]func() *Ramp // by the output for a class
}

var Palettes = map[*ui.Theme]*Palette{ui.Light: newPalette(ui.Light), ui.Dark: newPalette(ui.Dark)}

func newPalette(t *ui.Theme) *Palette {
	p := &Palette{
		soft:    newRamp(func(v float64) ui.Color { return t.Signed(FieldStrength * v) }),
		hard:    newRamp(func(v float64) ui.Color { return t.Signed(math.Copysign(FieldStrength, v)) }),
		steep:   newRamp(func(v float64) ui.Color { return t.Signed(math.Copysign(0.85*math.Sqrt(math.Abs(v)), v)) }),
		blank:   newRamp(func(float64) ui.Color { return t.Zero }),
		Heights: newRamp(func(v float64) ui.Color { return heightColor((v + 1) / 2) }),
		Edges:   newRamp(func(v float64) ui.Color { return EdgeColor(t, v) }),
	}
	for i := range p.classes {
		class := ClassColor(t, i)
		p.classes[i] = lazyRamp(func(lead float64) ui.Color { return ui.Mix(t.Zero, class, 0.8*FieldStrength*lead) })
		p.outputs[i] = lazyRamp(func(v float64) ui.Color { return ui.Mix(t.Zero, class, FieldStrength*(v+1)/2) })
	}
	return p
}

// heightColor runs from deep violet through teal to pale yellow. It grows lighter all the way, so it reads
// without its hues, and it is clear of the blue and orange that stand for signs.
func heightColor(share float64) ui.Color {
	stops := []ui.Color{
		{R: 58, G: 32, B: 104}, {R: 52, G: 92, B: 146}, {R: 36, G: 152, B: 146}, {R: 132, G: 204, B: 124},
		{R: 246, G: 240, B: 168},
	}
	place := share * float64(len(stops)-1)
	below := min(int(place), len(stops)-2)
	c := ui.Mix(stops[below], stops[below+1], place-float64(below))
	c.A = 255
	return c
}

// ClassColor returns the theme's colour for one of its classes, and a blend of two of those for a later class.
func ClassColor(t *ui.Theme, class int) ui.Color {
	count := len(t.Classes)
	return ui.Mix(t.Classes[class%count], t.Classes[(class+class/count)%count], 0.5)
}

// EdgeColor fades to grey and not to the card, so that even the weakest edge has the contrast to be seen.
func EdgeColor(t *ui.Theme, share float64) ui.Color {
	return ui.Mix(t.Border(), t.Signed(math.Copysign(1, share)), 1.15*math.Sqrt(math.Abs(share)))
}

// Span is the range of a unit's outputs, as its middle and half its width.
type Span struct{ Middle, Half float64 }

// SpanOf returns the range to colour a unit over. Peak is the largest size that the unit reaches,
// which is all that there is to go by where its activation has no bounds.
func SpanOf(r *run.Run, u panel.Unit, peak float64) Span {
	n := r.Config.Network
	output := u.Layer == len(n.Sizes)-1
	switch {
	case u.Layer == 0 && r.Set.TruthTable:
		return Span{0.5, 0.6}
	case u.Layer == 0:
		return Span{0, max(peak, 1e-9)}
	case output && r.Set.Classes == nil:
		label, scaling := LabelRange(&r.Set, u.Index), r.Encoding.LabelScaling[u.Index]
		return Span{((label.Min+label.Max)/2 - scaling.Mean) / scaling.Scale, (label.Max - label.Min) / 2 / scaling.Scale}
	case output:
		return Span{n.Midpoint(), 1 - n.Midpoint()}
	}
	switch n.ActivationOf(u.Layer) {
	case nn.Sigmoid, nn.Step:
		return Span{0.5, 0.5}
	case nn.Tanh, nn.Sine:
		return Span{0, 1}
	}
	return Span{0, max(peak, 1e-9)}
}

// Share returns how far a value lies from the bottom of the span to its top.
func (s Span) Share(value float64) float64 { return 0.5 + (value-s.Middle)/s.Half/2 }

// Axis returns the span as a range.
func (s Span) Axis(name string) dataset.Axis {
	return dataset.Axis{Name: name, Min: s.Middle - s.Half, Max: s.Middle + s.Half}
}

// LabelRange returns the range of a label's values, or of its classes' numbers. It always has some length.
func LabelRange(set *dataset.Set, label int) dataset.Axis {
	axis := set.Labels[label].Axis
	if set.Classes != nil {
		axis.Min, axis.Max = 0, float64(len(set.Classes)-1)
	}
	if axis.IsFlat() {
		return axis.Padded()
	}
	return axis
}

func PeakOf(values []float64) (peak float64) {
	for _, value := range values {
		if size := math.Abs(value); size > peak {
			peak = size
		}
	}
	return peak
}

// ColorRow writes the colours of values into a row of pixels.
func ColorRow(pixels []uint8, values []float64, s Span, colors *Ramp) {
	scale := 1 / s.Half
	for i, value := range values {
		*(*[4]uint8)(pixels[4*i:]) = *colors.at((value - s.Middle) * scale)
	}
}

// Mark returns how a point is drawn, given the value of its first label.
func Mark(f *ui.Frame, set *dataset.Set, value float64) (ui.Marker, ui.Color) {
	return MarkOf(f, set, 0, value)
}

// MarkOf returns how a point is drawn, given the value of one of its labels.
func MarkOf(f *ui.Frame, set *dataset.Set, label int, value float64) (ui.Marker, ui.Color) {
	if set.Classes != nil {
		return ui.Marker(value), ClassColor(f.Theme, int(value))
	}
	if len(set.Inputs) == 1 { // The point's height already shows its value.
		return ui.Circle, f.Theme.Positive
	}
	axis := LabelRange(set, label)
	signed := 2*(value-axis.Min)/(axis.Max-axis.Min) - 1
	if signed < 0 {
		return ui.Square, f.Theme.Signed(signed)
	}
	return ui.Circle, f.Theme.Signed(signed)
}

// Color returns the colour of a value within a span.
func (r *Ramp) Color(s Span, value float64) ui.Color {
	pixel := r.at((value - s.Middle) / s.Half)
	return ui.Color{R: pixel[0], G: pixel[1], B: pixel[2], A: 255}
}

// Bounded reports whether a hidden layer's activation keeps its outputs within ±1.
func Bounded(a nn.Activation) bool { return a != nn.ReLU && a != nn.LeakyReLU && a != nn.Linear }
