//go:build system && linux

package main

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"xorscope/game/ui"
)

// desktop is the built command, running under its own Xvfb and window manager.
type desktop struct {
	t       *testing.T
	folder  string // where it runs, which is also its home and the start of its PATH
	display string
	window  string
	exited  chan struct{}
}

func openDesktop(t *testing.T, args ...string) *desktop {
	for _, tool := range []string{"Xvfb", "openbox", "wmctrl", "xdotool", "import", "xclip", "setxkbmap"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Fatalf("%s is missing: .ci/run lists the packages to install", tool)
		}
	}
	d := &desktop{t: t, folder: t.TempDir()}
	binary := filepath.Join(d.folder, "xorscope")
	if output, err := exec.Command("go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	// This stands in for the program that tells of the theme, and counts its calls.
	os.WriteFile(filepath.Join(d.folder, "gsettings"), []byte("#!/bin/sh\necho >>~/asked\necho prefer-light\n"), 0o777)

	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1400x800x24", "-nolisten", "tcp", "-noreset")
	number, _ := server.StdoutPipe()
	d.start(server)
	line, err := bufio.NewReader(number).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb did not start:", err)
	}
	d.display = ":" + strings.TrimSpace(line)
	d.start(d.command("openbox", "--sm-disable"))
	d.until("the window manager", func() bool { return d.command("wmctrl", "-m").Run() == nil })

	app := d.command(binary, args...)
	app.Stderr = os.Stderr
	d.exited = d.start(app)
	d.window = strings.TrimSpace(string(d.run("xdotool", "search", "--sync", "--onlyvisible", "--class", "xorscope")))
	d.until("the first frame", func() bool { return colorAt(d.screen(), ui.Pt(2, 2)) == ui.Light.Page })
	return d
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir = d.folder
	cmd.Env = append(os.Environ(), "DISPLAY="+d.display, "HOME="+d.folder, "PATH="+d.folder+":"+os.Getenv("PATH"),
		"LC_ALL=C.UTF-8")
	return cmd
}

func (d *desktop) start(cmd *exec.Cmd) (exited chan struct{}) {
	if err := cmd.Start(); err != nil {
		d.t.Fatal(err)
	}
	exited = make(chan struct{})
	go func() {
		cmd.Wait()
		close(exited)
	}()
	d.t.Cleanup(func() {
		cmd.Process.Signal(os.Interrupt)
		<-exited
	})
	return exited
}

func (d *desktop) run(name string, args ...string) []byte {
	output, err := d.command(name, args...).Output()
	if err != nil {
		d.t.Fatalf("%s %v: %v", name, args, err)
	}
	return output
}

// do runs xdotool commands, and leaves a slow renderer a few frames for each.
func (d *desktop) do(actions ...string) {
	for _, action := range actions {
		d.run("xdotool", strings.Fields(action)...)
		time.Sleep(500 * time.Millisecond)
	}
}

func (d *desktop) click(p ui.Point) {
	d.do(fmt.Sprintf("mousemove --window %s %.0f %.0f sleep 0.3 click 1", d.window, p.X, p.Y))
}

func (d *desktop) until(what string, happened func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(90 * time.Second); !happened(); time.Sleep(300 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatal("gave up waiting for", what)
		}
	}
}

func (d *desktop) untilTitled(title string) {
	d.t.Helper()
	d.until("the title "+title, func() bool { return string(d.run("xdotool", "getwindowname", d.window)) == title+"\n" })
}

func (d *desktop) hasExited() bool {
	select {
	case <-d.exited:
		return true
	default:
		return false
	}
}

func (d *desktop) screen() image.Image {
	screen, err := png.Decode(bytes.NewReader(d.run("import", "-silent", "-window", d.window, "png:-")))
	if err != nil {
		d.t.Fatal(err)
	}
	return screen
}

func colorAt(screen image.Image, p ui.Point) ui.Color {
	r, g, b, _ := screen.At(int(p.X), int(p.Y)).RGBA()
	return ui.Color{R: uint8(r >> 8), G: uint8(g >> 8), B: uint8(b >> 8), A: 255}
}

func (d *desktop) setClipboard(text string) {
	owner := d.command("xclip", "-selection", "clipboard", "-quiet")
	owner.Stdin = strings.NewReader(text)
	d.start(owner)
	d.until("the clipboard", func() bool { return d.clipboard() == text })
}

func (d *desktop) clipboard() string {
	text, _ := d.command("xclip", "-selection", "clipboard", "-out").Output() // It fails while the clipboard is empty.
	return string(text)
}
