package step

import (
	"fmt"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/internal/worksheet"
	"xorscope/nn"
)

// check is a gradient check at the step's weights, and what it comes to.
type check struct {
	nn.GradientCheck
	verdict string
}

// checked checks the gradient, once for each step.
func (v *View) checked() (*check, ui.Color) {
	// A check takes two passes for each weight, so its cost grows with their square.
	const multiplications = 8_000_000
	if weights := len(v.step.Before); v.check == nil {
		data := v.step.Run.TrainSample(ui.Clamp(multiplications/(weights*weights), 4, 200))
		c := nn.CheckGradient(v.step.Run.Config.Network, v.step.Before, data)
		verdict := fmt.Sprintf("%s: for %d of the %d weights, the gradient of the mean loss on %s by backpropagation and "+
			"by nudging the weight both ways is at most %s apart, relative to its size.",
			form.Either(c.Passed, "They agree", "They differ"), c.Compared, weights,
			form.Either(data.Points == 1, "1 point", fmt.Sprint(data.Points, " points")), format.Significant(c.Worst, 2))
		if c.Compared == 0 {
			verdict = "Nothing could be compared: at every weight the loss is flat, or has a corner."
		}
		v.check = &check{c, verdict}
	}
	theme := v.Frame.Theme
	return v.check, form.Either(v.check.Compared == 0, theme.Quiet, form.Either(v.check.Passed, theme.Good, theme.Bad))
}

// agreement ends a small network's worksheet with the gradient check, in short.
func (v *View) agreement(r *ui.Rect) {
	n := v.step.Run.Config.Network
	if moving, _ := v.Motion(); moving || v.step.Batch == nil || n.Loss == nn.Perceptron ||
		n.NumWeights() > worksheet.MostWeights {
		return
	}
	c, _ := v.checked()
	text := c.verdict
	if c.Passed {
		text = fmt.Sprintf("Finite differences agree with backpropagation on %d of the %d weights, and cannot tell on the rest.",
			c.Compared, n.NumWeights())
	}
	if c.Passed && c.Compared == n.NumWeights() {
		text = "Finite differences agree with backpropagation on every weight."
	}
	r.CutTop(6)
	form.Prose(v.Frame, r, "step-agreement", text, v.Frame.Theme.Quiet)
}

func (v *View) gradientCheck(r *ui.Rect) {
	const mostWeights = 1500
	f, n := v.Frame, v.step.Run.Config.Network
	switch weights := n.NumWeights(); {
	case weights > mostWeights:
		text := "A network of over " + format.Count(mostWeights) +
			" weights takes too long to check here; `xorscope check` does it."
		form.Prose(f, r, "check", text, f.Theme.Quiet)
		return
	case v.Session.Playing() && weights > 40:
		form.Prose(f, r, "check", "Pause to check the gradient.", f.Theme.Quiet)
		return
	}
	c, ink := v.checked()
	form.Prose(f, r, "check", c.verdict, ink)
	digits := ui.Clamp(int(r.W/60), 4, 10)
	form.NumberTable(f, r, []float64{0.26, 0.54, 0.82, 1}, n.NumWeights()+1, func(i int) []string {
		if i == 0 {
			return []string{"weight", "analytic", "numeric", "apart"}
		}
		i--
		return []string{
			v.WeightName(panel.WeightAt(n, i)), format.Significant(c.Analytic[i], digits),
			format.Significant(c.Numeric[i], digits),
			form.Either(c.Kink[i], "corner", format.Significant(c.Difference[i], 2)),
		}
	})
}
