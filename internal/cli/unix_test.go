//go:build unix

package cli

import (
	"cmp"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

func checkDirectory(t *testing.T, files int, text string) {
	t.Helper()
	entries, _ := os.ReadDir(".")
	data, err := os.ReadFile("run.json")
	if err != nil || string(data) != text || len(entries) != files {
		t.Errorf("got %q and %v, among %v", data, err, entries)
	}
}

func TestWriteFileKeepsLinksAndModes(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "run.json", "old")
	if err := os.Symlink("run.json", "link"); err != nil {
		t.Fatal(err)
	}
	if err := WriteFile("link", []byte("new")); err != nil {
		t.Fatal(err)
	}
	checkDirectory(t, 2, "new")
	if info, err := os.Stat("run.json"); err != nil || info.Mode() != 0o600 {
		t.Errorf("got %v and %v", info, err)
	}
}

func TestAFailedWriteLeavesTheOldFileWhole(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "run.json", "old")
	var usual syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil {
		t.Fatal(err)
	}
	// A limit on this process's files stands in for a full disk.
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: usual.Max}); err != nil {
		t.Fatal(err)
	}
	defer syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual)
	if err := WriteFile("run.json", make([]byte, 2<<20)); err == nil {
		t.Error("the write succeeded")
	}
	checkDirectory(t, 1, "old")
}

// interrupter presses Ctrl-C in this process once it has been given some lines.
type interrupter struct {
	strings.Builder
	lines int
}

func (w *interrupter) Write(p []byte) (int, error) {
	w.lines++
	if w.lines == 5 {
		syscall.Kill(os.Getpid(), syscall.SIGINT)
	}
	return w.Builder.Write(p)
}

func TestAnInterruptedSweepKeepsItsRows(t *testing.T) {
	var stdout interrupter
	var stderr strings.Builder
	status := Main(strings.Fields("sweep --seeds 100000000"), nil, &stdout, &stderr, Screen{})
	if status != 1 || !strings.HasPrefix(stdout.String(), succeed(t, "sweep --seeds 4").stdout) ||
		!strings.HasSuffix(stdout.String(), "\n") || !strings.Contains(stderr.String(), "interrupted after") {
		t.Errorf("status %d: %s%s", status, stdout.String(), &stderr)
	}
}

func TestAnInterruptedRunIsSaved(t *testing.T) {
	t.Chdir(t.TempDir())
	var stdout interrupter
	var stderr strings.Builder
	status := Main(strings.Fields("train --epochs 1000000000 --target 0 --log --save run.json"), nil, &stdout, &stderr, Screen{})
	if entries, _ := os.ReadDir("."); status != 1 || !strings.Contains(stderr.String(), "interrupted at epoch") ||
		len(entries) != 1 {
		t.Fatalf("status %d, with the files %v: %s", status, entries, &stderr)
	}
	if s := succeed(t, "run.json").window; s.Run.Now().Epoch == 0 {
		t.Error("the saved run has not been trained")
	}
}

// A closed pipe ends a program only if it is standard output, so this test runs the command as a process.
func TestAClosedPipeStillSaves(t *testing.T) {
	const flags = "train --epochs 3000 --target 0"
	if os.Getenv("RUN_AS_COMMAND") != "" {
		os.Exit(Main(strings.Fields(flags+" --log --save piped.json"), nil, os.Stdout, os.Stderr, Screen{}))
	}
	program, _ := os.Executable()
	t.Chdir(t.TempDir())
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	reader.Close()
	defer writer.Close()
	command := exec.Command(program, "-test.run="+t.Name())
	command.Env, command.Stdout = append(os.Environ(), "RUN_AS_COMMAND=1"), writer
	command.Run()
	succeed(t, flags+" --save whole.json")
	if command.ProcessState.ExitCode() != 1 || contents(t, "piped.json") != contents(t, "whole.json") {
		t.Errorf("the command ended with %v, or saved another run", command.ProcessState)
	}
}

func TestALinkDoesNotHideTheInputOrAnotherOutput(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "train --at 1 --save run.json")
	if err := cmp.Or(os.Symlink("run.json", "soft"), os.Link("run.json", "hard"), os.Symlink("net.py", "dangling")); err != nil {
		t.Fatal(err)
	}
	for _, flags := range []string{"run.json --save soft", "run.json --save hard", "--save dangling --export net.py"} {
		if r := execute("train " + flags); r.status != 2 {
			t.Errorf("%s: %+v", flags, r)
		}
	}
}
