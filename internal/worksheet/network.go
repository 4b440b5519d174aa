package worksheet

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"xorscope/nn"
	"xorscope/trainers"
	"xorscope/trainers/formula"
)

// rule is a formula under construction: its symbols take the values in order.
type rule struct {
	text   string
	values []float64
}

func (r *rule) write(text string, values ...float64) {
	r.text, r.values = r.text+text, append(r.values, values...)
}

// sum writes count terms with plus signs between them.
func (r *rule) sum(count int, term func(i int)) {
	for i := range count {
		if i > 0 {
			r.write(" + ")
		}
		term(i)
	}
}

func (r *rule) gives(name string, result float64) formula.Formula {
	return formula.New(name, r.text, result, r.values...)
}

func (r *rule) row(label string, u Unit, result float64) Row {
	return Row{Formula: r.gives(label, result), Label: label, Unit: u, Weight: -1}
}

// activations gives the function that stands for each activation, and its meaning where the name is not enough.
var activations = map[nn.Activation]struct{ function, meaning string }{
	nn.Sigmoid:   {"σ", "σ(s) = 1 / (1 + exp(−s))"},
	nn.Tanh:      {"tanh", ""},
	nn.ReLU:      {"relu", "relu(s) = max(s, 0)"},
	nn.LeakyReLU: {"leaky", "leaky(s) = max(s, 0.01 × s)"},
	nn.Sine:      {"sin", ""},
	nn.Step:      {"step", "step(s) = 1 if s ≥ 0, else 0"},
	nn.Softmax:   {"", "o = exp(s) / Σ exp(s)"},
}

// input returns the value that a weight into u carries: 1 for its bias.
func (w *writer) input(pass *nn.Pass, u Unit, from int) float64 {
	if from == w.network.Sizes[u.Layer-1] {
		return 1
	}
	return pass.Outputs[u.Layer-1][from] * w.Factor(u.Layer-1, from)
}

func (w *writer) forward() Section {
	s := Section{Title: "Forward", Help: "each unit applies its activation to its weighted sum plus its bias"}
	if !w.Run.Config.HasBiases() {
		s.Help = "each unit applies its activation to its weighted sum"
	}
	for layer := 1; layer <= w.last; layer++ {
		a, units := activations[w.network.ActivationOf(layer)], w.units(layer)
		if a.meaning != "" && len(units) > 0 && !slices.Contains(s.Rules, a.meaning) {
			s.Rules = append(s.Rules, a.meaning)
		}
		if w.network.ActivationOf(layer) == nn.Softmax {
			s.Rows = append(s.Rows, w.softmax(units)...)
			continue
		}
		for _, u := range units {
			r, note := w.weightedSum(u)
			if a.function != "" {
				r.text = a.function + "(" + r.text + ")"
			}
			row := r.row(w.UnitName(u), u, w.pass.Outputs[layer][u.Index])
			row.Note = note
			s.Rows = append(s.Rows, row)
			if factor := w.Factor(layer, u.Index); factor != 1 {
				s.Rows = append(s.Rows, w.dropout(u, row.Result, factor))
			}
		}
	}
	return s
}

// weightedSum writes a unit's sum. The products past the first hundred and more are given as one number.
func (w *writer) weightedSum(u Unit) (r rule, note string) {
	const mostTerms = 128
	inputs := w.network.Sizes[u.Layer-1]
	weights := w.Before[w.network.Index(u.Layer, u.Index, 0):]
	r.sum(min(inputs, mostTerms), func(from int) { r.write("w × x", weights[from], w.input(w.pass, u, from)) })
	if inputs > mostTerms {
		rest := 0.0
		for from := mostTerms; from < inputs; from++ {
			rest += weights[from] * w.input(w.pass, u, from)
		}
		r.write(" + rest", rest)
		note = fmt.Sprintf("the number after the last product is the sum of the other %d", inputs-mostTerms)
	}
	if w.Run.Config.HasBiases() {
		r.write(" + bias", weights[inputs])
	}
	return r, note
}

