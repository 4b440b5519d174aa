package compare

import (
	"fmt"
	"slices"
	"strings"

	"xorscope/game/controls"
	"xorscope/game/form"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/compare"
	"xorscope/internal/format"
	"xorscope/internal/run"
	"xorscope/internal/setup"
)

// lane is the picture of one entrant of a race.
type lane struct {
	limiter plot.FlashLimiter
	field   plot.Field
	picture ui.Picture
}

func (v *View) race(r *ui.Rect, height float64) {
	race := v.Session.Compare.Race
	if race == nil {
		if v.Session.Compare.RaceErr != nil {
			form.Prose(v.Frame, r, "race-error", v.Session.Compare.RaceErr.Error(), v.Frame.Theme.Bad)
			form.ButtonRow(v.Frame, r, 0, ui.Control{ID: "race-default", Name: "Use the default race",
				Press: func() { v.Session.Set("race", setup.MustFind("race").Default) }})
		}
		return
	}
	const formHeight = 2*form.RowHeight + ui.Gap
	entrants := len(race.Entrants)
	across := ui.Clamp(int((r.W+12)/176+form.Either(r.W < 340, 0.3, 0)), 1, entrants)
	width := min(226, (r.W+12)/float64(across)-12)
	size := min(width-6, ui.Clamp(0.62*height-110, 100, 220))
	table := func(r *ui.Rect) { v.raceTable(r, race) }

	if rest := height - size - formHeight - 14; across == entrants && rest >= 110 {
		form.EachCell(r, entrants, across, width, formHeight+size+14, func(i int, cell ui.Rect) {
			v.entrantForm(cell.CutTop(formHeight), i)
			v.entrantSurface(ui.R(cell.Center().X-size/2, cell.Y, size, size), i)
		})
		form.Beside(r, ui.Clamp(r.W/2, 340, 480), table, func(r *ui.Rect) { v.raceChart(r.CutTop(max(190, rest)), race) })
		return
	}
	// Where room is short, the results come first and the forms last.
	form.Beside(r, 340, table, func(r *ui.Rect) {
		columns := ui.Clamp(int(r.W/80), 1, entrants)
		size := min(140, (r.W+6)/float64(columns)-12)
		form.EachCell(r, entrants, columns, size, size+12,
			func(i int, cell ui.Rect) { v.entrantSurface(ui.R(cell.X+3, cell.Y+4, size, size), i) })
	})
	v.raceChart(r.CutTop(190), race)
	form.EachCell(r, entrants, across, width, formHeight+22, func(i int, cell ui.Rect) {
		v.Frame.TextIn(fmt.Sprint("Setup ", i+1), cell.CutTop(22), ui.Left, ui.Label, v.Frame.Theme.Text)
		v.entrantForm(cell, i)
	})
}

func (v *View) entrantForm(r ui.Rect, i int) {
	f, e := v.Frame, v.Session.Compare.Race.Entrants[i]
	changes := v.Session.Config.Race
	change := func(to setup.Setup, err error) {
		if v.Session.Report(err) == nil && i < len(changes) {
			v.Session.Compare.SetRace(slices.Replace(slices.Clone(changes), i, i+1, to))
		}
	}
	id, name := fmt.Sprint("entrant-", i+1), fmt.Sprint("setup ", i+1)
	key := setup.MustFind("trainer")
	method := controls.Select(v.Context, r.CutTop(form.RowHeight), key, key.Choices)
	method.ID, method.Name, method.Help = id+"-method", "Method of "+name, ""
	method.Index = slices.IndexFunc(key.Choices, func(c setup.Choice) bool { return c.Value == e.Run.Config.Method.Name })
	for i := 0; r.W < 168 && i < len(key.Choices); i++ {
		method.Options[i] = key.Choices[i].Value // The titles are too long for a phone.
	}
	method.Choose = func(choice int) { change(e.Changes.With("trainer", key.Choices[choice].Value)) }
	f.Select(method)
	r.CutTop(4)

	others := ui.Control{
		ID: id + "-keys", Name: "Other keys of " + name, Rect: r.CutTop(form.RowHeight - 4),
		Value: describeChanges(e.Changes.Without("trainer")),
		Help:  "What else sets this one apart, as keys such as rate=2 hidden=4 activation=tanh.",
		Enter: func(text string) {
			typed, err := setup.ParseEntrant(text)
			kept, _ := setup.Setup{}.With("trainer", e.Run.Config.Method.Name)
			change(typed.Over(kept), err)
		},
	}
	if len(changes) > setup.MinEntrants && i < len(changes) {
		form.CloseButton(v.Frame, others.Rect.CutRight(26), id+"-remove", "Remove "+name,
			func() { v.Session.Compare.SetRace(slices.Delete(slices.Clone(changes), i, i+1)) })
	}
	f.Field(others, ui.Left)
	if others.Value == "" && !f.State(others.ID).Focused {
		f.TextIn("e.g. hidden=4", others.Rect.Inset(8, 0), ui.Left, ui.Small, f.Theme.Quiet)
	}
}

func (v *View) entrantSurface(tile ui.Rect, i int) {
	f, l, e := v.Frame, &v.lanes[i], v.Session.Compare.Race.Entrants[i]
	state := f.Add(ui.Control{ID: fmt.Sprint("entrant-", i+1), Name: fmt.Sprint("Open setup ", i+1),
		Help: "Replays this run in the main view.", Rect: tile, Press: func() { v.Session.Compare.Inspect(e.Run.Setup()) }})
	if compare.HasSurface(e.Run) {
		v.laneSurface(tile, l, e)
	} else {
		v.scoreTile(tile, e.Summary)
	}
	f.Outline(tile.Inset(-3, -3), 9, form.Either(state.Hovered, 3.0, 2), laneColor(f.Theme, i))
	form.ValueTag(v.Frame, format.Count(i+1), ui.Pt(tile.Center().X, tile.Y+12))
}

func (v *View) laneSurface(tile ui.Rect, l *lane, e *compare.Entrant) {
	f, r, racing := v.Frame, e.Run, v.Session.Compare.Racing
	side := plot.SideFor(r, 350_000, 12, 72)
	if !racing || e.Status != run.Learning {
		side = plot.SideFor(r, 1e7, 12, int(tile.W))
	}
	subject := plot.Overview(v.Context, r)
	weights := l.limiter.Follow(subject, e.Weights, racing, v.Now)
	if !l.field.Shows(subject, weights) || l.field.Grid.Side < side {
		l.field.Compute(subject, weights, side)
		l.field.PaintWhole(&l.picture)
	}
	f.Picture(tile, 6, &l.picture, l.picture.Rect)
	if r.Set.Classes != nil {
		l.field.Draw(f, tile, 1.25, 0, f.Theme.Text)
	}
	plot.CornerPoints(v.Context, &r.Set, tile)
}

func describeChanges(changes setup.Setup) string {
	return strings.ReplaceAll(changes.String(), "&", " ")
}

// laneColor leaves out orange and blue, which mean the classes.
func laneColor(t *ui.Theme, i int) ui.Color { return t.Classes[[]int{6, 2, 3, 4, 7, 5}[i]] }
