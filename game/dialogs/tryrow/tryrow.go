// Package tryrow is the dialog in which the user types a row, and sees what the network makes of it.
package tryrow

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/predict"
	"xorscope/internal/table"
	"xorscope/nn/dataset"
)

// dialog holds the network as it was on opening, so that the answer stands still while a run trains on.
type dialog struct {
	*panel.Context
	predictor *predict.Predictor
	values    []float64
	fault     error // in what was typed last
}

// Open shows the dialog, filled in with the first point.
func Open(c *panel.Context) {
	r := c.Session.Run
	d := &dialog{Context: c, predictor: predict.New(r), values: slices.Clone(r.Set.Points[0].Inputs)}
	title := "Try a row at epoch " + strconv.Itoa(r.Now().Epoch)
	rows := max(len(d.values), r.Encoding.Outputs())
	c.OpenDialog("try-0", func() {
		outputs, answers := d.predictor.Predict(d.values)
		d.Say(d.sentence(answers), d.fault)
		d.DialogCard(title, 640, 230+38*float64(min(rows, 10)), func(r *ui.Rect) {
			form.Beside(r, min(r.W, 300), d.fields, func(r *ui.Rect) { d.outputs(r, outputs, answers) })
		}, ui.Control{ID: "try-close", Name: "Close", Press: c.CloseDialog})
	})
}

func (d *dialog) fields(r *ui.Rect) {
	form.Heading(d.Frame, r, "INPUTS")
	for i, column := range d.predictor.Columns {
		row := r.CutTop(form.RowHeight + 6)
		if !d.Frame.Shows(row.Inset(0, -2*row.H)) { // The rows just out of sight are there too, so that Tab can reach them.
			continue
		}
		row.CutBottom(6)
		d.Frame.TextIn(column.Name, row.CutLeft(row.W/2), ui.Left, ui.Body, d.Frame.Theme.Text)
		row.CutLeft(ui.Gap)
		c := ui.Control{ID: fmt.Sprint("try-", i), Name: column.Name, Rect: row}
		if column.Categories != nil {
			c.Options, c.Index = column.Categories, int(d.values[i])
			c.Choose = func(index int) { d.values[i], d.fault = float64(index), nil }
			d.Frame.Select(c)
			continue
		}
		c.Value, c.Enter = strconv.FormatFloat(d.values[i], 'g', 12, 64), func(text string) { d.enter(i, text) }
		d.Frame.Field(c, ui.Right)
	}
}

func (d *dialog) enter(input int, text string) {
	value, err := table.ParseNumber(text)
	if err != nil {
		d.fault = fmt.Errorf("%s: %w", d.predictor.Columns[input].Name, err)
		return
	}
	d.values[input], d.fault = value, nil
}

func (d *dialog) outputs(r *ui.Rect, outputs, answers []float64) {
	f, p := d.Frame, d.predictor
	form.Heading(f, r, "OUTPUTS")
	for i, output := range outputs {
		row, name, value := r.CutTop(form.RowHeight), p.OutputName(i), fmt.Sprintf("%.3f", output)
		if p.Classes == nil {
			value = rounded(answers[i])
		}
		f.Add(ui.Control{ID: fmt.Sprint("try-output-", i), Role: ui.Note, Name: name + ": " + value, Rect: row})
		r.CutTop(6)
		if p.Classes != nil {
			bar, low := row.CutBottom(4), 2*p.Threshold()-1
			f.Box(bar, 2, f.Theme.Line)
			bar.W *= ui.Clamp((output-low)/(1-low), 0, 1)
			f.Box(bar, 2, f.Theme.Text)
		}
		f.TextIn(value, row.CutRight(ui.Body.Width(value)+ui.Gap), ui.Right, ui.Body, f.Theme.Text)
		f.TextIn(name, row, ui.Left, ui.Body, f.Theme.Text)
	}
}

// sentence gives the answers, and warns of an input that is beyond the data.
func (d *dialog) sentence(answers []float64) string {
	p, parts := d.predictor, make([]string, len(answers))
	for i, answer := range answers {
		value := rounded(answer)
		if p.Classes != nil {
			value = p.Classes[int(answer)]
		}
		parts[i] = p.Labels[i].Name + " = " + value
	}
	text := "The network answers " + strings.Join(parts, ", ") + "."
	for i, column := range p.Columns {
		if isBeyond(column, d.values[i]) {
			return text + " It has seen no " + column.Name + " like this one, so do not rely on that."
		}
	}
	return text
}

func isBeyond(column dataset.Column, value float64) bool {
	return column.Categories == nil && !column.Holds(value)
}

// rounded writes about four digits, without an exponent for the sizes that prices and counts have.
func rounded(v float64) string {
	if size := math.Abs(v); size >= 1e4 && size < 1e12 {
		return strconv.FormatFloat(v, 'f', 0, 64)
	}
	return strconv.FormatFloat(v, 'g', 4, 64)
}
