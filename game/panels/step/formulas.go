package step

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/nn"
)

// formula is a rule, the same rule with this step's numbers in it, and the engine's own result.
type formula struct {
	label, rule, numbers string
	result               float64
}

const mostTerms = 4

// term writes a number so that it can stand after an operator.
func term(v float64) string {
	if v < 0 {
		return "(" + format.Significant(v, 7) + ")"
	}
	return format.Significant(v, 7)
}

// fill puts numbers in the places of a pattern that are marked #.
func fill(pattern string, values ...float64) string {
	for _, value := range values {
		pattern = strings.Replace(pattern, "#", term(value), 1)
	}
	return pattern
}

// sumOf writes a sum, leaving out the middle of a long one.
func sumOf(terms int, write func(i int) string) string {
	var texts []string
	for i := range terms {
		if terms <= mostTerms || i < mostTerms-2 || i == terms-1 {
			texts = append(texts, write(i))
		} else if i == mostTerms-2 {
			texts = append(texts, "…")
		}
	}
	return strings.Join(texts, " + ")
}

// formulas returns those of the current phase, for the selected unit or weight if the phase has any for it.
func (v *View) formulas() []formula {
	n, selected := v.Session.Run.Config.Network, v.Selected
	last := len(n.Sizes) - 1
	selectedOr := func(suits bool, otherwise panel.Unit) panel.Unit {
		if selected.Exists && suits {
			return selected.Unit
		}
		return otherwise
	}
	switch v.Step.Phase {
	case panel.Forward:
		return v.forwardFormulas(selectedOr(true, panel.UnitAt(1, 0)))
	case panel.Error:
		return []formula{v.lossFormula()}
	case panel.OutputSignal:
		return []formula{v.outputSignalFormula(selectedOr(selected.Layer == last, panel.UnitAt(last, 0)))}
	case panel.HiddenSignals:
		if last == 1 {
			return nil
		}
		return v.hiddenSignalFormulas(selectedOr(selected.Layer > 0 && selected.Layer < last, panel.UnitAt(last-1, 0)))
	}
	if !selected.IsWeight {
		selected = panel.Selection{Unit: selectedOr(selected.Layer > 0, panel.UnitAt(last, 0)), IsWeight: true, From: 0}
	}
	if selected.Layer == last {
		return append([]formula{v.outputSignalFormula(selected.Unit)}, v.updateFormulas(selected)...)
	}
	return append(v.hiddenSignalFormulas(selected.Unit), v.updateFormulas(selected)...)
}

func (v *View) forwardFormulas(u panel.Unit) []formula {
	n, pass, weights := v.Session.Run.Config.Network, v.Step.Pass, v.trace.Before
	output := pass.Outputs[u.Layer][u.Index]
	if u.Layer == 0 {
		return []formula{{"input", v.UnitName(u), "", output}}
	}
	inputs, sum := pass.Outputs[u.Layer-1], pass.Sums[u.Layer][u.Index]
	own := weights[n.Index(u.Layer, u.Index, 0):]
	products := sumOf(len(inputs), func(i int) string { return fill("# · #", own[i], inputs[i]) })

	rule := map[nn.Activation]string{
		nn.Sigmoid: "1 / (1 + exp(−#))", nn.Tanh: "tanh(#)", nn.ReLU: "max(0, #)", nn.LeakyReLU: "max(0.01 · #, #)",
		nn.Linear: "#", nn.Sine: "sin(#)",
	}[n.ActivationOf(u.Layer)]
	symbols, numbers := strings.ReplaceAll(rule, "#", "s"), fill(rule, sum, sum)
	if n.ActivationOf(u.Layer) == nn.Softmax {
		sums := pass.Sums[u.Layer]
		symbols, numbers = "exp(s) / Σ exp(s)",
			fill("exp(#) / (", sum)+sumOf(len(sums), func(i int) string { return fill("exp(#)", sums[i]) })+")"
	}
	return []formula{
		{"sum of " + v.UnitName(u), "s = Σ weight · input + bias", products + fill(" + #", own[len(inputs)]), sum},
		{v.UnitName(u), v.letterOf(u) + " = " + symbols, numbers, output},
	}
}

// letterOf returns the letter that formulas use for a unit's output.
func (v *View) letterOf(u panel.Unit) string {
	if u.Layer == len(v.Session.Run.Config.Network.Sizes)-1 {
		return "o"
	}
	return "h"
}

