package ui

import "image"

// Kind says which fields of a [Shape] count.
type Kind uint8

const (
	BoxShape     Kind = iota // Rect, Radius and Color; an outline if Width is set
	LineShape                // Points, Width, Dash and Color
	TextShape                // Text, Font and Color, with the baseline starting at Rect's corner
	MarkerShape              // Marker and Color, filling Rect
	PictureShape             // the Source part of Picture, stretched over Rect with Radius
	ClipShape                // limits later shapes to Rect
)

// Shape is one thing to draw.
type Shape struct {
	Kind                Kind
	Marker              Marker
	Color               Color
	Rect                Rect
	Radius, Width, Dash float64
	Points              []Point
	Text                string
	Font                Font
	Align               Align // which part of a text must stay in place if it is drawn in another font
	Picture             *Picture
	Source              image.Rectangle
}

// Picture is a grid of colour samples. The outermost samples lie on the edges of
// the shape that shows them, and a painter interpolates between them.
type Picture struct {
	image.RGBA
	// Version changes whenever the pixels do.
	Version int
}

// Resize gives p a new size, leaving its pixels undefined, and marks it as changed.
func (p *Picture) Resize(w, h int) {
	if size := 4 * w * h; cap(p.Pix) < size {
		p.Pix = make([]uint8, size)
	}
	p.Pix, p.Stride, p.Rect = p.Pix[:4*w*h], 4*w, image.Rect(0, 0, w, h)
	p.Version++
}

// DashGap returns the space between a line's dashes.
func (s *Shape) DashGap() float64 { return max(3, s.Dash/2) }
