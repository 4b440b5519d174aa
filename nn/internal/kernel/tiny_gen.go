// Code generated from the templates in gen. DO NOT EDIT.

package kernel

import (
	"math"

	"xorscope/nn/internal/logistic"
	"xorscope/nn/portable"
)

var tinyByShape = [maxTinyInputs + 1][maxTiny + 1]tinyKernels{
	1: {
		1: {descend: [updateKinds]tinyDescent{withMomentumDescent1x1, withMomentumDescent1x1}},
		2: {descend: [updateKinds]tinyDescent{withMomentumDescent1x2, withMomentumDescent1x2}},
		3: {descend: [updateKinds]tinyDescent{withMomentumDescent1x3, withMomentumDescent1x3}},
		4: {descend: [updateKinds]tinyDescent{withMomentumDescent1x4, withMomentumDescent1x4}},
	},
	2: {
		1: {tinyGradient2x1, [...]tinyDescent{plainDescent2x1, withMomentumDescent2x1, penalisedDescent2x1}},
		2: {tinyGradient2x2, [...]tinyDescent{plainDescent2x2, withMomentumDescent2x2, penalisedDescent2x2}},
		3: {tinyGradient2x3, [...]tinyDescent{plainDescent2x3, withMomentumDescent2x3, penalisedDescent2x3}},
		4: {tinyGradient2x4, [...]tinyDescent{plainDescent2x4, withMomentumDescent2x4, penalisedDescent2x4}},
	},
	3: {
		1: {descend: [updateKinds]tinyDescent{withMomentumDescent3x1, withMomentumDescent3x1}},
		2: {descend: [updateKinds]tinyDescent{withMomentumDescent3x2, withMomentumDescent3x2}},
		3: {descend: [updateKinds]tinyDescent{withMomentumDescent3x3, withMomentumDescent3x3}},
		4: {descend: [updateKinds]tinyDescent{withMomentumDescent3x4, withMomentumDescent3x4}},
	},
}

func withMomentumDescent1x1(n *tiny, weights, velocity []float64, points []int32, steps int, rule *Rule) bool {
	w, v, size := (*[4]float64)(weights), [4]float64(velocity), 0.0
	w0, w1, w2, w3 := w[0], w[1], w[2], w[3]
	for i := 0; ; {
		point := n.data.listed(points, i)
		x0 := *numberAt(n.data.inputs(), 1*point+0)
		sum0 := w1 + float64(w0*x0)
		t0 := float64(sum0 * n.hidden.scale)
		r0, power0 := t0-(t0+logistic.Rounder-logistic.Rounder), n.hidden.power(t0+logistic.Rounder)
		square0 := float64(r0 * r0)
		even0, odd0 := float64((square0+logistic.EvenA)*(square0+logistic.EvenB)), float64(r0*logistic.OddA*(square0+logistic.OddB))
		p0, q0 := even0+odd0, even0-odd0
		o0 := (q0 - float64(p0*fromBits(power0&n.hidden.belowMask))) / (q0 + float64(p0*fromBits(power0)))
		sum := w3 + float64(w2*o0)
		t := float64(sum * n.output.scale)
		r, power := t-(t+logistic.Rounder-logistic.Rounder), n.output.power(t+logistic.Rounder)
		square := float64(r * r)
		even, odd := float64((square+logistic.EvenA)*(square+logistic.EvenB)), float64(r*logistic.OddA*(square+logistic.OddB))
		p, q := even+odd, even-odd
		o := (q - float64(p*fromBits(power&n.output.belowMask))) / (q + float64(p*fromBits(power)))
		o = float64(n.squashed*o) + float64(n.linear*sum)
		m := float64(n.sloped * o)
		signal := float64((o - *numberAt(n.data.targets(), point)) * ((n.floor + m) * (1 - m)))
		signal0 := float64(w2 * signal * ((n.hidden.below + o0) * (1 - o0)))
		g0, g1 := float64(signal0*x0), signal0
		g2, g3 := float64(signal*o0), signal
		rate, momentum := rule.Rate, rule.Momentum
		v[0] = portable.Flush(momentum*v[0]) - float64(rate*g0)
		w0 += v[0]
		v[1] = portable.Flush(momentum*v[1]) - float64(rate*g1)
		w1 += v[1]
		v[2] = portable.Flush(momentum*v[2]) - float64(rate*g2)
		w2 += v[2]
		v[3] = portable.Flush(momentum*v[3]) - float64(rate*g3)
		w3 += v[3]
		size += w0*w0 + w1*w1 + w2*w2 + w3*w3
		i = (i + 1) & ((i + 1 - len(points)) >> 63)
		if steps--; steps <= 0 {
			break
		}
	}
	if !(size < rule.Limit*rule.Limit) {
		return false
	}
	*w, *(*[4]float64)(velocity) = [...]float64{w0, w1, w2, w3}, v
	return true
}

func withMomentumDescent1x2(n *tiny, weights, velocity []float64, points []int32, steps int, rule *Rule) bool {
	w, v, size := (*[7]float64)(weights), [7]float64(velocity), 0.0
	w0, w1, w2, w3, w4, w5, w6 := w[0], w[1], w[2], w[3], w[4], w[5], w[6]
	for i := 0; ; {
		point := n.data.listed(points, i)
		x0 := *numberAt(n.data.inputs(), 1*point+0)
		sum0 := w1 + float64(w0*x0)
		t0 := float64(sum0 * n.hidden.scale)
		r0, power0 := t0-(t0+logistic.Rounder-logistic.Rounder), n.hidden.power(t0+logistic.Rounder)
		square0 := float64(r0 * r0)
		even0, odd0 := float64((square0+logistic.EvenA)*(square0+logistic.EvenB)), float64(r0*logistic.OddA*(square0+logistic.OddB))
		p0, q0 := even0+odd0, even0-odd0
		o0 := (q0 - float64(p0*fromBits(power0&n.hidden.belowMask))) / (q0 + float64(p0*fromBits(power0)))
		sum1 := w3 + float64(w2*x0)
		t1 := float64(sum1 * n.hidden.scale)
		r1, power1 := t1-(t1+logistic.Rounder-logistic.Rounder), n.hidden.power(t1+logistic.Rounder)
		square1 := float64(r1 * r1)
		even1, odd1 := float64((square1+logistic.EvenA)*(square1+logistic.EvenB)), float64(r1*logistic.OddA*(square1+logistic.OddB))
		p1, q1 := even1+odd1, even1-odd1
		o1 := (q1 - float64(p1*fromBits(power1&n.hidden.belowMask))) / (q1 + float64(p1*fromBits(power1)))
		sum := w6 + float64(w4*o0) + float64(w5*o1)
		t := float64(sum * n.output.scale)
		r, power := t-(t+logistic.Rounder-logistic.Rounder), n.output.power(t+logistic.Rounder)
		square := float64(r * r)
		even, odd := float64((square+logistic.EvenA)*(square+logistic.EvenB)), float64(r*logistic.OddA*(square+logistic.OddB))
		p, q := even+odd, even-odd
		o := (q - float64(p*fromBits(power&n.output.belowMask))) / (q + float64(p*fromBits(power)))
		o = float64(n.squashed*o) + float64(n.linear*sum)
		m := float64(n.sloped * o)
		signal := float64((o - *numberAt(n.data.targets(), point)) * ((n.floor + m) * (1 - m)))
		signal0 := float64(w4 * signal * ((n.hidden.below + o0) * (1 - o0)))
		g0, g1 := float64(signal0*x0), signal0
		signal1 := float64(w5 * signal * ((n.hidden.below + o1) * (1 - o1)))
		g2, g3 := float64(signal1*x0), signal1
		g4, g5, g6 := float64(signal*o0), float64(signal*o1), signal
		rate, momentum := rule.Rate, rule.Momentum
		v[0] = portable.Flush(momentum*v[0]) - float64(rate*g0)
		w0 += v[0]
		v[1] = portable.Flush(momentum*v[1]) - float64(rate*g1)
		w1 += v[1]
		v[2] = portable.Flush(momentum*v[2]) - float64(rate*g2)
		w2 += v[2]
		v[3] = portable.Flush(momentum*v[3]) - float64(rate*g3)
		w3 += v[3]
		v[4] = portable.Flush(momentum*v[4]) - float64(rate*g4)
		w4 += v[4]
		v[5] = portable.Flush(momentum*v[5]) - float64(rate*g5)
		w5 += v[5]
		v[6] = portable.Flush(momentum*v[6]) - float64(rate*g6)
		w6 += v[6]
		size += w0*w0 + w1*w1 + w2*w2 + w3*w3 + w4*w4 + w5*w5 + w6*w6
		i = (i + 1) & ((i + 1 - len(points)) >> 63)
		if steps--; steps <= 0 {
			break
		}
	}
	if !(size < rule.Limit*rule.Limit) {
		return false
	}
	*w, *(*[7]float64)(velocity) = [...]float64{w0, w1, w2, w3, w4, w5, w6}, v
	return true
}

func withMomentumDescent1x3(n *tiny, weights, velocity []float64, points []int32, steps int, rule *Rule) bool {
	w, v, size := (*[10]float64)(weights), [10]float64(velocity), 0.0
	w0, w1, w2, w3, w4, w5, w6, w7, w8, w9 := w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8], w[9]
	for i := 0; ; {
		point := n.data.listed(points, i)
		x0 := *numberAt(n.data.inputs(), 1*point+0)
		sum0 := w1 + float64(w0*x0)
		t0 := float64(sum0 * n.hidden.scale)
		r0, power0 := t0-(t0+logistic.Rounder-logistic.Rounder), n.hidden.power(t0+logistic.Rounder)
		square0 := float64(r0 * r0)
		even0, odd0 := float64((square0+logistic.EvenA)*(square0+logistic.EvenB)), float64(r0*logistic.OddA*(square0+logistic.OddB))
		p0, q0 := even0+odd0, even0-odd0
		o0 := (q0 - float64(p0*fromBits(power0&n.hidden.belowMask))) / (q0 + float64(p0*fromBits(power0)))
		sum1 := w3 + float64(w2*x0)
		t1 := float64(sum1 * n.hidden.scale)
		r1, power1 := t1-(t1+logistic.Rounder-logistic.Rounder), n.hidden.power(t1+logistic.Rounder)
		square1 := float64(r1 * r1)
		even1, odd1 := float64((square1+logistic.EvenA)*(square1+logistic.EvenB)), float64(r1*logistic.OddA*(square1+logistic.OddB))
		p1, q1 := even1+odd1, even1-odd1
		o1 := (q1 - float64(p1*fromBits(power1&n.hidden.belowMask))) / (q1 + float64(p1*fromBits(power1)))
		sum2 := w5 + float64(w4*x0)
		t2 := float64(sum2 * n.hidden.scale)
		r2, power2 := t2-(t2+logistic.Rounder-logistic.Rounder), n.hidden.power(t2+logistic.Rounder)
		square2 := float64(r2 * r2)
		even2, odd2 := float64((square2+logistic.EvenA)*(square2+logistic.EvenB)), float64(r2*logistic.OddA*(square2+logistic.OddB))
		p2, q2 := even2+odd2, even2-odd2
		o2 := (q2 - float64(p2*fromBits(power2&n.hidden.belowMask))) / (q2 + float64(p2*fromBits(power2)))
		sum := w9 + float64(w6*o0) + float64(w7*o1) + float64(w8*o2)
		t := float64(sum * n.output.scale)
		r, power := t-(t+logistic.Rounder-logistic.Rounder), n.output.power(t+logistic.Rounder)
		square := float64(r * r)
		even, odd := float64((square+logistic.EvenA)*(square+logistic.EvenB)), float64(r*logistic.OddA*(square+logistic.OddB))
		p, q := even+odd, even-odd
		o := (q - float64(p*fromBits(power&n.output.belowMask))) / (q + float64(p*fromBits(power)))
		o = float64(n.squashed*o) + float64(n.linear*sum)
		m := float64(n.sloped * o)
		signal := float64((o - *numberAt(n.data.targets(), point)) * ((n.floor + m) * (1 - m)))
		signal0 := float64(w6 * signal * ((n.hidden.below + o0) * (1 - o0)))
		g0, g1 := float64(signal0*x0), signal0
		signal1 := float64(w7 * signal * ((n.hidden.below + o1) * (1 - o1)))
		g2, g3 := float64(signal1*x0), signal1
		signal2 := float64(w8 * signal * ((n.hidden.below + o2) * (1 - o2)))
		g4, g5 := float64(signal2*x0), signal2
		g6, g7, g8, g9 := float64(signal*o0), float64(signal*o1), float64(signal*o2), signal
		rate, momentum := rule.Rate, rule.Momentum
		v[0] = portable.Flush(momentum*v[0]) - float64(rate*g0)
		w0 += v[0]
		v[1] = portable.Flush(momentum*v[1]) - float64(rate*g1)
		w1 += v[1]
		v[2] = portable.Flush(momentum*v[2]) - float64(rate*g2)
		w2 += v[2]
		v[3] = portable.Flush(momentum*v[3]) - float64(rate*g3)
		w3 += v[3]
		v[4] = portable.Flush(momentum*v[4]) - float64(rate*g4)
		w4 += v[4]
		v[5] = portable.Flush(momentum*v[5]) - float64(rate*g5)
		w5 += v[5]
		v[6] = portable.Flush(momentum*v[6]) - float64(rate*g6)
		w6 += v[6]
		v[7] = portable.Flush(momentum*v[7]) - float64(rate*g7)
		w7 += v[7]
		v[8] = portable.Flush(momentum*v[8]) - float64(rate*g8)
		w8 += v[8]
		v[9] = portable.Flush(momentum*v[9]) - float64(rate*g9)
		w9 += v[9]
		size += w0*w0 + w1*w1 + w2*w2 + w3*w3 + w4*w4 + w5*w5 + w6*w6 + w7*w7 + w8*w8 + w9*w9
		i = (i + 1) & ((i + 1 - len(points)) >> 63)
		if steps--; steps <= 0 {
			break
		}
	}
	if !(size < rule.Limit*rule.Limit) {
		return false
	}
	*w, *(*[10]float64)(velocity) = [...]float64{w0, w1, w2, w3, w4, w5, w6, w7, w8, w9}, v
	return true
}

