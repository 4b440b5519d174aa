package cli

import (
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"strconv"
	"syscall"

	"xorscope/internal/diagnose"
	"xorscope/internal/setup"
	"xorscope/internal/sweep"
)

func (v *invocation) sweep() error {
	plan, vary, err := v.plan()
	if err != nil {
		return inputError{err}
	}
	for _, note := range plan.Notes() {
		v.note(note)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // A second Ctrl-C then ends the program at once.

	table, tallies := csv.NewWriter(v.stdout), make([]sweep.Tally, plan.Groups())
	if !v.has("json") {
		if err := table.WriteAll([][]string{plan.Header()}); err != nil {
			return err
		}
	}
	progress, done := v.newProgress(), 0
	runsDone := func() string { return fmt.Sprintf("%d of %d runs (%d%%)", done, plan.Len(), 100*done/plan.Len()) }
	progress.draw(runsDone())
	err = plan.Stream(ctx, runtime.GOMAXPROCS(0), func(row sweep.Row) (err error) {
		tallies[row.Group].Add(row)
		done++
		if !v.has("json") {
			if v.stdoutIsTerminal {
				progress.erase()
			}
			err = table.WriteAll([][]string{plan.Record(row)}) // It flushes, so that rows stream.
		}
		progress.show(runsDone)
		return err
	})
	progress.erase()
	if ctx.Err() != nil && err == context.Cause(ctx) {
		err = fmt.Errorf("interrupted after %d of %s", done, count(plan.Len(), "run"))
	} else if err != nil {
		return err
	}

	groups := make([]group, len(tallies))
	for i := range groups {
		groups[i] = groupOf(vary, plan.Values(i), &tallies[i])
	}
	if v.has("json") {
		return cmp.Or(writeJSON(v.stdout, sweepReport{diagnose.ReportVersion, groups}), err)
	}
	for _, g := range groups {
		v.note(g.String())
	}
	return err
}

func (v *invocation) plan() (*sweep.Plan, []sweep.Vary, error) {
	if !v.has("seeds") {
		return nil, nil, fmt.Errorf("sweep needs --seeds N, a whole number from 1 to %d", sweep.MaxSeeds)
	}
	seeds, err := strconv.Atoi(v.option("seeds"))
	if err != nil {
		return nil, nil, fmt.Errorf("seeds cannot be %q; it takes a whole number from 1 to %d", v.option("seeds"), sweep.MaxSeeds)
	}
	vary := make([]sweep.Vary, len(v.options["vary"]))
	for i, text := range v.options["vary"] {
		vary[i], err = sweep.ParseVary(text)
		if err != nil {
			return nil, nil, fmt.Errorf("--vary: %w", err)
		}
	}
	start, err := v.load()
	if err != nil {
		return nil, nil, err
	}
	for _, name := range []string{"seed", "at"} {
		if value := start.Setup.Get(name); value != "" {
			v.note(fmt.Sprintf("%s=%s is left out: a sweep runs each seed from 1 up, to its end.", name, value))
		}
	}
	plan, err := sweep.New(start.Setup, seeds, vary)
	return plan, vary, err
}

type sweepReport struct {
	Version int     `json:"version"`
	Groups  []group `json:"groups"`
}

// group sums up the runs of one combination of values. Its medians are null if none was solved.
type group struct {
	Vary              map[string]string `json:"vary"`
	Runs              int               `json:"runs"`
	Solved            int               `json:"solved"`
	MedianEpochs      *float64          `json:"medianEpochs"`
	MedianEvaluations *float64          `json:"medianEvaluations"`
	Interval          [2]float64        `json:"interval"`
	MeanTestAccuracy  *float64          `json:"meanTestAccuracy,omitempty"`
	MeanTestR2        *float64          `json:"meanTestR2,omitempty"`

	title, testScore string
}

func groupOf(vary []sweep.Vary, values []string, t *sweep.Tally) group {
	g := group{Vary: map[string]string{}, Runs: t.Runs, Solved: t.Solved}
	g.MeanTestAccuracy, g.MeanTestR2, g.testScore = t.TestAccuracy.Value(), t.TestR2.Value(), t.TestScore()
	for i, value := range values {
		g.Vary[vary[i].Key] = value
		g.title += vary[i].Key + "=" + value + " "
	}
	g.Interval[0], g.Interval[1] = t.Interval()
	if t.Solved > 0 {
		g.MedianEpochs, g.MedianEvaluations = new(t.MedianEpochs()), new(t.MedianEvaluations())
	}
	return g
}

func (g group) String() string {
	text := fmt.Sprintf("%ssolved %d of %d (95%% interval %.1f%% to %.1f%%)", g.title, g.Solved, g.Runs, 100*g.Interval[0],
		100*g.Interval[1])
	if g.Solved > 0 {
		text += ", in a median of " + setup.FormatNumber(*g.MedianEpochs) + " epochs"
	}
	if g.testScore != "" {
		text += "; " + g.testScore
	}
	return text
}
