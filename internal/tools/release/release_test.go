//go:build system && linux

package main

import (
	"archive/zip"
	"bytes"
	"debug/pe"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestRelease(t *testing.T) {
	folder := t.TempDir()
	page, notices := filepath.Join(t.TempDir(), "xorscope.html"), filepath.Join(t.TempDir(), "NOTICES.txt")
	if err := errors.Join(os.WriteFile(page, []byte("a page"), 0o644), writeNotices(notices)); err != nil {
		t.Fatal(err)
	}
	r := release{version: "v9.9.9", folder: folder, page: page, files: []string{notices, "../../../docs"}}
	if err := r.write([]platform{{"linux", runtime.GOARCH}, {"windows", "amd64"}}); err != nil {
		t.Fatal(err)
	}
	// The commands run far from the checkout, with no display.
	run := func(name string, args ...string) (string, error) {
		cmd := exec.Command(name, args...)
		cmd.Dir, cmd.Env = folder, []string{"PATH=" + os.Getenv("PATH")}
		output, err := cmd.CombinedOutput()
		return string(output), err
	}
	if output, err := run("sha256sum", "--check", "SHA256SUMS"); err != nil || strings.Count(output, "OK") != 3 {
		t.Errorf("the checksums: %v\n%s", err, output)
	}

	unpacked := "xorscope-v9.9.9-linux-" + runtime.GOARCH
	if output, err := run("tar", "xzf", unpacked+".tar.gz"); err != nil {
		t.Fatal(err, output)
	}
	command := filepath.Join(folder, unpacked, "xorscope")
	for args, want := range map[string]string{"--version": "xorscope v9.9.9\n", "train": "1 XOR 1 -> 0 (0.011)\n",
		"": "`xorscope train` needs no display"} {
		if output, err := run(command, strings.Fields(args)...); !strings.Contains(output, want) || (err != nil) != (args == "") {
			t.Errorf("xorscope %s printed %q, with %v; want %q", args, output, err, want)
		}
	}
	text, _ := os.ReadFile(filepath.Join(folder, unpacked, "NOTICES.txt"))
	for _, want := range []string{"hajimehoshi/ebiten", "Apache License", "GLFW", "The Go Authors", "Bigelow & Holmes",
		"atotto/clipboard"} {
		if !bytes.Contains(text, []byte(want)) {
			t.Errorf("the notices lack %q", want)
		}
	}

	archive, err := zip.OpenReader(filepath.Join(folder, "xorscope-v9.9.9-windows-amd64.zip"))
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	data, _ := fs.ReadFile(archive, "xorscope-v9.9.9-windows-amd64/xorscope.exe")
	program, err := pe.NewFile(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	if subsystem := program.OptionalHeader.(*pe.OptionalHeader64).Subsystem; subsystem != pe.IMAGE_SUBSYSTEM_WINDOWS_CUI {
		t.Errorf("on Windows it has subsystem %d, and so no console", subsystem)
	}
}