func (w *writer) dropout(u Unit, output, factor float64) Row {
	r, note := rule{"h × 0", []float64{output}}, "dropout leaves it out"
	if factor != 0 {
		r, note = rule{"h / (1 − dropout)", []float64{output, w.Run.Config.Options[trainers.Dropout]}},
			"it makes up for those left out"
	}
	row := r.row(w.UnitName(u)+" sends", u, output*factor)
	row.Note = note
	return row
}

func (w *writer) softmax(units []Unit) (rows []Row) {
	for _, u := range units {
		r, note := w.weightedSum(u)
		row := r.row("sum of "+w.UnitName(u), u, w.pass.Sums[u.Layer][u.Index])
		row.Note = note
		rows = append(rows, row)
	}
	sums := w.pass.Sums[w.last]
	for _, u := range units {
		var r rule
		exp := func(i int) { r.write("exp(s)", sums[i]) }
		if largest := slices.Max(sums); math.Abs(largest) > 100 { // Taking it away changes nothing, and avoids overflow.
			exp = func(i int) { r.write("exp(s − largest)", sums[i], largest) }
		}
		exp(u.Index)
		r.write(" / (")
		r.sum(len(sums), exp)
		r.write(")")
		rows = append(rows, r.row(w.UnitName(u), u, w.pass.Outputs[u.Layer][u.Index]))
	}
	return rows
}

func (w *writer) loss() Section {
	s := Section{Title: "Error", Help: "how far the outputs o are from the targets t"}
	o, t := w.pass.Outputs[w.last], w.targets
	var r rule
	switch {
	case w.network.Loss == nn.Perceptron:
		s.Help = "t − o is 0 for a right answer, and ±1 for a wrong one"
		for _, u := range w.units(w.last) {
			r = rule{"t − o", []float64{t[u.Index], o[u.Index]}}
			s.Rows = append(s.Rows, r.row("miss of "+w.UnitName(u), u, t[u.Index]-o[u.Index]))
		}
		return s
	case w.network.Loss == nn.Squared:
		s.Rules = []string{"E = Σ ½ × (o − t)²"}
		r.sum(len(o), func(i int) { r.write("½ × (o − t)²", o[i], t[i]) })
	default:
		s.Rules, r = w.crossEntropy()
	}
	row := r.row("E", Unit{}, w.pass.Loss(t))
	if w.network.Loss == nn.CrossEntropy && !row.Follows(9) {
		r = w.crossEntropyOfSums()
		row = r.row("E", Unit{}, row.Result)
		row.Note = "an output is too near its limit to take its logarithm, so E comes from the sums"
	}
	s.Rows = []Row{row}
	return s
}

// crossEntropy writes the terms of the loss that the targets do not make zero.
func (w *writer) crossEntropy() (rules []string, r rule) {
	type side struct {
		share, chance string
		weight        func(t float64) float64
	}
	sides := []side{{"t", "o", func(t float64) float64 { return t }},
		{"(1 − t)", "1 − o", func(t float64) float64 { return 1 - t }}}
	switch w.network.Output {
	case nn.Softmax:
		sides = sides[:1]
	case nn.Tanh:
		sides = []side{
			{"(1 + t) / 2", "(1 + o) / 2", func(t float64) float64 { return (1 + t) / 2 }},
			{"(1 − t) / 2", "(1 − o) / 2", func(t float64) float64 { return (1 - t) / 2 }},
		}
	}
	var terms []string
	for _, side := range sides {
		terms = append(terms, side.share+" × ln("+side.chance+")")
		for i, t := range w.targets {
			if side.weight(t) == 0 {
				continue
			}
			r.write(" − ")
			if side.weight(t) != 1 {
				r.write(side.share+" × ", t)
			}
			r.write("ln("+side.chance+")", w.pass.Outputs[w.last][i])
		}
	}
	r.text = "−" + strings.TrimPrefix(r.text, " − ")
	return []string{"E = −Σ (" + strings.Join(terms, " + ") + ")"}, r
}

