//go:build js

package main

import (
	"syscall/js"

	"xorscope/game"
	"xorscope/game/ui"
)

// listenToInput follows the pointer and the keys. It holds back from the browser only
// the events that it uses, so the host page still scrolls and its shortcuts still work.
func listenToInput(g *game.Game, m *mirror) {
	locate := func(event js.Value) ui.Point {
		return g.Locate(event.Get("clientX").Float(), event.Get("clientY").Float())
	}
	pointer := func(name string, handle func(in *ui.Input, at ui.Point, event js.Value)) {
		listen(window, name, func(event js.Value) {
			if event.Get("isPrimary").Bool() {
				g.Handle(func(in *ui.Input, _ *ui.Frame) { handle(in, locate(event), event) })
			}
		})
	}
	pointer("pointermove", func(in *ui.Input, at ui.Point, event js.Value) {
		if event.Get("buttons").Int() == 0 {
			in.Release(at) // The release itself can be lost, as to a select's list.
		}
		in.Move(at)
	})
	pointer("pointerdown", func(in *ui.Input, at ui.Point, event js.Value) {
		if event.Get("button").Int() != 0 {
			return
		}
		target := event.Get("target")
		c := m.control(target)
		if c != nil && c.Role == ui.Field && c.Drag != nil {
			if target.Equal(document.Get("activeElement")) && event.Get("pointerType").String() != "mouse" {
				return
			}
			event.Call("preventDefault") // It is focused on release, if it was not dragged.
		}
		if c != nil && c.Drag != nil {
			target.Call("setPointerCapture", event.Get("pointerId"))
		}
		in.Press(at)
	})
	pointer("pointerup", func(in *ui.Input, at ui.Point, _ js.Value) {
		in.Release(at)
		m.followFocus() // Phones show their keyboard only in answer to a touch.
	})
	pointer("pointercancel", func(in *ui.Input, _ ui.Point, _ js.Value) { in.Leave() })
	listen(document.Get("documentElement"), "pointerleave", func(event js.Value) {
		if event.Get("pointerType").String() == "mouse" && event.Get("buttons").Int() == 0 {
			g.Handle(func(in *ui.Input, _ *ui.Frame) { in.Leave() })
		}
	})

	listen(window, "keydown", func(event js.Value) {
		// While a word is being composed, as in Japanese, its keys belong to the input method.
		if event.Get("key").IsUndefined() || event.Get("altKey").Bool() || event.Get("isComposing").Bool() {
			return
		}
		k := ui.Key{
			Name: ui.KeyName(event.Get("key").String(), event.Get("code").String()), Shift: event.Get("shiftKey").Bool(),
			Command: event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool(),
		}
		target := event.Get("target")
		passesBy := g.Input.PassesBy(k)
		used := m.fieldKey(target, k) || !m.typing(target) && g.Key(k, passesBy || !usesKey(m.control(target), k))
		if used || passesBy && k.Name == " " {
			event.Call("preventDefault")
		}
	})
}

// usesKey reports whether the browser's own control has a use for a key that is also a shortcut.
func usesKey(c *ui.Control, k ui.Key) bool {
	if c == nil || k.Command || k.Name == "Escape" {
		return false
	}
	return c.HoldsText() || c.Role == ui.Select || k.Name == " " && c.Press != nil
}
