package view

import (
	"image"

	"xorscope/game/ui"
)

const cellsInRow = 24

// sheet packs many small square pictures into one, so that they take one upload and one draw call.
type sheet struct {
	ui.Picture
	side int
}

func (s *sheet) reset(cells, side int) {
	s.side = side
	s.Resize(ui.Clamp(cells, 1, cellsInRow)*side, max(1, (cells+cellsInRow-1)/cellsInRow)*side)
}

func (s *sheet) cell(i int) image.Rectangle {
	return image.Rect(0, 0, s.side, s.side).Add(image.Pt(i%cellsInRow*s.side, i/cellsInRow*s.side))
}

// gallery is a sheet of the surfaces of several networks.
type gallery struct {
	sheet
	field field
	key   any
}

// fill draws the surfaces again if the key, which stands for all that they depend on, has changed.
func (g *gallery) fill(key any, s subject, side int, networks [][]float64) {
	type inputs struct {
		key         any
		subject     subject
		side, count int
	}
	if now := (inputs{key, s, side, len(networks)}); g.key != now {
		g.key = now
		g.reset(len(networks), side)
		for i, weights := range networks {
			g.field.compute(s, weights, side)
			g.field.paint(&g.Picture, g.cell(i).Min)
		}
	}
}

func (g *gallery) draw(f *ui.Frame, i int, r ui.Rect) {
	f.Picture(r, min(6, r.W/8), &g.Picture, g.cell(i))
}

// squares lays out the largest squares, up to a limit, of which so many fit in r. If even
// the smallest do not all fit, it returns as many as do.
func squares(r ui.Rect, count int, smallest, largest, captionHeight float64) []ui.Rect {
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

// spread returns which of total things the i-th of shown stands for, taking in both the first and the last.
func spread(i, shown, total int) int { return i * (total - 1) / max(1, shown-1) }