func withMomentumDescent1x4(n *tiny, weights, velocity []float64, points []int32, steps int, rule *Rule) bool {
	w, v, size := (*[13]float64)(weights), [13]float64(velocity), 0.0
	w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12 := w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8], w[9], w[10], w[11], w[12]
	for i := 0; ; {
		point := n.data.listed(points, i)
		x0 := *numberAt(n.data.inputs(), 1*point+0)
		sum0 := w1 + float64(w0*x0)
		t0 := float64(sum0 * n.hidden.scale)
		r0, power0 := t0-(t0+logistic.Rounder-logistic.Rounder), n.hidden.power(t0+logistic.Rounder)
		square0 := float64(r0 * r0)
		even0, odd0 := float64((square0+logistic.EvenA)*(square0+logistic.EvenB)), float64(r0*logistic.OddA*(square0+logistic.OddB))
		p0, q0 := even0+odd0, even0-odd0
		o0 := (q0 - float64(p0*fromBits(power0&n.hidden.belowMask))) / (q0 + float64(p0*fromBits(power0)))
		sum1 := w3 + float64(w2*x0)
		t1 := float64(sum1 * n.hidden.scale)
		r1, power1 := t1-(t1+logistic.Rounder-logistic.Rounder), n.hidden.power(t1+logistic.Rounder)
		square1 := float64(r1 * r1)
		even1, odd1 := float64((square1+logistic.EvenA)*(square1+logistic.EvenB)), float64(r1*logistic.OddA*(square1+logistic.OddB))
		p1, q1 := even1+odd1, even1-odd1
		o1 := (q1 - float64(p1*fromBits(power1&n.hidden.belowMask))) / (q1 + float64(p1*fromBits(power1)))
		sum2 := w5 + float64(w4*x0)
		t2 := float64(sum2 * n.hidden.scale)
		r2, power2 := t2-(t2+logistic.Rounder-logistic.Rounder), n.hidden.power(t2+logistic.Rounder)
		square2 := float64(r2 * r2)
		even2, odd2 := float64((square2+logistic.EvenA)*(square2+logistic.EvenB)), float64(r2*logistic.OddA*(square2+logistic.OddB))
		p2, q2 := even2+odd2, even2-odd2
		o2 := (q2 - float64(p2*fromBits(power2&n.hidden.belowMask))) / (q2 + float64(p2*fromBits(power2)))
		sum3 := w7 + float64(w6*x0)
		t3 := float64(sum3 * n.hidden.scale)
		r3, power3 := t3-(t3+logistic.Rounder-logistic.Rounder), n.hidden.power(t3+logistic.Rounder)
		square3 := float64(r3 * r3)
		even3, odd3 := float64((square3+logistic.EvenA)*(square3+logistic.EvenB)), float64(r3*logistic.OddA*(square3+logistic.OddB))
		p3, q3 := even3+odd3, even3-odd3
		o3 := (q3 - float64(p3*fromBits(power3&n.hidden.belowMask))) / (q3 + float64(p3*fromBits(power3)))
		sum := w12 + float64(w8*o0) + float64(w9*o1) + float64(w10*o2) + float64(w11*o3)
		t := float64(sum * n.output.scale)
		r, power := t-(t+logistic.Rounder-logistic.Rounder), n.output.power(t+logistic.Rounder)
		square := float64(r * r)
		even, odd := float64((square+logistic.EvenA)*(square+logistic.EvenB)), float64(r*logistic.OddA*(square+logistic.OddB))
		p, q := even+odd, even-odd
		o := (q - float64(p*fromBits(power&n.output.belowMask))) / (q + float64(p*fromBits(power)))
		o = float64(n.squashed*o) + float64(n.linear*sum)
		m := float64(n.sloped * o)
		signal := float64((o - *numberAt(n.data.targets(), point)) * ((n.floor + m) * (1 - m)))
		signal0 := float64(w8 * signal * ((n.hidden.below + o0) * (1 - o0)))
		g0, g1 := float64(signal0*x0), signal0
		signal1 := float64(w9 * signal * ((n.hidden.below + o1) * (1 - o1)))
		g2, g3 := float64(signal1*x0), signal1
		signal2 := float64(w10 * signal * ((n.hidden.below + o2) * (1 - o2)))
		g4, g5 := float64(signal2*x0), signal2
		signal3 := float64(w11 * signal * ((n.hidden.below + o3) * (1 - o3)))
		g6, g7 := float64(signal3*x0), signal3
		g8, g9, g10, g11, g12 := float64(signal*o0), float64(signal*o1), float64(signal*o2), float64(signal*o3), signal
		rate, momentum := rule.Rate, rule.Momentum
		v[0] = portable.Flush(momentum*v[0]) - float64(rate*g0)
		w0 += v[0]
		v[1] = portable.Flush(momentum*v[1]) - float64(rate*g1)
		w1 += v[1]
		v[2] = portable.Flush(momentum*v[2]) - float64(rate*g2)
		w2 += v[2]
		v[3] = portable.Flush(momentum*v[3]) - float64(rate*g3)
		w3 += v[3]
		v[4] = portable.Flush(momentum*v[4]) - float64(rate*g4)
		w4 += v[4]
		v[5] = portable.Flush(momentum*v[5]) - float64(rate*g5)
		w5 += v[5]
		v[6] = portable.Flush(momentum*v[6]) - float64(rate*g6)
		w6 += v[6]
		v[7] = portable.Flush(momentum*v[7]) - float64(rate*g7)
		w7 += v[7]
		v[8] = portable.Flush(momentum*v[8]) - float64(rate*g8)
		w8 += v[8]
		v[9] = portable.Flush(momentum*v[9]) - float64(rate*g9)
		w9 += v[9]
		v[10] = portable.Flush(momentum*v[10]) - float64(rate*g10)
		w10 += v[10]
		v[11] = portable.Flush(momentum*v[11]) - float64(rate*g11)
		w11 += v[11]
		v[12] = portable.Flush(momentum*v[12]) - float64(rate*g12)
		w12 += v[12]
		size += w0*w0 + w1*w1 + w2*w2 + w3*w3 + w4*w4 + w5*w5 + w6*w6 + w7*w7 + w8*w8 + w9*w9 + w10*w10 + w11*w11 + w12*w12
		i = (i + 1) & ((i + 1 - len(points)) >> 63)
		if steps--; steps <= 0 {
			break
		}
	}
	if !(size < rule.Limit*rule.Limit) {
		return false
	}
	*w, *(*[13]float64)(velocity) = [...]float64{w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12}, v
	return true
}

func tinyGradient2x1(n *tiny, weights, gradient []float64, points []int32) {
	w, total := (*[5]float64)(weights), (*[5]float64)(gradient)
	for i := 0; ; {
		point := n.data.listed(points, i)
		w0, w1, w2, w3, w4 := w[0], w[1], w[2], w[3], w[4]
		x0 := *numberAt(n.data.inputs(), 2*point+0)
		x1 := *numberAt(n.data.inputs(), 2*point+1)
		sum0 := w2 + float64(w0*x0) + float64(w1*x1)
		t0 := float64(sum0 * n.hidden.scale)
		r0, power0 := t0-(t0+logistic.Rounder-logistic.Rounder), n.hidden.power(t0+logistic.Rounder)
		square0 := float64(r0 * r0)
		even0, odd0 := float64((square0+logistic.EvenA)*(square0+logistic.EvenB)), float64(r0*logistic.OddA*(square0+logistic.OddB))
		p0, q0 := even0+odd0, even0-odd0
		o0 := (q0 - float64(p0*fromBits(power0&n.hidden.belowMask))) / (q0 + float64(p0*fromBits(power0)))
		sum := w4 + float64(w3*o0)
		t := float64(sum * n.output.scale)
		r, power := t-(t+logistic.Rounder-logistic.Rounder), n.output.power(t+logistic.Rounder)
		square := float64(r * r)
		even, odd := float64((square+logistic.EvenA)*(square+logistic.EvenB)), float64(r*logistic.OddA*(square+logistic.OddB))
		p, q := even+odd, even-odd
		o := (q - float64(p*fromBits(power&n.output.belowMask))) / (q + float64(p*fromBits(power)))
		o = float64(n.squashed*o) + float64(n.linear*sum)
		m := float64(n.sloped * o)
		signal := float64((o - *numberAt(n.data.targets(), point)) * ((n.floor + m) * (1 - m)))
		signal0 := float64(w3 * signal * ((n.hidden.below + o0) * (1 - o0)))
		g0, g1, g2 := float64(signal0*x0), float64(signal0*x1), signal0
		g3, g4 := float64(signal*o0), signal
		total[0] += g0
		total[1] += g1
		total[2] += g2
		total[3] += g3
		total[4] += g4
		if i++; i >= len(points) {
			return
		}
	}
}

func plainDescent2x1(n *tiny, weights, velocity []float64, points []int32, steps int, rule *Rule) bool {
	room := n.room(rule, steps)
	w, v := (*[5]float64)(weights), (*[5]float64)(velocity)
	w0, w1, w2, w3, w4 := w[0], w[1], w[2], w[3], w[4]
	if !(math.Sqrt(w0*w0+w1*w1+w2*w2+w3*w3+w4*w4) < room) {
		return false
	}
	for i := 0; ; {
		point := n.data.listed(points, i)
		x0 := *numberAt(n.data.inputs(), 2*point+0)
		x1 := *numberAt(n.data.inputs(), 2*point+1)
		sum0 := w2 + float64(w0*x0) + float64(w1*x1)
		t0 := float64(sum0 * n.hidden.scale)
		r0, power0 := t0-(t0+logistic.Rounder-logistic.Rounder), n.hidden.power(t0+logistic.Rounder)
		square0 := float64(r0 * r0)
		even0, odd0 := float64((square0+logistic.EvenA)*(square0+logistic.EvenB)), float64(r0*logistic.OddA*(square0+logistic.OddB))
		p0, q0 := even0+odd0, even0-odd0
		o0 := (q0 - float64(p0*fromBits(power0&n.hidden.belowMask))) / (q0 + float64(p0*fromBits(power0)))
		sum := w4 + float64(w3*o0)
		t := float64(sum * n.output.scale)
		r, power := t-(t+logistic.Rounder-logistic.Rounder), n.output.power(t+logistic.Rounder)
		square := float64(r * r)
		even, odd := float64((square+logistic.EvenA)*(square+logistic.EvenB)), float64(r*logistic.OddA*(square+logistic.OddB))
		p, q := even+odd, even-odd
		o := (q - float64(p*fromBits(power&n.output.belowMask))) / (q + float64(p*fromBits(power)))
		signal := float64((o - *numberAt(n.data.targets(), point)) * ((n.output.below + o) * (1 - o)))
		signal0 := float64(w3 * signal * ((n.hidden.below + o0) * (1 - o0)))
		g0, g1, g2 := float64(signal0*x0), float64(signal0*x1), signal0
		g3, g4 := float64(signal*o0), signal
		rate := rule.Rate
		v[0], w0 = rate*g0, w0-float64(rate*g0)
		v[1], w1 = rate*g1, w1-float64(rate*g1)
		v[2], w2 = rate*g2, w2-float64(rate*g2)
		v[3], w3 = rate*g3, w3-float64(rate*g3)
		v[4], w4 = rate*g4, w4-float64(rate*g4)
		i = (i + 1) & ((i + 1 - len(points)) >> 63)
		if steps--; steps <= 0 {
			break
		}
	}
	w[0], v[0] = w0+0, 0-v[0]
	w[1], v[1] = w1+0, 0-v[1]
	w[2], v[2] = w2+0, 0-v[2]
	w[3], v[3] = w3+0, 0-v[3]
	w[4], v[4] = w4+0, 0-v[4]
	return true
}

func withMomentumDescent2x1(n *tiny, weights, velocity []float64, points []int32, steps int, rule *Rule) bool {
	w, v, size := (*[5]float64)(weights), [5]float64(velocity), 0.0
	w0, w1, w2, w3, w4 := w[0], w[1], w[2], w[3], w[4]
	for i := 0; ; {
		point := n.data.listed(points, i)
		x0 := *numberAt(n.data.inputs(), 2*point+0)
		x1 := *numberAt(n.data.inputs(), 2*point+1)
		sum0 := w2 + float64(w0*x0) + float64(w1*x1)
		t0 := float64(sum0 * n.hidden.scale)
		r0, power0 := t0-(t0+logistic.Rounder-logistic.Rounder), n.hidden.power(t0+logistic.Rounder)
		square0 := float64(r0 * r0)
		even0, odd0 := float64((square0+logistic.EvenA)*(square0+logistic.EvenB)), float64(r0*logistic.OddA*(square0+logistic.OddB))
		p0, q0 := even0+odd0, even0-odd0
		o0 := (q0 - float64(p0*fromBits(power0&n.hidden.belowMask))) / (q0 + float64(p0*fromBits(power0)))
		sum := w4 + float64(w3*o0)
		t := float64(sum * n.output.scale)
		r, power := t-(t+logistic.Rounder-logistic.Rounder), n.output.power(t+logistic.Rounder)
		square := float64(r * r)
		even, odd := float64((square+logistic.EvenA)*(square+logistic.EvenB)), float64(r*logistic.OddA*(square+logistic.OddB))
		p, q := even+odd, even-odd
		o := (q - float64(p*fromBits(power&n.output.belowMask))) / (q + float64(p*fromBits(power)))
		o = float64(n.squashed*o) + float64(n.linear*sum)
		m := float64(n.sloped * o)
		signal := float64((o - *numberAt(n.data.targets(), point)) * ((n.floor + m) * (1 - m)))
		signal0 := float64(w3 * signal * ((n.hidden.below + o0) * (1 - o0)))
		g0, g1, g2 := float64(signal0*x0), float64(signal0*x1), signal0
		g3, g4 := float64(signal*o0), signal
		rate, momentum := rule.Rate, rule.Momentum
		v[0] = portable.Flush(momentum*v[0]) - float64(rate*g0)
		w0 += v[0]
		v[1] = portable.Flush(momentum*v[1]) - float64(rate*g1)
		w1 += v[1]
		v[2] = portable.Flush(momentum*v[2]) - float64(rate*g2)
		w2 += v[2]
		v[3] = portable.Flush(momentum*v[3]) - float64(rate*g3)
		w3 += v[3]
		v[4] = portable.Flush(momentum*v[4]) - float64(rate*g4)
		w4 += v[4]
		size += w0*w0 + w1*w1 + w2*w2 + w3*w3 + w4*w4
		i = (i + 1) & ((i + 1 - len(points)) >> 63)
		if steps--; steps <= 0 {
			break
		}
	}
	if !(size < rule.Limit*rule.Limit) {
		return false
	}
	*w, *(*[5]float64)(velocity) = [...]float64{w0, w1, w2, w3, w4}, v
	return true
}

func penalisedDescent2x1(n *tiny, weights, velocity []float64, points []int32, steps int, rule *Rule) bool {
	w, v, size := (*[5]float64)(weights), [5]float64(velocity), 0.0
	w0, w1, w2, w3, w4 := w[0], w[1], w[2], w[3], w[4]
	for i := 0; ; {
		point := n.data.listed(points, i)
		x0 := *numberAt(n.data.inputs(), 2*point+0)
		x1 := *numberAt(n.data.inputs(), 2*point+1)
		sum0 := w2 + float64(w0*x0) + float64(w1*x1)
		t0 := float64(sum0 * n.hidden.scale)
		r0, power0 := t0-(t0+logistic.Rounder-logistic.Rounder), n.hidden.power(t0+logistic.Rounder)
		square0 := float64(r0 * r0)
		even0, odd0 := float64((square0+logistic.EvenA)*(square0+logistic.EvenB)), float64(r0*logistic.OddA*(square0+logistic.OddB))
		p0, q0 := even0+odd0, even0-odd0
		o0 := (q0 - float64(p0*fromBits(power0&n.hidden.belowMask))) / (q0 + float64(p0*fromBits(power0)))
		sum := w4 + float64(w3*o0)
		t := float64(sum * n.output.scale)
		r, power := t-(t+logistic.Rounder-logistic.Rounder), n.output.power(t+logistic.Rounder)
		square := float64(r * r)
		even, odd := float64((square+logistic.EvenA)*(square+logistic.EvenB)), float64(r*logistic.OddA*(square+logistic.OddB))
		p, q := even+odd, even-odd
		o := (q - float64(p*fromBits(power&n.output.belowMask))) / (q + float64(p*fromBits(power)))
		o = float64(n.squashed*o) + float64(n.linear*sum)
		m := float64(n.sloped * o)
		signal := float64((o - *numberAt(n.data.targets(), point)) * ((n.floor + m) * (1 - m)))
		signal0 := float64(w3 * signal * ((n.hidden.below + o0) * (1 - o0)))
		g0, g1, g2 := float64(signal0*x0), float64(signal0*x1), signal0
		g3, g4 := float64(signal*o0), signal
		rate, momentum := rule.Rate, rule.Momentum
		l1, l2 := rule.L1, rule.L2
		g0 += portable.Flush(l2*w0) + timesSign(l1, w0)
		g1 += portable.Flush(l2*w1) + timesSign(l1, w1)
		g3 += portable.Flush(l2*w3) + timesSign(l1, w3)
		v[0] = portable.Flush(momentum*v[0]) - float64(rate*g0)
		w0 += v[0]
		v[1] = portable.Flush(momentum*v[1]) - float64(rate*g1)
		w1 += v[1]
		v[2] = portable.Flush(momentum*v[2]) - float64(rate*g2)
		w2 += v[2]
		v[3] = portable.Flush(momentum*v[3]) - float64(rate*g3)
		w3 += v[3]
		v[4] = portable.Flush(momentum*v[4]) - float64(rate*g4)
		w4 += v[4]
		size += w0*w0 + w1*w1 + w2*w2 + w3*w3 + w4*w4
		i = (i + 1) & ((i + 1 - len(points)) >> 63)
		if steps--; steps <= 0 {
			break
		}
	}
	if !(size < rule.Limit*rule.Limit) {
		return false
	}
	*w, *(*[5]float64)(velocity) = [...]float64{w0, w1, w2, w3, w4}, v
	return true
}

