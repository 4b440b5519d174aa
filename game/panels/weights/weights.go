// Package weights draws each weight at each epoch.
package weights

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/internal/run"
	"xorscope/nn/dataset"
)

// View is the panel. It has no state of its own.
type View struct{ *panel.Context }

// New returns the panel.
func New(c *panel.Context) *View { return &View{Context: c} }

// Draw shows each weight over time. Of very many it shows an even sample, and the selected one.
func (v *View) Draw(r ui.Rect) {
	const mostLines = 40
	f, current := v.Frame, v.Session.Run
	n, weights := current.Config.Network, current.Weights()
	shown := make([]int, min(len(weights), mostLines))
	for i := range shown {
		shown[i] = plot.Spread(i, len(shown), len(weights))
	}
	lit := -1
	if v.Selected.IsWeight {
		lit = v.Selected.Flat(n)
		if !slices.Contains(shown, lit) {
			shown = append(shown, lit)
		}
	}
	peak, samples := 1.0, current.Curve()
	for i := range samples {
		for j, past := 0, samples[i].Weights(); past != nil && j < len(shown); j++ {
			if size := math.Abs(past[shown[j]]); size > peak {
				peak = size
			}
		}
	}
	step := plot.TickStep(peak, ui.Clamp(int(r.H/90), 1, 4))
	reach := math.Ceil(peak/step) * step
	t := plot.NewTimeline(v.Context, r, "Each weight over time", plot.Scale{Axis: dataset.Axis{Min: -reach, Max: reach},
		Ticks: plot.Ticks(-reach, reach, int(math.Round(2*reach/step))), Label: format.Tick})

	if s := t.Pointed; s != nil && s.Weights() != nil {
		_, wanted := t.Value(f.Pointer())
		if lit < 0 || !f.State("timeline").Keyed {
			lit = slices.MinFunc(shown, func(a, b int) int {
				return cmp.Compare(math.Abs(s.Weights()[a]-wanted), math.Abs(s.Weights()[b]-wanted))
			})
		}
		text := format.Moment(s.At) + "\n" + v.WeightName(panel.WeightAt(n, lit)) + ": " + format.Exact(s.Weights()[lit])
		v.ReadOut(text, ui.Around(t.Screen(s.Epochs, s.Weights()[lit]), 12, 12))
	}
	for _, flat := range shown {
		color, width := f.Theme.Signed(math.Copysign(1, weights[flat])), 1.5
		if flat == lit {
			width = 3
		} else if lit >= 0 {
			color = ui.Fade(color, 0.35)
		}
		plot.Series(v.Context, t, width, form.Either(weights[flat] < 0, 5.0, 0), color, func(s *run.Sample) (float64, bool) {
			if past := s.Weights(); past != nil {
				return past[flat], true
			}
			return 0, false
		})
	}
	if len(shown) < len(weights) {
		text := fmt.Sprintf("%d of %s weights", len(shown), format.Count(len(weights)))
		f.TextIn(ui.Tiny.FirstThatFits(t.W, text+"; select any other in the network", text), ui.R(t.X, t.Y-17, t.W, 16), ui.Right,
			ui.Tiny, f.Theme.Quiet)
	}
}
