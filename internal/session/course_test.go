package session

import (
	"fmt"
	"strings"
	"testing"

	"xorscope/internal/grade"
	"xorscope/internal/setup"
)

func TestUndoGoesBackToTheStep(t *testing.T) {
	s := load(t, "lesson=by-hand")
	edit(s, setup.SetWeight, 2, -5)
	s.Course.Open("by-hand", 2)
	s.Undo()
	arrive(s)
	if s.Config.Lesson.Step != 1 || !s.Course.Standing().GoalMet {
		t.Errorf("undoing Continue gives %s", s.Link())
	}
	s.Undo()
	arrive(s)
	if standing := s.Course.Standing(); standing.GoalMet || !standing.GoalScored {
		t.Errorf("undoing the solution gives %+v", standing)
	}
	s.Redo()
	s.Redo()
	arrive(s)
	if s.Config.Lesson.Step != 2 || s.Course.Standing() != (Standing{}) {
		t.Errorf("step 2 has %+v", s.Course.Standing())
	}
}

func TestAShortcutMeetsNoGoal(t *testing.T) {
	s := load(t, "lesson=by-hand")
	edit(s, setup.LabelPoint, 1, 0)
	edit(s, setup.LabelPoint, 2, 0)
	if standing := s.Course.Standing(); standing.GoalScored || !strings.Contains(standing.Objection, "targets") {
		t.Errorf("flipping the targets gives %+v", standing)
	}
	edit(s, setup.LabelPoint, 1, 1)
	edit(s, setup.LabelPoint, 2, 1)
	edit(s, setup.SetWeight, 2, -5)
	if !s.Course.Standing().GoalMet {
		t.Errorf("flipping them back gives %+v", s.Course.Standing())
	}

	s = load(t, "lesson=and-xor")
	s.Set("target", "0.2")
	seek(s, 5000)
	if standing := s.Course.Standing(); standing.GoalScored || !strings.Contains(standing.Objection, "Target") {
		t.Errorf("a loose target gives %+v", standing)
	}
}

func TestTheStartOfALessonIsClean(t *testing.T) {
	s := load(t, "theme=dark")
	s.Paste(homework)
	s.Course.Name("Teacher")
	s.Course.Open("file", 2)
	s.Set("rate", "2")
	s.Set("view", "error")
	for range 2 {
		keys, _ := s.Course.Shared()
		bundle, _ := s.Store.Bundle(keys)
		reader := New()
		reader.Store.Unbundle(bundle, "")
		arrive(reader)
		wantLink(t, reader, "theme=dark&lesson=file")
		if reader.Run.Now().Epoch != 7 || !reader.Course.NeedsName() {
			t.Errorf("the reader is at %v", reader.Run.Now())
		}
		s.Course.Finish()
	}
}

// doHomework answers every step rightly, with a reload after each.
func doHomework(t *testing.T, student string) *Session {
	s := load(t, "")
	s.Paste(homework)
	s.Course.Name(student)
	s.Course.Answer("2")
	s = reload(t, s, "{}")
	s.Course.Open("file", 2)
	s.Set("rate", "2")
	seek(s, 1000)
	s = reload(t, s, "{}")
	s.Course.Open("file", 3)
	s.Seek(s.Run.Later(1))
	if s.Course.Answer("about one") == nil {
		t.Error("a word was marked")
	}
	s.Course.Answer(strings.NewReplacer(".", ",", "-", "−").Replace(fmt.Sprintf("%.4f", s.Run.Weights()[8])))
	return reload(t, s, "{}")
}

func TestHomeworkIsMarkedAsTheAppMarkedIt(t *testing.T) {
	ada, bo := doHomework(t, "Ada L"), doHomework(t, "Bo & 波")
	if ada.Run.Config.Seed == bo.Run.Config.Seed {
		t.Error("two students share a seed")
	}
	l := ada.Lesson
	for _, s := range []*Session{ada, bo} {
		handIn := s.Course.Work(s.Lesson).Marshal()
		marks := grade.New(l).Mark(handIn)
		if s.Course.Progress(s.Lesson).Score != 3 || marks.Score != 3 || marks.Student != s.Course.Student() {
			t.Errorf("the app gives %+v, and %s gets %+v", s.Course.Progress(s.Lesson), handIn, marks)
		}
		later := load(t, "")
		later.Paste(homework)
		later.OpenFile("work", handIn)
		if later.Course.Progress(later.Lesson).Score != 3 {
			t.Errorf("the hand-in opens with %q", later.Notice.Text)
		}
	}
	copied := ada.Course.Work(l)
	copied.Student = "Cy"
	if marks := grade.New(l).MarkWork(copied); marks.Score != 1 {
		t.Errorf("another's runs get %+v", marks)
	}
}

func TestTheFirstAnswerCounts(t *testing.T) {
	s := load(t, "")
	s.Paste(homework)
	s.Course.Name("Ada")
	s.Course.Answer("1")
	s.Undo()
	s.Redo()
	s.Course.Answer("2")
	if standing := s.Course.Standing(); standing.Right || !standing.Revealed || !s.Store.Unsaved() {
		t.Errorf("she stands at %+v", standing)
	}
}
