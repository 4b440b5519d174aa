package lesson_test

import (
	"bytes"
	"os"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"xorscope/assets"
	"xorscope/game/ui"
	"xorscope/internal/lesson"
	"xorscope/internal/run"
	"xorscope/internal/setup"
)

func TestBuiltinFilesAreValid(t *testing.T) {
	for _, name := range assets.LessonNames {
		data, _ := assets.Lesson(name)
		l, err := lesson.Parse(data)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if l.Name != name || !reflect.DeepEqual(l, lesson.Find(name)) {
			t.Errorf("%s: Find gives %+v, and Parse %+v", name, lesson.Find(name), l)
		}
	}
	if l := lesson.Find("nothing"); l != nil {
		t.Errorf("found %+v", l)
	}
}

func TestBuiltinTextFitsThePanel(t *testing.T) {
	check := func(text string, most int) {
		if length := utf8.RuneCountInString(text); length > most {
			t.Errorf("%q has %d characters, over %d", text, length, most)
		}
		for _, r := range text {
			if glyph, _ := ui.Body.Outlines().GlyphIndex(nil, r); glyph == 0 {
				t.Errorf("the font has no %c, in %q", r, text)
			}
		}
	}
	for _, l := range lesson.Builtin() {
		check(l.Title, 34)
		for i, step := range l.Steps {
			for j, text := range prose(step) {
				check(text, []int{260, 110, 110, 260}[j])
			}
			if (step.Question == "") == (step.Goal == nil) || step.Answer == "" {
				t.Errorf("%s/%d needs either a question or a goal, and an answer", l.Name, i+1)
			}
		}
	}
}

func TestDocsListTheLessonsAndGiveAWorkingExample(t *testing.T) {
	page, err := os.ReadFile("../../docs/lessons.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range lesson.Builtin() {
		if row := "| `#lesson=" + l.Name + "` | " + l.Title + " |"; !bytes.Contains(page, []byte(row)) {
			t.Errorf("no row starts %s", row)
		}
	}
	_, example, _ := bytes.Cut(page, []byte("```json"))
	example, _, _ = bytes.Cut(example, []byte("```"))
	l, err := lesson.Parse(example)
	if err != nil {
		t.Fatal(err)
	}
	last := l.Steps[len(l.Steps)-1]
	if last.Goal.Met(finished(t, last.Setup)) || !last.Goal.Met(finished(t, last.Setup+"&rate=2")) {
		t.Error("the example's goal should take a higher rate")
	}
}

