package run

// Pool finishes many runs on one goroutine, each to the same bits as alone. Small runs that
// differ only in their seeds advance together, so they may end in another order than they came.
type Pool struct {
	// current is the run in hand, which trains alone or waits for a lane.
	current *Run
	group   int

	together []*lockstep // by group; nil where runs train alone
	met      []bool      // by group: whether that is known yet
	turn     int         // the group to take further once no run is in hand
}

// NewPool returns a pool for that many groups of runs.
func NewPool(groups int) *Pool {
	return &Pool{together: make([]*lockstep, groups), met: make([]bool, groups)}
}

// HasRoom reports whether Add may be called.
func (p *Pool) HasRoom() bool { return p.current == nil }

// Add takes a run in. Those of one group must all come from one run's WithSeed.
func (p *Pool) Add(group int, r *Run) {
	if !p.met[group] {
		p.together[group], p.met[group] = newLockstep(r), true
	}
	p.current, p.group = r, group
}

// Advance spends some of the budget, and passes each run that ends to done. It reports false if there was nothing to do.
func (p *Pool) Advance(budget *int, done func(group int, r *Run)) (busy bool) {
	advance := func(group int) { p.together[group].advance(budget, func(r *Run) { done(group, r) }) }
	if p.current == nil {
		for range p.together {
			p.turn = (p.turn + 1) % len(p.together)
			if l := p.together[p.turn]; l != nil && !l.empty() {
				advance(p.turn)
				return true
			}
		}
		return false
	}
	switch l := p.together[p.group]; {
	case l == nil:
		if p.current.Finish(budget) {
			done(p.group, p.current)
			p.current = nil
		}
	case l.add(p.current):
		p.current = nil
	default:
		advance(p.group)
	}
	return true
}
