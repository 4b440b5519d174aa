// Code generated from the templates in gen. DO NOT EDIT.

//go:build !goexperiment.simd

package kernel

import (
	"math"
	"unsafe"

	"xorscope/nn/internal/logistic"
)

func newKernelSet() *kernelSet {
	var _ vec // has this function specialised, so that it lists specialised kernels
	k := &kernelSet{lanes: 1, heights: []int{2, 1}}
	k.activate = map[string]func(*op){"sigmoid": sigmoid, "tanh": tanh, "relu": relu, "leaky-relu": leakyReLU, "sine": sine, "softmax": softmax, "step": step}
	k.slope = map[string]func(*op){"sigmoid": sigmoidSlope, "tanh": tanhSlope, "relu": reluSlope, "leaky-relu": leakyReLUSlope, "sine": sineSlope, "softmax": softmaxSlope, "step": stepSlope}
	k.miss = miss
	k.update = [...]func(*update){plainUpdate, withMomentumUpdate, penalisedUpdate}
	k.transpose[2] = transpose2
	k.product[start][2][1] = start2x1
	k.product[start][2][4] = start2x4
	k.product[add][2][1] = add2x1
	k.product[add][2][4] = add2x4
	k.product[startBackward][2][1] = startBackward2x1
	k.product[startBackward][2][4] = startBackward2x4
	k.product[addBackward][2][1] = addBackward2x1
	k.product[addBackward][2][4] = addBackward2x4
	k.transpose[1] = transpose1
	k.product[start][1][1] = start1x1
	k.product[start][1][4] = start1x4
	k.product[add][1][1] = add1x1
	k.product[add][1][4] = add1x4
	k.product[startBackward][1][1] = startBackward1x1
	k.product[startBackward][1][4] = startBackward1x4
	k.product[addBackward][1][1] = addBackward1x1
	k.product[addBackward][1][4] = addBackward1x4
	return k
}

// vec stands in for a vector, with a single lane.
type vec float64

func (v vec) Add(w vec) vec { return v + w }

func (v vec) Sub(w vec) vec { return v - w }

func (v vec) Mul(w vec) vec { return vec(v * w) }

func (v vec) Div(w vec) vec { return vec(v / w) }

func ifLess(a, b, v vec) vec { return pickLess(a, b, v, 0) }

func pickLess(a, b, yes, no vec) vec {
	if a < b {
		return yes
	}
	return no
}

func exponentOf(v vec) vec { return vec(math.Float64frombits(math.Float64bits(float64(v)) << 52)) }

func saturate(t vec) vec {
	const limit = logistic.Saturation
	return pickLess(t, limit, pickLess(t, -limit, -limit, t), limit)
}

// The compiler orders a block's instructions by how deeply they were inlined, and
// only then by line. Arithmetic on vectors is one call deep. Loads go two deep,
// so that each waits until it is needed; otherwise all would come first, and
// spill. The same goes for the steps from row to row.

func load(p unsafe.Pointer, i int) vec { return readVec(p, i) }

func loadAt(p unsafe.Pointer, bytes int) vec { return readVec(unsafe.Add(p, bytes), 0) }

func get(w *wide) vec { return readVec(unsafe.Pointer(w), 0) }

func readVec(p unsafe.Pointer, i int) (v vec) { return *(*vec)(unsafe.Add(p, i*int(unsafe.Sizeof(v)))) }

func scalar(p unsafe.Pointer, i int) float64 { return readScalar(p, i) }

func readScalar(p unsafe.Pointer, i int) float64 { return *(*float64)(unsafe.Add(p, i*number)) }

func below(p unsafe.Pointer, step int) unsafe.Pointer { return next(p, step) }

func store(p unsafe.Pointer, i int, v vec) { *(*vec)(unsafe.Add(p, i*int(unsafe.Sizeof(v)))) = v }

func storeAt(p unsafe.Pointer, bytes int, v vec) { *(*vec)(unsafe.Add(p, bytes)) = v }

func storePair(p unsafe.Pointer, left, right vec) {
	*(*vec)(p), *(*vec)(unsafe.Add(p, unsafe.Sizeof(left))) = left, right
}

func put(w *wide, v vec) { *(*vec)(unsafe.Pointer(w)) = v }

// bytes is the size of n vectors.
func bytes(n int, v vec) int { return n * int(unsafe.Sizeof(v)) }

// flush is portable.Flush.
func flush(v vec) vec { return v.Add(get(&flushScale)).Sub(get(&flushScale)) }

func sigmoid(o *op) {
	var v vec
	for i := 0; ; {
		out, a := next(o.out, i), next(o.a, i)
		x0 := load(a, 0)
		t0 := x0.Mul(get(&sigmoidScale))
		r0 := t0.Sub(t0.Add(get(&rounder)).Sub(get(&rounder)))
		whole0 := exponentOf(saturate(t0).Add(get(&rounder)))
		square0 := r0.Mul(r0)
		even0 := square0.Add(get(&evenA)).Mul(square0.Add(get(&evenB)))
		odd0 := r0.Mul(get(&oddA)).Mul(square0.Add(get(&oddB)))
		p0, q0 := even0.Add(odd0).Mul(whole0), even0.Sub(odd0)
		y0 := ifLess(t0, get(&saturation), q0).Div(q0.Add(p0))
		x1 := load(a, 1)
		t1 := x1.Mul(get(&sigmoidScale))
		r1 := t1.Sub(t1.Add(get(&rounder)).Sub(get(&rounder)))
		whole1 := exponentOf(saturate(t1).Add(get(&rounder)))
		square1 := r1.Mul(r1)
		even1 := square1.Add(get(&evenA)).Mul(square1.Add(get(&evenB)))
		odd1 := r1.Mul(get(&oddA)).Mul(square1.Add(get(&oddB)))
		p1, q1 := even1.Add(odd1).Mul(whole1), even1.Sub(odd1)
		y1 := ifLess(t1, get(&saturation), q1).Div(q1.Add(p1))
		store(out, 0, y0)
		store(out, 1, y1)
		if i += bytes(2, v); i >= o.length {
			return
		}
	}
}

func tanh(o *op) {
	var v vec
	for i := 0; ; {
		out, a := next(o.out, i), next(o.a, i)
		x0 := load(a, 0)
		t0 := x0.Mul(get(&tanhScale))
		r0 := t0.Sub(t0.Add(get(&rounder)).Sub(get(&rounder)))
		whole0 := exponentOf(saturate(t0).Add(get(&rounder)))
		square0 := r0.Mul(r0)
		even0 := square0.Add(get(&evenA)).Mul(square0.Add(get(&evenB)))
		odd0 := r0.Mul(get(&oddA)).Mul(square0.Add(get(&oddB)))
		p0, q0 := even0.Add(odd0).Mul(whole0), even0.Sub(odd0)
		y0 := q0.Sub(p0).Div(q0.Add(p0))
		x1 := load(a, 1)
		t1 := x1.Mul(get(&tanhScale))
		r1 := t1.Sub(t1.Add(get(&rounder)).Sub(get(&rounder)))
		whole1 := exponentOf(saturate(t1).Add(get(&rounder)))
		square1 := r1.Mul(r1)
		even1 := square1.Add(get(&evenA)).Mul(square1.Add(get(&evenB)))
		odd1 := r1.Mul(get(&oddA)).Mul(square1.Add(get(&oddB)))
		p1, q1 := even1.Add(odd1).Mul(whole1), even1.Sub(odd1)
		y1 := q1.Sub(p1).Div(q1.Add(p1))
		store(out, 0, y0)
		store(out, 1, y1)
		if i += bytes(2, v); i >= o.length {
			return
		}
	}
}

func relu(o *op) {
	var v vec
	for i := 0; ; {
		out, a := next(o.out, i), next(o.a, i)
		x0 := load(a, 0)
		y0 := ifLess(get(&zero), x0, x0)
		x1 := load(a, 1)
		y1 := ifLess(get(&zero), x1, x1)
		store(out, 0, y0)
		store(out, 1, y1)
		if i += bytes(2, v); i >= o.length {
			return
		}
	}
}

func leakyReLU(o *op) {
	var v vec
	for i := 0; ; {
		out, a := next(o.out, i), next(o.a, i)
		x0 := load(a, 0)
		y0 := pickLess(get(&zero), x0, x0, x0.Mul(get(&leak)))
		x1 := load(a, 1)
		y1 := pickLess(get(&zero), x1, x1, x1.Mul(get(&leak)))
		store(out, 0, y0)
		store(out, 1, y1)
		if i += bytes(2, v); i >= o.length {
			return
		}
	}
}

func sigmoidSlope(o *op) {
	var v vec
	for i := 0; ; {
		out, a := next(o.out, i), next(o.a, i)
		x0 := load(a, 0)
		y0 := load(out, 0).Mul(x0.Mul(get(&one).Sub(x0)))
		x1 := load(a, 1)
		y1 := load(out, 1).Mul(x1.Mul(get(&one).Sub(x1)))
		store(out, 0, y0)
		store(out, 1, y1)
		if i += bytes(2, v); i >= o.length {
			return
		}
	}
}

func tanhSlope(o *op) {
	var v vec
	for i := 0; ; {
		out, a := next(o.out, i), next(o.a, i)
		x0 := load(a, 0)
		y0 := load(out, 0).Mul(get(&one).Add(x0).Mul(get(&one).Sub(x0)))
		x1 := load(a, 1)
		y1 := load(out, 1).Mul(get(&one).Add(x1).Mul(get(&one).Sub(x1)))
		store(out, 0, y0)
		store(out, 1, y1)
		if i += bytes(2, v); i >= o.length {
			return
		}
	}
}

func reluSlope(o *op) {
	var v vec
	for i := 0; ; {
		out, a := next(o.out, i), next(o.a, i)
		x0 := load(a, 0)
		y0 := load(out, 0).Mul(ifLess(get(&zero), x0, get(&one)))
		x1 := load(a, 1)
		y1 := load(out, 1).Mul(ifLess(get(&zero), x1, get(&one)))
		store(out, 0, y0)
		store(out, 1, y1)
		if i += bytes(2, v); i >= o.length {
			return
		}
	}
}

func leakyReLUSlope(o *op) {
	var v vec
	for i := 0; ; {
		out, a := next(o.out, i), next(o.a, i)
		x0 := load(a, 0)
		y0 := load(out, 0).Mul(pickLess(get(&zero), x0, get(&one), get(&leak)))
		x1 := load(a, 1)
		y1 := load(out, 1).Mul(pickLess(get(&zero), x1, get(&one), get(&leak)))
		store(out, 0, y0)
		store(out, 1, y1)
		if i += bytes(2, v); i >= o.length {
			return
		}
	}
}

func step(o *op) {
	var v vec
	for i := 0; ; {
		out, a := next(o.out, i), next(o.a, i)
		x0 := load(a, 0)
		y0 := pickLess(x0, get(&stepThreshold), get(&zero), get(&one))
		x1 := load(a, 1)
		y1 := pickLess(x1, get(&stepThreshold), get(&zero), get(&one))
		store(out, 0, y0)
		store(out, 1, y1)
		if i += bytes(2, v); i >= o.length {
			return
		}
	}
}

func stepSlope(o *op) {
	var v vec
	for i := 0; ; {
		out, a := next(o.out, i), next(o.a, i)
		x0 := load(a, 0)
		y0 := load(out, 0).Mul(ifLess(x0, x0, x0))
		x1 := load(a, 1)
		y1 := load(out, 1).Mul(ifLess(x1, x1, x1))
		store(out, 0, y0)
		store(out, 1, y1)
		if i += bytes(2, v); i >= o.length {
			return
		}
	}
}

func miss(o *op) {
	var v vec
	for i := 0; ; {
		out, a := next(o.out, i), next(o.a, i)
		x0 := load(a, 0)
		y0 := x0.Sub(load(next(o.b, i), 0))
		x1 := load(a, 1)
		y1 := x1.Sub(load(next(o.b, i), 1))
		store(out, 0, y0)
		store(out, 1, y1)
		if i += bytes(2, v); i >= o.length {
			return
		}
	}
}

func softmax(o *op) {
	var v vec
	for column, end := 0, o.rows*o.aStep; column < o.length; column += bytes(1, v) {
		largest, total := load(next(o.a, column), 0), get(&zero)
		for i := column + o.aStep; i < end; i += o.aStep {
			sum := load(next(o.a, i), 0)
			largest = pickLess(largest, sum, sum, largest)
		}
		for i := column; i < end; i += o.aStep {
			t := largest.Sub(load(next(o.a, i), 0)).Mul(get(&sigmoidScale))
			r := t.Sub(t.Add(get(&rounder)).Sub(get(&rounder)))
			whole := exponentOf(saturate(t).Add(get(&rounder)))
			square := r.Mul(r)
			even := square.Add(get(&evenA)).Mul(square.Add(get(&evenB)))
			odd := r.Mul(get(&oddA)).Mul(square.Add(get(&oddB)))
			p, q := even.Add(odd).Mul(whole), even.Sub(odd)
			share := ifLess(get(&zero).Sub(t), get(&saturation), p).Div(q)
			total = total.Add(share)
			store(next(o.out, i), 0, share)
		}
		for i := column; i < end; i += o.aStep {
			store(next(o.out, i), 0, load(next(o.out, i), 0).Div(total))
		}
	}
}

func softmaxSlope(o *op) {
	var v vec
	for column, end := 0, o.rows*o.aStep; column < o.length; column += bytes(1, v) {
		shared := get(&zero)
		for i := column; i < end; i += o.aStep {
			shared = shared.Add(load(next(o.out, i), 0).Mul(load(next(o.a, i), 0)))
		}
		for i := column; i < end; i += o.aStep {
			store(next(o.out, i), 0, load(next(o.out, i), 0).Sub(shared).Mul(load(next(o.a, i), 0)))
		}
	}
}