func tinyGradient2x2(n *tiny, weights, gradient []float64, points []int32) {
	w, total := (*[9]float64)(weights), (*[9]float64)(gradient)
	for i := 0; ; {
		point := n.data.listed(points, i)
		w0, w1, w2, w3, w4, w5, w6, w7, w8 := w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8]
		x0 := *numberAt(n.data.inputs(), 2*point+0)
		x1 := *numberAt(n.data.inputs(), 2*point+1)
		sum0 := w2 + float64(w0*x0) + float64(w1*x1)
		t0 := float64(sum0 * n.hidden.scale)
		r0, power0 := t0-(t0+logistic.Rounder-logistic.Rounder), n.hidden.power(t0+logistic.Rounder)
		square0 := float64(r0 * r0)
		even0, odd0 := float64((square0+logistic.EvenA)*(square0+logistic.EvenB)), float64(r0*logistic.OddA*(square0+logistic.OddB))
		p0, q0 := even0+odd0, even0-odd0
		o0 := (q0 - float64(p0*fromBits(power0&n.hidden.belowMask))) / (q0 + float64(p0*fromBits(power0)))
		sum1 := w5 + float64(w3*x0) + float64(w4*x1)
		t1 := float64(sum1 * n.hidden.scale)
		r1, power1 := t1-(t1+logistic.Rounder-logistic.Rounder), n.hidden.power(t1+logistic.Rounder)
		square1 := float64(r1 * r1)
		even1, odd1 := float64((square1+logistic.EvenA)*(square1+logistic.EvenB)), float64(r1*logistic.OddA*(square1+logistic.OddB))
		p1, q1 := even1+odd1, even1-odd1
		o1 := (q1 - float64(p1*fromBits(power1&n.hidden.belowMask))) / (q1 + float64(p1*fromBits(power1)))
		sum := w8 + float64(w6*o0) + float64(w7*o1)
		t := float64(sum * n.output.scale)
		r, power := t-(t+logistic.Rounder-logistic.Rounder), n.output.power(t+logistic.Rounder)
		square := float64(r * r)
		even, odd := float64((square+logistic.EvenA)*(square+logistic.EvenB)), float64(r*logistic.OddA*(square+logistic.OddB))
		p, q := even+odd, even-odd
		o := (q - float64(p*fromBits(power&n.output.belowMask))) / (q + float64(p*fromBits(power)))
		o = float64(n.squashed*o) + float64(n.linear*sum)
		m := float64(n.sloped * o)
		signal := float64((o - *numberAt(n.data.targets(), point)) * ((n.floor + m) * (1 - m)))
		signal0 := float64(w6 * signal * ((n.hidden.below + o0) * (1 - o0)))
		g0, g1, g2 := float64(signal0*x0), float64(signal0*x1), signal0
		signal1 := float64(w7 * signal * ((n.hidden.below + o1) * (1 - o1)))
		g3, g4, g5 := float64(signal1*x0), float64(signal1*x1), signal1
		g6, g7, g8 := float64(signal*o0), float64(signal*o1), signal
		total[0] += g0
		total[1] += g1
		total[2] += g2
		total[3] += g3
		total[4] += g4
		total[5] += g5
		total[6] += g6
		total[7] += g7
		total[8] += g8
		if i++; i >= len(points) {
			return
		}
	}
}

func plainDescent2x2(n *tiny, weights, velocity []float64, points []int32, steps int, rule *Rule) bool {
	room := n.room(rule, steps)
	w, v := (*[9]float64)(weights), (*[9]float64)(velocity)
	w0, w1, w2, w3, w4, w5, w6, w7, w8 := w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8]
	if !(math.Sqrt(w0*w0+w1*w1+w2*w2+w3*w3+w4*w4+w5*w5+w6*w6+w7*w7+w8*w8) < room) {
		return false
	}
	for i := 0; ; {
		point := n.data.listed(points, i)
		x0 := *numberAt(n.data.inputs(), 2*point+0)
		x1 := *numberAt(n.data.inputs(), 2*point+1)
		sum0 := w2 + float64(w0*x0) + float64(w1*x1)
		t0 := float64(sum0 * n.hidden.scale)
		r0, power0 := t0-(t0+logistic.Rounder-logistic.Rounder), n.hidden.power(t0+logistic.Rounder)
		square0 := float64(r0 * r0)
		even0, odd0 := float64((square0+logistic.EvenA)*(square0+logistic.EvenB)), float64(r0*logistic.OddA*(square0+logistic.OddB))
		p0, q0 := even0+odd0, even0-odd0
		o0 := (q0 - float64(p0*fromBits(power0&n.hidden.belowMask))) / (q0 + float64(p0*fromBits(power0)))
		sum1 := w5 + float64(w3*x0) + float64(w4*x1)
		t1 := float64(sum1 * n.hidden.scale)
		r1, power1 := t1-(t1+logistic.Rounder-logistic.Rounder), n.hidden.power(t1+logistic.Rounder)
		square1 := float64(r1 * r1)
		even1, odd1 := float64((square1+logistic.EvenA)*(square1+logistic.EvenB)), float64(r1*logistic.OddA*(square1+logistic.OddB))
		p1, q1 := even1+odd1, even1-odd1
		o1 := (q1 - float64(p1*fromBits(power1&n.hidden.belowMask))) / (q1 + float64(p1*fromBits(power1)))
		sum := w8 + float64(w6*o0) + float64(w7*o1)
		t := float64(sum * n.output.scale)
		r, power := t-(t+logistic.Rounder-logistic.Rounder), n.output.power(t+logistic.Rounder)
		square := float64(r * r)
		even, odd := float64((square+logistic.EvenA)*(square+logistic.EvenB)), float64(r*logistic.OddA*(square+logistic.OddB))
		p, q := even+odd, even-odd
		o := (q - float64(p*fromBits(power&n.output.belowMask))) / (q + float64(p*fromBits(power)))
		signal := float64((o - *numberAt(n.data.targets(), point)) * ((n.output.below + o) * (1 - o)))
		signal0 := float64(w6 * signal * ((n.hidden.below + o0) * (1 - o0)))
		g0, g1, g2 := float64(signal0*x0), float64(signal0*x1), signal0
		signal1 := float64(w7 * signal * ((n.hidden.below + o1) * (1 - o1)))
		g3, g4, g5 := float64(signal1*x0), float64(signal1*x1), signal1
		g6, g7, g8 := float64(signal*o0), float64(signal*o1), signal
		rate := rule.Rate
		v[0], w0 = rate*g0, w0-float64(rate*g0)
		v[1], w1 = rate*g1, w1-float64(rate*g1)
		v[2], w2 = rate*g2, w2-float64(rate*g2)
		v[3], w3 = rate*g3, w3-float64(rate*g3)
		v[4], w4 = rate*g4, w4-float64(rate*g4)
		v[5], w5 = rate*g5, w5-float64(rate*g5)
		v[6], w6 = rate*g6, w6-float64(rate*g6)
		v[7], w7 = rate*g7, w7-float64(rate*g7)
		v[8], w8 = rate*g8, w8-float64(rate*g8)
		i = (i + 1) & ((i + 1 - len(points)) >> 63)
		if steps--; steps <= 0 {
			break
		}
	}
	w[0], v[0] = w0+0, 0-v[0]
	w[1], v[1] = w1+0, 0-v[1]
	w[2], v[2] = w2+0, 0-v[2]
	w[3], v[3] = w3+0, 0-v[3]
	w[4], v[4] = w4+0, 0-v[4]
	w[5], v[5] = w5+0, 0-v[5]
	w[6], v[6] = w6+0, 0-v[6]
	w[7], v[7] = w7+0, 0-v[7]
	w[8], v[8] = w8+0, 0-v[8]
	return true
}

func withMomentumDescent2x2(n *tiny, weights, velocity []float64, points []int32, steps int, rule *Rule) bool {
	w, v, size := (*[9]float64)(weights), [9]float64(velocity), 0.0
	w0, w1, w2, w3, w4, w5, w6, w7, w8 := w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8]
	for i := 0; ; {
		point := n.data.listed(points, i)
		x0 := *numberAt(n.data.inputs(), 2*point+0)
		x1 := *numberAt(n.data.inputs(), 2*point+1)
		sum0 := w2 + float64(w0*x0) + float64(w1*x1)
		t0 := float64(sum0 * n.hidden.scale)
		r0, power0 := t0-(t0+logistic.Rounder-logistic.Rounder), n.hidden.power(t0+logistic.Rounder)
		square0 := float64(r0 * r0)
		even0, odd0 := float64((square0+logistic.EvenA)*(square0+logistic.EvenB)), float64(r0*logistic.OddA*(square0+logistic.OddB))
		p0, q0 := even0+odd0, even0-odd0
		o0 := (q0 - float64(p0*fromBits(power0&n.hidden.belowMask))) / (q0 + float64(p0*fromBits(power0)))
		sum1 := w5 + float64(w3*x0) + float64(w4*x1)
		t1 := float64(sum1 * n.hidden.scale)
		r1, power1 := t1-(t1+logistic.Rounder-logistic.Rounder), n.hidden.power(t1+logistic.Rounder)
		square1 := float64(r1 * r1)
		even1, odd1 := float64((square1+logistic.EvenA)*(square1+logistic.EvenB)), float64(r1*logistic.OddA*(square1+logistic.OddB))
		p1, q1 := even1+odd1, even1-odd1
		o1 := (q1 - float64(p1*fromBits(power1&n.hidden.belowMask))) / (q1 + float64(p1*fromBits(power1)))
		sum := w8 + float64(w6*o0) + float64(w7*o1)
		t := float64(sum * n.output.scale)
		r, power := t-(t+logistic.Rounder-logistic.Rounder), n.output.power(t+logistic.Rounder)
		square := float64(r * r)
		even, odd := float64((square+logistic.EvenA)*(square+logistic.EvenB)), float64(r*logistic.OddA*(square+logistic.OddB))
		p, q := even+odd, even-odd
		o := (q - float64(p*fromBits(power&n.output.belowMask))) / (q + float64(p*fromBits(power)))
		o = float64(n.squashed*o) + float64(n.linear*sum)
		m := float64(n.sloped * o)
		signal := float64((o - *numberAt(n.data.targets(), point)) * ((n.floor + m) * (1 - m)))
		signal0 := float64(w6 * signal * ((n.hidden.below + o0) * (1 - o0)))
		g0, g1, g2 := float64(signal0*x0), float64(signal0*x1), signal0
		signal1 := float64(w7 * signal * ((n.hidden.below + o1) * (1 - o1)))
		g3, g4, g5 := float64(signal1*x0), float64(signal1*x1), signal1
		g6, g7, g8 := float64(signal*o0), float64(signal*o1), signal
		rate, momentum := rule.Rate, rule.Momentum
		v[0] = portable.Flush(momentum*v[0]) - float64(rate*g0)
		w0 += v[0]
		v[1] = portable.Flush(momentum*v[1]) - float64(rate*g1)
		w1 += v[1]
		v[2] = portable.Flush(momentum*v[2]) - float64(rate*g2)
		w2 += v[2]
		v[3] = portable.Flush(momentum*v[3]) - float64(rate*g3)
		w3 += v[3]
		v[4] = portable.Flush(momentum*v[4]) - float64(rate*g4)
		w4 += v[4]
		v[5] = portable.Flush(momentum*v[5]) - float64(rate*g5)
		w5 += v[5]
		v[6] = portable.Flush(momentum*v[6]) - float64(rate*g6)
		w6 += v[6]
		v[7] = portable.Flush(momentum*v[7]) - float64(rate*g7)
		w7 += v[7]
		v[8] = portable.Flush(momentum*v[8]) - float64(rate*g8)
		w8 += v[8]
		size += w0*w0 + w1*w1 + w2*w2 + w3*w3 + w4*w4 + w5*w5 + w6*w6 + w7*w7 + w8*w8
		i = (i + 1) & ((i + 1 - len(points)) >> 63)
		if steps--; steps <= 0 {
			break
		}
	}
	if !(size < rule.Limit*rule.Limit) {
		return false
	}
	*w, *(*[9]float64)(velocity) = [...]float64{w0, w1, w2, w3, w4, w5, w6, w7, w8}, v
	return true
}

