// Package importer is the dialog in which a table's columns are chosen.
package importer

import (
	"fmt"
	"slices"
	"strings"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/session"
	"xorscope/internal/table"
)

// View is the panel. It has no state of its own.
type View struct{ *panel.Context }

// New returns the panel.
func New(c *panel.Context) *View { return &View{Context: c} }

const rowHeight = 44

var (
	roleNames = []string{table.Input: "Input", table.Label: "Label", table.Unused: "Unused"}
	tasks     = []table.Task{table.Classify, table.Regress}
	taskNames = []string{"Classify: pick a class", "Regress: give a number"}
)

// Draw lists the table's columns, each with its first values and its role.
func (v *View) Draw() {
	imported := v.Session.Import
	v.Say(imported.Summary, imported.Err)
	use := ui.Control{
		ID: "import-use", Name: "Use these columns", On: true, Disabled: imported.Err != nil, Press: imported.Finish,
	}
	cancel := ui.Control{ID: "import-cancel", Name: "Cancel", Press: v.Session.CancelImport}
	height := 300 + rowHeight*float64(min(len(imported.Table.Columns), 10))
	v.DialogCard("Columns of "+imported.Name, 720, height, func(r *ui.Rect) {
		form.Beside(r, r.W/2-10, func(r *ui.Rect) { v.labelRow(r, imported) }, func(r *ui.Rect) { v.taskRow(r, imported) })
		v.heading(r, imported)
		for column := range imported.Table.Columns {
			// The rows just out of sight are there too, so that Tab can reach them.
			if row := r.CutTop(rowHeight); v.Frame.Shows(row.Inset(0, -2*rowHeight)) {
				v.columnRow(row, imported, column)
			}
		}
	}, cancel, use)
}

// labelRow makes another column the only label in one step. The old labels become inputs.
func (v *View) labelRow(r *ui.Rect, imported *session.Import) {
	choice := imported.Choice
	c := ui.Control{
		ID: "import-label", Name: "Predict", Rect: v.labelled(r, "Predict"), Options: imported.Table.Columns,
		Value: "Nothing yet",
		Help:  "The label: the column that the network learns to give from the inputs.",
		Choose: func(column int) {
			next := choice
			for _, label := range choice.Labels {
				next = next.With(label, table.Input)
			}
			imported.Pick(next.With(column, table.Label))
		},
	}
	if len(choice.Labels) > 0 {
		c.Index, c.Value = choice.Labels[0], ""
	}
	if len(choice.Labels) > 1 {
		c.Value = fmt.Sprint(len(choice.Labels), " labels")
	}
	v.Frame.Select(c)
}

func (v *View) taskRow(r *ui.Rect, imported *session.Import) {
	choice := imported.Choice
	regresses := choice.Task == table.Regress || imported.Set != nil && imported.Set.Classes == nil
	v.Frame.Select(ui.Control{
		ID: "import-task", Name: "Task", Rect: v.labelled(r, "Task"), Options: taskNames, Index: form.Either(regresses, 1, 0),
		Help: "Whether the label's values name classes, or measure something.",
		Choose: func(task int) {
			choice.Task = tasks[task]
			imported.Pick(choice)
		},
	})
}

// labelled is [form.Row] with a narrower label, which leaves a phone room for the choice.
func (v *View) labelled(r *ui.Rect, label string) ui.Rect {
	row := r.CutTop(form.RowHeight)
	v.Frame.TextIn(label, row.CutLeft(60), ui.Left, ui.Body, v.Frame.Theme.Text)
	return row
}

func (v *View) heading(r *ui.Rect, imported *session.Import) {
	r.CutTop(ui.Gap)
	row, choice := r.CutTop(28), imported.Choice
	label, role := "Clear the inputs", table.Unused
	if len(choice.Inputs) == 0 {
		label, role = "Use all as inputs", table.Input
	}
	v.Frame.Link(ui.Control{ID: "import-all", Name: label, Rect: row.CutRight(ui.Small.Width(label) + 4), Press: func() {
		for column := range imported.Table.Columns {
			if !slices.Contains(choice.Labels, column) {
				choice = choice.With(column, role)
			}
		}
		imported.Pick(choice)
	}}, label, ui.Right)
	text := fmt.Sprintf("%d COLUMNS, %d ROWS", len(imported.Table.Columns), imported.Table.Rows())
	v.Frame.TextIn(text, row, ui.Left, ui.Font{Size: 12, Bold: true}, v.Frame.Theme.Quiet)
}

func (v *View) columnRow(row ui.Rect, imported *session.Import, column int) {
	const valueWidth = 76
	f, t, role := v.Frame, imported.Table, imported.Choice.Role(column)
	f.Box(ui.R(row.X, row.Y, row.W, 1), 0, f.Theme.Line)
	if role == table.Label {
		f.Box(row.Inset(-ui.Gap, 1), 6, ui.Mix(f.Theme.Card, f.Theme.Text, 0.07))
	}
	ink := form.Either(role == table.Unused, f.Theme.Quiet, f.Theme.Text)
	picker := row.CutRight(104).Inset(0, 6)
	row.CutRight(ui.Gap)
	whole, names := row, row.CutLeft(min(160, row.W-valueWidth)).Inset(0, 4)
	f.TextIn(t.Columns[column], names.CutTop(20), ui.Left, ui.Font{Size: 13, Bold: true}, ink)
	f.TextIn(t.Kind(column), names, ui.Left, ui.Tiny, f.Theme.Quiet)

	values := make([]string, min(t.Rows(), max(1, int(row.W/valueWidth))))
	for i := range values {
		values[i] = t.Cell(i, column)
		cell := row.CutLeft(valueWidth)
		cell.CutLeft(ui.Gap)
		f.TextIn(values[i], cell, ui.Left, ui.Tiny, ink)
	}
	description := fmt.Sprintf("%s, %s: %s", t.Columns[column], t.Kind(column), strings.Join(values, ", "))
	f.Add(ui.Control{ID: fmt.Sprint("preview-", column), Role: ui.Note, Name: description, Rect: whole})
	f.Select(ui.Control{
		ID: fmt.Sprint("import-role-", column), Name: "Role of " + t.Columns[column], Rect: picker, Options: roleNames,
		Index:  int(role),
		Choose: func(role int) { imported.Pick(imported.Choice.With(column, table.Role(role))) },
	})
}
