package kernel

import (
	"math"
	"slices"
	"unsafe"
)

// online is plain descent with an update after each point, in a general's memory.
//
// One point's gradient is an input times a signal, so it is never stored. The second copy of
// the weights moves as the signals pass back through it, and the first as the next point goes
// forwards. Each weight is then read and written once in each direction.
type online struct {
	*general
	point    int // the one under way
	stages   []*stage
	step     program
	final    program // the last point's update, by the ordinary kernels
	finalFor *update

	largestInput float64
}

// stage sums up to maxStage terms for every unit of a layer: numbers from terms, times rows
// of weights. The op's out is the online, its b is the stage, and its rows is 1 if it goes on to call the next op.
type stage struct {
	units
	rate, startRate wide           // the second is zero unless start is the biases
	earlier         [maxStage]wide // the terms as they were for the last point
	size            wide           // sums the squares of the signals and outputs

	terms, targets, weights, start, outputs, signals unsafe.Pointer
	termStep, targetStep                             int // from one point to the next
}

const maxStage = 4

func newOnline(g *general) *online {
	o, s := &online{general: g, largestInput: largestSize(g.data.Inputs)}, &g.shape
	for i := 1; i <= s.last(); i++ {
		this := &g.layers[i]
		ending, _ := s.endings(i)
		first := stage{terms: g.address(g.layers[i-1].outputs), start: g.address(this.biases)}
		if i == 1 {
			first.terms, first.termStep = g.data.inputs(), s.Sizes[0]*number
		}
		if i == s.last() {
			// A vector of targets may reach past the last.
			first.targets, first.targetStep = start(slices.Concat(g.data.Targets, zero[:])), s.outputs()*number
		}
		o.planStages(kernels.forward, i, first, this.weights, this.outputs, sumShape{ending, s.Sizes[i-1]})
	}
	for i := s.last() - 1; i >= 1; i-- {
		_, ending := s.endings(i)
		first := stage{terms: g.address(g.layers[i+1].signals), start: g.address(g.zeros)}
		o.planStages(kernels.backward, i, first, g.layers[i+1].mirrored, g.layers[i].signals, sumShape{ending, s.Sizes[i+1]})
	}
	o.step[len(o.step)-1].rows = 0
	return o
}

// planStages divides a layer's sums among stages, which hand them on in partial.
func (o *online) planStages(set map[sumShape]func(*op), layer int, first stage, weights, partial matrix, whole sumShape) {
	this := &o.layers[layer]
	first.units, first.outputs, first.signals = o.shape.units(layer), o.address(this.outputs), o.address(this.signals)
	for term := 0; term < whole.terms; term += maxStage {
		s, shape := first, sumShape{unfinished, maxStage}
		s.terms, s.weights = next(s.terms, term*number), o.address(weights.from(term, 0))
		if term > 0 {
			s.start = o.address(partial)
		}
		if term+maxStage >= whole.terms {
			shape = sumShape{whole.ending, whole.terms - term}
		}
		o.stages = append(o.stages, &s)
		o.step = append(o.step, op{
			run: set[shape], out: unsafe.Pointer(o), b: unsafe.Pointer(&s),
			length: weights.stride * number, rows: 1,
		})
	}
}

func (o *online) descend(weights, memory []float64, points []int32, _, repeats int, r *Rule) bool {
	o.begin(weights, memory, r)
	if o.finalFor != o.update {
		o.final, o.finalFor = slices.Concat(o.planInputs(0, 1), o.planGradient(1), o.planUpdate(1)), o.update
	}
	rate := widen(r.Rate)
	for _, s := range o.stages {
		s.rate, s.startRate, s.size, s.earlier = rate, zero, zero, [maxStage]wide{}
		if s.start != s.outputs {
			s.startRate = rate
		}
	}
	for _, layer := range o.layers[1:] {
		clear(o.values[layer.signals.at:][:layer.signals.stride])
	}
	o.run(points, repeats*len(points))
	o.list = points[len(points)-1:]
	o.final.run()
	leaveVectors()

	// No step moves a weight by more than rate·(input² + signal²), so this bounds where it has been.
	size := float64(repeats*len(points)) * (1 + o.largestInput*o.largestInput)
	for _, s := range o.stages {
		size += s.size.sum()
	}
	return o.finish(weights, memory, math.Abs(r.Rate)*size)
}

func (o *online) run(points []int32, steps int) {
	first := &o.step[0]
	for i := 0; ; {
		o.point = o.data.listed(points, i)
		i = (i + 1) & ((i + 1 - len(points)) >> 63)
		first.run(first)
		steps--
		if steps <= 0 {
			return
		}
	}
}

// then calls the next op of a program, which saves the jumps of a loop.
func (o *op) then() {
	o = (*op)(next(unsafe.Pointer(o), int(unsafe.Sizeof(*o))))
	o.run(o)
}
