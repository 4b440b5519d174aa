package view

import (
	"math"

	"xorscope/game/ui"
	"xorscope/internal/run"
	"xorscope/nn"
	"xorscope/nn/dataset"
)

// smallestError is where the logarithmic axis ends, as an error can be exactly zero.
const smallestError = 1e-9

func logError(e float64) float64 { return math.Log10(max(e, smallestError)) }

// errorAxis returns whole powers of ten that hold the errors, and as many of them as can be labelled.
func errorAxis(least, most, height float64) (axis dataset.Axis, ticks []float64) {
	axis = dataset.Axis{Min: min(-2, math.Floor(logError(least))), Max: max(0, math.Ceil(logError(most)))}
	step := math.Ceil((axis.Max - axis.Min) / max(1, math.Floor((height-46)/22)))
	for power := axis.Max; power >= axis.Min; power -= step {
		ticks = append(ticks, power)
	}
	return axis, ticks
}

func powerOfTen(power float64) string { return significant(math.Pow(10, power), 1) }

func (v *View) errorChart(r ui.Rect) {
	f, current := v.f, v.s.Run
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
	axis, ticks := errorAxis(least, most, r.H)
	t := v.timeline(r, "Error curve", scale{axis, ticks, powerOfTen})
	place := func(epochs, e float64) ui.Point { return t.screen(epochs, ui.Clamp(logError(e), axis.Min, axis.Max)) }

	key := ui.R(t.X, t.Y-17, t.W, 16)
	if _, proposes := current.Proposal(); proposes && current.Config.Network.Loss == nn.Squared {
		dot := ui.Fade(f.Theme.Quiet, 0.6)
		for i := range samples {
			if s := &samples[i]; s.Rejected > 0 && s.Epochs <= current.Epochs() {
				f.Mark(ui.Circle, place(s.Epochs, s.Rejected), 1.25, dot)
			}
		}
		f.Mark(ui.Circle, v.keyEntry(&key, "rejected proposals").Add(8, 0), 2, dot)
	}
	if test.Points > 0 {
		v.series(t, 2, 5, f.Theme.Quiet, func(s *run.Sample) (float64, bool) { return logError(s.TestRMS), true })
		v.lineKey(&key, "test", 5, f.Theme.Quiet)
		v.lineKey(&key, "training", 0, f.Theme.Text)
	}
	v.series(t, 2, 0, f.Theme.Text, func(s *run.Sample) (float64, bool) { return logError(s.RMS), true })
	if train.Points > 0 {
		v.knob(place(current.Epochs(), train.RMS))
	}

	if s := t.pointed; s != nil {
		at := place(s.Epochs, s.RMS)
		f.Mark(ui.Circle, at, 4, f.Theme.Text)
		text := momentText(s.At) + "\nRMS error " + exact(s.RMS)
		if test.Points > 0 {
			text += "\nTest error " + exact(s.TestRMS)
		}
		v.readOut(text, ui.Around(at, 12, 12))
	}
}

// knob marks the current moment.
func (v *View) knob(at ui.Point) {
	v.f.Mark(ui.Circle, at, 7, v.f.Theme.Text)
	v.f.Mark(ui.Circle, at, 5, v.f.Theme.Card)
}

// keyEntry cuts a name off the right of a chart's key, and returns where its sample goes.
func (v *View) keyEntry(key *ui.Rect, name string) ui.Point {
	v.f.TextIn(name, key.CutRight(ui.Tiny.Width(name)), ui.Right, ui.Tiny, v.f.Theme.Quiet)
	return key.CutRight(36).Center().Add(2, 0)
}

func (v *View) lineKey(key *ui.Rect, name string, dash float64, color ui.Color) {
	at := v.keyEntry(key, name)
	v.f.Line(2, dash, color, at.Add(-8, 0), at.Add(10, 0))
}