func plainUpdate(f *update) {
	size := get(&f.size)
	for i := 0; ; {
		weights, gradient, velocity := next(f.weights, i), next(f.gradient, i), next(unsafe.Pointer(unsafe.SliceData(f.velocity)), i)
		perPoint := get(&f.perPoint)
		w0, g0 := load(weights, 0), load(gradient, 0).Mul(perPoint)
		v0 := get(&zero).Sub(get(&f.rate).Mul(g0))
		w0 = w0.Add(v0)
		store(weights, 0, w0)
		store(velocity, 0, v0)
		store(gradient, 0, get(&zero))
		w1, g1 := load(weights, 1), load(gradient, 1).Mul(perPoint)
		v1 := get(&zero).Sub(get(&f.rate).Mul(g1))
		w1 = w1.Add(v1)
		store(weights, 1, w1)
		store(velocity, 1, v1)
		store(gradient, 1, get(&zero))
		size = size.Add(w0.Mul(w0).Add(w1.Mul(w1)))
		if i += bytes(2, size); i >= len(f.velocity)*number {
			put(&f.size, size)
			return
		}
	}
}

func withMomentumUpdate(f *update) {
	size := get(&f.size)
	for i := 0; ; {
		weights, gradient, velocity := next(f.weights, i), next(f.gradient, i), next(unsafe.Pointer(unsafe.SliceData(f.velocity)), i)
		perPoint := get(&f.perPoint)
		w0, g0 := load(weights, 0), load(gradient, 0).Mul(perPoint)
		v0 := flush(get(&f.momentum).Mul(load(velocity, 0))).Sub(get(&f.rate).Mul(g0))
		w0 = w0.Add(v0)
		store(weights, 0, w0)
		store(velocity, 0, v0)
		store(gradient, 0, get(&zero))
		w1, g1 := load(weights, 1), load(gradient, 1).Mul(perPoint)
		v1 := flush(get(&f.momentum).Mul(load(velocity, 1))).Sub(get(&f.rate).Mul(g1))
		w1 = w1.Add(v1)
		store(weights, 1, w1)
		store(velocity, 1, v1)
		store(gradient, 1, get(&zero))
		size = size.Add(w0.Mul(w0).Add(w1.Mul(w1)))
		if i += bytes(2, size); i >= len(f.velocity)*number {
			put(&f.size, size)
			return
		}
	}
}

func penalisedUpdate(f *update) {
	size := get(&f.size)
	for i := 0; ; {
		weights, gradient, velocity := next(f.weights, i), next(f.gradient, i), next(unsafe.Pointer(unsafe.SliceData(f.velocity)), i)
		perPoint := get(&f.perPoint)
		w0, g0 := load(weights, 0), load(gradient, 0).Mul(perPoint)
		l10 := ifLess(get(&zero), w0, get(&f.l1)).Sub(ifLess(w0, get(&zero), get(&f.l1)))
		penalty0 := flush(get(&f.l2).Mul(w0)).Add(l10)
		g0 = g0.Add(penalty0.Mul(load(next(unsafe.Pointer(unsafe.SliceData(f.penalties)), i), 0)))
		v0 := flush(get(&f.momentum).Mul(load(velocity, 0))).Sub(get(&f.rate).Mul(g0))
		w0 = w0.Add(v0)
		store(weights, 0, w0)
		store(velocity, 0, v0)
		store(gradient, 0, get(&zero))
		w1, g1 := load(weights, 1), load(gradient, 1).Mul(perPoint)
		l11 := ifLess(get(&zero), w1, get(&f.l1)).Sub(ifLess(w1, get(&zero), get(&f.l1)))
		penalty1 := flush(get(&f.l2).Mul(w1)).Add(l11)
		g1 = g1.Add(penalty1.Mul(load(next(unsafe.Pointer(unsafe.SliceData(f.penalties)), i), 1)))
		v1 := flush(get(&f.momentum).Mul(load(velocity, 1))).Sub(get(&f.rate).Mul(g1))
		w1 = w1.Add(v1)
		store(weights, 1, w1)
		store(velocity, 1, v1)
		store(gradient, 1, get(&zero))
		size = size.Add(w0.Mul(w0).Add(w1.Mul(w1)))
		if i += bytes(2, size); i >= len(f.velocity)*number {
			put(&f.size, size)
			return
		}
	}
}

func start2x1(o *op) {
	var x, y, w vec
	_ = o.rows // checks for nil once
	for row, column := 0, 0; ; {
		out0, a0, b := next(o.out, row*o.outStep+column), next(o.a, row*o.aStep), next(o.b, column)
		w = vec(scalar(next(a0, o.bias), 0))
		left0, right0 := w, w
		out1, a1 := next(out0, o.outStep), next(a0, o.aStep)
		w = vec(scalar(next(a1, o.bias), 0))
		left1, right1 := w, w
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		w = vec(scalar(a1, 0))
		left1, right1 = left1.Add(w.Mul(x)), right1.Add(w.Mul(y))
		storePair(out0, left0, right0)
		storePair(out1, left1, right1)
		if row, column = o.nextTile(row, column, 2, bytes(2, x)); row >= o.rows {
			return
		}
	}
}

func start2x4(o *op) {
	var x, y, w vec
	_ = o.rows // checks for nil once
	for row, column := 0, 0; ; {
		out0, a0, b := next(o.out, row*o.outStep+column), next(o.a, row*o.aStep), next(o.b, column)
		w = vec(scalar(next(a0, o.bias), 0))
		left0, right0 := w, w
		out1, a1 := next(out0, o.outStep), next(a0, o.aStep)
		w = vec(scalar(next(a1, o.bias), 0))
		left1, right1 := w, w
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		w = vec(scalar(a1, 0))
		left1, right1 = left1.Add(w.Mul(x)), right1.Add(w.Mul(y))
		b = below(b, o.bStep)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 1))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		w = vec(scalar(a1, 1))
		left1, right1 = left1.Add(w.Mul(x)), right1.Add(w.Mul(y))
		b = below(b, o.bStep)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 2))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		w = vec(scalar(a1, 2))
		left1, right1 = left1.Add(w.Mul(x)), right1.Add(w.Mul(y))
		b = below(b, o.bStep)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 3))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		w = vec(scalar(a1, 3))
		left1, right1 = left1.Add(w.Mul(x)), right1.Add(w.Mul(y))
		storePair(out0, left0, right0)
		storePair(out1, left1, right1)
		if row, column = o.nextTile(row, column, 2, bytes(2, x)); row >= o.rows {
			return
		}
	}
}

func start1x1(o *op) {
	var x, y, w vec
	_ = o.rows // checks for nil once
	for row, column := 0, 0; ; {
		out0, a0, b := next(o.out, row*o.outStep+column), next(o.a, row*o.aStep), next(o.b, column)
		w = vec(scalar(next(a0, o.bias), 0))
		left0, right0 := w, w
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		storePair(out0, left0, right0)
		if row, column = o.nextTile(row, column, 1, bytes(2, x)); row >= o.rows {
			return
		}
	}
}

func start1x4(o *op) {
	var x, y, w vec
	_ = o.rows // checks for nil once
	for row, column := 0, 0; ; {
		out0, a0, b := next(o.out, row*o.outStep+column), next(o.a, row*o.aStep), next(o.b, column)
		w = vec(scalar(next(a0, o.bias), 0))
		left0, right0 := w, w
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		b = below(b, o.bStep)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 1))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		b = below(b, o.bStep)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 2))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		b = below(b, o.bStep)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 3))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		storePair(out0, left0, right0)
		if row, column = o.nextTile(row, column, 1, bytes(2, x)); row >= o.rows {
			return
		}
	}
}

func add2x1(o *op) {
	var x, y, w vec
	_ = o.rows // checks for nil once
	for row, column := 0, 0; ; {
		out0, a0, b := next(o.out, row*o.outStep+column), next(o.a, row*o.aStep), next(o.b, column)
		left0, right0 := load(out0, 0), load(out0, 1)
		out1, a1 := next(out0, o.outStep), next(a0, o.aStep)
		left1, right1 := load(out1, 0), load(out1, 1)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		w = vec(scalar(a1, 0))
		left1, right1 = left1.Add(w.Mul(x)), right1.Add(w.Mul(y))
		storePair(out0, left0, right0)
		storePair(out1, left1, right1)
		if row, column = o.nextTile(row, column, 2, bytes(2, x)); row >= o.rows {
			return
		}
	}
}

func add2x4(o *op) {
	var x, y, w vec
	_ = o.rows // checks for nil once
	for row, column := 0, 0; ; {
		out0, a0, b := next(o.out, row*o.outStep+column), next(o.a, row*o.aStep), next(o.b, column)
		left0, right0 := load(out0, 0), load(out0, 1)
		out1, a1 := next(out0, o.outStep), next(a0, o.aStep)
		left1, right1 := load(out1, 0), load(out1, 1)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		w = vec(scalar(a1, 0))
		left1, right1 = left1.Add(w.Mul(x)), right1.Add(w.Mul(y))
		b = below(b, o.bStep)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 1))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		w = vec(scalar(a1, 1))
		left1, right1 = left1.Add(w.Mul(x)), right1.Add(w.Mul(y))
		b = below(b, o.bStep)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 2))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		w = vec(scalar(a1, 2))
		left1, right1 = left1.Add(w.Mul(x)), right1.Add(w.Mul(y))
		b = below(b, o.bStep)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 3))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		w = vec(scalar(a1, 3))
		left1, right1 = left1.Add(w.Mul(x)), right1.Add(w.Mul(y))
		storePair(out0, left0, right0)
		storePair(out1, left1, right1)
		if row, column = o.nextTile(row, column, 2, bytes(2, x)); row >= o.rows {
			return
		}
	}
}

func add1x1(o *op) {
	var x, y, w vec
	_ = o.rows // checks for nil once
	for row, column := 0, 0; ; {
		out0, a0, b := next(o.out, row*o.outStep+column), next(o.a, row*o.aStep), next(o.b, column)
		left0, right0 := load(out0, 0), load(out0, 1)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		storePair(out0, left0, right0)
		if row, column = o.nextTile(row, column, 1, bytes(2, x)); row >= o.rows {
			return
		}
	}
}

func add1x4(o *op) {
	var x, y, w vec
	_ = o.rows // checks for nil once
	for row, column := 0, 0; ; {
		out0, a0, b := next(o.out, row*o.outStep+column), next(o.a, row*o.aStep), next(o.b, column)
		left0, right0 := load(out0, 0), load(out0, 1)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		b = below(b, o.bStep)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 1))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		b = below(b, o.bStep)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 2))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		b = below(b, o.bStep)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 3))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		storePair(out0, left0, right0)
		if row, column = o.nextTile(row, column, 1, bytes(2, x)); row >= o.rows {
			return
		}
	}
}

func startBackward2x1(o *op) {
	var x, y, w vec
	_ = o.rows // checks for nil once
	for row, column := 0, 0; ; {
		out0, a0, b := next(o.out, row*o.outStep+column), next(o.a, row*number), next(o.b, column)
		left0, right0 := get(&zero), get(&zero)
		out1 := next(out0, o.outStep)
		left1, right1 := get(&zero), get(&zero)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		w = vec(scalar(a0, 1))
		left1, right1 = left1.Add(w.Mul(x)), right1.Add(w.Mul(y))
		storePair(out0, left0, right0)
		storePair(out1, left1, right1)
		if row, column = o.nextTile(row, column, 2, bytes(2, x)); row >= o.rows {
			return
		}
	}
}

func startBackward2x4(o *op) {
	var x, y, w vec
	_ = o.rows // checks for nil once
	for row, column := 0, 0; ; {
		out0, a0, b := next(o.out, row*o.outStep+column), next(o.a, row*number), next(o.b, column)
		left0, right0 := get(&zero), get(&zero)
		out1 := next(out0, o.outStep)
		left1, right1 := get(&zero), get(&zero)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		w = vec(scalar(a0, 1))
		left1, right1 = left1.Add(w.Mul(x)), right1.Add(w.Mul(y))
		a0, b = below(a0, o.aStep), below(b, o.bStep)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		w = vec(scalar(a0, 1))
		left1, right1 = left1.Add(w.Mul(x)), right1.Add(w.Mul(y))
		a0, b = below(a0, o.aStep), below(b, o.bStep)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		w = vec(scalar(a0, 1))
		left1, right1 = left1.Add(w.Mul(x)), right1.Add(w.Mul(y))
		a0, b = below(a0, o.aStep), below(b, o.bStep)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		w = vec(scalar(a0, 1))
		left1, right1 = left1.Add(w.Mul(x)), right1.Add(w.Mul(y))
		storePair(out0, left0, right0)
		storePair(out1, left1, right1)
		if row, column = o.nextTile(row, column, 2, bytes(2, x)); row >= o.rows {
			return
		}
	}
}

func startBackward1x1(o *op) {
	var x, y, w vec
	_ = o.rows // checks for nil once
	for row, column := 0, 0; ; {
		out0, a0, b := next(o.out, row*o.outStep+column), next(o.a, row*number), next(o.b, column)
		left0, right0 := get(&zero), get(&zero)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		storePair(out0, left0, right0)
		if row, column = o.nextTile(row, column, 1, bytes(2, x)); row >= o.rows {
			return
		}
	}
}

func startBackward1x4(o *op) {
	var x, y, w vec
	_ = o.rows // checks for nil once
	for row, column := 0, 0; ; {
		out0, a0, b := next(o.out, row*o.outStep+column), next(o.a, row*number), next(o.b, column)
		left0, right0 := get(&zero), get(&zero)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		a0, b = below(a0, o.aStep), below(b, o.bStep)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		a0, b = below(a0, o.aStep), below(b, o.bStep)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		a0, b = below(a0, o.aStep), below(b, o.bStep)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		storePair(out0, left0, right0)
		if row, column = o.nextTile(row, column, 1, bytes(2, x)); row >= o.rows {
			return
		}
	}
}

