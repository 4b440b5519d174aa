package main

import "fmt"

// tile is the shape of one kernel for matrix products.
type tile struct {
	Transposed           bool
	Rows, Vectors, Depth int
}

func (t tile) String() string {
	if t.Transposed {
		return fmt.Sprintf("transposed%dx%dx%d", t.Rows, t.Vectors, t.Depth)
	}
	return fmt.Sprintf("product%dx%dx%d", t.Rows, t.Vectors, t.Depth)
}

// Tiles lists every shape. Each saves calls on some networks, and adds to the download. The
// widest is best, since a number costs more to spread over a vector than a vector does to load.
func (f file) Tiles() (all []tile) {
	sizes, depths := [][2]int{{2, 4}, {1, 4}, {4, 2}, {2, 2}, {1, 2}, {4, 1}, {2, 1}, {1, 1}}, []int{1, 2, 3, 4, 8}
	if !f.SIMD {
		sizes, depths = [][2]int{{2, 4}, {1, 4}, {2, 1}, {1, 1}}, []int{1, 4}
	}
	for _, transposed := range []bool{false, true} {
		all = append(all, tile{transposed, 2, 4, 16}) // the bulk of a wide layer
		for _, size := range sizes {
			for _, depth := range depths {
				all = append(all, tile{transposed, size[0], size[1], depth})
			}
		}
	}
	return all
}

// Sums names the sums of a row.
func (t tile) Sums(row int) (names []string) {
	for v := range t.Vectors {
		names = append(names, fmt.Sprintf("s%d%d", row, v))
	}
	return names
}

// Row is the code for each vector of the row at p.
func (t tile) Row(p string) (vectors []string) {
	for v := range t.Vectors {
		vectors = append(vectors, fmt.Sprintf("*(*vec)(unsafe.Add(%s, %d*size))", p, v))
	}
	return vectors
}

// Term is the statement that adds the term before k to each sum, and loads term k. The last stores the sums.
func (f file) Term(t tile, k int) string {
	var left, right []string
	assign := func(name, value string) { left, right = append(left, name), append(right, value) }
	for r := 0; k > 0 && r < t.Rows; r++ {
		for v, sum := range t.Sums(r) {
			name := sum
			if k == t.Depth {
				name = t.Row(fmt.Sprint("out", r))[v]
			}
			assign(name, fmt.Sprintf("%s.Add(w%d.Mul(x%d))", sum, r, v))
		}
	}
	if k < t.Depth {
		for v, vector := range t.Row("b") {
			assign(fmt.Sprint("x", v), vector)
		}
		for r := range t.Rows {
			if t.Transposed {
				assign(fmt.Sprint("w", r), f.splat("a0", r))
			} else {
				assign(fmt.Sprint("w", r), f.splat(fmt.Sprint("a", r), k))
			}
		}
	}
	if k+1 < t.Depth {
		assign("b", "onward(b, t.step)")
		if t.Transposed {
			assign("a0", "onward(a0, t.aStep)")
		}
	}
	if k == 0 {
		return join(left) + " := " + join(right)
	}
	return join(left) + " = " + join(right)
}
