package nn

// Block is the most points that a Probe takes at once.
const Block = 128

// Probe runs a block of points forwards, and shows every unit's output.
type Probe struct {
	pass  *Pass
	units [][]float64
}

// NewProbe makes room for a block of points in n.
func NewProbe(n Network) *Probe {
	p := &Probe{pass: NewPass(n)}
	for _, size := range n.Sizes {
		p.units = append(p.units, make([]float64, size*Block))
	}
	return p
}

// Unit returns a unit's Block outputs, one for each point. The caller writes
// the inputs into those of layer 0. The slice is the same on every call.
func (p *Probe) Unit(layer, unit int) []float64 {
	return row(p.units[layer], unit, Block)
}

// Forward computes every unit's output for the first points of the block.
func (p *Probe) Forward(weights []float64, points int) {
	for point := range points {
		inputs := p.pass.Outputs[0]
		for unit := range inputs {
			inputs[unit] = p.Unit(0, unit)[point]
		}
		p.pass.Forward(weights, inputs)
		for layer, outputs := range p.pass.Outputs {
			for unit, output := range outputs {
				p.Unit(layer, unit)[point] = output
			}
		}
	}
}
