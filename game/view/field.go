package view

import (
	"image"
	"math"
	"slices"

	"xorscope/game/ui"
	"xorscope/internal/run"
)

// subject is what a field shows: a unit, or with the zero unit the network's answer.
type subject struct {
	run     *run.Run
	unit    unit
	palette *palette
	hard    bool
}

// field is a network's response over the plane, computed a block at a time.
type field struct {
	subject
	grid    grid
	weights []float64
	done    int // points

	values  []float64 // of the unit or, among several classes, the lead of the first over the second
	classes []uint8
	span    span
	contours
}

// shows reports whether the field is, or is on its way to being, of this subject and these weights.
func (f *field) shows(s subject, weights []float64) bool {
	return f.subject == s && slices.Equal(f.weights, weights)
}

func (f *field) begin(s subject, weights []float64, side int) {
	f.subject, f.weights, f.done = s, append(f.weights[:0], weights...), 0
	f.grid.use(s.run, side)
	f.values, f.classes = resized(f.values, side*side), resized(f.classes, side*side)
}

// compute makes the whole field at once.
func (f *field) compute(s subject, weights []float64, side int) {
	for f.begin(s, weights, side); !f.step(); {
	}
}

func (f *field) source() (layer, index int, manyClasses bool) {
	if f.unit.exists {
		return f.unit.layer, f.unit.index, false
	}
	sizes := f.run.Config.Network.Sizes
	last := len(sizes) - 1
	return last, sizes[last] - 1, len(f.run.Set.Classes) > 2
}

// step computes one more block, and reports whether the field is finished.
func (f *field) step() bool {
	layer, index, manyClasses := f.source()
	probe, first := f.grid.probe, f.done
	f.done += f.grid.forward(f.weights, first)
	values := f.values[first:f.done]
	switch {
	case manyClasses:
		f.rank(layer, values, f.classes[first:f.done])
	case !f.unit.exists && index == 1: // Two outputs for two classes: the answer is how far one leads.
		middle := f.run.Config.Network.Midpoint()
		for i := range values {
			values[i] = middle + (probe.Unit(layer, 1)[i]-probe.Unit(layer, 0)[i])/2
		}
	default:
		copy(values, probe.Unit(layer, index))
	}
	if f.done < f.grid.points() {
		return false
	}

	if f.span = spanOf(f.run, layer, 0); f.unit.exists {
		f.span = spanOf(f.run, layer, peakOf(f.values))
	}
	level := 0.0
	if !manyClasses {
		level = f.span.middle
		classify(f.classes, f.values, level)
	}
	f.trace(f.grid.side, f.classes, f.values, level)
	if !slices.ContainsFunc(f.values, func(value float64) bool { return math.Abs(value-level) > f.span.half/1000 }) {
		f.lines = nil // A surface that is undecided everywhere has no boundary but its rounding errors.
	}
	return true
}

// rank finds the leading class of each point in the block, and by how much it leads.
func (f *field) rank(layer int, leads []float64, classes []uint8) {
	outputs := make([][]float64, len(f.run.Set.Classes))
	for class := range outputs {
		outputs[class] = f.grid.probe.Unit(layer, class)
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

func (f *field) paintWhole(p *ui.Picture) {
	p.Resize(f.grid.side, f.grid.side)
	f.paint(p, image.Point{})
}

// paint colours the field into a part of a picture.
func (f *field) paint(p *ui.Picture, corner image.Point) {
	_, _, manyClasses := f.source()
	side, colors := f.grid.side, f.ramp()
	for row := range side {
		pixels, values := p.Pix[p.PixOffset(corner.X, corner.Y+row):], f.values[row*side:][:side]
		if !manyClasses {
			colorRow(pixels, values, f.span, colors)
			continue
		}
		for i, lead := range values {
			if f.hard {
				lead = 1
			}
			*(*[4]uint8)(pixels[4*i:]) = *f.palette.classes[f.classes[row*side+i]].at(lead)
		}
	}
}

func (s subject) ramp() *ramp {
	if s.hard {
		return s.palette.hard
	}
	return s.palette.soft
}

// sideFor returns how many points to a side cost about so many multiplications in this run's network.
func sideFor(r *run.Run, multiplications float64, least, most int) int {
	const perPoint = 60 // What colouring a point and tracing through it cost, in the same measure.
	return ui.Clamp(int(math.Sqrt(multiplications/float64(r.Config.Network.NumWeights()+perPoint))), least, most)
}

// overview is the subject that shows the answer of a run's network.
func (v *View) overview(r *run.Run) subject {
	return subject{run: r, palette: palettes[v.f.Theme], hard: v.s.Config.Discrete}
}
