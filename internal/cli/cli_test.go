package cli

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"xorscope/internal/diagnose"
	"xorscope/internal/run"
)

const birds = "ring,wing,mass,kind\n1,41,10,wren\n2,44,11,wren\n3,39,9,wren\n4,80,19,tit\n5,85,NA,tit\n6,77,18,tit\n7,82,20,tit\n"

type result struct {
	status         int
	stdout, stderr string
	window         *Start
}

// execute runs a command line that has no quoting, with the birds on standard input.
func execute(line string) (r result) {
	var stdout, stderr strings.Builder
	r.status = Main(strings.Fields(line), strings.NewReader(birds), &stdout, &stderr, Screen{Window: func(s Start) error {
		r.window = &s
		return nil
	}})
	r.stdout, r.stderr = stdout.String(), stderr.String()
	return r
}

func succeed(t *testing.T, line string) result {
	t.Helper()
	r := execute(line)
	if r.status != 0 {
		t.Fatalf("%s: status %d: %s", line, r.status, r.stderr)
	}
	return r
}

func report(t *testing.T, arguments string) (report diagnose.Report) {
	t.Helper()
	if err := json.Unmarshal([]byte(succeed(t, "train --json "+arguments).stdout), &report); err != nil {
		t.Fatal(err)
	}
	return report
}

func records(t *testing.T, line string) [][]string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(succeed(t, line).stdout)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestTrainPrintsTheReferenceLines(t *testing.T) {
	const want = "0 XOR 0 -> 0 (0.013)\n0 XOR 1 -> 1 (0.989)\n1 XOR 0 -> 1 (0.989)\n1 XOR 1 -> 0 (0.011)\n"
	for _, line := range []string{"train --preset backprop", "train",
		"train --theme dark https://example.org/x.html#preset=backprop"} {
		if r := succeed(t, line); r.stdout != want || !strings.HasPrefix(r.stderr, "Solved after 20000 epochs") {
			t.Errorf("%s: %+v", line, r)
		}
	}
}

func TestTrainDescribesOtherOutcomes(t *testing.T) {
	for line, want := range map[string][2]string{
		"--data circle":                             {"350 right (100.0%)\nTest:     150 points", "Solved"},
		"--data plane --noise 0.3 --epochs 20":      {"Training: ", "Always guessing the mean gives"},
		"--data and --output softmax":               {"1 AND 1 -> 1 (0.", "Solved"},
		"--data nor --output tanh":                  {"1 NOR 1 -> 0 (-", "Solved"},
		"--l2 100":                                  {"0 XOR 0", "Turn the penalty off: --l2=0"},
		"--at 5/2":                                  {"0 XOR 0", "Stopped after 5 epochs"},
		"https://playground.tensorflow.org/#x=true": {"Test:     250 points", "differ from the Playground's"},
	} {
		if r := succeed(t, "train "+line); !strings.Contains(r.stdout, want[0]) || !strings.Contains(r.stderr, want[1]) {
			t.Errorf("%s: %+v", line, r)
		}
	}
}

func TestFlags(t *testing.T) {
	got := report(t, "hidden=4&epochs=9 --shuffle --hidden none --weights -1,-2,3 -rate=2 --log=false --embed false").Setup
	if want := "hidden=none&weights=-1,-2,3&rate=2&shuffle=true&epochs=9"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestBadInputExitsWith2AndSaysWhy(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "cut.json", `{"format":"xorscope","vers`)
	write(t, "birds.csv", birds)
	write(t, "address.txt", "https://example.org/t.csv\n")
	write(t, "paper.pdf", "%PDF-1.4\n1 0 obj\n")
	for line, want := range map[string]string{
		"trian":                           "the commands are train, sweep",
		"train --hiden 3":                 `"--hiden" is not a flag; did you mean --hidden?`,
		"train --sav run.json":            "did you mean --save?",
		"train --qwertyuiop 1":            "--help lists them",
		"train https://example.org/t.csv": "makes no network request",
		"train address.txt":               "this is a web address",
		"train paper.pdf":                 "this is a PDF document",
		"--rate -1":                       `rate cannot be "-1"; it takes a number from 0 to 100`,
		"train --rate --json":             "--rate needs a value",
		"train --json=yes":                "true or false",
		"train hidden=3 rate=1":           "cannot both be",
		"check --log":                     "another command",
		"train --json --trace":            "give one",
		"train --trace --trainer anneal":  "trainer=anneal",
		"train --export net.rs":           ".go, .py, .js, .cs",
		"train --weights 1,2":             "takes 9",
		"train --file none.csv":           "cannot read none.csv",
		"train --file .":                  "cannot read .",
		"train cut.json":                  "cut short",
		"train --columns 1,2,3":           "needs a table",
		"train - --columns wing,x,kind":   `"x"`,
		"train - --data circle":           "--data circle",
		"train - --file birds.csv":        "too many",
		"sweep":                           "needs --seeds",
		"sweep --seeds many":              `"many"`,
		"sweep --seeds 2 --vary rate=-1":  "--vary: rate cannot",
	} {
		if r := execute(line); r.status != 2 || r.stdout != "" || r.window != nil || !strings.Contains(r.stderr, want) {
			t.Errorf("%s: %+v, want %q", line, r, want)
		}
	}
}

