package digits

import (
	"math"
	"slices"

	"xorscope/game/form"
	"xorscope/game/pixels"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/handwriting"
	"xorscope/nn/dataset"
)

const (
	padButtons = 40 // the height of their row
	keySteps   = 8  // of the pen across the pad, by the arrow keys
	mostDots   = 4000
)

// pad is what the user has drawn, in the unit square. The picture that it makes is the viewpoint's slice.
type pad struct {
	strokes   []handwriting.Stroke
	made      *dataset.Slice // by the strokes; they are forgotten once another picture takes its place
	down      bool           // the pen is on the pad
	cursor    [2]int         // where the keys have moved the pen, from the middle
	lastPoint int            // of the data, to carry on from after a drawing
	painter   pixels.Painter
	picture   plot.Atlas
	painted   paintKey
}

// paintKey is what the pad's picture depends on.
type paintKey struct {
	slice *dataset.Slice
	theme *ui.Theme
	side  int
}

// shownPoint returns the index of the data's point that is on the pad, or −1.
func (v *View) shownPoint() int {
	at := v.Viewpoint().Slice.At
	return slices.IndexFunc(v.Session.Run.Set.Points, func(p dataset.Point) bool { return slices.Equal(p.Inputs, at) })
}

func (v *View) drawPad(r ui.Rect) {
	f, p, set := v.Frame, &v.pad, &v.Session.Run.Set
	if p.made != v.Viewpoint().Slice {
		p.strokes, p.down = nil, false
	}
	point, about := v.shownPoint(), ""
	if point >= 0 {
		about = "labelled " + set.Classes[int(set.Points[point].Labels[0])]
	}
	if r.H >= 150 {
		row := v.caption(&r, "pad-title", "A drawing is set upright, centred and scaled as the data's pictures were.", 0,
			form.Either(v.Still, "Input", "Draw a digit"), "Draw")
		f.TextIn(ui.Small.FirstThatFits(row.W, about, ""), row, ui.Right, ui.Small,
			f.Theme.Quiet)
	}
	side := math.Floor(max(8, min(r.W, r.H-padButtons)))
	box := ui.R(r.X, r.Y, side, side)
	if key := (paintKey{v.Viewpoint().Slice, f.Theme, pixels.SharpSide(set, side*v.Scale)}); p.painted != key {
		p.painted = key
		p.picture.Reset(1, key.side)
		p.painter.Paint(&p.picture, 0, set, f.Theme, key.slice.At)
	}

	state := f.Add(ui.Control{
		ID: "pad", Role: ui.Graphic, Rect: box, HoldsTouch: true, Key: v.padKey,
		Name: "Pad to draw a digit on. Arrow keys move the pen, and draw with Shift. Enter lowers or lifts it, and " +
			"Delete clears.",
		Drag: func(d ui.Drag) {
			at := box.Clamp(d.To)
			p.down = p.down && d.Phase != ui.Began
			v.ink((at.X-box.X)/side, (at.Y-box.Y)/side)
			p.down = d.Phase != ui.Ended
		},
	})
	if p.made == v.Viewpoint().Slice {
		v.drawStrokes(box)
	} else {
		f.Picture(box, 8, &p.picture.Picture, p.picture.Cell(0))
	}
	f.Outline(box, 8, 1.5, f.Theme.Text)
	if state.Keyed {
		x, y := p.cursorPlace()
		pen := ui.Around(ui.Pt(box.X+x*side, box.Y+y*side), 14, 14)
		f.Outline(pen, 7, form.Either(p.down, 0, 2.0), f.Theme.Positive)
	}
	if !v.Still {
		v.drawButtons(ui.R(r.X, box.Bottom()+8, r.W, padButtons-8), point)
	}
}

