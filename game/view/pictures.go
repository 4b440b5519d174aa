package view

import (
	"xorscope/game/pixels"
	"xorscope/game/ui"
)

// showsDigits reports whether the inputs are a picture, so that a pad stands in for the surface, and pictures of weights
// for the graph.
func (v *View) showsDigits() bool { return pixels.Suits(&v.Session.Run.Set) }

func (v *View) surfaceCard(r ui.Rect, withHeader bool) {
	if v.showsDigits() {
		v.digits.PadCard(r)
	} else {
		v.surface.Card(r, withHeader)
	}
}

// networkCard is the network in a card with no header.
func (v *View) networkCard(r ui.Rect) {
	v.Frame.Card(r)
	v.networkTab(r.Inset(0, 6))
}

func (v *View) networkTab(r ui.Rect) {
	if v.showsDigits() && !v.Step.Shown {
		v.digits.Draw(r)
	} else {
		v.network.Draw(r)
	}
}
