// Package importer is the dialog in which a table's columns are chosen.
package importer

import (
	"slices"
	"strconv"
	"strings"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/session"
)

// View is the panel. It has no state of its own.
type View struct{ *panel.Context }

// New returns the panel.
func New(c *panel.Context) *View { return &View{Context: c} }

var columnRoles = [3]string{"Across", "Up", "Label"}

// Draw lets the user pick two inputs and a label, beside the first rows of the table.
func (v *View) Draw() {
	imported := v.Session.Import
	v.Say(session.Describe(imported.Set)+".", imported.Err)
	use := ui.Control{ID: "import-use", Name: "Use these columns", On: true, Disabled: imported.Err != nil,
		Press: v.Session.FinishImport}
	cancel := ui.Control{ID: "import-cancel", Name: "Cancel", Press: v.Session.CancelImport}
	v.DialogCard("Choose the columns of "+imported.Name, 680, 430, func(r *ui.Rect) {
		for i, role := range columnRoles {
			v.Frame.Select(ui.Control{
				ID: "import-" + role, Name: role, Rect: form.Row(v.Frame, r, role), Options: imported.Table.Columns,
				Index: imported.Columns[i],
				Help: []string{"The input on the horizontal axis.", "The input on the vertical axis.",
					"What the network should predict: a class, or a number."}[i],
				Choose: func(column int) {
					columns := imported.Columns
					if other := slices.Index(columns[:], column); other >= 0 {
						columns[other] = columns[i] // Picking a column that is in use swaps the two.
					}
					columns[i] = column
					v.Session.PickColumns(columns)
				},
			})
		}
		r.CutTop(ui.Gap)
		v.preview(r, imported)
	}, cancel, use)
}

// preview shows the chosen columns, and as many of the others as fit.
func (v *View) preview(r *ui.Rect, imported *session.Import) {
	const rows, height = 6, 22
	f, table := v.Frame, imported.Table
	shown := slices.Clone(imported.Columns[:])
	for column := 0; column < len(table.Columns) && len(shown) < int(r.W/80); column++ {
		shown = append(shown, column)
		slices.Sort(shown)
		shown = slices.Compact(shown)
	}
	slices.Sort(shown)
	area := r.CutTop(float64(1+min(rows, table.Rows())) * height)
	for i, column := range shown {
		cells, ink := area.Column(i, len(shown), 2), f.Theme.Quiet
		if slices.Contains(imported.Columns[:], column) {
			f.Box(cells, 6, ui.Mix(f.Theme.Card, f.Theme.Text, 0.07))
			ink = f.Theme.Text
		}
		cells = cells.Inset(5, 0)
		var text strings.Builder
		text.WriteString(table.Columns[column] + ":")
		f.TextIn(table.Columns[column], cells.CutTop(height), ui.Left, ui.Font{Size: 12, Bold: true}, ink)
		for row := range min(rows, table.Rows()) {
			f.TextIn(table.Cell(row, column), cells.CutTop(height), ui.Left, ui.Tiny, ink)
			text.WriteString(" " + table.Cell(row, column))
		}
		f.Add(ui.Control{ID: "preview-" + strconv.Itoa(column), Role: ui.Note, Name: text.String(), Help: table.Columns[column],
			Rect: area.Column(i, len(shown), 2)})
	}
}
