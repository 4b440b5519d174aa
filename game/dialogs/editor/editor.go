// Package editor is the dialogs in which a teacher writes a lesson: one for the whole, and one for a step.
package editor

import (
	"fmt"
	"slices"

	"xorscope/game/files"
	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/draft"
	"xorscope/internal/lesson"
)

// editor reads the draft afresh in each action, since a field that loses the focus changes it just before a button is pressed.
type editor struct{ *panel.Context }

func (e editor) draft() *draft.Draft { return e.Session.Author.Draft }

func (e editor) change(change func(*draft.Draft)) {
	e.Session.Author.Change(e.draft().With(change))
	e.Say("", nil)
}

// Open shows the lesson that is being written. If there is none, it starts one, or takes up the one that is open from a file.
func Open(c *panel.Context) {
	author := c.Session.Author
	if l := author.Editable(); author.Draft == nil && l != nil {
		author.Change(draft.From(l))
	} else if author.Draft == nil {
		author.Change(&draft.Draft{AskName: true})
	}
	c.Session.Course.Leave()
	e := editor{c}
	c.OpenDialog(form.Either(e.draft().Title == "", "editor-title", "editor-add"), e.drawLesson)
}

// Buttons returns the controls that lead to the editor: one to start with, and two while a lesson is being written.
func Buttons(c *panel.Context) []ui.Control {
	author := c.Session.Author
	open := ui.Control{
		ID: "write-lesson", Name: "Write a lesson…", Press: func() { Open(c) },
		Help: "Makes a lesson of runs that you set up, with questions and goals that are marked.",
	}
	switch {
	case !author.Allowed():
		return nil
	case author.Draft != nil:
		open.Name = "Your lesson…"
		return []ui.Control{editor{c}.addButton("add-step"), open}
	case author.Editable() != nil:
		open.Name = "Edit the lesson…"
	}
	return []ui.Control{open}
}

func (e editor) addButton(id string) ui.Control {
	return ui.Control{ID: id, Name: "Add as a step", Help: "Adds the run on show to the end of your lesson.", Press: func() {
		index := len(e.draft().Steps)
		next, err := e.draft().WithRun(index, e.Session.Author.RunOnShow(false))
		if err != nil {
			Open(e.Context)
			e.Say("", err)
			return
		}
		e.Session.Author.Change(next)
		e.openStep(index)
	}}
}

func (e editor) drawLesson() {
	f, d := e.Frame, e.draft()
	try := ui.Control{
		ID: "editor-try", Name: "Try as a student", Press: e.try,
		Help: "Opens the lesson from its first step. Share then gives it out as one file.",
	}
	save := ui.Control{ID: "editor-save", Name: "Save file", On: true, Press: e.save}
	e.DialogCard("Your lesson", 640, 370+stepHeight*float64(min(len(d.Steps), 6)), func(r *ui.Rect) {
		f.Field(ui.Control{
			ID: "editor-title", Name: "Title", Rect: form.Row(f, r, "Title"), Value: d.Title,
			Enter: func(text string) { e.change(func(d *draft.Draft) { d.Title = draft.Paragraph(text) }) },
		}, ui.Left)
		f.Checkbox(ui.Control{
			ID: "editor-names", Name: "Students give their names", Rect: r.CutTop(form.RowHeight), On: d.AskName,
			Help:  "Each student then works on seeds of her own, where a step allows it.",
			Press: func() { e.change(func(d *draft.Draft) { d.AskName = !d.AskName }) },
		}, "Students give their names")
		form.Section(f, r, "STEPS")
		for index := range d.Steps {
			e.stepRow(r.CutTop(stepHeight), index)
		}
		form.Prose(f, r, "editor-hint", "Each step opens a run. Close this, set one up, and press Add as a step in Settings.",
			f.Theme.Quiet)
		r.CutTop(ui.Gap)
		form.ButtonRow(f, r, 0, e.addButton("editor-add"), ui.Control{
			ID: "editor-undo", Name: "Undo", Help: "Takes back your last change to the lesson.",
			Disabled: !e.Session.Author.CanUndo(), Press: e.Session.Author.Undo,
		})
		const label = "Put this lesson away"
		f.Link(ui.Control{ID: "editor-end", Name: label, Rect: r.CutTop(form.RowHeight), Press: e.putAway}, label, ui.Left)
	}, try, save)
}

