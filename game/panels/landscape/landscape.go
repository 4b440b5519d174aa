// Package landscape draws the error as a map over the weights.
package landscape

import (
	"fmt"
	"math"
	"slices"
	"time"

	"xorscope/game/controls"
	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/plot"
	"xorscope/game/plot/relief"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/internal/landscape"
	"xorscope/internal/plane"
	"xorscope/internal/run"
	"xorscope/nn/dataset"
)

// View is the Landscape tab: a contour map of the error, with the run's path on it.
type View struct {
	*panel.Context

	choice planeChoice
	// The map on show stays while the next, newer or finer, is measured.
	shown, next     *landscape.Map
	shownOf, nextOf mapKey

	picture   ui.Picture
	colored   *plot.Palette
	heights   []float64 // the logarithms of the errors, as shares of the way from low to high
	low, high float64
	levels    [9]plot.Contours

	relief relief.View
	camera panel.Camera
}

// New returns the panel.
func New(c *panel.Context) *View {
	// A path ends towards the right of its map, so that side faces the eye, which looks down into the valley.
	return &View{Context: c, camera: panel.Camera{}.Moved(-26, 14)}
}

// planeChoice is the plane that the user has asked for.
type planeChoice struct {
	twoWeights bool
	across, up int
}

// mapKey is what a map depends on.
type mapKey struct {
	panel.RunState
	planeChoice
}

func (v *View) Draw(r ui.Rect) {
	weights := v.Session.Run.Config.Network.NumWeights()
	c := &v.choice
	c.across, c.up = min(c.across, weights-1), min(c.up, weights-1)
	if c.across == c.up {
		c.up = (c.across + 1) % weights
	}
	if v.shownOf.Run != v.Session.Run {
		v.shown = nil
	}
	v.Jobs = append(v.Jobs, v.measure)
	form.PictureAndControls(v.Frame, r, "landscape", 1, v.drawMap, v.controls)
}

func pathLength(r *run.Run, most int) int {
	return ui.Clamp(300_000/r.Config.Network.NumWeights(), 10, most)
}

func (v *View) measure(time.Duration) bool {
	r := v.Session.Run
	wanted := mapKey{panel.StateOf(r), v.choice}
	if n := r.Config.Network.NumWeights(); max(v.choice.across, v.choice.up) >= n || v.choice.across == v.choice.up {
		return true // The network has changed, and the next frame will mend the choice.
	}
	cost := float64((min(r.TrainData().Points, landscape.MostPoints) + 8) * (r.Config.Network.NumWeights() + 20))
	switch {
	case v.next != nil && v.nextOf.Run == r && v.nextOf.planeChoice == v.choice:
	case v.shown == nil || v.shownOf != wanted:
		path := landscape.Path(r, pathLength(r, 48))
		cut := plane.Along(r.Weights(), v.choice.across, v.choice.up)
		if !v.choice.twoWeights {
			cut = plane.Fit(r.Weights(), path)
		}
		v.next, v.nextOf = landscape.New(r, cut, path, ui.Clamp(int(math.Sqrt(2e6/cost)), 7, 41)), wanted
	case v.shown.Side < 100 && cost*float64(4*len(v.shown.Errors)) < 1e10:
		v.next, v.nextOf = v.shown.Finer(), wanted
	default:
		return false
	}
	before := v.progress()
	if !panel.ForAWhile(func() bool { return v.next.Measure(r.Slice()) }) {
		return v.progress() != before
	}
	v.shown, v.shownOf, v.next, v.colored = v.next, v.nextOf, nil, nil
	return true
}

// progress returns how much of the next map is measured, in steps of five per cent.
func (v *View) progress() int { return 5 * (20 * len(v.next.Errors) / (v.next.Side * v.next.Side)) }

