package view

import (
	"errors"
	"fmt"
	"image"
	"math"
	"strings"
	"testing"
	"time"

	"xorscope/game/ui"
	"xorscope/internal/session"
)

// app is the whole interface with no display, driven as the window drives it.
type app struct {
	t       testing.TB
	s       *session.Session
	view    *View
	input   ui.Input
	frame   ui.Frame
	size    ui.Point
	written map[string][]byte
	copied  string
}

func openApp(t testing.TB, link string, width, height float64) *app {
	a := &app{t: t, s: session.New(), size: ui.Pt(width, height), written: map[string][]byte{}}
	if err := a.s.Load(link); err != nil {
		t.Fatal(err)
	}
	a.view = New(a.s, Files{
		Read: func(path string) ([]byte, error) {
			if data, found := a.written[path]; found {
				return data, nil
			}
			return nil, errors.New("no such file")
		},
		Exists: func(path string) bool { return a.written[path] != nil },
		Write:  func(path string, data []byte) error { a.written[path] = data; return nil },
		Copy:   func(text string) error { a.copied = text; return nil },
	})
	// The painter needs a display, so the browser's tests check the pixels.
	a.view.NewRasteriser = func() Rasteriser {
		return func(*ui.Frame, float64) *image.RGBA { return image.NewRGBA(image.Rect(0, 0, 8, 8)) }
	}
	a.settle()
	return a
}

func (a *app) build() {
	a.s.Hold(a.input.Gesturing())
	a.frame.Begin(ui.R(0, 0, a.size.X, a.size.Y), a.view.Theme(false), &a.input)
	a.view.Build(&a.frame, 1)
	a.frame.End()
}

func (a *app) tick(elapsed time.Duration) {
	a.input.Tick(elapsed)
	a.s.Advance(elapsed)
	a.view.Work(elapsed)
	a.build()
}

// settle lets a seek finish, and the tab that is open catch up.
func (a *app) settle() {
	for seeking := true; seeking; _, seeking = a.s.Goal() {
		a.tick(0)
	}
	a.tick(0)
}

func (a *app) control(id string) *ui.Control {
	a.t.Helper()
	c := a.frame.Find(id)
	if c == nil {
		a.t.Fatalf("there is no control %q", id)
	}
	return c
}

func (a *app) clickAt(p ui.Point) {
	a.input.Press(p)
	a.build()
	a.input.Release(p)
	a.settle()
}

// click brings a control into view, as Tab would, and clicks it.
func (a *app) click(id string) {
	a.t.Helper()
	if c := a.control(id); c.Visible != c.Rect {
		a.frame.Focus(id)
		a.build()
	}
	a.clickAt(a.control(id).Visible.Center())
}

func (a *app) key(name string) {
	if k := (ui.Key{Name: name}); !a.input.Key(k) {
		a.view.Shortcut(k)
	}
	a.settle()
}

func (a *app) enter(id, text string) {
	a.t.Helper()
	a.click(id)
	a.input.Type(text)
	a.key("Enter")
}

// faults lists what no frame may have.
func (a *app) faults() (faults []string) {
	ids := map[string]bool{}
	for _, c := range a.frame.Controls {
		if ids[c.ID] || c.Focusable() && c.Name == "" {
			faults = append(faults, fmt.Sprintf("the control %q is there twice, or has no name", c.ID))
		}
		ids[c.ID] = true
	}
	for _, s := range a.frame.Shapes {
		sum := s.Rect.X + s.Rect.Y + s.Rect.W + s.Rect.H + s.Width + s.Radius
		for _, p := range s.Points {
			sum += p.X + p.Y
		}
		if math.IsNaN(sum) || math.IsInf(sum, 0) || strings.Contains(s.Text, "NaN") || strings.Contains(s.Text, "Inf") {
			faults = append(faults, fmt.Sprintf("a shape of kind %d is not finite: %v %q", s.Kind, s.Rect, s.Text))
		}
		if s.Kind == ui.PictureShape && !s.Source.In(s.Picture.Rect) {
			faults = append(faults, fmt.Sprintf("%v is not within its picture", s.Source))
		}
	}
	return faults
}
