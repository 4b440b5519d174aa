// Package relief draws a picture in three dimensions, with lines, points and labels on it.
package relief

import (
	"math"
	"slices"
	"time"

	"xorscope/game/panel"
	"xorscope/game/plot"
	"xorscope/game/ui"
)

// Spot is a place over a relief's floor. X runs to the right of the flat picture, Y down it and Z up from it, each from 0 to 1.
type Spot struct{ X, Y, Z float64 }

// View shows a square picture in three dimensions, with each of its samples raised to a height.
// It is drawn coarsely while it moves, and sharpened at rest.
type View struct {
	projection
	heights []float64
	colors  *ui.Picture
	version int // of the colours

	horizon horizon
	sharp   bool
	rested  time.Duration
	taken   []ui.Rect // by labels
	line    []ui.Point
	from    panel.Camera // where a drag began
}

// Side is the most samples to a side that a relief uses. More would cost time, and not show.
const Side = 200

// tallness is the height of a relief, for a floor with sides of 1.
const tallness = 0.72

// projection is a parallel view of the unit cube.
type projection struct {
	ui.Rect
	scale                              float64 // the length on the screen of a side of the floor
	sinTurn, cosTurn, sinTilt, cosTilt float64
}

// newProjection keeps its scale as the camera turns, so that nothing swells or shrinks under the pointer.
func newProjection(r ui.Rect, camera panel.Camera) (p projection) {
	turn, tilt := camera.Angles()
	p.sinTurn, p.cosTurn = math.Sincos(turn)
	p.sinTilt, p.cosTilt = math.Sincos(tilt)
	tall := math.Sqrt2*p.sinTilt + tallness*p.cosTilt
	p.scale = max(1, min(r.W/math.Sqrt2, r.H/tall))
	p.Rect = ui.Around(r.Center(), math.Ceil(p.scale*math.Sqrt2), math.Ceil(p.scale*tall))
	return p
}

// depth returns how far a spot's place on the floor lies behind the floor's centre.
func (p *projection) depth(s Spot) float64 { return (s.X-0.5)*p.sinTurn + (0.5-s.Y)*p.cosTurn }

// Screen returns where a spot is drawn.
func (p *projection) Screen(s Spot) ui.Point {
	across := (s.X-0.5)*p.cosTurn - (0.5-s.Y)*p.sinTurn
	return p.Center().Add(p.scale*across, -p.scale*(p.depth(s)*p.sinTilt+(s.Z-0.5)*tallness*p.cosTilt))
}

// Draw shows the picture in r, with heights from 0 to 1 for its samples, and makes it a control that turns the camera.
// The heights may change only when the picture's version does.
func (v *View) Draw(c *panel.Context, control ui.Control, camera *panel.Camera, colors *ui.Picture, heights []float64) {
	f, r := c.Frame, control.Rect
	control.Role, control.Name = ui.Graphic, control.Name+" It is seen in three dimensions; arrow keys turn it."
	control.HoldsTouch = true
	control.Drag = func(d ui.Drag) {
		if d.Phase == ui.Began {
			v.from = *camera
		}
		*camera = v.from.Moved((d.To.X-d.From.X)/2, (d.To.Y-d.From.Y)/3)
	}
	control.Key = func(k ui.Key) bool {
		dx, dy := k.Arrow()
		*camera = camera.Moved(10*float64(dx), -5*float64(dy))
		return dx != 0 || dy != 0
	}
	f.Add(control)

	view := newProjection(r.Inset(min(16, r.W/20), min(8, r.H/30)), *camera)
	if view != v.projection || colors != v.colors || colors.Version != v.version {
		finer := view == v.projection && len(heights) > len(v.heights) // It has come to rest already.
		v.projection, v.colors, v.version, v.heights = view, colors, colors.Version, append(v.heights[:0], heights...)
		v.rested = 0
		v.render(c.Still || finer, c.Scale)
	}
	c.Jobs = append(c.Jobs, func(elapsed time.Duration) bool {
		v.rested += elapsed
		if v.sharp || v.rested < plot.RestingTime || colors.Version != v.version {
			return false
		}
		v.render(true, c.Scale)
		return true
	})

	v.taken = v.taken[:0]
	v.line = v.line[:0]
	for _, corner := range []Spot{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}, {0, 0, 0}} {
		v.line = append(v.line, v.Screen(corner))
	}
	f.Line(1, 0, f.Theme.Border(), v.line...)
	f.Picture(v.Rect, 0, &v.horizon.Picture, v.horizon.Rect)
}

func (v *View) render(sharp bool, scale float64) {
	const mostWhileMoving, mostAtRest = 300, 1400 // columns
	across, steps := min(1, mostWhileMoving/v.W), 56
	down := across
	if sharp {
		// Two columns to a pixel smooth the steep edges. The rows are smooth already.
		across, steps = min(2*scale, mostAtRest/v.W), 220
		down = min(scale, across)
	}
	v.sharp = sharp
	v.horizon.light(&v.projection, v.colors, v.heights)
	v.horizon.render(&v.projection, max(2, int(v.W*across)), max(2, int(v.H*down)), steps)
}

