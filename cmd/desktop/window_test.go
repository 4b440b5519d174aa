//go:build system && linux

package main

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"xorscope/game/apptest"
	"xorscope/game/ui"
	"xorscope/internal/run"
)

// placeOf returns where the window has a control, by laying out the same setup with no display.
func placeOf(t *testing.T, link, id string) ui.Rect {
	return apptest.Open(t, link, 1280, 720).Control(id).Rect
}

// showsXOR reports whether the surface is orange, blue, blue and orange beside (0,0), (0,1), (1,0) and (1,1).
func (d *desktop) showsXOR(surface ui.Rect) bool {
	screen, inner := d.screen(), surface.Inset(0.03*surface.W, 0.03*surface.H)
	var leans []int
	for _, x := range []float64{inner.X, inner.Right()} {
		for _, y := range []float64{inner.Bottom(), inner.Y} {
			color := colorAt(screen, ui.Pt(x, y))
			leans = append(leans, ui.Clamp((int(color.B)-int(color.R))/60, -1, 1))
		}
	}
	return slices.Equal(leans, []int{-1, 1, 1, -1})
}

// showsDialog reports whether the page is dimmed.
func (d *desktop) showsDialog() bool { return colorAt(d.screen(), ui.Pt(2, 2)) != ui.Light.Page }

func TestWindowLearnsXOR(t *testing.T) {
	const link = "preset=anneal&autoplay=false"
	d, surface := openDesktop(t, link), placeOf(t, link, "surface")
	if d.showsXOR(surface) {
		t.Fatal("the surface shows XOR before any training")
	}
	d.click(placeOf(t, link, "reset").Center())
	d.do("key space")
	d.until("XOR, as Space plays and does not press Reset again", func() bool { return d.showsXOR(surface) })

	d.run("setxkbmap", "ru")
	d.do("sleep 1", "key space", "key 27") // The key that is R on a Latin keyboard.
	d.until("the start, after the key for Reset", func() bool { return !d.showsXOR(surface) })

	if asked, _ := os.ReadFile(filepath.Join(d.folder, "asked")); len(asked) == 0 || len(asked) > 2 {
		t.Errorf("gsettings was started %d times", len(asked))
	}
	d.run("wmctrl", "-i", "-c", d.window)
	d.until("the window to close, with nothing to lose", d.hasExited)
}

func TestWindowZoomsAndFillsTheScreen(t *testing.T) {
	const link = "autoplay=false&at=5000"
	d := openDesktop(t, link)
	d.do("key z", "key z")
	small := apptest.Open(t, link, 1280/1.5, 720/1.5).Control("surface").Rect
	d.until("the surface, enlarged", func() bool { return d.showsXOR(ui.R(1.5*small.X, 1.5*small.Y, 1.5*small.W, 1.5*small.H)) })
	d.do("key f")
	d.until("full screen", func() bool { return d.screen().Bounds().Dx() == 1400 })
	d.do("sleep 1", "key F11")
	d.until("the window again", func() bool { return d.screen().Bounds().Dx() == 1280 })
}

func TestWindowSavesAPastedTableBeforeClosingAndOpensIt(t *testing.T) {
	d := openDesktop(t, "--autoplay=false")
	d.setClipboard("長さ;عرض;वर्ग\n1,5;2;猫\n2,5;1;猫\n7;8;كلب\n8;9;كلب\n9;7;كلب\n")
	d.do("key ctrl+v")
	d.until("a mark for unsaved work", func() bool { return d.run("xdotool", "getwindowname", d.window)[0] == '*' })
	d.run("wmctrl", "-i", "-c", d.window)
	d.until("the question", d.showsDialog)

	d.setClipboard("~/mine")
	d.do("key Escape", "key ctrl+s", "type other", "key ctrl+a", "key ctrl+v", "key shift+Left", "key shift+Left", "key ctrl+c")
	d.until("the end of the name, copied", func() bool { return d.clipboard() == "ne" })
	d.do("key Return")
	d.untilTitled("mine.xorscope.json – xorscope")
	data, _ := os.ReadFile(filepath.Join(d.folder, "mine.xorscope.json"))
	r, _, err := run.Open(data)
	if err != nil {
		t.Fatal(err)
	}
	if points := r.Set.Points; len(points) != 5 || points[0].Inputs[0] != 1.5 {
		t.Errorf("the saved run has the points %v", points)
	}

	os.WriteFile(filepath.Join(d.folder, "copy.json"), data, 0o666)
	d.do("key ctrl+o", "type copy.json", "key Return")
	d.untilTitled("copy.json – xorscope")
	d.do("key ctrl+q")
	d.until("the window to close", d.hasExited)
}
