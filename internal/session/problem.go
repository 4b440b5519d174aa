package session

import (
	"reflect"
	"slices"
	"time"

	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/nn"
	"xorscope/nn/dataset"
)

// problems remembers how each problem was set up, so that looking at another loses nothing.
type problems struct {
	left    []setup.Setup // the latest last, one for each problem
	awaited *setup.Setup  // a link with data=file that was opened without its table

	// A quick series of choices, as when arrowing through the list, is one change.
	first   string // the problem that it began on
	playing bool
	changes int // the history's count after the last choice
	age     time.Duration
}

// kind is what problems must have in common for one's settings to suit another.
type kind struct {
	inputs                       int
	regression, split, generated bool
	own                          string // the name of data that is the user's, which shares its settings with no other
}

// kindOf returns the kind of the problem that keys name.
func kindOf(keys setup.Setup) kind {
	bare, _ := setup.Setup{File: keys.File}.With("data", keys.Get("data"))
	c, err := bare.Resolve()
	if err != nil {
		return kind{}
	}
	k := kind{c.Network.Sizes[0], c.Network.Output == nn.Linear, c.Applies("test"), c.Applies("points"), ""}
	if name := c.Data.Name; name == setup.OwnData || name == setup.TypedData {
		k = kind{own: name}
	}
	return k
}

// leave notes the setup of the problem that is being left.
func (p *problems) leave(keys setup.Setup) {
	same := func(other setup.Setup) bool { return other.Get("data") == keys.Get("data") }
	p.left = append(slices.DeleteFunc(p.left, same), keys)
}

// setupFor returns the keys to take up a problem with, given those that name it and those on show.
// Problems of one kind share the network and the trainer, and each keeps the points that were placed in it.
func (p *problems) setupFor(problem, current setup.Setup) setup.Setup {
	name, wanted := problem.Get("data"), kindOf(problem)
	var from, own setup.Setup
	for _, keys := range p.left {
		if kindOf(keys) == wanted && (name != setup.OwnData || keys.File == problem.File) {
			from = keys
			if keys.Get("data") == name {
				own = keys
			}
		}
	}
	switch {
	case kindOf(current) == wanted:
		from = current
	case own.Get("data") != "":
		return own
	}
	keys := problem.Over(from.WithoutEdits(setup.Edit.ChangesPoints))
	if own.Get("data") != "" &&
		!slices.ContainsFunc(setup.PointKeys(), func(n string) bool { return own.Get(n) != keys.Get(n) }) {
		ownConfig, _ := own.WithoutEdits(func(e setup.Edit) bool { return !e.ChangesPoints() }).Resolve()
		config, _ := keys.Resolve()
		edits := slices.Concat(ownConfig.Edits, config.Edits)
		slices.SortStableFunc(edits, func(a, b setup.Edit) int { return a.At.Compare(b.At) })
		keys = keys.WithEdits(edits)
	}
	return firstThatRuns(keys, keys.WithoutWeights(), problem)
}

// firstThatRuns returns the first of the setups that can be run, or else the last.
func firstThatRuns(setups ...setup.Setup) setup.Setup {
	last := len(setups) - 1
	if i := slices.IndexFunc(setups[:last], func(keys setup.Setup) bool { return run.Check(keys) == nil }); i >= 0 {
		return setups[i]
	}
	return setups[last]
}

// named returns the current setup, with its problem spelled out.
func (s *Session) named() setup.Setup {
	keys, _ := s.folded().With("data", s.Run.Config.Data.Name)
	return keys
}

// chooseProblem goes to other data.
func (s *Session) chooseProblem(name string) {
	const longestPause = 5 * time.Second
	p := &s.problems
	inSeries := p.first != "" && p.changes == s.changes && p.age < longestPause
	if inSeries && name == p.first {
		s.Undo()
		s.redo, s.wanted = nil, p.playing
		return
	}
	if !inSeries {
		p.first, p.playing = s.Run.Config.Data.Name, s.wanted
		p.leave(s.named())
	}
	// Within a series each problem is set up as if it had been chosen first.
	problem, _ := setup.Setup{File: s.Store.defaultTable()}.With("data", name)
	s.merging = inSeries
	err := s.restart(s.locks.pin(p.setupFor(problem, p.left[len(p.left)-1])))
	s.merging = false
	if err == nil {
		p.changes, p.age = s.changes, 0
	}
}

// UseTable starts a run on a table. If it has the columns of the one before, or a link was waiting for it, the settings stay.
func (s *Session) UseTable(name string, set *dataset.Set) error {
	p := &s.problems
	p.leave(s.named())
	problem, _ := setup.Setup{File: set}.With("data", setup.OwnData)
	keys := problem
	i := slices.IndexFunc(p.left, func(keys setup.Setup) bool { return keys.Get("data") == setup.OwnData })
	switch {
	case p.awaited != nil:
		keys = problem.Over(p.awaited.Results().Without("at"))
	case i >= 0 && reflect.DeepEqual(p.left[i].File, set):
		keys = problem.Over(p.left[i])
	case i >= 0 && sameColumns(p.left[i].File, set):
		keys = problem.Over(p.left[i].WithoutEdits(setup.Edit.ChangesPoints))
	}
	keys = firstThatRuns(keys, keys.WithoutEdits(setup.Edit.ChangesPoints).WithoutWeights(), problem)
	if err := s.restart(s.locks.pin(keys)); err != nil {
		return err
	}
	p.awaited, s.name, s.wanted = nil, name, !s.ReducedMotion
	return nil
}

func sameColumns(a, b *dataset.Set) bool {
	sameName := func(x, y dataset.Column) bool { return x.Name == y.Name }
	return slices.EqualFunc(a.Inputs, b.Inputs, sameName) && slices.EqualFunc(a.Labels, b.Labels, sameName) &&
		(a.Classes == nil) == (b.Classes == nil)
}
