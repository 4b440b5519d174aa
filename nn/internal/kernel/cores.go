package kernel

import (
	"runtime"
	"sync"
	"sync/atomic"
	"unsafe"
)

// sharedBlock is how many points the cores take between them at once.
const sharedBlock = 256

// worthSharing reports whether a batch takes long enough to pay for passing its numbers between cores.
func (s *Shape) worthSharing(batch int) bool {
	const fewestProducts = 500_000
	return batch > blockFor(s) && min(batch, sharedBlock)*s.weightCount() >= fewestProducts && runtime.GOMAXPROCS(0) > 1
}

// newShared returns a general that uses every core. It divides the signals by points and
// then the gradient by weights, so every sum keeps its order.
func newShared(s Shape, data Points) *general {
	g := newGeneral(s, data, sharedBlock)
	g.plan = func(points int) program {
		const rows = 16
		var signals, gradients []program
		for first, block := 0, blockFor(&s); first < points; first += block {
			count := min(block, points-first)
			signals = append(signals, append(g.planForward(first, count), g.planBackward(first, count)...))
		}
		for layer := 1; layer <= s.last(); layer++ {
			for first, fanIn := 0, s.Sizes[layer-1]; first < fanIn; first += rows {
				gradients = append(gradients, g.multiply(g.gradientRows(layer, first, min(rows, fanIn-first), points)...))
			}
		}
		return program{{run: share, b: unsafe.Pointer(&signals)}, {run: share, b: unsafe.Pointer(&gradients)}}
	}
	return g
}

// job is programs that may run at the same time. Each goes to whoever asks first, so
// nobody waits for a helper that has not started.
type job struct {
	programs     []program
	taken, ended atomic.Int32
	running      sync.WaitGroup
}

var (
	offered atomic.Pointer[job]
	helpers atomic.Int32
)

// patience is how many times a core looks for its turn before it rests. Waking one
// takes about as long as a batch does.
const patience = 1000

// share runs the programs at the op's b on every core.
func share(o *op) {
	leaveVectors()
	j := &job{programs: *(*[]program)(o.b)}
	j.running.Add(len(j.programs))
	offered.Store(j)
	for int(helpers.Load()) < min(runtime.GOMAXPROCS(0), len(j.programs))-1 {
		helpers.Add(1)
		go help()
	}
	for j.runOne() {
	}
	for i := 0; i < patience && int(j.ended.Load()) < len(j.programs); i++ {
		runtime.Gosched()
	}
	j.running.Wait()
	offered.CompareAndSwap(j, nil)
}

func help() {
	defer helpers.Add(-1)
	for idle := 0; idle < patience; idle++ {
		if j := offered.Load(); j != nil && j.runOne() {
			idle = 0
		} else {
			runtime.Gosched()
		}
	}
}

// runOne reports whether there was a program left to run.
func (j *job) runOne() bool {
	if int(j.taken.Load()) >= len(j.programs) { // A look costs the other cores less than a change.
		return false
	}
	i := int(j.taken.Add(1)) - 1
	if i >= len(j.programs) {
		return false
	}
	j.programs[i].run()
	leaveVectors()
	j.running.Done()
	j.ended.Add(1)
	return true
}
