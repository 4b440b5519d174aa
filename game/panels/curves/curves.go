// Package curves draws the error at each epoch.
package curves

import (
	"xorscope/game/panel"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/internal/run"
	"xorscope/nn"
)

// View is the panel. It has no state of its own.
type View struct{ *panel.Context }

// New returns the panel.
func New(c *panel.Context) *View { return &View{Context: c} }

func (v *View) Draw(r ui.Rect) {
	f, current := v.Frame, v.Session.Run
	train, test := current.Score()
	least, most, samples := 1.0, train.RMS, current.Curve()
	for i := range samples {
		s := &samples[i]
		if s.RMS < least {
			least = s.RMS
		}
		if s.TestRMS > 0 && s.TestRMS < least {
			least = s.TestRMS
		}
		if s.RMS > most || s.TestRMS > most {
			most = max(s.RMS, s.TestRMS)
		}
	}
	axis, ticks := plot.ErrorAxis(least, most, r.H)
	t := plot.NewTimeline(v.Context, r, "Error curve", plot.Scale{Axis: axis, Ticks: ticks, Label: plot.PowerOfTen})
	place := func(epochs, e float64) ui.Point {
		return t.Screen(epochs, ui.Clamp(plot.LogError(e), axis.Min, axis.Max))
	}

	key := ui.R(t.X, t.Y-17, t.W, 16)
	if _, proposes := current.Proposal(); proposes && current.Config.Network.Loss == nn.Squared {
		dot := ui.Fade(f.Theme.Quiet, 0.6)
		for i := range samples {
			if s := &samples[i]; s.Rejected > 0 && s.Epochs <= current.Epochs() {
				f.Mark(ui.Circle, place(s.Epochs, s.Rejected), 1.25, dot)
			}
		}
		f.Mark(ui.Circle, plot.KeyEntry(v.Frame, &key, "rejected proposals").Add(8, 0), 2, dot)
	}
	if test.Points > 0 {
		plot.Series(v.Context, t, 2, 5, f.Theme.Quiet,
			func(s *run.Sample) (float64, bool) { return plot.LogError(s.TestRMS), true })
		plot.LineKey(v.Frame, &key, "test", 5, f.Theme.Quiet)
		plot.LineKey(v.Frame, &key, "training", 0, f.Theme.Text)
	}
	plot.Series(v.Context, t, 2, 0, f.Theme.Text, func(s *run.Sample) (float64, bool) { return plot.LogError(s.RMS), true })
	if train.Points > 0 {
		plot.Knob(v.Frame, place(current.Epochs(), train.RMS))
	}

	if s := t.Pointed; s != nil {
		at := place(s.Epochs, s.RMS)
		f.Mark(ui.Circle, at, 4, f.Theme.Text)
		text := format.Moment(s.At) + "\nRMS error " + format.Exact(s.RMS)
		if test.Points > 0 {
			text += "\nTest error " + format.Exact(s.TestRMS)
		}
		v.ReadOut(text, ui.Around(at, 12, 12))
	}
}
