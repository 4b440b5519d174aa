package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"xorscope/game/ui"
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
		return "(" + significant(v, 7) + ")"
	}
	return significant(v, 7)
}

// fill puts numbers in the places of a pattern that are marked #.
func fill(pattern string, values ...float64) string {
	for _, value := range values {
		pattern = strings.Replace(pattern, "#", term(value), 1)
	}
	return pattern
}

func joinNumbers(values []float64) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = significant(value, 4)
	}
	return strings.Join(texts, ", ")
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
	n, selected := v.s.Run.Config.Network, v.selected
	last := len(n.Sizes) - 1
	selectedOr := func(suits bool, otherwise unit) unit {
		if selected.exists && suits {
			return selected.unit
		}
		return otherwise
	}
	switch v.walk.phase {
	case forwardPhase:
		return v.forwardFormulas(selectedOr(true, unitAt(1, 0)))
	case errorPhase:
		return []formula{v.lossFormula()}
	case outputSignalPhase:
		return []formula{v.outputSignalFormula(selectedOr(selected.layer == last, unitAt(last, 0)))}
	case hiddenSignalPhase:
		if last == 1 {
			return nil
		}
		return v.hiddenSignalFormulas(selectedOr(selected.layer > 0 && selected.layer < last, unitAt(last-1, 0)))
	}
	if !selected.isWeight {
		selected = selection{selectedOr(selected.layer > 0, unitAt(last, 0)), true, 0}
	}
	if selected.layer == last {
		return append([]formula{v.outputSignalFormula(selected.unit)}, v.updateFormulas(selected)...)
	}
	return append(v.hiddenSignalFormulas(selected.unit), v.updateFormulas(selected)...)
}

func (v *View) forwardFormulas(u unit) []formula {
	n, pass, weights := v.s.Run.Config.Network, v.walk.pass, v.walk.trace.Before
	output := pass.Outputs[u.layer][u.index]
	if u.layer == 0 {
		return []formula{{"input", v.unitName(u), "", output}}
	}
	inputs, sum := pass.Outputs[u.layer-1], pass.Sums[u.layer][u.index]
	own := weights[n.Index(u.layer, u.index, 0):]
	products := sumOf(len(inputs), func(i int) string { return fill("# · #", own[i], inputs[i]) })

	rule := map[nn.Activation]string{
		nn.Sigmoid: "1 / (1 + exp(−#))", nn.Tanh: "tanh(#)", nn.ReLU: "max(0, #)", nn.LeakyReLU: "max(0.01 · #, #)", nn.Linear: "#", nn.Sine: "sin(#)",
	}[n.ActivationOf(u.layer)]
	symbols, numbers := strings.ReplaceAll(rule, "#", "s"), fill(rule, sum, sum)
	if n.ActivationOf(u.layer) == nn.Softmax {
		sums := pass.Sums[u.layer]
		symbols, numbers = "exp(s) / Σ exp(s)", fill("exp(#) / (", sum)+sumOf(len(sums), func(i int) string { return fill("exp(#)", sums[i]) })+")"
	}
	return []formula{
		{"sum of " + v.unitName(u), "s = Σ weight · input + bias", products + fill(" + #", own[len(inputs)]), sum},
		{v.unitName(u), v.letterOf(u) + " = " + symbols, numbers, output},
	}
}

// letterOf returns the letter that formulas use for a unit's output.
func (v *View) letterOf(u unit) string {
	if u.layer == len(v.s.Run.Config.Network.Sizes)-1 {
		return "o"
	}
	return "h"
}

func (v *View) lossFormula() formula {
	n, pass, t := v.s.Run.Config.Network, v.walk.pass, v.walk.targets
	o := pass.Outputs[len(n.Sizes)-1]
	f := formula{label: "loss", result: pass.Loss(t)}
	over := func(write func(i int) string) string { return "(" + sumOf(len(o), write) + ")" }
	switch {
	case n.Loss == nn.Squared:
		f.rule, f.numbers = "E = ½ Σ (o − t)²", "½ · "+over(func(i int) string { return fill("(# − #)²", o[i], t[i]) })
	case n.Output == nn.Softmax:
		f.rule, f.numbers = "E = −Σ t · ln(o)", fill("−ln(#)", o[slices.Index(t, 1)])
	case n.Output == nn.Tanh:
		f.rule, f.numbers = "E = −Σ ln((1 + t · o) / 2)", "−"+over(func(i int) string { return fill("ln((1 + # · #) / 2)", t[i], o[i]) })
		if v.s.Run.Set.Classes == nil {
			f.rule, f.numbers = "E = −(1 + t)/2 · ln((1 + o)/2) − (1 − t)/2 · ln((1 − o)/2)", fill("−(1 + #)/2 · ln((1 + #)/2) − (1 − #)/2 · ln((1 − #)/2)", t[0], o[0], t[0], o[0])
		}
	default:
		f.rule = "E = −Σ (t · ln(o) + (1 − t) · ln(1 − o))"
		f.numbers = "−" + over(func(i int) string { return fill("# · ln(#) + (1 − #) · ln(1 − #)", t[i], o[i], t[i], o[i]) })
	}
	return f
}

