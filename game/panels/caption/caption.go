// Package caption says in a sentence what is being learned.
package caption

import (
	"fmt"
	"strings"

	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/format"
)

// View is the panel. It has no state of its own.
type View struct{ *panel.Context }

// New returns the panel.
func New(c *panel.Context) *View { return &View{Context: c} }

// Draw writes the sentence in r.
func (v *View) Draw(r ui.Rect) {
	f, config := v.Frame, &v.Session.Run.Config
	text := fmt.Sprintf("%s: a %s network learns by %s.", config.Data.Title, format.Ints(config.Network.Sizes, "–"),
		strings.ToLower(config.Method.Title))
	f.Add(ui.Control{ID: "caption", Role: ui.Note, Name: text, Rect: r})
	f.TextIn(ui.Small.FirstThatFits(r.W-8, text, config.Data.Title), r.Inset(4, 0), ui.Left, ui.Small, f.Theme.Text)
}
