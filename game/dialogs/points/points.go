// Package points is a small grid in which a textbook's points are typed. They go into the link, as the key "rows".
package points

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/internal/quote"
	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/nn/dataset"
)

// View is the grid.
type View struct {
	*panel.Context

	first int // the first column on show, when not all fit
}

// New returns the panel.
func New(c *panel.Context) *View { return &View{Context: c} }

const (
	help = "The points that the network learns. A change starts the run again, and goes into the link."

	rowHeight, headingHeight, gap = 30, 26, 6
	narrowestCell, widestCell     = 52, 110
	removeWidth                   = 26
)

// Suits reports whether a run's points can be typed over: they are few, the whole problem, and not a private file's.
func Suits(r *run.Run) bool {
	return r.Set.Whole() && r.Config.Data.Name != setup.OwnData && len(r.Set.Points) <= setup.MaxTypedRows
}

// Card draws the grid on a card of its own.
func (v *View) Card(r ui.Rect) {
	f := v.Frame
	f.Card(r)
	header := r.CutTop(form.HeaderHeight).Inset(form.CardPadding, 0)
	form.Title(f, &header, "points-title", "Points", help)
	if !v.locked() {
		hint := ui.Small.FirstThatFits(header.W, "Click a number to type your own", "")
		f.TextIn(hint, header, ui.Left, ui.Small, f.Theme.Quiet)
	}
	r.CutBottom(gap)
	v.Draw(r)
}

// Open shows the grid in a dialog, for a layout that has no room for its card.
func Open(c *panel.Context) {
	v := New(c)
	c.OpenDialog("point-0-0", func() {
		set := &c.Session.Run.Set
		width := ui.Clamp(float64(len(set.Inputs)+len(set.Labels))*90+60, 420, 960)
		done := ui.Control{ID: "points-close", Name: "Done", On: true, Press: c.CloseDialog}
		c.FixedDialogCard("Points", width, 480, v.Draw, done)
	})
}

// Draw draws the grid, with its headings and buttons kept in sight.
func (v *View) Draw(r ui.Rect) {
	inside := r.Inset(form.CardPadding, 0)
	if !Suits(v.Session.Run) {
		form.Prose(v.Frame, &inside, "points-help", "These points cannot be typed over. Choose a truth table, or Typed points.",
			v.Frame.Theme.Quiet)
		return
	}
	g := rowsOf(v.Session.Run)
	shown := ui.Clamp(int((inside.W-removeWidth)/(narrowestCell+gap)), 1, g.columns())
	v.first = ui.Clamp(v.first, 0, g.columns()-shown)
	width := min(widestCell+gap, (inside.W-removeWidth)/float64(shown))

	heading := r.CutTop(headingHeight).Inset(form.CardPadding, 0)
	for column := v.first; column < v.first+shown; column++ {
		v.heading(heading.CutLeft(width), &g, column)
	}
	needed := float64(len(g.values)) * (rowHeight + gap)
	window := r.CutTop(min(needed, r.H-rowHeight-2*gap))
	v.Frame.Scroll("points", window, form.CardPadding, func(r *ui.Rect) {
		for point := range g.values {
			row := r.CutTop(rowHeight + gap)
			if v.Frame.Shows(row.Inset(0, -2*rowHeight)) { // Tab can then reach a row that is just out of sight.
				v.row(row.Inset(0, gap/2), &g, point, shown, width)
			}
		}
	})
	r.CutTop(gap)
	v.buttons(r.CutTop(rowHeight).Inset(form.CardPadding, 0), &g, shown)
}

func (v *View) locked() bool { return v.Session.Config.Locks("data") || v.Session.Config.Locks("rows") }

// columnName returns x₁, or target 2.
func columnName(g *rows, column int) string {
	switch {
	case column < g.inputs:
		return "x" + form.Either(g.inputs > 1, format.Subscript(column+1), "")
	case g.targets() > 1:
		return fmt.Sprint("target ", column-g.inputs+1)
	}
	return "target"
}

func (v *View) heading(cell ui.Rect, g *rows, column int) {
	name := columnName(g, column)
	short := ui.Tiny.FirstThatFits(cell.W-gap-22, name, strings.Replace(name, "target ", "t", 1), name)
	written := v.Frame.TextIn(short, cell.Inset(1, 0), ui.Left, ui.Tiny, v.Frame.Theme.Quiet)
	cell.CutLeft(written.W + 1)
	if g.canRemove(column) && !v.locked() {
		v.removeButton(cell.CutLeft(24), "remove-column-"+strconv.Itoa(column), "Remove "+name, func(g *rows) {
			if g.canRemove(column) {
				g.removeColumn(column)
			}
		})
	}
}