func addBackward2x1(o *op) {
	var x, y, w vec
	_ = o.rows // checks for nil once
	for row, column := 0, 0; ; {
		out0, a0, b := next(o.out, row*o.outStep+column), next(o.a, row*number), next(o.b, column)
		left0, right0 := load(out0, 0), load(out0, 1)
		out1 := next(out0, o.outStep)
		left1, right1 := load(out1, 0), load(out1, 1)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		w = vec(scalar(a0, 1))
		left1, right1 = left1.Add(w.Mul(x)), right1.Add(w.Mul(y))
		storePair(out0, left0, right0)
		storePair(out1, left1, right1)
		if row, column = o.nextTile(row, column, 2, bytes(2, x)); row >= o.rows {
			return
		}
	}
}

func addBackward2x4(o *op) {
	var x, y, w vec
	_ = o.rows // checks for nil once
	for row, column := 0, 0; ; {
		out0, a0, b := next(o.out, row*o.outStep+column), next(o.a, row*number), next(o.b, column)
		left0, right0 := load(out0, 0), load(out0, 1)
		out1 := next(out0, o.outStep)
		left1, right1 := load(out1, 0), load(out1, 1)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		w = vec(scalar(a0, 1))
		left1, right1 = left1.Add(w.Mul(x)), right1.Add(w.Mul(y))
		a0, b = below(a0, o.aStep), below(b, o.bStep)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		w = vec(scalar(a0, 1))
		left1, right1 = left1.Add(w.Mul(x)), right1.Add(w.Mul(y))
		a0, b = below(a0, o.aStep), below(b, o.bStep)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		w = vec(scalar(a0, 1))
		left1, right1 = left1.Add(w.Mul(x)), right1.Add(w.Mul(y))
		a0, b = below(a0, o.aStep), below(b, o.bStep)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		w = vec(scalar(a0, 1))
		left1, right1 = left1.Add(w.Mul(x)), right1.Add(w.Mul(y))
		storePair(out0, left0, right0)
		storePair(out1, left1, right1)
		if row, column = o.nextTile(row, column, 2, bytes(2, x)); row >= o.rows {
			return
		}
	}
}

func addBackward1x1(o *op) {
	var x, y, w vec
	_ = o.rows // checks for nil once
	for row, column := 0, 0; ; {
		out0, a0, b := next(o.out, row*o.outStep+column), next(o.a, row*number), next(o.b, column)
		left0, right0 := load(out0, 0), load(out0, 1)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		storePair(out0, left0, right0)
		if row, column = o.nextTile(row, column, 1, bytes(2, x)); row >= o.rows {
			return
		}
	}
}

func addBackward1x4(o *op) {
	var x, y, w vec
	_ = o.rows // checks for nil once
	for row, column := 0, 0; ; {
		out0, a0, b := next(o.out, row*o.outStep+column), next(o.a, row*number), next(o.b, column)
		left0, right0 := load(out0, 0), load(out0, 1)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		a0, b = below(a0, o.aStep), below(b, o.bStep)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		a0, b = below(a0, o.aStep), below(b, o.bStep)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		a0, b = below(a0, o.aStep), below(b, o.bStep)
		x, y = load(b, 0), load(b, 1)
		w = vec(scalar(a0, 0))
		left0, right0 = left0.Add(w.Mul(x)), right0.Add(w.Mul(y))
		storePair(out0, left0, right0)
		if row, column = o.nextTile(row, column, 1, bytes(2, x)); row >= o.rows {
			return
		}
	}
}

func transpose2(o *op) {
	for row, column := 0, 0; ; {
		a0, out0 := next(o.a, row*o.aStep+column), next(o.out, column>>3*o.outStep+row*number)
		out1 := next(out0, o.outStep)
		out2 := next(out1, o.outStep)
		out3 := next(out2, o.outStep)
		a1 := next(a0, o.aStep)
		*bitsAt(out0, 0) = *bitsAt(a0, 0)
		*bitsAt(out1, 0) = *bitsAt(a0, 1)
		*bitsAt(out2, 0) = *bitsAt(a0, 2)
		*bitsAt(out3, 0) = *bitsAt(a0, 3)
		*bitsAt(out0, 1) = *bitsAt(a1, 0)
		*bitsAt(out1, 1) = *bitsAt(a1, 1)
		*bitsAt(out2, 1) = *bitsAt(a1, 2)
		*bitsAt(out3, 1) = *bitsAt(a1, 3)
		if row, column = o.nextTile(row, column, 2, 4*number); row >= o.rows {
			return
		}
	}
}

func transpose1(o *op) {
	for row, column := 0, 0; ; {
		a0, out0 := next(o.a, row*o.aStep+column), next(o.out, column>>3*o.outStep+row*number)
		out1 := next(out0, o.outStep)
		out2 := next(out1, o.outStep)
		out3 := next(out2, o.outStep)
		*bitsAt(out0, 0) = *bitsAt(a0, 0)
		*bitsAt(out1, 0) = *bitsAt(a0, 1)
		*bitsAt(out2, 0) = *bitsAt(a0, 2)
		*bitsAt(out3, 0) = *bitsAt(a0, 3)
		if row, column = o.nextTile(row, column, 1, 4*number); row >= o.rows {
			return
		}
	}
}

func newNarrowKernels() *narrowKernelSet {
	var _ vec // has this function specialised, so that it lists specialised kernels
	k := new(narrowKernelSet)
	k.squash = byPairs{squash2, squash4, squash6, squash8}
	k.rectify = byPairs{rectify2, rectify4, rectify6, rectify8}
	k.last = byPairs{last2, last4, last6, last8}
	k.squashBlame = byPairs{squashBlame2, squashBlame4, squashBlame6, squashBlame8}
	k.rectifyBlame = byPairs{rectifyBlame2, rectifyBlame4, rectifyBlame6, rectifyBlame8}
	k.plainMove = byPairs{plainMove2, plainMove4, plainMove6, plainMove8}
	k.momentumMove = byPairs{momentumMove2, momentumMove4, momentumMove6, momentumMove8}
	k.penalisedMove = byPairs{penalisedMove2, penalisedMove4, penalisedMove6, penalisedMove8}
	return k
}

func squash2(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0))
		sum1 := vec(scalar(a1, 0))
		sum0 = sum0.Add(vec(scalar(a0, 1)).Mul(loadAt(b0, 0*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1)).Mul(loadAt(b1, 0*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 2)).Mul(loadAt(b0, 1*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 2)).Mul(loadAt(b1, 1*unitStep)))
		t0 := sum0.Mul(get(&f.hidden.scale))
		r0 := t0.Sub(t0.Add(get(&rounder)).Sub(get(&rounder)))
		whole0 := exponentOf(saturate(t0).Add(get(&rounder)))
		square0 := r0.Mul(r0)
		even0 := square0.Add(get(&evenA)).Mul(square0.Add(get(&evenB)))
		odd0 := r0.Mul(get(&oddA)).Mul(square0.Add(get(&oddB)))
		p0, q0 := even0.Add(odd0).Mul(whole0), even0.Sub(odd0)
		o0 := ifLess(t0, get(&f.hidden.cut), q0).Sub(p0.Mul(get(&f.hidden.below))).Div(q0.Add(p0))
		t1 := sum1.Mul(get(&f.hidden.scale))
		r1 := t1.Sub(t1.Add(get(&rounder)).Sub(get(&rounder)))
		whole1 := exponentOf(saturate(t1).Add(get(&rounder)))
		square1 := r1.Mul(r1)
		even1 := square1.Add(get(&evenA)).Mul(square1.Add(get(&evenB)))
		odd1 := r1.Mul(get(&oddA)).Mul(square1.Add(get(&oddB)))
		p1, q1 := even1.Add(odd1).Mul(whole1), even1.Sub(odd1)
		o1 := ifLess(t1, get(&f.hidden.cut), q1).Sub(p1.Mul(get(&f.hidden.below))).Div(q1.Add(p1))
		storeAt(out0, 0, o0)
		column0 := c[0].more.pointer()
		copyTwo(column0, out0, 0)
		if unsafe.Sizeof(o0) > 2*number {
			copyTwo(column0, out0, 2)
		}
		if unsafe.Sizeof(o0) > 4*number {
			copyTwo(column0, out0, 4)
			copyTwo(column0, out0, 6)
		}
		storeAt(out1, 0, o1)
		column1 := c[1].more.pointer()
		copyTwo(column1, out1, 0)
		if unsafe.Sizeof(o1) > 2*number {
			copyTwo(column1, out1, 2)
		}
		if unsafe.Sizeof(o1) > 4*number {
			copyTwo(column1, out1, 4)
			copyTwo(column1, out1, 6)
		}
		if i += 2; i >= len(s.cells) {
			s.next.run(f, s.next)
			return
		}
	}
}

func squash4(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0))
		sum1 := vec(scalar(a1, 0))
		sum0 = sum0.Add(vec(scalar(a0, 1)).Mul(loadAt(b0, 0*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1)).Mul(loadAt(b1, 0*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 2)).Mul(loadAt(b0, 1*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 2)).Mul(loadAt(b1, 1*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 3)).Mul(loadAt(b0, 2*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 3)).Mul(loadAt(b1, 2*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 4)).Mul(loadAt(b0, 3*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 4)).Mul(loadAt(b1, 3*unitStep)))
		t0 := sum0.Mul(get(&f.hidden.scale))
		r0 := t0.Sub(t0.Add(get(&rounder)).Sub(get(&rounder)))
		whole0 := exponentOf(saturate(t0).Add(get(&rounder)))
		square0 := r0.Mul(r0)
		even0 := square0.Add(get(&evenA)).Mul(square0.Add(get(&evenB)))
		odd0 := r0.Mul(get(&oddA)).Mul(square0.Add(get(&oddB)))
		p0, q0 := even0.Add(odd0).Mul(whole0), even0.Sub(odd0)
		o0 := ifLess(t0, get(&f.hidden.cut), q0).Sub(p0.Mul(get(&f.hidden.below))).Div(q0.Add(p0))
		t1 := sum1.Mul(get(&f.hidden.scale))
		r1 := t1.Sub(t1.Add(get(&rounder)).Sub(get(&rounder)))
		whole1 := exponentOf(saturate(t1).Add(get(&rounder)))
		square1 := r1.Mul(r1)
		even1 := square1.Add(get(&evenA)).Mul(square1.Add(get(&evenB)))
		odd1 := r1.Mul(get(&oddA)).Mul(square1.Add(get(&oddB)))
		p1, q1 := even1.Add(odd1).Mul(whole1), even1.Sub(odd1)
		o1 := ifLess(t1, get(&f.hidden.cut), q1).Sub(p1.Mul(get(&f.hidden.below))).Div(q1.Add(p1))
		storeAt(out0, 0, o0)
		column0 := c[0].more.pointer()
		copyTwo(column0, out0, 0)
		if unsafe.Sizeof(o0) > 2*number {
			copyTwo(column0, out0, 2)
		}
		if unsafe.Sizeof(o0) > 4*number {
			copyTwo(column0, out0, 4)
			copyTwo(column0, out0, 6)
		}
		storeAt(out1, 0, o1)
		column1 := c[1].more.pointer()
		copyTwo(column1, out1, 0)
		if unsafe.Sizeof(o1) > 2*number {
			copyTwo(column1, out1, 2)
		}
		if unsafe.Sizeof(o1) > 4*number {
			copyTwo(column1, out1, 4)
			copyTwo(column1, out1, 6)
		}
		if i += 2; i >= len(s.cells) {
			s.next.run(f, s.next)
			return
		}
	}
}

func squash6(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0))
		sum1 := vec(scalar(a1, 0))
		sum0 = sum0.Add(vec(scalar(a0, 1)).Mul(loadAt(b0, 0*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1)).Mul(loadAt(b1, 0*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 2)).Mul(loadAt(b0, 1*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 2)).Mul(loadAt(b1, 1*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 3)).Mul(loadAt(b0, 2*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 3)).Mul(loadAt(b1, 2*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 4)).Mul(loadAt(b0, 3*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 4)).Mul(loadAt(b1, 3*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 5)).Mul(loadAt(b0, 4*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 5)).Mul(loadAt(b1, 4*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 6)).Mul(loadAt(b0, 5*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 6)).Mul(loadAt(b1, 5*unitStep)))
		t0 := sum0.Mul(get(&f.hidden.scale))
		r0 := t0.Sub(t0.Add(get(&rounder)).Sub(get(&rounder)))
		whole0 := exponentOf(saturate(t0).Add(get(&rounder)))
		square0 := r0.Mul(r0)
		even0 := square0.Add(get(&evenA)).Mul(square0.Add(get(&evenB)))
		odd0 := r0.Mul(get(&oddA)).Mul(square0.Add(get(&oddB)))
		p0, q0 := even0.Add(odd0).Mul(whole0), even0.Sub(odd0)
		o0 := ifLess(t0, get(&f.hidden.cut), q0).Sub(p0.Mul(get(&f.hidden.below))).Div(q0.Add(p0))
		t1 := sum1.Mul(get(&f.hidden.scale))
		r1 := t1.Sub(t1.Add(get(&rounder)).Sub(get(&rounder)))
		whole1 := exponentOf(saturate(t1).Add(get(&rounder)))
		square1 := r1.Mul(r1)
		even1 := square1.Add(get(&evenA)).Mul(square1.Add(get(&evenB)))
		odd1 := r1.Mul(get(&oddA)).Mul(square1.Add(get(&oddB)))
		p1, q1 := even1.Add(odd1).Mul(whole1), even1.Sub(odd1)
		o1 := ifLess(t1, get(&f.hidden.cut), q1).Sub(p1.Mul(get(&f.hidden.below))).Div(q1.Add(p1))
		storeAt(out0, 0, o0)
		column0 := c[0].more.pointer()
		copyTwo(column0, out0, 0)
		if unsafe.Sizeof(o0) > 2*number {
			copyTwo(column0, out0, 2)
		}
		if unsafe.Sizeof(o0) > 4*number {
			copyTwo(column0, out0, 4)
			copyTwo(column0, out0, 6)
		}
		storeAt(out1, 0, o1)
		column1 := c[1].more.pointer()
		copyTwo(column1, out1, 0)
		if unsafe.Sizeof(o1) > 2*number {
			copyTwo(column1, out1, 2)
		}
		if unsafe.Sizeof(o1) > 4*number {
			copyTwo(column1, out1, 4)
			copyTwo(column1, out1, 6)
		}
		if i += 2; i >= len(s.cells) {
			s.next.run(f, s.next)
			return
		}
	}
}

