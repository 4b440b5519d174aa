package plot

import (
	"math"
	"sort"

	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/run"
	"xorscope/internal/setup"
)

// Timeline is a chart over the epochs of the run. Dragging along it rewinds.
type Timeline struct {
	Plot
	samples []run.Sample
	Pointed *run.Sample // under the pointer, or at the current moment if the keyboard is in use
}

// NewTimeline draws the axes, and marks what happened along the way.
func NewTimeline(c *panel.Context, r ui.Rect, name string, y Scale) Timeline {
	current := c.Session.Run
	t := Timeline{samples: current.Curve()}
	furthest := current.Epochs()
	if len(t.samples) > 0 {
		furthest = max(furthest, t.samples[len(t.samples)-1].Epochs)
	}
	if furthest < float64(current.Config.Epochs) {
		furthest = min(1.05*furthest, float64(current.Config.Epochs))
	}
	t.Plot = Axes(c.Frame, r, LinearScale(max(4, furthest), r.W-80), y)

	state := c.Frame.Add(ui.Control{
		ID: "timeline", Role: ui.Graphic, Name: name + ". Arrow keys move through the run.", Rect: t.Inset(-8, -8),
		Key: func(k ui.Key) bool { return timelineKey(c, k) },
		Drag: func(d ui.Drag) {
			if sample := t.nearest(d.To); sample != nil && (d.Moved && d.Phase == ui.Moving || !d.Moved && d.Phase == ui.Ended) {
				c.Session.Seek(sample.At)
			}
		},
	})
	if state.Keyed {
		t.Pointed = t.nearest(t.Screen(current.Epochs(), 0))
	} else if state.Hovered || state.Pressed {
		t.Pointed = t.nearest(c.Frame.Pointer())
	}
	events(c, t)
	return t
}

func (t *Timeline) nearest(at ui.Point) *run.Sample {
	if len(t.samples) == 0 {
		return nil
	}
	epochs, _ := t.Value(at)
	i := sort.Search(len(t.samples)-1, func(i int) bool { return (t.samples[i].Epochs+t.samples[i+1].Epochs)/2 >= epochs })
	return &t.samples[i]
}

// events marks the edits and restarts, and the current moment.
func events(c *panel.Context, t Timeline) {
	f, r, lastX := c.Frame, c.Session.Run, math.Inf(-1)
	for _, edit := range r.Edits() {
		if x := t.Screen(float64(edit.At.Epoch), 0).X; edit.At.Epoch > 0 && x <= t.Right() && x-lastX > 3 {
			f.Mark(ui.Wedge, ui.Pt(x, t.Y-5), 3.5, f.Theme.Quiet)
			lastX = x
		}
	}
	lastX = math.Inf(-1)
	for i := 1; r.Config.Restarts > 0 && i < len(t.samples); i++ {
		if t.samples[i].Attempt == t.samples[i-1].Attempt {
			continue
		}
		x := t.Screen(t.samples[i-1].Epochs, 0).X
		f.Box(ui.R(x, t.Y, 1, t.H), 0, f.Theme.Quiet)
		if x-lastX > 48 && x+48 < t.Right() {
			f.Text("restart", ui.Pt(x+4, t.Bottom()-9), ui.Left, ui.Tiny, f.Theme.Quiet)
			lastX = x
		}
	}
	x := t.Screen(r.Epochs(), 0).X
	f.Line(1, 3, f.Theme.Quiet, ui.Pt(x, t.Y), ui.Pt(x, t.Bottom()))
}

// Series draws a value of the samples that have one: in full up to the current moment, and faintly beyond.
func Series(c *panel.Context, t Timeline, width, dash float64, color ui.Color, value func(*run.Sample) (float64, bool)) {
	line, now, future := c.Line[:0], c.Session.Run.Epochs(), false
	perPixel, next := t.XAxis.Max/t.W, 0.0
	for i := range t.samples {
		s := &t.samples[i]
		if s.Epochs > now && !future {
			c.Frame.Line(width, dash, color, line...)
			line, future, color = line[max(0, len(line)-1):], true, ui.Fade(color, 0.55)
		}
		// Samples that share a pixel are thinned, but never the ends.
		if last := i == len(t.samples)-1 || !future && t.samples[i+1].Epochs > now; s.Epochs < next && !last {
			continue
		}
		if y, known := value(s); known {
			line, next = append(line, t.Screen(s.Epochs, ui.Clamp(y, t.YAxis.Min, t.YAxis.Max))), s.Epochs+1.5*perPixel
		}
	}
	c.Frame.Line(width, dash, color, line...)
	c.Line = line
}

func timelineKey(c *panel.Context, k ui.Key) bool {
	r := c.Session.Run
	samples, epoch := r.Curve(), r.Now().Epoch
	dx, _ := k.Arrow()
	switch {
	case len(samples) == 0:
		return false
	case dx != 0 && k.Shift:
		epoch += dx * max(1, samples[len(samples)-1].At.Epoch/20)
	case dx != 0:
		epoch += dx
	case k.Name == "Home":
		epoch = 0
	case k.Name == "End":
		c.Session.Seek(samples[len(samples)-1].At)
		return true
	default:
		return false
	}
	c.Session.Seek(setup.Moment{Epoch: max(0, epoch)})
	return true
}
