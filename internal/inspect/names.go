package inspect

import (
	"fmt"

	"xorscope/internal/run"
	"xorscope/nn"
)

// Locate is the inverse of [nn.Network.Index].
func Locate(n nn.Network, index int) (layer, unit, from int) {
	for layer = 1; ; layer++ {
		each := n.Sizes[layer-1] + 1
		if index < each*n.Sizes[layer] {
			return layer, index / each, index % each
		}
		index -= each * n.Sizes[layer]
	}
}

// UnitName returns an input's name in layer 0, and then h1, h2 or, with several hidden
// layers, h1.1, h2.3. The last layer has output, or output1, output2.
func UnitName(r *run.Run, layer, unit int) string {
	sizes := r.Config.Network.Sizes
	switch last := len(sizes) - 1; {
	case layer == 0 && r.Config.Features != nil:
		return r.Config.Features[unit].String()
	case layer == 0:
		return fmt.Sprint("x", unit+1)
	case layer == last && sizes[last] == 1:
		return "output"
	case layer == last:
		return fmt.Sprint("output", unit+1)
	case last == 2:
		return fmt.Sprint("h", unit+1)
	}
	return fmt.Sprintf("h%d.%d", layer, unit+1)
}

// WeightName returns the two ends of a weight, as in x1->h2 and bias->output.
func WeightName(r *run.Run, index int) string {
	layer, unit, from := Locate(r.Config.Network, index)
	if from == r.Config.Network.Sizes[layer-1] {
		return "bias->" + UnitName(r, layer, unit)
	}
	return UnitName(r, layer-1, from) + "->" + UnitName(r, layer, unit)
}
