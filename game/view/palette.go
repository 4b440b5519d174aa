package view

import (
	"math"

	"xorscope/game/ui"
	"xorscope/internal/run"
	"xorscope/nn"
	"xorscope/nn/dataset"
)

// fieldStrength tones a surface down, so that the points stand out on it.
const fieldStrength = 0.7

// ramp is the pixels for values from −1 to 1.
type ramp [512][4]uint8

func newRamp(color func(signed float64) ui.Color) *ramp {
	var r ramp
	for i := range r {
		c := color(float64(i)/255.5 - 1)
		r[i] = [4]uint8{c.R, c.G, c.B, 255}
	}
	return &r
}

// at must be given a finite value. It is the innermost step of every picture.
func (r *ramp) at(signed float64) *[4]uint8 {
	if signed >= 1 {
		return &r[511]
	}
	if signed > -1 {
		return &r[int(signed*255.5+256)&511]
	}
	return &r[0]
}

// palette is a theme's ramps.
type palette struct {
	soft, hard, edges, heights *ramp
	classes                    [dataset.MaxClasses]*ramp // by the lead of a class over the next
}

var palettes = map[*ui.Theme]*palette{ui.Light: newPalette(ui.Light), ui.Dark: newPalette(ui.Dark)}

func newPalette(t *ui.Theme) *palette {
	p := &palette{
		soft:    newRamp(func(v float64) ui.Color { return t.Signed(fieldStrength * v) }),
		hard:    newRamp(func(v float64) ui.Color { return t.Signed(math.Copysign(fieldStrength, v)) }),
		heights: newRamp(func(v float64) ui.Color { return ui.Mix(t.Zero, t.Quiet, 0.36*(v+1)) }),
		edges:   newRamp(func(v float64) ui.Color { return edgeColor(t, v) }),
	}
	for i, class := range t.Classes {
		p.classes[i] = newRamp(func(lead float64) ui.Color { return ui.Mix(t.Zero, class, 0.8*fieldStrength*lead) })
	}
	return p
}

// edgeColor fades to grey and not to the card, so that even the weakest edge has the contrast to be seen.
func edgeColor(t *ui.Theme, share float64) ui.Color {
	return ui.Mix(t.Border(), t.Signed(math.Copysign(1, share)), 1.15*math.Sqrt(math.Abs(share)))
}

// span is the range of a unit's outputs, as its middle and half its width.
type span struct{ middle, half float64 }

// spanOf returns the range to colour a layer's unit over. Peak is the largest size that the unit reaches.
func spanOf(r *run.Run, layer int, peak float64) span {
	n := r.Config.Network
	output := layer == len(n.Sizes)-1
	switch {
	case layer == 0 && r.Set.TruthTable:
		return span{0.5, 0.6}
	case layer == 0:
		return span{0, max(peak, 1e-9)}
	case output && r.Set.Classes == nil:
		label := r.Encoding.Label
		return span{((label.Min+label.Max)/2 - label.Mean) / label.Scale, (label.Max - label.Min) / 2 / label.Scale}
	case output:
		return span{n.Midpoint(), 1 - n.Midpoint()}
	case n.Activation == nn.Sigmoid:
		return span{0.5, 0.5}
	}
	return span{0, max(1, peak)}
}

func peakOf(values []float64) (peak float64) {
	for _, value := range values {
		if size := math.Abs(value); size > peak {
			peak = size
		}
	}
	return peak
}

// colorRow writes the colours of values into a row of pixels.
func colorRow(pixels []uint8, values []float64, s span, colors *ramp) {
	scale := 1 / s.half
	for i, value := range values {
		*(*[4]uint8)(pixels[4*i:]) = *colors.at((value - s.middle) * scale)
	}
}

// mark returns how a point with the given label is drawn.
func (v *View) mark(set *dataset.Set, label float64) (ui.Marker, ui.Color) {
	if set.Classes != nil {
		return ui.Marker(label), v.f.Theme.Classes[int(label)]
	}
	signed := 2*(label-set.Label.Min)/(set.Label.Max-set.Label.Min) - 1
	if signed < 0 {
		return ui.Square, v.f.Theme.Signed(signed)
	}
	return ui.Circle, v.f.Theme.Signed(signed)
}
