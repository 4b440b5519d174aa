//go:build js

package main

import (
	"slices"
	"syscall/js"

	"xorscope/game"
	"xorscope/game/ui"
)

// mirror lays real, transparent HTML controls over the drawn ones. They bring
// keyboard focus, screen readers and phone keyboards, and are what the user really clicks.
type mirror struct {
	game      *game.Game
	root      js.Value
	frame     *ui.Frame
	zoom      float64
	elements  map[string]*element
	scrollers map[string]*scroller
	order     []*element // as in the document
	focus     string     // the control that has the browser's focus
	// busy is set while the mirror changes the document, whose events are then not the user's.
	busy bool
}

func newMirror(g *game.Game) *mirror {
	m := &mirror{
		game: g, root: document.Call("getElementById", "controls"),
		elements: map[string]*element{}, scrollers: map[string]*scroller{},
	}
	on := func(name string, handle func(e *element, c *ui.Control, event js.Value)) {
		listen(m.root, name, func(event js.Value) {
			if !m.busy {
				m.use(event.Get("target"), func(e *element, c *ui.Control) { handle(e, c, event) })
			}
		})
	}
	on("click", func(e *element, c *ui.Control, _ js.Value) {
		if c.Press != nil && !c.Disabled {
			e.stale = true
			c.Press()
		}
	})
	on("input", func(e *element, c *ui.Control, _ js.Value) {
		e.typed = c.HoldsText()
		if c.Role == ui.Slider {
			e.stale = true
			c.Choose(e.node.Get("valueAsNumber").Int())
		}
	})
	on("change", func(e *element, c *ui.Control, _ js.Value) {
		if index := e.node.Get("selectedIndex"); c.Role == ui.Select && index.Int() >= 0 && index.Int() < len(c.Options) {
			e.stale = true
			c.Choose(index.Int())
		}
	})
	on("focusin", func(e *element, c *ui.Control, _ js.Value) {
		m.focus = c.ID
		g.Input.Focused(c.ID, !c.HoldsText() && e.node.Call("matches", ":focus-visible").Bool())
		if c.Role == ui.Field {
			e.node.Call("select")
		}
	})
	on("focusout", func(e *element, c *ui.Control, event js.Value) {
		e.commit(c)
		// The focus goes straight on, since a frame with none would drop the fields that wait beside a weight.
		m.focus = ""
		if next := event.Get("relatedTarget"); next.Truthy() && m.control(next) != nil {
			m.focus = m.control(next).ID
		}
		g.Input.Focused(m.focus, false)
	})
	return m
}

// use calls handle for the control that a node stands for.
func (m *mirror) use(node js.Value, handle func(e *element, c *ui.Control)) {
	m.game.Handle(func(in *ui.Input, _ *ui.Frame) {
		if c := m.control(node); c != nil {
			in.Touch()
			handle(m.elements[c.ID], c)
		}
	})
}

func (m *mirror) control(node js.Value) *ui.Control {
	if id := node.Get("id"); m.frame != nil && id.Truthy() {
		return m.frame.Find(id.String())
	}
	return nil
}

// fieldKey deals with Enter and Escape in a field, and reports whether it used the key up.
func (m *mirror) fieldKey(node js.Value, k ui.Key) (used bool) {
	c := m.control(node)
	if c == nil || !c.HoldsText() {
		return false
	}
	typed, paragraph := m.elements[c.ID].typed, c.Role == ui.TextArea
	enter := k.Name == "Enter" && (!paragraph || k.Command) && (typed || c.Submit != nil)
	if !enter && (k.Name != "Escape" || !typed) {
		return false
	}
	m.use(node, func(e *element, c *ui.Control) {
		if enter || paragraph { // A paragraph is too much to lose to Escape.
			e.commit(c)
		}
		e.typed, e.stale = false, true
		if enter && c.Submit != nil {
			c.Submit()
		}
	})
	return true
}

// typing reports whether the node is a field with text that has yet to be entered.
func (m *mirror) typing(node js.Value) bool {
	c := m.control(node)
	return c != nil && m.elements[c.ID].typed
}

// update makes the document match the frame, touching only what changed.
func (m *mirror) update(f *ui.Frame, zoom float64) {
	m.frame, m.busy = f, true
	defer func() { m.busy = false }()

	if zoom != m.zoom {
		m.zoom = zoom
		m.root.Get("style").Call("setProperty", "--zoom", zoom)
	}
	boxes := map[string]*scroller{}
	for _, area := range f.Scrolls {
		boxes[area.ID] = m.scrollerOf(area, zoom)
	}
	order := make([]*element, len(f.Controls))
	for i := range f.Controls {
		c := &f.Controls[i]
		e := m.elements[c.ID]
		if e == nil || e.shown.Role != c.Role || e.shown.Scroll != c.Scroll {
			e = newElement(c)
			m.elements[c.ID] = e
		}
		place := c.Rect
		if c.Scroll != "" {
			place = boxes[c.Scroll].place(place)
		}
		e.update(c, place, zoom, c.ID == m.focus)
		order[i] = e
	}
	if !slices.Equal(order, m.order) {
		m.rearrange(order)
	}
	for _, box := range boxes {
		box.follow()
	}
	m.followFocus()
}

func (m *mirror) rearrange(order []*element) {
	for _, e := range m.order {
		if !slices.Contains(order, e) {
			e.node.Call("remove")
			if m.elements[e.shown.ID] == e {
				delete(m.elements, e.shown.ID)
			}
		}
	}
	m.order = order
	children := map[string][]js.Value{} // by scroll area, with "" for the root
	for _, e := range order {
		area := e.shown.Scroll
		if area != "" && children[area] == nil {
			children[""] = append(children[""], m.scrollers[area].node)
		}
		children[area] = append(children[area], e.node)
	}
	arrange(m.root, children[""])
	for area, box := range m.scrollers {
		arrange(box.node, children[area])
		if children[area] == nil {
			box.node.Call("remove")
		}
		// A box with nothing in it to focus must take the focus itself, to be scrolled by keyboard.
		box.node.Set("tabIndex", 0)
		if slices.ContainsFunc(order, func(e *element) bool { return e.shown.Scroll == area && e.shown.Focusable() }) {
			box.node.Set("tabIndex", -1)
		}
		box.top = box.node.Get("scrollTop").Float() / box.zoom // Moving a box resets it.
	}
	if m.control(document.Get("activeElement")) == nil {
		m.focus = ""
	}
}

// arrange puts nodes in order. It never moves the one with the focus, which would lose it.
func arrange(parent js.Value, nodes []js.Value) {
	focused, next := document.Get("activeElement"), js.Null()
	for _, node := range slices.Backward(nodes) {
		inPlace := node.Get("parentNode").Equal(parent) && node.Get("nextSibling").Equal(next)
		if !inPlace && !node.Call("contains", focused).Bool() {
			parent.Call("insertBefore", node, next)
		}
		next = node
	}
}

// followFocus gives the browser's focus to the control that the app has chosen.
func (m *mirror) followFocus() {
	id := m.game.Input.Focus()
	e := m.elements[id]
	if id == m.focus || e == nil {
		return
	}
	if old := m.elements[m.focus]; old != nil && old.typed {
		old.commit(m.frame.Find(m.focus))
	}
	busy := m.busy
	m.focus, m.busy = id, true
	e.node.Call("focus", map[string]any{"preventScroll": true})
	if replacedByTyping(&e.shown) {
		e.node.Call("select")
	}
	m.busy = busy
}