const stepHeight = 48

func (e editor) stepRow(row ui.Rect, index int) {
	f, steps := e.Frame, e.draft().Steps
	row = row.Inset(0, 4)
	button := func(id, name string, width float64, disabled bool, press func()) ui.Control {
		c := ui.Control{ID: fmt.Sprint("editor-", id, "-", index), Name: fmt.Sprintf(name, index+1), Disabled: disabled,
			Press: press}
		c.Rect = row.CutRight(width).Inset(0, 4)
		row.CutRight(4)
		return c
	}
	move := func(by int) func() {
		return func() {
			e.change(func(d *draft.Draft) { d.Steps[index], d.Steps[index+by] = d.Steps[index+by], d.Steps[index] })
		}
	}
	remove := button("remove", "Remove step %d", 28, false, func() {
		e.change(func(d *draft.Draft) { d.Steps = slices.Delete(d.Steps, index, index+1) })
	})
	down := button("down", "Move step %d down", 32, index == len(steps)-1, move(1))
	up := button("up", "Move step %d up", 32, index == 0, move(-1))
	edit := button("edit", "Edit step %d", 48, false, func() { e.openStep(index) })

	text, detail, ink := fmt.Sprintf("%d. %s", index+1, steps[index].Text), parts(steps[index]), f.Theme.Quiet
	if gap := draft.Gap(steps[index]); gap != "" {
		detail, ink = "Not ready: "+gap, f.Theme.Bad
	}
	f.Add(ui.Control{ID: fmt.Sprint("editor-step-", index), Role: ui.Note, Name: text + " " + detail, Rect: row})
	f.TextIn(text, row.CutTop(22), ui.Left, ui.Body, f.Theme.Text)
	f.TextIn(detail, row, ui.Left, ui.Tiny, ink)
	for i, c := range []ui.Control{edit, up, down} {
		f.TextIn([]string{"Edit", "↑", "↓"}[i], c.Rect, ui.Center, ui.Body, f.ButtonFace(c))
	}
	form.CloseButton(f, remove.Rect, remove.ID, remove.Name, remove.Press)
}

// parts says what is marked in a step.
func parts(step lesson.Step) string {
	switch {
	case step.Goal != nil && step.Ask != nil:
		return "A goal and a question"
	case step.Goal != nil:
		return "A goal"
	case step.Ask != nil:
		return "A question"
	}
	return "Nothing to mark"
}

func (e editor) try() {
	l, err := e.draft().Lesson()
	if err == nil {
		err = e.Session.Course.Start(l, 1)
	}
	e.Say("", err)
	if err == nil {
		e.CloseDialog()
	}
}

func (e editor) save() {
	d := e.draft()
	l, err := d.Lesson()
	e.Say("", err)
	if err == nil {
		files.WriteThen(e.Context, l.Name+".lesson.json", l.Marshal(), func(string) {
			e.Session.Author.MarkSaved(d, l)
			e.Say("Saved. You mark the hand-ins with this file, so keep it.", nil)
		})
	}
}

// putAway asks first if that would lose work.
func (e editor) putAway() {
	const warning = "This lesson is not saved. Press “Put this lesson away” again to lose it."
	if d := e.draft(); !d.Saved && len(d.Steps) > 0 && e.Dialog.Message != warning {
		e.Say(warning, nil)
		return
	}
	e.CloseDialog()
	e.Session.Author.Change(nil)
}