func (w *writer) crossEntropyOfSums() (r rule) {
	sums := w.pass.Sums[w.last]
	if w.network.Output == nn.Softmax {
		largest := slices.Max(sums)
		r.write("largest − s + ln(", largest, sums[slices.Index(w.targets, slices.Max(w.targets))])
		r.sum(len(sums), func(i int) { r.write("exp(s − largest)", sums[i], largest) })
		r.write(")")
		return r
	}
	r.sum(len(sums), func(i int) {
		s, t := sums[i], w.targets[i]
		if w.network.Output == nn.Tanh { // (1 + tanh(s)) / 2 is σ(2s).
			s, t = 2*s, (1+t)/2
		}
		r.write("max(s, 0) − t × s + ln(1 + exp(s))", s, t, s, -math.Abs(s))
	})
	return r
}

func (w *writer) backward() Section {
	s := Section{Title: "Backward", Help: "δ is how fast E changes with a unit's sum"}
	s.Rules = []string{"(o − t) × slope"}
	switch {
	case w.network.Loss == nn.CrossEntropy: // The logarithm cancels the slope.
		s.Rules[0] = "o − t"
	case w.network.Output == nn.Softmax:
		s.Rules[0] = "(o − t − Σ (o − t) × o) × o"
	}
	s.Rules[0] = "δ = " + s.Rules[0]
	if w.last > 1 {
		s.Rules = append(s.Rules, "hidden δ = (Σ δ × w) × slope")
	}
	for layer := w.last; layer >= 1; layer-- {
		for _, u := range w.units(layer) {
			r := w.signal(u)
			s.Rows = append(s.Rows, r.row("δ "+w.UnitName(u), u, w.pass.Signals[layer][u.Index]))
		}
	}
	return s
}

func (w *writer) signal(u Unit) (r rule) {
	o, t := w.pass.Outputs[u.Layer], w.targets
	switch {
	case u.Layer < w.last:
		r.write("(")
		r.sum(w.network.Sizes[u.Layer+1], func(i int) {
			r.write("δ × w", w.pass.Signals[u.Layer+1][i], w.Before[w.network.Index(u.Layer+1, i, u.Index)])
		})
		r.write(")")
		if factor := w.Factor(u.Layer, u.Index); factor == 0 {
			r.write(" × 0")
		} else if factor != 1 {
			r.write(" / (1 − dropout)", w.Run.Config.Options[trainers.Dropout])
		}
	case w.network.Loss == nn.CrossEntropy:
		return rule{"o − t", []float64{o[u.Index], t[u.Index]}}
	case w.network.Output == nn.Softmax:
		r.write("(o − t − (", o[u.Index], t[u.Index])
		r.sum(len(o), func(i int) { r.write("(o − t) × o", o[i], t[i], o[i]) })
		r.write(")) × o", o[u.Index])
		return r
	default:
		r.write("(o − t)", o[u.Index], t[u.Index])
	}
	sum, output := w.pass.Sums[u.Layer][u.Index], o[u.Index]
	switch a := w.network.ActivationOf(u.Layer); a {
	case nn.Sigmoid:
		r.write(" × o × (1 − o)", output, output)
	case nn.Tanh:
		r.write(" × (1 − o²)", output)
	case nn.Sine:
		r.write(" × cos(s)", sum)
	default:
		r.write(" × slope", a.Slope(sum, output))
	}
	return r
}

// gradient writes the mean, over the batch, of the unit's signal times the weight's input.
func (w *writer) gradient(u Unit, from int) formula.Formula {
	var r rule
	term := func(pass *nn.Pass) (product float64) {
		signal, input := pass.Signals[u.Layer][u.Index], w.input(pass, u, from)
		r.write("δ", signal)
		if from < w.network.Sizes[u.Layer-1] {
			r.write(" × input", input)
		}
		return signal * input
	}
	mean, points := w.LossGradient[w.network.Index(u.Layer, u.Index, from)], float64(len(w.Batch))
	if len(w.Batch) == 1 {
		term(w.pass)
		return r.gives("g", mean)
	}
	r.write("(")
	if len(w.passes) > 0 {
		r.sum(len(w.passes), func(i int) { term(w.passes[i]) })
	} else {
		own := term(w.pass)
		r.write(" + others", mean*points-own)
	}
	r.write(") / batch", points)
	return r.gives("g", mean)
}
