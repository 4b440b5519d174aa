// Package curves draws the error, the loss or the accuracy at each epoch.
package curves

import (
	"fmt"
	"math"

	"xorscope/game/files"
	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/internal/run"
	"xorscope/nn"
	"xorscope/nn/dataset"
)

// View is the panel.
type View struct {
	*panel.Context
	chosen *measure // nil until the user picks one
}

// New returns the panel.
func New(c *panel.Context) *View { return &View{Context: c} }

// measure is one of the things that a curve can show.
type measure struct {
	id, name, fullName, help string
	of                       func(s *run.Sample) (train, test float64)
}

var (
	rms = &measure{"error", "Error", "RMS error", "The RMS error: the typical distance of an output from its target.",
		func(s *run.Sample) (train, test float64) { return s.RMS, s.TestRMS }}
	loss = &measure{"loss", "Loss", "Loss", "The mean loss of a point, which is what training tries to make small.",
		func(s *run.Sample) (train, test float64) { return s.Loss, s.TestLoss }}
	accuracy = &measure{"accuracy", "Accuracy", "Accuracy", "The share of the points that are right.",
		func(s *run.Sample) (train, test float64) { return s.Accuracy, s.TestAccuracy }}
)

func (m *measure) knownAt(s *run.Sample) bool { return m == rms || !s.OnlyRMS }

// height returns a value's place on the measure's axis.
func (m *measure) height(value float64) float64 {
	if m == accuracy {
		return value
	}
	return plot.LogError(value)
}

// measure returns what is on show. Classes in a table open on accuracy.
func (v *View) measure() *measure {
	switch set := &v.Session.Run.Set; {
	case v.Still || v.chosen == accuracy && set.Classes == nil:
		return rms
	case v.chosen != nil:
		return v.chosen
	case set.Classes != nil && set.Origin == dataset.Measured && !set.Whole():
		return accuracy
	}
	return rms
}

// Draw shows the curves of the training and the test points.
func (v *View) Draw(r ui.Rect) {
	f, current, m := v.Frame, v.Session.Run, v.measure()
	key := ui.R(r.X+form.CardPadding, r.Y-4, r.W-2*form.CardPadding, 16)
	if !v.Still {
		key.Y, key.H = r.Y, 24
		r.CutTop(20)
		v.buttons(&key, m)
	}
	train, test := current.Score()
	now := current.Sample()
	t := plot.NewTimeline(v.Context, r, m.name+" curve", v.scale(m, &now, r.H))
	place := func(epochs, value float64) ui.Point {
		return t.Screen(epochs, ui.Clamp(m.height(value), t.YAxis.Min, t.YAxis.Max))
	}
	if test.Points > 0 {
		plot.Series(v.Context, t, 2, 5, f.Theme.Positive, func(s *run.Sample) (float64, bool) {
			_, value := m.of(s)
			return m.height(value), m.knownAt(s)
		})
		v.lineKey(&key, "test", 5, f.Theme.Positive)
		v.lineKey(&key, "training", 0, f.Theme.Text)
	}
	if m == rms {
		v.rejected(&key, place)
	}
	plot.Series(v.Context, t, 2, 0, f.Theme.Text, func(s *run.Sample) (float64, bool) {
		value, _ := m.of(s)
		return m.height(value), m.knownAt(s)
	})
	if samples := current.Curve(); !current.Measured() && len(samples) > 0 && samples[len(samples)-1].At.Before(now.At) {
		now = samples[len(samples)-1] // The score of this very moment is not known yet.
	}
	if value, _ := m.of(&now); train.Points > 0 {
		plot.Knob(f, place(now.Epochs, value))
	}
	if s := t.Pointed; s != nil && m.knownAt(s) {
		onTrain, onTest := m.of(s)
		text := format.Moment(s.At) + "\n" + m.fullName + " " + format.Exact(onTrain)
		if test.Points > 0 {
			text += "\nTest " + m.id + " " + format.Exact(onTest)
		}
		f.Mark(ui.Circle, place(s.Epochs, onTrain), 4, f.Theme.Text)
		v.ReadOut(text, ui.Around(place(s.Epochs, onTrain), 12, 12))
	}
}

// buttons cuts the choice of measure and the export off the left of a row.
func (v *View) buttons(row *ui.Rect, shown *measure) {
	f := v.Frame
	for _, m := range []*measure{rms, loss, accuracy} {
		if m == accuracy && v.Session.Run.Set.Classes == nil {
			break
		}
		form.Chip(f, row, ui.Control{ID: "curve-" + m.id, Name: m.name, Help: m.help, On: m == shown,
			Press: func() { v.chosen = m }})
	}
	f.Link(ui.Control{
		ID: "curve-save", Name: "Save the curves as CSV",
		Help: "Saves the loss, the error and the accuracy at each epoch so far.",
		Rect: row.CutLeft(42), Press: func() { files.Write(v.Context, "curve.csv", run.CurveCSV(v.Session.Run)) },
	}, "CSV", ui.Center)
}

// lineKey names a line, if there is room.
func (v *View) lineKey(key *ui.Rect, name string, dash float64, color ui.Color) {
	if key.W >= ui.Tiny.Width(name)+30 {
		plot.LineKey(v.Frame, key, name, dash, color)
	}
}

func (v *View) scale(m *measure, now *run.Sample, height float64) plot.Scale {
	current := v.Session.Run
	train, test := current.Score()
	least, most := math.Inf(1), 0.0
	include := func(s *run.Sample) {
		if onTrain, onTest := m.of(s); m.knownAt(s) {
			onTest = form.Either(test.Points > 0, onTest, onTrain)
			least, most = min(least, onTrain, onTest), max(most, onTrain, onTest)
		}
	}
	samples := current.Curve()
	for i := range samples {
		include(&samples[i])
	}
	if train.Points > 0 {
		include(now)
	}
	if m == accuracy {
		floor := form.Either(least >= 0.5 && len(samples) > 0, 0.5, 0)
		label := func(share float64) string { return fmt.Sprint(100*share, "%") }
		return plot.Scale{Min: floor, Max: 1, Ticks: []float64{floor, (floor + 1) / 2, 1}, Label: label}
	}
	unit := 1.0
	if m == rms && current.Set.Classes == nil {
		unit = current.Encoding.LabelScaling[0].Scale
	}
	return plot.ErrorScale(least, most, unit, height)
}

// rejected draws a dot for each proposal that was not kept. Only under squared loss is its error an RMS error.
func (v *View) rejected(key *ui.Rect, place func(epochs, value float64) ui.Point) {
	const name = "rejected proposals"
	f, current, drawn := v.Frame, v.Session.Run, false
	samples, dot := current.Curve(), ui.Fade(f.Theme.Quiet, 0.6)
	for i := range samples {
		if s := &samples[i]; s.Rejected > 0 && s.Epochs <= current.Epochs() && current.Config.Network.Loss == nn.Squared {
			f.Mark(ui.Circle, place(s.Epochs, s.Rejected), 1.25, dot)
			drawn = true
		}
	}
	if label := form.Either(key.W >= ui.Tiny.Width(name)+30, name, "rejected"); drawn && key.W >= ui.Tiny.Width(label)+30 {
		f.Mark(ui.Circle, plot.KeyEntry(f, key, label).Add(8, 0), 2, dot)
	}
}