// slope returns an activation's derivative as a factor, in symbols and in numbers.
func (v *View) slope(u unit) (symbols, numbers string) {
	a, pass := v.s.Run.Config.Network.ActivationOf(u.layer), v.walk.pass
	sum, output := pass.Sums[u.layer][u.index], pass.Outputs[u.layer][u.index]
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
	return " · (1 if s > 0, else " + significant(a.Slope(0, 0), 1) + ")", fill(" · #", a.Slope(sum, output))
}

func (v *View) outputSignalFormula(u unit) formula {
	n, pass, t := v.s.Run.Config.Network, v.walk.pass, v.walk.targets
	o := pass.Outputs[u.layer]
	f := formula{"signal of " + v.unitName(u), "δ = (o − t)", fill("(# − #)", o[u.index], t[u.index]), pass.Signals[u.layer][u.index]}
	switch {
	case n.Loss == nn.CrossEntropy: // The slope of the activation cancels out.
	case n.Output == nn.Softmax:
		f.rule = "δ = o · ((o − t) − Σ (o − t) · o)"
		f.numbers = fill("# · (", o[u.index]) + f.numbers + " − (" + sumOf(len(o), func(i int) string { return fill("(# − #) · #", o[i], t[i], o[i]) }) + "))"
	default:
		symbols, numbers := v.slope(u)
		f.rule, f.numbers = f.rule+symbols, f.numbers+numbers
	}
	return f
}

func (v *View) hiddenSignalFormulas(u unit) []formula {
	n, pass, weights := v.s.Run.Config.Network, v.walk.pass, v.walk.trace.Before
	later := pass.Signals[u.layer+1]
	products := sumOf(len(later), func(i int) string { return fill("# · #", later[i], weights[n.Index(u.layer+1, i, u.index)]) })
	symbols, numbers := v.slope(u)
	return []formula{{"signal of " + v.unitName(u), "δ = (Σ next δ · weight)" + symbols, "(" + products + ")" + numbers, pass.Signals[u.layer][u.index]}}
}

func (v *View) updateFormulas(w selection) []formula {
	config, pass, trace := &v.s.Run.Config, v.walk.pass, &v.walk.trace
	n, options := config.Network, config.Options
	flat, name := w.flat(n), v.weightName(w)
	before, after, gradient := trace.Before[flat], trace.After[flat], trace.Gradient[flat]

	signal, input, inputName := pass.Signals[w.layer][w.index], 1.0, "1"
	if !w.isBias(n) {
		input, inputName = pass.Outputs[w.layer-1][w.from], v.unitName(unitAt(w.layer-1, w.from))
	}
	list := []formula{{"gradient", "g = ∂E/∂w = δ · " + inputName, fill("# · #", signal, input), signal * input}}
	penalty, penalised := options.L2*before+options.L1*signOf(before), options.L1+options.L2 > 0 && !w.isBias(n)
	if len(trace.Batch) > 1 || penalised {
		list[0].label, list[0].rule = "this point", strings.TrimPrefix(list[0].rule, "g = ")
		mean := formula{"gradient", fmt.Sprintf("g = the mean over %s points", count(len(trace.Batch))), "", gradient}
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
			formula{"velocity", "v ← momentum · v − rate · g", fill("# · # − # · #", options.Momentum, trace.Moments[0][flat], options.Rate, gradient), after - before},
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
	f, font, indent := v.f, ui.Body, 0.0
	if r.W >= 520 {
		font, indent = ui.Font{Size: 15}, 116
	}
	for i, formula := range formulas {
		parts := slices.DeleteFunc([]string{formula.rule, formula.numbers, significant(formula.result, 7)}, func(s string) bool { return s == "" })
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
		f.Add(ui.Control{ID: fmt.Sprint("formula-", i), Role: ui.Note, Name: formula.label + ": " + text, Rect: ui.R(r.X, top, r.W, r.Y-top)})
	}
}

func signOf(v float64) float64 { return float64(cmp.Compare(v, 0)) }
