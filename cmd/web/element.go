//go:build js

package main

import (
	"fmt"
	"slices"
	"syscall/js"

	"xorscope/game/ui"
)

// element is the HTML for one control. Text goes in through properties, never as markup.
type element struct {
	node  js.Value
	shown ui.Control // what the node says now
	place ui.Rect
	zoom  float64
	fresh bool // nothing has been written yet
	stale bool // the user has changed its value, so shown may not be true
	typed bool // it holds text that has yet to be entered
}

// markup gives each role its tag and fixed attributes.
var markup = map[ui.Role]struct {
	tag        string
	attributes map[string]string
}{
	ui.Button:   {"button", nil},
	ui.Toggle:   {"button", nil},
	ui.Tab:      {"button", nil},
	ui.Checkbox: {"input", map[string]string{"type": "checkbox"}},
	ui.Select:   {"select", nil},
	ui.Slider:   {"input", map[string]string{"type": "range"}},
	ui.Field: {"input", map[string]string{"type": "text", "autocomplete": "off", "autocapitalize": "off",
		"spellcheck": "false"}},
	ui.Graphic:  {"div", map[string]string{"role": "img", "tabindex": "0"}},
	ui.Term:     {"p", map[string]string{"tabindex": "0"}},
	ui.Note:     {"p", nil},
	ui.TextArea: {"textarea", nil},
	ui.Status:   {"p", map[string]string{"role": "status"}},
	ui.Alert:    {"p", map[string]string{"role": "alert"}},
}

func newElement(c *ui.Control) *element {
	e := &element{node: document.Call("createElement", markup[c.Role].tag), fresh: true}
	e.node.Set("id", c.ID)
	for name, value := range markup[c.Role].attributes {
		e.attribute(name, value)
	}
	return e
}

func (e *element) attribute(name string, value any) { e.node.Call("setAttribute", name, value) }

func position(r ui.Rect, zoom float64) string {
	return fmt.Sprintf("left:%.1fpx;top:%.1fpx;width:%.1fpx;height:%.1fpx", r.X*zoom, r.Y*zoom, r.W*zoom, r.H*zoom)
}

func classOf(c *ui.Control) string {
	switch {
	case c.HoldsTouch:
		return "held"
	case c.Drag != nil:
		return "dragged"
	}
	return ""
}

func (e *element) update(c *ui.Control, place ui.Rect, zoom float64, focused bool) {
	old := &e.shown
	if e.fresh || place != e.place || zoom != e.zoom {
		e.node.Get("style").Set("cssText", position(place, zoom))
	}
	if class := classOf(c); class != classOf(old) {
		e.node.Set("className", class)
	}
	if c.Role == ui.TextArea && e.fresh {
		e.node.Set("readOnly", c.Enter == nil)
	}
	if c.Name != old.Name {
		if tag := markup[c.Role].tag; tag == "p" || tag == "button" {
			e.node.Set("textContent", c.Name)
		} else {
			e.attribute("aria-label", c.Name)
		}
	}
	if c.Help != old.Help {
		e.attribute("aria-description", c.Help)
	}
	if c.Disabled != old.Disabled && markup[c.Role].tag == "button" {
		e.attribute("aria-disabled", c.Disabled) // Unlike disabled, this lets it keep the focus.
	} else if c.Disabled != old.Disabled {
		e.node.Set("disabled", c.Disabled)
	}
	changed := e.fresh || e.stale || c.On != old.On || c.Index != old.Index || c.Last != old.Last || c.Value != old.Value
	if !slices.Equal(c.Options, old.Options) {
		e.node.Set("length", 0)
		for _, option := range c.Options {
			e.node.Call("add", window.Get("Option").New(option))
		}
		changed = true
	}
	if changed {
		e.writeValue(c, focused)
	}
	e.shown, e.place, e.zoom, e.fresh, e.stale = *c, place, zoom, false, false
}

func (e *element) writeValue(c *ui.Control, focused bool) {
	switch c.Role {
	case ui.Toggle, ui.Tab:
		e.attribute("aria-pressed", c.On)
	case ui.Checkbox:
		e.node.Set("checked", c.On)
	case ui.Select:
		e.node.Set("selectedIndex", c.Index)
	case ui.Slider:
		e.node.Set("max", c.Last)
		e.node.Set("value", c.Index)
		e.attribute("aria-valuetext", c.Value)
	case ui.Field, ui.TextArea:
		// Until it is typed in, a focused field stays current, and selected so that typing replaces it.
		if !e.typed && e.node.Get("value").String() != c.Value {
			e.node.Set("value", c.Value)
		}
		if !e.typed && focused && replacedByTyping(c) {
			e.node.Call("select")
		}
	}
}

// replacedByTyping reports whether a control's text is selected as a whole when it takes the focus.
func replacedByTyping(c *ui.Control) bool {
	return c.Role == ui.Field || c.Role == ui.TextArea && c.Enter == nil
}

func (e *element) commit(c *ui.Control) {
	if e.typed && c != nil {
		e.typed, e.stale = false, true
		c.Enter(e.node.Get("value").String())
	}
}
