package panel

import (
	"slices"
	"strconv"

	"xorscope/internal/format"
	"xorscope/internal/inspect"
	"xorscope/nn"
	"xorscope/nn/dataset"
)

// Probe is the point of the plane that the user is pointing at, sent through the network.
type Probe struct {
	X, Y  float64
	Point int      // the data point that it is on, or −1
	Pass  *nn.Pass // nil when the user is pointing at nothing
	// Cursor is where the arrow keys have moved it, from the middle, in twentieths of the plot.
	Cursor [2]int
}

// Unit is one unit of the network. The zero value is none.
type Unit struct {
	Exists       bool
	Layer, Index int
}

func UnitAt(layer, index int) Unit { return Unit{true, layer, index} }

// Selection is a unit, or one of the weights into it. The zero value is nothing.
type Selection struct {
	Unit
	IsWeight bool
	From     int // the unit in the layer before or, one past the last of them, the bias
}

// Check drops a selection that the network no longer has.
func (s *Selection) Check(n nn.Network) {
	if s.Layer >= len(n.Sizes) || s.Index >= n.Sizes[s.Layer] || s.IsWeight && s.From > n.Sizes[s.Layer-1] {
		*s = Selection{}
	}
}

// WeightAt returns the weight with the given place in the flat list.
func WeightAt(n nn.Network, flat int) Selection {
	layer, unit, from := inspect.Locate(n, flat)
	return Selection{UnitAt(layer, unit), true, from}
}

func (s Selection) Flat(n nn.Network) int { return n.Index(s.Layer, s.Index, s.From) }

func (s Selection) IsBias(n nn.Network) bool { return s.From == n.Sizes[s.Layer-1] }

func (c *Context) UnitName(u Unit) string {
	r := c.Session.Run
	sizes := r.Config.Network.Sizes
	switch last := len(sizes) - 1; {
	case u.Layer == 0 && slices.Equal(r.Encoding.Features, []dataset.Feature{dataset.X1, dataset.X2}):
		return r.Set.Inputs[u.Index].Name
	case u.Layer == 0:
		return r.Encoding.InputName(u.Index)
	case u.Layer == last && sizes[last] > 1 && r.Set.Origin == dataset.Typed:
		return "o" + format.Subscript(u.Index+1)
	case u.Layer == last && sizes[last] > 1:
		return r.Encoding.OutputName(u.Index)
	case u.Layer == last:
		return "output"
	case last == 2:
		return "h" + format.Subscript(u.Index+1)
	}
	return "h" + strconv.Itoa(u.Layer) + "." + strconv.Itoa(u.Index+1)
}

// WeightName returns a name such as "x₁ → h₂" or "bias of h₂".
func (c *Context) WeightName(w Selection) string {
	if w.IsBias(c.Session.Run.Config.Network) {
		return "bias of " + c.UnitName(w.Unit)
	}
	return c.UnitName(UnitAt(w.Layer-1, w.From)) + " → " + c.UnitName(w.Unit)
}
