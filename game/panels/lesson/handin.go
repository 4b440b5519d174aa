package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"xorscope/game/files"
	"xorscope/game/form"
	"xorscope/game/ui"
	"xorscope/internal/lesson"
	"xorscope/internal/setup"
)

// openHandIn opens the dialog that saves or copies the student's work. With finishing, it also offers to finish.
func (v *View) openHandIn(finishing bool) {
	l, course := v.Session.Lesson, v.Session.Course
	deliver := func(send func(name string, data []byte)) func() {
		return func() {
			work := course.Work(l)
			name, err := setup.MustFind("student").Check(cmp.Or(work.Student, v.student))
			if err != nil {
				v.Say("", errors.New("type your name or student number first, in at most 80 characters"))
				v.Frame.Focus("hand-in-name")
				return
			}
			work.Student = name
			send(fileName(work), work.Marshal())
		}
	}
	buttons := []ui.Control{
		{ID: "hand-in-copy", Name: "Copy", Help: "Copies your work as text, to paste where your teacher asks.",
			Press: deliver(func(name string, data []byte) {
				files.Copy(v.Context, name, string(data))
				course.HandedIn(l)
			})},
		{ID: "hand-in-save", Name: "Save file", On: true,
			Press: deliver(func(name string, data []byte) {
				files.WriteThen(v.Context, name, data, func(string) { course.HandedIn(l) })
			})},
	}
	if finishing {
		buttons = append(buttons, ui.Control{ID: "hand-in-finish", Name: "Finish", Press: func() {
			v.CloseDialog()
			course.Finish()
		}})
	}
	v.OpenDialog(form.Either(course.Student() == "", "hand-in-name", "hand-in-save"), func() {
		v.DialogCard("Hand in", 480, 290+20*float64(min(len(l.Steps), 10)), func(r *ui.Rect) { v.handIn(r, l) }, buttons...)
	})
}

func (v *View) handIn(r *ui.Rect, l *lesson.Lesson) {
	f, course := v.Frame, v.Session.Course
	row := form.Row(f, r, "Your name")
	if course.Student() != "" {
		f.Link(ui.Control{
			ID: "hand-in-other", Name: "Not you?",
			Help: "Starts the lesson for another student. Your work is kept under your name.",
			Rect: row.CutRight(70), Press: func() {
				v.CloseDialog()
				course.Name("")
			},
		}, "Not you?", ui.Right)
	}
	f.Field(ui.Control{
		ID: "hand-in-name", Name: "Your name", Rect: row, Value: cmp.Or(course.Student(), v.student),
		Disabled: course.Student() != "", Enter: func(text string) { v.student = text },
	}, ui.Left)

	progress, work := course.Progress(l), course.Work(l)
	text := fmt.Sprintf("Your score is %d of %d. The file holds your answers and your runs, and your teacher marks it by "+
		"replaying them. Open it here to carry on later.", progress.Score, progress.OutOf)
	form.Prose(f, r, "hand-in-score", text, f.Theme.Text)
	r.CutTop(ui.Gap)
	for i, step := range l.Steps {
		if step.OutOf() > 0 {
			form.Prose(f, r, fmt.Sprint("hand-in-step-", i+1), stepLine(i+1, step, work.Steps[i]), f.Theme.Quiet)
		}
	}
}

// fileName names a hand-in so that those of a class can share a folder.
func fileName(work lesson.Work) string {
	words := strings.FieldsFunc(work.Student, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return fmt.Sprintf("%s-%.40s.work.json", work.Lesson, strings.Join(words, "-"))
}