func penalisedDescent2x2(n *tiny, weights, velocity []float64, points []int32, steps int, rule *Rule) bool {
	w, v, size := (*[9]float64)(weights), [9]float64(velocity), 0.0
	w0, w1, w2, w3, w4, w5, w6, w7, w8 := w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8]
	for i := 0; ; {
		point := n.data.listed(points, i)
		x0 := *numberAt(n.data.inputs(), 2*point+0)
		x1 := *numberAt(n.data.inputs(), 2*point+1)
		sum0 := w2 + float64(w0*x0) + float64(w1*x1)
		t0 := float64(sum0 * n.hidden.scale)
		r0, power0 := t0-(t0+logistic.Rounder-logistic.Rounder), n.hidden.power(t0+logistic.Rounder)
		square0 := float64(r0 * r0)
		even0, odd0 := float64((square0+logistic.EvenA)*(square0+logistic.EvenB)), float64(r0*logistic.OddA*(square0+logistic.OddB))
		p0, q0 := even0+odd0, even0-odd0
		o0 := (q0 - float64(p0*fromBits(power0&n.hidden.belowMask))) / (q0 + float64(p0*fromBits(power0)))
		sum1 := w5 + float64(w3*x0) + float64(w4*x1)
		t1 := float64(sum1 * n.hidden.scale)
		r1, power1 := t1-(t1+logistic.Rounder-logistic.Rounder), n.hidden.power(t1+logistic.Rounder)
		square1 := float64(r1 * r1)
		even1, odd1 := float64((square1+logistic.EvenA)*(square1+logistic.EvenB)), float64(r1*logistic.OddA*(square1+logistic.OddB))
		p1, q1 := even1+odd1, even1-odd1
		o1 := (q1 - float64(p1*fromBits(power1&n.hidden.belowMask))) / (q1 + float64(p1*fromBits(power1)))
		sum := w8 + float64(w6*o0) + float64(w7*o1)
		t := float64(sum * n.output.scale)
		r, power := t-(t+logistic.Rounder-logistic.Rounder), n.output.power(t+logistic.Rounder)
		square := float64(r * r)
		even, odd := float64((square+logistic.EvenA)*(square+logistic.EvenB)), float64(r*logistic.OddA*(square+logistic.OddB))
		p, q := even+odd, even-odd
		o := (q - float64(p*fromBits(power&n.output.belowMask))) / (q + float64(p*fromBits(power)))
		o = float64(n.squashed*o) + float64(n.linear*sum)
		m := float64(n.sloped * o)
		signal := float64((o - *numberAt(n.data.targets(), point)) * ((n.floor + m) * (1 - m)))
		signal0 := float64(w6 * signal * ((n.hidden.below + o0) * (1 - o0)))
		g0, g1, g2 := float64(signal0*x0), float64(signal0*x1), signal0
		signal1 := float64(w7 * signal * ((n.hidden.below + o1) * (1 - o1)))
		g3, g4, g5 := float64(signal1*x0), float64(signal1*x1), signal1
		g6, g7, g8 := float64(signal*o0), float64(signal*o1), signal
		rate, momentum := rule.Rate, rule.Momentum
		l1, l2 := rule.L1, rule.L2
		g0 += portable.Flush(l2*w0) + timesSign(l1, w0)
		g1 += portable.Flush(l2*w1) + timesSign(l1, w1)
		g6 += portable.Flush(l2*w6) + timesSign(l1, w6)
		g3 += portable.Flush(l2*w3) + timesSign(l1, w3)
		g4 += portable.Flush(l2*w4) + timesSign(l1, w4)
		g7 += portable.Flush(l2*w7) + timesSign(l1, w7)
		v[0] = portable.Flush(momentum*v[0]) - float64(rate*g0)
		w0 += v[0]
		v[1] = portable.Flush(momentum*v[1]) - float64(rate*g1)
		w1 += v[1]
		v[2] = portable.Flush(momentum*v[2]) - float64(rate*g2)
		w2 += v[2]
		v[3] = portable.Flush(momentum*v[3]) - float64(rate*g3)
		w3 += v[3]
		v[4] = portable.Flush(momentum*v[4]) - float64(rate*g4)
		w4 += v[4]
		v[5] = portable.Flush(momentum*v[5]) - float64(rate*g5)
		w5 += v[5]
		v[6] = portable.Flush(momentum*v[6]) - float64(rate*g6)
		w6 += v[6]
		v[7] = portable.Flush(momentum*v[7]) - float64(rate*g7)
		w7 += v[7]
		v[8] = portable.Flush(momentum*v[8]) - float64(rate*g8)
		w8 += v[8]
		size += w0*w0 + w1*w1 + w2*w2 + w3*w3 + w4*w4 + w5*w5 + w6*w6 + w7*w7 + w8*w8
		i = (i + 1) & ((i + 1 - len(points)) >> 63)
		if steps--; steps <= 0 {
			break
		}
	}
	if !(size < rule.Limit*rule.Limit) {
		return false
	}
	*w, *(*[9]float64)(velocity) = [...]float64{w0, w1, w2, w3, w4, w5, w6, w7, w8}, v
	return true
}

func tinyGradient2x3(n *tiny, weights, gradient []float64, points []int32) {
	w, total := (*[13]float64)(weights), (*[13]float64)(gradient)
	for i := 0; ; {
		point := n.data.listed(points, i)
		w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12 := w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8], w[9], w[10], w[11], w[12]
		x0 := *numberAt(n.data.inputs(), 2*point+0)
		x1 := *numberAt(n.data.inputs(), 2*point+1)
		sum0 := w2 + float64(w0*x0) + float64(w1*x1)
		t0 := float64(sum0 * n.hidden.scale)
		r0, power0 := t0-(t0+logistic.Rounder-logistic.Rounder), n.hidden.power(t0+logistic.Rounder)
		square0 := float64(r0 * r0)
		even0, odd0 := float64((square0+logistic.EvenA)*(square0+logistic.EvenB)), float64(r0*logistic.OddA*(square0+logistic.OddB))
		p0, q0 := even0+odd0, even0-odd0
		o0 := (q0 - float64(p0*fromBits(power0&n.hidden.belowMask))) / (q0 + float64(p0*fromBits(power0)))
		sum1 := w5 + float64(w3*x0) + float64(w4*x1)
		t1 := float64(sum1 * n.hidden.scale)
		r1, power1 := t1-(t1+logistic.Rounder-logistic.Rounder), n.hidden.power(t1+logistic.Rounder)
		square1 := float64(r1 * r1)
		even1, odd1 := float64((square1+logistic.EvenA)*(square1+logistic.EvenB)), float64(r1*logistic.OddA*(square1+logistic.OddB))
		p1, q1 := even1+odd1, even1-odd1
		o1 := (q1 - float64(p1*fromBits(power1&n.hidden.belowMask))) / (q1 + float64(p1*fromBits(power1)))
		sum2 := w8 + float64(w6*x0) + float64(w7*x1)
		t2 := float64(sum2 * n.hidden.scale)
		r2, power2 := t2-(t2+logistic.Rounder-logistic.Rounder), n.hidden.power(t2+logistic.Rounder)
		square2 := float64(r2 * r2)
		even2, odd2 := float64((square2+logistic.EvenA)*(square2+logistic.EvenB)), float64(r2*logistic.OddA*(square2+logistic.OddB))
		p2, q2 := even2+odd2, even2-odd2
		o2 := (q2 - float64(p2*fromBits(power2&n.hidden.belowMask))) / (q2 + float64(p2*fromBits(power2)))
		sum := w12 + float64(w9*o0) + float64(w10*o1) + float64(w11*o2)
		t := float64(sum * n.output.scale)
		r, power := t-(t+logistic.Rounder-logistic.Rounder), n.output.power(t+logistic.Rounder)
		square := float64(r * r)
		even, odd := float64((square+logistic.EvenA)*(square+logistic.EvenB)), float64(r*logistic.OddA*(square+logistic.OddB))
		p, q := even+odd, even-odd
		o := (q - float64(p*fromBits(power&n.output.belowMask))) / (q + float64(p*fromBits(power)))
		o = float64(n.squashed*o) + float64(n.linear*sum)
		m := float64(n.sloped * o)
		signal := float64((o - *numberAt(n.data.targets(), point)) * ((n.floor + m) * (1 - m)))
		signal0 := float64(w9 * signal * ((n.hidden.below + o0) * (1 - o0)))
		g0, g1, g2 := float64(signal0*x0), float64(signal0*x1), signal0
		signal1 := float64(w10 * signal * ((n.hidden.below + o1) * (1 - o1)))
		g3, g4, g5 := float64(signal1*x0), float64(signal1*x1), signal1
		signal2 := float64(w11 * signal * ((n.hidden.below + o2) * (1 - o2)))
		g6, g7, g8 := float64(signal2*x0), float64(signal2*x1), signal2
		g9, g10, g11, g12 := float64(signal*o0), float64(signal*o1), float64(signal*o2), signal
		total[0] += g0
		total[1] += g1
		total[2] += g2
		total[3] += g3
		total[4] += g4
		total[5] += g5
		total[6] += g6
		total[7] += g7
		total[8] += g8
		total[9] += g9
		total[10] += g10
		total[11] += g11
		total[12] += g12
		if i++; i >= len(points) {
			return
		}
	}
}

func plainDescent2x3(n *tiny, weights, velocity []float64, points []int32, steps int, rule *Rule) bool {
	room := n.room(rule, steps)
	w, v := (*[13]float64)(weights), (*[13]float64)(velocity)
	w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12 := w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8], w[9], w[10], w[11], w[12]
	if !(math.Sqrt(w0*w0+w1*w1+w2*w2+w3*w3+w4*w4+w5*w5+w6*w6+w7*w7+w8*w8+w9*w9+w10*w10+w11*w11+w12*w12) < room) {
		return false
	}
	for i := 0; ; {
		point := n.data.listed(points, i)
		x0 := *numberAt(n.data.inputs(), 2*point+0)
		x1 := *numberAt(n.data.inputs(), 2*point+1)
		sum0 := w2 + float64(w0*x0) + float64(w1*x1)
		t0 := float64(sum0 * n.hidden.scale)
		r0, power0 := t0-(t0+logistic.Rounder-logistic.Rounder), n.hidden.power(t0+logistic.Rounder)
		square0 := float64(r0 * r0)
		even0, odd0 := float64((square0+logistic.EvenA)*(square0+logistic.EvenB)), float64(r0*logistic.OddA*(square0+logistic.OddB))
		p0, q0 := even0+odd0, even0-odd0
		o0 := (q0 - float64(p0*fromBits(power0&n.hidden.belowMask))) / (q0 + float64(p0*fromBits(power0)))
		sum1 := w5 + float64(w3*x0) + float64(w4*x1)
		t1 := float64(sum1 * n.hidden.scale)
		r1, power1 := t1-(t1+logistic.Rounder-logistic.Rounder), n.hidden.power(t1+logistic.Rounder)
		square1 := float64(r1 * r1)
		even1, odd1 := float64((square1+logistic.EvenA)*(square1+logistic.EvenB)), float64(r1*logistic.OddA*(square1+logistic.OddB))
		p1, q1 := even1+odd1, even1-odd1
		o1 := (q1 - float64(p1*fromBits(power1&n.hidden.belowMask))) / (q1 + float64(p1*fromBits(power1)))
		sum2 := w8 + float64(w6*x0) + float64(w7*x1)
		t2 := float64(sum2 * n.hidden.scale)
		r2, power2 := t2-(t2+logistic.Rounder-logistic.Rounder), n.hidden.power(t2+logistic.Rounder)
		square2 := float64(r2 * r2)
		even2, odd2 := float64((square2+logistic.EvenA)*(square2+logistic.EvenB)), float64(r2*logistic.OddA*(square2+logistic.OddB))
		p2, q2 := even2+odd2, even2-odd2
		o2 := (q2 - float64(p2*fromBits(power2&n.hidden.belowMask))) / (q2 + float64(p2*fromBits(power2)))
		sum := w12 + float64(w9*o0) + float64(w10*o1) + float64(w11*o2)
		t := float64(sum * n.output.scale)
		r, power := t-(t+logistic.Rounder-logistic.Rounder), n.output.power(t+logistic.Rounder)
		square := float64(r * r)
		even, odd := float64((square+logistic.EvenA)*(square+logistic.EvenB)), float64(r*logistic.OddA*(square+logistic.OddB))
		p, q := even+odd, even-odd
		o := (q - float64(p*fromBits(power&n.output.belowMask))) / (q + float64(p*fromBits(power)))
		signal := float64((o - *numberAt(n.data.targets(), point)) * ((n.output.below + o) * (1 - o)))
		signal0 := float64(w9 * signal * ((n.hidden.below + o0) * (1 - o0)))
		g0, g1, g2 := float64(signal0*x0), float64(signal0*x1), signal0
		signal1 := float64(w10 * signal * ((n.hidden.below + o1) * (1 - o1)))
		g3, g4, g5 := float64(signal1*x0), float64(signal1*x1), signal1
		signal2 := float64(w11 * signal * ((n.hidden.below + o2) * (1 - o2)))
		g6, g7, g8 := float64(signal2*x0), float64(signal2*x1), signal2
		g9, g10, g11, g12 := float64(signal*o0), float64(signal*o1), float64(signal*o2), signal
		rate := rule.Rate
		v[0], w0 = rate*g0, w0-float64(rate*g0)
		v[1], w1 = rate*g1, w1-float64(rate*g1)
		v[2], w2 = rate*g2, w2-float64(rate*g2)
		v[3], w3 = rate*g3, w3-float64(rate*g3)
		v[4], w4 = rate*g4, w4-float64(rate*g4)
		v[5], w5 = rate*g5, w5-float64(rate*g5)
		v[6], w6 = rate*g6, w6-float64(rate*g6)
		v[7], w7 = rate*g7, w7-float64(rate*g7)
		v[8], w8 = rate*g8, w8-float64(rate*g8)
		v[9], w9 = rate*g9, w9-float64(rate*g9)
		v[10], w10 = rate*g10, w10-float64(rate*g10)
		v[11], w11 = rate*g11, w11-float64(rate*g11)
		v[12], w12 = rate*g12, w12-float64(rate*g12)
		i = (i + 1) & ((i + 1 - len(points)) >> 63)
		if steps--; steps <= 0 {
			break
		}
	}
	w[0], v[0] = w0+0, 0-v[0]
	w[1], v[1] = w1+0, 0-v[1]
	w[2], v[2] = w2+0, 0-v[2]
	w[3], v[3] = w3+0, 0-v[3]
	w[4], v[4] = w4+0, 0-v[4]
	w[5], v[5] = w5+0, 0-v[5]
	w[6], v[6] = w6+0, 0-v[6]
	w[7], v[7] = w7+0, 0-v[7]
	w[8], v[8] = w8+0, 0-v[8]
	w[9], v[9] = w9+0, 0-v[9]
	w[10], v[10] = w10+0, 0-v[10]
	w[11], v[11] = w11+0, 0-v[11]
	w[12], v[12] = w12+0, 0-v[12]
	return true
}