func squash8(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0))
		sum1 := vec(scalar(a1, 0))
		sum0 = sum0.Add(vec(scalar(a0, 1)).Mul(loadAt(b0, 0*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1)).Mul(loadAt(b1, 0*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 2)).Mul(loadAt(b0, 1*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 2)).Mul(loadAt(b1, 1*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 3)).Mul(loadAt(b0, 2*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 3)).Mul(loadAt(b1, 2*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 4)).Mul(loadAt(b0, 3*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 4)).Mul(loadAt(b1, 3*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 5)).Mul(loadAt(b0, 4*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 5)).Mul(loadAt(b1, 4*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 6)).Mul(loadAt(b0, 5*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 6)).Mul(loadAt(b1, 5*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 7)).Mul(loadAt(b0, 6*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 7)).Mul(loadAt(b1, 6*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 8)).Mul(loadAt(b0, 7*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 8)).Mul(loadAt(b1, 7*unitStep)))
		t0 := sum0.Mul(get(&f.hidden.scale))
		r0 := t0.Sub(t0.Add(get(&rounder)).Sub(get(&rounder)))
		whole0 := exponentOf(saturate(t0).Add(get(&rounder)))
		square0 := r0.Mul(r0)
		even0 := square0.Add(get(&evenA)).Mul(square0.Add(get(&evenB)))
		odd0 := r0.Mul(get(&oddA)).Mul(square0.Add(get(&oddB)))
		p0, q0 := even0.Add(odd0).Mul(whole0), even0.Sub(odd0)
		o0 := ifLess(t0, get(&f.hidden.cut), q0).Sub(p0.Mul(get(&f.hidden.below))).Div(q0.Add(p0))
		t1 := sum1.Mul(get(&f.hidden.scale))
		r1 := t1.Sub(t1.Add(get(&rounder)).Sub(get(&rounder)))
		whole1 := exponentOf(saturate(t1).Add(get(&rounder)))
		square1 := r1.Mul(r1)
		even1 := square1.Add(get(&evenA)).Mul(square1.Add(get(&evenB)))
		odd1 := r1.Mul(get(&oddA)).Mul(square1.Add(get(&oddB)))
		p1, q1 := even1.Add(odd1).Mul(whole1), even1.Sub(odd1)
		o1 := ifLess(t1, get(&f.hidden.cut), q1).Sub(p1.Mul(get(&f.hidden.below))).Div(q1.Add(p1))
		storeAt(out0, 0, o0)
		column0 := c[0].more.pointer()
		copyTwo(column0, out0, 0)
		if unsafe.Sizeof(o0) > 2*number {
			copyTwo(column0, out0, 2)
		}
		if unsafe.Sizeof(o0) > 4*number {
			copyTwo(column0, out0, 4)
			copyTwo(column0, out0, 6)
		}
		storeAt(out1, 0, o1)
		column1 := c[1].more.pointer()
		copyTwo(column1, out1, 0)
		if unsafe.Sizeof(o1) > 2*number {
			copyTwo(column1, out1, 2)
		}
		if unsafe.Sizeof(o1) > 4*number {
			copyTwo(column1, out1, 4)
			copyTwo(column1, out1, 6)
		}
		if i += 2; i >= len(s.cells) {
			s.next.run(f, s.next)
			return
		}
	}
}

func rectify2(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0))
		sum1 := vec(scalar(a1, 0))
		sum0 = sum0.Add(vec(scalar(a0, 1)).Mul(loadAt(b0, 0*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1)).Mul(loadAt(b1, 0*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 2)).Mul(loadAt(b0, 1*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 2)).Mul(loadAt(b1, 1*unitStep)))
		o0 := pickLess(get(&zero), sum0, sum0, sum0.Mul(get(&f.leak)))
		o1 := pickLess(get(&zero), sum1, sum1, sum1.Mul(get(&f.leak)))
		storeAt(out0, 0, o0)
		column0 := c[0].more.pointer()
		copyTwo(column0, out0, 0)
		if unsafe.Sizeof(o0) > 2*number {
			copyTwo(column0, out0, 2)
		}
		if unsafe.Sizeof(o0) > 4*number {
			copyTwo(column0, out0, 4)
			copyTwo(column0, out0, 6)
		}
		storeAt(out1, 0, o1)
		column1 := c[1].more.pointer()
		copyTwo(column1, out1, 0)
		if unsafe.Sizeof(o1) > 2*number {
			copyTwo(column1, out1, 2)
		}
		if unsafe.Sizeof(o1) > 4*number {
			copyTwo(column1, out1, 4)
			copyTwo(column1, out1, 6)
		}
		if i += 2; i >= len(s.cells) {
			s.next.run(f, s.next)
			return
		}
	}
}

func rectify4(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0))
		sum1 := vec(scalar(a1, 0))
		sum0 = sum0.Add(vec(scalar(a0, 1)).Mul(loadAt(b0, 0*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1)).Mul(loadAt(b1, 0*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 2)).Mul(loadAt(b0, 1*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 2)).Mul(loadAt(b1, 1*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 3)).Mul(loadAt(b0, 2*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 3)).Mul(loadAt(b1, 2*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 4)).Mul(loadAt(b0, 3*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 4)).Mul(loadAt(b1, 3*unitStep)))
		o0 := pickLess(get(&zero), sum0, sum0, sum0.Mul(get(&f.leak)))
		o1 := pickLess(get(&zero), sum1, sum1, sum1.Mul(get(&f.leak)))
		storeAt(out0, 0, o0)
		column0 := c[0].more.pointer()
		copyTwo(column0, out0, 0)
		if unsafe.Sizeof(o0) > 2*number {
			copyTwo(column0, out0, 2)
		}
		if unsafe.Sizeof(o0) > 4*number {
			copyTwo(column0, out0, 4)
			copyTwo(column0, out0, 6)
		}
		storeAt(out1, 0, o1)
		column1 := c[1].more.pointer()
		copyTwo(column1, out1, 0)
		if unsafe.Sizeof(o1) > 2*number {
			copyTwo(column1, out1, 2)
		}
		if unsafe.Sizeof(o1) > 4*number {
			copyTwo(column1, out1, 4)
			copyTwo(column1, out1, 6)
		}
		if i += 2; i >= len(s.cells) {
			s.next.run(f, s.next)
			return
		}
	}
}

func rectify6(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0))
		sum1 := vec(scalar(a1, 0))
		sum0 = sum0.Add(vec(scalar(a0, 1)).Mul(loadAt(b0, 0*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1)).Mul(loadAt(b1, 0*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 2)).Mul(loadAt(b0, 1*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 2)).Mul(loadAt(b1, 1*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 3)).Mul(loadAt(b0, 2*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 3)).Mul(loadAt(b1, 2*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 4)).Mul(loadAt(b0, 3*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 4)).Mul(loadAt(b1, 3*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 5)).Mul(loadAt(b0, 4*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 5)).Mul(loadAt(b1, 4*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 6)).Mul(loadAt(b0, 5*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 6)).Mul(loadAt(b1, 5*unitStep)))
		o0 := pickLess(get(&zero), sum0, sum0, sum0.Mul(get(&f.leak)))
		o1 := pickLess(get(&zero), sum1, sum1, sum1.Mul(get(&f.leak)))
		storeAt(out0, 0, o0)
		column0 := c[0].more.pointer()
		copyTwo(column0, out0, 0)
		if unsafe.Sizeof(o0) > 2*number {
			copyTwo(column0, out0, 2)
		}
		if unsafe.Sizeof(o0) > 4*number {
			copyTwo(column0, out0, 4)
			copyTwo(column0, out0, 6)
		}
		storeAt(out1, 0, o1)
		column1 := c[1].more.pointer()
		copyTwo(column1, out1, 0)
		if unsafe.Sizeof(o1) > 2*number {
			copyTwo(column1, out1, 2)
		}
		if unsafe.Sizeof(o1) > 4*number {
			copyTwo(column1, out1, 4)
			copyTwo(column1, out1, 6)
		}
		if i += 2; i >= len(s.cells) {
			s.next.run(f, s.next)
			return
		}
	}
}

func rectify8(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0))
		sum1 := vec(scalar(a1, 0))
		sum0 = sum0.Add(vec(scalar(a0, 1)).Mul(loadAt(b0, 0*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1)).Mul(loadAt(b1, 0*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 2)).Mul(loadAt(b0, 1*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 2)).Mul(loadAt(b1, 1*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 3)).Mul(loadAt(b0, 2*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 3)).Mul(loadAt(b1, 2*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 4)).Mul(loadAt(b0, 3*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 4)).Mul(loadAt(b1, 3*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 5)).Mul(loadAt(b0, 4*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 5)).Mul(loadAt(b1, 4*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 6)).Mul(loadAt(b0, 5*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 6)).Mul(loadAt(b1, 5*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 7)).Mul(loadAt(b0, 6*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 7)).Mul(loadAt(b1, 6*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 8)).Mul(loadAt(b0, 7*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 8)).Mul(loadAt(b1, 7*unitStep)))
		o0 := pickLess(get(&zero), sum0, sum0, sum0.Mul(get(&f.leak)))
		o1 := pickLess(get(&zero), sum1, sum1, sum1.Mul(get(&f.leak)))
		storeAt(out0, 0, o0)
		column0 := c[0].more.pointer()
		copyTwo(column0, out0, 0)
		if unsafe.Sizeof(o0) > 2*number {
			copyTwo(column0, out0, 2)
		}
		if unsafe.Sizeof(o0) > 4*number {
			copyTwo(column0, out0, 4)
			copyTwo(column0, out0, 6)
		}
		storeAt(out1, 0, o1)
		column1 := c[1].more.pointer()
		copyTwo(column1, out1, 0)
		if unsafe.Sizeof(o1) > 2*number {
			copyTwo(column1, out1, 2)
		}
		if unsafe.Sizeof(o1) > 4*number {
			copyTwo(column1, out1, 4)
			copyTwo(column1, out1, 6)
		}
		if i += 2; i >= len(s.cells) {
			s.next.run(f, s.next)
			return
		}
	}
}

func last2(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0))
		sum1 := vec(scalar(a1, 0))
		sum0 = sum0.Add(vec(scalar(a0, 1)).Mul(loadAt(b0, 0*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1)).Mul(loadAt(b1, 0*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 2)).Mul(loadAt(b0, 1*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 2)).Mul(loadAt(b1, 1*unitStep)))
		t0 := sum0.Mul(get(&f.output.scale))
		r0 := t0.Sub(t0.Add(get(&rounder)).Sub(get(&rounder)))
		whole0 := exponentOf(saturate(t0).Add(get(&rounder)))
		square0 := r0.Mul(r0)
		even0 := square0.Add(get(&evenA)).Mul(square0.Add(get(&evenB)))
		odd0 := r0.Mul(get(&oddA)).Mul(square0.Add(get(&oddB)))
		p0, q0 := even0.Add(odd0).Mul(whole0), even0.Sub(odd0)
		o0 := ifLess(t0, get(&f.output.cut), q0).Sub(p0.Mul(get(&f.output.below))).Div(q0.Add(p0))
		t1 := sum1.Mul(get(&f.output.scale))
		r1 := t1.Sub(t1.Add(get(&rounder)).Sub(get(&rounder)))
		whole1 := exponentOf(saturate(t1).Add(get(&rounder)))
		square1 := r1.Mul(r1)
		even1 := square1.Add(get(&evenA)).Mul(square1.Add(get(&evenB)))
		odd1 := r1.Mul(get(&oddA)).Mul(square1.Add(get(&oddB)))
		p1, q1 := even1.Add(odd1).Mul(whole1), even1.Sub(odd1)
		o1 := ifLess(t1, get(&f.output.cut), q1).Sub(p1.Mul(get(&f.output.below))).Div(q1.Add(p1))
		miss0, m0 := get(&f.squashed).Mul(o0).Add(get(&f.linear).Mul(sum0).Sub(loadAt(out0, toTargets))), get(&f.sloped).Mul(o0)
		storeAt(out0, toSignals, miss0.Mul(loadAt(c[0].more.pointer(), 0)).Mul(get(&f.floor).Add(m0).Mul(get(&one).Sub(m0))))
		miss1, m1 := get(&f.squashed).Mul(o1).Add(get(&f.linear).Mul(sum1).Sub(loadAt(out1, toTargets))), get(&f.sloped).Mul(o1)
		storeAt(out1, toSignals, miss1.Mul(loadAt(c[1].more.pointer(), 0)).Mul(get(&f.floor).Add(m1).Mul(get(&one).Sub(m1))))
		if i += 2; i >= len(s.cells) {
			s.next.run(f, s.next)
			return
		}
	}
}