func (v *View) lossFormula() formula {
	n, pass, t := v.Session.Run.Config.Network, v.Step.Pass, v.targets
	o := pass.Outputs[len(n.Sizes)-1]
	f := formula{label: "loss", result: pass.Loss(t)}
	over := func(write func(i int) string) string { return "(" + sumOf(len(o), write) + ")" }
	switch {
	case n.Loss == nn.Squared:
		f.rule, f.numbers = "E = ½ Σ (o − t)²", "½ · "+over(func(i int) string { return fill("(# − #)²", o[i], t[i]) })
	case n.Output == nn.Softmax:
		f.rule, f.numbers = "E = −Σ t · ln(o)", fill("−ln(#)", o[slices.Index(t, 1)])
	case n.Output == nn.Tanh:
		f.rule, f.numbers = "E = −Σ ln((1 + t · o) / 2)",
			"−"+over(func(i int) string { return fill("ln((1 + # · #) / 2)", t[i], o[i]) })
		if v.Session.Run.Set.Classes == nil {
			f.rule, f.numbers = "E = −(1 + t)/2 · ln((1 + o)/2) − (1 − t)/2 · ln((1 − o)/2)",
				fill("−(1 + #)/2 · ln((1 + #)/2) − (1 − #)/2 · ln((1 − #)/2)", t[0], o[0], t[0], o[0])
		}
	default:
		f.rule = "E = −Σ (t · ln(o) + (1 − t) · ln(1 − o))"
		f.numbers = "−" + over(func(i int) string { return fill("# · ln(#) + (1 − #) · ln(1 − #)", t[i], o[i], t[i], o[i]) })
	}
	return f
}

// slope returns an activation's derivative as a factor, in symbols and in numbers.
func (v *View) slope(u panel.Unit) (symbols, numbers string) {
	a, pass := v.Session.Run.Config.Network.ActivationOf(u.Layer), v.Step.Pass
	sum, output := pass.Sums[u.Layer][u.Index], pass.Outputs[u.Layer][u.Index]
	switch a {
	case nn.Sigmoid:
		return strings.ReplaceAll(" · # · (1 − #)", "#", v.letterOf(u)), fill(" · # · (1 − #)", output, output)
	case nn.Tanh:
		return " · (1 − " + v.letterOf(u) + "²)", fill(" · (1 − #²)", output)
	case nn.Sine:
		return " · cos(s)", fill(" · cos(#)", sum)
	case nn.Linear:
		return "", ""
	}
	return " · (1 if s > 0, else " + format.Significant(a.Slope(0, 0), 1) + ")", fill(" · #", a.Slope(sum, output))
}

func (v *View) outputSignalFormula(u panel.Unit) formula {
	n, pass, t := v.Session.Run.Config.Network, v.Step.Pass, v.targets
	o := pass.Outputs[u.Layer]
	f := formula{"signal of " + v.UnitName(u), "δ = (o − t)", fill("(# − #)", o[u.Index], t[u.Index]),
		pass.Signals[u.Layer][u.Index]}
	switch {
	case n.Loss == nn.CrossEntropy: // The slope of the activation cancels out.
	case n.Output == nn.Softmax:
		f.rule = "δ = o · ((o − t) − Σ (o − t) · o)"
		f.numbers = fill("# · (", o[u.Index]) + f.numbers + " − (" +
			sumOf(len(o), func(i int) string { return fill("(# − #) · #", o[i], t[i], o[i]) }) + "))"
	default:
		symbols, numbers := v.slope(u)
		f.rule, f.numbers = f.rule+symbols, f.numbers+numbers
	}
	return f
}

func (v *View) hiddenSignalFormulas(u panel.Unit) []formula {
	n, pass, weights := v.Session.Run.Config.Network, v.Step.Pass, v.trace.Before
	later := pass.Signals[u.Layer+1]
	products := sumOf(len(later), func(i int) string { return fill("# · #", later[i], weights[n.Index(u.Layer+1, i, u.Index)]) })
	symbols, numbers := v.slope(u)
	return []formula{{"signal of " + v.UnitName(u), "δ = (Σ next δ · weight)" + symbols, "(" + products + ")" + numbers,
		pass.Signals[u.Layer][u.Index]}}
}