// drawStrokes shows the drawing as it was made, with the picture that the network gets in a corner.
func (v *View) drawStrokes(box ui.Rect) {
	f, p := v.Frame, &v.pad
	f.Box(box, 8, f.Theme.Zero)
	if len(p.strokes) == 0 {
		f.TextIn(ui.Small.FirstThatFits(box.W, "Draw here", ""), box, ui.Center, ui.Small, f.Theme.Quiet)
		return
	}
	inset := ui.R(box.Right()-0.25*box.W-5, box.Bottom()-0.25*box.W-5, 0.25*box.W, 0.25*box.W)
	f.Picture(inset, 3, &p.picture.Picture, p.picture.Cell(0))
	f.Outline(inset, 3, 1, f.Theme.Border())
	width := math.Round(box.W / 22)
	for _, stroke := range p.strokes {
		v.Line = v.Line[:0]
		for _, dot := range stroke {
			at := box.Inset(width/2, width/2).Clamp(ui.Pt(box.X+dot.X*box.W, box.Y+dot.Y*box.H))
			f.Box(ui.Around(at, width, width), width/2, f.Theme.Text) // It rounds the joints.
			v.Line = append(v.Line, at)
		}
		for i := 1; i < len(v.Line); i++ {
			f.Line(width, 0, f.Theme.Text, v.Line[i-1], v.Line[i])
		}
	}
}

func (v *View) drawButtons(row ui.Rect, point int) {
	f, points := v.Frame, v.Session.Run.Set.Points
	f.Button(ui.Control{ID: "pad-clear", Name: "Clear", Rect: row.CutLeft(min(60, 0.45*row.W)), Press: v.clear})
	row.CutLeft(6)
	tested := slices.ContainsFunc(points, func(p dataset.Point) bool { return p.Test })
	name := ui.Heading.FirstThatFits(row.W-16, form.Either(tested, "Next test digit", "Next digit"), "Next digit", "Next")
	f.Button(ui.Control{
		ID: "pad-next", Name: name, Help: "Puts the next of the data's own pictures on the pad.",
		Rect: row.CutLeft(ui.ButtonWidth(name)),
		Press: func() {
			next := form.Either(point >= 0, point, v.pad.lastPoint)%len(points) + 1
			for points[next%len(points)].Test != tested {
				next++
			}
			v.pad.lastPoint = next % len(points)
			pixels.Show(v.Context, points[v.pad.lastPoint].Inputs)
		},
	})
}

func (v *View) clear() {
	v.pad.strokes, v.pad.down = nil, false
	v.pad.made = pixels.Show(v.Context, v.pad.painter.Style(&v.Session.Run.Set).Pixels(nil))
}

// ink takes the pen to a place, beginning a stroke unless it is down already.
func (v *View) ink(x, y float64) {
	const nearest = 0.004 // A pointer that rests adds nothing.
	p, set := &v.pad, &v.Session.Run.Set
	if !pixels.Suits(set) {
		return
	}
	dots := 0
	for _, stroke := range p.strokes {
		dots += len(stroke)
	}
	if p.made != v.Viewpoint().Slice || dots >= mostDots {
		v.clear()
	}
	if !p.down || len(p.strokes) == 0 {
		p.strokes = append(p.strokes, nil)
	}
	stroke := &p.strokes[len(p.strokes)-1]
	if n := len(*stroke); n == 0 || math.Hypot(x-(*stroke)[n-1].X, y-(*stroke)[n-1].Y) > nearest {
		*stroke = append(*stroke, handwriting.Point{X: x, Y: y})
		p.made = pixels.Show(v.Context, p.painter.Style(set).Pixels(p.strokes))
	}
}

func (p *pad) cursorPlace() (x, y float64) {
	return 0.5 + float64(p.cursor[0])/(keySteps+2), 0.5 - float64(p.cursor[1])/(keySteps+2)
}

func (v *View) padKey(k ui.Key) bool {
	p := &v.pad
	dx, dy := k.Arrow()
	switch {
	case k.Name == "Delete" || k.Name == "Backspace":
		v.clear()
	case k.Name == "Enter" && p.down:
		p.down = false
	case k.Name == "Enter":
		v.ink(p.cursorPlace())
		p.down = true
	case dx == 0 && dy == 0:
		return false
	default:
		wasDown := p.down
		if k.Shift && !wasDown {
			v.ink(p.cursorPlace())
			p.down = true
		}
		p.cursor = [2]int{ui.Clamp(p.cursor[0]+dx, -keySteps/2, keySteps/2), ui.Clamp(p.cursor[1]+dy, -keySteps/2, keySteps/2)}
		if p.down {
			v.ink(p.cursorPlace())
		}
		p.down = wasDown
	}
	return true
}
