// Package ui is a small immediate-mode toolkit. Each [Frame] yields shapes to
// draw and a list of controls; [Input] turns events into calls on those controls.
// Lengths are in logical pixels, and nothing here needs a display.
package ui

import "math"

// Point is a position, with Y growing downwards.
type Point struct{ X, Y float64 }

// Pt is short for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p moved by (dx, dy).
func (p Point) Add(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }

// Distance returns how far p is from q.
func (p Point) Distance(q Point) float64 {
	dx, dy := p.X-q.X, p.Y-q.Y
	return math.Sqrt(dx*dx + dy*dy)
}

// Rect is a rectangle given by its top left corner and its size.
type Rect struct{ X, Y, W, H float64 }

// R is short for Rect{x, y, w, h}.
func R(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around returns the rectangle of the given size centred on p.
func Around(p Point, w, h float64) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

func (r Rect) Right() float64  { return r.X + r.W }
func (r Rect) Bottom() float64 { return r.Y + r.H }
func (r Rect) Center() Point   { return Point{r.X + r.W/2, r.Y + r.H/2} }
func (r Rect) Empty() bool     { return r.W <= 0 || r.H <= 0 }

// Contains reports whether p is inside r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Inset shrinks r by dx on the left and right, and by dy on the top and bottom.
func (r Rect) Inset(dx, dy float64) Rect {
	return Rect{r.X + dx, r.Y + dy, max(0, r.W-2*dx), max(0, r.H-2*dy)}
}

// Clamp returns the point of r nearest to p.
func (r Rect) Clamp(p Point) Point {
	return Point{Clamp(p.X, r.X, r.Right()), Clamp(p.Y, r.Y, r.Bottom())}
}

// Intersect returns the part of s inside r. It is empty, on r's edge, if there is none.
func (r Rect) Intersect(s Rect) Rect {
	from, to := r.Clamp(Point{s.X, s.Y}), r.Clamp(Point{s.Right(), s.Bottom()})
	return Rect{from.X, from.Y, to.X - from.X, to.Y - from.Y}
}

// Overlaps reports whether r and s share any area.
func (r Rect) Overlaps(s Rect) bool {
	return r.X < s.Right() && s.X < r.Right() && r.Y < s.Bottom() && s.Y < r.Bottom()
}

// Within moves r the least distance that puts it inside bounds.
func (r Rect) Within(bounds Rect) Rect {
	r.X = Clamp(r.X, bounds.X, bounds.Right()-r.W)
	r.Y = Clamp(r.Y, bounds.Y, bounds.Bottom()-r.H)
	return r
}

// CutLeft removes a strip of width w from the left of r and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	w = Clamp(w, 0, r.W)
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight removes a strip of width w from the right of r and returns it.
func (r *Rect) CutRight(w float64) Rect {
	w = Clamp(w, 0, r.W)
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// CutTop removes a strip of height h from the top of r and returns it.
func (r *Rect) CutTop(h float64) Rect {
	h = Clamp(h, 0, r.H)
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom removes a strip of height h from the bottom of r and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	h = Clamp(h, 0, r.H)
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// Column returns the i-th of n equal columns of r, with gaps between them.
func (r Rect) Column(i, n int, gap float64) Rect {
	w := (r.W - gap*float64(n-1)) / float64(n)
	return Rect{r.X + float64(i)*(w+gap), r.Y, w, r.H}
}

// Clamp limits v to the range from lo to hi. If the range is empty, lo wins.
func Clamp[T int | float64](v, lo, hi T) T {
	if v > hi {
		v = hi
	}
	if v < lo {
		return lo
	}
	return v
}
