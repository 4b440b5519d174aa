package plot

import (
	"image"

	"xorscope/game/ui"
	"xorscope/nn/dataset"
)

const cellsInRow = 24

// Atlas packs many small square pictures into one, so that they take one upload and one draw call.
type Atlas struct {
	ui.Picture
	side int
}

func (s *Atlas) Reset(cells, side int) {
	s.side = side
	s.Resize(ui.Clamp(cells, 1, cellsInRow)*side, max(1, (cells+cellsInRow-1)/cellsInRow)*side)
}

func (s *Atlas) Cell(i int) image.Rectangle {
	return image.Rect(0, 0, s.side, s.side).Add(image.Pt(i%cellsInRow*s.side, i/cellsInRow*s.side))
}

// PaintPixels fills a cell with a small picture, each of whose pixels becomes a block with sharp edges.
func (s *Atlas) PaintPixels(i int, size dataset.Picture, colors []ui.Color) {
	corner := s.Cell(i).Min
	var above []uint8
	for y := range s.side {
		row, line := s.Pix[s.PixOffset(corner.X, corner.Y+y):][:4*s.side], y*size.Height/s.side
		if y > 0 && line == (y-1)*size.Height/s.side {
			copy(row, above)
			continue
		}
		for x := range s.side {
			c := colors[line*size.Width+x*size.Width/s.side]
			*(*[4]uint8)(row[4*x:]) = [4]uint8{c.R, c.G, c.B, 255}
		}
		above = row
	}
}

// Thumbnails is the surfaces of several networks or, where the data has one input, their curves.
type Thumbnails struct {
	Atlas
	field  Field
	curves []Contours
	key    any
}

// Fill draws the surfaces again if the key, which stands for all that they depend on, has changed.
func (g *Thumbnails) Fill(key any, s Subject, side int, networks [][]float64) {
	type inputs struct {
		key         any
		subject     Subject
		side, count int
	}
	if now := (inputs{key, s, side, len(networks)}); g.key != now {
		g.key = now
		g.Reset(len(networks), side)
		g.curves = g.curves[:0]
		for i, weights := range networks {
			g.field.Compute(s, weights, side)
			g.field.paint(&g.Picture, g.Cell(i).Min)
			if g.field.IsCurve() {
				g.curves = append(g.curves, Contours{Lines: g.field.Lines})
			}
		}
	}
}

func (g *Thumbnails) Draw(f *ui.Frame, i int, r ui.Rect) {
	f.Picture(r, min(6, r.W/8), &g.Picture, g.Cell(i))
	if i < len(g.curves) {
		g.curves[i].Draw(f, r, 1.5, 0, f.Theme.Text)
	}
}

// Squares lays out the largest squares, up to a limit, of which so many fit in r. If even
// the smallest do not all fit, it returns as many as do.
func Squares(r ui.Rect, count int, smallest, largest, captionHeight float64) []ui.Rect {
	const gap = 3
	size, across, down := largest+1, 0, 0
	for size > smallest && across*down < count {
		size--
		across, down = int((r.W+gap)/(size+gap)), int((r.H+gap)/(size+captionHeight+gap))
	}
	cells := make([]ui.Rect, min(count, across*down))
	for i := range cells {
		cells[i] = ui.R(r.X+float64(i%across)*(size+gap), r.Y+float64(i/across)*(size+captionHeight+gap), size, size)
	}
	return cells
}

// Spread returns which of total things the i-th of shown stands for, taking in both the first and the last.
func Spread(i, shown, total int) int { return i * (total - 1) / max(1, shown-1) }