func (v *View) row(r ui.Rect, g *rows, point, shown int, width float64) {
	for column := v.first; column < v.first+shown; column++ {
		cell := r.CutLeft(width)
		cell.CutRight(gap)
		v.Frame.Field(ui.Control{
			ID: fmt.Sprint("point-", point, "-", column), Name: fmt.Sprint(columnName(g, column), " of point ", point+1),
			Rect: cell, Value: format.Exact(g.values[point][column]), Disabled: v.locked(),
			Enter: func(text string) { v.enter(point, column, text) },
		}, ui.Left)
	}
	if len(g.values) > 1 && !v.locked() {
		v.removeButton(r.CutLeft(24), fmt.Sprint("remove-point-", point), fmt.Sprint("Remove point ", point+1), func(g *rows) {
			if point < len(g.values) && len(g.values) > 1 {
				g.values = slices.Delete(g.values, point, point+1)
			}
		})
	}
}

// enter takes a number as people type it: with a decimal comma, or with the minus sign that the app shows.
func (v *View) enter(point, column int, text string) {
	value, err := strconv.ParseFloat(strings.NewReplacer(",", ".", "−", "-").Replace(strings.TrimSpace(text)), 64)
	if err != nil || !(value >= -setup.MaxTypedValue && value <= setup.MaxTypedValue) {
		v.report(fmt.Errorf("%s is not a number within ±1e12", quote.Text(text)))
		return
	}
	v.report(nil)
	v.change(func(g *rows) {
		if point < len(g.values) && column < g.columns() {
			g.values[point][column] = value
		}
	})
}

// report shows an error where the user is looking. In a dialog, nil takes the last one away.
func (v *View) report(err error) {
	if v.Dialog.Draw != nil {
		v.Say("", err)
	} else if err != nil {
		v.Session.Report(err)
	}
}

// change works on the points as they are when it is called, which another control may have changed since this frame.
func (v *View) change(edit func(*rows)) {
	if !Suits(v.Session.Run) {
		return
	}
	g := rowsOf(v.Session.Run)
	before := setup.FormatRows(g.points())
	edit(&g)
	if after := setup.FormatRows(g.points()); after != before {
		v.Session.Set("rows", after)
	}
}

func (v *View) removeButton(r ui.Rect, id, name string, edit func(*rows)) {
	ink := v.Frame.Theme.Quiet
	if v.Frame.Add(ui.Control{ID: id, Name: name, Rect: r, Press: func() { v.change(edit) }}).Hovered {
		ink = v.Frame.Theme.Text
	}
	at := r.Center()
	v.Frame.Line(1.3, 0, ink, at.Add(-3.5, -3.5), at.Add(3.5, 3.5))
	v.Frame.Line(1.3, 0, ink, at.Add(-3.5, 3.5), at.Add(3.5, -3.5))
}

func (v *View) buttons(r ui.Rect, g *rows, shown int) {
	if shown < g.columns() {
		v.pager(r.CutRight(removeWidth), "points-later", "Later columns", "›", shown, v.first+shown == g.columns())
		v.pager(r.CutRight(removeWidth), "points-earlier", "Earlier columns", "‹", -shown, v.first == 0)
	}
	add := func(thing string, full bool, edit func(*rows)) {
		label := "+ " + thing
		c := ui.Control{
			ID: "add-" + thing, Name: "Add " + form.Either(thing == "input", "an ", "a ") + thing, Disabled: full || v.locked(),
			Rect: r.CutLeft(ui.Small.Width(label) + form.Either(r.W > 240, 20.0, 10)), Press: func() { v.change(edit) },
		}
		r.CutLeft(gap - 2)
		v.Frame.TextIn(label, c.Rect, ui.Center, ui.Small, v.Frame.ButtonFace(c))
	}
	add("point", len(g.values) == setup.MaxTypedRows, func(g *rows) {
		g.addPoint()
		v.Frame.Focus(fmt.Sprint("point-", len(g.values)-1, "-", v.first))
	})
	add("input", g.inputs == dataset.MaxInputs, func(g *rows) {
		g.addInput()
		v.first = g.inputs - shown
	})
	add("target", g.targets() == dataset.MaxClasses, func(g *rows) {
		g.addTarget()
		v.first = g.columns()
	})
}

func (v *View) pager(r ui.Rect, id, name, label string, columns int, disabled bool) {
	c := ui.Control{ID: id, Name: name, Rect: r.Inset(1, 0), Disabled: disabled, Press: func() { v.first += columns }}
	v.Frame.TextIn(label, c.Rect, ui.Center, ui.Body, v.Frame.ButtonFace(c))
}
