package compare

import (
	"fmt"
	"strconv"
	"strings"

	"xorscope/game/files"
	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/compare"
	"xorscope/internal/format"
	"xorscope/internal/setup"
	"xorscope/internal/sweep"
)

// View is the Compare tab: the form that starts a sweep, the user's place in its results, and the race's pictures.
type View struct {
	*panel.Context

	count  string
	varied [2]struct {
		choice int // in variables; 0 is none
		values string
	}
	group int
	lanes [setup.MaxEntrants]lane
	wall  wall
}

// New returns the panel.
func New(c *panel.Context) *View { return &View{Context: c} }

// Reset shows the tab as it first opens.
func (v *View) Reset() { clear(v.varied[:]) }

// variables are the keys that the form offers to vary, with values worth trying.
var variables = []struct{ key, values string }{
	{}, {"hidden", "2,3,4"}, {"rate", "0.1,0.5,2,10"}, {"momentum", "0,0.5,0.9"}, {"trainer", "backprop,adam,rprop"},
	{"activation", "sigmoid,tanh,relu"}, {"init", "uniform,xavier,he"}, {"loss", "squared,cross-entropy"}, {"batch", "1,2,all"},
	{"l1", "0,0.0001,0.001"}, {"l2", "0,0.0001,0.001"}, {"cycles", "10,100"}, {"start-temp", "2,10,50"},
	{"stop-temp", "0.1,2,10"},
	{"accept", "better,metropolis"}, {"population", "20,100"}, {"mutation", "0.05,0.2,0.5"}, {"noise", "0,0.2,0.4"},
	{"points", "50,200,500"}, {"epochs", "1000,5000,20000"}, {"restarts", "0,1,3"},
}

func (v *View) manySeeds(r *ui.Rect, height float64) {
	top := r.Y
	form.Beside(r, 340, func(r *ui.Rect) {
		v.seedsForm(r)
		if results := v.results(); results != nil {
			v.group = min(v.group, len(results.Groups)-1)
			v.seedsSummary(r, results, top+height)
		}
	}, func(r *ui.Rect) {
		results := v.results()
		if results == nil {
			v.seedsHelp(r)
			return
		}
		room := max(height, 110)
		if len(results.Vary) > 0 {
			chart := max(room/2, ui.Clamp(room, 130, 210))
			v.variation(r.CutTop(chart), results)
			room = max(room-chart, 160)
		}
		v.drawWall(r.CutTop(room), results)
	})
}

func (v *View) seedsForm(r *ui.Rect) {
	f := v.Frame
	if v.count == "" {
		v.count = "1000"
	}
	row := form.Row(v.Frame, r, "Seeds")
	f.Field(ui.Control{
		ID: "seeds", Name: "Seeds", Help: "How many seeds to run, counting from 1; at most 10,000.", Rect: row, Value: v.count,
		Enter: func(text string) { v.count = text },
	}, ui.Left)

	options := []string{"Nothing"}
	for _, variable := range variables[1:] {
		options = append(options, variable.key)
	}
	for i, label := range []string{"Vary", "And vary"} {
		varied := &v.varied[i]
		if i > 0 && v.varied[0].choice == 0 {
			break
		}
		row := form.Row(v.Frame, r, label)
		picker := ui.Control{
			ID: "vary-" + strconv.Itoa(i), Name: label, Help: "A key to try several values of, each on every seed.", Rect: row,
			Options: options, Index: varied.choice,
			Choose: func(choice int) { varied.choice, varied.values = choice, variables[choice].values },
		}
		if varied.choice != 0 {
			picker.Rect = row.CutLeft(116)
			row.CutLeft(4)
		}
		f.Select(picker)
		if varied.choice != 0 {
			f.Field(ui.Control{
				ID: picker.ID + "-values", Name: "Values of " + options[varied.choice], Rect: row, Value: varied.values,
				Help:  "The values to try, with commas between them, or semicolons if they are lists, as in 4,2;8,8.",
				Enter: func(text string) { varied.values = text },
			}, ui.Left)
		}
	}

	start := ui.Control{ID: "seeds-start", Name: "Start", On: true, Press: v.startSeeds}
	if v.sweeping() {
		start.Name, start.Press = "Cancel", v.Session.Compare.Seeds.Cancel
	}
	form.ButtonRow(v.Frame, r, form.LabelWidth, start, ui.Control{
		ID: "seeds-export", Name: "Export CSV", Help: "Saves a row for each run that has ended.",
		Disabled: v.results() == nil,
		Press:    func() { files.Write(v.Context, "seeds.csv", v.Session.Compare.Seeds.CSV()) },
	})
}

