package lesson_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"xorscope/game/apptest"
	"xorscope/game/ui"
	"xorscope/internal/grade"
	"xorscope/internal/lesson"
	"xorscope/internal/setup"
)

const homework = `{"format": "xorscope-lesson", "version": 2, "name": "mine", "title": "Mine", "askName": true, "steps": [
{"text": "One.", "setup": "hidden=3&autoplay=false", "answer": "Because.", "ask": {"text": "Which?", "right": 2,
 "choices": ["A", "A choice that is far too long to fit on one line of a phone, and so has to be wrapped", "C"]}},
{"text": "Two.", "setup": "hidden=3&at=5", "ask": {"text": "Epochs?", "of": "epochs"}}]}`

func TestAStudentAnswersAndHandsIn(t *testing.T) {
	for _, size := range []ui.Point{{X: 1280, Y: 720}, {X: 720, Y: 400}, {X: 320, Y: 568}} {
		a := apptest.Open(t, "", size.X, size.Y)
		tidy := func() {
			if faults := append(a.Faults(), a.Untidiness()...); faults != nil {
				t.Errorf("at %v: %q", size, faults)
			}
		}
		a.Session.Paste(homework)
		a.Settle()
		a.Enter("lesson-student", "Ada")
		a.Click("lesson-choice-1")
		if text := a.Control("lesson-answer").Name; !strings.HasPrefix(text, "Not right: it is “A choice") {
			t.Errorf("the mark is %q", text)
		}
		tidy()
		a.Click("lesson-next")
		a.Enter("lesson-number", "5,0")
		tidy()
		a.Click("lesson-next")
		a.Click("hand-in-copy")
		if marks := grade.New(a.Session.Lesson).Mark([]byte(a.Copied)); marks.Student != "Ada" || marks.Score != 1 {
			t.Errorf("%s gets %+v", a.Copied, marks)
		}
		a.Click("hand-in-finish")
		if a.Session.Lesson != nil || a.Session.Store.Unsaved() {
			t.Error("the lesson is not over")
		}
	}
}

func TestNothingMovesWhenAStepIsDone(t *testing.T) {
	checked := 0
	for _, size := range []ui.Point{{X: 1280, Y: 720}, {X: 360, Y: 740}} {
		a := apptest.Open(t, "", size.X, size.Y)
		for _, l := range lesson.Builtin()[:3] {
			for i, step := range l.Steps {
				a.Session.Load(fmt.Sprint("lesson=", setup.LessonStep{Name: l.Name, Step: i + 1}))
				a.Settle()
				before := below(a)
				a.Session.Course.Reveal()
				if step.Ask != nil {
					a.Session.Course.Answer("1")
				}
				a.Settle()
				answer := a.Control("lesson-answer")
				if below(a) != before || answer.Visible.H < answer.Rect.H-1 {
					t.Errorf("at %v, %s/%d moves the cards or hides its answer", size, l.Name, i+1)
				}
				checked++
			}
		}
	}
	if checked < 20 {
		t.Errorf("only %d steps were checked", checked)
	}
}

// below returns the place of the first tab, which lies below the lesson.
func below(a *apptest.App) ui.Rect {
	return a.Frame.Controls[slices.IndexFunc(a.Frame.Controls, func(c ui.Control) bool { return c.Role == ui.Tab })].Rect
}
