// Package apptest drives the whole interface with no display, for tests.
package apptest

import (
	"errors"
	"image"
	"io/fs"
	"path/filepath"
	"testing"
	"time"

	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/game/view"
	"xorscope/internal/session"
)

// App is the whole interface with no display, driven as the window drives it.
type App struct {
	T       testing.TB
	Session *session.Session
	View    *view.View
	Input   ui.Input
	Frame   ui.Frame
	Size    ui.Point
	Written map[string][]byte // by the name of the file, with no folder
	Copied  string
}

// Open returns the app on a link, at the given size, once it has caught up.
func Open(t testing.TB, link string, width, height float64) *App {
	a := &App{T: t, Session: session.New(), Size: ui.Pt(width, height), Written: map[string][]byte{}}
	if err := a.Session.Load(link); err != nil {
		t.Fatal(err)
	}
	a.View = view.New(a.Session, panel.Files{
		Read: func(path string) ([]byte, error) {
			if data, found := a.Written[filepath.Base(path)]; found {
				return data, nil
			}
			return nil, errors.New("no such file")
		},
		List:   func(string) ([]fs.DirEntry, error) { return nil, nil },
		Exists: func(path string) bool { return a.Written[filepath.Base(path)] != nil },
		Write:  func(path string, data []byte) error { a.Written[filepath.Base(path)] = data; return nil },
		Copy:   func(text string) error { a.Copied = text; return nil },
	})
	// The painter needs a display, so the browser's tests check the pixels.
	a.View.Files.NewRasteriser = func() panel.Rasteriser {
		return func(*ui.Frame, float64) *image.RGBA { return image.NewRGBA(image.Rect(0, 0, 8, 8)) }
	}
	a.Settle()
	return a
}

func (a *App) Build() {
	a.Session.Hold(a.Input.Gesturing())
	a.Frame.Begin(ui.R(0, 0, a.Size.X, a.Size.Y), a.View.Theme(false), &a.Input)
	a.View.Build(&a.Frame, 1)
	a.Frame.End()
}

func (a *App) Tick(elapsed time.Duration) {
	a.Input.Tick(elapsed)
	a.Session.Advance(elapsed)
	a.View.Work(elapsed)
	a.Build()
}

// Settle lets a seek finish, and the tab that is open catch up.
func (a *App) Settle() {
	for seeking := true; seeking; _, seeking = a.Session.Goal() {
		a.Tick(0)
	}
	a.Tick(0)
}

func (a *App) Control(id string) *ui.Control {
	a.T.Helper()
	c := a.Frame.Find(id)
	if c == nil {
		a.T.Fatalf("there is no control %q", id)
	}
	return c
}

func (a *App) clickAt(p ui.Point) {
	a.Input.Press(p)
	a.Build()
	a.Input.Release(p)
	a.Settle()
}

// Click brings a control into view, as Tab would, and clicks it.
func (a *App) Click(id string) {
	a.T.Helper()
	if c := a.Control(id); c.Visible != c.Rect {
		a.Frame.Focus(id)
		a.Build()
	}
	a.clickAt(a.Control(id).Visible.Center())
}

func (a *App) key(name string) {
	if k := (ui.Key{Name: name}); !a.Input.Key(k) {
		a.View.Shortcut(k)
	}
	a.Settle()
}

func (a *App) Enter(id, text string) {
	a.T.Helper()
	a.Click(id)
	a.Input.Key(ui.Key{Name: "a", Command: true})
	a.Input.Type(text)
	a.key("Enter")
}
