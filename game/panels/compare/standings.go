package compare

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"xorscope/game/form"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/compare"
	"xorscope/internal/format"
	"xorscope/internal/run"
	"xorscope/internal/setup"
)

func (v *View) raceTable(r *ui.Rect, race *compare.Race) {
	const height = 24
	f, edges := v.Frame, form.Either(r.W >= 330, []float64{0.47, 0.62, 0.83, 1}, []float64{0.36, 0.54, 0.8, 1})
	cells := form.TableRow(v.Frame, r, height, true, edges...)
	f.TextIn("result", cells[1], ui.Left, ui.Tiny, f.Theme.Quiet)
	form.ColumnHeading(v.Frame, cells[2], ui.Right, "evaluations",
		"How many passes over the training points the method has needed.")
	form.ColumnHeading(v.Frame, cells[3], ui.Right, "time", "How long this machine has spent on training it.")
	for i, e := range race.Entrants {
		name := strings.TrimSpace(e.Run.Config.Method.Title + " " + describeChanges(e.Changes.Without("trainer")))
		result, ink := string(e.Status), f.Theme.Text
		if e.Status == run.Solved {
			ink = f.Theme.Good
		} else if e.Stalled {
			result = "stalled"
		}
		evaluations, took := format.Count(e.Evaluations), format.Roughly(float64(e.Time.Microseconds())/1000)+" ms"
		if e.Time < time.Millisecond {
			took = "< 1 ms" // A browser's clock is too coarse to say more.
		}
		f.Add(ui.Control{
			ID: fmt.Sprint("result-", i+1), Rect: ui.R(r.X, r.Y, r.W, height),
			Press: func() { v.Session.Compare.Inspect(e.Run.Setup()) },
			Name:  fmt.Sprintf("%d %s: %s, %s evaluations, %s", i+1, name, result, evaluations, took),
		})
		cells := form.TableRow(v.Frame, r, height, false, edges...)
		f.Box(ui.Around(cells[0].CutLeft(10).Center(), 10, 4), 2, laneColor(f.Theme, i))
		number, room := fmt.Sprint(i+1, " "), cells[0].Inset(5, 0)
		f.TextIn(ui.Small.FirstThatFits(room.W, number+name, number+e.Run.Config.Method.Title, number+e.Run.Config.Method.Name),
			room, ui.Left, ui.Small, f.Theme.Text)
		f.TextIn(result, cells[1], ui.Left, ui.Small, ink)
		f.TextIn(evaluations, cells[2], ui.Right, ui.Small, f.Theme.Text)
		f.TextIn(took, cells[3], ui.Right, ui.Small, f.Theme.Text)
	}
	if changes := v.Session.Config.Race; len(changes) < setup.MaxEntrants {
		f.Link(ui.Control{ID: "race-add", Name: "Add a setup", Rect: r.CutTop(28).Intersect(ui.R(r.X, 0, 90, 1e7)),
			Press: func() {
				v.Session.Compare.SetRace(append(slices.Clone(changes), changes[len(changes)-1]))
			}}, "Add a setup", ui.Left)
	}
}

func (v *View) raceChart(r ui.Rect, race *compare.Race) {
	f, least, most, furthest := v.Frame, 1.0, 1.0, 100
	for _, e := range race.Entrants {
		furthest = max(furthest, e.Evaluations)
		for _, s := range e.Curve {
			least, most = min(least, s.RMS), max(most, s.RMS)
		}
	}
	caption := ui.Tiny.FirstThatFits(r.W,
		"RMS error against evaluations. All advance by equal evaluations, because their epochs are not comparable.",
		"Equal evaluations, as epochs are not comparable")
	f.Explain("race-caption", f.TextIn(caption, r.CutTop(24), ui.Left, ui.Tiny, f.Theme.Quiet), caption,
		"An evaluation is one pass over the training points.")
	p := plot.Axes(v.Frame, r.Inset(-8, 0), plot.LogScale(1, float64(furthest), int(r.W/70)),
		plot.ErrorScale(least, most, 1, r.H))
	var ends []ui.Point
	var numbers []int
	for i, e := range race.Entrants {
		v.Line = v.Line[:0]
		for j, s := range e.Curve {
			at := p.Screen(math.Log10(max(1, float64(s.Evaluations))), plot.LogError(s.RMS))
			if len(v.Line) == 0 || at.X >= v.Line[len(v.Line)-1].X+1.5 || j == len(e.Curve)-1 {
				v.Line = append(v.Line, at)
			}
		}
		f.Line(2, 0, laneColor(f.Theme, i), v.Line...)
		if len(v.Line) > 0 {
			ends = append(ends, freePlace(v.Line, ends))
			numbers = append(numbers, i)
		}
	}
	for j, i := range numbers {
		if !crowded(ends[j], ends[:j]) { // Lines that have not yet parted leave room for only one.
			f.Mark(ui.Circle, ends[j], 8, laneColor(f.Theme, i))
			f.Mark(ui.Circle, ends[j], 6.5, f.Theme.Card)
			f.Text(format.Count(i+1), ends[j], ui.Center, ui.Tiny, f.Theme.Text)
		}
	}
}

func crowded(at ui.Point, markers []ui.Point) bool {
	return slices.ContainsFunc(markers, func(other ui.Point) bool { return other.Distance(at) < 17 })
}

// freePlace returns the last point along a line that is clear of the markers, or else its end.
func freePlace(line, markers []ui.Point) ui.Point {
	for i := len(line) - 1; i > 0; i-- {
		from, to := line[i], line[i-1]
		steps := math.Ceil(from.Distance(to)/2) + 1
		for step := 0.0; step <= steps; step++ {
			if at := from.Add((to.X-from.X)*step/steps, (to.Y-from.Y)*step/steps); !crowded(at, markers) {
				return at
			}
		}
	}
	return line[len(line)-1]
}
