// Package handwriting turns the strokes of a pen into a picture like those of a data set.
//
// The digits of the built-in set were each set upright, stretched to fill one box, and thickened or
// thinned to about the same amount of ink. A network has seen nothing else, so a drawing gets the same.
package handwriting

import (
	"math"
	"slices"

	"xorscope/nn/dataset"
)

// Point is a place on the pad, in any unit, with Y growing downwards.
type Point struct{ X, Y float64 }

// Stroke is the path of the pen from touching down to lifting.
type Stroke []Point

// Style is what the pictures of a set have in common. Lengths are in pixels.
type Style struct {
	dataset.Picture
	Blank, Full float64 // the values of a pixel with no ink, and of one that is covered
	box         Point   // the mean extent of the ink
	ink         float64 // the mean area that it covers
}

// StyleOf measures the pictures of a set.
func StyleOf(set *dataset.Set) Style {
	const most = 500
	s := Style{Picture: set.Picture, Blank: math.Inf(1), Full: math.Inf(-1)}
	sample := make([][]float64, min(most, len(set.Points)))
	for i := range sample {
		sample[i] = set.Points[i*len(set.Points)/len(sample)].Inputs
		s.Blank, s.Full = min(s.Blank, slices.Min(sample[i])), max(s.Full, slices.Max(sample[i]))
	}
	if s.Full == s.Blank {
		s.Full++
	}
	each := 1 / float64(len(sample))
	for _, pixels := range sample {
		// The darkest pixel of a column says how much of its width the ink reaches across.
		columns, rows := make([]float64, s.Width), make([]float64, s.Height)
		for i, value := range pixels {
			ink := s.Ink(value)
			columns[i%s.Width], rows[i/s.Width] = max(columns[i%s.Width], ink), max(rows[i/s.Width], ink)
			s.ink += each * ink
		}
		s.box.X += each * extent(columns)
		s.box.Y += each * extent(rows)
	}
	return s
}

// extent returns the length from the first ink to the last, given the most ink in each pixel along the way.
func extent(inks []float64) float64 {
	for len(inks) > 0 && inks[0] == 0 {
		inks = inks[1:]
	}
	for len(inks) > 0 && inks[len(inks)-1] == 0 {
		inks = inks[:len(inks)-1]
	}
	if len(inks) < 2 {
		return float64(len(inks))
	}
	return float64(len(inks)-2) + inks[0] + inks[len(inks)-1]
}

// Ink returns the share of a pixel that is covered.
func (s Style) Ink(value float64) float64 { return (value - s.Blank) / (s.Full - s.Blank) }

// Pixels returns the picture of a drawing, row by row, wherever and however large it was drawn.
func (s Style) Pixels(strokes []Stroke) []float64 {
	const fine = 4 // samples along each side of a pixel
	pixels := slices.Repeat([]float64{s.Blank}, s.Width*s.Height)
	dots := upright(evenDots(strokes))
	if len(dots) == 0 {
		return pixels
	}

	// The pen's width decides the room left for its path, and the path's length decides the width.
	distances, pen := make([]float64, fine*fine*len(pixels)), math.Sqrt(s.ink)/8
	for range 2 {
		placed := s.fit(dots, pen)
		for i := range distances {
			x, y := (float64(i%(fine*s.Width))+0.5)/fine, (float64(i/(fine*s.Width))+0.5)/fine
			nearest := math.Inf(1)
			for _, dot := range placed {
				if d := (dot.X-x)*(dot.X-x) + (dot.Y-y)*(dot.Y-y); d < nearest {
					nearest = d
				}
			}
			distances[i] = math.Sqrt(nearest)
		}
		pen = slices.Sorted(slices.Values(distances))[min(int(s.ink*fine*fine), len(distances)-1)]
	}
	for i, distance := range distances {
		if distance <= pen {
			pixels[i/(fine*s.Width)/fine*s.Width+i%(fine*s.Width)/fine] += (s.Full - s.Blank) / (fine * fine)
		}
	}
	return pixels
}

// evenDots returns points at even steps along the strokes, so that the pen's speed counts for nothing.
func evenDots(strokes []Stroke) (dots []Point) {
	const steps = 200
	length := 0.0
	for _, stroke := range strokes {
		for i := 1; i < len(stroke); i++ {
			length += math.Hypot(stroke[i].X-stroke[i-1].X, stroke[i].Y-stroke[i-1].Y)
		}
	}
	for _, stroke := range strokes {
		dots = append(dots, stroke[:min(1, len(stroke))]...)
		ahead := length / steps
		for i := 1; i < len(stroke) && length > 0; i++ {
			from, dx, dy := stroke[i-1], stroke[i].X-stroke[i-1].X, stroke[i].Y-stroke[i-1].Y
			piece := math.Hypot(dx, dy)
			for ; ahead <= piece; ahead += length / steps {
				dots = append(dots, Point{from.X + dx*ahead/piece, from.Y + dy*ahead/piece})
			}
			ahead -= piece
		}
	}
	return dots
}

// upright shears the dots so that they lean neither way.
func upright(dots []Point) []Point {
	const steepest = 0.6
	var mean Point
	for _, dot := range dots {
		mean = Point{mean.X + dot.X/float64(len(dots)), mean.Y + dot.Y/float64(len(dots))}
	}
	xy, yy := 0.0, math.SmallestNonzeroFloat64
	for _, dot := range dots {
		xy += (dot.X - mean.X) * (dot.Y - mean.Y)
		yy += (dot.Y - mean.Y) * (dot.Y - mean.Y)
	}
	lean := max(-steepest, min(steepest, xy/yy))
	for i := range dots {
		dots[i].X -= lean * dots[i].Y
	}
	return dots
}

// fit centres the dots, and stretches them so that a pen of the given radius fills the set's box.
func (s Style) fit(dots []Point, pen float64) []Point {
	const mostStretch = 1.5 // More would turn the wobble of a 1 into another digit.
	low, high := dots[0], dots[0]
	for _, dot := range dots {
		low, high = Point{min(low.X, dot.X), min(low.Y, dot.Y)}, Point{max(high.X, dot.X), max(high.Y, dot.Y)}
	}
	across := max(1, s.box.X-2*pen) / max(high.X-low.X, 1e-9)
	down := max(1, s.box.Y-pen) / max(high.Y-low.Y, 1e-9)
	across, down = min(across, mostStretch*down), min(down, 4*across)
	placed := make([]Point, len(dots))
	for i, dot := range dots {
		placed[i] = Point{
			float64(s.Width)/2 + (dot.X-(low.X+high.X)/2)*across,
			float64(s.Height)/2 + (dot.Y-(low.Y+high.Y)/2)*down,
		}
	}
	return placed
}
