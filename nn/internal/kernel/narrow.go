package kernel

import (
	"slices"
	"unsafe"
)

const (
	// maxNarrow is the most units in any layer of a narrow network.
	maxNarrow = 8
	// maxNarrowBatch is the most points in one of its batches: a wide holds them.
	maxNarrowBatch = maxLanes
)

// narrow trains a network of small layers on small batches, for which the matrix
// kernels are mostly calls and empty lanes. It makes one call for each layer in
// each direction, and one more that sums the gradient and moves the weights.
//
// Sums are padded with zeros to an even number of products. So a zero may have
// another sign than in nn.Pass, which no update can see.
type narrow struct {
	hidden, output wideSquash
	leak           wide // the slope below zero, for hidden units that do not squash

	squashed, linear, floor, sloped wide // the outputRule
	wideRule

	shape  *Shape
	layers []narrowLayer
	places []*float64 // of each weight in the layers
	tray   tray

	plans [maxNarrowBatch + 1]*stage // by the number of points, made on first use
	kind  int                        // of the update that the plans end with

	// What is left to do. In wasm, a loop's variables are cheaper here.
	points             []int32
	first, batch, left int
}

// The layout is the same for every shape, so each distance in a kernel is a constant.
type (
	narrowLayer struct {
		units   [maxNarrow]narrowUnit
		byPoint [maxNarrowBatch + 1]narrowRow // a 1, then the outputs; copyTwo may spill into the last row
	}
	narrowUnit struct {
		outputs, signals, targets    wide // by point
		weights, velocity, penalties narrowRow
	}
	// narrowRow has a number for the bias, one for each input, and zeros to fill a vector.
	narrowRow [maxNarrow + maxLanes]float64
)

const (
	unitStep    = int(unsafe.Sizeof(narrowUnit{}))
	rowStep     = int(unsafe.Sizeof(narrowRow{}))
	toSignals   = int(unsafe.Offsetof(narrowUnit{}.signals))
	toTargets   = int(unsafe.Offsetof(narrowUnit{}.targets))
	toVelocity  = rowStep
	toPenalties = 2 * rowStep
)

// newNarrow returns nil if the shape is not narrow.
func newNarrow(s *Shape, data Points) *narrow {
	if slices.Max(s.Sizes) > maxNarrow || len(slices.Compact(slices.Clone(s.Activations[1:s.last()]))) > 1 ||
		slices.ContainsFunc(s.Activations, func(a string) bool { return a == "sine" || a == "softmax" || a == "step" }) {
		return nil
	}
	out := outputOf(s)
	n := &narrow{
		hidden: widenSquash(squashOf(s.Activations[1])), output: widenSquash(squashOf(s.output())),
		leak:     widen(map[string]float64{"leaky-relu": Leak, "linear": 1}[s.Activations[1]]),
		squashed: widen(out.squashed), linear: widen(out.linear), floor: widen(out.floor), sloped: widen(out.sloped),
		shape: s, layers: make([]narrowLayer, len(s.Sizes)), tray: newTray(s, data),
	}
	for layer, fanIn := range s.Sizes[:s.last()] {
		for unit := range s.Sizes[layer+1] {
			u := &n.layers[layer+1].units[unit]
			for from := 1; from <= fanIn; from++ {
				u.penalties[from], n.places = 1, append(n.places, &u.weights[from])
			}
			n.places = append(n.places, &u.weights[0])
		}
		for point := range maxNarrowBatch {
			n.layers[layer].byPoint[point][0] = 1
		}
	}
	t, first, last := &n.tray, &n.layers[0], &n.layers[s.last()]
	t.inputs, t.targets, t.unitStep = address(first.units[0].outputs[:], 0), address(last.units[0].targets[:], 0), unitStep
	t.byPoint, t.pointStep = address(first.byPoint[0][:], 1), rowStep
	return n
}

// pays reports whether these kernels take such batches, and beat the matrix products,
// which use each load several times over.
func (n *narrow) pays(batch int) bool {
	const fewWeights = 128
	return batch <= maxNarrowBatch && (batch <= tileWidth || len(n.places) <= fewWeights)
}

// descend is Learner.Descend, for at least one step.
func (n *narrow) descend(weights, velocity []float64, points []int32, batch, repeats int, r *Rule) bool {
	if kind := kindOf(r); kind != n.kind {
		n.kind, n.plans = kind, [len(n.plans)]*stage{}
	}
	for _, count := range [...]int{batch, len(points) % batch} {
		if count > 0 && n.plans[count] == nil {
			n.plans[count] = n.plan(count)
		}
	}
	n.wideRule.start(r)
	for i, place := range n.places {
		*place, *velocityOf(place) = weights[i], velocity[i]
	}
	n.points, n.first, n.batch, n.left = points, 0, batch, repeats*len(points)
	n.run()
	if !n.within(r.Limit) {
		n.clear()
		return false
	}
	for i, place := range n.places {
		weights[i], velocity[i] = *place, *velocityOf(place)
	}
	return true
}

func (n *narrow) run() {
	for {
		over := n.first + n.batch - len(n.points)
		first, count := n.first, n.batch-(over&^(over>>63)) // the last batch may be short
		end, s := first+count, n.plans[count]
		n.first, n.left = end&(over>>63), n.left-count
		n.tray.gather(&n.tray, n.points[first:end])
		if s.run(n, s); n.left <= 0 {
			leaveVectors()
			return
		}
	}
}

// clear removes any NaN that has spread to the zeros at the end of a row.
func (n *narrow) clear() {
	for layer := range n.layers {
		for unit := range maxNarrow {
			u := &n.layers[layer].units[unit]
			u.weights, u.velocity = narrowRow{}, narrowRow{}
		}
	}
}

func velocityOf(weight *float64) *float64 {
	return (*float64)(next(unsafe.Pointer(weight), toVelocity))
}

// copyTwo copies lanes i and i+1 of a vector down a column of narrowRows.
func copyTwo(column, lanes unsafe.Pointer, i int) {
	*bitsAt(column, i*rowStep/number), *bitsAt(column, (i+1)*rowStep/number) = *bitsAt(lanes, i), *bitsAt(lanes, i+1)
}
