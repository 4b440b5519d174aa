// Package problems remembers how each problem was set up, so that looking at another loses nothing.
package problems

import (
	"reflect"
	"slices"

	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/nn"
	"xorscope/nn/dataset"
)

// Memory holds the last setup of each problem. The zero value is empty.
type Memory struct {
	// Awaited is a link with data=file that was opened without its table, or nil.
	Awaited *setup.Setup

	left []setup.Setup // the latest last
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

// Leave notes the setup of the problem that is being left.
func (m *Memory) Leave(keys setup.Setup, name string) {
	keys, _ = keys.With("data", name) // A preset may have implied it.
	same := func(other setup.Setup) bool { return other.Get("data") == keys.Get("data") }
	m.left = append(slices.DeleteFunc(m.left, same), keys)
}

// SetupFor returns the keys to take up a problem with, given those that name it, after the one that was left last.
// Problems of one kind share the network and the trainer, and each keeps the points that were placed in it.
func (m *Memory) SetupFor(problem setup.Setup) setup.Setup {
	name, wanted := problem.Get("data"), kindOf(problem)
	current := m.left[len(m.left)-1]
	var from, own setup.Setup
	for _, keys := range m.left {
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

// SetupForTable returns the keys to start on a table with: those that awaited it, or those of a table with the same columns.
func (m *Memory) SetupForTable(set *dataset.Set) setup.Setup {
	problem, _ := setup.Setup{File: set}.With("data", setup.OwnData)
	keys := problem
	i := slices.IndexFunc(m.left, func(keys setup.Setup) bool { return keys.Get("data") == setup.OwnData })
	switch {
	case m.Awaited != nil:
		keys = problem.Over(m.Awaited.Results().Without("at"))
	case i >= 0 && reflect.DeepEqual(m.left[i].File, set):
		keys = problem.Over(m.left[i])
	case i >= 0 && sameColumns(m.left[i].File, set):
		keys = problem.Over(m.left[i].WithoutEdits(setup.Edit.ChangesPoints))
	}
	return firstThatRuns(keys, keys.WithoutEdits(setup.Edit.ChangesPoints).WithoutWeights(), problem)
}

// firstThatRuns returns the first of the setups that can be run, or else the last.
func firstThatRuns(setups ...setup.Setup) setup.Setup {
	last := len(setups) - 1
	if i := slices.IndexFunc(setups[:last], func(keys setup.Setup) bool { return run.Check(keys) == nil }); i >= 0 {
		return setups[i]
	}
	return setups[last]
}

func sameColumns(a, b *dataset.Set) bool {
	sameName := func(x, y dataset.Column) bool { return x.Name == y.Name }
	return slices.EqualFunc(a.Inputs, b.Inputs, sameName) && slices.EqualFunc(a.Labels, b.Labels, sameName) &&
		(a.Classes == nil) == (b.Classes == nil)
}
