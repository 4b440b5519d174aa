package view

import (
	"strconv"

	"xorscope/nn"
)

// unit is one unit of the network. The zero value is none.
type unit struct {
	exists       bool
	layer, index int
}

func unitAt(layer, index int) unit { return unit{true, layer, index} }

// selection is a unit, or one of the weights into it. The zero value is nothing.
type selection struct {
	unit
	isWeight bool
	from     int // the unit in the layer before or, one past the last of them, the bias
}

// check drops a selection that the network no longer has.
func (s *selection) check(n nn.Network) {
	if s.layer >= len(n.Sizes) || s.index >= n.Sizes[s.layer] || s.isWeight && s.from > n.Sizes[s.layer-1] {
		*s = selection{}
	}
}

// weightAt returns the weight with the given place in the flat list.
func weightAt(n nn.Network, flat int) selection {
	layer := 1
	for layer+1 < len(n.Sizes) && flat >= n.Index(layer+1, 0, 0) {
		layer++
	}
	offset, each := flat-n.Index(layer, 0, 0), n.Sizes[layer-1]+1
	return selection{unitAt(layer, offset/each), true, offset % each}
}

func (s selection) flat(n nn.Network) int { return n.Index(s.layer, s.index, s.from) }

func (s selection) isBias(n nn.Network) bool { return s.from == n.Sizes[s.layer-1] }

// enlarging reports whether the surface shows the selected unit in place of the network's answer.
func (v *View) enlarging() bool {
	return v.selected.exists && !v.selected.isWeight && v.s.Config.View != "step"
}

func (v *View) unitName(u unit) string {
	r := v.s.Run
	sizes := r.Config.Network.Sizes
	switch last := len(sizes) - 1; {
	case u.layer == 0:
		return r.Config.Features[u.index].Label()
	case u.layer == last && sizes[last] > 1:
		return r.Set.Classes[u.index]
	case u.layer == last:
		return "output"
	case last == 2:
		return "h" + subscript(u.index+1)
	}
	return "h" + strconv.Itoa(u.layer) + "." + strconv.Itoa(u.index+1)
}

// weightName returns a name such as "x₁ → h₂" or "bias of h₂".
func (v *View) weightName(w selection) string {
	if w.isBias(v.s.Run.Config.Network) {
		return "bias of " + v.unitName(w.unit)
	}
	return v.unitName(unitAt(w.layer-1, w.from)) + " → " + v.unitName(w.unit)
}