func (v *View) color(p *plot.Palette) {
	m := v.shown
	v.colored, v.heights = p, plot.Resized(v.heights, len(m.Errors))
	for i, e := range m.Errors {
		v.heights[i] = plot.LogError(e)
	}
	v.low = slices.Min(v.heights)
	v.high = max(slices.Max(v.heights), v.low+1e-6)
	for i, height := range v.heights {
		v.heights[i] = (height - v.low) / (v.high - v.low)
	}
	v.picture.Resize(m.Side, m.Side)
	plot.ColorRow(v.picture.Pix, v.heights, plot.Span{Middle: 0.5, Half: 0.5}, p.Heights)
	sides := make([]uint8, len(v.heights))
	for i := range v.levels {
		// The levels crowd towards the top, where the plateaus differ by little.
		share := float64(i+1) / float64(len(v.levels)+1)
		level := 1 - math.Pow(share, 1.6)
		plot.Classify(sides, v.heights, level)
		v.levels[i].Trace(m.Side, sides, v.heights, level)
	}
}

func (v *View) drawMap(r ui.Rect) {
	f, current := v.Frame, v.Session.Run
	if v.shown == nil {
		f.TextIn("Measuring…", r, ui.Center, ui.Small, f.Theme.Quiet)
		return
	}
	m, n := v.shown, current.Config.Network
	if v.colored != plot.Palettes[f.Theme] {
		v.color(plot.Palettes[f.Theme])
	}
	x, y := m.U, m.V
	x.Name, y.Name = "main direction", "second direction"
	if c := v.shownOf.planeChoice; c.twoWeights {
		x.Name, y.Name = v.WeightName(panel.WeightAt(n, c.across)), v.WeightName(panel.WeightAt(n, c.up))
	}
	control := ui.Control{
		ID: "landscape", Role: ui.Graphic, Rect: r,
		Name: fmt.Sprintf("Map of the RMS error, from %s to %s, over %s and %s.", format.Error(slices.Min(m.Errors)),
			format.Error(slices.Max(m.Errors)), x.Name, y.Name),
	}
	if controls.Is3D(v.Context) {
		v.drawRelief(control, x, y)
		return
	}
	p := plot.Square(v.Frame, r, x, y)
	control.Rect = p.Rect
	hovered := f.Add(control).Hovered
	f.Picture(p.Rect, 6, &v.picture, v.picture.Rect)
	for i := range v.levels {
		v.levels[i].Draw(f, p.Rect, 1, 0, contourColor)
	}
	path := v.path(p)
	f.Line(5, 0, casingColor, path...)
	f.Line(2.5, 0, pathColor, path...)
	v.drawEnds(path[0], path[len(path)-1])

	if at := p.Clamp(f.Pointer()); hovered {
		last := float64(m.Side - 1)
		i := int((at.Y-p.Y)/p.H*last+0.5)*m.Side + int((at.X-p.X)/p.W*last+0.5)
		across, up := m.Place(i)
		v.ReadOut(fmt.Sprintf("(%s) → RMS error %s", format.Numbers([]float64{across, up}), format.Significant(m.Errors[i], 4)),
			ui.Around(at, 12, 12))
	}
}

// The map has the same colours in both themes, and so has what is drawn on it.
var (
	pathColor    = ui.Color{R: 214, G: 40, B: 40, A: 255}
	casingColor  = ui.Color{R: 255, G: 255, B: 255, A: 220}
	contourColor = ui.Color{R: 16, G: 20, B: 40, A: 80}
)

// path returns the shadow of the run's path on the map, when that fills p.
func (v *View) path(p plot.Plot) []ui.Point {
	v.Line = v.Line[:0]
	for _, weights := range landscape.Path(v.Session.Run, pathLength(v.Session.Run, 500)) {
		v.Line = append(v.Line, p.Clamp(p.Screen(v.shown.Project(weights))))
	}
	return v.Line
}

func (v *View) drawEnds(start, end ui.Point) {
	v.Frame.Mark(ui.Circle, start, 6, casingColor)
	v.Frame.Mark(ui.Circle, start, 4.5, pathColor)
	plot.Knob(v.Frame, end)
}

