package results

import (
	"fmt"
	"slices"
	"strings"

	"xorscope/game/form"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/internal/metrics"
	"xorscope/internal/setup"
	"xorscope/nn/dataset"
)

const (
	targetHelp = "The answer that the network should give."
	outputHelp = "The answer that the network gives. It is right on the target's side of halfway, and undecided close to halfway."
	markWidth  = 20
	columnGap  = 10
)

type role uint8

const (
	input role = iota
	target
	output
	outcome
)

// column is one column of the table, with a text for each row.
type column struct {
	role    role
	heading string
	label   int // whose target it holds, if that can be flipped; otherwise −1
	cells   []string
}

func (c column) width() float64 {
	width := ui.Tiny.Width(c.heading)
	for _, text := range c.cells {
		width = max(width, ui.Body.Width(text)+form.Either(c.label >= 0, markWidth, 0.0))
	}
	if c.role == outcome {
		width = ui.Small.Width("undecided") // So that nothing moves as the run goes on.
	}
	return width + columnGap
}

func totalWidth(columns []column) (total float64) {
	for _, c := range columns {
		total += c.width()
	}
	return total
}

// columns gives each input, target and output a column of its own. If that is too
// wide, it packs the inputs into one column, then the targets, and then the outputs.
func (v *View) columns(examples []metrics.Example, width float64) []column {
	set, encoding := &v.Session.Run.Set, &v.Session.Run.Encoding
	fill := func(role role, heading string, cell func(e metrics.Example, p dataset.Point) string) column {
		c := column{role: role, heading: heading, label: -1}
		for _, e := range examples {
			c.cells = append(c.cells, cell(e, set.Points[e.Point]))
		}
		return c
	}
	var inputs, targets, outputs, answers, outcomes []column
	for i, in := range set.Inputs {
		inputs = append(inputs, fill(input, in.Name, func(_ metrics.Example, p dataset.Point) string {
			return valueText(p.Inputs[i], in.Categories)
		}))
	}
	binary, several := len(set.Classes) == 2, len(set.Labels) > 1
	for i, label := range set.Labels {
		c := fill(target, form.Either(several, label.Name, "target"), func(e metrics.Example, p dataset.Point) string {
			if binary && !several {
				return valueText(e.Targets[len(e.Targets)-1], nil)
			}
			return valueText(p.Labels[i], set.Classes)
		})
		c.label = form.Either(binary, i, -1)
		targets = append(targets, c)
		answers = append(answers, fill(output, "answer", func(e metrics.Example, _ dataset.Point) string {
			if set.Classes == nil {
				return format.Significant(e.Outputs[i], 2)
			}
			return set.Classes[encoding.Class(e.Outputs[i:])]
		}))
	}
	for i := range encoding.Outputs() {
		name := form.Either(several || !binary && set.Classes != nil, "→ "+encoding.OutputName(i), "output")
		outputs = append(outputs, fill(output, name, func(e metrics.Example, _ dataset.Point) string {
			return format.Fixed(e.Outputs[i], 3)
		}))
	}
	if binary && !several {
		outputs = outputs[len(outputs)-1:] // Under softmax, the other is 1 less this one.
	}
	if set.Classes != nil {
		outcomes = []column{fill(outcome, "", func(e metrics.Example, _ dataset.Point) string {
			return form.Either(e.Undecided, "undecided", form.Either(e.Right, "right", "wrong"))
		})}
	}
	for _, shrink := range []func(){
		func() { inputs = pack(inputs, "inputs") },
		func() { targets = pack(targets, "targets") },
		func() { outputs = pack(answers, "answers") },
	} {
		if totalWidth(slices.Concat(inputs, targets, outputs, outcomes)) > width {
			shrink()
		}
	}
	return slices.Concat(inputs, targets, outputs, outcomes)
}

func valueText(value float64, names []string) string {
	if names != nil {
		return names[int(value)]
	}
	return format.Significant(value, 4)
}

// pack joins columns into one. Single digits need nothing between them.
func pack(columns []column, heading string) []column {
	if len(columns) == 1 {
		return columns
	}
	packed, between := column{role: columns[0].role, heading: heading, label: -1}, ""
	for _, c := range columns {
		if slices.ContainsFunc(c.cells, func(text string) bool { return len(text) > 1 }) {
			between = ", "
		}
	}
	for row := range columns[0].cells {
		packed.cells = append(packed.cells, strings.Join(texts(columns, packed.role, row), between))
	}
	return []column{packed}
}