func withMomentumDescent2x3(n *tiny, weights, velocity []float64, points []int32, steps int, rule *Rule) bool {
	w, v, size := (*[13]float64)(weights), [13]float64(velocity), 0.0
	w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12 := w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8], w[9], w[10], w[11], w[12]
	for i := 0; ; {
		point := n.data.listed(points, i)
		x0 := *numberAt(n.data.inputs(), 2*point+0)
		x1 := *numberAt(n.data.inputs(), 2*point+1)
		sum0 := w2 + float64(w0*x0) + float64(w1*x1)
		t0 := float64(sum0 * n.hidden.scale)
		r0, power0 := t0-(t0+logistic.Rounder-logistic.Rounder), n.hidden.power(t0+logistic.Rounder)
		square0 := float64(r0 * r0)
		even0, odd0 := float64((square0+logistic.EvenA)*(square0+logistic.EvenB)), float64(r0*logistic.OddA*(square0+logistic.OddB))
		p0, q0 := even0+odd0, even0-odd0
		o0 := (q0 - float64(p0*fromBits(power0&n.hidden.belowMask))) / (q0 + float64(p0*fromBits(power0)))
		sum1 := w5 + float64(w3*x0) + float64(w4*x1)
		t1 := float64(sum1 * n.hidden.scale)
		r1, power1 := t1-(t1+logistic.Rounder-logistic.Rounder), n.hidden.power(t1+logistic.Rounder)
		square1 := float64(r1 * r1)
		even1, odd1 := float64((square1+logistic.EvenA)*(square1+logistic.EvenB)), float64(r1*logistic.OddA*(square1+logistic.OddB))
		p1, q1 := even1+odd1, even1-odd1
		o1 := (q1 - float64(p1*fromBits(power1&n.hidden.belowMask))) / (q1 + float64(p1*fromBits(power1)))
		sum2 := w8 + float64(w6*x0) + float64(w7*x1)
		t2 := float64(sum2 * n.hidden.scale)
		r2, power2 := t2-(t2+logistic.Rounder-logistic.Rounder), n.hidden.power(t2+logistic.Rounder)
		square2 := float64(r2 * r2)
		even2, odd2 := float64((square2+logistic.EvenA)*(square2+logistic.EvenB)), float64(r2*logistic.OddA*(square2+logistic.OddB))
		p2, q2 := even2+odd2, even2-odd2
		o2 := (q2 - float64(p2*fromBits(power2&n.hidden.belowMask))) / (q2 + float64(p2*fromBits(power2)))
		sum := w12 + float64(w9*o0) + float64(w10*o1) + float64(w11*o2)
		t := float64(sum * n.output.scale)
		r, power := t-(t+logistic.Rounder-logistic.Rounder), n.output.power(t+logistic.Rounder)
		square := float64(r * r)
		even, odd := float64((square+logistic.EvenA)*(square+logistic.EvenB)), float64(r*logistic.OddA*(square+logistic.OddB))
		p, q := even+odd, even-odd
		o := (q - float64(p*fromBits(power&n.output.belowMask))) / (q + float64(p*fromBits(power)))
		o = float64(n.squashed*o) + float64(n.linear*sum)
		m := float64(n.sloped * o)
		signal := float64((o - *numberAt(n.data.targets(), point)) * ((n.floor + m) * (1 - m)))
		signal0 := float64(w9 * signal * ((n.hidden.below + o0) * (1 - o0)))
		g0, g1, g2 := float64(signal0*x0), float64(signal0*x1), signal0
		signal1 := float64(w10 * signal * ((n.hidden.below + o1) * (1 - o1)))
		g3, g4, g5 := float64(signal1*x0), float64(signal1*x1), signal1
		signal2 := float64(w11 * signal * ((n.hidden.below + o2) * (1 - o2)))
		g6, g7, g8 := float64(signal2*x0), float64(signal2*x1), signal2
		g9, g10, g11, g12 := float64(signal*o0), float64(signal*o1), float64(signal*o2), signal
		rate, momentum := rule.Rate, rule.Momentum
		v[0] = portable.Flush(momentum*v[0]) - float64(rate*g0)
		w0 += v[0]
		v[1] = portable.Flush(momentum*v[1]) - float64(rate*g1)
		w1 += v[1]
		v[2] = portable.Flush(momentum*v[2]) - float64(rate*g2)
		w2 += v[2]
		v[3] = portable.Flush(momentum*v[3]) - float64(rate*g3)
		w3 += v[3]
		v[4] = portable.Flush(momentum*v[4]) - float64(rate*g4)
		w4 += v[4]
		v[5] = portable.Flush(momentum*v[5]) - float64(rate*g5)
		w5 += v[5]
		v[6] = portable.Flush(momentum*v[6]) - float64(rate*g6)
		w6 += v[6]
		v[7] = portable.Flush(momentum*v[7]) - float64(rate*g7)
		w7 += v[7]
		v[8] = portable.Flush(momentum*v[8]) - float64(rate*g8)
		w8 += v[8]
		v[9] = portable.Flush(momentum*v[9]) - float64(rate*g9)
		w9 += v[9]
		v[10] = portable.Flush(momentum*v[10]) - float64(rate*g10)
		w10 += v[10]
		v[11] = portable.Flush(momentum*v[11]) - float64(rate*g11)
		w11 += v[11]
		v[12] = portable.Flush(momentum*v[12]) - float64(rate*g12)
		w12 += v[12]
		size += w0*w0 + w1*w1 + w2*w2 + w3*w3 + w4*w4 + w5*w5 + w6*w6 + w7*w7 + w8*w8 + w9*w9 + w10*w10 + w11*w11 + w12*w12
		i = (i + 1) & ((i + 1 - len(points)) >> 63)
		if steps--; steps <= 0 {
			break
		}
	}
	if !(size < rule.Limit*rule.Limit) {
		return false
	}
	*w, *(*[13]float64)(velocity) = [...]float64{w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12}, v
	return true
}

func penalisedDescent2x3(n *tiny, weights, velocity []float64, points []int32, steps int, rule *Rule) bool {
	w, v, size := (*[13]float64)(weights), [13]float64(velocity), 0.0
	w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12 := w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8], w[9], w[10], w[11], w[12]
	for i := 0; ; {
		point := n.data.listed(points, i)
		x0 := *numberAt(n.data.inputs(), 2*point+0)
		x1 := *numberAt(n.data.inputs(), 2*point+1)
		sum0 := w2 + float64(w0*x0) + float64(w1*x1)
		t0 := float64(sum0 * n.hidden.scale)
		r0, power0 := t0-(t0+logistic.Rounder-logistic.Rounder), n.hidden.power(t0+logistic.Rounder)
		square0 := float64(r0 * r0)
		even0, odd0 := float64((square0+logistic.EvenA)*(square0+logistic.EvenB)), float64(r0*logistic.OddA*(square0+logistic.OddB))
		p0, q0 := even0+odd0, even0-odd0
		o0 := (q0 - float64(p0*fromBits(power0&n.hidden.belowMask))) / (q0 + float64(p0*fromBits(power0)))
		sum1 := w5 + float64(w3*x0) + float64(w4*x1)
		t1 := float64(sum1 * n.hidden.scale)
		r1, power1 := t1-(t1+logistic.Rounder-logistic.Rounder), n.hidden.power(t1+logistic.Rounder)
		square1 := float64(r1 * r1)
		even1, odd1 := float64((square1+logistic.EvenA)*(square1+logistic.EvenB)), float64(r1*logistic.OddA*(square1+logistic.OddB))
		p1, q1 := even1+odd1, even1-odd1
		o1 := (q1 - float64(p1*fromBits(power1&n.hidden.belowMask))) / (q1 + float64(p1*fromBits(power1)))
		sum2 := w8 + float64(w6*x0) + float64(w7*x1)
		t2 := float64(sum2 * n.hidden.scale)
		r2, power2 := t2-(t2+logistic.Rounder-logistic.Rounder), n.hidden.power(t2+logistic.Rounder)
		square2 := float64(r2 * r2)
		even2, odd2 := float64((square2+logistic.EvenA)*(square2+logistic.EvenB)), float64(r2*logistic.OddA*(square2+logistic.OddB))
		p2, q2 := even2+odd2, even2-odd2
		o2 := (q2 - float64(p2*fromBits(power2&n.hidden.belowMask))) / (q2 + float64(p2*fromBits(power2)))
		sum := w12 + float64(w9*o0) + float64(w10*o1) + float64(w11*o2)
		t := float64(sum * n.output.scale)
		r, power := t-(t+logistic.Rounder-logistic.Rounder), n.output.power(t+logistic.Rounder)
		square := float64(r * r)
		even, odd := float64((square+logistic.EvenA)*(square+logistic.EvenB)), float64(r*logistic.OddA*(square+logistic.OddB))
		p, q := even+odd, even-odd
		o := (q - float64(p*fromBits(power&n.output.belowMask))) / (q + float64(p*fromBits(power)))
		o = float64(n.squashed*o) + float64(n.linear*sum)
		m := float64(n.sloped * o)
		signal := float64((o - *numberAt(n.data.targets(), point)) * ((n.floor + m) * (1 - m)))
		signal0 := float64(w9 * signal * ((n.hidden.below + o0) * (1 - o0)))
		g0, g1, g2 := float64(signal0*x0), float64(signal0*x1), signal0
		signal1 := float64(w10 * signal * ((n.hidden.below + o1) * (1 - o1)))
		g3, g4, g5 := float64(signal1*x0), float64(signal1*x1), signal1
		signal2 := float64(w11 * signal * ((n.hidden.below + o2) * (1 - o2)))
		g6, g7, g8 := float64(signal2*x0), float64(signal2*x1), signal2
		g9, g10, g11, g12 := float64(signal*o0), float64(signal*o1), float64(signal*o2), signal
		rate, momentum := rule.Rate, rule.Momentum
		l1, l2 := rule.L1, rule.L2
		g0 += portable.Flush(l2*w0) + timesSign(l1, w0)
		g1 += portable.Flush(l2*w1) + timesSign(l1, w1)
		g9 += portable.Flush(l2*w9) + timesSign(l1, w9)
		g3 += portable.Flush(l2*w3) + timesSign(l1, w3)
		g4 += portable.Flush(l2*w4) + timesSign(l1, w4)
		g10 += portable.Flush(l2*w10) + timesSign(l1, w10)
		g6 += portable.Flush(l2*w6) + timesSign(l1, w6)
		g7 += portable.Flush(l2*w7) + timesSign(l1, w7)
		g11 += portable.Flush(l2*w11) + timesSign(l1, w11)
		v[0] = portable.Flush(momentum*v[0]) - float64(rate*g0)
		w0 += v[0]
		v[1] = portable.Flush(momentum*v[1]) - float64(rate*g1)
		w1 += v[1]
		v[2] = portable.Flush(momentum*v[2]) - float64(rate*g2)
		w2 += v[2]
		v[3] = portable.Flush(momentum*v[3]) - float64(rate*g3)
		w3 += v[3]
		v[4] = portable.Flush(momentum*v[4]) - float64(rate*g4)
		w4 += v[4]
		v[5] = portable.Flush(momentum*v[5]) - float64(rate*g5)
		w5 += v[5]
		v[6] = portable.Flush(momentum*v[6]) - float64(rate*g6)
		w6 += v[6]
		v[7] = portable.Flush(momentum*v[7]) - float64(rate*g7)
		w7 += v[7]
		v[8] = portable.Flush(momentum*v[8]) - float64(rate*g8)
		w8 += v[8]
		v[9] = portable.Flush(momentum*v[9]) - float64(rate*g9)
		w9 += v[9]
		v[10] = portable.Flush(momentum*v[10]) - float64(rate*g10)
		w10 += v[10]
		v[11] = portable.Flush(momentum*v[11]) - float64(rate*g11)
		w11 += v[11]
		v[12] = portable.Flush(momentum*v[12]) - float64(rate*g12)
		w12 += v[12]
		size += w0*w0 + w1*w1 + w2*w2 + w3*w3 + w4*w4 + w5*w5 + w6*w6 + w7*w7 + w8*w8 + w9*w9 + w10*w10 + w11*w11 + w12*w12
		i = (i + 1) & ((i + 1 - len(points)) >> 63)
		if steps--; steps <= 0 {
			break
		}
	}
	if !(size < rule.Limit*rule.Limit) {
		return false
	}
	*w, *(*[13]float64)(velocity) = [...]float64{w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12}, v
	return true
}

func tinyGradient2x4(n *tiny, weights, gradient []float64, points []int32) {
	w, total := (*[17]float64)(weights), (*[17]float64)(gradient)
	for i := 0; ; {
		point := n.data.listed(points, i)
		w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16 := w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8], w[9], w[10], w[11], w[12], w[13], w[14], w[15], w[16]
		x0 := *numberAt(n.data.inputs(), 2*point+0)
		x1 := *numberAt(n.data.inputs(), 2*point+1)
		sum0 := w2 + float64(w0*x0) + float64(w1*x1)
		t0 := float64(sum0 * n.hidden.scale)
		r0, power0 := t0-(t0+logistic.Rounder-logistic.Rounder), n.hidden.power(t0+logistic.Rounder)
		square0 := float64(r0 * r0)
		even0, odd0 := float64((square0+logistic.EvenA)*(square0+logistic.EvenB)), float64(r0*logistic.OddA*(square0+logistic.OddB))
		p0, q0 := even0+odd0, even0-odd0
		o0 := (q0 - float64(p0*fromBits(power0&n.hidden.belowMask))) / (q0 + float64(p0*fromBits(power0)))
		sum1 := w5 + float64(w3*x0) + float64(w4*x1)
		t1 := float64(sum1 * n.hidden.scale)
		r1, power1 := t1-(t1+logistic.Rounder-logistic.Rounder), n.hidden.power(t1+logistic.Rounder)
		square1 := float64(r1 * r1)
		even1, odd1 := float64((square1+logistic.EvenA)*(square1+logistic.EvenB)), float64(r1*logistic.OddA*(square1+logistic.OddB))
		p1, q1 := even1+odd1, even1-odd1
		o1 := (q1 - float64(p1*fromBits(power1&n.hidden.belowMask))) / (q1 + float64(p1*fromBits(power1)))
		sum2 := w8 + float64(w6*x0) + float64(w7*x1)
		t2 := float64(sum2 * n.hidden.scale)
		r2, power2 := t2-(t2+logistic.Rounder-logistic.Rounder), n.hidden.power(t2+logistic.Rounder)
		square2 := float64(r2 * r2)
		even2, odd2 := float64((square2+logistic.EvenA)*(square2+logistic.EvenB)), float64(r2*logistic.OddA*(square2+logistic.OddB))
		p2, q2 := even2+odd2, even2-odd2
		o2 := (q2 - float64(p2*fromBits(power2&n.hidden.belowMask))) / (q2 + float64(p2*fromBits(power2)))
		sum3 := w11 + float64(w9*x0) + float64(w10*x1)
		t3 := float64(sum3 * n.hidden.scale)
		r3, power3 := t3-(t3+logistic.Rounder-logistic.Rounder), n.hidden.power(t3+logistic.Rounder)
		square3 := float64(r3 * r3)
		even3, odd3 := float64((square3+logistic.EvenA)*(square3+logistic.EvenB)), float64(r3*logistic.OddA*(square3+logistic.OddB))
		p3, q3 := even3+odd3, even3-odd3
		o3 := (q3 - float64(p3*fromBits(power3&n.hidden.belowMask))) / (q3 + float64(p3*fromBits(power3)))
		sum := w16 + float64(w12*o0) + float64(w13*o1) + float64(w14*o2) + float64(w15*o3)
		t := float64(sum * n.output.scale)
		r, power := t-(t+logistic.Rounder-logistic.Rounder), n.output.power(t+logistic.Rounder)
		square := float64(r * r)
		even, odd := float64((square+logistic.EvenA)*(square+logistic.EvenB)), float64(r*logistic.OddA*(square+logistic.OddB))
		p, q := even+odd, even-odd
		o := (q - float64(p*fromBits(power&n.output.belowMask))) / (q + float64(p*fromBits(power)))
		o = float64(n.squashed*o) + float64(n.linear*sum)
		m := float64(n.sloped * o)
		signal := float64((o - *numberAt(n.data.targets(), point)) * ((n.floor + m) * (1 - m)))
		signal0 := float64(w12 * signal * ((n.hidden.below + o0) * (1 - o0)))
		g0, g1, g2 := float64(signal0*x0), float64(signal0*x1), signal0
		signal1 := float64(w13 * signal * ((n.hidden.below + o1) * (1 - o1)))
		g3, g4, g5 := float64(signal1*x0), float64(signal1*x1), signal1
		signal2 := float64(w14 * signal * ((n.hidden.below + o2) * (1 - o2)))
		g6, g7, g8 := float64(signal2*x0), float64(signal2*x1), signal2
		signal3 := float64(w15 * signal * ((n.hidden.below + o3) * (1 - o3)))
		g9, g10, g11 := float64(signal3*x0), float64(signal3*x1), signal3
		g12, g13, g14, g15, g16 := float64(signal*o0), float64(signal*o1), float64(signal*o2), float64(signal*o3), signal
		total[0] += g0
		total[1] += g1
		total[2] += g2
		total[3] += g3
		total[4] += g4
		total[5] += g5
		total[6] += g6
		total[7] += g7
		total[8] += g8
		total[9] += g9
		total[10] += g10
		total[11] += g11
		total[12] += g12
		total[13] += g13
		total[14] += g14
		total[15] += g15
		total[16] += g16
		if i++; i >= len(points) {
			return
		}
	}
}

