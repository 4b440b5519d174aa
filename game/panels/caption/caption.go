// Package caption says in a sentence what is being learned, and offers things to try.
package caption

import (
	"fmt"
	"slices"
	"strings"

	"xorscope/assets"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/internal/run"
	"xorscope/internal/setup"
)

const pillHeight = 28

// View is the panel.
type View struct {
	*panel.Context

	of      string // the keys that the rest was worked out for
	caption assets.Caption
	tries   []tryButton
}

// tryButton is a button that opens a variation of the example or, if that is open, the example again.
type tryButton struct {
	label, help string
	keys        setup.Setup
	open        bool
}

// New returns the panel.
func New(c *panel.Context) *View { return &View{Context: c} }

// keysOf returns an example's preset with more keys laid over it.
func keysOf(e assets.Example, more string) setup.Setup {
	keys, _, _ := setup.Parse("preset=" + e.Preset + "&" + more) // The tests try every one.
	return keys
}

// describe finds the words for a run. An example's own are used only over exactly its setup.
func describe(r *run.Run) (caption assets.Caption, tries []tryButton) {
	config := &r.Config
	caption = assets.Caption{Lead: r.Title() + ".", Rest: fmt.Sprintf("Network: %s. Method: %s.",
		format.Ints(config.Network.Sizes, "–"), config.Method.Title)}
	i := slices.IndexFunc(assets.Examples(), func(e assets.Example) bool { return e.Preset == r.Setup().Get("preset") })
	if i < 0 {
		return caption, nil
	}
	example, now := assets.Examples()[i], r.Setup().String()
	plain := keysOf(example, "")
	described := now == plain.String()
	if described {
		caption = example.Caption
	}
	for _, variation := range example.Try {
		t := tryButton{label: variation.Label, help: variation.Lead, keys: keysOf(example, variation.Keys)}
		if now == t.keys.Results().Without("at").String() {
			caption, described = variation.Caption, true
			t.open, t.keys, t.help = true, plain, "Goes back to the example."
		}
		tries = append(tries, t)
	}
	if !described {
		tries = nil
	}
	return caption, tries
}

// Draw fills r with as much as fits: the sentence, and then the things to try, beside or below it.
func (v *View) Draw(r ui.Rect, withTries bool) {
	current := v.Session.Run
	if of := current.Setup().String() + current.Title() + current.Config.Method.Name; of != v.of {
		v.of = of
		v.caption, v.tries = describe(current)
	}
	var tries []tryButton
	for _, t := range v.tries {
		if withTries && v.Session.Allows(t.keys) {
			tries = append(tries, t)
		}
	}
	r = r.Inset(4, 0)
	whole := v.caption.Lead + " " + v.caption.Rest
	v.Frame.Add(ui.Control{ID: "caption", Role: ui.Note, Name: whole, Rect: r})
	for _, text := range []string{whole, v.caption.Lead} {
		for shown := len(tries); shown >= 0; shown-- {
			if v.arrange(r, text, tries[:shown]) {
				return
			}
		}
	}
	v.Frame.TextIn(v.caption.Lead, r, ui.Left, ui.Label, v.Frame.Theme.Text)
}

// arrange draws the text and the buttons if they fit, and reports whether they do.
func (v *View) arrange(r ui.Rect, text string, tries []tryButton) bool {
	buttons := 0.0
	for _, t := range tries {
		buttons += pillWidth(t) + 6
	}
	if len(tries) > 0 {
		buttons += 28
	}
	if width := v.lineWidth(text, 14); width+buttons+20 <= r.W {
		v.write(r.CutLeft(width+20), []string{text}, 14)
		v.buttons(r, tries)
		return true
	}
	row := r
	if r.H >= 3*ui.Small.LineHeight()+pillHeight {
		row = r.CutBottom(min(buttons, pillHeight+2))
	} else {
		row = r.CutRight(buttons)
	}
	lines := ui.Label.Wrap(text, max(r.W-ui.Gap, 100))
	if buttons > row.W || r.W < 200 || float64(len(lines))*ui.Small.LineHeight() > r.H {
		return false
	}
	v.write(r, lines, 13)
	v.buttons(row, tries)
	return true
}

func (v *View) lineWidth(text string, size float64) float64 {
	lead := v.caption.Lead
	return ui.Font{Size: size, Bold: true}.Width(lead) + ui.Font{Size: size}.Width(strings.TrimPrefix(text, lead))
}

// write sets the lead in bold, wherever the lines break it.
func (v *View) write(r ui.Rect, lines []string, size float64) {
	f, font, lead := v.Frame, ui.Font{Size: size}, len(v.caption.Lead)
	r = r.Inset(0, (r.H-float64(len(lines))*font.LineHeight())/2)
	for _, line := range lines {
		row, cut := r.CutTop(font.LineHeight()), ui.Clamp(lead, 0, len(line))
		row.CutLeft(f.TextIn(line[:cut], row, ui.Left, ui.Font{Size: size, Bold: true}, f.Theme.Text).W)
		row.CutLeft(font.Width(line[cut:]) - font.Width(strings.TrimSpace(line[cut:])))
		f.TextIn(strings.TrimSpace(line[cut:]), row, ui.Left, font, f.Theme.Text)
		lead -= len(line) + 1
	}
}

func pillWidth(t tryButton) float64 { return ui.Small.Width(t.label) + 24 }

func (v *View) buttons(row ui.Rect, tries []tryButton) {
	f := v.Frame
	row = row.Inset(0, (row.H-pillHeight)/2)
	for i, t := range tries {
		if i == 0 {
			f.TextIn("Try", row.CutLeft(28), ui.Left, ui.Small, f.Theme.Quiet)
		}
		c := ui.Control{
			ID: fmt.Sprint("try-", i+1), Role: ui.Toggle, Name: t.label, Help: t.help, On: t.open,
			Rect:  row.CutLeft(pillWidth(t)),
			Press: func() { v.Session.OpenExample(t.keys) },
		}
		f.TextIn(t.label, c.Rect, ui.Center, ui.Small, f.ButtonFace(c))
		row.CutLeft(6)
	}
}
