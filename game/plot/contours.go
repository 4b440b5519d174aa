package plot

import (
	"math"
	"slices"

	"xorscope/game/ui"
)

// Contours are the lines between the classes of a square lattice, found by marching squares.
// Their points lie in the unit square.
type Contours struct {
	Lines   [][]ui.Point
	visited []bool
	scratch []ui.Point
}

// Classify marks the values that are above a level.
func Classify(classes []uint8, values []float64, level float64) {
	for i, value := range values {
		classes[i] = 0
		if value > level {
			classes[i] = 1
		}
	}
}

// lattice numbers its edges: 2i joins point i to the one on its right, and 2i+1 to the one below.
type lattice struct {
	side    int
	classes []uint8
	values  []float64
	level   float64
}

func (l *lattice) ends(edge int) (int, int) { return edge / 2, edge/2 + 1 + edge%2*(l.side-1) }

func (l *lattice) crossed(edge int) bool {
	from, to := l.ends(edge)
	return l.classes[from] != l.classes[to]
}

// crossing returns where the boundary cuts an edge: nearer the end whose value is nearer the level.
func (l *lattice) crossing(edge int) ui.Point {
	from, to := l.ends(edge)
	near, far := math.Abs(l.values[from]-l.level), math.Abs(l.values[to]-l.level)
	share, down := near/(near+far+1e-300), float64(edge%2)
	return l.point(from, share*(1-down), share*down)
}

func (l *lattice) point(i int, dx, dy float64) ui.Point {
	last := float64(l.side - 1)
	return ui.Pt((float64(i%l.side)+dx)/last, (float64(i/l.side)+dy)/last)
}

// Zeros traces where the values of a lattice pass through zero.
func (c *Contours) Zeros(side int, values []float64) {
	classes := make([]uint8, len(values))
	Classify(classes, values, 0)
	c.Trace(side, classes, values, 0)
}

func (c *Contours) Trace(side int, classes []uint8, values []float64, level float64) {
	l := &lattice{side, classes, values, level}
	c.Lines, c.visited = c.Lines[:0], Resized(c.visited, 2*side*side)
	clear(c.visited)
	for y := range side {
		for i := y * side; i < (y+1)*side; i++ {
			if i+1 < (y+1)*side && classes[i] != classes[i+1] {
				c.follow(l, 2*i, i, i-side)
			}
			if y+1 < side && classes[i] != classes[i+side] {
				c.follow(l, 2*i+1, i, i-1)
			}
		}
	}
}

// follow adds the line through an edge, going away from it through the cells on both its sides.
// A cell is numbered by its top left point.
func (c *Contours) follow(l *lattice, edge, ahead, behind int) {
	if c.visited[edge] {
		return
	}
	c.visited[edge] = true
	line := c.extend(l, []ui.Point{l.crossing(edge)}, edge, behind)
	slices.Reverse(line)
	c.Lines = append(c.Lines, c.extend(l, line, edge, ahead))
}

func (c *Contours) extend(l *lattice, line []ui.Point, edge, cell int) []ui.Point {
	for side := l.side; cell >= 0 && cell%side < side-1 && cell/side < side-1; {
		edges := [4]int{2 * cell, 2 * (cell + side), 2*cell + 1, 2*(cell+1) + 1}
		exits, exit := 0, 0
		for i, e := range edges {
			if e != edge && l.crossed(e) {
				exits, exit = exits+1, i
			}
		}
		if exits != 1 { // Several lines meet here.
			return append(line, l.point(cell, 0.5, 0.5))
		}
		edge = edges[exit]
		if c.visited[edge] {
			if len(line) > 2 && line[0] != line[len(line)-1] {
				line = append(line, l.crossing(edge)) // It closes a loop.
			}
			return line
		}
		c.visited[edge] = true
		line = append(line, l.crossing(edge))
		cell += [4]int{-side, side, -1, 1}[exit]
	}
	return line
}

// Draw stretches the lines over r, leaving out points that are too close to matter.
func (c *Contours) Draw(f *ui.Frame, r ui.Rect, width, dash float64, color ui.Color) {
	const closest, mostPoints = 2.5, 12_000
	drawn := 0
	for _, line := range c.Lines {
		c.scratch = c.scratch[:0]
		for i, p := range line {
			p = ui.Pt(r.X+p.X*r.W, r.Y+p.Y*r.H)
			if i == 0 || i == len(line)-1 || p.Distance(c.scratch[len(c.scratch)-1]) > closest {
				c.scratch = append(c.scratch, p)
			}
		}
		drawn += len(c.scratch)
		if drawn > mostPoints {
			return // The field is noise, and more lines would only slow the frame.
		}
		f.Line(width, dash, color, c.scratch...)
	}
}
