package view

import (
	"fmt"

	"xorscope/game/ui"
)

// comparison draws the Compare tab: a switch between its two kinds, and the one that is open.
func (v *View) comparison(r ui.Rect) {
	r.CutBottom(ui.Gap)
	height := r.H - rowHeight - 12
	v.f.Scroll("compare", r, cardPadding, func(r *ui.Rect) {
		row := r.CutTop(rowHeight+12).Inset(0, 4)
		row.H = rowHeight
		for _, kind := range []struct{ view, name, help string }{
			{"race", "Race", "Runs two to six setups side by side, on the same data."},
			{"seeds", "Many seeds", "Runs the current setup from many random starts, to see how often it works."},
		} {
			v.f.Button(ui.Control{
				ID: "compare-" + kind.view, Role: ui.Toggle, Name: kind.name, Help: kind.help, On: v.s.Config.View == kind.view,
				Rect: row.CutLeft(ui.ButtonWidth(kind.name)), Press: func() { v.s.Set("view", kind.view) },
			})
			row.CutLeft(4)
		}
		v.f.TextIn(ui.Small.FirstThatFits(row.W-12, v.comparedText(), ""), row.Inset(6, 0), ui.Left, ui.Small, v.f.Theme.Quiet)
		if v.s.Config.View == "race" {
			v.race(r, height)
		} else {
			v.manySeeds(r, height)
		}
	})
}

func (v *View) comparedText() string {
	config, _ := v.s.Comparable().Resolve() // The keys are those of a run.
	goal := "RMS error " + config.Value("target")
	if config.Target == 0 {
		goal = "every output within " + config.Value("tolerance")
	}
	return fmt.Sprintf("%s on %s, %s. Solved means %s within %s epochs.",
		config.Data.Title, joinInts(config.Network.Sizes, "–"), config.Network.Activation, goal, count(config.Epochs))
}
