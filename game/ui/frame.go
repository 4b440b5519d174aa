package ui

import "image"

// Frame is one picture of the interface: what to draw, and what can be used.
type Frame struct {
	Bounds   Rect
	Theme    *Theme
	Shapes   []Shape
	Controls []Control
	Scrolls  []ScrollArea

	input  *Input
	points []Point // backs the lines of Shapes
	scroll string  // the scroll area being filled
	clip   Rect
}

// Begin empties the frame for a new picture, keeping its memory.
func (f *Frame) Begin(bounds Rect, theme *Theme, input *Input) {
	*f = Frame{
		Bounds: bounds, Theme: theme, input: input, clip: bounds,
		Shapes: f.Shapes[:0], Controls: f.Controls[:0], points: f.points[:0], Scrolls: f.Scrolls[:0],
	}
	input.frame = f
	f.Box(bounds, 0, theme.Page)
}

// End adds what floats above everything: the focus ring, an open list and the explanation.
func (f *Frame) End() {
	f.input.followFrame()
	f.focusRing()
	f.openList()
	f.explanation()
}

// Box fills a rectangle with rounded corners.
func (f *Frame) Box(r Rect, radius float64, c Color) { f.Outline(r, radius, 0, c) }

// Outline draws a border just inside a rectangle with rounded corners.
func (f *Frame) Outline(r Rect, radius, width float64, c Color) {
	if !r.Empty() {
		f.Shapes = append(f.Shapes, Shape{Kind: BoxShape, Rect: r, Radius: radius, Width: width, Color: c})
	}
}

// Plate draws a filled box with a hairline border.
func (f *Frame) Plate(r Rect, radius float64, fill, border Color) {
	f.Box(r, radius, fill)
	f.Outline(r, radius, 1, border)
}

// Card draws the background of a panel.
func (f *Frame) Card(r Rect) { f.Plate(r, 10, f.Theme.Card, f.Theme.Line) }

// Line joins the points. A dash length of 0 makes it solid.
func (f *Frame) Line(width, dash float64, c Color, points ...Point) {
	if len(points) < 2 {
		return
	}
	start := len(f.points)
	f.points = append(f.points, points...)
	f.Shapes = append(f.Shapes, Shape{Kind: LineShape, Points: f.points[start:], Width: width, Dash: dash, Color: c})
}

// Mark draws a marker about as large as a circle of the given radius.
func (f *Frame) Mark(m Marker, at Point, radius float64, c Color) {
	size := 2 * radius * MarkerReach
	f.Shapes = append(f.Shapes, Shape{Kind: MarkerShape, Marker: m, Rect: Around(at, size, size), Color: c})
}

// Picture stretches a part of p over r.
func (f *Frame) Picture(r Rect, radius float64, p *Picture, source image.Rectangle) {
	if !r.Empty() && !source.Empty() {
		f.Shapes = append(f.Shapes, Shape{Kind: PictureShape, Rect: r, Radius: radius, Picture: p, Source: source})
	}
}

// Align is the share of a text's width that lies left of its anchor.
type Align float64

const (
	Left   Align = 0
	Center Align = 0.5
	Right  Align = 1
)

// Text draws a line, centred vertically on the anchor, and returns its bounds.
func (f *Frame) Text(text string, anchor Point, align Align, font Font, c Color) Rect {
	text = inReadingOrder(text)
	width := font.Width(text)
	x := anchor.X - width*float64(align)
	baseline := Rect{x, anchor.Y + 0.36*font.Size, width, 0}
	f.Shapes = append(f.Shapes, Shape{Kind: TextShape, Text: text, Font: font, Align: align, Color: c, Rect: baseline})
	return Rect{x, anchor.Y - font.LineHeight()/2, width, font.LineHeight()}
}

// TextIn draws a line inside r, shortened if need be, and returns its bounds.
func (f *Frame) TextIn(text string, r Rect, align Align, font Font, c Color) Rect {
	return f.Text(font.Shorten(text, r.W), Point{r.X + r.W*float64(align), r.Center().Y}, align, font, c)
}

// Paragraph draws wrapped lines from the top of r, and cuts them off r.
func (f *Frame) Paragraph(lines []string, r *Rect, font Font, c Color) {
	for _, line := range lines {
		align := Left
		if RightToLeft(line) {
			align = Right
		}
		f.TextIn(line, r.CutTop(font.LineHeight()), align, font, c)
	}
}

// Dim covers everything so far, and takes its controls out of use, for a dialog to follow.
func (f *Frame) Dim() {
	f.Box(f.Bounds, 0, Fade(Dark.Page, 0.55))
	f.Controls, f.Scrolls = f.Controls[:0], f.Scrolls[:0]
}

func (f *Frame) clipTo(r Rect) {
	f.clip = r
	f.Shapes = append(f.Shapes, Shape{Kind: ClipShape, Rect: r})
}