func last4(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0))
		sum1 := vec(scalar(a1, 0))
		sum0 = sum0.Add(vec(scalar(a0, 1)).Mul(loadAt(b0, 0*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1)).Mul(loadAt(b1, 0*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 2)).Mul(loadAt(b0, 1*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 2)).Mul(loadAt(b1, 1*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 3)).Mul(loadAt(b0, 2*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 3)).Mul(loadAt(b1, 2*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 4)).Mul(loadAt(b0, 3*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 4)).Mul(loadAt(b1, 3*unitStep)))
		t0 := sum0.Mul(get(&f.output.scale))
		r0 := t0.Sub(t0.Add(get(&rounder)).Sub(get(&rounder)))
		whole0 := exponentOf(saturate(t0).Add(get(&rounder)))
		square0 := r0.Mul(r0)
		even0 := square0.Add(get(&evenA)).Mul(square0.Add(get(&evenB)))
		odd0 := r0.Mul(get(&oddA)).Mul(square0.Add(get(&oddB)))
		p0, q0 := even0.Add(odd0).Mul(whole0), even0.Sub(odd0)
		o0 := ifLess(t0, get(&f.output.cut), q0).Sub(p0.Mul(get(&f.output.below))).Div(q0.Add(p0))
		t1 := sum1.Mul(get(&f.output.scale))
		r1 := t1.Sub(t1.Add(get(&rounder)).Sub(get(&rounder)))
		whole1 := exponentOf(saturate(t1).Add(get(&rounder)))
		square1 := r1.Mul(r1)
		even1 := square1.Add(get(&evenA)).Mul(square1.Add(get(&evenB)))
		odd1 := r1.Mul(get(&oddA)).Mul(square1.Add(get(&oddB)))
		p1, q1 := even1.Add(odd1).Mul(whole1), even1.Sub(odd1)
		o1 := ifLess(t1, get(&f.output.cut), q1).Sub(p1.Mul(get(&f.output.below))).Div(q1.Add(p1))
		miss0, m0 := get(&f.squashed).Mul(o0).Add(get(&f.linear).Mul(sum0).Sub(loadAt(out0, toTargets))), get(&f.sloped).Mul(o0)
		storeAt(out0, toSignals, miss0.Mul(loadAt(c[0].more.pointer(), 0)).Mul(get(&f.floor).Add(m0).Mul(get(&one).Sub(m0))))
		miss1, m1 := get(&f.squashed).Mul(o1).Add(get(&f.linear).Mul(sum1).Sub(loadAt(out1, toTargets))), get(&f.sloped).Mul(o1)
		storeAt(out1, toSignals, miss1.Mul(loadAt(c[1].more.pointer(), 0)).Mul(get(&f.floor).Add(m1).Mul(get(&one).Sub(m1))))
		if i += 2; i >= len(s.cells) {
			s.next.run(f, s.next)
			return
		}
	}
}

func last6(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0))
		sum1 := vec(scalar(a1, 0))
		sum0 = sum0.Add(vec(scalar(a0, 1)).Mul(loadAt(b0, 0*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1)).Mul(loadAt(b1, 0*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 2)).Mul(loadAt(b0, 1*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 2)).Mul(loadAt(b1, 1*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 3)).Mul(loadAt(b0, 2*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 3)).Mul(loadAt(b1, 2*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 4)).Mul(loadAt(b0, 3*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 4)).Mul(loadAt(b1, 3*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 5)).Mul(loadAt(b0, 4*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 5)).Mul(loadAt(b1, 4*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 6)).Mul(loadAt(b0, 5*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 6)).Mul(loadAt(b1, 5*unitStep)))
		t0 := sum0.Mul(get(&f.output.scale))
		r0 := t0.Sub(t0.Add(get(&rounder)).Sub(get(&rounder)))
		whole0 := exponentOf(saturate(t0).Add(get(&rounder)))
		square0 := r0.Mul(r0)
		even0 := square0.Add(get(&evenA)).Mul(square0.Add(get(&evenB)))
		odd0 := r0.Mul(get(&oddA)).Mul(square0.Add(get(&oddB)))
		p0, q0 := even0.Add(odd0).Mul(whole0), even0.Sub(odd0)
		o0 := ifLess(t0, get(&f.output.cut), q0).Sub(p0.Mul(get(&f.output.below))).Div(q0.Add(p0))
		t1 := sum1.Mul(get(&f.output.scale))
		r1 := t1.Sub(t1.Add(get(&rounder)).Sub(get(&rounder)))
		whole1 := exponentOf(saturate(t1).Add(get(&rounder)))
		square1 := r1.Mul(r1)
		even1 := square1.Add(get(&evenA)).Mul(square1.Add(get(&evenB)))
		odd1 := r1.Mul(get(&oddA)).Mul(square1.Add(get(&oddB)))
		p1, q1 := even1.Add(odd1).Mul(whole1), even1.Sub(odd1)
		o1 := ifLess(t1, get(&f.output.cut), q1).Sub(p1.Mul(get(&f.output.below))).Div(q1.Add(p1))
		miss0, m0 := get(&f.squashed).Mul(o0).Add(get(&f.linear).Mul(sum0).Sub(loadAt(out0, toTargets))), get(&f.sloped).Mul(o0)
		storeAt(out0, toSignals, miss0.Mul(loadAt(c[0].more.pointer(), 0)).Mul(get(&f.floor).Add(m0).Mul(get(&one).Sub(m0))))
		miss1, m1 := get(&f.squashed).Mul(o1).Add(get(&f.linear).Mul(sum1).Sub(loadAt(out1, toTargets))), get(&f.sloped).Mul(o1)
		storeAt(out1, toSignals, miss1.Mul(loadAt(c[1].more.pointer(), 0)).Mul(get(&f.floor).Add(m1).Mul(get(&one).Sub(m1))))
		if i += 2; i >= len(s.cells) {
			s.next.run(f, s.next)
			return
		}
	}
}

func last8(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0))
		sum1 := vec(scalar(a1, 0))
		sum0 = sum0.Add(vec(scalar(a0, 1)).Mul(loadAt(b0, 0*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1)).Mul(loadAt(b1, 0*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 2)).Mul(loadAt(b0, 1*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 2)).Mul(loadAt(b1, 1*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 3)).Mul(loadAt(b0, 2*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 3)).Mul(loadAt(b1, 2*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 4)).Mul(loadAt(b0, 3*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 4)).Mul(loadAt(b1, 3*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 5)).Mul(loadAt(b0, 4*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 5)).Mul(loadAt(b1, 4*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 6)).Mul(loadAt(b0, 5*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 6)).Mul(loadAt(b1, 5*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 7)).Mul(loadAt(b0, 6*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 7)).Mul(loadAt(b1, 6*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 8)).Mul(loadAt(b0, 7*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 8)).Mul(loadAt(b1, 7*unitStep)))
		t0 := sum0.Mul(get(&f.output.scale))
		r0 := t0.Sub(t0.Add(get(&rounder)).Sub(get(&rounder)))
		whole0 := exponentOf(saturate(t0).Add(get(&rounder)))
		square0 := r0.Mul(r0)
		even0 := square0.Add(get(&evenA)).Mul(square0.Add(get(&evenB)))
		odd0 := r0.Mul(get(&oddA)).Mul(square0.Add(get(&oddB)))
		p0, q0 := even0.Add(odd0).Mul(whole0), even0.Sub(odd0)
		o0 := ifLess(t0, get(&f.output.cut), q0).Sub(p0.Mul(get(&f.output.below))).Div(q0.Add(p0))
		t1 := sum1.Mul(get(&f.output.scale))
		r1 := t1.Sub(t1.Add(get(&rounder)).Sub(get(&rounder)))
		whole1 := exponentOf(saturate(t1).Add(get(&rounder)))
		square1 := r1.Mul(r1)
		even1 := square1.Add(get(&evenA)).Mul(square1.Add(get(&evenB)))
		odd1 := r1.Mul(get(&oddA)).Mul(square1.Add(get(&oddB)))
		p1, q1 := even1.Add(odd1).Mul(whole1), even1.Sub(odd1)
		o1 := ifLess(t1, get(&f.output.cut), q1).Sub(p1.Mul(get(&f.output.below))).Div(q1.Add(p1))
		miss0, m0 := get(&f.squashed).Mul(o0).Add(get(&f.linear).Mul(sum0).Sub(loadAt(out0, toTargets))), get(&f.sloped).Mul(o0)
		storeAt(out0, toSignals, miss0.Mul(loadAt(c[0].more.pointer(), 0)).Mul(get(&f.floor).Add(m0).Mul(get(&one).Sub(m0))))
		miss1, m1 := get(&f.squashed).Mul(o1).Add(get(&f.linear).Mul(sum1).Sub(loadAt(out1, toTargets))), get(&f.sloped).Mul(o1)
		storeAt(out1, toSignals, miss1.Mul(loadAt(c[1].more.pointer(), 0)).Mul(get(&f.floor).Add(m1).Mul(get(&one).Sub(m1))))
		if i += 2; i >= len(s.cells) {
			s.next.run(f, s.next)
			return
		}
	}
}

func squashBlame2(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0*unitStep/number)).Mul(loadAt(b0, 0*unitStep))
		sum1 := vec(scalar(a1, 0*unitStep/number)).Mul(loadAt(b1, 0*unitStep))
		sum0 = sum0.Add(vec(scalar(a0, 1*unitStep/number)).Mul(loadAt(b0, 1*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1*unitStep/number)).Mul(loadAt(b1, 1*unitStep)))
		o0 := loadAt(out0, 0)
		storeAt(out0, toSignals, sum0.Mul(get(&f.hidden.below).Add(o0).Mul(get(&one).Sub(o0))))
		o1 := loadAt(out1, 0)
		storeAt(out1, toSignals, sum1.Mul(get(&f.hidden.below).Add(o1).Mul(get(&one).Sub(o1))))
		if i += 2; i >= len(s.cells) {
			s.next.run(f, s.next)
			return
		}
	}
}

func squashBlame4(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0*unitStep/number)).Mul(loadAt(b0, 0*unitStep))
		sum1 := vec(scalar(a1, 0*unitStep/number)).Mul(loadAt(b1, 0*unitStep))
		sum0 = sum0.Add(vec(scalar(a0, 1*unitStep/number)).Mul(loadAt(b0, 1*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1*unitStep/number)).Mul(loadAt(b1, 1*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 2*unitStep/number)).Mul(loadAt(b0, 2*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 2*unitStep/number)).Mul(loadAt(b1, 2*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 3*unitStep/number)).Mul(loadAt(b0, 3*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 3*unitStep/number)).Mul(loadAt(b1, 3*unitStep)))
		o0 := loadAt(out0, 0)
		storeAt(out0, toSignals, sum0.Mul(get(&f.hidden.below).Add(o0).Mul(get(&one).Sub(o0))))
		o1 := loadAt(out1, 0)
		storeAt(out1, toSignals, sum1.Mul(get(&f.hidden.below).Add(o1).Mul(get(&one).Sub(o1))))
		if i += 2; i >= len(s.cells) {
			s.next.run(f, s.next)
			return
		}
	}
}

func squashBlame6(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0*unitStep/number)).Mul(loadAt(b0, 0*unitStep))
		sum1 := vec(scalar(a1, 0*unitStep/number)).Mul(loadAt(b1, 0*unitStep))
		sum0 = sum0.Add(vec(scalar(a0, 1*unitStep/number)).Mul(loadAt(b0, 1*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1*unitStep/number)).Mul(loadAt(b1, 1*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 2*unitStep/number)).Mul(loadAt(b0, 2*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 2*unitStep/number)).Mul(loadAt(b1, 2*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 3*unitStep/number)).Mul(loadAt(b0, 3*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 3*unitStep/number)).Mul(loadAt(b1, 3*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 4*unitStep/number)).Mul(loadAt(b0, 4*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 4*unitStep/number)).Mul(loadAt(b1, 4*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 5*unitStep/number)).Mul(loadAt(b0, 5*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 5*unitStep/number)).Mul(loadAt(b1, 5*unitStep)))
		o0 := loadAt(out0, 0)
		storeAt(out0, toSignals, sum0.Mul(get(&f.hidden.below).Add(o0).Mul(get(&one).Sub(o0))))
		o1 := loadAt(out1, 0)
		storeAt(out1, toSignals, sum1.Mul(get(&f.hidden.below).Add(o1).Mul(get(&one).Sub(o1))))
		if i += 2; i >= len(s.cells) {
			s.next.run(f, s.next)
			return
		}
	}
}

func squashBlame8(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0*unitStep/number)).Mul(loadAt(b0, 0*unitStep))
		sum1 := vec(scalar(a1, 0*unitStep/number)).Mul(loadAt(b1, 0*unitStep))
		sum0 = sum0.Add(vec(scalar(a0, 1*unitStep/number)).Mul(loadAt(b0, 1*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1*unitStep/number)).Mul(loadAt(b1, 1*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 2*unitStep/number)).Mul(loadAt(b0, 2*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 2*unitStep/number)).Mul(loadAt(b1, 2*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 3*unitStep/number)).Mul(loadAt(b0, 3*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 3*unitStep/number)).Mul(loadAt(b1, 3*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 4*unitStep/number)).Mul(loadAt(b0, 4*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 4*unitStep/number)).Mul(loadAt(b1, 4*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 5*unitStep/number)).Mul(loadAt(b0, 5*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 5*unitStep/number)).Mul(loadAt(b1, 5*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 6*unitStep/number)).Mul(loadAt(b0, 6*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 6*unitStep/number)).Mul(loadAt(b1, 6*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 7*unitStep/number)).Mul(loadAt(b0, 7*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 7*unitStep/number)).Mul(loadAt(b1, 7*unitStep)))
		o0 := loadAt(out0, 0)
		storeAt(out0, toSignals, sum0.Mul(get(&f.hidden.below).Add(o0).Mul(get(&one).Sub(o0))))
		o1 := loadAt(out1, 0)
		storeAt(out1, toSignals, sum1.Mul(get(&f.hidden.below).Add(o1).Mul(get(&one).Sub(o1))))
		if i += 2; i >= len(s.cells) {
			s.next.run(f, s.next)
			return
		}
	}
}

