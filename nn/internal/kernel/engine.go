package kernel

// descender is a way to do Engine.Descend.
type descender interface {
	descend(weights, memory []float64, points []int32, batch, repeats int, r *Rule) bool
}

// Engine gives each job to the kernels that suit the network, the rule and the batch.
type Engine struct {
	shape            Shape
	data             Points
	isTiny, isNarrow bool

	// Each is made on first use.
	general, shared *general
	narrow          *narrow
	tiny            *learner

	chosen descender
	batch  int  // that it was chosen for
	rule   Rule // likewise
}

// NewEngine keeps the points without copying them.
func NewEngine(s Shape, data Points) *Engine {
	data.check(&s)
	return &Engine{shape: s, data: data, isTiny: s.isTiny(), isNarrow: s.isNarrow()}
}

// Gradient returns sum plus the gradient of each point, in order. A nil sum is zero.
// If visit is not nil, it is shown the last layer for each point.
func (e *Engine) Gradient(weights, sum []float64, points []int32, visit func(point int, sums, outputs []float64)) []float64 {
	if visit == nil {
		return e.learner(len(points)).gradient(weights, sum, points, nil)
	}
	g := e.anyShape()
	return g.gradient(weights, sum, points, func(block []int32) {
		for i, point := range block {
			sums, outputs := g.lastLayer(i)
			visit(int(point), sums, outputs)
		}
	})
}

// Descend takes the points in batches, repeats times over, and updates the weights
// and the memory after each batch. If any weight came near the limit on the way,
// it reports false and leaves both as they were.
func (e *Engine) Descend(weights, memory []float64, points []int32, batch, repeats int, r *Rule) bool {
	if repeats*len(points) <= 0 {
		return true
	}
	if e.chosen == nil || batch != e.batch || *r != e.rule {
		e.chosen, e.batch, e.rule = e.choose(batch, r), batch, *r
	}
	if e.chosen.descend(weights, memory, points, batch, repeats, r) {
		return true
	}
	// The kernels for single points bound the weights more loosely.
	l := e.learner(batch)
	return e.chosen != l && l.descend(weights, memory, points, batch, repeats, r)
}

func (e *Engine) choose(batch int, r *Rule) descender {
	if batch > 1 {
		return e.learner(batch)
	}
	if t := newTiny(&e.shape, e.data); t != nil && t.follow(r) {
		return t
	}
	if r.kind() == (updateKind{}) && e.shape.fitsUnits() {
		return newOnline(e.anyShape())
	}
	return e.learner(batch)
}

func (e *Engine) learner(batch int) *learner {
	switch {
	case e.isTiny && batch <= maxTinyBatch():
		return once(e, &e.tiny, newTinyLearner)
	case e.isNarrow:
		return &once(e, &e.narrow, newNarrow).learner
	case e.shape.worthSharing(batch):
		return &once(e, &e.shared, newShared).learner
	}
	return &e.anyShape().learner
}

func (e *Engine) anyShape() *general {
	return once(e, &e.general, func(s Shape, data Points) *general { return newGeneral(s, data, blockFor(&s)) })
}

// once makes a field of e on first use.
func once[T any](e *Engine, field **T, create func(Shape, Points) *T) *T {
	if e.data.Count < 1 {
		panic("nn: a gradient needs points")
	}
	if *field == nil {
		*field = create(e.shape, e.data)
	}
	return *field
}
