package compare

import (
	"fmt"
	"slices"

	"xorscope/game/form"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/compare"
	"xorscope/internal/format"
	"xorscope/internal/run"
)

// wall is the user's place among the final surfaces of a group.
type wall struct {
	key      wallKey
	sorted   []compare.Result
	failures bool // only the unsolved runs are shown, a page at a time
	first    int  // of the failures on this page
	pointed  int
	surfaces plot.Thumbnails
}

// wallKey is what the sorted runs depend on.
type wallKey struct {
	seeds       *compare.Seeds
	group, runs int
}

// drawWall shows how the runs of the chosen group ended: an even sample of all, or every failure. Any can be opened.
func (v *View) drawWall(r ui.Rect, results *compare.Seeds) {
	w, group := &v.wall, &results.Groups[v.group]
	if now := (wallKey{results, v.group, group.Runs}); now != w.key {
		if now.seeds != w.key.seeds || now.group != w.key.group {
			w.failures, w.first = false, 0
		}
		w.key, w.sorted = now, group.Sorted()
	}
	if len(w.sorted) == 0 {
		return
	}
	caption, runs := r.CutTop(26), w.sorted
	if w.failures {
		runs = runs[group.Solved:]
	}
	affordable := ui.Clamp(200_000/group.Example.Config.Network.NumWeights(), 12, form.Either(v.sweeping(), 240, 1000))
	smallest := form.Either(compare.HasSurface(group.Example), 22.0, 44)
	cells := plot.Squares(r, min(len(runs), affordable), smallest, 72, 0)
	if len(cells) == 0 {
		return
	}
	page := len(cells)
	shown := make([]compare.Result, page)
	for i := range shown {
		shown[i] = runs[plot.Spread(i, page, len(runs))]
	}
	if w.failures {
		w.first = min(w.first, len(runs)-1) / page * page
		shown = runs[w.first:min(w.first+page, len(runs))]
	}
	v.wallCaption(caption, group, len(shown), page)
	v.tiles(cells[:len(shown)], shown, results)
}

// wallCaption says what the wall shows, and leads to the failures that it leaves out.
func (v *View) wallCaption(r ui.Rect, group *compare.Group, shown, page int) {
	f, w, failed := v.Frame, &v.wall, group.Runs-group.Solved
	var links []ui.Control
	wordings := []string{"Click one to replay it"}
	switch {
	case w.failures:
		span := fmt.Sprintf("%s to %s of %s", format.Count(w.first+1), format.Count(w.first+shown), format.Count(failed))
		wordings = []string{"Unsolved runs, " + span + ". Click one to replay it.", span}
		links = []ui.Control{
			{ID: "wall-back", Name: "Back", Disabled: w.first == 0, Press: func() { w.first = max(0, w.first-page) }},
			{ID: "wall-next", Name: "Next", Disabled: w.first+page >= failed, Press: func() { w.first += page }},
			{ID: "wall-failures", Name: "All", Help: "Goes back to the sample of all the runs.",
				Press: func() { w.failures = false }},
		}
	case shown < group.Runs:
		sample := fmt.Sprintf("%s of %s runs", format.Count(shown), format.Count(group.Runs))
		wordings = []string{sample + ", by kind. Crossed ones are unsolved. Click one to replay it.",
			sample + "; click to replay", sample}
		if failed > 0 {
			links = []ui.Control{{ID: "wall-failures", Name: "Show the " + format.Count(failed) + " unsolved",
				Press: func() { w.failures, w.first = true, 0 }}}
		}
	default:
		wordings = slices.Insert(wordings, 0, "Every run, by kind. Crossed ones are unsolved. Click one to replay it.")
	}
	for i := range slices.Backward(links) {
		links[i].Rect = r.CutRight(ui.Label.Width(links[i].Name) + 14)
	}
	f.TextIn(ui.Tiny.FirstThatFits(r.W, wordings...), r, ui.Left, ui.Tiny, f.Theme.Quiet)
	for _, link := range links {
		f.Link(link, link.Name, ui.Center)
	}
}

