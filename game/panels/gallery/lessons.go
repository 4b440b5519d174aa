package gallery

import (
	"fmt"

	"xorscope/game/form"
	"xorscope/game/ui"
	"xorscope/internal/lesson"
)

// lessons lists the page's own lessons and the built-in ones, with how far the student has come in each.
func (v *View) lessons(r *ui.Rect) {
	f, course := v.Frame, v.Session.Course
	builtin, done := lesson.Builtin(), 0
	for _, l := range builtin {
		done += form.Either(course.Progress(l).Finished, 1, 0)
	}
	row := r.CutTop(form.HeaderHeight - 4)
	f.TextIn("Lessons", row, ui.Left, ui.Brand, f.Theme.Text)
	tally := fmt.Sprintf("%d of %d done", done, len(builtin))
	f.Add(ui.Control{ID: "lessons-done", Role: ui.Note, Name: tally,
		Rect: f.TextIn(tally, row, ui.Right, ui.Small, f.Theme.Quiet)})
	for i, item := range v.Session.Store.Contents() {
		if item.Lesson != nil {
			v.lesson(r, fmt.Sprint("own-lesson-", i), "•", item.Lesson, item.Open)
		}
	}
	for i, l := range builtin {
		progress := course.Progress(l)
		step := form.Either(progress.Finished, 1, max(1, progress.Step))
		v.lesson(r, "lesson-"+l.Name, fmt.Sprint(i+1), l, func() { course.Open(l.Name, step) })
	}
}

func (v *View) lesson(r *ui.Rect, id, number string, l *lesson.Lesson, open func()) {
	f, t, progress := v.Frame, v.Frame.Theme, v.Session.Course.Progress(l)
	row, begun := r.CutTop(46), progress.Step > 0 && !progress.Finished
	f.Box(ui.R(row.X, row.Y, row.W, 1), 0, t.Line)
	c := ui.Control{ID: "open-" + id, Name: l.Title, Rect: row.Inset(-6, 3), Press: v.leave(open)}
	c.Disabled = v.Session.Config.Locks("preset")
	switch {
	case progress.Finished:
		c.Name += fmt.Sprintf(", done, with %d of %d points", progress.Score, progress.OutOf)
	case begun:
		c.Name += fmt.Sprintf(", continue at step %d of %d", progress.Step, progress.Steps)
	}
	if f.Add(c).Hovered {
		f.Box(c.Rect, 8, ui.Mix(t.Card, t.Text, 0.06))
	}
	at := row.CutLeft(26).Center()
	if progress.Finished {
		f.Mark(ui.Circle, at, 13, t.Good)
		f.Line(2, 0, t.Card, at.Add(-6, 0), at.Add(-2, 4.5), at.Add(6, -5))
	} else {
		f.Outline(ui.Around(at, 26, 26), 13, 1, t.Border())
		f.Text(number, at, ui.Center, ui.Small, t.Quiet)
	}
	row.CutLeft(10)
	if begun {
		row = row.Inset(0, 5)
		next := fmt.Sprintf("Continue at step %d of %d", progress.Step, progress.Steps)
		f.TextIn(next, row.CutBottom(16), ui.Left, ui.Font{Size: 12, Bold: true}, t.Text)
	}
	f.TextIn(l.Title, row, ui.Left, form.Either(ui.Body.Width(l.Title) <= row.W, ui.Body, ui.Small), t.Text)
}
