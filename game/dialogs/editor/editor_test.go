package editor_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"xorscope/game/apptest"
	"xorscope/internal/lesson"
	"xorscope/internal/run"
	"xorscope/internal/setup"
)

// teacher drives the app through its controls.
type teacher struct{ *apptest.App }

func begin(t *testing.T, link string, width, height float64) teacher {
	a := teacher{apptest.Open(t, link, width, height)}
	a.Click("settings")
	a.Click("write-lesson")
	a.write("editor-title", " The  rate! ")
	return a
}

func (a teacher) write(id, text string) {
	a.T.Helper()
	a.Control(id).Enter(text)
	a.Settle()
}

func (a teacher) choose(id, option string) {
	a.T.Helper()
	c := a.Control(id)
	c.Choose(slices.Index(c.Options, option))
	a.Settle()
}

func (a teacher) hears(want string) {
	a.T.Helper()
	if got := a.Control("dialog-message").Name; !strings.Contains(got, want) {
		a.T.Fatalf("the dialog says %q, want %q", got, want)
	}
}

func (a teacher) saved() *lesson.Lesson {
	a.T.Helper()
	l, err := a.Session.Author.Draft.Lesson()
	if err == nil {
		l, err = lesson.Parse(l.Marshal())
	}
	if err != nil {
		a.T.Fatal(err)
	}
	return l
}

func TestWritingALesson(t *testing.T) {
	a := begin(t, "hidden=4&rate=0.01&epochs=2000&autoplay=false&theme=dark", 1280, 720)
	a.Click("editor-add")
	a.hears("it needs its text")
	a.write("step-text", "Find a rate\nthat works.")
	a.choose("step-goal", "Solve the problem")
	a.Click("step-lock-network")
	a.hears("All students get your seed")
	a.Click("step-solution")
	a.hears("does not meet the goal")
	a.Click("step-done")

	a.Session.Set("rate", "2")
	a.Session.Run.Advance(setup.End, run.Unlimited)
	a.Settle()
	a.Click("add-step")
	a.write("step-text", "Watch.")
	a.choose("step-ask", "A choice")
	a.write("step-question", "Is it quick?")
	a.choose("step-right", "No")
	a.write("step-choices", "No\n\nYes\nIt depends\n")
	a.Click("step-all")
	a.Click("editor-edit-0")
	a.Click("step-solution")
	a.hears("Each student gets a seed of her own")
	a.Click("step-all")
	a.Click("editor-up-1")
	a.Click("editor-remove-0")
	a.Click("editor-undo")

	l := a.saved()
	first, second := l.Steps[0], l.Steps[1]
	got := fmt.Sprintln(l.Name, l.Title, first.Setup, first.Ask.Choices, first.Ask.Right, second.Text, second.Goal.Solution)
	const want = "the-rate The rate! hidden=4&rate=2&epochs=2000&autoplay=false [No Yes It depends] 1 Find a rate that " +
		"works. rate=2\n"
	if got != want || !l.Task(2, "").Keys.Shown().Locks("hidden") {
		t.Errorf("got %s, want %s", got, want)
	}
	a.Click("editor-try")
	if !a.Session.Course.NeedsName() || a.Session.Lesson.Title != l.Title {
		t.Errorf("the lesson on trial is %+v", a.Session.Lesson)
	}
}

func TestADraftAndItsTableSurviveAReload(t *testing.T) {
	a := begin(t, "autoplay=false", 1280, 720)
	a.Click("dialog-close")
	a.Session.OpenFile("pets.csv", []byte("size,mass,pet\n1,2,cat\n8,9,dog\n2,1,cat\n"))
	a.Settle()
	a.Click("add-step")
	a.choose("step-ask", "A number from her run")
	a.Click("step-done")
	a.Session.OpenFile("other.csv", []byte("a,b\n1,2\n3,5\n4,9\n"))
	a.Settle()
	a.Click("add-step")
	a.hears("a lesson carries one table")

	b := teacher{apptest.Open(t, "autoplay=false", 1280, 720)}
	if err := b.Session.Store.Resume(a.Session.Store.Snapshot(), a.Session.Store.Files().Marshal(), "hidden=3"); err != nil {
		t.Fatal(err)
	}
	if !b.Session.Store.Unsaved() {
		t.Error("the draft does not count as unsaved work")
	}
	b.Settle()
	b.Click("settings")
	b.Click("write-lesson")
	b.Click("editor-save")
	b.hears("step 1 is not ready")
	b.Click("editor-end")
	b.hears("not saved")
	b.Click("editor-edit-0")
	b.write("step-text", "Pets.")
	b.write("step-question", "What is the error?")
	if l := b.saved(); l.Table == nil || l.Table.Inputs[0].Name != "size" {
		t.Errorf("the lesson's table is %+v", l.Table)
	}
}

func TestALessonFromAFileCanBeTakenUpUnchanged(t *testing.T) {
	l := lesson.Builtin()[0]
	a := teacher{apptest.Open(t, "autoplay=false", 1280, 720)}
	a.Session.OpenFile("lesson.json", l.Marshal())
	a.Settle()
	a.Click("settings")
	a.Click("write-lesson")
	for index := range l.Steps {
		a.Click(fmt.Sprint("editor-edit-", index))
		a.hears("The step is ready")
		a.Click("step-all")
	}
	if got := a.saved().Marshal(); string(got) != string(l.Marshal()) {
		t.Errorf("got %s", got)
	}
}

func TestEveryKindOfGoalAndQuestionGivesAReadyStep(t *testing.T) {
	a := begin(t, "data=circle&points=40&epochs=2&autoplay=false", 360, 640)
	a.Click("editor-add")
	a.write("step-text", "Look.")
	a.choose("step-ask", "A number from her run")
	a.write("step-question", "What is it?")
	checked := 0
	for _, id := range []string{"step-of", "step-goal", "step-ask"} {
		for _, option := range slices.Backward(a.Control(id).Options) {
			a.choose(id, option)
			a.hears("The step is ready")
			if option == "" {
				t.Errorf("%s has an option with no title", id)
			}
			checked++
		}
	}
	if checked < 20 {
		t.Errorf("only %d options were tried", checked)
	}
}

func TestAPageWithLocksHasNoEditor(t *testing.T) {
	a := apptest.Open(t, "autoplay=false", 1280, 720)
	if err := a.Session.Follow("lock=rate&autoplay=false"); err != nil {
		t.Fatal(err)
	}
	a.Settle()
	a.Click("settings")
	if a.Frame.Find("write-lesson") != nil {
		t.Error("a student could write her way past the locks")
	}
}
