package view

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"xorscope/game/compare"
	"xorscope/game/run"
	"xorscope/game/setup"
	"xorscope/game/ui"
	"xorscope/nn/dataset"
)

// lane is the picture of one entrant of a race.
type lane struct {
	steady  steady
	field   field
	picture ui.Picture
}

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

func (v *View) race(r *ui.Rect, height float64) {
	race := v.s.Race
	if race == nil {
		if v.s.RaceErr != nil {
			v.prose(r, "race-error", v.s.RaceErr.Error(), v.f.Theme.Bad)
			v.buttonRow(r, 0, ui.Control{ID: "race-default", Name: "Use the default race", Press: func() { v.s.Set("race", setup.MustFind("race").Default) }})
		}
		return
	}
	entrants := len(race.Entrants)
	across := ui.Clamp(int((r.W+12)/176+0.3*btof(r.W < 340)), 1, entrants)
	width := min(226, (r.W+12)/float64(across)-12)
	size := min(width-6, ui.Clamp(0.62*height-110, 100, 220))
	var row ui.Rect
	for i := range race.Entrants {
		if i%across == 0 {
			row = r.CutTop(size + 2*rowHeight + 22)
		}
		v.entrant(row.CutLeft(width), size, i)
		row.CutLeft(12)
	}
	rest := max(190, height-size-2*rowHeight-22)
	beside(r, ui.Clamp(r.W/2, 340, 480), func(r *ui.Rect) { v.raceTable(r, race) }, func(r *ui.Rect) { v.raceChart(r.CutTop(rest), race) })
}

func (v *View) entrant(r ui.Rect, size float64, i int) {
	f, l, e := v.f, &v.lanes[i], v.s.Race.Entrants[i]
	changes := v.s.Config.Race
	change := func(to setup.Setup, err error) {
		if v.s.Report(err) == nil && i < len(changes) {
			v.s.SetRace(slices.Replace(slices.Clone(changes), i, i+1, to))
		}
	}
	id, name := fmt.Sprint("entrant-", i+1), fmt.Sprint("setup ", i+1)
	key := setup.MustFind("trainer")
	method := v.choices(r.CutTop(rowHeight), key, key.Choices)
	method.ID, method.Name, method.Help = id+"-method", "Method of "+name, ""
	method.Index = slices.IndexFunc(key.Choices, func(c setup.Choice) bool { return c.Value == e.Run.Config.Method.Name })
	for i := 0; r.W < 168 && i < len(key.Choices); i++ {
		method.Options[i] = key.Choices[i].Value // The titles are too long for a phone.
	}
	method.Choose = func(choice int) { change(e.Changes.With("trainer", key.Choices[choice].Value)) }
	f.Select(method)
	r.CutTop(4)

	others := ui.Control{
		ID: id + "-keys", Name: "Other keys of " + name, Rect: r.CutTop(rowHeight - 4), Value: describeChanges(e.Changes.Without("trainer")),
		Help: "What else sets this one apart, as keys such as rate=2 hidden=4 activation=tanh.",
		Enter: func(text string) {
			typed, err := setup.ParseEntrant(text)
			kept, _ := setup.Setup{}.With("trainer", e.Run.Config.Method.Name)
			change(typed.Over(kept), err)
		},
	}
	if len(changes) > setup.MinEntrants && i < len(changes) {
		v.closeButton(others.Rect.CutRight(26), id+"-remove", "Remove "+name, func() { v.s.SetRace(slices.Delete(slices.Clone(changes), i, i+1)) })
	}
	f.Field(others, ui.Left)
	if others.Value == "" && !f.State(others.ID).Focused {
		f.TextIn("e.g. hidden=4", others.Rect.Inset(8, 0), ui.Left, ui.Small, f.Theme.Quiet)
	}
	r.CutTop(ui.Gap)

	tile := ui.R(r.X+(r.W-size)/2, r.Y, size, size)
	side := sideFor(e.Run, 350_000, 12, 72)
	if !v.s.Racing || e.Run.Status != run.Learning {
		side = sideFor(e.Run, 1e7, 12, int(size))
	}
	subject := v.overview(e.Run)
	if weights := l.steady.follow(subject, e.Run.Weights(), v.s.Racing, v.now); !l.field.shows(subject, weights) || l.field.grid.side < side {
		l.field.compute(subject, weights, side)
		l.field.paintWhole(&l.picture)
	}
	state := f.Add(ui.Control{ID: id, Name: "Open " + name, Help: "Replays this run in the main view.", Rect: tile, Press: func() { v.s.Inspect(e.Run.Setup()) }})
	f.Picture(tile, 6, &l.picture, l.picture.Rect)
	if e.Run.Set.Classes != nil {
		l.field.draw(f, tile, 1.25, 0, f.Theme.Text)
	}
	v.cornerPoints(&e.Run.Set, tile)
	f.Outline(tile.Inset(-3, -3), 9, 2+btof(state.Hovered), laneColor(f.Theme, i))
	v.valueTag(count(i+1), ui.Pt(tile.Center().X, tile.Y+12))
}

