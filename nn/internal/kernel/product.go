package kernel

import (
	"cmp"
	"iter"
	"slices"
	"unsafe"
)

// product is out = start + a·b, where out has the given rows and columns and each
// element sums depth terms in order. The lanes of a vector run along a row.
type product struct {
	out, start, a, b     matrix // out and b have the same stride
	transposed           bool   // a is read down its columns
	rows, columns, depth int
	repeatsStart         bool // start is only one tile wide
}

// tileShape is the part of a product that a kernel takes at once.
type tileShape struct {
	transposed           bool
	rows, vectors, depth int
}

// tile is where a kernel finds that part, from the start of the arena.
type tile struct {
	out, start, a, b       distance
	step, startStep, aStep distance // from row to row; step is for out and b
}

// distance is a number of bytes, times distanceSign.
type distance int32

func distanceOf(numbers int) distance { return distance(distanceSign * numbers * number) }

func (d distance) after(p unsafe.Pointer) unsafe.Pointer { return unsafe.Add(p, distanceSign*int(d)) }

// plannedTile is a tile that waits for those of an earlier pass, which sum the terms before its own.
type plannedTile struct {
	tile
	shape tileShape
	pass  int
}

// The most rows or vectors of a tile, and the most terms that it sums.
const maxTile, maxDepth = 4, 16

// pieces divides a length, taking each time the largest size whose shape has a kernel.
func pieces(length, most int, shape func(size int) tileShape) iter.Seq2[int, int] {
	return func(yield func(first, size int) bool) {
		for first, size := 0, most; first < length; first += size {
			size = min(size, length-first)
			for kernels.product[shape(size)] == nil {
				size--
			}
			if !yield(first, size) {
				return
			}
		}
	}
}

// appendTiles divides p into tiles of up to largest rows and vectors.
func (p product) appendTiles(tiles []plannedTile, largest int) []plannedTile {
	for vector, vectors := range pieces(padded(p.columns)/kernels.lanes, largest,
		func(n int) tileShape { return tileShape{false, 1, n, 1} }) {
		for row, rows := range pieces(p.rows, largest, func(n int) tileShape { return tileShape{false, n, vectors, 1} }) {
			column := vector * kernels.lanes
			from, pass := p.start.from(row, column), 0
			if p.repeatsStart {
				from = p.start.from(row, 0)
			}
			for term, depth := range pieces(p.depth, maxDepth,
				func(n int) tileShape { return tileShape{false, rows, vectors, n} }) {
				t := tile{
					out: distanceOf(p.out.from(row, column).at), start: distanceOf(from.at),
					a: distanceOf(p.a.from(row, term).at), b: distanceOf(p.b.from(term, column).at),
					step: distanceOf(p.out.stride), startStep: distanceOf(from.stride), aStep: distanceOf(p.a.stride),
				}
				if p.transposed {
					t.a = distanceOf(p.a.from(term, row).at)
				}
				tiles = append(tiles, plannedTile{t, tileShape{p.transposed, rows, vectors, depth}, pass})
				from, pass = p.out.from(row, column), pass+1
			}
		}
	}
	return tiles
}

// multiply plans products that do not depend on each other. Tiles of one shape share a call.
func (a *arena) multiply(products ...product) (p program) {
	// Where there is little to do, calls cost more than loads, so one shape of tile serves all.
	const little = 100
	work, largest := 0, maxTile
	for _, product := range products {
		work += product.rows * padded(product.columns) / kernels.lanes * (product.depth + 2)
	}
	if len(products) > 1 && work <= little {
		largest = 1
	}
	var planned []plannedTile
	for _, product := range products {
		planned = product.appendTiles(planned, largest)
	}
	slices.SortStableFunc(planned, func(s, t plannedTile) int {
		return cmp.Or(s.pass-t.pass, t.shape.rows-s.shape.rows, t.shape.vectors-s.shape.vectors, t.shape.depth-s.shape.depth)
	})
	tiles := make([]tile, len(planned))
	for i, t := range planned {
		if i == 0 || t.shape != planned[i-1].shape {
			p = append(p, op{run: kernels.product[t.shape], out: start(a.values), a: unsafe.Pointer(&tiles[i])})
		}
		tiles[i] = t.tile
		p[len(p)-1].length += int(unsafe.Sizeof(tile{}))
	}
	return p
}
