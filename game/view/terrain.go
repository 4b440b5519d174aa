package view

import (
	"fmt"
	"math"
	"slices"
	"time"

	"xorscope/game/ui"
	"xorscope/internal/landscape"
	"xorscope/internal/run"
)

// terrain is the Landscape tab: a contour map of the error, with the run's path on it.
type terrain struct {
	choice terrainChoice
	// The map on show stays while the next, newer or finer, is measured.
	shown, next     *landscape.Map
	shownOf, nextOf terrainOf

	picture   ui.Picture
	colored   *palette
	heights   []float64 // the logarithms of the errors
	low, high float64
	levels    [9]contours
}

// terrainChoice is the plane that the user has asked for.
type terrainChoice struct {
	twoWeights bool
	across, up int
}

// terrainOf is what a map depends on.
type terrainOf struct {
	walked
	terrainChoice
}

func (v *View) landscape(r ui.Rect) {
	t, weights := &v.terrain, v.s.Run.Config.Network.NumWeights()
	c := &t.choice
	if c.across, c.up = min(c.across, weights-1), min(c.up, weights-1); c.across == c.up {
		c.up = (c.across + 1) % weights
	}
	if t.shownOf.run != v.s.Run {
		t.shown = nil
	}
	v.jobs = append(v.jobs, v.measureTerrain)
	v.pictureAndControls(r, "landscape", 1, v.terrainPlot, v.terrainControls)
}

func pathLength(r *run.Run, most int) int {
	return ui.Clamp(300_000/r.Config.Network.NumWeights(), 10, most)
}

func (v *View) measureTerrain(time.Duration) bool {
	t, r := &v.terrain, v.s.Run
	wanted := terrainOf{walked{r, r.Revision()}, t.choice}
	if n := r.Config.Network.NumWeights(); max(t.choice.across, t.choice.up) >= n || t.choice.across == t.choice.up {
		return true // The network has changed, and the next frame will mend the choice.
	}
	cost := float64((min(r.TrainData().Points, landscape.MostPoints) + 8) * (r.Config.Network.NumWeights() + 20))
	switch {
	case t.next != nil && t.nextOf.run == r && t.nextOf.terrainChoice == t.choice:
	case t.shown == nil || t.shownOf != wanted:
		path := landscape.Path(r, pathLength(r, 48))
		plane := landscape.TwoWeights(r.Weights(), t.choice.across, t.choice.up)
		if !t.choice.twoWeights {
			plane = landscape.Fit(r.Weights(), path)
		}
		t.next, t.nextOf = landscape.New(r, plane, path, ui.Clamp(int(math.Sqrt(2e6/cost)), 7, 41)), wanted
	case t.shown.Side < 100 && cost*float64(4*len(t.shown.Errors)) < 1e10:
		t.next, t.nextOf = t.shown.Finer(), wanted
	default:
		return false
	}
	before := t.progress()
	if !forAWhile(func() bool { return t.next.Measure(r.Slice()) }) {
		return t.progress() != before
	}
	t.shown, t.shownOf, t.next, t.colored = t.next, t.nextOf, nil, nil
	return true
}

// progress returns how much of the next map is measured, in steps of five per cent.
func (t *terrain) progress() int { return 5 * (20 * len(t.next.Errors) / (t.next.Side * t.next.Side)) }

func (t *terrain) color(p *palette) {
	m := t.shown
	t.colored, t.heights = p, resized(t.heights, len(m.Errors))
	for i, e := range m.Errors {
		t.heights[i] = logError(e)
	}
	t.low = slices.Min(t.heights)
	t.high = max(slices.Max(t.heights), t.low+1e-6)
	t.picture.Resize(m.Side, m.Side)
	colorRow(t.picture.Pix, t.heights, span{(t.low + t.high) / 2, (t.high - t.low) / 2}, p.heights)
	sides := make([]uint8, len(t.heights))
	for i := range t.levels {
		// The levels crowd towards the top, where the plateaus differ by little.
		share := float64(i+1) / float64(len(t.levels)+1)
		level := t.high - (t.high-t.low)*math.Pow(share, 1.6)
		classify(sides, t.heights, level)
		t.levels[i].trace(m.Side, sides, t.heights, level)
	}
}