func (v *View) tiles(cells []ui.Rect, shown []compare.Result, results *compare.Seeds) {
	f, w, example := v.Frame, &v.wall, results.Groups[v.group].Example
	surfaces := compare.HasSurface(example)
	if surfaces {
		networks := make([][]float64, len(shown))
		for i, result := range shown {
			networks[i] = form.Either(result.Weights != nil, result.Weights, example.Weights())
		}
		side := plot.SideFor(example, form.Either(v.sweeping(), 3e6, 1.4e7)/float64(len(cells)), 6, 32)
		w.surfaces.Fill([4]any{w.key, w.failures, w.first, len(shown)}, plot.Overview(v.Context, example), side, networks)
	}
	open := func(i int) { v.Session.Compare.Inspect(results.Plan.Setup(v.group, shown[i].Seed)) }
	chosen := form.PickCell(f, "wall", "How the runs ended. Arrow keys choose one, and Enter replays it.", cells, &w.pointed,
		open)
	for i, cell := range cells {
		cross := cell.Center()
		switch {
		case !surfaces:
			v.scoreTile(cell, shown[i].Summary)
			cross = ui.Pt(cell.Right()-7, cell.Y+7)
		case shown[i].Weights == nil:
			f.Box(cell, 3, f.Theme.Line)
		default:
			w.surfaces.Draw(f, i, cell)
		}
		if shown[i].Status != run.Solved {
			f.Line(1.25, 0, f.Theme.Text, cross.Add(-3.5, -3.5), cross.Add(3.5, 3.5))
			f.Line(1.25, 0, f.Theme.Text, cross.Add(-3.5, 3.5), cross.Add(3.5, -3.5))
		}
	}
	if chosen >= 0 {
		result := shown[chosen]
		f.Outline(cells[chosen].Inset(-2, -2), 5, 2, f.Theme.Text)
		score, meaning, _ := headline(result.Summary)
		v.ReadOut(fmt.Sprintf("Seed %d: %s at epoch %s, RMS error %s\n%s %s", result.Seed, result.Status,
			format.Count(result.Epochs), format.Error(result.RMS), score, meaning), cells[chosen])
	}
}

// headline returns the one score that sums up a run, on its test points if it has some: as text, in words, and from 0 to 1.
func headline(s run.Summary) (score, meaning string, share float64) {
	percent := func(share float64) string { return fmt.Sprint(int(100*share+1e-9), "%") }
	switch {
	case s.TestAccuracy != nil:
		return percent(*s.TestAccuracy), "of test points right", *s.TestAccuracy
	case s.Accuracy != nil:
		return percent(*s.Accuracy), "of points right", *s.Accuracy
	case s.TestR2 != nil:
		return format.Significant(max(*s.TestR2, -99), 2), "R² on test points", *s.TestR2
	case s.R2 != nil:
		return format.Significant(max(*s.R2, -99), 2), "R²", *s.R2
	}
	return format.Significant(s.RMS, 2), "RMS error", 0
}

// scoreTile stands for a run whose answers no surface can show.
func (v *View) scoreTile(tile ui.Rect, summary run.Summary) {
	f := v.Frame
	score, meaning, share := headline(summary)
	f.Box(tile, 4, f.Theme.Signed(plot.HeatStrength*ui.Clamp(share, 0.05, 1)))
	if tile.W < 100 {
		f.TextIn(score, tile, ui.Center, ui.Tiny, f.Theme.Text)
		return
	}
	f.Text(score, tile.Center(), ui.Center, ui.Brand, f.Theme.Text)
	f.TextIn(meaning, ui.Around(tile.Center().Add(0, 22), tile.W-4, 18), ui.Center, ui.Tiny, f.Theme.Text)
}
