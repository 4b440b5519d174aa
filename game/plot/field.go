package plot

import (
	"image"
	"math"
	"slices"
	"time"

	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/run"
	"xorscope/nn/dataset"
)

// Subject is what a field shows: a unit, or with the zero unit the network's answer for a label.
type Subject struct {
	Run     *run.Run
	Unit    panel.Unit
	Label   int
	slice   *dataset.Slice // nil for the one that the run's data opens on
	palette *Palette
	hard    bool
}

// IsCurve reports whether there is only one input, so that the response is a curve over it.
func (s Subject) IsCurve() bool { return len(s.Run.Set.Inputs) == 1 }

// ManyClasses reports whether the subject is a choice among more than two classes.
func (s Subject) ManyClasses() bool { return !s.Unit.Exists && len(s.Run.Set.Classes) > 2 }

// source returns the unit whose outputs are shown. Of one for each of two classes, it is the second.
func (s Subject) source() panel.Unit {
	sizes := s.Run.Config.Network.Sizes
	switch last := len(sizes) - 1; {
	case s.Unit.Exists:
		return s.Unit
	case len(s.Run.Set.Labels) > 1:
		return panel.UnitAt(last, s.Label)
	default:
		return panel.UnitAt(last, sizes[last]-1)
	}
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
	f.Grid.Use(s, weights, side)
	f.Values, f.Classes = Resized(f.Values, f.Grid.Points()), Resized(f.Classes, f.Grid.Points())
}

// Compute makes the whole field at once.
func (f *Field) Compute(s Subject, weights []float64, side int) {
	for f.Begin(s, weights, side); !f.Step(); {
	}
}

// Step computes one more block, and reports whether the field is finished.
func (f *Field) Step() bool {
	source, first := f.source(), f.done
	f.done += f.Grid.Forward(first)
	values := f.Values[first:f.done]
	copy(values, f.Grid.Unit(source))
	if f.ManyClasses() {
		f.rank(source.Layer, values, f.Classes[first:f.done])
	} else if !f.Unit.Exists && source.Index >= len(f.Run.Set.Labels) { // The answer is how far the second class leads.
		middle := f.Run.Config.Network.Midpoint()
		for i, other := range f.Grid.Unit(panel.UnitAt(source.Layer, 0))[:len(values)] {
			values[i] = middle + (values[i]-other)/2
		}
	}
	if f.done < f.Grid.Points() {
		return false
	}
	f.finish()
	return true
}

// finish finds the field's span and its lines: the curve of one input, or else the boundary between the classes.
func (f *Field) finish() {
	level := 0.0
	f.Span = Span{0.5, 0.5}
	if !f.ManyClasses() {
		f.Span = f.Grid.SpanOf(f.source(), f.Values)
		level = f.Span.Middle
		Classify(f.Classes, f.Values, level)
	}
	switch {
	case f.IsCurve() && f.ManyClasses():
		f.Lines = Curve(len(f.Values), func(i int) float64 { return float64(f.Classes[i]) / float64(len(f.Run.Set.Classes)-1) })
	case f.IsCurve():
		f.Lines = Curve(len(f.Values), func(i int) float64 { return f.Span.Share(f.Values[i]) })
	case slices.ContainsFunc(f.Values, func(value float64) bool { return math.Abs(value-level) > f.Span.Half/1000 }):
		f.Trace(f.Grid.Side, f.Classes, f.Values, level)
	default:
		f.Lines = nil // A surface that is undecided everywhere has no boundary but its rounding errors.
	}
}

// Curve returns the lines through evenly spaced heights, in the unit square. The heights from 0 to 1 take
// the part of it that a padded axis gives to its range, and the curve breaks off where it leaves the square.
func Curve(points int, height func(i int) float64) (lines [][]ui.Point) {
	axis := dataset.Axis{Max: 1}.Padded()
	place := func(i int) ui.Point {
		return ui.Pt(float64(i)/float64(points-1), (axis.Max-height(i))/(axis.Max-axis.Min))
	}
	// edge returns where the piece from a point to its neighbour leaves the square, or else the neighbour.
	edge := func(from, to ui.Point) ui.Point {
		y := ui.Clamp(to.Y, 0, 1)
		if y != to.Y {
			to.X = from.X + (to.X-from.X)*(y-from.Y)/(to.Y-from.Y)
		}
		return ui.Pt(to.X, y)
	}
	joined := false
	for i := 1; i < points; i++ {
		from, to := place(i-1), place(i)
		if !(max(from.Y, to.Y) >= 0 && min(from.Y, to.Y) <= 1) || math.IsInf(from.Y-to.Y, 0) {
			joined = false
			continue
		}
		if !joined {
			lines = append(lines, []ui.Point{edge(to, from)})
		}
		last := edge(from, to)
		lines[len(lines)-1], joined = append(lines[len(lines)-1], last), last == to
	}
	return lines
}

