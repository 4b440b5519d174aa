//go:build js

package main

import (
	"fmt"
	"math"
	"syscall/js"

	"xorscope/game/ui"
)

// scroller is a real scrolling box that holds the controls of a scroll area, so that
// the wheel, a flick and a screen reader all move it as they would anywhere else.
type scroller struct {
	node js.Value
	area ui.ScrollArea
	zoom float64
	top  float64 // where the browser has it scrolled to
}

func (m *mirror) scrollerOf(area ui.ScrollArea, zoom float64) *scroller {
	s := m.scrollers[area.ID]
	if s == nil {
		s = &scroller{node: document.Call("createElement", "section")}
		listen(s.node, "scroll", func(js.Value) {
			s.top = s.node.Get("scrollTop").Float() / s.zoom
			m.game.Input.ScrollTo(s.area, s.top)
		})
		m.scrollers[area.ID] = s
	}
	if area.Window != s.area.Window || area.Limit != s.area.Limit || zoom != s.zoom {
		s.node.Get("style").Set("cssText",
			fmt.Sprintf("%s;--content:%.1fpx", position(area.Window, zoom), (area.Window.H+area.Limit)*zoom))
	}
	s.area, s.zoom = area, zoom
	return s
}

// follow scrolls the box to where the app has drawn it.
func (s *scroller) follow() {
	if math.Abs(s.top-s.area.Offset) >= 1 {
		s.top = s.area.Offset
		s.node.Set("scrollTop", s.top*s.zoom)
	}
}

// place returns where a control lies in the box's content.
func (s *scroller) place(r ui.Rect) ui.Rect {
	return ui.R(r.X-s.area.Window.X, math.Round(r.Y-s.area.Window.Y+s.area.Offset), r.W, r.H)
}