func (v *View) drawRelief(control ui.Control, x, y dataset.Axis) {
	const longestPiece = 0.01 // of a side, so that the path follows the ground
	f, raised := v.Frame, &v.relief
	raised.Draw(v.Context, control, &v.camera, &v.picture, v.heights)
	raised.Drape(f, 0.75, ui.Fade(contourColor, 0.45), relief.Mesh)
	for i := range v.levels {
		raised.Drape(f, 1, contourColor, v.levels[i].Lines)
	}
	path := v.path(plot.Plot{Rect: ui.R(0, 0, 1, 1), XAxis: x, YAxis: y})
	spots := []relief.Spot{raised.On(path[0].X, path[0].Y)}
	for i, to := range path[1:] {
		from := path[i]
		pieces := min(math.Ceil(from.Distance(to)/longestPiece), math.Ceil(2000/float64(len(path))))
		for k := 1.0; k <= pieces; k++ {
			spots = append(spots, raised.On(from.X+(to.X-from.X)*k/pieces, from.Y+(to.Y-from.Y)*k/pieces))
		}
	}
	raised.Line(f, 5, 0, casingColor, ui.Color{}, spots)
	raised.Line(f, 2.5, 0, pathColor, ui.Fade(pathColor, 0.45), spots)
	v.drawEnds(raised.Screen(spots[0]), raised.Screen(spots[len(spots)-1]))
	raised.Axes(f, control.Rect, plot.Across(dataset.Column{Axis: x}, raised.W/2),
		plot.Across(dataset.Column{Axis: y}, raised.W/2))
}

func (v *View) controls(r *ui.Rect) {
	f, current := v.Frame, v.Session.Run
	if !v.Session.Config.Hides("surface") {
		row := r.CutTop(form.RowHeight + 4)
		f.TextIn("View", row, ui.Left, ui.Body, f.Theme.Text)
		controls.SurfaceSwitch(v.Context, &row, "landscape")
	}
	f.Select(ui.Control{
		ID: "plane", Name: "Plane", Help: "The slice through the space of all weights that the map shows.",
		Rect:    form.ShortRow(f, r, "Plane"),
		Options: []string{"Best fit to the path", "Two weights"}, Index: form.Either(v.choice.twoWeights, 1, 0),
		Choose: func(i int) { v.choice.twoWeights = i == 1 },
	})
	text := "The other weights stay as they are now."
	if v.choice.twoWeights {
		v.weightPicker(r, "Across", &v.choice.across)
		v.weightPicker(r, "Up", &v.choice.up)
	} else if v.shown != nil {
		text = fmt.Sprintf("The plane passes through the current weights, and holds %d%% of the path's variance.",
			int(100*v.shown.Explained+1e-6))
	}
	if v.shown == nil {
		return
	}
	plot.Legend(v.Frame, r.CutTop(26), ui.Left, v.colored.Heights, "RMS error", format.Error(math.Pow(10, v.low)),
		format.Error(math.Pow(10, v.high)), "The colour of each error, on a logarithmic scale.")
	text += " The red line is the path's shadow on it, from the dot to the ring."
	if controls.Is3D(v.Context) {
		text += " Height is the error. Drag to turn."
	}
	if current.TrainData().Points > landscape.MostPoints {
		text += fmt.Sprintf(" The error is measured on %d of the points.", landscape.MostPoints)
	}
	if v.next != nil && !v.Session.Playing() {
		text += fmt.Sprintf(" Measuring: %d%%.", v.progress())
	}
	form.Prose(v.Frame, r, "landscape-help", text, f.Theme.Quiet)
}

// weightPicker is a list of the weights or, where there are too many for one, a slider.
func (v *View) weightPicker(r *ui.Rect, label string, chosen *int) {
	const longestList = 24
	n, row := v.Session.Run.Config.Network, form.ShortRow(v.Frame, r, label)
	c := ui.Control{ID: "pick-" + label, Name: label, Rect: row, Index: *chosen, Choose: func(i int) { *chosen = i }}
	if n.NumWeights() > longestList {
		c.Rect, c.Last, c.Value = row.CutLeft(row.W/2), n.NumWeights()-1, v.WeightName(panel.WeightAt(n, *chosen))
		v.Frame.Slider(c)
		v.Frame.TextIn(c.Value, row.Inset(4, 0), ui.Left, ui.Small, v.Frame.Theme.Text)
		return
	}
	for flat := range n.NumWeights() {
		c.Options = append(c.Options, v.WeightName(panel.WeightAt(n, flat)))
	}
	v.Frame.Select(c)
}
