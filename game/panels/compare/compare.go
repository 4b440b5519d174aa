// Package compare draws the race and the sweep over many seeds.
package compare

import (
	"fmt"

	"xorscope/game/form"
	"xorscope/game/ui"
	"xorscope/internal/format"
)

// Draw draws the Compare tab: a switch between its two kinds, and the one that is open.
func (v *View) Draw(r ui.Rect) {
	r.CutBottom(ui.Gap)
	height := r.H - form.RowHeight - 12
	v.Frame.Scroll("compare", r, form.CardPadding, func(r *ui.Rect) {
		row := r.CutTop(form.RowHeight+12).Inset(0, 4)
		row.H = form.RowHeight
		for _, kind := range []struct{ view, name, help string }{
			{"race", "Race", "Runs two to six setups side by side, on the same data."},
			{"seeds", "Many seeds", "Runs the current setup from many random starts, to see how often it works."},
		} {
			v.Frame.Button(ui.Control{
				ID: "compare-" + kind.view, Role: ui.Toggle, Name: kind.name, Help: kind.help,
				On:   v.Session.Config.View == kind.view,
				Rect: row.CutLeft(ui.ButtonWidth(kind.name)), Press: func() { v.Session.Set("view", kind.view) },
			})
			row.CutLeft(4)
		}
		v.Frame.TextIn(ui.Small.FirstThatFits(row.W-12, v.comparedText(), ""), row.Inset(6, 0), ui.Left, ui.Small,
			v.Frame.Theme.Quiet)
		if v.Session.Config.View == "race" {
			v.race(r, height)
		} else {
			v.manySeeds(r, height)
		}
	})
}

func (v *View) comparedText() string {
	config, _ := v.Session.Compare.Base().Resolve() // The keys are those of a run.
	goal := "RMS error " + config.Value("target")
	switch {
	case !config.Applies("target"):
		goal = "an epoch with no mistake"
	case config.Target == 0:
		goal = "every output within " + config.Value("tolerance")
	}
	activation := config.Value(form.Either(len(config.Hidden) == 0, "output", "activation"))
	return fmt.Sprintf("%s on %s, %s. Solved means %s within %s epochs.",
		v.Session.Run.Title(), format.Ints(config.Network.Sizes, "–"), activation, goal, format.Count(config.Epochs))
}
