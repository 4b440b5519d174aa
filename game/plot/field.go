package plot

import (
	"image"
	"math"
	"slices"
	"time"

	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/run"
)

// Subject is what a field shows: a unit, or with the zero unit the network's answer.
type Subject struct {
	Run     *run.Run
	Unit    panel.Unit
	palette *Palette
	hard    bool
}

// Field is a network's response over the plane, computed a block at a time.
type Field struct {
	Subject
	Grid    Grid
	Weights []float64
	done    int // points

	Values  []float64 // of the unit or, among several classes, the lead of the first over the second
	Classes []uint8
	Span    Span
	Contours
}

// Shows reports whether the field is, or is on its way to being, of this subject and these weights.
func (f *Field) Shows(s Subject, weights []float64) bool {
	return f.Subject == s && slices.Equal(f.Weights, weights)
}

func (f *Field) Begin(s Subject, weights []float64, side int) {
	f.Subject, f.Weights, f.done = s, append(f.Weights[:0], weights...), 0
	f.Grid.Use(s.Run, side)
	f.Values, f.Classes = Resized(f.Values, side*side), Resized(f.Classes, side*side)
}

// Compute makes the whole field at once.
func (f *Field) Compute(s Subject, weights []float64, side int) {
	for f.Begin(s, weights, side); !f.Step(); {
	}
}

func (f *Field) Source() (layer, index int, manyClasses bool) {
	if f.Unit.Exists {
		return f.Unit.Layer, f.Unit.Index, false
	}
	sizes := f.Run.Config.Network.Sizes
	last := len(sizes) - 1
	return last, sizes[last] - 1, len(f.Run.Set.Classes) > 2
}

// Step computes one more block, and reports whether the field is finished.
func (f *Field) Step() bool {
	layer, index, manyClasses := f.Source()
	probe, first := f.Grid.Probe, f.done
	f.done += f.Grid.Forward(f.Weights, first)
	values := f.Values[first:f.done]
	switch {
	case manyClasses:
		f.rank(layer, values, f.Classes[first:f.done])
	case !f.Unit.Exists && index == 1: // Two outputs for two classes: the answer is how far one leads.
		middle := f.Run.Config.Network.Midpoint()
		for i := range values {
			values[i] = middle + (probe.Unit(layer, 1)[i]-probe.Unit(layer, 0)[i])/2
		}
	default:
		copy(values, probe.Unit(layer, index))
	}
	if f.done < f.Grid.Points() {
		return false
	}

	f.Span = SpanOf(f.Run, layer, 0)
	if f.Unit.Exists {
		f.Span = SpanOf(f.Run, layer, PeakOf(f.Values))
	}
	level := 0.0
	if !manyClasses {
		level = f.Span.Middle
		Classify(f.Classes, f.Values, level)
	}
	f.Trace(f.Grid.Side, f.Classes, f.Values, level)
	if !slices.ContainsFunc(f.Values, func(value float64) bool { return math.Abs(value-level) > f.Span.Half/1000 }) {
		f.Lines = nil // A surface that is undecided everywhere has no boundary but its rounding errors.
	}
	return true
}

// rank finds the leading class of each point in the block, and by how much it leads.
func (f *Field) rank(layer int, leads []float64, classes []uint8) {
	outputs := make([][]float64, len(f.Run.Set.Classes))
	for class := range outputs {
		outputs[class] = f.Grid.Probe.Unit(layer, class)
	}
	for i := range leads {
		best, second := math.Inf(-1), math.Inf(-1)
		for class := range outputs {
			if output := outputs[class][i]; output > best {
				best, second, classes[i] = output, best, uint8(class)
			} else if output > second {
				second = output
			}
		}
		leads[i] = best - second
	}
}

func (f *Field) PaintWhole(p *ui.Picture) {
	p.Resize(f.Grid.Side, f.Grid.Side)
	f.paint(p, image.Point{})
}

// paint colours the field into a part of a picture.
func (f *Field) paint(p *ui.Picture, corner image.Point) {
	_, _, manyClasses := f.Source()
	side, colors := f.Grid.Side, f.Ramp()
	for row := range side {
		pixels, values := p.Pix[p.PixOffset(corner.X, corner.Y+row):], f.Values[row*side:][:side]
		if !manyClasses {
			ColorRow(pixels, values, f.Span, colors)
			continue
		}
		for i, lead := range values {
			if f.hard {
				lead = 1
			}
			*(*[4]uint8)(pixels[4*i:]) = *f.palette.classes[f.Classes[row*side+i]].at(lead)
		}
	}
}

func (s Subject) Ramp() *Ramp {
	if s.hard {
		return s.palette.hard
	}
	return s.palette.soft
}

// SideFor returns how many points to a side cost about so many multiplications in this run's network.
func SideFor(r *run.Run, multiplications float64, least, most int) int {
	const perPoint = 60 // What colouring a point and tracing through it cost, in the same measure.
	return ui.Clamp(int(math.Sqrt(multiplications/float64(r.Config.Network.NumWeights()+perPoint))), least, most)
}

// Overview is the subject that shows the answer of a run's network.
func Overview(c *panel.Context, r *run.Run) Subject {
	return Subject{Run: r, palette: Palettes[c.Frame.Theme], hard: c.Session.Config.Discrete}
}

// RestingTime is how long the weights must stay the same before their pictures are sharpened.
const RestingTime = 150 * time.Millisecond

// MovedOn reports whether the run has left a picture behind. One slow frame can outlast the resting time.
func MovedOn(c *panel.Context, subject Subject, weights []float64) bool {
	return c.Session.Run != subject.Run || !slices.Equal(c.Session.Run.Weights(), weights)
}
