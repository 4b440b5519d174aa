package run

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"xorscope/internal/setup"
	"xorscope/nn/dataset"
	"xorscope/nn/random"
)

func TestEachDataSetHasAPresetThatLearns(t *testing.T) {
	for name, least := range map[string]float64{"parity": 1, "half-adder": 1, "encoder": 1, "wave": 0.97, "iris": 0.93,
		"digits": 0.97} {
		s := finish(begin(t, "preset="+name)).Summary()
		scores := slices.DeleteFunc([]*float64{s.TestR2, s.TestAccuracy, s.Accuracy},
			func(score *float64) bool { return score == nil })
		if *scores[0] < least {
			t.Errorf("%s scores %g, want %g", name, *scores[0], least)
		}
	}
}

func TestTestPointsDoNotSteerTraining(t *testing.T) {
	s := withTable(t, "epochs=5", 90)
	r, other := finish(start(t, s)), *s.File
	other.Points = slices.Clone(other.Points)
	changed := 0
	for i, p := range r.Set.Points {
		if p.Test {
			other.Points[i].Inputs, changed = []float64{other.Inputs[0].Max, other.Inputs[1].Min}, changed+1
		}
	}
	s.File = &other
	if changed != 27 || !slices.Equal(finish(start(t, s)).Weights(), r.Weights()) {
		t.Errorf("changing %d test points changed the weights, or that is not 30%% of them", changed)
	}
}

func TestTheTitleFollowsThePoints(t *testing.T) {
	for link, want := range map[string]string{
		"data=xor":                               "XOR truth table",
		"edits=0:label=3,1":                      "OR truth table",
		"edits=0:label=0,1;0:label=0,0":          "XOR truth table",
		"edits=0:label=1,0":                      "Your own points",
		"edits=0:move=1,0,0.5":                   "Your own points",
		"edits=9:label=1,0":                      "XOR truth table",
		"rows=1,1:1;0,0:0;0,1:0;1,0:0":           "AND truth table",
		"rows=1,2:3":                             "Typed points",
		"data=parity&bits=2":                     "Parity",
		"data=half-adder&edits=0:label=0,1,1":    "Your own points",
		"data=circle&edits=0:add=0,0,0":          "Circle, edited",
		"data=iris&edits=0:move=0,5,3,2,1":       "Iris flowers, edited",
		"data=wave&edits=0:add=1,0;0:remove=100": "Wave (regression)",
	} {
		if got := reach(begin(t, link), setup.Moment{}).Title(); got != want {
			t.Errorf("%s is called %q, want %q", link, got, want)
		}
	}
}

func TestAnEditThatCannotBeMadeSaysWhy(t *testing.T) {
	for link, want := range map[string]string{
		"edits=0:remove=9":                    "there is no point 9; the points are numbered from 0 to 3",
		"edits=0:weight=9,1":                  "there is no weight 9; the weights are numbered from 0 to 8",
		"rows=1:1&edits=0:remove=0":           "the last training point cannot be removed",
		"data=parity&edits=0:add=1,1,1":       "add takes 4 numbers with this data, not 3",
		"edits=0:move=0,5,0":                  "x₁ must be from -0.11 to 1.11",
		"data=half-adder&edits=0:label=0,1,2": "carry must be a whole number from 0 to 1",
		"edits=1:remove=0;7:remove=3": "a change at epoch 7 cannot be made: there is no point 3; the points are " +
			"numbered from 0 to 2",
	} {
		if _, err := New(parse(t, link)); err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %q", link, err, want)
		}
	}
}

func TestADataKeyKeepsWhatItCan(t *testing.T) {
	const placed = "data=circle&points=10&edits=0:add=1,1,0;0:add=2,2,1;0:add=3,3,1;0:remove=11;0:move=11,4,4;0:label=10,1"
	for _, c := range []struct {
		link, change, want string
		lost               bool
	}{
		{placed + ";0:remove=0", "test=0.5", "edits=" + strings.Split(placed, "edits=")[1] + ";0:remove=0", false},
		{placed, "points=20", "edits=0:add=1,1,1;0:add=4,4,1", false},
		{placed + ";0:remove=0;0:move=9,5,5", "noise=0.1", "edits=0:add=5,5,1;0:add=4,4,1", true},
		{"data=iris&edits=0:remove=0", "data-seed=2", "edits=0:remove=0", false},
		{"data=plane&noise=1&edits=0:add=0,0,1.5", "noise=0", "edits=0:add=0,0,1.2", false},
		{"data=parity&edits=0:label=0,1", "bits=4", "edits=", true},
		{"data=or&weights=1,1,1,1,1,1,1,1,1&edits=0:label=0,1", "rows=1,2:1", "weights=1,1,1,1,1,1,1,1,1", false},
		{"weights=1,1,1,1,1,1,1,1,1&features=x2,x1", "rows=1,2,3:1", "weights=", false},
		{"data=encoder", "rows=1,0,0,0,0,0,0,0:1,0,0,0,0,0,0,0", "hidden=3", false},
	} {
		r := reach(begin(t, c.link), setup.Moment{})
		name, value, _ := strings.Cut(c.change, "=")
		next, lost := r.WithData(r.Folded(), name, value)
		start(t, next)
		if key, want, _ := strings.Cut(c.want, "="); next.Get(key) != want || lost != c.lost {
			t.Errorf("%s, then %s: got %s, with lost %v", c.link, c.change, next, lost)
		}
	}
}

