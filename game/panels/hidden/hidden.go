// Package hidden shows how a hidden layer moves the points, and bends the plane with them.
package hidden

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/nn"
)

// View is the Hidden space tab.
type View struct {
	*panel.Context

	choice
	depth  int // of the network that the layer was chosen in
	next   int // the unit of the following layer whose line is drawn
	space  space
	line   plot.Contours
	answer plot.Field // of a network with no hidden layer
}

// choice is the plane that the user has asked for.
type choice struct {
	layer      int // from 0, among the hidden ones
	byUnits    bool
	across, up int
}

// New returns the panel.
func New(c *panel.Context) *View { return &View{Context: c} }

func (v *View) Draw(r ui.Rect) {
	config := &v.Session.Run.Config
	if v.depth != len(config.Hidden) {
		v.depth, v.layer = len(config.Hidden), max(0, len(config.Hidden)-1)
	}
	if v.depth == 0 {
		form.PictureAndControls(v.Frame, r, "hidden", 1, v.plainPlot, func(r *ui.Rect) {
			form.Prose(v.Frame, r, "hidden-help", "This network has no hidden layer, so it sees the points just as they are. "+
				"All that an output can do with its inputs is to draw a straight line.", v.Frame.Theme.Quiet)
		})
		return
	}
	width := config.Hidden[v.layer]
	v.across, v.up, v.next = min(v.across, width-1), min(v.up, width-1), min(v.next, config.Network.Sizes[v.layer+2]-1)
	if v.across == v.up {
		v.up = (v.across + 1) % width
	}
	v.space.update(v.Context, v.choice)
	form.PictureAndControls(v.Frame, r, "hidden", form.Either(v.space.hasGrid(), 2, 1), v.plots, v.controls)
}

func (v *View) controls(r *ui.Rect) {
	f, config := v.Frame, &v.Session.Run.Config
	width, layer := config.Hidden[v.layer], v.layer+1
	text := "The layer moves each point to its units' outputs" +
		form.Either(v.space.hasGrid(), ", and bends the grid with it.", ".")
	if v.partsClasses() {
		text += " There, all that the outputs have to draw between the classes is straight lines."
	} else {
		text += " There, all that the unit “" + v.UnitName(panel.UnitAt(layer+1, v.next)) + "” has to draw is a straight line."
	}
	if v.space.fitted {
		text += fmt.Sprintf(" Of the layer's %d dimensions, these are the two along which the points spread most: they "+
			"hold %d%% "+
			"of the variance. A point off this plane may lie on the other side of a line.", width,
			int(100*v.space.explained+1e-6))
	} else if width > 2 {
		text += " The layer's other units are held at their means, so a line is only a guide."
	}
	if v.space.sampled {
		text += " A sample of " + format.Count(len(v.space.indexes)) + " points is drawn."
	}
	form.Prose(f, r, "hidden-help", text, f.Theme.Quiet)
	r.CutTop(4)
	if set := &v.Session.Run.Set; len(set.Inputs) > 1 && set.Picture.Width == 0 {
		f.Checkbox(ui.Control{
			ID: "unit-lines", Name: "First-layer lines on the surface", Help: "Where each first-layer unit's sum is zero.",
			Rect: r.CutTop(form.RowHeight), On: v.UnitLines, Press: func() { v.UnitLines = !v.UnitLines },
		}, ui.Body.FirstThatFits(r.W-25, "First-layer lines on the surface", "Lines on the surface"))
	}

	picker := func(label string, count, chosen int, name func(i int) string, choose func(i int)) {
		c := ui.Control{ID: "hidden-" + label, Name: label, Rect: form.ShortRow(f, r, label), Index: chosen, Choose: choose}
		for i := range count {
			c.Options = append(c.Options, name(i))
		}
		f.Select(c)
	}
	unitsOf := func(layer int) func(int) string {
		return func(i int) string { return v.UnitName(panel.UnitAt(layer, i)) }
	}
	if v.depth > 1 {
		picker("Layer", v.depth, v.layer, func(i int) string { return fmt.Sprint("Hidden layer ", i+1) },
			func(i int) { v.layer = min(i, v.depth-1) })
	}
	if width > 2 {
		picker("Axes", 2, form.Either(v.byUnits, 1, 0), func(i int) string { return []string{"Main directions", "Two units"}[i] },
			func(i int) { v.byUnits = i == 1 })
	}
	if width > 2 && v.byUnits {
		picker("Across", width, v.across, unitsOf(layer), func(i int) { v.across = i })
		picker("Up", width, v.up, unitsOf(layer), func(i int) { v.up = i })
	}
	if units := config.Network.Sizes[layer+1]; units > 1 && !v.partsClasses() {
		picker("Line of", units, v.next, unitsOf(layer+1), func(i int) { v.next = i })
	}
	if len(v.Session.Run.Set.Classes) > 2 {
		plot.ClassKey(v.Context, r, "hidden-classes")
	}
}

