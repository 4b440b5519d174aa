package view

import (
	"time"

	"xorscope/game/ui"
)

// announcement is what a screen reader was last told about the run.
type announcement struct {
	text, state string
	at          time.Duration
}

// announce tells a screen reader when the run starts, pauses or ends, and now and then in between.
func (v *View) announce() {
	const interval = 15 * time.Second
	a, state := &v.announcement, v.results.State()
	if state != "Seeking" && (state != a.state || !v.Session.Playing() || v.Now-a.at >= interval) {
		*a = announcement{state + ". " + v.results.StatusWordings()[0], state, v.Now}
	}
	v.Frame.Add(ui.Control{ID: "announcement", Role: ui.Status, Name: a.text})
}