// On returns the spot on the relief that lies over a place on the floor.
func (v *View) On(x, y float64) Spot { return Spot{x, y, float64(v.horizon.at(x, y)[3])} }

// Hides reports whether the relief lies between a spot and the eye.
func (v *View) Hides(s Spot) bool {
	at, size := v.Screen(s), v.horizon.Rect.Size()
	if !v.Contains(at) {
		return false
	}
	column, row := int((at.X-v.X)/v.W*float64(size.X-1)+0.5), int((at.Y-v.Y)/v.H*float64(size.Y-1)+0.5)
	slack := 0.04 + 2/(v.scale*v.sinTilt) // The depth that a pixel or two can span.
	return float64(v.horizon.depths[column*size.Y+row]) < v.depth(s)-slack
}

// Line joins spots, in the first colour where they can be seen and in the second where the relief hides them.
func (v *View) Line(f *ui.Frame, width, dash float64, seen, hidden ui.Color, spots []Spot) {
	v.line = v.line[:0]
	behind := false
	draw := func() {
		if !behind {
			f.Line(width, dash, seen, v.line...)
		} else if hidden.A > 0 {
			f.Line(width, dash, hidden, v.line...)
		}
	}
	for i, spot := range spots {
		at, hides := v.Screen(spot), v.Hides(spot)
		if i > 0 && i < len(spots)-1 && hides == behind && at.Distance(v.line[len(v.line)-1]) < 2 {
			continue
		}
		v.line = append(v.line, at)
		if hides != behind {
			draw()
			v.line, behind = append(v.line[:0], at), hides
		}
	}
	draw()
}

// Drape lays lines of the unit square on the relief.
func (v *View) Drape(f *ui.Frame, width float64, color ui.Color, lines [][]ui.Point) {
	const mostSpots = 8000 // Beyond this the lines are noise, and would only slow the frame.
	var spots []Spot
	drawn := 0
	for _, line := range lines {
		spots = spots[:0]
		for _, p := range line {
			spots = append(spots, v.On(p.X, p.Y))
		}
		drawn += len(spots)
		if drawn > mostSpots {
			return
		}
		v.Line(f, width, 0, color, ui.Color{}, spots)
	}
}

// Mesh is the lines of a grid over the unit square. Draped on a relief, they show its shape.
var Mesh = func() (lines [][]ui.Point) {
	const cells, pieces = 12, 60
	for i := range cells + 1 {
		var across, down []ui.Point
		for j := range pieces + 1 {
			a, b := float64(i)/cells, float64(j)/pieces
			across, down = append(across, ui.Pt(b, a)), append(down, ui.Pt(a, b))
		}
		lines = append(lines, across, down)
	}
	return lines
}()

// Stem draws a dotted line from the floor up to a spot.
func (v *View) Stem(f *ui.Frame, top Spot) {
	var spots [25]Spot
	for i := range spots {
		spots[i] = Spot{top.X, top.Y, top.Z * float64(i) / float64(len(spots)-1)}
	}
	v.Line(f, 1, 3, f.Theme.Quiet, ui.Fade(f.Theme.Quiet, 0.35), spots[:])
}

// Label writes text beside a spot, on the side away from the middle, unless that would be outside bounds or over another label.
func (v *View) Label(f *ui.Frame, bounds ui.Rect, text string, s Spot, gap float64) {
	at, middle := v.Screen(s), v.Screen(Spot{0.5, 0.5, s.Z / 2})
	box := ui.Around(at, ui.Tiny.Width(text)+4, 16)
	length := max(at.Distance(middle), 1e-9)
	dx, dy := (at.X-middle.X)/length, (at.Y-middle.Y)/length
	reach := gap + min(box.W/2/math.Abs(dx), box.H/2/math.Abs(dy), box.W)
	box = ui.Around(at.Add(dx*reach, dy*reach), box.W, box.H).Within(bounds)
	if box.W > bounds.W || slices.ContainsFunc(v.taken, box.Overlaps) {
		return
	}
	v.taken = append(v.taken, box)
	f.Box(box, 4, ui.Fade(f.Theme.Card, 0.75))
	f.Text(text, box.Center(), ui.Center, ui.Tiny, f.Theme.Quiet)
}

// Axes names the two edges of the floor that are nearest to the eye, and gives the values at their ends.
func (v *View) Axes(f *ui.Frame, bounds ui.Rect, x, y plot.Scale) {
	nearX, nearY := 0.0, 0.0
	if v.sinTurn < 0 {
		nearX = 1
	}
	if v.cosTurn > 0 {
		nearY = 1
	}
	edges := [2]func(share float64) Spot{
		func(share float64) Spot { return Spot{share, nearY, 0} },
		func(share float64) Spot { return Spot{nearX, 1 - share, 0} },
	}
	for i, s := range []plot.Scale{x, y} {
		v.Label(f, bounds, ui.Tiny.Shorten(s.Name, max(0.45*bounds.W, min(96, bounds.W-4))), edges[i](0.5), 14)
	}
	for i, s := range []plot.Scale{x, y} {
		for _, tick := range s.Ticks {
			v.Label(f, bounds, s.Label(tick), edges[i]((tick-s.Min)/(s.Max-s.Min)), 2)
		}
	}
}