func plainDescent2x4(n *tiny, weights, velocity []float64, points []int32, steps int, rule *Rule) bool {
	room := n.room(rule, steps)
	w, v := (*[17]float64)(weights), (*[17]float64)(velocity)
	w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16 := w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8], w[9], w[10], w[11], w[12], w[13], w[14], w[15], w[16]
	if !(math.Sqrt(w0*w0+w1*w1+w2*w2+w3*w3+w4*w4+w5*w5+w6*w6+w7*w7+w8*w8+w9*w9+w10*w10+w11*w11+w12*w12+w13*w13+w14*w14+w15*w15+w16*w16) < room) {
		return false
	}
	for i := 0; ; {
		point := n.data.listed(points, i)
		x0 := *numberAt(n.data.inputs(), 2*point+0)
		x1 := *numberAt(n.data.inputs(), 2*point+1)
		sum0 := w2 + float64(w0*x0) + float64(w1*x1)
		t0 := float64(sum0 * n.hidden.scale)
		r0, power0 := t0-(t0+logistic.Rounder-logistic.Rounder), n.hidden.power(t0+logistic.Rounder)
		square0 := float64(r0 * r0)
		even0, odd0 := float64((square0+logistic.EvenA)*(square0+logistic.EvenB)), float64(r0*logistic.OddA*(square0+logistic.OddB))
		p0, q0 := even0+odd0, even0-odd0
		o0 := (q0 - float64(p0*fromBits(power0&n.hidden.belowMask))) / (q0 + float64(p0*fromBits(power0)))
		sum1 := w5 + float64(w3*x0) + float64(w4*x1)
		t1 := float64(sum1 * n.hidden.scale)
		r1, power1 := t1-(t1+logistic.Rounder-logistic.Rounder), n.hidden.power(t1+logistic.Rounder)
		square1 := float64(r1 * r1)
		even1, odd1 := float64((square1+logistic.EvenA)*(square1+logistic.EvenB)), float64(r1*logistic.OddA*(square1+logistic.OddB))
		p1, q1 := even1+odd1, even1-odd1
		o1 := (q1 - float64(p1*fromBits(power1&n.hidden.belowMask))) / (q1 + float64(p1*fromBits(power1)))
		sum2 := w8 + float64(w6*x0) + float64(w7*x1)
		t2 := float64(sum2 * n.hidden.scale)
		r2, power2 := t2-(t2+logistic.Rounder-logistic.Rounder), n.hidden.power(t2+logistic.Rounder)
		square2 := float64(r2 * r2)
		even2, odd2 := float64((square2+logistic.EvenA)*(square2+logistic.EvenB)), float64(r2*logistic.OddA*(square2+logistic.OddB))
		p2, q2 := even2+odd2, even2-odd2
		o2 := (q2 - float64(p2*fromBits(power2&n.hidden.belowMask))) / (q2 + float64(p2*fromBits(power2)))
		sum3 := w11 + float64(w9*x0) + float64(w10*x1)
		t3 := float64(sum3 * n.hidden.scale)
		r3, power3 := t3-(t3+logistic.Rounder-logistic.Rounder), n.hidden.power(t3+logistic.Rounder)
		square3 := float64(r3 * r3)
		even3, odd3 := float64((square3+logistic.EvenA)*(square3+logistic.EvenB)), float64(r3*logistic.OddA*(square3+logistic.OddB))
		p3, q3 := even3+odd3, even3-odd3
		o3 := (q3 - float64(p3*fromBits(power3&n.hidden.belowMask))) / (q3 + float64(p3*fromBits(power3)))
		sum := w16 + float64(w12*o0) + float64(w13*o1) + float64(w14*o2) + float64(w15*o3)
		t := float64(sum * n.output.scale)
		r, power := t-(t+logistic.Rounder-logistic.Rounder), n.output.power(t+logistic.Rounder)
		square := float64(r * r)
		even, odd := float64((square+logistic.EvenA)*(square+logistic.EvenB)), float64(r*logistic.OddA*(square+logistic.OddB))
		p, q := even+odd, even-odd
		o := (q - float64(p*fromBits(power&n.output.belowMask))) / (q + float64(p*fromBits(power)))
		signal := float64((o - *numberAt(n.data.targets(), point)) * ((n.output.below + o) * (1 - o)))
		signal0 := float64(w12 * signal * ((n.hidden.below + o0) * (1 - o0)))
		g0, g1, g2 := float64(signal0*x0), float64(signal0*x1), signal0
		signal1 := float64(w13 * signal * ((n.hidden.below + o1) * (1 - o1)))
		g3, g4, g5 := float64(signal1*x0), float64(signal1*x1), signal1
		signal2 := float64(w14 * signal * ((n.hidden.below + o2) * (1 - o2)))
		g6, g7, g8 := float64(signal2*x0), float64(signal2*x1), signal2
		signal3 := float64(w15 * signal * ((n.hidden.below + o3) * (1 - o3)))
		g9, g10, g11 := float64(signal3*x0), float64(signal3*x1), signal3
		g12, g13, g14, g15, g16 := float64(signal*o0), float64(signal*o1), float64(signal*o2), float64(signal*o3), signal
		rate := rule.Rate
		v[0], w0 = rate*g0, w0-float64(rate*g0)
		v[1], w1 = rate*g1, w1-float64(rate*g1)
		v[2], w2 = rate*g2, w2-float64(rate*g2)
		v[3], w3 = rate*g3, w3-float64(rate*g3)
		v[4], w4 = rate*g4, w4-float64(rate*g4)
		v[5], w5 = rate*g5, w5-float64(rate*g5)
		v[6], w6 = rate*g6, w6-float64(rate*g6)
		v[7], w7 = rate*g7, w7-float64(rate*g7)
		v[8], w8 = rate*g8, w8-float64(rate*g8)
		v[9], w9 = rate*g9, w9-float64(rate*g9)
		v[10], w10 = rate*g10, w10-float64(rate*g10)
		v[11], w11 = rate*g11, w11-float64(rate*g11)
		v[12], w12 = rate*g12, w12-float64(rate*g12)
		v[13], w13 = rate*g13, w13-float64(rate*g13)
		v[14], w14 = rate*g14, w14-float64(rate*g14)
		v[15], w15 = rate*g15, w15-float64(rate*g15)
		v[16], w16 = rate*g16, w16-float64(rate*g16)
		i = (i + 1) & ((i + 1 - len(points)) >> 63)
		if steps--; steps <= 0 {
			break
		}
	}
	w[0], v[0] = w0+0, 0-v[0]
	w[1], v[1] = w1+0, 0-v[1]
	w[2], v[2] = w2+0, 0-v[2]
	w[3], v[3] = w3+0, 0-v[3]
	w[4], v[4] = w4+0, 0-v[4]
	w[5], v[5] = w5+0, 0-v[5]
	w[6], v[6] = w6+0, 0-v[6]
	w[7], v[7] = w7+0, 0-v[7]
	w[8], v[8] = w8+0, 0-v[8]
	w[9], v[9] = w9+0, 0-v[9]
	w[10], v[10] = w10+0, 0-v[10]
	w[11], v[11] = w11+0, 0-v[11]
	w[12], v[12] = w12+0, 0-v[12]
	w[13], v[13] = w13+0, 0-v[13]
	w[14], v[14] = w14+0, 0-v[14]
	w[15], v[15] = w15+0, 0-v[15]
	w[16], v[16] = w16+0, 0-v[16]
	return true
}

func withMomentumDescent2x4(n *tiny, weights, velocity []float64, points []int32, steps int, rule *Rule) bool {
	w, v, size := (*[17]float64)(weights), [17]float64(velocity), 0.0
	w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16 := w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8], w[9], w[10], w[11], w[12], w[13], w[14], w[15], w[16]
	for i := 0; ; {
		point := n.data.listed(points, i)
		x0 := *numberAt(n.data.inputs(), 2*point+0)
		x1 := *numberAt(n.data.inputs(), 2*point+1)
		sum0 := w2 + float64(w0*x0) + float64(w1*x1)
		t0 := float64(sum0 * n.hidden.scale)
		r0, power0 := t0-(t0+logistic.Rounder-logistic.Rounder), n.hidden.power(t0+logistic.Rounder)
		square0 := float64(r0 * r0)
		even0, odd0 := float64((square0+logistic.EvenA)*(square0+logistic.EvenB)), float64(r0*logistic.OddA*(square0+logistic.OddB))
		p0, q0 := even0+odd0, even0-odd0
		o0 := (q0 - float64(p0*fromBits(power0&n.hidden.belowMask))) / (q0 + float64(p0*fromBits(power0)))
		sum1 := w5 + float64(w3*x0) + float64(w4*x1)
		t1 := float64(sum1 * n.hidden.scale)
		r1, power1 := t1-(t1+logistic.Rounder-logistic.Rounder), n.hidden.power(t1+logistic.Rounder)
		square1 := float64(r1 * r1)
		even1, odd1 := float64((square1+logistic.EvenA)*(square1+logistic.EvenB)), float64(r1*logistic.OddA*(square1+logistic.OddB))
		p1, q1 := even1+odd1, even1-odd1
		o1 := (q1 - float64(p1*fromBits(power1&n.hidden.belowMask))) / (q1 + float64(p1*fromBits(power1)))
		sum2 := w8 + float64(w6*x0) + float64(w7*x1)
		t2 := float64(sum2 * n.hidden.scale)
		r2, power2 := t2-(t2+logistic.Rounder-logistic.Rounder), n.hidden.power(t2+logistic.Rounder)
		square2 := float64(r2 * r2)
		even2, odd2 := float64((square2+logistic.EvenA)*(square2+logistic.EvenB)), float64(r2*logistic.OddA*(square2+logistic.OddB))
		p2, q2 := even2+odd2, even2-odd2
		o2 := (q2 - float64(p2*fromBits(power2&n.hidden.belowMask))) / (q2 + float64(p2*fromBits(power2)))
		sum3 := w11 + float64(w9*x0) + float64(w10*x1)
		t3 := float64(sum3 * n.hidden.scale)
		r3, power3 := t3-(t3+logistic.Rounder-logistic.Rounder), n.hidden.power(t3+logistic.Rounder)
		square3 := float64(r3 * r3)
		even3, odd3 := float64((square3+logistic.EvenA)*(square3+logistic.EvenB)), float64(r3*logistic.OddA*(square3+logistic.OddB))
		p3, q3 := even3+odd3, even3-odd3
		o3 := (q3 - float64(p3*fromBits(power3&n.hidden.belowMask))) / (q3 + float64(p3*fromBits(power3)))
		sum := w16 + float64(w12*o0) + float64(w13*o1) + float64(w14*o2) + float64(w15*o3)
		t := float64(sum * n.output.scale)
		r, power := t-(t+logistic.Rounder-logistic.Rounder), n.output.power(t+logistic.Rounder)
		square := float64(r * r)
		even, odd := float64((square+logistic.EvenA)*(square+logistic.EvenB)), float64(r*logistic.OddA*(square+logistic.OddB))
		p, q := even+odd, even-odd
		o := (q - float64(p*fromBits(power&n.output.belowMask))) / (q + float64(p*fromBits(power)))
		o = float64(n.squashed*o) + float64(n.linear*sum)
		m := float64(n.sloped * o)
		signal := float64((o - *numberAt(n.data.targets(), point)) * ((n.floor + m) * (1 - m)))
		signal0 := float64(w12 * signal * ((n.hidden.below + o0) * (1 - o0)))
		g0, g1, g2 := float64(signal0*x0), float64(signal0*x1), signal0
		signal1 := float64(w13 * signal * ((n.hidden.below + o1) * (1 - o1)))
		g3, g4, g5 := float64(signal1*x0), float64(signal1*x1), signal1
		signal2 := float64(w14 * signal * ((n.hidden.below + o2) * (1 - o2)))
		g6, g7, g8 := float64(signal2*x0), float64(signal2*x1), signal2
		signal3 := float64(w15 * signal * ((n.hidden.below + o3) * (1 - o3)))
		g9, g10, g11 := float64(signal3*x0), float64(signal3*x1), signal3
		g12, g13, g14, g15, g16 := float64(signal*o0), float64(signal*o1), float64(signal*o2), float64(signal*o3), signal
		rate, momentum := rule.Rate, rule.Momentum
		v[0] = portable.Flush(momentum*v[0]) - float64(rate*g0)
		w0 += v[0]
		v[1] = portable.Flush(momentum*v[1]) - float64(rate*g1)
		w1 += v[1]
		v[2] = portable.Flush(momentum*v[2]) - float64(rate*g2)
		w2 += v[2]
		v[3] = portable.Flush(momentum*v[3]) - float64(rate*g3)
		w3 += v[3]
		v[4] = portable.Flush(momentum*v[4]) - float64(rate*g4)
		w4 += v[4]
		v[5] = portable.Flush(momentum*v[5]) - float64(rate*g5)
		w5 += v[5]
		v[6] = portable.Flush(momentum*v[6]) - float64(rate*g6)
		w6 += v[6]
		v[7] = portable.Flush(momentum*v[7]) - float64(rate*g7)
		w7 += v[7]
		v[8] = portable.Flush(momentum*v[8]) - float64(rate*g8)
		w8 += v[8]
		v[9] = portable.Flush(momentum*v[9]) - float64(rate*g9)
		w9 += v[9]
		v[10] = portable.Flush(momentum*v[10]) - float64(rate*g10)
		w10 += v[10]
		v[11] = portable.Flush(momentum*v[11]) - float64(rate*g11)
		w11 += v[11]
		v[12] = portable.Flush(momentum*v[12]) - float64(rate*g12)
		w12 += v[12]
		v[13] = portable.Flush(momentum*v[13]) - float64(rate*g13)
		w13 += v[13]
		v[14] = portable.Flush(momentum*v[14]) - float64(rate*g14)
		w14 += v[14]
		v[15] = portable.Flush(momentum*v[15]) - float64(rate*g15)
		w15 += v[15]
		v[16] = portable.Flush(momentum*v[16]) - float64(rate*g16)
		w16 += v[16]
		size += w0*w0 + w1*w1 + w2*w2 + w3*w3 + w4*w4 + w5*w5 + w6*w6 + w7*w7 + w8*w8 + w9*w9 + w10*w10 + w11*w11 + w12*w12 + w13*w13 + w14*w14 + w15*w15 + w16*w16
		i = (i + 1) & ((i + 1 - len(points)) >> 63)
		if steps--; steps <= 0 {
			break
		}
	}
	if !(size < rule.Limit*rule.Limit) {
		return false
	}
	*w, *(*[17]float64)(velocity) = [...]float64{w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16}, v
	return true
}

