//go:build !js

package main

import (
	"cmp"
	"runtime"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"xorscope/game"
	"xorscope/game/ui"
)

// pointer follows the mouse.
type pointer struct{ at ui.Point }

func (p *pointer) poll(g *game.Game, scale float64) {
	x, y := ebiten.CursorPositionF()
	at := g.Locate(x/scale, y/scale)
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		g.Handle(func(in *ui.Input, _ *ui.Frame) { in.Press(at) })
	} else if at != p.at {
		g.Handle(func(in *ui.Input, _ *ui.Frame) { in.Move(at) })
	}
	p.at = at
	if inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft) {
		g.Handle(func(in *ui.Input, _ *ui.Frame) { in.Release(at) })
	}
	if _, wheel := ebiten.Wheel(); wheel != 0 {
		g.Input.Wheel(at, -wheel*wheelStep())
	}
	ebiten.SetCursorShape(cursorOver(g.Input.Hovered()))
}

// wheelStep is the pixels to scroll for each unit of the wheel. On macOS a unit is ten pixels of a trackpad's travel.
func wheelStep() float64 {
	if runtime.GOOS == "darwin" {
		return 10
	}
	return 40
}

func cursorOver(c *ui.Control) ebiten.CursorShapeType {
	switch {
	case c == nil || c.Disabled || c.Role >= ui.Term:
		return ebiten.CursorShapeDefault
	case c.Role == ui.Graphic:
		return ebiten.CursorShapeCrosshair
	case c.Role == ui.Field && c.Drag != nil:
		return ebiten.CursorShapeEWResize
	case c.HoldsText():
		return ebiten.CursorShapeText
	}
	return ebiten.CursorShapePointer
}

// keyboard turns key states into presses, repeating the last one while it is held.
type keyboard struct {
	held     ebiten.Key
	repeatAt time.Time
}

func (k *keyboard) poll(g *game.Game, press func(ui.Key)) {
	const repeatDelay, repeatInterval = 400 * time.Millisecond, 40 * time.Millisecond
	typed := ebiten.AppendInputChars(nil)
	if len(typed) > 0 {
		g.Handle(func(in *ui.Input, _ *ui.Frame) { in.Type(string(typed)) })
	}
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		k.held, k.repeatAt = key, time.Now().Add(repeatDelay)
		press(withModifiers(key))
	}
	name := keyName(k.held)
	repeats := strings.HasPrefix(name, "Arrow") || name == "Backspace" || name == "Delete" || name == "Tab"
	if repeats && ebiten.IsKeyPressed(k.held) && time.Now().After(k.repeatAt) {
		k.repeatAt = time.Now().Add(repeatInterval)
		press(withModifiers(k.held))
	}
}

func withModifiers(key ebiten.Key) ui.Key {
	command := ebiten.KeyControl
	if runtime.GOOS == "darwin" {
		command = ebiten.KeyMeta
	}
	// Windows reports AltGr, which types letters such as ś, as Control and Alt.
	return ui.Key{
		Name: keyName(key), Shift: ebiten.IsKeyPressed(ebiten.KeyShift),
		Command: ebiten.IsKeyPressed(command) && !ebiten.IsKeyPressed(ebiten.KeyAlt),
	}
}

// keyName returns the web's name for a key, which for a letter depends on the keyboard's layout.
func keyName(key ebiten.Key) string {
	switch key {
	case ebiten.KeySpace:
		return " "
	case ebiten.KeyNumpadEnter:
		return "Enter"
	}
	place := key.String()
	if len(place) == 1 {
		return ui.KeyName(cmp.Or(ebiten.KeyName(key), place), "Key"+place)
	}
	for _, modifier := range []string{"Shift", "Control", "Meta"} {
		if strings.HasPrefix(place, modifier) {
			return modifier
		}
	}
	return cmp.Or(ebiten.KeyName(key), place)
}