func texts(columns []column, role role, row int) (texts []string) {
	for _, c := range columns {
		if c.role == role {
			texts = append(texts, c.cells[row])
		}
	}
	return texts
}

// rows draws a row for each point, within the given height if it can.
func (v *View) rows(r *ui.Rect, height float64, score metrics.Score) {
	f, set := v.Frame, &v.Session.Run.Set
	// For a moment after an edit, the score may still be of a point that has gone.
	examples := slices.DeleteFunc(slices.Clone(score.Examples),
		func(e metrics.Example) bool { return e.Point >= len(set.Points) })
	columns := v.columns(examples, r.W)
	total := totalWidth(columns)
	spare := max(0, r.W-total) / float64(len(columns))
	edges, edge := make([]float64, len(columns)), 0.0
	for i, c := range columns {
		edge += (c.width() + spare) / max(r.W, total)
		edges[i] = edge
	}
	rowHeight := ui.Clamp(height/float64(len(examples)+1), 17, 34)
	for i, cell := range form.TableRow(f, r, rowHeight, true, edges...) {
		v.heading(columns[i], i, cell)
	}
	for row, e := range examples {
		if !f.Shows(ui.R(r.X, r.Y, r.W, rowHeight)) {
			r.CutTop(rowHeight)
			continue
		}
		inputs := strings.Join(texts(columns, input, row), " and ")
		said := append(texts(columns, output, row), texts(columns, outcome, row)...)
		cells := form.TableRow(f, r, rowHeight, false, edges...)
		f.Add(ui.Control{ID: fmt.Sprint("row-", e.Point), Role: ui.Note, Rect: cells[len(cells)-1], Name: fmt.Sprintf(
			"Inputs %s: target %s, output %s", inputs, strings.Join(texts(columns, target, row), ", "),
			strings.Join(said, ", "))})
		for i, c := range columns {
			if c.label >= 0 {
				v.flipButton(&cells[i], e.Point, c.label, strings.Join(texts(columns, input, row), ", "))
			}
			if c.role == outcome {
				ink := form.Either(e.Undecided, f.Theme.Quiet, form.Either(e.Right, f.Theme.Good, f.Theme.Bad))
				f.TextIn(c.cells[row], cells[i], ui.Right, ui.Small, ink)
			} else {
				f.TextIn(c.cells[row], cells[i], ui.Left, ui.Body, f.Theme.Text)
			}
		}
	}
}

func (v *View) heading(c column, index int, cell ui.Rect) {
	bounds := v.Frame.TextIn(c.heading, cell, ui.Left, ui.Tiny, v.Frame.Theme.Quiet)
	switch id := fmt.Sprint("column-", index); {
	case c.label >= 0:
		v.Frame.Explain(id, bounds, c.heading, targetHelp+" Click one to flip it.")
	case c.role == target:
		v.Frame.Explain(id, bounds, c.heading, targetHelp)
	case c.role == output && v.Session.Run.Set.Classes != nil:
		v.Frame.Explain(id, bounds, c.heading, outputHelp)
	}
}

// flipButton makes a target's cell a button, and cuts the mark of its class off it.
func (v *View) flipButton(cell *ui.Rect, point, label int, inputs string) {
	f, set := v.Frame, &v.Session.Run.Set
	labels := set.Points[point].Labels
	c := ui.Control{
		ID: fmt.Sprint("row-", point, "-flip"), Name: "Flip the target of " + inputs,
		Help: "Flips this target, without starting again.",
		Rect: ui.R(cell.X-6, cell.Y+1, min(50, cell.W), cell.H-1), Disabled: v.Session.Config.Locks("data"),
		Press: func() {
			flipped := append([]float64{float64(point)}, labels...)
			flipped[1+label] = 1 - labels[label]
			v.Session.Edit(setup.Action(setup.LabelPoint, flipped...))
		},
	}
	if len(labels) > 1 {
		c.ID, c.Name = fmt.Sprint(c.ID, "-", label), "Flip "+set.Labels[label].Name+" for "+inputs
	}
	if f.Add(c).Hovered {
		f.Box(c.Rect, 6, ui.Mix(f.Theme.Card, f.Theme.Text, 0.08))
	}
	marker, color := plot.Mark(f, set, labels[label])
	f.Mark(marker, cell.CutLeft(markWidth).Center().Add(-4, 0), min(6, cell.H/3.5), color)
}
