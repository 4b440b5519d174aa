package surface_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"xorscope/game/apptest"
	"xorscope/game/figure"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/setup"
)

func redRings(a *apptest.App) (count int) {
	for _, s := range a.Frame.Shapes {
		if s.Kind == ui.BoxShape && s.Color == a.Frame.Theme.Bad && a.Control("surface").Rect.Contains(s.Rect.Center()) {
			count++
		}
	}
	return count
}

func TestASliceFollowsItsControlsAndAClickedPoint(t *testing.T) {
	a := apptest.Open(t, "preset=iris&at=5&show-test=true", 1280, 720)
	if !a.Says("a slice through 4 inputs") || !a.Says("→ petal length") || !a.Says("↑ petal width") {
		t.Fatalf("it opens on %q", a.Texts())
	}
	train, test := a.Session.Run.Score()
	if wrong := 150 - train.Right - test.Right; wrong == 0 || redRings(a) != wrong {
		t.Errorf("%d points are ringed, and %d are wrong", redRings(a), wrong)
	}

	set, seen := &a.Session.Run.Set, a.View.Viewpoint()
	placer := plot.PlacerOf(a.View.Context, set)
	const longest = 118 // the flower with the longest petal
	a.Drag(placer.Screen(placer.Over(a.Control("surface").Rect), longest))
	if !slices.Equal(seen.Slice.At, []float64{7.7, 2.6, 6.9, 2.3}) || a.Control("hold-0").Value != "7.7" {
		t.Errorf("after a click on the longest petal, the slice holds %v", seen.Slice.At)
	}
	a.Keys("hold-1", "ArrowRight", "ArrowRight")
	a.Control("slice-up").Choose(2)
	a.Session.NewWeights()
	a.Settle()
	if s := seen.Slice; s.X != 3 || s.Y != 2 || s.At[1] <= 2.6 || s.At[1] > 2.7 || set.Points[longest].Inputs[1] != 2.6 {
		t.Errorf("after a nudge, a swap and new weights, the slice is %v", *s)
	}
}

func TestTabReachesEveryHeldInput(t *testing.T) {
	a := apptest.Open(t, "", 360, 740)
	a.UseRandomTable(40, 20, 1, 2)
	reached := map[string]bool{}
	a.Keys("surface")
	for range 30 {
		a.Keys(a.Frame.Focused(), "Tab")
		if c := a.Control(a.Frame.Focused()); strings.HasPrefix(c.ID, "hold-") && c.Visible.Contains(c.Rect.Center()) {
			reached[c.Name] = true
		}
	}
	if len(reached) != 19 || !reached["in20"] {
		t.Errorf("Tab reaches %v", reached)
	}
}

func TestTheSurfaceShowsTheChosenOutput(t *testing.T) {
	a := apptest.Open(t, "preset=half-adder&at=end", 1280, 720)
	for label, want := range []string{"top left", "top right"} { // The sum is 1 for 0, 1, and the carry for 1, 1.
		a.Control("surface-label").Choose(label)
		a.Settle()
		if _, ones, _ := strings.Cut(a.Control("surface").Name, "class 1 at the "); !strings.HasPrefix(ones, want) {
			t.Errorf("output %d is described as %q", label, a.Control("surface").Name)
		}
	}
}

func TestTheFittedCurvePassesThroughThePoints(t *testing.T) {
	a := apptest.Open(t, "rows=0:1;1:3;2:5;4:9&hidden=none&output=linear&weights=2,1&autoplay=false", 1280, 720)
	area, checked := a.Control("surface").Rect, 0
	i := slices.IndexFunc(a.Frame.Shapes, func(s ui.Shape) bool { return len(s.Points) > 20 && area.Contains(s.Points[10]) })
	if i < 0 {
		t.Fatal("there is no curve")
	}
	curve := a.Frame.Shapes[i].Points
	for _, s := range a.Frame.Shapes {
		if at := s.Rect.Center(); s.Kind == ui.MarkerShape && area.Contains(at) {
			checked++
			if !slices.ContainsFunc(curve, func(p ui.Point) bool { return p.Distance(at) < 4 }) {
				t.Errorf("the curve misses the point at %v", at)
			}
		}
	}
	if checked != 8 { // Each has a rim.
		t.Errorf("%d marks are drawn", checked)
	}
}

