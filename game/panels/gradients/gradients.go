// Package gradients draws the size of each layer's gradient over time, and the spread of its outputs now.
package gradients

import (
	"cmp"
	"fmt"
	"math"
	"math/bits"
	"slices"
	"time"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/internal/metrics"
	"xorscope/internal/run"
	"xorscope/nn"
)

const (
	mostSamples = 160
	smallest    = 1e-16 // where the axis ends, as a gradient can be exactly zero

	sizeHelp = "The root mean square of one point's gradient for one weight of the layer. " +
		"A layer whose line lies far below the others hardly learns."
)

// View is the panel.
type View struct {
	*panel.Context

	// past has the gradients' sizes at the samples measured so far. A sample is known by where its
	// weights are, which an edit of the past changes, although the moments stay the same.
	past   map[*float64][]float64
	data   nn.Data // that they were measured on
	source *float64

	now     []layer
	nowFrom panel.RunState
}

// New returns the panel.
func New(c *panel.Context) *View { return &View{Context: c} }

// Draw puts the chart beside the layers or, where it is narrow, above them.
func (v *View) Draw(r ui.Rect) {
	v.measureNow()
	if r.W >= 520 {
		side := r.CutRight(ui.Clamp(0.42*r.W, 250, 380))
		v.chart(r)
		side.CutBottom(6)
		v.Frame.Scroll("gradients", side, form.CardPadding, func(content *ui.Rect) { v.layers(content, side.H-4) })
		return
	}
	r.CutBottom(6)
	v.Frame.Scroll("gradients", r, 0, func(content *ui.Rect) {
		v.chart(content.CutTop(max(140, r.H-float64(len(v.now)+2)*leastRow-4)))
		rows := content.CutTop(float64(len(v.now)+2)*leastRow).Inset(form.CardPadding, 0)
		v.layers(&rows, rows.H)
	})
}

func (v *View) measureNow() {
	current := v.Session.Run
	if v.nowFrom == panel.StateOf(current) {
		return
	}
	n := current.Config.Network
	if source := &current.TrainData().Inputs[0]; v.nowFrom.Run != current || source != v.source {
		v.past, v.source, v.data = nil, source, current.TrainSample(metrics.LayerPoints(n))
	}
	v.now, v.nowFrom = v.now[:0], panel.StateOf(current)
	for _, measured := range metrics.Layers(n, current.Weights(), v.data) {
		v.now = append(v.now, layerOf(measured))
	}
}

// follow keeps the sizes of an even choice of the samples, and asks for time to measure those that are missing.
func (v *View) follow() {
	samples, stride := v.Session.Run.Curve(), 1
	for len(samples) > stride*mostSamples {
		stride *= 2
	}
	var order []int
	for i := 0; i < len(samples); i += stride {
		order = append(order, i)
	}
	// From coarse to fine, so that the lines have their whole length at once.
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(bits.TrailingZeros(uint(b))-bits.TrailingZeros(uint(a)), b-a) })
	known, missing := map[*float64][]float64{}, [][]float64{}
	for _, i := range order {
		switch weights := samples[i].Weights(); {
		case weights == nil:
		case v.past[&weights[0]] != nil:
			known[&weights[0]] = v.past[&weights[0]]
		default:
			missing = append(missing, weights)
		}
	}
	v.past = known
	n, data := v.Session.Run.Config.Network, v.data
	measureOne := func() (done bool) {
		for _, layer := range metrics.Layers(n, missing[0], data) {
			known[&missing[0][0]] = append(known[&missing[0][0]], layer.Gradient)
		}
		missing = missing[1:]
		return len(missing) == 0
	}
	if len(missing) > 0 && !panel.ForAWhile(measureOne) {
		v.Jobs = append(v.Jobs, func(time.Duration) bool { return true }) // The next frame goes on.
	}
}

func (v *View) sizesAt(s *run.Sample) []float64 {
	if s.At == v.Session.Run.Now() {
		sizes := make([]float64, len(v.now))
		for i, layer := range v.now {
			sizes[i] = layer.gradient
		}
		return sizes
	}
	if weights := s.Weights(); weights != nil {
		return v.past[&weights[0]]
	}
	return nil
}

func (v *View) chart(r ui.Rect) {
	f, current := v.Frame, v.Session.Run
	v.follow()
	least, most := 0.01, 0.1
	for _, layer := range v.now {
		least, most = min(least, layer.gradient), max(most, layer.gradient)
	}
	for _, sizes := range v.past {
		for _, size := range sizes {
			least, most = min(least, size), max(most, size)
		}
	}
	caption, row := "Size of the gradient", r.CutTop(16).Inset(form.CardPadding, 0)
	if !current.Config.Method.UsesGradient {
		caption = ui.Tiny.FirstThatFits(row.W, caption+", which this trainer does not use", "Gradient, unused by this trainer")
	}
	f.Explain("gradient-size", f.TextIn(caption, row, ui.Left, ui.Tiny, f.Theme.Quiet), caption, sizeHelp)
	t := plot.NewTimeline(v.Context, r, "Each layer's gradient over time",
		plot.LogScale(max(least, smallest), most, int((r.H-46)/20)))
	height := func(size float64) float64 { return max(math.Log10(size), t.YAxis.Min) }
	for i, layer := range v.now {
		marker, color := v.style(i)
		plot.Series(v.Context, t, 1.5, 0, color, func(s *run.Sample) (float64, bool) {
			if sizes := v.sizesAt(s); sizes != nil {
				return height(sizes[i]), true
			}
			return 0, false
		})
		f.Mark(marker, t.Screen(current.Epochs(), height(layer.gradient)), 4, color)
	}
	if t.Pointed != nil {
		v.readOut(t)
	}
}

// readOut lists the sizes at the last sample measured before the pointer.
func (v *View) readOut(t plot.Timeline) {
	samples := v.Session.Run.Curve()
	for i := len(samples) - 1; i >= 0; i-- {
		s := &samples[i]
		if t.Pointed.At.Before(s.At) || v.sizesAt(s) == nil {
			continue
		}
		text := format.Moment(s.At)
		for layer, size := range v.sizesAt(s) {
			text += fmt.Sprintf("\n%s: %s", v.name(layer), format.Significant(size, 3))
		}
		v.ReadOut(text, ui.Around(ui.Pt(t.Screen(s.Epochs, 0).X, t.Y), 12, 12))
		return
	}
}