func penalisedDescent2x4(n *tiny, weights, velocity []float64, points []int32, steps int, rule *Rule) bool {
	w, v, size := (*[17]float64)(weights), [17]float64(velocity), 0.0
	w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16 := w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8], w[9], w[10], w[11], w[12], w[13], w[14], w[15], w[16]
	for i := 0; ; {
		point := n.data.listed(points, i)
		x0 := *numberAt(n.data.inputs(), 2*point+0)
		x1 := *numberAt(n.data.inputs(), 2*point+1)
		sum0 := w2 + float64(w0*x0) + float64(w1*x1)
		t0 := float64(sum0 * n.hidden.scale)
		r0, power0 := t0-(t0+logistic.Rounder-logistic.Rounder), n.hidden.power(t0+logistic.Rounder)
		square0 := float64(r0 * r0)
		even0, odd0 := float64((square0+logistic.EvenA)*(square0+logistic.EvenB)), float64(r0*logistic.OddA*(square0+logistic.OddB))
		p0, q0 := even0+odd0, even0-odd0
		o0 := (q0 - float64(p0*fromBits(power0&n.hidden.belowMask))) / (q0 + float64(p0*fromBits(power0)))
		sum1 := w5 + float64(w3*x0) + float64(w4*x1)
		t1 := float64(sum1 * n.hidden.scale)
		r1, power1 := t1-(t1+logistic.Rounder-logistic.Rounder), n.hidden.power(t1+logistic.Rounder)
		square1 := float64(r1 * r1)
		even1, odd1 := float64((square1+logistic.EvenA)*(square1+logistic.EvenB)), float64(r1*logistic.OddA*(square1+logistic.OddB))
		p1, q1 := even1+odd1, even1-odd1
		o1 := (q1 - float64(p1*fromBits(power1&n.hidden.belowMask))) / (q1 + float64(p1*fromBits(power1)))
		sum2 := w8 + float64(w6*x0) + float64(w7*x1)
		t2 := float64(sum2 * n.hidden.scale)
		r2, power2 := t2-(t2+logistic.Rounder-logistic.Rounder), n.hidden.power(t2+logistic.Rounder)
		square2 := float64(r2 * r2)
		even2, odd2 := float64((square2+logistic.EvenA)*(square2+logistic.EvenB)), float64(r2*logistic.OddA*(square2+logistic.OddB))
		p2, q2 := even2+odd2, even2-odd2
		o2 := (q2 - float64(p2*fromBits(power2&n.hidden.belowMask))) / (q2 + float64(p2*fromBits(power2)))
		sum3 := w11 + float64(w9*x0) + float64(w10*x1)
		t3 := float64(sum3 * n.hidden.scale)
		r3, power3 := t3-(t3+logistic.Rounder-logistic.Rounder), n.hidden.power(t3+logistic.Rounder)
		square3 := float64(r3 * r3)
		even3, odd3 := float64((square3+logistic.EvenA)*(square3+logistic.EvenB)), float64(r3*logistic.OddA*(square3+logistic.OddB))
		p3, q3 := even3+odd3, even3-odd3
		o3 := (q3 - float64(p3*fromBits(power3&n.hidden.belowMask))) / (q3 + float64(p3*fromBits(power3)))
		sum := w16 + float64(w12*o0) + float64(w13*o1) + float64(w14*o2) + float64(w15*o3)
		t := float64(sum * n.output.scale)
		r, power := t-(t+logistic.Rounder-logistic.Rounder), n.output.power(t+logistic.Rounder)
		square := float64(r * r)
		even, odd := float64((square+logistic.EvenA)*(square+logistic.EvenB)), float64(r*logistic.OddA*(square+logistic.OddB))
		p, q := even+odd, even-odd
		o := (q - float64(p*fromBits(power&n.output.belowMask))) / (q + float64(p*fromBits(power)))
		o = float64(n.squashed*o) + float64(n.linear*sum)
		m := float64(n.sloped * o)
		signal := float64((o - *numberAt(n.data.targets(), point)) * ((n.floor + m) * (1 - m)))
		signal0 := float64(w12 * signal * ((n.hidden.below + o0) * (1 - o0)))
		g0, g1, g2 := float64(signal0*x0), float64(signal0*x1), signal0
		signal1 := float64(w13 * signal * ((n.hidden.below + o1) * (1 - o1)))
		g3, g4, g5 := float64(signal1*x0), float64(signal1*x1), signal1
		signal2 := float64(w14 * signal * ((n.hidden.below + o2) * (1 - o2)))
		g6, g7, g8 := float64(signal2*x0), float64(signal2*x1), signal2
		signal3 := float64(w15 * signal * ((n.hidden.below + o3) * (1 - o3)))
		g9, g10, g11 := float64(signal3*x0), float64(signal3*x1), signal3
		g12, g13, g14, g15, g16 := float64(signal*o0), float64(signal*o1), float64(signal*o2), float64(signal*o3), signal
		rate, momentum := rule.Rate, rule.Momentum
		l1, l2 := rule.L1, rule.L2
		g0 += portable.Flush(l2*w0) + timesSign(l1, w0)
		g1 += portable.Flush(l2*w1) + timesSign(l1, w1)
		g12 += portable.Flush(l2*w12) + timesSign(l1, w12)
		g3 += portable.Flush(l2*w3) + timesSign(l1, w3)
		g4 += portable.Flush(l2*w4) + timesSign(l1, w4)
		g13 += portable.Flush(l2*w13) + timesSign(l1, w13)
		g6 += portable.Flush(l2*w6) + timesSign(l1, w6)
		g7 += portable.Flush(l2*w7) + timesSign(l1, w7)
		g14 += portable.Flush(l2*w14) + timesSign(l1, w14)
		g9 += portable.Flush(l2*w9) + timesSign(l1, w9)
		g10 += portable.Flush(l2*w10) + timesSign(l1, w10)
		g15 += portable.Flush(l2*w15) + timesSign(l1, w15)
		v[0] = portable.Flush(momentum*v[0]) - float64(rate*g0)
		w0 += v[0]
		v[1] = portable.Flush(momentum*v[1]) - float64(rate*g1)
		w1 += v[1]
		v[2] = portable.Flush(momentum*v[2]) - float64(rate*g2)
		w2 += v[2]
		v[3] = portable.Flush(momentum*v[3]) - float64(rate*g3)
		w3 += v[3]
		v[4] = portable.Flush(momentum*v[4]) - float64(rate*g4)
		w4 += v[4]
		v[5] = portable.Flush(momentum*v[5]) - float64(rate*g5)
		w5 += v[5]
		v[6] = portable.Flush(momentum*v[6]) - float64(rate*g6)
		w6 += v[6]
		v[7] = portable.Flush(momentum*v[7]) - float64(rate*g7)
		w7 += v[7]
		v[8] = portable.Flush(momentum*v[8]) - float64(rate*g8)
		w8 += v[8]
		v[9] = portable.Flush(momentum*v[9]) - float64(rate*g9)
		w9 += v[9]
		v[10] = portable.Flush(momentum*v[10]) - float64(rate*g10)
		w10 += v[10]
		v[11] = portable.Flush(momentum*v[11]) - float64(rate*g11)
		w11 += v[11]
		v[12] = portable.Flush(momentum*v[12]) - float64(rate*g12)
		w12 += v[12]
		v[13] = portable.Flush(momentum*v[13]) - float64(rate*g13)
		w13 += v[13]
		v[14] = portable.Flush(momentum*v[14]) - float64(rate*g14)
		w14 += v[14]
		v[15] = portable.Flush(momentum*v[15]) - float64(rate*g15)
		w15 += v[15]
		v[16] = portable.Flush(momentum*v[16]) - float64(rate*g16)
		w16 += v[16]
		size += w0*w0 + w1*w1 + w2*w2 + w3*w3 + w4*w4 + w5*w5 + w6*w6 + w7*w7 + w8*w8 + w9*w9 + w10*w10 + w11*w11 + w12*w12 + w13*w13 + w14*w14 + w15*w15 + w16*w16
		i = (i + 1) & ((i + 1 - len(points)) >> 63)
		if steps--; steps <= 0 {
			break
		}
	}
	if !(size < rule.Limit*rule.Limit) {
		return false
	}
	*w, *(*[17]float64)(velocity) = [...]float64{w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16}, v
	return true
}

func withMomentumDescent3x1(n *tiny, weights, velocity []float64, points []int32, steps int, rule *Rule) bool {
	w, v, size := (*[6]float64)(weights), [6]float64(velocity), 0.0
	w0, w1, w2, w3, w4, w5 := w[0], w[1], w[2], w[3], w[4], w[5]
	for i := 0; ; {
		point := n.data.listed(points, i)
		x0 := *numberAt(n.data.inputs(), 3*point+0)
		x1 := *numberAt(n.data.inputs(), 3*point+1)
		x2 := *numberAt(n.data.inputs(), 3*point+2)
		sum0 := w3 + float64(w0*x0) + float64(w1*x1) + float64(w2*x2)
		t0 := float64(sum0 * n.hidden.scale)
		r0, power0 := t0-(t0+logistic.Rounder-logistic.Rounder), n.hidden.power(t0+logistic.Rounder)
		square0 := float64(r0 * r0)
		even0, odd0 := float64((square0+logistic.EvenA)*(square0+logistic.EvenB)), float64(r0*logistic.OddA*(square0+logistic.OddB))
		p0, q0 := even0+odd0, even0-odd0
		o0 := (q0 - float64(p0*fromBits(power0&n.hidden.belowMask))) / (q0 + float64(p0*fromBits(power0)))
		sum := w5 + float64(w4*o0)
		t := float64(sum * n.output.scale)
		r, power := t-(t+logistic.Rounder-logistic.Rounder), n.output.power(t+logistic.Rounder)
		square := float64(r * r)
		even, odd := float64((square+logistic.EvenA)*(square+logistic.EvenB)), float64(r*logistic.OddA*(square+logistic.OddB))
		p, q := even+odd, even-odd
		o := (q - float64(p*fromBits(power&n.output.belowMask))) / (q + float64(p*fromBits(power)))
		o = float64(n.squashed*o) + float64(n.linear*sum)
		m := float64(n.sloped * o)
		signal := float64((o - *numberAt(n.data.targets(), point)) * ((n.floor + m) * (1 - m)))
		signal0 := float64(w4 * signal * ((n.hidden.below + o0) * (1 - o0)))
		g0, g1, g2, g3 := float64(signal0*x0), float64(signal0*x1), float64(signal0*x2), signal0
		g4, g5 := float64(signal*o0), signal
		rate, momentum := rule.Rate, rule.Momentum
		v[0] = portable.Flush(momentum*v[0]) - float64(rate*g0)
		w0 += v[0]
		v[1] = portable.Flush(momentum*v[1]) - float64(rate*g1)
		w1 += v[1]
		v[2] = portable.Flush(momentum*v[2]) - float64(rate*g2)
		w2 += v[2]
		v[3] = portable.Flush(momentum*v[3]) - float64(rate*g3)
		w3 += v[3]
		v[4] = portable.Flush(momentum*v[4]) - float64(rate*g4)
		w4 += v[4]
		v[5] = portable.Flush(momentum*v[5]) - float64(rate*g5)
		w5 += v[5]
		size += w0*w0 + w1*w1 + w2*w2 + w3*w3 + w4*w4 + w5*w5
		i = (i + 1) & ((i + 1 - len(points)) >> 63)
		if steps--; steps <= 0 {
			break
		}
	}
	if !(size < rule.Limit*rule.Limit) {
		return false
	}
	*w, *(*[6]float64)(velocity) = [...]float64{w0, w1, w2, w3, w4, w5}, v
	return true
}

func withMomentumDescent3x2(n *tiny, weights, velocity []float64, points []int32, steps int, rule *Rule) bool {
	w, v, size := (*[11]float64)(weights), [11]float64(velocity), 0.0
	w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10 := w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8], w[9], w[10]
	for i := 0; ; {
		point := n.data.listed(points, i)
		x0 := *numberAt(n.data.inputs(), 3*point+0)
		x1 := *numberAt(n.data.inputs(), 3*point+1)
		x2 := *numberAt(n.data.inputs(), 3*point+2)
		sum0 := w3 + float64(w0*x0) + float64(w1*x1) + float64(w2*x2)
		t0 := float64(sum0 * n.hidden.scale)
		r0, power0 := t0-(t0+logistic.Rounder-logistic.Rounder), n.hidden.power(t0+logistic.Rounder)
		square0 := float64(r0 * r0)
		even0, odd0 := float64((square0+logistic.EvenA)*(square0+logistic.EvenB)), float64(r0*logistic.OddA*(square0+logistic.OddB))
		p0, q0 := even0+odd0, even0-odd0
		o0 := (q0 - float64(p0*fromBits(power0&n.hidden.belowMask))) / (q0 + float64(p0*fromBits(power0)))
		sum1 := w7 + float64(w4*x0) + float64(w5*x1) + float64(w6*x2)
		t1 := float64(sum1 * n.hidden.scale)
		r1, power1 := t1-(t1+logistic.Rounder-logistic.Rounder), n.hidden.power(t1+logistic.Rounder)
		square1 := float64(r1 * r1)
		even1, odd1 := float64((square1+logistic.EvenA)*(square1+logistic.EvenB)), float64(r1*logistic.OddA*(square1+logistic.OddB))
		p1, q1 := even1+odd1, even1-odd1
		o1 := (q1 - float64(p1*fromBits(power1&n.hidden.belowMask))) / (q1 + float64(p1*fromBits(power1)))
		sum := w10 + float64(w8*o0) + float64(w9*o1)
		t := float64(sum * n.output.scale)
		r, power := t-(t+logistic.Rounder-logistic.Rounder), n.output.power(t+logistic.Rounder)
		square := float64(r * r)
		even, odd := float64((square+logistic.EvenA)*(square+logistic.EvenB)), float64(r*logistic.OddA*(square+logistic.OddB))
		p, q := even+odd, even-odd
		o := (q - float64(p*fromBits(power&n.output.belowMask))) / (q + float64(p*fromBits(power)))
		o = float64(n.squashed*o) + float64(n.linear*sum)
		m := float64(n.sloped * o)
		signal := float64((o - *numberAt(n.data.targets(), point)) * ((n.floor + m) * (1 - m)))
		signal0 := float64(w8 * signal * ((n.hidden.below + o0) * (1 - o0)))
		g0, g1, g2, g3 := float64(signal0*x0), float64(signal0*x1), float64(signal0*x2), signal0
		signal1 := float64(w9 * signal * ((n.hidden.below + o1) * (1 - o1)))
		g4, g5, g6, g7 := float64(signal1*x0), float64(signal1*x1), float64(signal1*x2), signal1
		g8, g9, g10 := float64(signal*o0), float64(signal*o1), signal
		rate, momentum := rule.Rate, rule.Momentum
		v[0] = portable.Flush(momentum*v[0]) - float64(rate*g0)
		w0 += v[0]
		v[1] = portable.Flush(momentum*v[1]) - float64(rate*g1)
		w1 += v[1]
		v[2] = portable.Flush(momentum*v[2]) - float64(rate*g2)
		w2 += v[2]
		v[3] = portable.Flush(momentum*v[3]) - float64(rate*g3)
		w3 += v[3]
		v[4] = portable.Flush(momentum*v[4]) - float64(rate*g4)
		w4 += v[4]
		v[5] = portable.Flush(momentum*v[5]) - float64(rate*g5)
		w5 += v[5]
		v[6] = portable.Flush(momentum*v[6]) - float64(rate*g6)
		w6 += v[6]
		v[7] = portable.Flush(momentum*v[7]) - float64(rate*g7)
		w7 += v[7]
		v[8] = portable.Flush(momentum*v[8]) - float64(rate*g8)
		w8 += v[8]
		v[9] = portable.Flush(momentum*v[9]) - float64(rate*g9)
		w9 += v[9]
		v[10] = portable.Flush(momentum*v[10]) - float64(rate*g10)
		w10 += v[10]
		size += w0*w0 + w1*w1 + w2*w2 + w3*w3 + w4*w4 + w5*w5 + w6*w6 + w7*w7 + w8*w8 + w9*w9 + w10*w10
		i = (i + 1) & ((i + 1 - len(points)) >> 63)
		if steps--; steps <= 0 {
			break
		}
	}
	if !(size < rule.Limit*rule.Limit) {
		return false
	}
	*w, *(*[11]float64)(velocity) = [...]float64{w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10}, v
	return true
}

