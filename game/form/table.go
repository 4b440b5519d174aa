package form

import (
	"fmt"
	"slices"
	"strings"

	"xorscope/game/ui"
)

// TableRow cuts a row off r, under a rule unless it is the heading, and splits it at the given shares.
func TableRow(f *ui.Frame, r *ui.Rect, height float64, heading bool, edges ...float64) []ui.Rect {
	row := r.CutTop(height)
	if !heading {
		f.Box(ui.R(row.X, row.Y, row.W, 1), 0, f.Theme.Line)
	}
	cells, from := make([]ui.Rect, len(edges)), 0.0
	for i, to := range edges {
		cells[i], from = ui.R(row.X+from*row.W, row.Y, (to-from)*row.W, row.H), to
	}
	return cells
}

func ColumnHeading(f *ui.Frame, cell ui.Rect, align ui.Align, text, help string) {
	f.Explain("column-"+text, f.TextIn(text, cell, align, ui.Tiny, f.Theme.Quiet), text, help)
}

const numberRowHeight, widestTable = 22, 720

func TableRowAt(r ui.Rect, i int) ui.Rect {
	return ui.R(r.X, r.Y+float64(i)*numberRowHeight, min(r.W, widestTable), numberRowHeight)
}

// NumberTable cuts a table off r, and asks only for the rows that can be seen. Row 0 is the heading.
func NumberTable(f *ui.Frame, r *ui.Rect, edges []float64, rows int, cells func(row int) []string) {
	rows = min(rows, 40_000) // Browsers limit how tall a scrolling box can be.
	table := r.CutTop(float64(rows) * numberRowHeight)
	for i := range rows {
		row := TableRowAt(table, i)
		if !f.Shows(row) {
			continue
		}
		texts, font, ink := cells(i), ui.Small, f.Theme.Text
		if i == 0 || row.W < 400 {
			font = ui.Tiny
		}
		if i == 0 {
			ink = f.Theme.Quiet
		}
		f.Add(ui.Control{ID: fmt.Sprint("number-row-", i), Role: ui.Note, Name: strings.Join(texts, ", "), Rect: row})
		for j, cell := range TableRow(f, &row, numberRowHeight, i == 0, edges...) {
			f.TextIn(texts[j], cell, ui.Left, font, ink)
		}
	}
}

// PickCell makes rows of cells one control, for the pointer and the arrow keys. It returns the one pointed at, or −1.
func PickCell(f *ui.Frame, id, name string, cells []ui.Rect, cursor *int, press func(i int)) int {
	under := func(p ui.Point) int {
		return slices.IndexFunc(cells, func(c ui.Rect) bool { return c.Inset(-2, -2).Contains(p) })
	}
	across := slices.IndexFunc(cells, func(c ui.Rect) bool { return c.Y != cells[0].Y })
	if across < 0 {
		across = len(cells)
	}
	*cursor = min(*cursor, len(cells)-1)
	first := cells[0]
	state := f.Add(ui.Control{
		ID: id, Role: ui.Graphic, Name: name,
		Rect: ui.R(first.X, first.Y, cells[across-1].Right()-first.X, cells[len(cells)-1].Bottom()-first.Y),
		Drag: func(d ui.Drag) {
			if i := under(d.To); d.Phase == ui.Ended && !d.Moved && i >= 0 {
				press(i)
			}
		},
		Key: func(k ui.Key) bool {
			dx, dy := k.Arrow()
			*cursor = ui.Clamp(*cursor+dx-dy*across, 0, len(cells)-1)
			if k.Name == "Enter" {
				press(*cursor)
			}
			return k.Name == "Enter" || dx != 0 || dy != 0
		},
	})
	switch {
	case state.Keyed:
		return *cursor
	case state.Hovered:
		return under(f.Pointer())
	}
	return -1
}

// Chip cuts a small toggle, labelled with c's name, off the left of a row.
func Chip(f *ui.Frame, row *ui.Rect, c ui.Control) {
	c.Role, c.Rect = ui.Toggle, row.CutLeft(ChipWidth(c.Name))
	if f.Add(c).Hovered || c.On {
		f.Box(c.Rect.Inset(0, 2), 6, ui.Mix(f.Theme.Card, f.Theme.Text, Either(c.On, 0.12, 0.06)))
	}
	f.TextIn(c.Name, c.Rect, ui.Center, ui.Tiny, Either(c.On, f.Theme.Text, f.Theme.Quiet))
}

// ChipWidth returns the width that [Chip] takes.
func ChipWidth(name string) float64 { return ui.Tiny.Width(name) + 14 }
