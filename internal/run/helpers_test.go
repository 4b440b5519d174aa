package run

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"xorscope/internal/setup"
	"xorscope/internal/table"
	"xorscope/nn/dataset"
)

func parse(t rapid.TB, link string) setup.Setup {
	t.Helper()
	s, _, err := setup.Parse(link)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func start(t rapid.TB, s setup.Setup) *Run {
	t.Helper()
	r, err := New(s)
	if err != nil {
		t.Fatalf("%s: %v", s, err)
	}
	return r
}

func begin(t rapid.TB, link string) *Run {
	t.Helper()
	return start(t, parse(t, link))
}

func finish(r *Run) *Run { return reach(r, setup.End) }

func reach(r *Run, m setup.Moment) *Run {
	r.Advance(m, Unlimited)
	r.Measure(Unlimited)
	return r
}

// seeds calls visit with a new run for each seed from 1 to count.
func seeds(t rapid.TB, link string, count int, visit func(*Run)) {
	t.Helper()
	model := start(t, parse(t, link).WithSeed(1))
	for seed := 1; seed <= count; seed++ {
		visit(model.WithSeed(seed))
	}
}

// solvedRuns returns the sorted epochs and evaluations of the seeds that solve.
func solvedRuns(t rapid.TB, link string, count int) (epochs, evaluations []int) {
	t.Helper()
	seeds(t, link, count, func(r *Run) {
		if finish(r).Status == Solved {
			epochs, evaluations = append(epochs, r.Now().Epoch), append(evaluations, r.Evaluations())
		}
	})
	slices.Sort(epochs)
	slices.Sort(evaluations)
	return epochs, evaluations
}

// state writes all that decides a run's future, with every number exact.
func state(r *Run) string {
	return fmt.Sprintf("%+v %+v %v %+v", r.progress, r.trainer.Save(), r.Set.Points, r.Config.Options)
}

func checkSame(t rapid.TB, what string, got, want *Run) {
	t.Helper()
	if state(got) != state(want) {
		t.Fatalf("%s, in %s:\n got %s\nwant %s", what, want.Setup(), state(got), state(want))
	}
}

func near(got, want []float64, margin float64) bool {
	return slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) <= margin })
}

// withTable returns a setup with a user's file of three classes that overlap.
func withTable(t rapid.TB, link string, rows int) setup.Setup {
	t.Helper()
	var text strings.Builder
	text.WriteString("length,mass,kind\n")
	for i := range rows {
		fmt.Fprintf(&text, "%d,%d,%s\n", 40*(i%3)+i*37%61, 3000+i*7919%1009, []string{"wren", "tit", "finch"}[i%3])
	}
	read, err := table.Read([]byte(text.String()))
	if err != nil {
		t.Fatal(err)
	}
	set, err := read.Build(read.Guess())
	if err != nil {
		t.Fatal(err)
	}
	s := parse(t, "data=file&"+link)
	s.File = &set
	return s
}

// liveKeys keep runs short, and make ends, stalls, restarts and divergence common.
var liveKeys = []string{
	"trainer=backprop adam rprop anneal genetic hillclimb", "rate=0.5 0.01 100", "momentum=0 0.9", "batch=1 3 70 all",
	"shuffle=true false",
	"dropout=0 0 0.5", "l1=0 0.01", "l2=0 0 0.01 100", "start-temp=10 1", "stop-temp=2 0.1", "cycles=1 5",
	"accept=better metropolis", "population=4 7", "mutation=0.2 1",
	"epochs=0 2 6 40", "target=0 0.05 0.49", "tolerance=off off 0.6", "restarts=0 2",
}

func drawValue(t *rapid.T, choices string) (name, value string) {
	name, values, _ := strings.Cut(choices, "=")
	return name, rapid.SampledFrom(strings.Fields(values)).Draw(t, name)
}

func drawSetup(t *rapid.T) setup.Setup {
	link := fmt.Sprint("seed=", rapid.IntRange(0, 99).Draw(t, "seed"))
	for _, choices := range append([]string{"hidden=2 none 3,2", "activation=sigmoid relu"}, liveKeys...) {
		name, value := drawValue(t, choices)
		link += "&" + name + "=" + value
	}
	// Over 64 training points, a small budget stops in the middle of a step.
	data := rapid.SampledFrom([]string{"data=xor", "data=circle&points=150", "data=plane&points=12", "file"}).Draw(t, "data")
	if data == "file" {
		return withTable(t, link, 90)
	}
	return parse(t, link+"&"+data)
}

func drawEdit(t *rapid.T, r *Run) setup.Edit {
	below := func(n int) float64 { return float64(rapid.IntRange(0, min(n, 3)-1).Draw(t, "index")) }
	on := func(axis dataset.Column) float64 { return rapid.Float64Range(axis.Min, axis.Max).Draw(t, axis.Name) }
	label := func() float64 {
		if r.Set.Classes == nil {
			return on(r.Set.Labels[0])
		}
		return below(len(r.Set.Classes))
	}
	point := below(len(r.Set.Points))
	switch rapid.IntRange(0, 9).Draw(t, "kind") {
	case 0:
		return setup.Action(setup.SetWeight, below(len(r.Weights())), rapid.Float64Range(-5, 5).Draw(t, "weight"))
	case 1:
		return setup.Action(setup.AddPoint, on(r.Set.Inputs[0]), on(r.Set.Inputs[1]), label())
	case 2:
		return setup.Action(setup.MovePoint, point, on(r.Set.Inputs[0]), on(r.Set.Inputs[1]))
	case 3:
		return setup.Action(setup.LabelPoint, point, label())
	case 4:
		if r.TrainData().Points > 1 {
			return setup.Action(setup.RemovePoint, point)
		}
	}
	name, value := drawValue(t, rapid.SampledFrom(liveKeys).Draw(t, "key"))
	return setup.Edit{Name: name, Value: value}
}

func drawBudget(t *rapid.T) int { return rapid.SampledFrom([]int{1, 7, 100, 3000}).Draw(t, "budget") }