func withMomentumDescent3x3(n *tiny, weights, velocity []float64, points []int32, steps int, rule *Rule) bool {
	w, v, size := (*[16]float64)(weights), [16]float64(velocity), 0.0
	w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15 := w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8], w[9], w[10], w[11], w[12], w[13], w[14], w[15]
	for i := 0; ; {
		point := n.data.listed(points, i)
		x0 := *numberAt(n.data.inputs(), 3*point+0)
		x1 := *numberAt(n.data.inputs(), 3*point+1)
		x2 := *numberAt(n.data.inputs(), 3*point+2)
		sum0 := w3 + float64(w0*x0) + float64(w1*x1) + float64(w2*x2)
		t0 := float64(sum0 * n.hidden.scale)
		r0, power0 := t0-(t0+logistic.Rounder-logistic.Rounder), n.hidden.power(t0+logistic.Rounder)
		square0 := float64(r0 * r0)
		even0, odd0 := float64((square0+logistic.EvenA)*(square0+logistic.EvenB)), float64(r0*logistic.OddA*(square0+logistic.OddB))
		p0, q0 := even0+odd0, even0-odd0
		o0 := (q0 - float64(p0*fromBits(power0&n.hidden.belowMask))) / (q0 + float64(p0*fromBits(power0)))
		sum1 := w7 + float64(w4*x0) + float64(w5*x1) + float64(w6*x2)
		t1 := float64(sum1 * n.hidden.scale)
		r1, power1 := t1-(t1+logistic.Rounder-logistic.Rounder), n.hidden.power(t1+logistic.Rounder)
		square1 := float64(r1 * r1)
		even1, odd1 := float64((square1+logistic.EvenA)*(square1+logistic.EvenB)), float64(r1*logistic.OddA*(square1+logistic.OddB))
		p1, q1 := even1+odd1, even1-odd1
		o1 := (q1 - float64(p1*fromBits(power1&n.hidden.belowMask))) / (q1 + float64(p1*fromBits(power1)))
		sum2 := w11 + float64(w8*x0) + float64(w9*x1) + float64(w10*x2)
		t2 := float64(sum2 * n.hidden.scale)
		r2, power2 := t2-(t2+logistic.Rounder-logistic.Rounder), n.hidden.power(t2+logistic.Rounder)
		square2 := float64(r2 * r2)
		even2, odd2 := float64((square2+logistic.EvenA)*(square2+logistic.EvenB)), float64(r2*logistic.OddA*(square2+logistic.OddB))
		p2, q2 := even2+odd2, even2-odd2
		o2 := (q2 - float64(p2*fromBits(power2&n.hidden.belowMask))) / (q2 + float64(p2*fromBits(power2)))
		sum := w15 + float64(w12*o0) + float64(w13*o1) + float64(w14*o2)
		t := float64(sum * n.output.scale)
		r, power := t-(t+logistic.Rounder-logistic.Rounder), n.output.power(t+logistic.Rounder)
		square := float64(r * r)
		even, odd := float64((square+logistic.EvenA)*(square+logistic.EvenB)), float64(r*logistic.OddA*(square+logistic.OddB))
		p, q := even+odd, even-odd
		o := (q - float64(p*fromBits(power&n.output.belowMask))) / (q + float64(p*fromBits(power)))
		o = float64(n.squashed*o) + float64(n.linear*sum)
		m := float64(n.sloped * o)
		signal := float64((o - *numberAt(n.data.targets(), point)) * ((n.floor + m) * (1 - m)))
		signal0 := float64(w12 * signal * ((n.hidden.below + o0) * (1 - o0)))
		g0, g1, g2, g3 := float64(signal0*x0), float64(signal0*x1), float64(signal0*x2), signal0
		signal1 := float64(w13 * signal * ((n.hidden.below + o1) * (1 - o1)))
		g4, g5, g6, g7 := float64(signal1*x0), float64(signal1*x1), float64(signal1*x2), signal1
		signal2 := float64(w14 * signal * ((n.hidden.below + o2) * (1 - o2)))
		g8, g9, g10, g11 := float64(signal2*x0), float64(signal2*x1), float64(signal2*x2), signal2
		g12, g13, g14, g15 := float64(signal*o0), float64(signal*o1), float64(signal*o2), signal
		rate, momentum := rule.Rate, rule.Momentum
		v[0] = portable.Flush(momentum*v[0]) - float64(rate*g0)
		w0 += v[0]
		v[1] = portable.Flush(momentum*v[1]) - float64(rate*g1)
		w1 += v[1]
		v[2] = portable.Flush(momentum*v[2]) - float64(rate*g2)
		w2 += v[2]
		v[3] = portable.Flush(momentum*v[3]) - float64(rate*g3)
		w3 += v[3]
		v[4] = portable.Flush(momentum*v[4]) - float64(rate*g4)
		w4 += v[4]
		v[5] = portable.Flush(momentum*v[5]) - float64(rate*g5)
		w5 += v[5]
		v[6] = portable.Flush(momentum*v[6]) - float64(rate*g6)
		w6 += v[6]
		v[7] = portable.Flush(momentum*v[7]) - float64(rate*g7)
		w7 += v[7]
		v[8] = portable.Flush(momentum*v[8]) - float64(rate*g8)
		w8 += v[8]
		v[9] = portable.Flush(momentum*v[9]) - float64(rate*g9)
		w9 += v[9]
		v[10] = portable.Flush(momentum*v[10]) - float64(rate*g10)
		w10 += v[10]
		v[11] = portable.Flush(momentum*v[11]) - float64(rate*g11)
		w11 += v[11]
		v[12] = portable.Flush(momentum*v[12]) - float64(rate*g12)
		w12 += v[12]
		v[13] = portable.Flush(momentum*v[13]) - float64(rate*g13)
		w13 += v[13]
		v[14] = portable.Flush(momentum*v[14]) - float64(rate*g14)
		w14 += v[14]
		v[15] = portable.Flush(momentum*v[15]) - float64(rate*g15)
		w15 += v[15]
		size += w0*w0 + w1*w1 + w2*w2 + w3*w3 + w4*w4 + w5*w5 + w6*w6 + w7*w7 + w8*w8 + w9*w9 + w10*w10 + w11*w11 + w12*w12 + w13*w13 + w14*w14 + w15*w15
		i = (i + 1) & ((i + 1 - len(points)) >> 63)
		if steps--; steps <= 0 {
			break
		}
	}
	if !(size < rule.Limit*rule.Limit) {
		return false
	}
	*w, *(*[16]float64)(velocity) = [...]float64{w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15}, v
	return true
}

func withMomentumDescent3x4(n *tiny, weights, velocity []float64, points []int32, steps int, rule *Rule) bool {
	w, v, size := (*[21]float64)(weights), [21]float64(velocity), 0.0
	w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16, w17, w18, w19, w20 := w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8], w[9], w[10], w[11], w[12], w[13], w[14], w[15], w[16], w[17], w[18], w[19], w[20]
	for i := 0; ; {
		point := n.data.listed(points, i)
		x0 := *numberAt(n.data.inputs(), 3*point+0)
		x1 := *numberAt(n.data.inputs(), 3*point+1)
		x2 := *numberAt(n.data.inputs(), 3*point+2)
		sum0 := w3 + float64(w0*x0) + float64(w1*x1) + float64(w2*x2)
		t0 := float64(sum0 * n.hidden.scale)
		r0, power0 := t0-(t0+logistic.Rounder-logistic.Rounder), n.hidden.power(t0+logistic.Rounder)
		square0 := float64(r0 * r0)
		even0, odd0 := float64((square0+logistic.EvenA)*(square0+logistic.EvenB)), float64(r0*logistic.OddA*(square0+logistic.OddB))
		p0, q0 := even0+odd0, even0-odd0
		o0 := (q0 - float64(p0*fromBits(power0&n.hidden.belowMask))) / (q0 + float64(p0*fromBits(power0)))
		sum1 := w7 + float64(w4*x0) + float64(w5*x1) + float64(w6*x2)
		t1 := float64(sum1 * n.hidden.scale)
		r1, power1 := t1-(t1+logistic.Rounder-logistic.Rounder), n.hidden.power(t1+logistic.Rounder)
		square1 := float64(r1 * r1)
		even1, odd1 := float64((square1+logistic.EvenA)*(square1+logistic.EvenB)), float64(r1*logistic.OddA*(square1+logistic.OddB))
		p1, q1 := even1+odd1, even1-odd1
		o1 := (q1 - float64(p1*fromBits(power1&n.hidden.belowMask))) / (q1 + float64(p1*fromBits(power1)))
		sum2 := w11 + float64(w8*x0) + float64(w9*x1) + float64(w10*x2)
		t2 := float64(sum2 * n.hidden.scale)
		r2, power2 := t2-(t2+logistic.Rounder-logistic.Rounder), n.hidden.power(t2+logistic.Rounder)
		square2 := float64(r2 * r2)
		even2, odd2 := float64((square2+logistic.EvenA)*(square2+logistic.EvenB)), float64(r2*logistic.OddA*(square2+logistic.OddB))
		p2, q2 := even2+odd2, even2-odd2
		o2 := (q2 - float64(p2*fromBits(power2&n.hidden.belowMask))) / (q2 + float64(p2*fromBits(power2)))
		sum3 := w15 + float64(w12*x0) + float64(w13*x1) + float64(w14*x2)
		t3 := float64(sum3 * n.hidden.scale)
		r3, power3 := t3-(t3+logistic.Rounder-logistic.Rounder), n.hidden.power(t3+logistic.Rounder)
		square3 := float64(r3 * r3)
		even3, odd3 := float64((square3+logistic.EvenA)*(square3+logistic.EvenB)), float64(r3*logistic.OddA*(square3+logistic.OddB))
		p3, q3 := even3+odd3, even3-odd3
		o3 := (q3 - float64(p3*fromBits(power3&n.hidden.belowMask))) / (q3 + float64(p3*fromBits(power3)))
		sum := w20 + float64(w16*o0) + float64(w17*o1) + float64(w18*o2) + float64(w19*o3)
		t := float64(sum * n.output.scale)
		r, power := t-(t+logistic.Rounder-logistic.Rounder), n.output.power(t+logistic.Rounder)
		square := float64(r * r)
		even, odd := float64((square+logistic.EvenA)*(square+logistic.EvenB)), float64(r*logistic.OddA*(square+logistic.OddB))
		p, q := even+odd, even-odd
		o := (q - float64(p*fromBits(power&n.output.belowMask))) / (q + float64(p*fromBits(power)))
		o = float64(n.squashed*o) + float64(n.linear*sum)
		m := float64(n.sloped * o)
		signal := float64((o - *numberAt(n.data.targets(), point)) * ((n.floor + m) * (1 - m)))
		signal0 := float64(w16 * signal * ((n.hidden.below + o0) * (1 - o0)))
		g0, g1, g2, g3 := float64(signal0*x0), float64(signal0*x1), float64(signal0*x2), signal0
		signal1 := float64(w17 * signal * ((n.hidden.below + o1) * (1 - o1)))
		g4, g5, g6, g7 := float64(signal1*x0), float64(signal1*x1), float64(signal1*x2), signal1
		signal2 := float64(w18 * signal * ((n.hidden.below + o2) * (1 - o2)))
		g8, g9, g10, g11 := float64(signal2*x0), float64(signal2*x1), float64(signal2*x2), signal2
		signal3 := float64(w19 * signal * ((n.hidden.below + o3) * (1 - o3)))
		g12, g13, g14, g15 := float64(signal3*x0), float64(signal3*x1), float64(signal3*x2), signal3
		g16, g17, g18, g19, g20 := float64(signal*o0), float64(signal*o1), float64(signal*o2), float64(signal*o3), signal
		rate, momentum := rule.Rate, rule.Momentum
		v[0] = portable.Flush(momentum*v[0]) - float64(rate*g0)
		w0 += v[0]
		v[1] = portable.Flush(momentum*v[1]) - float64(rate*g1)
		w1 += v[1]
		v[2] = portable.Flush(momentum*v[2]) - float64(rate*g2)
		w2 += v[2]
		v[3] = portable.Flush(momentum*v[3]) - float64(rate*g3)
		w3 += v[3]
		v[4] = portable.Flush(momentum*v[4]) - float64(rate*g4)
		w4 += v[4]
		v[5] = portable.Flush(momentum*v[5]) - float64(rate*g5)
		w5 += v[5]
		v[6] = portable.Flush(momentum*v[6]) - float64(rate*g6)
		w6 += v[6]
		v[7] = portable.Flush(momentum*v[7]) - float64(rate*g7)
		w7 += v[7]
		v[8] = portable.Flush(momentum*v[8]) - float64(rate*g8)
		w8 += v[8]
		v[9] = portable.Flush(momentum*v[9]) - float64(rate*g9)
		w9 += v[9]
		v[10] = portable.Flush(momentum*v[10]) - float64(rate*g10)
		w10 += v[10]
		v[11] = portable.Flush(momentum*v[11]) - float64(rate*g11)
		w11 += v[11]
		v[12] = portable.Flush(momentum*v[12]) - float64(rate*g12)
		w12 += v[12]
		v[13] = portable.Flush(momentum*v[13]) - float64(rate*g13)
		w13 += v[13]
		v[14] = portable.Flush(momentum*v[14]) - float64(rate*g14)
		w14 += v[14]
		v[15] = portable.Flush(momentum*v[15]) - float64(rate*g15)
		w15 += v[15]
		v[16] = portable.Flush(momentum*v[16]) - float64(rate*g16)
		w16 += v[16]
		v[17] = portable.Flush(momentum*v[17]) - float64(rate*g17)
		w17 += v[17]
		v[18] = portable.Flush(momentum*v[18]) - float64(rate*g18)
		w18 += v[18]
		v[19] = portable.Flush(momentum*v[19]) - float64(rate*g19)
		w19 += v[19]
		v[20] = portable.Flush(momentum*v[20]) - float64(rate*g20)
		w20 += v[20]
		size += w0*w0 + w1*w1 + w2*w2 + w3*w3 + w4*w4 + w5*w5 + w6*w6 + w7*w7 + w8*w8 + w9*w9 + w10*w10 + w11*w11 + w12*w12 + w13*w13 + w14*w14 + w15*w15 + w16*w16 + w17*w17 + w18*w18 + w19*w19 + w20*w20
		i = (i + 1) & ((i + 1 - len(points)) >> 63)
		if steps--; steps <= 0 {
			break
		}
	}
	if !(size < rule.Limit*rule.Limit) {
		return false
	}
	*w, *(*[21]float64)(velocity) = [...]float64{w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16, w17, w18, w19, w20}, v
	return true
}
