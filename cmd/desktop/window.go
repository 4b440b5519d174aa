//go:build !js

package main

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"

	"xorscope/game"
	"xorscope/game/files"
	"xorscope/game/panel"
	"xorscope/game/typeset"
	"xorscope/game/ui"
	"xorscope/internal/cli"
	"xorscope/internal/compare"
	"xorscope/internal/run"
	"xorscope/internal/session"
	"xorscope/internal/setup"
)

func openWindow(start cli.Start) error {
	ui.System, compare.Workers = typeset.New(), compare.Goroutines
	ebiten.SetWindowTitle("xorscope")
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetWindowIcon(icons())
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetWindowSizeLimits(320, 300, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	s := session.From(start.Run, start.Setup, start.Notes)
	s.Store.SetSource(start.Source)
	s.Store.MarkSaved(start.Name)
	if start.Lesson != nil {
		s.OpenFile(cmp.Or(start.Name, "The lesson"), start.Lesson)
	} else if start.Setup.Get("lesson") != "" && start.Run.Now() == (setup.Moment{}) {
		s.Open(start.Setup, start.Notes) // The lesson's step may give the run.
	}
	s.Forget()
	g := game.New(s, &window{dark: systemIsDark(), focused: true}, panel.Files{
		Read: cli.ReadFile, Write: cli.WriteFile, Exists: exists, List: os.ReadDir, Copy: clipboard.WriteAll,
	})
	g.Context().FullScreen = func() { ebiten.SetFullscreen(!ebiten.IsFullscreen()) }
	if err := g.Run(&ebiten.RunGameOptions{X11ClassName: "xorscope", X11InstanceName: "xorscope"}); err != nil {
		return fmt.Errorf("there is no display that a window can open on (%w); `xorscope train` needs no display", err)
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// window is the desktop's [game.Platform].
type window struct {
	pointer
	keyboard
	dark, focused bool
	title         string
}

func (w *window) Scale() float64 {
	if monitor := ebiten.Monitor(); monitor != nil {
		return monitor.DeviceScaleFactor()
	}
	return 1
}

func (w *window) Dark() bool { return w.dark }

func systemIsDark() bool { return ebiten.SystemColorMode() == ebiten.ColorModeDark }

func (w *window) Resting() bool {
	if ebiten.IsWindowBeingClosed() && ebiten.IsWindowMinimized() {
		ebiten.RestoreWindow() // So that it can ask about unsaved work.
		return false
	}
	return ebiten.IsWindowMinimized()
}

func (w *window) Present(*ui.Frame, float64) {}

func (w *window) Rescue(s *session.Session) {
	fmt.Fprintf(os.Stderr, "xorscope has stopped because of a fault. To restore the setup, give it this link:\n%s\n\n", s.Link())
}

func (w *window) Poll(g *game.Game) {
	w.pointer.poll(g, w.Scale())
	w.keyboard.poll(g, func(k ui.Key) { w.press(g, k) })
	if ebiten.IsWindowBeingClosed() {
		w.press(g, ui.Key{Name: "w", Command: true})
	}
	// On Linux, asking for the theme starts a program. It is changed in another window, so ask on coming back.
	focused := ebiten.IsFocused()
	if focused && !w.focused {
		w.dark = systemIsDark()
	}
	w.focused = focused
	if title := files.Title(g.Session); title != w.title {
		w.title = title
		ebiten.SetWindowTitle(title)
	}
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		g.Context().Files.RunPath = "" // A dropped file has a name, but no path.
		g.Session.Report(openDropped(g.Session, dropped))
	}
}

// press obeys the keys that belong to a window, and passes on the rest.
func (w *window) press(g *game.Game, k ui.Key) {
	if !k.Command || len(k.Name) > 1 || !strings.Contains("cxvoswq", k.Name) {
		g.Key(k, true)
		return
	}
	g.Handle(func(in *ui.Input, _ *ui.Frame) {
		in.Touch()
		switch c := g.Context(); {
		case k.Name == "c":
			copySelection(g, in)
		case k.Name == "x" && copySelection(g, in):
			in.Type("")
		case k.Name == "v":
			paste(g, in)
		case k.Name == "w" || k.Name == "q":
			in.Key(k) // It enters what is being typed.
			files.Close(c, g.Quit)
		case c.Dialog.Draw != nil:
		case k.Name == "o":
			files.Open(c)
		case k.Name == "s" && k.Shift:
			in.Key(k)
			files.Save(c)
		case k.Name == "s":
			in.Key(k)
			files.SaveAgain(c)
		}
	})
}

func openDropped(s *session.Session, dropped fs.FS) error {
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil || len(entries) == 0 {
		return err
	}
	file, err := dropped.Open(entries[0].Name())
	if err != nil {
		return err
	}
	defer file.Close()
	// One byte past the limit is enough for the file to be refused.
	data, err := io.ReadAll(io.LimitReader(file, run.MaxFileBytes+1))
	if err == nil {
		s.OpenFile(entries[0].Name(), data)
	}
	return err
}
