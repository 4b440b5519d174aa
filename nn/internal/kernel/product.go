package kernel

import (
	"cmp"
	"iter"
	"maps"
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

// The most rows or vectors of a tile, and the most terms that it sums.
const maxTile, maxDepth = 4, 16

// pieces divides a length, taking each time the largest size, up to most, whose shape has a kernel.
func pieces(length, most int, shape func(size int) tileShape) iter.Seq2[int, int] {
	return func(yield func(first, size int) bool) {
		for first := 0; first < length; {
			size := min(most, length-first)
			for kernels.product[shape(size)] == nil {
				size--
			}
			for ; first+size <= length; first += size {
				if !yield(first, size) {
					return
				}
			}
		}
	}
}

// call is the tiles that one kernel takes. They wait for those of earlier passes, which sum the terms before theirs.
type call struct {
	pass int
	tileShape
}

// divide adds p's tiles, of up to largest rows and vectors, to the calls.
func (p product) divide(calls map[call][]tile, largest int) {
	across := padded(p.columns) / kernels.lanes
	for vector, vectors := range pieces(across, largest, func(n int) tileShape { return tileShape{false, 1, n, 1} }) {
		for row, rows := range pieces(p.rows, largest, func(n int) tileShape { return tileShape{false, n, vectors, 1} }) {
			pass := 0
			for term, depth := range pieces(p.depth, maxDepth, func(n int) tileShape { return tileShape{false, rows, vectors, n} }) {
				c := call{pass, tileShape{p.transposed, rows, vectors, depth}}
				calls[c] = append(calls[c], p.tileAt(row, vector*kernels.lanes, term))
				pass++
			}
		}
	}
}

func (p *product) tileAt(row, column, term int) tile {
	out, a, start := p.out.from(row, column), p.a.from(row, term), p.start.from(row, column)
	if p.transposed {
		a = p.a.from(term, row)
	}
	switch {
	case term > 0:
		start = out
	case p.repeatsStart:
		start = p.start.from(row, 0)
	}
	return tile{
		out: distanceOf(out.at), start: distanceOf(start.at), a: distanceOf(a.at), b: distanceOf(p.b.from(term, column).at),
		step: distanceOf(out.stride), startStep: distanceOf(start.stride), aStep: distanceOf(a.stride),
	}
}

// multiply plans products that do not depend on each other, and are all transposed or all not.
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
	calls := map[call][]tile{}
	for _, product := range products {
		product.divide(calls, largest)
	}
	for _, c := range slices.SortedFunc(maps.Keys(calls), func(c, d call) int {
		return cmp.Or(c.pass-d.pass, d.rows-c.rows, d.vectors-c.vectors, d.depth-c.depth)
	}) {
		length := len(calls[c]) * int(unsafe.Sizeof(tile{}))
		p = append(p, op{run: kernels.product[c.tileShape], out: start(a.values), a: start(calls[c]), length: length})
	}
	return p
}