// wideTable returns a setup with a table whose class follows its first two inputs. Its last input is a category.
func wideTable(t testing.TB, link string, rows, inputs int) setup.Setup {
	set := dataset.Set{Classes: []string{"no", "yes"}, Labels: []dataset.Column{dataset.ClassColumn("class", 2)}}
	for input := range inputs - 1 {
		set.Inputs = append(set.Inputs, dataset.Column{Axis: dataset.Axis{Name: fmt.Sprint("input ", input), Max: 1}})
	}
	set.Inputs = append(set.Inputs, dataset.CategoryColumn("kind", []string{"a", "b", "c"}))
	source, values := random.New(1, 0), make([]float64, rows*(inputs+1))
	for row := range slices.Chunk(values, inputs+1) {
		for i := range inputs - 1 {
			row[i] = float64(source.IntN(101)) / 100
		}
		row[inputs-1] = float64(source.IntN(3))
		if row[0] > row[1] {
			row[inputs] = 1
		}
	}
	set.Points = dataset.NewPoints(values, inputs, 1)
	s := parse(t, "data=file&"+link)
	s.File = &set
	return s
}

func TestAnEasyTableIsLearnedFromEverySeed(t *testing.T) {
	for _, inputs := range []int{3, 8} {
		model := start(t, wideTable(t, "seed=1", 200, inputs))
		for seed := 1; seed <= 10; seed++ {
			if s := finish(model.WithSeed(seed)).Summary(); *s.TestAccuracy < 0.9 {
				t.Errorf("with %d inputs, seed %d gets %g of the test points", inputs, seed, *s.TestAccuracy)
			}
		}
	}
}

func TestAWideTableIsSavedWholeAndCarriesOn(t *testing.T) {
	r := reach(start(t, wideTable(t, "epochs=6&edits=1:add=0,1,0.5,2,0;4:move=0,1,1,1,1", 50, 4)).Record(),
		setup.Moment{Epoch: 2})
	opened := reopen(t, r)
	if !reflect.DeepEqual(opened.Set, r.Set) {
		t.Errorf("saved %+v, and opened %+v", r.Set, opened.Set)
	}
	checkSame(t, "carried on", finish(opened), finish(r))
}

func FuzzRows(f *testing.F) {
	for _, rows := range []string{"0,1:1;1,1:0", "0.05,0.1:0.01,0.99", "-1:-1;1:1;", "1e12,1e-300,0:−5"} {
		f.Add(rows, "tanh")
	}
	f.Fuzz(func(t *testing.T, rows, output string) {
		s, err := setup.Setup{}.With("rows", rows)
		if err != nil {
			return
		}
		if again := parse(t, s.String()); again.Get("rows") != s.Get("rows") {
			t.Fatalf("%s is read back as %s", s, again)
		}
		exercise(t, start(t, s).Record())
		s, _ = s.With("output", output) // A bad name leaves the default.
		if r, err := New(s); err == nil {
			exercise(t, r.Record())
		}
	})
}

// BenchmarkDigits times a run on the digits, with its defaults, until 97% of the test points are right.
func BenchmarkDigits(b *testing.B) {
	for b.Loop() {
		r := begin(b, "data=digits")
		for epoch := 1; *r.Summary().TestAccuracy < 0.97; epoch++ {
			if r.Status != Learning {
				b.Fatal("the run ended below 97%")
			}
			r.Advance(setup.Moment{Epoch: epoch}, Unlimited)
		}
		b.ReportMetric(r.Epochs(), "epochs")
	}
}

// BenchmarkGrowth splits, scales and encodes a table, and trains on it for an epoch.
// Time and memory are linear while the figures for one cell stay level.
func BenchmarkGrowth(b *testing.B) {
	for _, size := range [][2]int{{1000, 100}, {10_000, 100}, {100_000, 10}, {100_000, 100}} {
		b.Run(fmt.Sprint(size[0], "x", size[1]), func(b *testing.B) {
			s := wideTable(b, "epochs=1&hidden=32", size[0], size[1])
			b.ReportAllocs()
			for b.Loop() {
				finish(start(b, s))
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*size[0]*size[1]), "ns/cell")
		})
	}
}