func (v *View) terrainPlot(r ui.Rect) {
	f, t, current := v.f, &v.terrain, v.s.Run
	if t.shown == nil {
		f.TextIn("Measuring…", r, ui.Center, ui.Small, f.Theme.Quiet)
		return
	}
	m, n := t.shown, current.Config.Network
	if t.colored != palettes[f.Theme] {
		t.color(palettes[f.Theme])
	}
	x, y := m.U, m.V
	x.Name, y.Name = "main direction", "second direction"
	if c := t.shownOf.terrainChoice; c.twoWeights {
		x.Name, y.Name = v.weightName(weightAt(n, c.across)), v.weightName(weightAt(n, c.up))
	}
	p := v.squarePlot(r, x, y, false)
	hovered := f.Add(ui.Control{
		ID: "landscape", Role: ui.Graphic, Rect: p.Rect,
		Name: fmt.Sprintf("Map of the RMS error, from %s to %s, over %s and %s", errorText(slices.Min(m.Errors)), errorText(slices.Max(m.Errors)), x.Name, y.Name),
	}).Hovered
	f.Picture(p.Rect, 6, &t.picture, t.picture.Rect)
	for i := range t.levels {
		t.levels[i].draw(f, p.Rect, 1, 0, ui.Fade(f.Theme.Text, 0.35))
	}

	v.line = v.line[:0]
	for _, weights := range landscape.Path(current, pathLength(current, 500)) {
		v.line = append(v.line, p.Clamp(p.screen(m.Project(weights))))
	}
	f.Line(4.5, 0, ui.Fade(f.Theme.Card, 0.8), v.line...)
	f.Line(2.25, 0, f.Theme.Positive, v.line...)
	f.Mark(ui.Circle, v.line[0], 4, f.Theme.Positive)
	v.knob(v.line[len(v.line)-1])

	if at := p.Clamp(f.Pointer()); hovered {
		last := float64(m.Side - 1)
		i := int((at.Y-p.Y)/p.H*last+0.5)*m.Side + int((at.X-p.X)/p.W*last+0.5)
		across, up := m.Place(i)
		v.readOut(fmt.Sprintf("(%s) → RMS error %s", joinNumbers([]float64{across, up}), significant(m.Errors[i], 4)), ui.Around(at, 12, 12))
	}
}

func (v *View) terrainControls(r *ui.Rect) {
	f, t, current := v.f, &v.terrain, v.s.Run
	f.Select(ui.Control{
		ID: "plane", Name: "Plane", Help: "The slice through the space of all weights that the map shows.", Rect: v.labelledRow(r, "Plane"),
		Options: []string{"Best fit to the path", "Two weights"}, Index: either(t.choice.twoWeights, 1, 0),
		Choose: func(i int) { t.choice.twoWeights = i == 1 },
	})
	text := "The other weights stay as they are now."
	if t.choice.twoWeights {
		v.weightPicker(r, "Across", &t.choice.across)
		v.weightPicker(r, "Up", &t.choice.up)
	} else if t.shown != nil {
		text = fmt.Sprintf("The plane passes through the current weights, and holds %.0f%% of the path's variance.", 100*t.shown.Explained)
	}
	if t.shown == nil {
		return
	}
	v.legend(r.CutTop(26), ui.Left, t.colored.heights, "RMS error", errorText(math.Pow(10, t.low)), errorText(math.Pow(10, t.high)), "The shade of each error, on a logarithmic scale.")
	text += " The blue line is the path's shadow on it, from the dot to the ring."
	if current.TrainData().Points > landscape.MostPoints {
		text += fmt.Sprintf(" The error is measured on %d of the points.", landscape.MostPoints)
	}
	if t.next != nil && !v.s.Playing() {
		text += fmt.Sprintf(" Measuring: %d%%.", t.progress())
	}
	v.prose(r, "landscape-help", text, f.Theme.Quiet)
}

// weightPicker is a list of the weights or, where there are too many for one, a slider.
func (v *View) weightPicker(r *ui.Rect, label string, chosen *int) {
	const longestList = 24
	n, row := v.s.Run.Config.Network, v.labelledRow(r, label)
	c := ui.Control{ID: "pick-" + label, Name: label, Rect: row, Index: *chosen, Choose: func(i int) { *chosen = i }}
	if n.NumWeights() > longestList {
		c.Rect, c.Last, c.Value = row.CutLeft(row.W/2), n.NumWeights()-1, v.weightName(weightAt(n, *chosen))
		v.f.Slider(c)
		v.f.TextIn(c.Value, row.Inset(4, 0), ui.Left, ui.Small, v.f.Theme.Text)
		return
	}
	for flat := range n.NumWeights() {
		c.Options = append(c.Options, v.weightName(weightAt(n, flat)))
	}
	v.f.Select(c)
}
