package plot

import (
	"math"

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
	soft, hard, Edges, Heights *Ramp
	classes                    [dataset.MaxClasses]*Ramp // by the lead of a class over the next
}

var Palettes = map[*ui.Theme]*Palette{ui.Light: newPalette(ui.Light), ui.Dark: newPalette(ui.Dark)}

func newPalette(t *ui.Theme) *Palette {
	p := &Palette{
		soft:    newRamp(func(v float64) ui.Color { return t.Signed(FieldStrength * v) }),
		hard:    newRamp(func(v float64) ui.Color { return t.Signed(math.Copysign(FieldStrength, v)) }),
		Heights: newRamp(func(v float64) ui.Color { return ui.Mix(t.Zero, t.Quiet, 0.36*(v+1)) }),
		Edges:   newRamp(func(v float64) ui.Color { return EdgeColor(t, v) }),
	}
	for i := range p.classes {
		class := t.Classes[i%len(t.Classes)]
		p.classes[i] = newRamp(func(lead float64) ui.Color { return ui.Mix(t.Zero, class, 0.8*FieldStrength*lead) })
	}
	return p
}

// EdgeColor fades to grey and not to the card, so that even the weakest edge has the contrast to be seen.
func EdgeColor(t *ui.Theme, share float64) ui.Color {
	return ui.Mix(t.Border(), t.Signed(math.Copysign(1, share)), 1.15*math.Sqrt(math.Abs(share)))
}

// Span is the range of a unit's outputs, as its middle and half its width.
type Span struct{ Middle, Half float64 }

// SpanOf returns the range to colour a layer's unit over. Peak is the largest size that the unit reaches.
func SpanOf(r *run.Run, layer int, peak float64) Span {
	n := r.Config.Network
	output := layer == len(n.Sizes)-1
	switch {
	case layer == 0 && r.Set.TruthTable:
		return Span{0.5, 0.6}
	case layer == 0:
		return Span{0, max(peak, 1e-9)}
	case output && r.Set.Classes == nil:
		last := len(r.Set.Labels) - 1
		label, scaling := r.Set.Labels[last], r.Encoding.LabelScaling[last]
		return Span{((label.Min+label.Max)/2 - scaling.Mean) / scaling.Scale, (label.Max - label.Min) / 2 / scaling.Scale}
	case output:
		return Span{n.Midpoint(), 1 - n.Midpoint()}
	case n.Activation == nn.Sigmoid:
		return Span{0.5, 0.5}
	}
	return Span{0, max(1, peak)}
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

// Mark returns how a point with the given label is drawn.
func Mark(f *ui.Frame, set *dataset.Set, label float64) (ui.Marker, ui.Color) {
	if set.Classes != nil {
		class := int(label) % len(f.Theme.Classes)
		return ui.Marker(class), f.Theme.Classes[class]
	}
	signed := 2*(label-set.Labels[0].Min)/(set.Labels[0].Max-set.Labels[0].Min) - 1
	if signed < 0 {
		return ui.Square, f.Theme.Signed(signed)
	}
	return ui.Circle, f.Theme.Signed(signed)
}
