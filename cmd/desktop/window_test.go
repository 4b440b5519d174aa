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
	"slices"
	"strings"
	"testing"
	"time"

	"xorscope/internal/run"
)

// desktop is the built command, running under its own Xvfb.
type desktop struct {
	t       *testing.T
	display string
	folder  string
}

func openDesktop(t *testing.T, args ...string) *desktop {
	for tool, debian := range map[string]string{"Xvfb": "xvfb", "xdotool": "xdotool", "import": "imagemagick", "xclip": "xclip"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Fatalf("%s is missing: apt-get install %s", tool, debian)
		}
	}
	d := &desktop{t: t, folder: t.TempDir()}
	binary := filepath.Join(d.folder, "xorscope")
	d.run("go", "build", "-o", binary, ".")

	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset")
	number, _ := server.StdoutPipe()
	d.start(server)
	line, err := bufio.NewReader(number).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb did not start:", err)
	}
	d.display = ":" + strings.TrimSpace(line)

	app := d.command(binary, append(args, "--theme=light")...)
	app.Dir, app.Stderr = d.folder, os.Stderr
	d.start(app)
	d.until("the first frame", func() bool { return len(d.corners()) == 4 })
	// There is no window manager to give it the focus.
	d.run("xdotool", "search", "--name", "^xorscope$", "windowfocus", "--sync")
	return d
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = append(os.Environ(), "DISPLAY="+d.display)
	return cmd
}

func (d *desktop) start(cmd *exec.Cmd) {
	if err := cmd.Start(); err != nil {
		d.t.Fatal(err)
	}
	d.t.Cleanup(func() {
		cmd.Process.Signal(os.Interrupt)
		cmd.Wait()
	})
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

func click(x, y int) string { return fmt.Sprintf("mousemove %d %d sleep 0.3 click 1", x, y) }

func (d *desktop) until(what string, happened func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(90 * time.Second); !happened(); time.Sleep(300 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatalf("gave up waiting for %s; the corners are %v", what, d.corners())
		}
	}
}

// corners returns the class that the surface shows at (0,0), (0,1), (1,0) and (1,1),
// or −1 where it is undecided. It returns nothing while the window is blank.
func (d *desktop) corners() []int {
	screen, err := png.Decode(bytes.NewReader(d.run("import", "-window", "root", "png:-")))
	if err != nil {
		d.t.Fatal(err)
	}
	if red, _, _, _ := screen.At(4, 4).RGBA(); red>>8 != 0xf4 {
		return nil
	}
	var classes []int
	for _, p := range []image.Point{{868, 461}, {868, 112}, {1217, 461}, {1217, 112}} {
		red, _, blue, _ := screen.At(p.X, p.Y).RGBA()
		switch lean := (int(blue) - int(red)) >> 8; {
		case lean > 60:
			classes = append(classes, 1)
		case lean < -60:
			classes = append(classes, 0)
		default:
			classes = append(classes, -1)
		}
	}
	return classes
}

func (d *desktop) showsXOR() bool { return slices.Equal(d.corners(), []int{0, 1, 1, 0}) }

func TestWindowLearnsXOR(t *testing.T) {
	for _, preset := range []string{"backprop", "anneal"} {
		t.Run(preset, func(t *testing.T) {
			d := openDesktop(t, "--preset", preset, "--autoplay=false")
			if d.showsXOR() {
				t.Fatal("the surface shows XOR before any training")
			}
			d.do(click(394, 30))
			d.until("XOR, after a click on Play", d.showsXOR)
			d.do("key space", "key r")
			d.until("the start, after the key for Reset", func() bool { return !d.showsXOR() })
		})
	}
}

func TestWindowOpensAPastedTableAndSavesIt(t *testing.T) {
	d := openDesktop(t, "--autoplay=false", "--speed=max")
	owner := d.command("xclip", "-selection", "clipboard", "-quiet")
	owner.Stdin = strings.NewReader("a;b;kind\n1,5;2;up\n2,5;1;up\n7;8;down\n8;9;down\n9;7;down\n")
	d.start(owner)
	d.do("sleep 0.5", "key ctrl+v", "key Escape", click(1140, 30), "mousemove 1020 400 click --repeat 20 --delay 30 5")
	d.do(click(1050, 650), "type mine.json", "key Return")

	path := filepath.Join(d.folder, "mine.json")
	d.until("the saved file", func() bool { _, err := os.Stat(path); return err == nil })
	data, _ := os.ReadFile(path)
	r, _, err := run.Open(data)
	if err != nil {
		t.Fatal(err)
	}
	if report := r.Summary(); len(r.Set.Points) != 5 || *report.Accuracy != 1 || r.Set.Points[0].Inputs[0] != 1.5 {
		t.Errorf("the saved run has %d points, accuracy %v and first point %v", len(r.Set.Points), *report.Accuracy, r.Set.Points[0])
	}
}