func TestTheRaisedSurfaceTurnsAndHoldsPointsAtTheirTargets(t *testing.T) {
	a := apptest.Open(t, "autoplay=false", 1280, 720)
	a.Click("surface-3d")
	// The four corners lie around the floor's centre, so each class's mean height on the screen is that of its target.
	meanY := func(marker ui.Marker) (mean float64) {
		for _, s := range a.Frame.Shapes {
			if s.Kind == ui.MarkerShape && s.Marker == marker && a.Control("surface").Rect.Contains(s.Rect.Center()) {
				mean += s.Rect.Center().Y / 4
			}
		}
		return mean
	}
	if rise := meanY(ui.Square) - meanY(ui.Circle); rise < 100 || !strings.Contains(a.Session.Link(), "surface=3d") {
		t.Errorf("in %s, the ones lie %v above the zeros", a.Session.Link(), rise)
	}
	angles := func() (turn, tilt float64) { return a.View.Viewpoint().Camera.Angles() }
	turn, tilt := angles()
	middle := a.Control("surface").Rect.Center()
	a.Drag(middle, middle.Add(40, 0))
	a.Keys("surface", "ArrowRight", "ArrowDown")
	if turned, tilted := angles(); math.Abs(turned-turn-math.Pi/6) > 1e-9 || tilted <= tilt {
		t.Errorf("the camera went from %v, %v to %v, %v", turn, tilt, turned, tilted)
	}
}

// kinds has one of each kind of data and network that is drawn in a way of its own.
var kinds = []struct {
	link                    string
	numbers, texts, classes int
}{
	{link: "preset=wave&at=2"}, {link: "preset=iris&at=2"}, {link: "preset=iris&embed=true"},
	{link: "preset=half-adder&at=2"}, {link: "preset=encoder&at=2"},
	{link: "data=parity&bits=8&hidden=none"}, {link: "preset=worked-example"}, {link: "preset=digits&hidden=12"},
	{link: "hidden=3,3,3,3,3&activation=relu,tanh&at=2"}, {link: "hidden=1&output=softmax"},
	{numbers: 2, classes: 3}, {numbers: 2, classes: 32}, {numbers: 1, classes: 4}, {texts: 1, classes: 2}, {numbers: 1, texts: 1},
	{numbers: 60, texts: 2, classes: 12},
}

func TestEveryKindOfDataIsDrawnTidily(t *testing.T) {
	for _, kind := range kinds {
		a, seen := apptest.Open(t, kind.link+"&autoplay=false", 1280, 720), map[string]bool{}
		if kind.link == "" {
			a.UseRandomTable(96, kind.numbers, kind.texts, kind.classes)
		}
		for _, view := range []string{"network/flat", "hidden/flat", "step/flat", "landscape/3d"} {
			tab, surface, _ := strings.Cut(view, "/")
			a.Session.Set("view", tab)
			a.Session.Set("surface", surface)
			for _, a.Size = range []ui.Point{{X: 360, Y: 740}, {X: 720, Y: 400}, {X: 1280, Y: 720}} {
				a.Settle()
				for _, fault := range append(a.Faults(), a.Untidiness()...) {
					if !seen[fault] {
						t.Errorf("%v, %s at %v: %s", kind, view, a.Size, fault)
					}
					seen[fault] = true
				}
			}
		}
		if svg := string(figure.Render(a.Session, 0.25)); strings.Contains(svg, "NaN") || !strings.Contains(svg, "<image") {
			t.Errorf("%v: the figure has no picture, or a number that is none", kind)
		}
	}
}

// BenchmarkFrame times the building of a frame in which the weights have changed.
func BenchmarkFrame(b *testing.B) {
	for _, link := range []string{"", "surface=3d", "preset=iris", "preset=digits", "preset=digits&view=hidden", "1,024 inputs"} {
		b.Run(link, func(b *testing.B) {
			wide := link == "1,024 inputs"
			a := apptest.Open(b, strings.TrimPrefix(link, "1,024 inputs"), 1280, 720)
			if wide {
				a.UseRandomTable(200, 1024, 0, 10)
				a.Session.Set("hidden", "128")
			}
			a.Session.Pause()
			for weight := 0.0; b.Loop(); weight += 0.01 {
				b.StopTimer()
				a.Session.Edit(setup.Action(setup.SetWeight, 0, math.Sin(weight)))
				b.StartTimer()
				a.Build()
			}
		})
	}
}