type brokenWriter struct{}

func (brokenWriter) Write([]byte) (int, error) { return 0, errors.New("disk full") }

func TestOtherFailuresExitWith1(t *testing.T) {
	screen := Screen{Window: func(Start) error { return errors.New("disk full") }}
	for _, line := range []string{"", "train", "train --log", "train --trace", "check", "sweep --seeds 2",
		"sweep --seeds 2 --json"} {
		var stderr strings.Builder
		status := Main(strings.Fields(line), nil, brokenWriter{}, &stderr, screen)
		if status != 1 || !strings.HasSuffix(stderr.String(), "xorscope: disk full\n") {
			t.Errorf("%s: status %d: %s", line, status, &stderr)
		}
	}
}

func TestHelpAndVersion(t *testing.T) {
	for line, want := range map[string]string{"--help": "--start-temp 10", "help": "Usage:", "sweep -h": "--vary",
		"--version": "xorscope " + Version + "\n"} {
		if r := succeed(t, line); !strings.Contains(r.stdout, want) || r.window != nil {
			t.Errorf("%s: %+v", line, r)
		}
	}
}

func TestTheWindowGetsARecordedRunAndEveryKey(t *testing.T) {
	s := succeed(t, "hidden=3&theme=dark --file - --at 4").window
	s.Run.Advance(s.Run.Later(1), run.Unlimited)
	if s.Setup.String() != "data=file&hidden=3&at=4&theme=dark" || len(s.Notes) != 2 || len(s.Run.Curve()) == 0 {
		t.Errorf("got %+v", s)
	}
}

func TestLog(t *testing.T) {
	want := report(t, "--preset anneal")
	lines := strings.Split(succeed(t, "train --preset anneal --log").stdout, "\n")
	if len(lines) != want.Epochs+9 || !strings.HasPrefix(lines[0], "Epoch #1 Error:0.") {
		t.Fatalf("got %q", lines)
	}
	var epoch int
	var rms, actual float64
	fmt.Sscanf(lines[want.Epochs-1], "Epoch #%d Error:%g", &epoch, &rms)
	_, err := fmt.Sscanf(lines[want.Epochs+1], "0,1, actual=%g,ideal=1", &actual)
	if err != nil || epoch != want.Epochs || rms != want.RMS || actual != want.Outputs[1][0] {
		t.Errorf("got %q", lines)
	}
	if r := succeed(t, "train --preset anneal --log --json"); !json.Valid([]byte(r.stdout)) ||
		!strings.HasPrefix(r.stderr, "Epoch #1 ") {
		t.Errorf("got %+v", r)
	}
}

func TestTrace(t *testing.T) {
	rows, values := records(t, "train --trace"), map[string]float64{}
	for _, row := range rows[1:] {
		values[strings.Join(row[:5], " ")], _ = strconv.ParseFloat(row[5], 64)
	}
	// From a textbook's C# program.
	for name, want := range map[string]float64{
		"1 1 1 output h1": 0.52497918747894, "1 2 2 signal output": -0.10365745777410025,
		"1 3 3 output output":     0.6217087638023523,
		"1 4 4 new-weight x2->h2": 0.702966550147403, "1 4 4 new-weight bias->output": 0.15101902755403362,
	} {
		if math.Abs(values[name]-want) > 1e-9 {
			t.Errorf("%s is %v, want %v", name, values[name], want)
		}
	}
	for line, want := range map[string]string{"": "1 4 4", "--epochs 3": "3 4 4", "--at 1/2": "2 2 2",
		"--trainer rprop": "1 1 4"} {
		rows := records(t, "train --trace "+line)
		headers := slices.DeleteFunc(slices.Clone(rows), func(row []string) bool { return row[0] != "epoch" })
		if got := strings.Join(rows[len(rows)-1][:3], " "); got != want || len(headers) != 1 {
			t.Errorf("%s: it ends at %s, with %d headers", line, got, len(headers))
		}
	}
}

