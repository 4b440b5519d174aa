package view

import (
	"fmt"
	"strconv"
	"strings"

	"xorscope/game/ui"
	"xorscope/internal/compare"
	"xorscope/internal/sweep"
)

// seeds is the form that starts a sweep, and the user's place in its results.
type seeds struct {
	count  string
	varied [2]struct {
		choice int // in variables; 0 is none
		values string
	}
	group int

	wall    gallery
	sorted  []compare.Result
	sortOf  wallOf
	pointed int
}

// variables are the keys that the form offers to vary, with values worth trying.
var variables = []struct{ key, values string }{
	{}, {"hidden", "2,3,4"}, {"rate", "0.1,0.5,2,10"}, {"momentum", "0,0.5,0.9"}, {"trainer", "backprop,adam,rprop"},
	{"activation", "sigmoid,tanh,relu"}, {"init", "uniform,xavier,he"}, {"loss", "squared,cross-entropy"}, {"batch", "1,2,all"},
	{"l1", "0,0.0001,0.001"}, {"l2", "0,0.0001,0.001"}, {"cycles", "10,100"}, {"start-temp", "2,10,50"}, {"stop-temp", "0.1,2,10"},
	{"accept", "better,metropolis"}, {"population", "20,100"}, {"mutation", "0.05,0.2,0.5"}, {"noise", "0,0.2,0.4"},
	{"points", "50,200,500"}, {"epochs", "1000,5000,20000"}, {"restarts", "0,1,3"},
}

func (v *View) manySeeds(r *ui.Rect, height float64) {
	top := r.Y
	beside(r, 340, func(r *ui.Rect) {
		v.seedsForm(r)
		if results := v.s.Seeds; results != nil {
			v.seeds.group = min(v.seeds.group, len(results.Groups)-1)
			v.seedsSummary(r, results, top+height)
		}
	}, func(r *ui.Rect) {
		results := v.s.Seeds
		if results == nil {
			v.prose(r, "seeds-help", "Each seed is another set of starting weights. Press Start to see how often this setup is solved, how long it takes, and the surface that every run ends on.", v.f.Theme.Quiet)
			return
		}
		room := max(height, 110)
		if len(results.Vary) > 0 {
			chart := max(room/2, ui.Clamp(room, 130, 210))
			v.variation(r.CutTop(chart), results)
			room = max(room-chart, 160)
		}
		v.wall(r.CutTop(room), results)
	})
}

func (v *View) seedsForm(r *ui.Rect) {
	f, s := v.f, &v.seeds
	if s.count == "" {
		s.count = "1000"
	}
	row := v.labelledRow(r, "Seeds")
	f.Field(ui.Control{
		ID: "seeds", Name: "Seeds", Help: "How many seeds to run, counting from 1; at most 10,000.", Rect: row, Value: s.count,
		Enter: func(text string) { s.count = text },
	}, ui.Left)

	options := []string{"Nothing"}
	for _, variable := range variables[1:] {
		options = append(options, variable.key)
	}
	for i, label := range []string{"Vary", "And vary"} {
		varied := &s.varied[i]
		if i > 0 && s.varied[0].choice == 0 {
			break
		}
		row := v.labelledRow(r, label)
		picker := ui.Control{
			ID: "vary-" + strconv.Itoa(i), Name: label, Help: "A key to try several values of, each on every seed.", Rect: row, Options: options, Index: varied.choice,
			Choose: func(choice int) { varied.choice, varied.values = choice, variables[choice].values },
		}
		if varied.choice != 0 {
			picker.Rect = row.CutLeft(116)
			row.CutLeft(4)
		}
		if f.Select(picker); varied.choice != 0 {
			f.Field(ui.Control{
				ID: picker.ID + "-values", Name: "Values of " + options[varied.choice], Rect: row, Value: varied.values,
				Help:  "The values to try, with commas between them, or semicolons if they are lists, as in 4,2;8,8.",
				Enter: func(text string) { varied.values = text },
			}, ui.Left)
		}
	}

	start := ui.Control{ID: "seeds-start", Name: "Start", On: true, Press: v.startSeeds}
	if v.sweeping() {
		start.Name, start.Press = "Cancel", v.s.CancelSeeds
	}
	v.buttonRow(r, labelWidth, start, ui.Control{
		ID: "seeds-export", Name: "Export CSV", Help: "Saves a row for each run that has ended.", Disabled: v.s.Seeds == nil,
		Press: func() { v.write("seeds.csv", v.s.Seeds.CSV()) },
	})
}

func (v *View) sweeping() bool { return v.s.Seeds != nil && v.s.Seeds.Running() }

func (v *View) startSeeds() {
	s := &v.seeds
	var vary []sweep.Vary
	for _, varied := range s.varied {
		if varied.choice == 0 {
			break
		}
		parsed, err := sweep.ParseVary(variables[varied.choice].key + "=" + varied.values)
		if v.s.Report(err) != nil {
			return
		}
		vary = append(vary, parsed)
	}
	count, _ := strconv.Atoi(strings.NewReplacer(",", "", " ", "").Replace(s.count)) // Anything else is 0, which is refused.
	v.s.StartSeeds(count, vary)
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
	return fmt.Sprintf("%s solved: %s of %s. The 95%% interval is %.1f%% to %.1f%%", percent(t.Solved, t.Runs), count(t.Solved), count(t.Runs), 100*lo, 100*hi)
}

func (v *View) seedsSummary(r *ui.Rect, results *compare.Seeds, bottom float64) {
	f, tally := v.f, &results.Groups[v.seeds.group].Tally
	bar := r.CutTop(10).Inset(0, 3)
	f.Box(bar, 2, f.Theme.Line)
	bar.W *= float64(results.Done) / float64(results.Plan.Len())
	f.Box(bar, 2, f.Theme.Text)
	v.prose(r, "seeds-progress", count(results.Done)+" of "+count(results.Plan.Len())+" runs", f.Theme.Quiet)
	r.CutTop(ui.Gap)

	if len(results.Vary) > 0 {
		f.TextIn(groupName(results, v.seeds.group), r.CutTop(22), ui.Left, ui.Heading, f.Theme.Text)
	}
	text := successText(tally) + "."
	if tally.Solved > 0 {
		text += fmt.Sprintf(" The median is %s epochs, or %s evaluations.", count(int(tally.MedianEpochs()+0.5)), count(int(tally.MedianEvaluations()+0.5)))
	}
	if v.prose(r, "seeds-summary", text, f.Theme.Text); tally.Solved > 0 {
		r.CutTop(ui.Gap)
		v.histogram(r.CutTop(ui.Clamp(bottom-r.Y, 150, 280)), tally.Epochs())
	}
}