// plainPlot draws the points as they are given.
func (v *View) plainPlot(r ui.Rect) {
	f, placer := v.Frame, plot.PlacerOf(v.Context, &v.Session.Run.Set)
	x, y := placer.Columns()
	p := plot.Frame{}.Draw(f, r, x, y)
	f.Plate(p.Rect, 6, f.Theme.Zero, f.Theme.Line)
	if placer.Set.Planar() {
		v.drawGrid(p, inputGrid(placer.Set))
	}
	placer.Scatter(v.Context, p)
	if v.depth > 0 {
		return
	}
	current := v.Session.Run
	if subject := plot.Overview(v.Context, current); !v.answer.Shows(subject, current.Weights()) {
		v.answer.Compute(subject, current.Weights(), plot.SideFor(current, 200_000, 16, 48))
	}
	if current.Set.Classes != nil || v.answer.IsCurve() {
		v.answer.Draw(f, p.Rect, 2, 0, f.Theme.Text)
	}
	f.Add(ui.Control{ID: "hidden-plot", Role: ui.Note, Name: "The points as they are, and the network's line", Rect: p.Rect})
}

// partsClasses reports whether the next layer has an output for each class. No one of those has a line of its own.
func (v *View) partsClasses() bool {
	r := v.Session.Run
	return v.layer == v.depth-1 && r.Encoding.Outputs() > len(r.Set.Labels)
}

// drawLines draws where the next layer changes its mind: between the classes, or where the chosen unit passes its middle.
func (v *View) drawLines(p plot.Plot) {
	const side = 48
	r := v.Session.Run
	n := r.Config.Network
	sums := []linear{v.space.sumOver(p, v.next), {}}
	if v.layer == v.depth-1 && n.Output == nn.Linear && r.Set.Classes != nil {
		sums[1].corner = n.Midpoint()
	}
	if v.partsClasses() {
		sums = sums[:0]
		for class := range r.Set.Classes {
			sums = append(sums, v.space.sumOver(p, class))
		}
	}
	leaders, leads := make([]uint8, side*side), make([]float64, side*side)
	for i := range leads {
		leaders[i], leads[i] = plot.Leader(len(sums), func(k int) float64 {
			return sums[k].corner + (sums[k].right*float64(i%side)+sums[k].down*float64(i/side))/(side-1)
		})
	}
	v.line.Trace(side, leaders, leads, 0)
	v.line.Draw(v.Frame, p.Rect, 2, 0, v.Frame.Theme.Text)
}

// plots draws the bent plane and, where there is room, the flat one before it.
func (v *View) plots(r ui.Rect) {
	f, current, s := v.Frame, v.Session.Run, &v.space
	if s.hasGrid() && r.W > 1.6*r.H {
		v.plainPlot(r.CutLeft(r.W/2 - ui.Gap))
		r.CutLeft(2 * ui.Gap)
	}
	x, y := s.axes[0], s.axes[1]
	x.Name, y.Name = "main direction", "second direction"
	if !s.fitted {
		x.Name, y.Name = v.UnitName(panel.UnitAt(v.layer+1, v.across)), v.UnitName(panel.UnitAt(v.layer+1, v.up))
	}
	p := plot.Square(f, r, x, y)
	f.Plate(p.Rect, 6, f.Theme.Zero, f.Theme.Line)
	v.drawGrid(p, s.grid)
	v.drawLines(p)

	radius := plot.PointRadius(p.W, len(s.indexes))
	var text strings.Builder
	text.WriteString("The points in hidden space")
	for i, index := range s.indexes {
		point, at := current.Set.Points[index], s.points[i]
		plot.DrawPoint(f, &current.Set, point, v.Viewpoint().Label, p.Screen(at.X, at.Y), radius, 1)
		if len(s.indexes) <= 8 {
			fmt.Fprintf(&text, "; (%s) goes to (%s)", format.Numbers(point.Inputs), format.Numbers([]float64{at.X, at.Y}))
		}
	}
	v.countPiles(p, radius)
	f.Add(ui.Control{ID: "hidden-plot", Role: ui.Note, Name: text.String(), Rect: p.Rect})
}

func (v *View) drawGrid(p plot.Plot, places []ui.Point) {
	for line := range slices.Chunk(places, gridLinePoints) {
		v.Line = v.Line[:0]
		for _, place := range line {
			v.Line = append(v.Line, p.Screen(place.X, place.Y))
		}
		v.Frame.Line(1, 0, ui.Fade(v.Frame.Theme.Quiet, 0.5), v.Line...)
	}
}

// countPiles writes a count beside points that lie on each other. Among many points, only a large pile is news.
func (v *View) countPiles(p plot.Plot, radius float64) {
	type pile struct {
		at    ui.Point
		count int
	}
	var piles []pile
	for _, place := range v.space.points {
		at := p.Screen(place.X, place.Y)
		i := slices.IndexFunc(piles, func(other pile) bool {
			return math.Abs(other.at.X-at.X) < radius/2 && math.Abs(other.at.Y-at.Y) < radius/2
		})
		if i < 0 {
			i, piles = len(piles), append(piles, pile{at: at})
		}
		piles[i].count++
	}
	var taken []ui.Rect
	for _, pile := range piles {
		if pile.count < max(2, len(v.space.points)/8) {
			continue
		}
		text := "×" + strconv.Itoa(pile.count)
		box := ui.Around(pile.at, ui.Tiny.Width(text)+8, 16)
		box.X += math.Copysign(radius+4+box.W/2, p.Center().X-pile.at.X)
		box = box.Within(p.Rect)
		if !slices.ContainsFunc(taken, box.Overlaps) {
			taken = append(taken, box)
			form.ValueTag(v.Frame, text, box.Center())
		}
	}
}