func rectifyBlame2(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0*unitStep/number)).Mul(loadAt(b0, 0*unitStep))
		sum1 := vec(scalar(a1, 0*unitStep/number)).Mul(loadAt(b1, 0*unitStep))
		sum0 = sum0.Add(vec(scalar(a0, 1*unitStep/number)).Mul(loadAt(b0, 1*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1*unitStep/number)).Mul(loadAt(b1, 1*unitStep)))
		o0 := loadAt(out0, 0)
		storeAt(out0, toSignals, sum0.Mul(pickLess(get(&zero), o0, get(&one), get(&f.leak))))
		o1 := loadAt(out1, 0)
		storeAt(out1, toSignals, sum1.Mul(pickLess(get(&zero), o1, get(&one), get(&f.leak))))
		if i += 2; i >= len(s.cells) {
			s.next.run(f, s.next)
			return
		}
	}
}

func rectifyBlame4(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0*unitStep/number)).Mul(loadAt(b0, 0*unitStep))
		sum1 := vec(scalar(a1, 0*unitStep/number)).Mul(loadAt(b1, 0*unitStep))
		sum0 = sum0.Add(vec(scalar(a0, 1*unitStep/number)).Mul(loadAt(b0, 1*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1*unitStep/number)).Mul(loadAt(b1, 1*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 2*unitStep/number)).Mul(loadAt(b0, 2*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 2*unitStep/number)).Mul(loadAt(b1, 2*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 3*unitStep/number)).Mul(loadAt(b0, 3*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 3*unitStep/number)).Mul(loadAt(b1, 3*unitStep)))
		o0 := loadAt(out0, 0)
		storeAt(out0, toSignals, sum0.Mul(pickLess(get(&zero), o0, get(&one), get(&f.leak))))
		o1 := loadAt(out1, 0)
		storeAt(out1, toSignals, sum1.Mul(pickLess(get(&zero), o1, get(&one), get(&f.leak))))
		if i += 2; i >= len(s.cells) {
			s.next.run(f, s.next)
			return
		}
	}
}

func rectifyBlame6(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0*unitStep/number)).Mul(loadAt(b0, 0*unitStep))
		sum1 := vec(scalar(a1, 0*unitStep/number)).Mul(loadAt(b1, 0*unitStep))
		sum0 = sum0.Add(vec(scalar(a0, 1*unitStep/number)).Mul(loadAt(b0, 1*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1*unitStep/number)).Mul(loadAt(b1, 1*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 2*unitStep/number)).Mul(loadAt(b0, 2*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 2*unitStep/number)).Mul(loadAt(b1, 2*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 3*unitStep/number)).Mul(loadAt(b0, 3*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 3*unitStep/number)).Mul(loadAt(b1, 3*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 4*unitStep/number)).Mul(loadAt(b0, 4*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 4*unitStep/number)).Mul(loadAt(b1, 4*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 5*unitStep/number)).Mul(loadAt(b0, 5*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 5*unitStep/number)).Mul(loadAt(b1, 5*unitStep)))
		o0 := loadAt(out0, 0)
		storeAt(out0, toSignals, sum0.Mul(pickLess(get(&zero), o0, get(&one), get(&f.leak))))
		o1 := loadAt(out1, 0)
		storeAt(out1, toSignals, sum1.Mul(pickLess(get(&zero), o1, get(&one), get(&f.leak))))
		if i += 2; i >= len(s.cells) {
			s.next.run(f, s.next)
			return
		}
	}
}

func rectifyBlame8(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0*unitStep/number)).Mul(loadAt(b0, 0*unitStep))
		sum1 := vec(scalar(a1, 0*unitStep/number)).Mul(loadAt(b1, 0*unitStep))
		sum0 = sum0.Add(vec(scalar(a0, 1*unitStep/number)).Mul(loadAt(b0, 1*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1*unitStep/number)).Mul(loadAt(b1, 1*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 2*unitStep/number)).Mul(loadAt(b0, 2*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 2*unitStep/number)).Mul(loadAt(b1, 2*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 3*unitStep/number)).Mul(loadAt(b0, 3*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 3*unitStep/number)).Mul(loadAt(b1, 3*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 4*unitStep/number)).Mul(loadAt(b0, 4*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 4*unitStep/number)).Mul(loadAt(b1, 4*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 5*unitStep/number)).Mul(loadAt(b0, 5*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 5*unitStep/number)).Mul(loadAt(b1, 5*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 6*unitStep/number)).Mul(loadAt(b0, 6*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 6*unitStep/number)).Mul(loadAt(b1, 6*unitStep)))
		sum0 = sum0.Add(vec(scalar(a0, 7*unitStep/number)).Mul(loadAt(b0, 7*unitStep)))
		sum1 = sum1.Add(vec(scalar(a1, 7*unitStep/number)).Mul(loadAt(b1, 7*unitStep)))
		o0 := loadAt(out0, 0)
		storeAt(out0, toSignals, sum0.Mul(pickLess(get(&zero), o0, get(&one), get(&f.leak))))
		o1 := loadAt(out1, 0)
		storeAt(out1, toSignals, sum1.Mul(pickLess(get(&zero), o1, get(&one), get(&f.leak))))
		if i += 2; i >= len(s.cells) {
			s.next.run(f, s.next)
			return
		}
	}
}

func plainMove2(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0*number/number)).Mul(loadAt(b0, 0*rowStep))
		sum1 := vec(scalar(a1, 0*number/number)).Mul(loadAt(b1, 0*rowStep))
		sum0 = sum0.Add(vec(scalar(a0, 1*number/number)).Mul(loadAt(b0, 1*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1*number/number)).Mul(loadAt(b1, 1*rowStep)))
		w0, g0 := loadAt(out0, 0), sum0.Mul(get(&s.perPoint))
		v0 := get(&zero).Sub(get(&f.rate).Mul(g0))
		w0 = w0.Add(v0)
		w1, g1 := loadAt(out1, 0), sum1.Mul(get(&s.perPoint))
		v1 := get(&zero).Sub(get(&f.rate).Mul(g1))
		w1 = w1.Add(v1)
		storeAt(out0, 0, w0)
		storeAt(out0, toVelocity, v0)
		storeAt(out1, 0, w1)
		storeAt(out1, toVelocity, v1)
		put(&f.size, get(&f.size).Add(w0.Mul(w0).Add(w1.Mul(w1))))
		if i += 2; i >= len(s.cells) {
			return
		}
	}
}

func plainMove4(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0*number/number)).Mul(loadAt(b0, 0*rowStep))
		sum1 := vec(scalar(a1, 0*number/number)).Mul(loadAt(b1, 0*rowStep))
		sum0 = sum0.Add(vec(scalar(a0, 1*number/number)).Mul(loadAt(b0, 1*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1*number/number)).Mul(loadAt(b1, 1*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 2*number/number)).Mul(loadAt(b0, 2*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 2*number/number)).Mul(loadAt(b1, 2*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 3*number/number)).Mul(loadAt(b0, 3*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 3*number/number)).Mul(loadAt(b1, 3*rowStep)))
		w0, g0 := loadAt(out0, 0), sum0.Mul(get(&s.perPoint))
		v0 := get(&zero).Sub(get(&f.rate).Mul(g0))
		w0 = w0.Add(v0)
		w1, g1 := loadAt(out1, 0), sum1.Mul(get(&s.perPoint))
		v1 := get(&zero).Sub(get(&f.rate).Mul(g1))
		w1 = w1.Add(v1)
		storeAt(out0, 0, w0)
		storeAt(out0, toVelocity, v0)
		storeAt(out1, 0, w1)
		storeAt(out1, toVelocity, v1)
		put(&f.size, get(&f.size).Add(w0.Mul(w0).Add(w1.Mul(w1))))
		if i += 2; i >= len(s.cells) {
			return
		}
	}
}

func plainMove6(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0*number/number)).Mul(loadAt(b0, 0*rowStep))
		sum1 := vec(scalar(a1, 0*number/number)).Mul(loadAt(b1, 0*rowStep))
		sum0 = sum0.Add(vec(scalar(a0, 1*number/number)).Mul(loadAt(b0, 1*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1*number/number)).Mul(loadAt(b1, 1*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 2*number/number)).Mul(loadAt(b0, 2*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 2*number/number)).Mul(loadAt(b1, 2*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 3*number/number)).Mul(loadAt(b0, 3*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 3*number/number)).Mul(loadAt(b1, 3*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 4*number/number)).Mul(loadAt(b0, 4*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 4*number/number)).Mul(loadAt(b1, 4*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 5*number/number)).Mul(loadAt(b0, 5*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 5*number/number)).Mul(loadAt(b1, 5*rowStep)))
		w0, g0 := loadAt(out0, 0), sum0.Mul(get(&s.perPoint))
		v0 := get(&zero).Sub(get(&f.rate).Mul(g0))
		w0 = w0.Add(v0)
		w1, g1 := loadAt(out1, 0), sum1.Mul(get(&s.perPoint))
		v1 := get(&zero).Sub(get(&f.rate).Mul(g1))
		w1 = w1.Add(v1)
		storeAt(out0, 0, w0)
		storeAt(out0, toVelocity, v0)
		storeAt(out1, 0, w1)
		storeAt(out1, toVelocity, v1)
		put(&f.size, get(&f.size).Add(w0.Mul(w0).Add(w1.Mul(w1))))
		if i += 2; i >= len(s.cells) {
			return
		}
	}
}

func plainMove8(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0*number/number)).Mul(loadAt(b0, 0*rowStep))
		sum1 := vec(scalar(a1, 0*number/number)).Mul(loadAt(b1, 0*rowStep))
		sum0 = sum0.Add(vec(scalar(a0, 1*number/number)).Mul(loadAt(b0, 1*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1*number/number)).Mul(loadAt(b1, 1*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 2*number/number)).Mul(loadAt(b0, 2*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 2*number/number)).Mul(loadAt(b1, 2*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 3*number/number)).Mul(loadAt(b0, 3*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 3*number/number)).Mul(loadAt(b1, 3*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 4*number/number)).Mul(loadAt(b0, 4*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 4*number/number)).Mul(loadAt(b1, 4*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 5*number/number)).Mul(loadAt(b0, 5*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 5*number/number)).Mul(loadAt(b1, 5*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 6*number/number)).Mul(loadAt(b0, 6*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 6*number/number)).Mul(loadAt(b1, 6*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 7*number/number)).Mul(loadAt(b0, 7*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 7*number/number)).Mul(loadAt(b1, 7*rowStep)))
		w0, g0 := loadAt(out0, 0), sum0.Mul(get(&s.perPoint))
		v0 := get(&zero).Sub(get(&f.rate).Mul(g0))
		w0 = w0.Add(v0)
		w1, g1 := loadAt(out1, 0), sum1.Mul(get(&s.perPoint))
		v1 := get(&zero).Sub(get(&f.rate).Mul(g1))
		w1 = w1.Add(v1)
		storeAt(out0, 0, w0)
		storeAt(out0, toVelocity, v0)
		storeAt(out1, 0, w1)
		storeAt(out1, toVelocity, v1)
		put(&f.size, get(&f.size).Add(w0.Mul(w0).Add(w1.Mul(w1))))
		if i += 2; i >= len(s.cells) {
			return
		}
	}
}

func momentumMove2(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0*number/number)).Mul(loadAt(b0, 0*rowStep))
		sum1 := vec(scalar(a1, 0*number/number)).Mul(loadAt(b1, 0*rowStep))
		sum0 = sum0.Add(vec(scalar(a0, 1*number/number)).Mul(loadAt(b0, 1*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1*number/number)).Mul(loadAt(b1, 1*rowStep)))
		w0, g0 := loadAt(out0, 0), sum0.Mul(get(&s.perPoint))
		v0 := flush(get(&f.momentum).Mul(loadAt(out0, toVelocity))).Sub(get(&f.rate).Mul(g0))
		w0 = w0.Add(v0)
		w1, g1 := loadAt(out1, 0), sum1.Mul(get(&s.perPoint))
		v1 := flush(get(&f.momentum).Mul(loadAt(out1, toVelocity))).Sub(get(&f.rate).Mul(g1))
		w1 = w1.Add(v1)
		storeAt(out0, 0, w0)
		storeAt(out0, toVelocity, v0)
		storeAt(out1, 0, w1)
		storeAt(out1, toVelocity, v1)
		put(&f.size, get(&f.size).Add(w0.Mul(w0).Add(w1.Mul(w1))))
		if i += 2; i >= len(s.cells) {
			return
		}
	}
}

func momentumMove4(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0*number/number)).Mul(loadAt(b0, 0*rowStep))
		sum1 := vec(scalar(a1, 0*number/number)).Mul(loadAt(b1, 0*rowStep))
		sum0 = sum0.Add(vec(scalar(a0, 1*number/number)).Mul(loadAt(b0, 1*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1*number/number)).Mul(loadAt(b1, 1*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 2*number/number)).Mul(loadAt(b0, 2*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 2*number/number)).Mul(loadAt(b1, 2*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 3*number/number)).Mul(loadAt(b0, 3*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 3*number/number)).Mul(loadAt(b1, 3*rowStep)))
		w0, g0 := loadAt(out0, 0), sum0.Mul(get(&s.perPoint))
		v0 := flush(get(&f.momentum).Mul(loadAt(out0, toVelocity))).Sub(get(&f.rate).Mul(g0))
		w0 = w0.Add(v0)
		w1, g1 := loadAt(out1, 0), sum1.Mul(get(&s.perPoint))
		v1 := flush(get(&f.momentum).Mul(loadAt(out1, toVelocity))).Sub(get(&f.rate).Mul(g1))
		w1 = w1.Add(v1)
		storeAt(out0, 0, w0)
		storeAt(out0, toVelocity, v0)
		storeAt(out1, 0, w1)
		storeAt(out1, toVelocity, v1)
		put(&f.size, get(&f.size).Add(w0.Mul(w0).Add(w1.Mul(w1))))
		if i += 2; i >= len(s.cells) {
			return
		}
	}
}