func describeChanges(changes setup.Setup) string {
	return strings.ReplaceAll(changes.String(), "&", " ")
}

// laneColor leaves out orange and blue, which mean the classes.
func laneColor(t *ui.Theme, i int) ui.Color { return t.Classes[[]int{6, 2, 3, 4, 7, 5}[i]] }

func (v *View) raceTable(r *ui.Rect, race *compare.Race) {
	const height = 24
	f, edges := v.f, []float64{0.4, 0.58, 0.82, 1}
	cells := v.tableRow(r, height, true, edges...)
	f.TextIn("result", cells[1], ui.Left, ui.Tiny, f.Theme.Quiet)
	v.columnHeading(cells[2], ui.Right, "evaluations", "How many passes over the training points the method has needed.")
	v.columnHeading(cells[3], ui.Right, "time", "How long this machine has spent on training it.")
	for i, e := range race.Entrants {
		name := strings.TrimSpace(e.Run.Config.Method.Title + " " + describeChanges(e.Changes.Without("trainer")))
		result, ink := string(e.Run.Status), f.Theme.Text
		if e.Run.Status == run.Solved {
			ink = f.Theme.Good
		} else if e.Run.Stalled() {
			result = "stalled"
		}
		evaluations, took := count(e.Run.Evaluations()), roughly(float64(e.Time.Microseconds())/1000)+" ms"
		f.Add(ui.Control{
			ID: fmt.Sprint("result-", i+1), Rect: ui.R(r.X, r.Y, r.W, height), Press: func() { v.s.Inspect(e.Run.Setup()) },
			Name: fmt.Sprintf("%d %s: %s, %s evaluations, %s", i+1, name, result, evaluations, took),
		})
		cells := v.tableRow(r, height, false, edges...)
		f.Box(ui.Around(cells[0].CutLeft(10).Center(), 10, 4), 2, laneColor(f.Theme, i))
		number, room := fmt.Sprint(i+1, " "), cells[0].Inset(5, 0)
		f.TextIn(ui.Small.FirstThatFits(room.W, number+name, number+e.Run.Config.Method.Title, number+e.Run.Config.Method.Name), room, ui.Left, ui.Small, f.Theme.Text)
		f.TextIn(result, cells[1], ui.Left, ui.Small, ink)
		f.TextIn(evaluations, cells[2], ui.Right, ui.Small, f.Theme.Text)
		f.TextIn(took, cells[3], ui.Right, ui.Small, f.Theme.Text)
	}
	if changes := v.s.Config.Race; len(changes) < setup.MaxEntrants {
		f.Link(ui.Control{ID: "race-add", Name: "Add a setup", Rect: r.CutTop(28).Intersect(ui.R(r.X, 0, 90, 1e7)), Press: func() {
			v.s.SetRace(append(slices.Clone(changes), changes[len(changes)-1]))
		}}, "Add a setup", ui.Left)
	}
}

func (v *View) raceChart(r ui.Rect, race *compare.Race) {
	f, least, most, furthest := v.f, 1.0, 1.0, 100
	for _, e := range race.Entrants {
		furthest = max(furthest, e.Run.Evaluations())
		for _, s := range e.Run.Curve() {
			least, most = min(least, s.RMS), max(most, s.RMS)
		}
	}
	caption := ui.Tiny.FirstThatFits(r.W, "RMS error against evaluations. All advance by equal evaluations, because their epochs are not comparable.",
		"Equal evaluations, as epochs are not comparable")
	f.Explain("race-caption", f.TextIn(caption, r.CutTop(24), ui.Left, ui.Tiny, f.Theme.Quiet), caption, "An evaluation is one pass over the training points.")
	y, yTicks := errorAxis(least, most, r.H)
	x := dataset.Axis{Max: math.Ceil(math.Log10(float64(furthest)))}
	p := v.chartAxes(r.Inset(-8, 0), scale{x, ticks(0, x.Max, min(int(x.Max), int(r.W/70))), func(power float64) string { return tickText(math.Pow(10, power)) }}, scale{y, yTicks, powerOfTen})
	var ends []ui.Point
	for i, e := range race.Entrants {
		v.line = v.line[:0]
		for j, s := range e.Run.Curve() {
			at := p.screen(math.Log10(max(1, float64(s.Evaluations))), logError(s.RMS))
			if len(v.line) == 0 || at.X >= v.line[len(v.line)-1].X+1.5 || j == len(e.Run.Curve())-1 {
				v.line = append(v.line, at)
			}
		}
		f.Line(2, 0, laneColor(f.Theme, i), v.line...)
		if len(v.line) > 0 {
			end := v.line[len(v.line)-1]
			for slices.ContainsFunc(ends, func(other ui.Point) bool { return other.Distance(end) < 15 }) {
				end.X += 8
			}
			ends = append(ends, end)
			f.Mark(ui.Circle, end, 8, laneColor(f.Theme, i))
			f.Mark(ui.Circle, end, 6.5, f.Theme.Card)
			f.Text(count(i+1), end, ui.Center, ui.Tiny, f.Theme.Text)
		}
	}
}
