// Package form lays out what panels have in common: rows, prose, tables and columns.
package form

import (
	"xorscope/game/ui"
)

// Prose draws wrapped text from the top of r, and makes it readable.
func Prose(f *ui.Frame, r *ui.Rect, id, text string, ink ui.Color) {
	top := r.Y
	f.Paragraph(ui.Small.Wrap(text, r.W), r, ui.Small, ink)
	f.Add(ui.Control{ID: id, Role: ui.Note, Name: text, Rect: ui.R(r.X, top, r.W, r.Y-top)})
}

const (
	CardPadding  = 16
	HeaderHeight = 42
)

// Title draws a card's heading at the left of row, and cuts it off.
func Title(f *ui.Frame, row *ui.Rect, id, text, help string) {
	bounds := f.TextIn(text, *row, ui.Left, ui.Heading, f.Theme.Text)
	f.Explain(id, bounds, text, help)
	row.CutLeft(bounds.W + ui.Gap)
}

func ValueTag(f *ui.Frame, text string, at ui.Point) {
	f.Box(ui.Around(at, ui.Tiny.Width(text)+8, 16), 5, f.Theme.Text)
	f.Text(text, at, ui.Center, ui.Tiny, f.Theme.Card)
}

const (
	RowHeight  = 32
	LabelWidth = 96
)

func Row(f *ui.Frame, r *ui.Rect, label string) ui.Rect {
	row := r.CutTop(RowHeight)
	r.CutTop(6)
	f.TextIn(label, row.CutLeft(LabelWidth), ui.Left, ui.Body, f.Theme.Text)
	return row
}

func ButtonRow(f *ui.Frame, r *ui.Rect, indent float64, buttons ...ui.Control) {
	row := Row(f, r, "")
	row.X, row.W = row.X-LabelWidth+indent, row.W+LabelWidth-indent
	for i, c := range buttons {
		c.Rect = row.Column(i, len(buttons), ui.Gap)
		f.Button(c)
	}
}

func CloseButton(f *ui.Frame, r ui.Rect, id, name string, press func()) {
	ink := f.Theme.Quiet
	if f.Add(ui.Control{ID: id, Name: name, Rect: r, Press: press}).Hovered {
		ink = f.Theme.Text
	}
	at := r.Center()
	f.Line(1.6, 0, ink, at.Add(-5, -5), at.Add(5, 5))
	f.Line(1.6, 0, ink, at.Add(-5, 5), at.Add(5, -5))
}

// Section cuts a rule and a heading off the top of r.
func Section(f *ui.Frame, r *ui.Rect, title string) {
	r.CutTop(4)
	f.Box(r.CutTop(1), 0, f.Theme.Line)
	r.CutTop(4)
	Heading(f, r, title)
}

// Heading cuts a section's title off the top of r.
func Heading(f *ui.Frame, r *ui.Rect, title string) {
	f.TextIn(title, r.CutTop(24), ui.Left, ui.Font{Size: 12, Bold: true}, f.Theme.Quiet)
}
