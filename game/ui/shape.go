package ui

import (
	"image"
	"math"
)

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

// Marker is the shape of a class, so that colour never has to work alone.
type Marker uint8

const (
	Square Marker = iota
	Circle
	Triangle
	Diamond
	Cross
	Wedge
	Star
	Saltire
)

// Outline returns the marker's corners around the origin. They lie within ±[MarkerReach],
// and are scaled so that every marker looks as large as a circle of radius 1.
func (m Marker) Outline() []Point {
	switch m {
	case Square:
		return polar(64, 0, func(_ int, angle float64) float64 { // A superellipse, for soft corners.
			return 0.92 / math.Pow(math.Pow(math.Cos(angle), 12)+math.Pow(math.Sin(angle), 12), 1.0/12)
		})
	case Triangle:
		return regularPolygon(3, -math.Pi/2, MarkerReach)
	case Wedge:
		return regularPolygon(3, math.Pi/2, MarkerReach)
	case Diamond:
		return regularPolygon(4, 0, 1.28)
	case Star:
		return polar(10, -math.Pi/2, func(i int, _ float64) float64 { return []float64{MarkerReach, 0.68}[i%2] })
	case Cross:
		return cross(0)
	case Saltire:
		return cross(math.Pi / 4)
	}
	return regularPolygon(48, 0, 1)
}

// MarkerReach is how far a marker's outline can lie from its centre, in radii.
const MarkerReach = 1.45

func regularPolygon(corners int, start, radius float64) []Point {
	return polar(corners, start, func(int, float64) float64 { return radius })
}

func polar(corners int, start float64, radius func(i int, angle float64) float64) []Point {
	points := make([]Point, corners)
	for i := range points {
		angle := start + 2*math.Pi*float64(i)/float64(corners)
		sin, cos := math.Sincos(angle)
		points[i] = Point{radius(i, angle) * cos, radius(i, angle) * sin}
	}
	return points
}

func cross(start float64) []Point {
	const arm, half = 1.15, 0.42
	var points []Point
	for quarter := range 4 {
		sin, cos := math.Sincos(start + float64(quarter)*math.Pi/2)
		for _, p := range []Point{{arm, -half}, {arm, half}, {half, half}} {
			points = append(points, Point{p.X*cos - p.Y*sin, p.X*sin + p.Y*cos})
		}
	}
	return points
}

// DashGap returns the space between a line's dashes.
func (s *Shape) DashGap() float64 { return max(3, s.Dash/2) }