func momentumMove6(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0*number/number)).Mul(loadAt(b0, 0*rowStep))
		sum1 := vec(scalar(a1, 0*number/number)).Mul(loadAt(b1, 0*rowStep))
		sum0 = sum0.Add(vec(scalar(a0, 1*number/number)).Mul(loadAt(b0, 1*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1*number/number)).Mul(loadAt(b1, 1*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 2*number/number)).Mul(loadAt(b0, 2*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 2*number/number)).Mul(loadAt(b1, 2*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 3*number/number)).Mul(loadAt(b0, 3*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 3*number/number)).Mul(loadAt(b1, 3*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 4*number/number)).Mul(loadAt(b0, 4*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 4*number/number)).Mul(loadAt(b1, 4*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 5*number/number)).Mul(loadAt(b0, 5*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 5*number/number)).Mul(loadAt(b1, 5*rowStep)))
		w0, g0 := loadAt(out0, 0), sum0.Mul(get(&s.perPoint))
		v0 := flush(get(&f.momentum).Mul(loadAt(out0, toVelocity))).Sub(get(&f.rate).Mul(g0))
		w0 = w0.Add(v0)
		w1, g1 := loadAt(out1, 0), sum1.Mul(get(&s.perPoint))
		v1 := flush(get(&f.momentum).Mul(loadAt(out1, toVelocity))).Sub(get(&f.rate).Mul(g1))
		w1 = w1.Add(v1)
		storeAt(out0, 0, w0)
		storeAt(out0, toVelocity, v0)
		storeAt(out1, 0, w1)
		storeAt(out1, toVelocity, v1)
		put(&f.size, get(&f.size).Add(w0.Mul(w0).Add(w1.Mul(w1))))
		if i += 2; i >= len(s.cells) {
			return
		}
	}
}

func momentumMove8(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0*number/number)).Mul(loadAt(b0, 0*rowStep))
		sum1 := vec(scalar(a1, 0*number/number)).Mul(loadAt(b1, 0*rowStep))
		sum0 = sum0.Add(vec(scalar(a0, 1*number/number)).Mul(loadAt(b0, 1*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1*number/number)).Mul(loadAt(b1, 1*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 2*number/number)).Mul(loadAt(b0, 2*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 2*number/number)).Mul(loadAt(b1, 2*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 3*number/number)).Mul(loadAt(b0, 3*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 3*number/number)).Mul(loadAt(b1, 3*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 4*number/number)).Mul(loadAt(b0, 4*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 4*number/number)).Mul(loadAt(b1, 4*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 5*number/number)).Mul(loadAt(b0, 5*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 5*number/number)).Mul(loadAt(b1, 5*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 6*number/number)).Mul(loadAt(b0, 6*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 6*number/number)).Mul(loadAt(b1, 6*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 7*number/number)).Mul(loadAt(b0, 7*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 7*number/number)).Mul(loadAt(b1, 7*rowStep)))
		w0, g0 := loadAt(out0, 0), sum0.Mul(get(&s.perPoint))
		v0 := flush(get(&f.momentum).Mul(loadAt(out0, toVelocity))).Sub(get(&f.rate).Mul(g0))
		w0 = w0.Add(v0)
		w1, g1 := loadAt(out1, 0), sum1.Mul(get(&s.perPoint))
		v1 := flush(get(&f.momentum).Mul(loadAt(out1, toVelocity))).Sub(get(&f.rate).Mul(g1))
		w1 = w1.Add(v1)
		storeAt(out0, 0, w0)
		storeAt(out0, toVelocity, v0)
		storeAt(out1, 0, w1)
		storeAt(out1, toVelocity, v1)
		put(&f.size, get(&f.size).Add(w0.Mul(w0).Add(w1.Mul(w1))))
		if i += 2; i >= len(s.cells) {
			return
		}
	}
}

func penalisedMove2(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0*number/number)).Mul(loadAt(b0, 0*rowStep))
		sum1 := vec(scalar(a1, 0*number/number)).Mul(loadAt(b1, 0*rowStep))
		sum0 = sum0.Add(vec(scalar(a0, 1*number/number)).Mul(loadAt(b0, 1*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1*number/number)).Mul(loadAt(b1, 1*rowStep)))
		w0, g0 := loadAt(out0, 0), sum0.Mul(get(&s.perPoint))
		l10 := ifLess(get(&zero), w0, get(&f.l1)).Sub(ifLess(w0, get(&zero), get(&f.l1)))
		penalty0 := flush(get(&f.l2).Mul(w0)).Add(l10)
		g0 = g0.Add(penalty0.Mul(loadAt(out0, toPenalties)))
		v0 := flush(get(&f.momentum).Mul(loadAt(out0, toVelocity))).Sub(get(&f.rate).Mul(g0))
		w0 = w0.Add(v0)
		w1, g1 := loadAt(out1, 0), sum1.Mul(get(&s.perPoint))
		l11 := ifLess(get(&zero), w1, get(&f.l1)).Sub(ifLess(w1, get(&zero), get(&f.l1)))
		penalty1 := flush(get(&f.l2).Mul(w1)).Add(l11)
		g1 = g1.Add(penalty1.Mul(loadAt(out1, toPenalties)))
		v1 := flush(get(&f.momentum).Mul(loadAt(out1, toVelocity))).Sub(get(&f.rate).Mul(g1))
		w1 = w1.Add(v1)
		storeAt(out0, 0, w0)
		storeAt(out0, toVelocity, v0)
		storeAt(out1, 0, w1)
		storeAt(out1, toVelocity, v1)
		put(&f.size, get(&f.size).Add(w0.Mul(w0).Add(w1.Mul(w1))))
		if i += 2; i >= len(s.cells) {
			return
		}
	}
}

func penalisedMove4(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0*number/number)).Mul(loadAt(b0, 0*rowStep))
		sum1 := vec(scalar(a1, 0*number/number)).Mul(loadAt(b1, 0*rowStep))
		sum0 = sum0.Add(vec(scalar(a0, 1*number/number)).Mul(loadAt(b0, 1*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1*number/number)).Mul(loadAt(b1, 1*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 2*number/number)).Mul(loadAt(b0, 2*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 2*number/number)).Mul(loadAt(b1, 2*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 3*number/number)).Mul(loadAt(b0, 3*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 3*number/number)).Mul(loadAt(b1, 3*rowStep)))
		w0, g0 := loadAt(out0, 0), sum0.Mul(get(&s.perPoint))
		l10 := ifLess(get(&zero), w0, get(&f.l1)).Sub(ifLess(w0, get(&zero), get(&f.l1)))
		penalty0 := flush(get(&f.l2).Mul(w0)).Add(l10)
		g0 = g0.Add(penalty0.Mul(loadAt(out0, toPenalties)))
		v0 := flush(get(&f.momentum).Mul(loadAt(out0, toVelocity))).Sub(get(&f.rate).Mul(g0))
		w0 = w0.Add(v0)
		w1, g1 := loadAt(out1, 0), sum1.Mul(get(&s.perPoint))
		l11 := ifLess(get(&zero), w1, get(&f.l1)).Sub(ifLess(w1, get(&zero), get(&f.l1)))
		penalty1 := flush(get(&f.l2).Mul(w1)).Add(l11)
		g1 = g1.Add(penalty1.Mul(loadAt(out1, toPenalties)))
		v1 := flush(get(&f.momentum).Mul(loadAt(out1, toVelocity))).Sub(get(&f.rate).Mul(g1))
		w1 = w1.Add(v1)
		storeAt(out0, 0, w0)
		storeAt(out0, toVelocity, v0)
		storeAt(out1, 0, w1)
		storeAt(out1, toVelocity, v1)
		put(&f.size, get(&f.size).Add(w0.Mul(w0).Add(w1.Mul(w1))))
		if i += 2; i >= len(s.cells) {
			return
		}
	}
}

func penalisedMove6(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0*number/number)).Mul(loadAt(b0, 0*rowStep))
		sum1 := vec(scalar(a1, 0*number/number)).Mul(loadAt(b1, 0*rowStep))
		sum0 = sum0.Add(vec(scalar(a0, 1*number/number)).Mul(loadAt(b0, 1*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1*number/number)).Mul(loadAt(b1, 1*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 2*number/number)).Mul(loadAt(b0, 2*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 2*number/number)).Mul(loadAt(b1, 2*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 3*number/number)).Mul(loadAt(b0, 3*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 3*number/number)).Mul(loadAt(b1, 3*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 4*number/number)).Mul(loadAt(b0, 4*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 4*number/number)).Mul(loadAt(b1, 4*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 5*number/number)).Mul(loadAt(b0, 5*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 5*number/number)).Mul(loadAt(b1, 5*rowStep)))
		w0, g0 := loadAt(out0, 0), sum0.Mul(get(&s.perPoint))
		l10 := ifLess(get(&zero), w0, get(&f.l1)).Sub(ifLess(w0, get(&zero), get(&f.l1)))
		penalty0 := flush(get(&f.l2).Mul(w0)).Add(l10)
		g0 = g0.Add(penalty0.Mul(loadAt(out0, toPenalties)))
		v0 := flush(get(&f.momentum).Mul(loadAt(out0, toVelocity))).Sub(get(&f.rate).Mul(g0))
		w0 = w0.Add(v0)
		w1, g1 := loadAt(out1, 0), sum1.Mul(get(&s.perPoint))
		l11 := ifLess(get(&zero), w1, get(&f.l1)).Sub(ifLess(w1, get(&zero), get(&f.l1)))
		penalty1 := flush(get(&f.l2).Mul(w1)).Add(l11)
		g1 = g1.Add(penalty1.Mul(loadAt(out1, toPenalties)))
		v1 := flush(get(&f.momentum).Mul(loadAt(out1, toVelocity))).Sub(get(&f.rate).Mul(g1))
		w1 = w1.Add(v1)
		storeAt(out0, 0, w0)
		storeAt(out0, toVelocity, v0)
		storeAt(out1, 0, w1)
		storeAt(out1, toVelocity, v1)
		put(&f.size, get(&f.size).Add(w0.Mul(w0).Add(w1.Mul(w1))))
		if i += 2; i >= len(s.cells) {
			return
		}
	}
}

func penalisedMove8(f *narrow, s *stage) {
	var _ vec
	_, _ = f.left, s.next // checks for nil once
	for i := 0; ; {
		c := (*[2]cell)(next(unsafe.Pointer(unsafe.SliceData(s.cells)), i*int(unsafe.Sizeof(cell{}))))
		out0, a0, b0 := c[0].out.pointer(), c[0].a.pointer(), c[0].b.pointer()
		out1, a1, b1 := c[1].out.pointer(), c[1].a.pointer(), c[1].b.pointer()
		sum0 := vec(scalar(a0, 0*number/number)).Mul(loadAt(b0, 0*rowStep))
		sum1 := vec(scalar(a1, 0*number/number)).Mul(loadAt(b1, 0*rowStep))
		sum0 = sum0.Add(vec(scalar(a0, 1*number/number)).Mul(loadAt(b0, 1*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 1*number/number)).Mul(loadAt(b1, 1*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 2*number/number)).Mul(loadAt(b0, 2*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 2*number/number)).Mul(loadAt(b1, 2*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 3*number/number)).Mul(loadAt(b0, 3*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 3*number/number)).Mul(loadAt(b1, 3*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 4*number/number)).Mul(loadAt(b0, 4*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 4*number/number)).Mul(loadAt(b1, 4*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 5*number/number)).Mul(loadAt(b0, 5*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 5*number/number)).Mul(loadAt(b1, 5*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 6*number/number)).Mul(loadAt(b0, 6*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 6*number/number)).Mul(loadAt(b1, 6*rowStep)))
		sum0 = sum0.Add(vec(scalar(a0, 7*number/number)).Mul(loadAt(b0, 7*rowStep)))
		sum1 = sum1.Add(vec(scalar(a1, 7*number/number)).Mul(loadAt(b1, 7*rowStep)))
		w0, g0 := loadAt(out0, 0), sum0.Mul(get(&s.perPoint))
		l10 := ifLess(get(&zero), w0, get(&f.l1)).Sub(ifLess(w0, get(&zero), get(&f.l1)))
		penalty0 := flush(get(&f.l2).Mul(w0)).Add(l10)
		g0 = g0.Add(penalty0.Mul(loadAt(out0, toPenalties)))
		v0 := flush(get(&f.momentum).Mul(loadAt(out0, toVelocity))).Sub(get(&f.rate).Mul(g0))
		w0 = w0.Add(v0)
		w1, g1 := loadAt(out1, 0), sum1.Mul(get(&s.perPoint))
		l11 := ifLess(get(&zero), w1, get(&f.l1)).Sub(ifLess(w1, get(&zero), get(&f.l1)))
		penalty1 := flush(get(&f.l2).Mul(w1)).Add(l11)
		g1 = g1.Add(penalty1.Mul(loadAt(out1, toPenalties)))
		v1 := flush(get(&f.momentum).Mul(loadAt(out1, toVelocity))).Sub(get(&f.rate).Mul(g1))
		w1 = w1.Add(v1)
		storeAt(out0, 0, w0)
		storeAt(out0, toVelocity, v0)
		storeAt(out1, 0, w1)
		storeAt(out1, toVelocity, v1)
		put(&f.size, get(&f.size).Add(w0.Mul(w0).Add(w1.Mul(w1))))
		if i += 2; i >= len(s.cells) {
			return
		}
	}
}

func newTinyForward(width int) tinyForward {
	var _ vec // has this function specialised, so that it lists specialised kernels
	return [...]tinyForward{1: tinyForward1, 2: tinyForward2, 3: tinyForward3, 4: tinyForward4}[width]
}

