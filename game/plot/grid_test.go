package plot_test

import (
	"math"
	"strings"
	"testing"

	"xorscope/game/apptest"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/nn"
	"xorscope/nn/dataset"
)

func TestASliceGivesWhatTheWholeNetworkDoes(t *testing.T) {
	const side = 13
	a := apptest.Open(t, "", 1280, 720)
	a.UseRandomTable(60, 4, 2, 0)
	r := a.Session.Run
	pass, inputs := nn.NewPass(r.Config.Network), make([]float64, r.Encoding.Width())
	for _, axes := range [][2]int{{0, 1}, {3, 1}, {5, 2}, {5, 4}} {
		slice := dataset.Slice{X: axes[0], Y: axes[1], At: r.Set.Points[7].Inputs}
		a.View.Viewpoint().Slice = &slice
		var field plot.Field
		field.Compute(plot.Overview(a.View.Context, r), r.Weights(), side)
		x, y := slice.Axes(&r.Set)
		for i := range side * side {
			across, down := float64(i%side)/(side-1), float64(i/side)/(side-1)
			r.Encoding.Inputs(inputs, slice.Inputs(nil, x.Min+across*(x.Max-x.Min), y.Max-down*(y.Max-y.Min)))
			if want := pass.Forward(r.Weights(), inputs)[0]; math.Abs(field.Values[i]-want) > 1e-12 {
				t.Fatalf("along %v, point %d is %v, want %v", axes, i, field.Values[i], want)
			}
		}
	}
}

func TestEveryClassHasAShapeOfItsOwn(t *testing.T) {
	const cells = 24
	inside := func(outline []ui.Point, x, y float64) (in bool) {
		for i, a := range outline {
			b := outline[(i+1)%len(outline)]
			in = in != ((a.Y > y) != (b.Y > y) && x < a.X+(b.X-a.X)*(y-a.Y)/(b.Y-a.Y))
		}
		return in
	}
	for a := range ui.Marker(dataset.MaxClasses) {
		for b := range a {
			first, second, differing := a.Outline(), b.Outline(), 0
			for i := range cells * cells {
				x, y := ui.MarkerReach*(2*float64(i%cells)/cells-1), ui.MarkerReach*(2*float64(i/cells)/cells-1)
				if inside(first, x, y) != inside(second, x, y) {
					differing++
				}
			}
			if differing < 16 {
				t.Errorf("the marks of classes %d and %d differ in only %d cells", a, b, differing)
			}
		}
	}
}

func TestACurveBreaksOffAtTheEdges(t *testing.T) {
	heights := []float64{0, 2.1, 2.1, 0, math.NaN(), 0.5, 0.5}
	lines := plot.Curve(len(heights), func(i int) float64 { return heights[i] })
	if len(lines) != 3 || lines[0][1].Distance(ui.Pt(1.0/12, 0)) > 1e-9 || lines[1][0].Distance(ui.Pt(5.0/12, 0)) > 1e-9 {
		t.Errorf("the lines are %v", lines)
	}
}

func TestAnAxisHasOneNumberFormat(t *testing.T) {
	for axis, want := range map[dataset.Axis]string{
		{Min: -0.1, Max: 1.1}:    "0.0 0.5 1.0",
		{Min: -2100, Max: 1100}:  "−2,000 −1,000 0 1,000",
		{Min: 4e5, Max: 1.6e6}:   "0.5M 1.0M 1.5M",
		{Min: 1e-7, Max: 3.2e-7}: "1.0e−07 2.0e−07 3.0e−07",
		{Min: 1990.5, Max: 1992}: "1990.5 1991.0 1991.5 1992.0",
	} {
		var labels []string
		scale := plot.Up(dataset.Column{Axis: axis}, 200)
		for _, tick := range scale.Ticks {
			labels = append(labels, scale.Label(tick))
		}
		if got := strings.Join(labels, " "); got != want {
			t.Errorf("from %v to %v the ticks are %q, want %q", axis.Min, axis.Max, got, want)
		}
	}
}