func TestASavedRunCarriesOn(t *testing.T) {
	t.Chdir(t.TempDir())
	const keys = "- --columns 2,3,4 --trainer adam --batch 2"
	succeed(t, "train "+keys+" --theme dark --at 2/1 --save run.json --export net.py")
	for _, more := range []string{"", " --at 1", " --hidden 3"} {
		if got, want := report(t, "run.json"+more), report(t, keys+more); got.Setup != want.Setup ||
			!slices.Equal(got.Weights, want.Weights) {
			t.Errorf("%s: got %+v, want %+v", more, got, want)
		}
	}
	if s := succeed(t, "run.json --speed max").window; s.Run.Now().String() != "2/1" ||
		s.Setup.Presentation().String() != "speed=max&theme=dark" {
		t.Errorf("it opens at %v with %s", s.Run.Now(), s.Setup)
	}
	if code, err := os.ReadFile("net.py"); err != nil || !strings.Contains(string(code), "def predict(") {
		t.Errorf("got %s and %v", code, err)
	}
}

func TestCheck(t *testing.T) {
	if r := succeed(t, "check --at 100"); strings.Count(r.stdout, "->") != 9 || !strings.Contains(r.stdout, "Passed") ||
		r.stdout == succeed(t, "check").stdout {
		t.Errorf("got %+v", r)
	}
	if r := succeed(t, "check --data moons --points 100000"); !strings.Contains(r.stderr, "1000 of the 70000") {
		t.Errorf("got %s", r.stderr)
	}
	if r := succeed(t, "check --activation relu --output linear --weights 1,1,0,1,1,-1,1,-1,0.5"); !strings.Contains(r.stdout,
		"Left out") {
		t.Errorf("got %s", r.stdout)
	}
}

func TestSweepRowsEqualTrain(t *testing.T) {
	rows := records(t, "sweep --seeds 6 --vary hidden=2;3,2 --vary rate=1,2 --epochs 2000")
	if len(rows) != 25 {
		t.Fatalf("got %d rows", len(rows))
	}
	for _, row := range rows[1:] {
		want := report(t, fmt.Sprintf("--hidden %s --rate %s --seed %s --epochs 2000", row[0], row[1], row[2]))
		if rms, _ := strconv.ParseFloat(row[8], 64); row[3] != string(want.Status) || row[5] != strconv.Itoa(want.Epochs) ||
			rms != want.RMS {
			t.Errorf("got %v, want %+v", row, want.Summary)
		}
	}
}

func TestSweepJSON(t *testing.T) {
	epochs := report(t, "--seed 1").Epochs + report(t, "--seed 2").Epochs
	want := fmt.Sprintf(`{"version":2,"groups":[{"vary":{"hidden":"2"},"runs":2,"solved":2,"medianEpochs":%[1]v,"medianEvaluations":%[1]v,`, float64(epochs)/2)
	got := succeed(t, "sweep --seeds 2 --vary hidden=2,none --json").stdout
	if !strings.HasPrefix(got, want) || !strings.Contains(got, `"runs":2,"solved":0,"medianEpochs":null`) {
		t.Errorf("got %s", got)
	}
}

func TestProgressLeavesNoTrace(t *testing.T) {
	var screen strings.Builder
	p := &progress{terminal: &screen, due: time.Now().Add(time.Hour)}
	p.show(func() string { return "too soon" })
	p.draw("1 of 2")
	p.erase()
	screen.WriteString("row\n")
	p.show(func() string { return "2 of 2" })
	p.erase()
	if want := "\r1 of 2\r      \rrow\n\r2 of 2\r      \r"; screen.String() != want {
		t.Errorf("got %q", screen.String())
	}
}
