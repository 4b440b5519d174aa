package view

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"xorscope/game/ui"
	"xorscope/internal/run"
	"xorscope/nn/dataset"
)

// weightChart shows each weight over time. Of very many it shows an even sample, and the selected one.
func (v *View) weightChart(r ui.Rect) {
	const mostLines = 40
	f, current := v.f, v.s.Run
	n, weights := current.Config.Network, current.Weights()
	shown := make([]int, min(len(weights), mostLines))
	for i := range shown {
		shown[i] = spread(i, len(shown), len(weights))
	}
	lit := -1
	if v.selected.isWeight {
		if lit = v.selected.flat(n); !slices.Contains(shown, lit) {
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
	step := tickStep(peak, ui.Clamp(int(r.H/90), 1, 4))
	reach := math.Ceil(peak/step) * step
	t := v.timeline(r, "Each weight over time", scale{dataset.Axis{Min: -reach, Max: reach}, ticks(-reach, reach, int(math.Round(2*reach/step))), tickText})

	if s := t.pointed; s != nil && s.Weights() != nil {
		_, wanted := t.value(f.Pointer())
		if lit < 0 || !f.State("timeline").Keyed {
			lit = slices.MinFunc(shown, func(a, b int) int {
				return cmp.Compare(math.Abs(s.Weights()[a]-wanted), math.Abs(s.Weights()[b]-wanted))
			})
		}
		text := momentText(s.At) + "\n" + v.weightName(weightAt(n, lit)) + ": " + exact(s.Weights()[lit])
		v.readOut(text, ui.Around(t.screen(s.Epochs, s.Weights()[lit]), 12, 12))
	}
	for _, flat := range shown {
		color, width := f.Theme.Signed(math.Copysign(1, weights[flat])), 1.5
		if flat == lit {
			width = 3
		} else if lit >= 0 {
			color = ui.Fade(color, 0.35)
		}
		v.series(t, width, either(weights[flat] < 0, 5.0, 0), color, func(s *run.Sample) (float64, bool) {
			if past := s.Weights(); past != nil {
				return past[flat], true
			}
			return 0, false
		})
	}
	if len(shown) < len(weights) {
		text := fmt.Sprintf("%d of %s weights", len(shown), count(len(weights)))
		f.TextIn(ui.Tiny.FirstThatFits(t.W, text+"; select any other in the network", text), ui.R(t.X, t.Y-17, t.W, 16), ui.Right, ui.Tiny, f.Theme.Quiet)
	}
}