func (v *View) updateFormulas(w panel.Selection) []formula {
	config, pass, trace := &v.Session.Run.Config, v.Step.Pass, &v.trace
	n, options := config.Network, config.Options
	flat, name := w.Flat(n), v.WeightName(w)
	before, after, gradient := trace.Before[flat], trace.After[flat], trace.Gradient[flat]

	signal, input, inputName := pass.Signals[w.Layer][w.Index], 1.0, "1"
	if !w.IsBias(n) {
		input, inputName = pass.Outputs[w.Layer-1][w.From], v.UnitName(panel.UnitAt(w.Layer-1, w.From))
	}
	list := []formula{{"gradient", "g = ∂E/∂w = δ · " + inputName, fill("# · #", signal, input), signal * input}}
	penalty, penalised := options.L2*before+options.L1*signOf(before), options.L1+options.L2 > 0 && !w.IsBias(n)
	if len(trace.Batch) > 1 || penalised {
		list[0].label, list[0].rule = "this point", strings.TrimPrefix(list[0].rule, "g = ")
		mean := formula{"gradient", fmt.Sprintf("g = the mean over %s points", format.Count(len(trace.Batch))), "", gradient}
		if penalised {
			mean.rule = "g = mean ∂E/∂w + l2 · w + l1 · sign(w)"
			mean.numbers = fill("# + # · # + # · #", gradient-penalty, options.L2, before, options.L1, signOf(before))
		}
		list = append(list, mean)
	}

	switch {
	case trace.Diverges:
		return append(list, formula{name, "This update would overflow, so it is not made: w", "", before})
	case config.Method.Name == "adam":
		mean, square, size := trace.Moments[0][flat], trace.Moments[1][flat], trace.StepSizes[flat]
		return append(list,
			formula{"step size", "a = rate / (√(running mean of g²) + ε)", fill("# / (√(#) + 1e−8)", options.Rate, square), size},
			formula{name, "w ← w − a · (running mean of g)", fill("# − # · #", before, size, mean), after})
	case config.Method.Name == "rprop":
		return append(list, rpropFormulas(name, before, after, gradient, trace.Moments[0][flat], trace.StepSizes[flat])...)
	case options.Momentum > 0:
		return append(list,
			formula{"velocity", "v ← momentum · v − rate · g",
				fill("# · # − # · #", options.Momentum, trace.Moments[0][flat], options.Rate, gradient), after - before},
			formula{name, "w ← w + v", fill("# + #", before, after-before), after})
	}
	return append(list, formula{name, "w ← w − rate · g", fill("# − # · #", before, options.Rate, gradient), after})
}

func rpropFormulas(name string, before, after, gradient, lastGradient, size float64) []formula {
	sign := signOf(gradient)
	move := formula{name, "w ← w − sign(g) · Δ", fill("# − # · #", before, sign, size), after}
	rule := "With no earlier sign to compare, the step stays: Δ"
	switch agreement := sign * lastGradient; {
	case agreement > 0:
		rule = "g kept its sign, so the step grows by 1.2, up to 50: Δ"
	case agreement < 0:
		rule = "g changed its sign, so the step halves, down to 1e−6: Δ"
		move.rule, move.numbers = "w ← w − the last move, if the error rose", fill("# − #", before, before-after)
	}
	return []formula{{"step size", rule, "", size}, move}
}

// showFormulas puts each label beside its formula or, where that leaves too little room, above it.
func (v *View) showFormulas(r *ui.Rect, formulas []formula) {
	f, font, indent := v.Frame, ui.Body, 0.0
	if r.W >= 520 {
		font, indent = ui.Font{Size: 15}, 116
	}
	for i, formula := range formulas {
		parts := slices.DeleteFunc([]string{formula.rule, formula.numbers, format.Significant(formula.result, 7)},
			func(s string) bool { return s == "" })
		text, top := strings.Join(parts, " = "), r.Y
		if indent == 0 {
			f.TextIn(formula.label, r.CutTop(18), ui.Left, ui.Tiny, f.Theme.Quiet)
		} else {
			f.TextIn(formula.label, ui.R(r.X, r.Y+4, indent-6, font.LineHeight()), ui.Left, ui.Small, f.Theme.Quiet)
			r.CutTop(4)
		}
		lines := []string{text}
		if font.Width(text) > r.W-indent {
			lines = font.Wrap(strings.Replace(text, formula.rule+" = ", formula.rule+"\n= ", 1), r.W-indent)
		}
		body := r.CutTop(float64(len(lines))*font.LineHeight() + 7)
		body.CutLeft(indent)
		f.Paragraph(lines, &body, font, f.Theme.Text)
		f.Add(ui.Control{ID: fmt.Sprint("formula-", i), Role: ui.Note, Name: formula.label + ": " + text,
			Rect: ui.R(r.X, top, r.W, r.Y-top)})
	}
}

func signOf(v float64) float64 { return float64(cmp.Compare(v, 0)) }
