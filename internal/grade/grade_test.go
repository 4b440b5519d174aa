package grade

import (
	"fmt"
	"strings"
	"testing"

	"xorscope/internal/lesson"
)

const homework = `{"format": "xorscope-lesson", "version": 2, "name": "rate", "title": "The rate", "steps": [
{"text": "One.", "setup": "hidden=3", "ask": {"text": "Which?", "choices": ["A", "B"], "right": 2}},
{"text": "Two.", "setup": "hidden=3&rate=0.1&epochs=1000&lock=hidden",
 "goal": {"text": "Solve it.", "status": "solved", "keys": {"epochs": "1000"}, "solution": "rate=2"}},
{"text": "Three.", "setup": "preset=backprop&autoplay=false", "fixed": true,
 "ask": {"text": "The output for 0, 0?", "of": "output:1", "within": 0.001}},
{"text": "Four.", "setup": "data=or&hidden=none&weights=10,10,-15&hide=play,step&autoplay=false",
 "goal": {"text": "By hand.", "allRight": true}}]}`

func marker(t testing.TB) Marker {
	l, err := lesson.Parse([]byte(homework))
	if err != nil {
		t.Fatal(err)
	}
	return New(l)
}

func handIn(steps string) []byte {
	return []byte(`{"format": "xorscope-work", "version": 1, "lesson": "rate", "student": "s1024", "steps": [` + steps + `]}`)
}

const allRight = `{"answer": "2"}, {"run": "hidden=3&rate=2&epochs=1000"}, {"answer": "0,590"},
{"run": "data=or&hidden=none&weights=10,10,-15&edits=0:weight=2,-5&at=0"}`

func TestRightWorkGetsEveryPoint(t *testing.T) {
	if r := marker(t).Mark(handIn(allRight)); r.Score != 4 || r.OutOf != 4 || r.Student != "s1024" || r.Err != nil {
		t.Errorf("got %+v", r)
	}
}

func TestWrongWorkGetsNothing(t *testing.T) {
	second := func(run string) string { return `{}, {"run": "` + run + `"}` }
	m := marker(t)
	for steps, reason := range map[string]string{
		`{"answer": "1", "right": true, "score": 9}`: "",
		`{"answer": "7"}`:             "not one of the choices",
		`{}, {}, {"answer": "0.592"}`: "",
		`{}, {}, {"answer": "0.5", "run": "data=and&init=zero&at=0"}`:         "changes Problem",
		`{}, {}, {}, {"run": "data=or&hidden=none&weights=10,10,-15&rate=9"}`: "allows no training",

		second("hidden=3&rate=0.1&epochs=1000"):                                 "does not meet the goal",
		second("hidden=3&rate=2&epochs=1000&at=5"):                              "does not meet the goal",
		second("hidden=4&rate=2&epochs=1000"):                                   "changes Hidden units",
		second("hidden=3&rate=2&epochs=5000"):                                   "changes Epoch limit",
		second("hidden=3&rate=2&epochs=1000&edits=1:epochs=9000;2:epochs=1000"): "changes Epoch limit",
		second("data=or&hidden=3&rate=2&epochs=1000"):                           "changes Problem",
		second("hidden=3&rate=2&epochs=1000&target=0.3"):                        "changes Target error",
		second("hidden=3&rate=2&epochs=1000&edits=0:label=3,1"):                 "changes the points",
		second("hidden=3&rate=2&epochs=1000&seed=2000000000"):                   "not the student's own",
		second("data=file"):                                                     "needs the data",
		second("hiden=3"):                                                       "did you mean hidden?",
		second("data=circle&points=5000&hidden=128,128&epochs=1e9&target=0"):    "changes",
		second("hidden=3&epochs=1000&trainer=anneal&cycles=100000&features=x1"): "too long",
	} {
		r := m.Mark(handIn(steps))
		var reasons string
		for _, step := range r.Steps {
			reasons += step.Reason
		}
		if r.Score != 0 || r.Err != nil || !strings.Contains(reasons, reason) || reason == "" && reasons != "" {
			t.Errorf("%s gets %+v", steps, r)
		}
	}
}

func TestADamagedHandInIsRefusedWithItsReason(t *testing.T) {
	whole, m := string(handIn(allRight)), marker(t)
	for data, reason := range map[string]string{
		whole[:len(whole)-9]:                             "line 2 is not valid JSON",
		strings.Replace(whole, `"rate"`, `"other"`, 1):   `for the lesson "other"`,
		strings.Replace(whole, `"2"`, `[2]`, 1):          `"answer" takes text in quotes`,
		strings.Replace(whole, `: 1,`, `: 2,`, 1):        "newer xorscope",
		string(handIn("{},{},{},{},{}")):                 "it has 5 steps",
		whole + strings.Repeat(" ", lesson.MaxWorkBytes): "at most 4 MB",
		homework: `needs "format": "xorscope-work"`,
	} {
		if r := m.Mark([]byte(data)); r.Err == nil || !strings.Contains(r.Err.Error(), reason) || r.Score != 0 ||
			len(r.Steps) != 4 {
			t.Errorf("got %+v, want %s", r, reason)
		}
	}
}

func FuzzMark(f *testing.F) {
	f.Add(handIn(allRight))
	f.Add(handIn(`{"answer": "−1/3"}, {"run": "lesson=file&at=end"}, {"answer": "1", "run": "data=xor&hidden=none&at=1"}`))
	m := marker(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		if r := m.Mark(data); r.Score < 0 || r.Score > r.OutOf || r.Err != nil && r.Score != 0 {
			t.Errorf("got %+v", r)
		}
	})
}

func BenchmarkClassOf300(b *testing.B) {
	m := marker(b)
	for b.Loop() {
		for i := range 300 {
			m.Mark([]byte(strings.Replace(string(handIn(allRight)), "s1024", fmt.Sprint("s", i), 1)))
		}
	}
}
