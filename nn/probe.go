package nn

import "xorscope/nn/internal/kernel"

// Block is the most points that a Probe takes at once.
const Block = 128

// Probe runs a block of points forwards, and shows every unit's output.
type Probe struct{ machine *kernel.Machine }

// NewProbe makes room for a block of points in n.
func NewProbe(n Network) *Probe { return &Probe{kernel.NewMachine(n.shape(), Block, true)} }

// Unit returns a unit's Block outputs, one for each point. The caller writes
// the inputs into those of layer 0. The slice is the same on every call.
func (p *Probe) Unit(layer, unit int) []float64 {
	return row(p.machine.Outputs(layer, Block).Values, unit, Block)[:Block:Block]
}

// Forward computes every unit's output for the first points of the block.
func (p *Probe) Forward(weights []float64, points int) {
	const grain = 32 // each size of block has a program of its own
	if points > 0 {
		p.machine.SetWeights(weights)
		p.machine.Forward((points + grain - 1) / grain * grain)
	}
}