func tinyForward1(f *tinyReader, weights place, from, to int) {
	var v vec
	for i := 0; ; {
		w, x0, x1 := weights.pointer(), loadAt(f.columns[0], from*number+i), loadAt(f.columns[1], from*number+i)
		sum0 := vec(scalar(w, 2)).Add(vec(scalar(w, 0)).Mul(x0)).Add(vec(scalar(w, 1)).Mul(x1))
		t0 := sum0.Mul(get(&f.hidden.scale))
		r0 := t0.Sub(t0.Add(get(&rounder)).Sub(get(&rounder)))
		whole0 := exponentOf(saturate(t0).Add(get(&rounder)))
		square0 := r0.Mul(r0)
		even0 := square0.Add(get(&evenA)).Mul(square0.Add(get(&evenB)))
		odd0 := r0.Mul(get(&oddA)).Mul(square0.Add(get(&oddB)))
		p0, q0 := even0.Add(odd0).Mul(whole0), even0.Sub(odd0)
		o0 := ifLess(t0, get(&f.hidden.cut), q0).Sub(p0.Mul(get(&f.hidden.below))).Div(q0.Add(p0))
		sum := vec(scalar(w, 4)).Add(vec(scalar(w, 3)).Mul(o0))
		t := sum.Mul(get(&f.output.scale))
		r := t.Sub(t.Add(get(&rounder)).Sub(get(&rounder)))
		whole := exponentOf(saturate(t).Add(get(&rounder)))
		square := r.Mul(r)
		even := square.Add(get(&evenA)).Mul(square.Add(get(&evenB)))
		odd := r.Mul(get(&oddA)).Mul(square.Add(get(&oddB)))
		p, q := even.Add(odd).Mul(whole), even.Sub(odd)
		o := ifLess(t, get(&f.output.cut), q).Sub(p.Mul(get(&f.output.below))).Div(q.Add(p))
		storeAt(f.outputs, i, o)
		storeAt(f.sums, i, sum) // second, since a linear output shares its memory
		if i += bytes(1, v); i >= (to-from)*number {
			return
		}
	}
}

func tinyForward2(f *tinyReader, weights place, from, to int) {
	var v vec
	for i := 0; ; {
		w, x0, x1 := weights.pointer(), loadAt(f.columns[0], from*number+i), loadAt(f.columns[1], from*number+i)
		sum0 := vec(scalar(w, 2)).Add(vec(scalar(w, 0)).Mul(x0)).Add(vec(scalar(w, 1)).Mul(x1))
		t0 := sum0.Mul(get(&f.hidden.scale))
		r0 := t0.Sub(t0.Add(get(&rounder)).Sub(get(&rounder)))
		whole0 := exponentOf(saturate(t0).Add(get(&rounder)))
		square0 := r0.Mul(r0)
		even0 := square0.Add(get(&evenA)).Mul(square0.Add(get(&evenB)))
		odd0 := r0.Mul(get(&oddA)).Mul(square0.Add(get(&oddB)))
		p0, q0 := even0.Add(odd0).Mul(whole0), even0.Sub(odd0)
		o0 := ifLess(t0, get(&f.hidden.cut), q0).Sub(p0.Mul(get(&f.hidden.below))).Div(q0.Add(p0))
		sum1 := vec(scalar(w, 5)).Add(vec(scalar(w, 3)).Mul(x0)).Add(vec(scalar(w, 4)).Mul(x1))
		t1 := sum1.Mul(get(&f.hidden.scale))
		r1 := t1.Sub(t1.Add(get(&rounder)).Sub(get(&rounder)))
		whole1 := exponentOf(saturate(t1).Add(get(&rounder)))
		square1 := r1.Mul(r1)
		even1 := square1.Add(get(&evenA)).Mul(square1.Add(get(&evenB)))
		odd1 := r1.Mul(get(&oddA)).Mul(square1.Add(get(&oddB)))
		p1, q1 := even1.Add(odd1).Mul(whole1), even1.Sub(odd1)
		o1 := ifLess(t1, get(&f.hidden.cut), q1).Sub(p1.Mul(get(&f.hidden.below))).Div(q1.Add(p1))
		sum := vec(scalar(w, 8)).Add(vec(scalar(w, 6)).Mul(o0)).Add(vec(scalar(w, 7)).Mul(o1))
		t := sum.Mul(get(&f.output.scale))
		r := t.Sub(t.Add(get(&rounder)).Sub(get(&rounder)))
		whole := exponentOf(saturate(t).Add(get(&rounder)))
		square := r.Mul(r)
		even := square.Add(get(&evenA)).Mul(square.Add(get(&evenB)))
		odd := r.Mul(get(&oddA)).Mul(square.Add(get(&oddB)))
		p, q := even.Add(odd).Mul(whole), even.Sub(odd)
		o := ifLess(t, get(&f.output.cut), q).Sub(p.Mul(get(&f.output.below))).Div(q.Add(p))
		storeAt(f.outputs, i, o)
		storeAt(f.sums, i, sum) // second, since a linear output shares its memory
		if i += bytes(1, v); i >= (to-from)*number {
			return
		}
	}
}

func tinyForward3(f *tinyReader, weights place, from, to int) {
	var v vec
	for i := 0; ; {
		w, x0, x1 := weights.pointer(), loadAt(f.columns[0], from*number+i), loadAt(f.columns[1], from*number+i)
		sum0 := vec(scalar(w, 2)).Add(vec(scalar(w, 0)).Mul(x0)).Add(vec(scalar(w, 1)).Mul(x1))
		t0 := sum0.Mul(get(&f.hidden.scale))
		r0 := t0.Sub(t0.Add(get(&rounder)).Sub(get(&rounder)))
		whole0 := exponentOf(saturate(t0).Add(get(&rounder)))
		square0 := r0.Mul(r0)
		even0 := square0.Add(get(&evenA)).Mul(square0.Add(get(&evenB)))
		odd0 := r0.Mul(get(&oddA)).Mul(square0.Add(get(&oddB)))
		p0, q0 := even0.Add(odd0).Mul(whole0), even0.Sub(odd0)
		o0 := ifLess(t0, get(&f.hidden.cut), q0).Sub(p0.Mul(get(&f.hidden.below))).Div(q0.Add(p0))
		sum1 := vec(scalar(w, 5)).Add(vec(scalar(w, 3)).Mul(x0)).Add(vec(scalar(w, 4)).Mul(x1))
		t1 := sum1.Mul(get(&f.hidden.scale))
		r1 := t1.Sub(t1.Add(get(&rounder)).Sub(get(&rounder)))
		whole1 := exponentOf(saturate(t1).Add(get(&rounder)))
		square1 := r1.Mul(r1)
		even1 := square1.Add(get(&evenA)).Mul(square1.Add(get(&evenB)))
		odd1 := r1.Mul(get(&oddA)).Mul(square1.Add(get(&oddB)))
		p1, q1 := even1.Add(odd1).Mul(whole1), even1.Sub(odd1)
		o1 := ifLess(t1, get(&f.hidden.cut), q1).Sub(p1.Mul(get(&f.hidden.below))).Div(q1.Add(p1))
		sum2 := vec(scalar(w, 8)).Add(vec(scalar(w, 6)).Mul(x0)).Add(vec(scalar(w, 7)).Mul(x1))
		t2 := sum2.Mul(get(&f.hidden.scale))
		r2 := t2.Sub(t2.Add(get(&rounder)).Sub(get(&rounder)))
		whole2 := exponentOf(saturate(t2).Add(get(&rounder)))
		square2 := r2.Mul(r2)
		even2 := square2.Add(get(&evenA)).Mul(square2.Add(get(&evenB)))
		odd2 := r2.Mul(get(&oddA)).Mul(square2.Add(get(&oddB)))
		p2, q2 := even2.Add(odd2).Mul(whole2), even2.Sub(odd2)
		o2 := ifLess(t2, get(&f.hidden.cut), q2).Sub(p2.Mul(get(&f.hidden.below))).Div(q2.Add(p2))
		sum := vec(scalar(w, 12)).Add(vec(scalar(w, 9)).Mul(o0)).Add(vec(scalar(w, 10)).Mul(o1)).Add(vec(scalar(w, 11)).Mul(o2))
		t := sum.Mul(get(&f.output.scale))
		r := t.Sub(t.Add(get(&rounder)).Sub(get(&rounder)))
		whole := exponentOf(saturate(t).Add(get(&rounder)))
		square := r.Mul(r)
		even := square.Add(get(&evenA)).Mul(square.Add(get(&evenB)))
		odd := r.Mul(get(&oddA)).Mul(square.Add(get(&oddB)))
		p, q := even.Add(odd).Mul(whole), even.Sub(odd)
		o := ifLess(t, get(&f.output.cut), q).Sub(p.Mul(get(&f.output.below))).Div(q.Add(p))
		storeAt(f.outputs, i, o)
		storeAt(f.sums, i, sum) // second, since a linear output shares its memory
		if i += bytes(1, v); i >= (to-from)*number {
			return
		}
	}
}

func tinyForward4(f *tinyReader, weights place, from, to int) {
	var v vec
	for i := 0; ; {
		w, x0, x1 := weights.pointer(), loadAt(f.columns[0], from*number+i), loadAt(f.columns[1], from*number+i)
		sum0 := vec(scalar(w, 2)).Add(vec(scalar(w, 0)).Mul(x0)).Add(vec(scalar(w, 1)).Mul(x1))
		t0 := sum0.Mul(get(&f.hidden.scale))
		r0 := t0.Sub(t0.Add(get(&rounder)).Sub(get(&rounder)))
		whole0 := exponentOf(saturate(t0).Add(get(&rounder)))
		square0 := r0.Mul(r0)
		even0 := square0.Add(get(&evenA)).Mul(square0.Add(get(&evenB)))
		odd0 := r0.Mul(get(&oddA)).Mul(square0.Add(get(&oddB)))
		p0, q0 := even0.Add(odd0).Mul(whole0), even0.Sub(odd0)
		o0 := ifLess(t0, get(&f.hidden.cut), q0).Sub(p0.Mul(get(&f.hidden.below))).Div(q0.Add(p0))
		sum1 := vec(scalar(w, 5)).Add(vec(scalar(w, 3)).Mul(x0)).Add(vec(scalar(w, 4)).Mul(x1))
		t1 := sum1.Mul(get(&f.hidden.scale))
		r1 := t1.Sub(t1.Add(get(&rounder)).Sub(get(&rounder)))
		whole1 := exponentOf(saturate(t1).Add(get(&rounder)))
		square1 := r1.Mul(r1)
		even1 := square1.Add(get(&evenA)).Mul(square1.Add(get(&evenB)))
		odd1 := r1.Mul(get(&oddA)).Mul(square1.Add(get(&oddB)))
		p1, q1 := even1.Add(odd1).Mul(whole1), even1.Sub(odd1)
		o1 := ifLess(t1, get(&f.hidden.cut), q1).Sub(p1.Mul(get(&f.hidden.below))).Div(q1.Add(p1))
		sum2 := vec(scalar(w, 8)).Add(vec(scalar(w, 6)).Mul(x0)).Add(vec(scalar(w, 7)).Mul(x1))
		t2 := sum2.Mul(get(&f.hidden.scale))
		r2 := t2.Sub(t2.Add(get(&rounder)).Sub(get(&rounder)))
		whole2 := exponentOf(saturate(t2).Add(get(&rounder)))
		square2 := r2.Mul(r2)
		even2 := square2.Add(get(&evenA)).Mul(square2.Add(get(&evenB)))
		odd2 := r2.Mul(get(&oddA)).Mul(square2.Add(get(&oddB)))
		p2, q2 := even2.Add(odd2).Mul(whole2), even2.Sub(odd2)
		o2 := ifLess(t2, get(&f.hidden.cut), q2).Sub(p2.Mul(get(&f.hidden.below))).Div(q2.Add(p2))
		sum3 := vec(scalar(w, 11)).Add(vec(scalar(w, 9)).Mul(x0)).Add(vec(scalar(w, 10)).Mul(x1))
		t3 := sum3.Mul(get(&f.hidden.scale))
		r3 := t3.Sub(t3.Add(get(&rounder)).Sub(get(&rounder)))
		whole3 := exponentOf(saturate(t3).Add(get(&rounder)))
		square3 := r3.Mul(r3)
		even3 := square3.Add(get(&evenA)).Mul(square3.Add(get(&evenB)))
		odd3 := r3.Mul(get(&oddA)).Mul(square3.Add(get(&oddB)))
		p3, q3 := even3.Add(odd3).Mul(whole3), even3.Sub(odd3)
		o3 := ifLess(t3, get(&f.hidden.cut), q3).Sub(p3.Mul(get(&f.hidden.below))).Div(q3.Add(p3))
		sum := vec(scalar(w, 16)).Add(vec(scalar(w, 12)).Mul(o0)).Add(vec(scalar(w, 13)).Mul(o1)).Add(vec(scalar(w, 14)).Mul(o2)).Add(vec(scalar(w, 15)).Mul(o3))
		t := sum.Mul(get(&f.output.scale))
		r := t.Sub(t.Add(get(&rounder)).Sub(get(&rounder)))
		whole := exponentOf(saturate(t).Add(get(&rounder)))
		square := r.Mul(r)
		even := square.Add(get(&evenA)).Mul(square.Add(get(&evenB)))
		odd := r.Mul(get(&oddA)).Mul(square.Add(get(&oddB)))
		p, q := even.Add(odd).Mul(whole), even.Sub(odd)
		o := ifLess(t, get(&f.output.cut), q).Sub(p.Mul(get(&f.output.below))).Div(q.Add(p))
		storeAt(f.outputs, i, o)
		storeAt(f.sums, i, sum) // second, since a linear output shares its memory
		if i += bytes(1, v); i >= (to-from)*number {
			return
		}
	}
}
