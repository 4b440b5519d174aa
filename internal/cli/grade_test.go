package cli

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"xorscope/internal/lesson"
)

const homework = `{"format": "xorscope-lesson", "version": 2, "name": "rate", "title": "Rates", "steps": [
	{"text": "Read this.", "setup": "hidden=3"},
	{"text": "Solve it.", "setup": "hidden=4&rate=0&lock=hidden",
	 "goal": {"text": "Solve XOR.", "status": "solved", "solution": "rate=2"},
	 "ask": {"text": "Which is faster?", "choices": ["A rate of 0", "A rate of 2"], "right": 2}}]}`

// handIn does the homework as a student would, with the given changes to her own run.
func handIn(t testing.TB, student, changes, answer string) string {
	l, err := lesson.Parse([]byte(homework))
	if err != nil {
		t.Fatal(err)
	}
	link := l.Task(2, student).Keys.Results().String() + "&" + changes
	return string(lesson.Work{Lesson: "rate", Student: student,
		Steps: []lesson.StepWork{{}, {Run: link, Answer: answer}}}.Marshal())
}

func TestGrade(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.MkdirAll("work/late/.hidden", 0o700); err != nil {
		t.Fatal(err)
	}
	write(t, "work/lesson.json", homework)
	write(t, "work/.DS_Store", "")
	write(t, "work/late/.hidden/old.json", "")
	files := []struct{ name, text, marks, note string }{
		{"a.json", handIn(t, "s1", "rate=2", "2"), "s1,2,2,,2", "2 hand-ins have this name"},
		{"b.json", handIn(t, "=1+1", "rate=2", "1"), "'=1+1,1,2,,1", ""},
		{"c.json", handIn(t, "s3", "rate=2&hidden=8", "2"), "s3,1,2,,1", "step 2: the run does not count"},
		{"d.json", handIn(t, "s4", "rate=2", "2")[:60], "d.json,,2,,", "not marked: "},
		{"e.json", strings.Repeat(" ", lesson.MaxWorkBytes) + handIn(t, "s5", "", ""), "e.json,,2,,", "not marked: "},
		{"f.json", handIn(t, "s6", "epochs=1000000000", "1"), "s6,0,2,,0", "step 2: the run does not count"},
		{"late/a.json", handIn(t, "s1", "rate=2&at=1", "2"), "s1,1,2,,1", "does not meet the goal"},
	}
	for _, file := range files {
		write(t, "work/"+file.name, file.text)
	}
	rows := records(t, "grade work/lesson.json work")
	if len(rows) != 1+len(files) || strings.Join(rows[0], ",") != "student,score,outOf,step1,step2,file,note" {
		t.Fatalf("got %q", rows)
	}
	for i, file := range files {
		row := rows[i+1]
		if strings.Join(row[:5], ",") != file.marks || !strings.Contains(row[6], file.note) || file.note == "" && row[6] != "" {
			t.Errorf("%s: got %q, want %s and %q", file.name, row, file.marks, file.note)
		}
	}
	if row := records(t, "grade linear work/a.json")[1]; !strings.Contains(row[len(row)-1], `for the lesson "rate"`) {
		t.Errorf("under a built-in lesson, got %q", row)
	}
	for line, want := range map[string]string{
		"work/lesson.json":      "grade takes a lesson",
		"work/lesson.json wrok": "cannot read wrok",
		"work/a.json work":      "work/a.json: ",
	} {
		if r := execute("grade " + line); r.status != 2 || r.stdout != "" || !strings.Contains(r.stderr, want) {
			t.Errorf("%s: %+v", line, r)
		}
	}
}

func BenchmarkGrade300(b *testing.B) {
	b.Chdir(b.TempDir())
	os.WriteFile("lesson.json", []byte(homework), 0o600)
	for student := range 300 {
		name := fmt.Sprint("s", student)
		os.WriteFile(name+".json", []byte(handIn(b, name, "rate=0.5", "2")), 0o600)
	}
	for b.Loop() {
		if r := execute("grade lesson.json ."); strings.Count(r.stdout, "\n") != 301 {
			b.Fatal(r)
		}
	}
}
