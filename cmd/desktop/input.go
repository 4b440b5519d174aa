//go:build !js

package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"xorscope/game"
	"xorscope/game/ui"
)

// pointer follows the mouse, or the first finger down.
type pointer struct {
	mouse    ui.Point
	finger   ebiten.TouchID
	touching bool
}

func (p *pointer) poll(g *game.Game, scale float64) {
	const wheelStep = 40
	locate := func(x, y float64) ui.Point { return g.Locate(x/scale, y/scale) }
	at := locate(ebiten.CursorPositionF())
	moved := at != p.mouse
	p.mouse = at
	pressed := inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	released := inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft)

	if touches := inpututil.AppendJustPressedTouchIDs(nil); len(touches) > 0 && !p.touching {
		p.finger, p.touching, pressed = touches[0], true, true
	}
	if p.touching {
		at, moved = locate(ebiten.TouchPositionF(p.finger)), true
		if released = inpututil.IsTouchJustReleased(p.finger); released {
			at, p.touching = locate(inpututil.TouchPositionFInPreviousTick(p.finger)), false
		}
	}

	if pressed {
		g.Handle(func(in *ui.Input, _ *ui.Frame) { in.Press(at) })
	} else if moved {
		g.Handle(func(in *ui.Input, _ *ui.Frame) { in.Move(at) })
	}
	if released {
		g.Handle(func(in *ui.Input, _ *ui.Frame) { in.Release(at) })
	}
	if _, wheel := ebiten.Wheel(); wheel != 0 {
		g.Input.Wheel(at, -wheel*wheelStep)
	}
	ebiten.SetCursorShape(cursorOver(g.Input.Hovered()))
}

func cursorOver(c *ui.Control) ebiten.CursorShapeType {
	switch {
	case c == nil || c.Disabled || c.Role >= ui.Term:
		return ebiten.CursorShapeDefault
	case c.Role == ui.Graphic:
		return ebiten.CursorShapeCrosshair
	case c.Role == ui.Field && c.Drag != nil:
		return ebiten.CursorShapeEWResize
	case c.Role == ui.Field:
		return ebiten.CursorShapeText
	}
	return ebiten.CursorShapePointer
}

// keyboard turns key states into presses, repeating the last one while it is held.
type keyboard struct {
	held     ebiten.Key
	repeatAt time.Time
}

func (k *keyboard) poll(g *game.Game) {
	const repeatDelay, repeatInterval = 400 * time.Millisecond, 40 * time.Millisecond
	typed := ebiten.AppendInputChars(nil)
	if len(typed) > 0 {
		g.Handle(func(in *ui.Input, _ *ui.Frame) { in.Type(string(typed)) })
	}
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		k.held, k.repeatAt = key, time.Now().Add(repeatDelay)
		press(g, key)
	}
	name := keyName(k.held)
	repeats := strings.HasPrefix(name, "Arrow") || name == "Backspace" || name == "Delete" || name == "Tab"
	if repeats && ebiten.IsKeyPressed(k.held) && time.Now().After(k.repeatAt) {
		k.repeatAt = time.Now().Add(repeatInterval)
		press(g, k.held)
	}
}

func press(g *game.Game, key ebiten.Key) {
	k := ui.Key{
		Name: keyName(key), Shift: ebiten.IsKeyPressed(ebiten.KeyShift),
		Command: ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta),
	}
	if !k.Command || k.Name != "v" {
		g.Key(k, true)
		return
	}
	text, err := clipboard.ReadAll()
	if err != nil {
		g.Session.Report(fmt.Errorf("cannot read the clipboard: %w", err))
		return
	}
	g.Handle(func(in *ui.Input, _ *ui.Frame) {
		if strings.Contains(strings.TrimSpace(text), "\n") || !in.Type(text) {
			g.Session.Paste(text)
		}
	})
}

// keyName returns the web's name for a key, which for a letter depends on the keyboard's layout.
func keyName(key ebiten.Key) string {
	switch key {
	case ebiten.KeySpace:
		return " "
	case ebiten.KeyNumpadEnter:
		return "Enter"
	}
	if letter := ebiten.KeyName(key); letter != "" {
		return strings.ToLower(letter)
	}
	for _, modifier := range []string{"Shift", "Control", "Meta"} {
		if strings.HasPrefix(key.String(), modifier) {
			return modifier
		}
	}
	return key.String()
}
