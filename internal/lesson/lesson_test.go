package lesson_test

import (
	"bytes"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"xorscope/assets"
	"xorscope/game/ui"
	"xorscope/internal/grade"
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
			if (step.Question == "" && step.Ask == nil) == (step.Goal == nil) || step.Answer == "" {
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
	_, handIn, _ := bytes.Cut(example, []byte("```json"))
	handIn, _, _ = bytes.Cut(handIn, []byte("```"))
	example, _, _ = bytes.Cut(example, []byte("```"))
	l, err := lesson.Parse(example)
	if err != nil {
		t.Fatal(err)
	}
	last := l.Steps[len(l.Steps)-1]
	if last.Goal.Met(finished(t, last.Setup)) || !last.Goal.Met(finished(t, last.Setup+"&rate=2")) {
		t.Error("the example's goal should take a higher rate")
	}
	if marks := grade.New(l).Mark(handIn); marks.Score != 2 {
		t.Errorf("the example's hand-in gets %+v", marks)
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
	r.Measure(run.Unlimited)
	if !goal.Met(r) {
		t.Error("not met once the run was scored")
	}
}

var faults = []struct{ old, new, want string }{
	{`"title": "Mine"`, `“title”: “Mine”`, "line 3 has a curly quote"},
	{`"Mine",`, `"Mine”,`, "line 3 has a curly quote"},
	{`"format": "xorscope-lesson"`, `“format”: “xorscope-lesson”`, "line 2 has a curly quote"},
	{`"format": "xorscope-lesson", `, ``, `line 1: a lesson needs "format": "xorscope-lesson"`},
	{`"xorscope-lesson"`, `"lesson"`, `line 2: a lesson needs "format"`},
	{`"minEpochs": 5`, `"minEpoch": 5`, `did you mean "minEpochs"?`},
	{`"minEpochs": 5`, `"minEpochs": 5, "mayChange": ["rate"]`, `"mayChange" cannot hold "rate"`},
	{`"minEpochs": 5`, `"minEpochs": 5, "solution": "rat=2"`, `"solution": "rat" is not a setup key; did you mean rate?`},
	{`"First."`, `"First.", "ask": {"text": "?"}`, `step 1: "ask": it takes one of`},
	{`"First."`, `"First.", "ask": {"text": "?", "choices": ["a", "b"]}`, `"right" takes the number of the right choice`},
	{`"First."`, `"First.", "ask": {"text": "?", "number": "1"}`, `"number" takes a number`},
	{`"First."`, `"First.", "ask": {"text": "?", "of": "rms"}`, `"of" needs "within"`},
	{`"First."`, `"First.", "ask": {"text": "?", "of": "output", "within": 1}`, `"of" cannot be "output"`},
	{`"First."`, `"First.", "ask": {"text": "?", "of": "output:5", "within": 1}`, `training point 5, and the run has 4`},
	{`"First."`, `"First.", "ask": {"text": "?", "of": "test-rms", "within": 1}`, `which this run does not have`},
	{`"steps": [`, `"table": {"inputs": []}, "steps": [`, `table`},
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

func TestUTF16IsRead(t *testing.T) {
	data, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes([]byte(sample))
	if _, err := lesson.Parse(data); err != nil || !lesson.Is(data) {
		t.Error(err)
	}
}

// The file is one of the first release's own lessons.
func TestVersion1StillOpens(t *testing.T) {
	data, _ := os.ReadFile("testdata/version1.json")
	l, err := lesson.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	if again, err := lesson.Parse(l.Marshal()); err != nil || !reflect.DeepEqual(again, l) {
		t.Errorf("as version 2 it is %+v, %v", again, err)
	}
	// Its goal's keys hold the data and the noise still, and leave the rest to the student.
	task := l.Task(3, "")
	for change, counts := range map[string]bool{"l2=0.03": true, "points=100": true, "noise=0.1": false,
		"edits=0:remove=1": false} {
		r := started(t, task.Setup+"&"+change)
		r.Advance(setup.Moment{}, run.Unlimited)
		if err := task.Check(r); (err == nil) != counts {
			t.Errorf("%s gives %v", change, err)
		}
	}
}

func TestNumbersAreReadAsStudentsTypeThem(t *testing.T) {
	for number, answers := range map[float64][]string{
		-0.25:  {"-0.25", "−0,25", " – .25", "-2.5e-1", "-1/4", "-0,250", "-0.2504"},
		1250:   {"1250", "1,250", "1.250", "1 250", "1'250", "1,250.0", "1.250,0", "+1250."},
		76:     {"76%", "76 %"},
		1.25:   {"1,250"},
		0.3594: {"0.3589"},
	} {
		ask := lesson.Ask{Number: &number, Within: 0.0005}
		for _, answer := range answers {
			if right, err := ask.Mark(answer, nil); !right {
				t.Errorf("%q is not %v: %v", answer, number, err)
			}
		}
	}
	ask := lesson.Ask{Number: new(250.0)}
	if right, err := ask.Mark("0,250", nil); right || err != nil {
		t.Errorf("0,250 gives %v, %v", right, err)
	}
	for _, answer := range []string{"", "NaN", "inf", "0x10", "1_0", "1,2,3", "1/0", "about 3", "1e999"} {
		if _, err := ask.Mark(answer, nil); err == nil {
			t.Errorf("%q is read as a number", answer)
		}
	}
}

// Plain XOR stalls from about one seed in five.
func TestEveryStudentCanMeetTheGoal(t *testing.T) {
	l, err := lesson.Parse([]byte(strings.Replace(string(withGoal(`"status": "solved"`)), "hidden=3", "hidden=2", 1)))
	if err != nil {
		t.Fatal(err)
	}
	seeds := map[string]bool{}
	for i := range 30 {
		task := l.Task(2, fmt.Sprint("s", i))
		seeds[task.Keys.Get("seed")] = true
		if r := finished(t, task.Keys.String()); !task.Goal.Met(r) || task.Check(r) != nil {
			t.Errorf("student %d cannot meet it from %s", i, task.Keys)
		}
	}
	if len(seeds) != 30 {
		t.Errorf("30 students have %d seeds", len(seeds))
	}
	// Hand-ins are marked against these, so they must stay as they are.
	if seed := l.Task(2, "S1024").Keys.Get("seed"); seed != "3555558000" || seed != l.Task(2, "s1024").Keys.Get("seed") {
		t.Errorf("the seed is %s", seed)
	}
}

func TestOtherFilesAreNotLessons(t *testing.T) {
	saved, err := started(t, "hidden=2").Record().Save(setup.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{"", "{", "[]", "null", `"format","xorscope-lesson"`,
		`{"format": "xorscope", "name": "xorscope-lesson"}`, string(saved)} {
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