func started(t *testing.T, link string) *run.Run {
	t.Helper()
	keys, _, err := setup.Parse(link)
	if err != nil {
		t.Fatal(err)
	}
	r, err := run.New(keys)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func finished(t *testing.T, link string) *run.Run {
	t.Helper()
	r := started(t, link)
	r.Finish(new(run.Unlimited))
	return r
}

const sample = `{
"format": "xorscope-lesson", "version": 1,
"name": "mine", "title": "Mine",
"steps": [{"text": "First.", "setup": "data=and"},
{"text": "Second.", "setup": "hidden=3&seed=2", "goal": {"text": "Go.", "minEpochs": 5}}]
}`

func withGoal(conditions string) []byte {
	return []byte(strings.Replace(sample, `"minEpochs": 5`, conditions, 1))
}

func TestGoalConditions(t *testing.T) {
	for _, c := range []struct{ conditions, met, unmet string }{
		{`"status": "solved"`, "hidden=2", "epochs=5"},
		{`"status": "diverged"`, "activation=linear&output=linear&rate=100", "epochs=5"},
		{`"stalled": true`, "seed=5", "epochs=5"},
		{`"allRight": true`, "hidden=2", "seed=5"},
		{`"allRight": true`, "data=and", "data=plane&epochs=1"},
		{`"rmsBelow": 0.1`, "hidden=2", "seed=5"},
		{`"testRmsBelow": 0.2`, "data=blobs&epochs=5", "data=spiral&epochs=1"},
		{`"testRmsBelow": 0.2`, "data=blobs&epochs=5", "hidden=2"},
		{`"minEpochs": 5`, "epochs=5", "epochs=4"},
		{`"minSteps": 5`, "epochs=2", "epochs=1"},
		{`"keys": {"rate": "0.50", "activation": "TANH"}`, "activation=tanh&epochs=1", "activation=tanh&rate=1&epochs=1"},
		{`"status": "solved", "keys": {"hidden": "3"}`, "hidden=3", "hidden=2"},
	} {
		l, err := lesson.Parse(withGoal(c.conditions))
		if err != nil {
			t.Fatal(err)
		}
		goal := l.Steps[1].Goal
		if met, unmet := goal.Met(finished(t, c.met)), goal.Met(finished(t, c.unmet)); !met || unmet {
			t.Errorf("%s: %s gives %v, and %s gives %v", c.conditions, c.met, met, c.unmet, unmet)
		}
	}
}

func TestGoalWaitsForAScore(t *testing.T) {
	r, goal := started(t, "hidden=2"), lesson.Goal{RMSBelow: 1}
	if goal.Met(r) {
		t.Error("met before the run was scored")
	}
	if r.Measure(run.Unlimited); !goal.Met(r) {
		t.Error("not met once the run was scored")
	}
}

var faults = []struct{ old, new, want string }{
	{`"Mine",`, `"Mine"`, "line 4 is not valid JSON"},
	{"]\n}", "]\n", "line 5 is not valid JSON"},
	{"]\n}", "]\n}\n}", "line 7 is not valid JSON"},
	{"First.", "Fir\xe9st.", "not UTF-8"},
	{`"version": 1`, `"version": 3, "quiz": 1`, "needs a newer xorscope"},
	{`"version": 1,`, ``, `"version" must be the number 2`},
	{`"title"`, `"titel"`, `unknown field "titel"; did you mean "title"?`},
	{`"Mine"`, `7`, `"title" takes text in quotes`},
	{`"Mine"`, `" "`, `"title" is missing`},
	{`"mine"`, `"a/b"`, `"name" cannot be "a/b"`},
	{`"steps": [`, `"steps": [` + strings.Repeat("{},", lesson.MaxSteps), "has 52 steps; it takes 1 to 50"},
	{`"steps": [`, `"steps": [3,`, "step 1: it must be an object"},
	{`"steps": [`, `"steps": [null,`, `step 1: "text" is missing`},
	{"First.", strings.Repeat("é", 1001), `step 1: "text" has 1001 characters`},
	{"First.", strings.Repeat("x", lesson.MaxBytes), "at most 16 MB"},
	{"First.", `One.\nTwo.`, `step 1: "text" takes one paragraph`},
	{`, "setup": "data=and"`, ``, `step 1: "setup" is missing`},
	{"hidden=3", "hidden=999", `step 2: "setup": hidden cannot be "999"`},
	{"hidden=3", "weights=1,2", `step 2: "setup": weights has 2 numbers`},
	{"hidden=3", "data=file", `step 2: "setup": data=file needs the data`},
	{"hidden=3", "lesson=linear", `step 2: "setup": `},
	{`"goal"`, `"aim"`, `step 2: unknown field "aim"`},
	{`"text": "Go.", `, ``, `step 2: "goal": "text" is missing`},
	{`"minEpochs": 5`, `"keys": {}`, `step 2: "goal": it needs a condition`},
	{`"minEpochs": 5`, `"minEpochs": 0.5`, `minEpochs" takes a whole number`},
	{`"minEpochs": 5`, `"rmsBelow": -1`, `"rmsBelow" cannot be negative`},
	{`"minEpochs": 5`, `"status": "done"`, `"status" cannot be "done"`},
	{`"minEpochs": 5`, `"keys": {"size": "3"}`, `"size" is not a setup key`},
	{`"minEpochs": 5`, `"keys": {"rate": "fast"}`, `rate cannot be "fast"`},
	{`"minEpochs": 5`, `"keys": {"rate": 1}`, `takes text in quotes`},
	{`"minEpochs": 5`, `"keys": {"view": "step"}`, `view is not a setting`},
}

func TestParseSaysWhatIsWrong(t *testing.T) {
	for _, fault := range faults {
		data := []byte(strings.Replace(sample, fault.old, fault.new, 1))
		if _, err := lesson.Parse(data); err == nil || !strings.Contains(err.Error(), fault.want) {
			t.Errorf("got %v, want %s", err, fault.want)
		}
		if !lesson.Is(data) {
			t.Errorf("the file with %s is not taken for a lesson", fault.want)
		}
	}
}

func TestWindowsTextIsRead(t *testing.T) {
	data := []byte("\uFEFF" + strings.ReplaceAll(sample, "\n", "\r\n"))
	want, _ := lesson.Parse([]byte(sample))
	if got, err := lesson.Parse(data); err != nil || !lesson.Is(data) || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestOtherFilesAreNotLessons(t *testing.T) {
	saved, err := started(t, "hidden=2").Record().Save(setup.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{"", "{", "[]", "null", `"format","xorscope-lesson"`, `{"format": "xorscope", "name": "xorscope-lesson"}`, string(saved)} {
		if _, err := lesson.Parse([]byte(text)); err == nil || lesson.Is([]byte(text)) {
			t.Errorf("%.60q is taken for a lesson", text)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, l := range lesson.Builtin() {
		f.Add(l.Marshal())
	}
	for _, fault := range faults {
		if len(fault.new) < 100 { // Large seeds slow the fuzzer down.
			f.Add([]byte(strings.Replace(sample, fault.old, fault.new, 1)))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		l, err := lesson.Parse(data)
		if err != nil {
			return
		}
		file := l.Marshal()
		if again, err := lesson.Parse(file); err != nil || !lesson.Is(file) || !reflect.DeepEqual(l, again) {
			t.Errorf("%s comes back as %+v, %v", file, again, err)
		}
	})
}