// rank finds the leading class of each point in the block, and by how much it leads.
func (f *Field) rank(layer int, leads []float64, classes []uint8) {
	outputs := make([][]float64, len(f.Run.Set.Classes))
	for class := range outputs {
		outputs[class] = f.Grid.Unit(panel.UnitAt(layer, class))
	}
	for i := range leads {
		classes[i], leads[i] = Leader(len(outputs), func(class int) float64 { return outputs[class][i] })
	}
}

// Leader returns which of so many values is the largest, and by how much it leads the next.
func Leader(count int, value func(i int) float64) (leader uint8, lead float64) {
	best, second := math.Inf(-1), math.Inf(-1)
	for i := range count {
		if v := value(i); v > best {
			best, second, leader = v, best, uint8(i)
		} else if v > second {
			second = v
		}
	}
	return leader, best - second
}

func (f *Field) PaintWhole(p *ui.Picture) {
	p.Resize(f.Grid.Side, f.Grid.rows)
	f.paint(p, image.Point{})
}

// paint colours the field into a part of a picture.
func (f *Field) paint(p *ui.Picture, corner image.Point) {
	side, colors := f.Grid.Side, f.Ramp()
	for y := range min(side, p.Rect.Dy()) {
		row := min(y, f.Grid.rows-1)
		pixels, values := p.Pix[p.PixOffset(corner.X, corner.Y+y):], f.Values[row*side:][:side]
		if !f.ManyClasses() {
			ColorRow(pixels, values, f.Span, colors)
			continue
		}
		for i, lead := range values {
			if f.hard {
				lead = 1
			}
			*(*[4]uint8)(pixels[4*i:]) = *f.palette.classes[f.Classes[row*side+i]]().at(lead)
		}
	}
}

// Ramp returns the colours that the subject is drawn in. An output that stands for one of many classes takes that class's.
func (s Subject) Ramp() *Ramp {
	set, n := &s.Run.Set, s.Run.Config.Network
	output := s.Unit.Layer == len(n.Sizes)-1
	switch {
	case s.IsCurve() && (s.Unit.Exists || set.Classes == nil):
		return s.palette.blank
	case s.hard:
		return s.palette.hard
	case output && len(set.Classes) > 2:
		return s.palette.outputs[s.Unit.Index]()
	case s.Unit.Layer > 0 && !output && !Bounded(n.ActivationOf(s.Unit.Layer)):
		return s.palette.steep // Such a unit nears its peak only in a corner, so small outputs must show too.
	}
	return s.palette.soft
}

// SideFor returns how many points to a side cost about so many multiplications in this run's network.
func SideFor(r *run.Run, multiplications float64, least, most int) int {
	const perPoint = 60 // What colouring a point and tracing through it cost, in the same measure.
	return SideAt(r, multiplications, perPoint, least, most)
}

// SideAt is [SideFor] with the given cost for each point, beyond that of sending it through the network.
func SideAt(r *run.Run, multiplications float64, perPoint, least, most int) int {
	n, varying := r.Config.Network, len(dataset.Features)
	for _, column := range r.Set.Inputs {
		varying = max(varying, 2*len(column.Categories))
	}
	points := multiplications / float64(n.NumWeights()-max(0, n.Sizes[0]-varying)*n.Sizes[1]+perPoint)
	if len(r.Set.Inputs) > 1 {
		points = math.Sqrt(points)
	}
	return ui.Clamp(int(points), least, most)
}

// Overview is the subject that shows the answer of a run's network, on the slice that the user has chosen.
func Overview(c *panel.Context, r *run.Run) Subject {
	s := Subject{Run: r, palette: Palettes[c.Frame.Theme], hard: c.Session.Config.Discrete}
	if seen := c.Viewpoint(); seen.Suits(&r.Set) {
		s.slice, s.Label = seen.Slice, seen.Label
	}
	return s
}

// RestingTime is how long the weights must stay the same before their pictures are sharpened.
const RestingTime = 150 * time.Millisecond

// MovedOn reports whether the run has left a picture behind. One slow frame can outlast the resting time.
func MovedOn(c *panel.Context, subject Subject, weights []float64) bool {
	return c.Session.Run != subject.Run || !slices.Equal(c.Session.Run.Weights(), weights)
}
