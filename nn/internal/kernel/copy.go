package kernel

import "unsafe"

// move copies one number. Its places are in bytes.
type move struct{ to, from uint32 }

// moves is a change of layout.
type moves []move

// transposing adds the moves that turn the rows of in into the columns of out.
func (m moves) transposing(out, in matrix, rows, columns int) moves {
	for first := 0; first < rows; first += maxLanes { // a cache line of out at a time
		for column := range columns {
			for row := first; row < min(first+maxLanes, rows); row++ {
				m = append(m, move{out.offset(column, row), in.offset(row, column)})
			}
		}
	}
	return m
}

func (m moves) reversed() moves {
	back := make(moves, len(m))
	for i, move := range m {
		back[i].to, back[i].from = move.from, move.to
	}
	return back
}

// plan returns the op that makes the moves, if there are any, from in to out.
func (m moves) plan(out, in unsafe.Pointer) program {
	if len(m) == 0 {
		return nil
	}
	for len(m)%len(eightMoves{}) != 0 {
		m = append(m, m[len(m)-1])
	}
	return program{{run: makeMoves, out: out, a: in, b: start(m), length: len(m) * int(unsafe.Sizeof(move{}))}}
}

func (a *arena) rearrange(m moves) program { return m.plan(start(a.values), start(a.values)) }

// between runs a plan of moves on other memory.
func (p program) between(out, in unsafe.Pointer) {
	o := &p[0]
	o.out, o.a = out, in
	makeMoves(o)
}

type eightMoves [8]move

func makeMoves(o *op) {
	out, in, list, length := o.out, o.a, o.b, o.length
	for i := 0; ; {
		m := (*eightMoves)(next(list, i))
		m[0].make(out, in)
		m[1].make(out, in)
		m[2].make(out, in)
		m[3].make(out, in)
		m[4].make(out, in)
		m[5].make(out, in)
		m[6].make(out, in)
		m[7].make(out, in)
		i += int(unsafe.Sizeof(*m))
		if i >= length {
			return
		}
	}
}

func (m *move) make(out, in unsafe.Pointer) {
	*(*uint64)(unsafe.Add(out, m.to)) = *(*uint64)(unsafe.Add(in, m.from))
}

// selection is the points that a program is to take.
type selection struct {
	data Points
	list []int32
}

// gather plans the copying of some of the selected points' rows from a table into out.
func (a *arena) gather(out matrix, table []float64, width int, s *selection, first, count int) program {
	run := kernels.gatherLong
	switch {
	case width <= 2:
		run = gatherEnds[uint64]
	case width <= 4:
		run = gatherEnds[struct{ a, b uint64 }]
	case width <= 8:
		run = gatherEnds[struct{ a, b, c, d uint64 }]
	}
	g := &gathering{s, first, first + count}
	return program{{run: run, out: a.address(out), a: start(table), b: unsafe.Pointer(g), length: width * number,
		step: out.stride * number}}
}

type gathering struct {
	*selection
	first, end int
}

// gatherEnds copies each row as two pieces, which may overlap. That needs no inner loop.
func gatherEnds[Piece any](o *op) {
	var piece Piece
	g, second := (*gathering)(o.b), o.length-int(unsafe.Sizeof(piece))
	s := g.selection
	_ = s.list // checks for nil once
	for i := g.first; ; {
		out, in := next(o.out, i*o.step), next(o.a, s.data.listed(s.list, i)*o.length)
		*(*Piece)(out), *(*Piece)(next(out, second)) = *(*Piece)(in), *(*Piece)(next(in, second))
		i++
		if i >= g.end {
			return
		}
	}
}
