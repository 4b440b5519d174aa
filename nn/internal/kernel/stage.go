package kernel

import "unsafe"

// stage is one call of a narrow kernel, which goes on to call the next stage.
type stage struct {
	perPoint wide // turns the batch's sum into its mean
	run      narrowKernel
	cells    []cell // an even number
	next     *stage
}

// cell is one vector of results at out, which sums numbers from a times vectors from b.
type cell struct {
	out, a, b place
	// For a hidden unit, its place in byPoint. For an output, a place in inBatch.
	more place
}

// place points just past the start of a number. The compiler checks a pointer for nil,
// which is costly in wasm, but not one that has had a constant added.
type place struct{ past unsafe.Pointer }

func at(p *float64) place { return place{unsafe.Add(unsafe.Pointer(p), 1)} }

func (p place) pointer() unsafe.Pointer { return unsafe.Add(p.past, -1) }

// inBatch, read from the right place, has a 1 in each lane that holds a point.
var inBatch = [2 * maxLanes]float64{1, 1, 1, 1, 1, 1, 1, 1}

type narrowKernel func(*narrow, *stage)

// byPairs lists a kind of kernel for sums of up to 2, 4, 6 and 8 products.
type byPairs [maxNarrow / 2]narrowKernel

type narrowKernelSet struct {
	squash, rectify, last                  byPairs
	squashBlame, rectifyBlame              byPairs
	plainMove, momentumMove, penalisedMove byPairs
}

var narrowKernels = newNarrowKernels()

// plan returns the first stage of a step on that many points.
func (n *narrow) plan(points int) *stage {
	s, k := n.shape, narrowKernels
	forward, backward := &k.squash, &k.squashBlame
	if s.Activations[1] != "sigmoid" && s.Activations[1] != "tanh" {
		forward, backward = &k.rectify, &k.rectifyBlame
	}
	move := [updateKinds]*byPairs{&k.plainMove, &k.momentumMove, &k.penalisedMove}[n.kind]

	var start stage
	end, columns := &start, roundUp(points, 2)
	then := func(kind *byPairs, products int, cells []cell) {
		if len(cells)%2 != 0 { // a kernel reads both cells of a pair before it writes either
			cells = append(cells, cells[len(cells)-1])
		}
		end.next = &stage{perPoint: widen(1 / float64(points)), run: kind[(products-1)/2], cells: cells}
		end = end.next
	}

	var weights []cell
	for layer := 1; layer <= s.last(); layer++ {
		this, before, fanIn := &n.layers[layer], &n.layers[layer-1], s.Sizes[layer-1]
		var outputs []cell
		for unit := range s.Sizes[layer] {
			u := &this.units[unit]
			for point := 0; point < columns; point += kernels.lanes {
				more := at(&this.byPoint[point][1+unit])
				if layer == s.last() {
					forward, more = &k.last, at(&inBatch[maxLanes-points+point])
				}
				outputs = append(outputs, cell{at(&u.outputs[point]), at(&u.weights[0]), at(&before.units[0].outputs[point]), more})
			}
			for from := 0; from <= fanIn; from += kernels.lanes {
				weights = append(weights, cell{out: at(&u.weights[from]), a: at(&u.signals[0]), b: at(&before.byPoint[0][from])})
			}
		}
		then(forward, fanIn, outputs)
	}
	for layer := s.last() - 1; layer >= 1; layer-- {
		this, after := &n.layers[layer], &n.layers[layer+1].units[0]
		var signals []cell
		for unit := range s.Sizes[layer] {
			for point := 0; point < columns; point += kernels.lanes {
				signals = append(signals, cell{out: at(&this.units[unit].outputs[point]), a: at(&after.weights[1+unit]), b: at(&after.signals[point])})
			}
		}
		then(backward, s.Sizes[layer+1], signals)
	}
	then(move, points, weights)
	return start.next
}
