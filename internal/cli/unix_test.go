//go:build unix

package cli

import (
	"os"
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
	if w.lines++; w.lines == 5 {
		syscall.Kill(os.Getpid(), syscall.SIGINT)
	}
	return w.Builder.Write(p)
}

func TestAnInterruptedSweepKeepsItsRows(t *testing.T) {
	var stdout interrupter
	var stderr strings.Builder
	status := Main(strings.Fields("sweep --seeds 100000000"), nil, &stdout, &stderr, nil)
	if status != 1 || !strings.HasPrefix(stdout.String(), succeed(t, "sweep --seeds 4").stdout) ||
		!strings.HasSuffix(stdout.String(), "\n") || !strings.Contains(stderr.String(), "interrupted after") {
		t.Errorf("status %d: %s%s", status, stdout.String(), &stderr)
	}
}
