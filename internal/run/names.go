package run

import "fmt"

// UnitName returns a feature's name in layer 0, and then h1, h2 or, with several hidden
// layers, h1.1, h2.3. The last layer has output, or output1, output2.
func (p *problem) UnitName(layer, unit int) string {
	sizes := p.Config.Network.Sizes
	switch last := len(sizes) - 1; {
	case layer == 0 && p.Config.Features != nil:
		return p.Config.Features[unit].String()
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
func (p *problem) WeightName(index int) string {
	n, layer := p.Config.Network, 1
	for index >= n.Index(layer+1, 0, 0) {
		layer++
	}
	index -= n.Index(layer, 0, 0)
	fanIn := n.Sizes[layer-1]
	unit, from := index/(fanIn+1), index%(fanIn+1)
	if from == fanIn {
		return "bias->" + p.UnitName(layer, unit)
	}
	return p.UnitName(layer-1, from) + "->" + p.UnitName(layer, unit)
}