func (v *View) sweeping() bool { return v.results() != nil && v.results().Running() }

// results returns the last sweep if it is of the setup on show, and otherwise nil.
func (v *View) results() *compare.Seeds {
	if !v.Session.Compare.SeedsCurrent() {
		return nil
	}
	return v.Session.Compare.Seeds
}

// seedsHelp takes the place of results, and leads back to those of another setup.
func (v *View) seedsHelp(r *ui.Rect) {
	f := v.Frame
	form.Prose(f, r, "seeds-help", "Each seed is another set of starting weights. Press Start to see how often this setup "+
		"is solved, how long it takes, and how every run ends.", f.Theme.Quiet)
	if v.Session.Compare.Seeds != nil {
		r.CutTop(ui.Gap)
		form.Prose(f, r, "seeds-earlier", "The setup has changed since the last sweep, whose results are kept.", f.Theme.Quiet)
		const name = "Go back to that setup"
		row := r.CutTop(form.RowHeight)
		f.Link(ui.Control{ID: "seeds-return", Name: name, Rect: row.CutLeft(ui.ButtonWidth(name)),
			Press: v.Session.Compare.ReturnToSeeds}, name, ui.Left)
	}
}

func (v *View) startSeeds() {
	var vary []sweep.Vary
	for _, varied := range v.varied {
		if varied.choice == 0 {
			break
		}
		parsed, err := sweep.ParseVary(variables[varied.choice].key + "=" + varied.values)
		if v.Session.Report(err) != nil {
			return
		}
		vary = append(vary, parsed)
	}
	count, _ := strconv.Atoi(strings.NewReplacer(",", "", " ", "").Replace(v.count)) // Anything else is 0, which is refused.
	v.Session.Compare.StartSeeds(count, vary)
}

// groupName returns the varied keys' values in one group, such as "hidden=3 rate=2".
func groupName(results *compare.Seeds, group int) string {
	var pairs []string
	for i, value := range results.Plan.Values(group) {
		pairs = append(pairs, results.Vary[i].Key+"="+value)
	}
	return strings.Join(pairs, " ")
}

func successText(t *sweep.Tally) string {
	if t.Runs == 0 {
		return "No run has ended yet"
	}
	lo, hi := t.Interval()
	return fmt.Sprintf("%s solved: %s of %s. The 95%% interval is %.1f%% to %.1f%%", format.Percent(t.Solved, t.Runs),
		format.Count(t.Solved), format.Count(t.Runs), 100*lo, 100*hi)
}

func (v *View) seedsSummary(r *ui.Rect, results *compare.Seeds, bottom float64) {
	f, tally := v.Frame, &results.Groups[v.group].Tally
	bar := r.CutTop(10).Inset(0, 3)
	f.Box(bar, 2, f.Theme.Line)
	bar.W *= float64(results.Done) / float64(results.Plan.Len())
	f.Box(bar, 2, f.Theme.Text)
	form.Prose(v.Frame, r, "seeds-progress", format.Count(results.Done)+" of "+format.Count(results.Plan.Len())+" runs",
		f.Theme.Quiet)
	r.CutTop(ui.Gap)

	if len(results.Vary) > 0 {
		f.TextIn(groupName(results, v.group), r.CutTop(22), ui.Left, ui.Heading, f.Theme.Text)
	}
	text := successText(tally) + "."
	if tally.Solved > 0 {
		text += fmt.Sprintf(" The median is %s epochs, or %s evaluations.", format.Count(int(tally.MedianEpochs()+0.5)),
			format.Count(int(tally.MedianEvaluations()+0.5)))
	}
	if score := tally.TestScore(); score != "" {
		text = "Over all the runs: " + score + ". " + text // On measured data it says more than the target does.
	}
	form.Prose(v.Frame, r, "seeds-summary", text, f.Theme.Text)
	if notes := results.Notes(); notes != nil {
		form.Prose(v.Frame, r, "seeds-notes", strings.Join(notes, " "), f.Theme.Quiet)
	}
	if tally.Solved > 0 {
		r.CutTop(ui.Gap)
		v.histogram(r.CutTop(ui.Clamp(bottom-r.Y, 150, 280)), tally.Epochs())
	}
}
