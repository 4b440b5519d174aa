package cli

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func contents(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestABadOutputIsRefusedBeforeTraining(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "train --at 5 --save run.json")
	saved := contents(t, "run.json")
	files := map[string]string{
		"run.json": saved, "locked.json": saved, "birds.csv": birds, "package.json": `{"name": "xorscope"}`,
		"essay.py": "print(1)", "logo.svg": "<svg></svg>", "lesson.json": `{"format": "xorscope-lesson"}`,
	}
	for name, text := range files {
		write(t, name, text)
	}
	if err := os.Chmod("locked.json", 0o444); err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]string{
		"train birds.csv --save birds.csv":           "it is the input",
		"train --file birds.csv --save ./birds.csv":  "it is the input",
		"train run.json --save run.json":             "it is the input",
		"train --save birds.csv":                     "is not a saved run",
		"train --save package.json":                  "is not a saved run",
		"train --save lesson.json":                   "is not a saved run",
		"train --export essay.py":                    "is not code that xorscope exported",
		"render --out logo.svg":                      "is not a picture that xorscope drew",
		"train --save locked.json":                   "it is read-only",
		"train --save net.py --export ./NET.py":      "both name",
		"train --save missing/run.json":              "its folder does not exist",
		"train --save missing/":                      "its folder does not exist",
		"render --out missing/run.svg":               "its folder does not exist",
		"train --trainer anneal --export n.torch.py": "cannot express trainer=anneal",
		"train --save .":                             "it is a folder",
		"train --save - --json":                      "cannot share standard output",
		"train --save " + strings.Repeat("a", 300):   "cannot write",
	} {
		// The run would take hours.
		if r := execute(line + " --epochs 1000000000 --target 0"); r.status != 2 || !strings.Contains(r.stderr, want) {
			t.Errorf("%s: %+v, want %q", line, r, want)
		}
	}
	for name, text := range files {
		if contents(t, name) != text {
			t.Errorf("%s has changed", name)
		}
	}
	if entries, _ := os.ReadDir("."); len(entries) != len(files) {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestOurOwnFilesAreReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "run.json", "")
	for _, name := range []string{"net.go", "net.py", "net.js", "net.cs", "net.torch.py"} {
		succeed(t, "train --at 1 --save run.json --export "+name)
		saved, code := contents(t, "run.json"), contents(t, name)
		succeed(t, "train --at 2 --save run.json --export "+name)
		if contents(t, "run.json") == saved || contents(t, name) == code {
			t.Errorf("%s or the saved run is as it was", name)
		}
	}
}

func TestSavingToStandardOutput(t *testing.T) {
	t.Chdir(t.TempDir())
	r := succeed(t, "train --at 3 --log --save -")
	succeed(t, "train --at 3 --save run.json")
	if r.stdout != contents(t, "run.json") || !strings.Contains(r.stderr, "Epoch #3 ") || !strings.Contains(r.stderr, "1 XOR 1") {
		t.Errorf("got %+v", r)
	}
	if _, err := os.Stat("-"); err == nil {
		t.Error("there is a file named -")
	}
}

func TestTheSetupInTheJSONReplaysToTheSameMoment(t *testing.T) {
	for flags, want := range map[string]string{"--hidden 3 --at 7/2": "hidden=3&at=7/2", "--epochs 9 --at 50": "epochs=9"} {
		got := report(t, flags)
		if got.Setup != want || !slices.Equal(report(t, got.Setup).Weights, got.Weights) {
			t.Errorf("%s gives %s, want %s", flags, got.Setup, want)
		}
	}
}

func TestFlagsGivenWithASavedRun(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "train --epochs 100 --save ended.json")
	succeed(t, "train --epochs 100 --at 40 --save paused.json")
	succeed(t, "train --epochs 100 --at 40 --edits 60:rate=2 --save edited.json")
	succeed(t, "train --hidden 4 --save solved.json")
	succeed(t, "train ended.json --epochs 200 --save longer.json")
	for _, c := range []struct{ line, same, remark string }{
		{"ended.json --epochs 300", "--epochs 300", "Carrying on from epoch 100 with --epochs 300."},
		{"longer.json --epochs 300", "--epochs 300", "Carrying on from epoch 200"},
		{"ended.json --epochs 300 --rate 2", "--epochs 300 --edits 100:rate=2", "Carrying on from epoch 100"},
		{"paused.json --rate 2", "--epochs 100 --edits 40:rate=2", "Carrying on from epoch 40 with --rate 2."},
		{"paused.json --trainer rprop", "--epochs 100 --edits 40:trainer=rprop", "Carrying on from epoch 40"},
		{"paused.json --mutation 0.5", "--epochs 100", "trainer=backprop makes no use of --mutation 0.5."},
		{"edited.json --epochs 200", "--epochs 200 --edits 60:rate=2", "Carrying on from epoch 40"},
		{"ended.json --epochs 50", "--epochs 100", "already at epoch 100"},
		{"solved.json --hidden 4 --epochs 30000", "--hidden 4", "met its target"},
		{"ended.json --rate 2", "--epochs 100 --rate 2", "Starting again from epoch 0, because the saved run has ended"},
		{"paused.json --rate 2 --at 5", "--rate 2 --at 5", "--at 5 comes before the saved moment"},
		{"longer.json --hidden 3 --epochs 150", "--hidden 3 --epochs 150", "--hidden 3 cannot change in mid-run"},
	} {
		got := report(t, c.line)
		if !slices.Equal(got.Weights, report(t, c.same).Weights) || !slices.Equal(got.Weights, report(t, got.Setup).Weights) {
			t.Errorf("%s ends unlike %s, or unlike its own setup, %s", c.line, c.same, got.Setup)
		}
		if said := succeed(t, "train "+c.line).stderr; !strings.Contains(said, c.remark) {
			t.Errorf("%s says %q, want %q", c.line, said, c.remark)
		}
	}
}
