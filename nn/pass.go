package nn

// Pass takes one point forwards and backwards through a network, and keeps
// every value on the way. Each field is indexed by layer and then by unit.
//
// It also fixes the order of every sum, which the kernels follow. A product is
// wrapped in float64 so that no compiler fuses it with the addition.
type Pass struct {
	Sums    [][]float64 // bias + Σ weight × input; zero in layer 0
	Outputs [][]float64 // the activation of the sum; the inputs in layer 0
	Signals [][]float64 // ∂loss/∂sum; zero in layer 0

	network Network
}

// NewPass makes room for a pass through n.
func NewPass(n Network) *Pass {
	layers := func() [][]float64 {
		values := make([][]float64, len(n.Sizes))
		for layer, size := range n.Sizes {
			values[layer] = make([]float64, size)
		}
		return values
	}
	return &Pass{Sums: layers(), Outputs: layers(), Signals: layers(), network: n}
}

// Forward fills in Sums and Outputs, and returns the last layer's outputs.
func (p *Pass) Forward(weights, inputs []float64) []float64 {
	copy(p.Outputs[0], inputs)
	last := len(p.Outputs) - 1
	for layer := 1; layer <= last; layer++ {
		before := p.Outputs[layer-1]
		for unit := range p.Sums[layer] {
			incoming, bias := p.unit(weights, layer, unit)
			sum := *bias
			for from, weight := range incoming {
				sum += float64(weight * before[from])
			}
			p.Sums[layer][unit] = sum
		}
		p.network.ActivationOf(layer).applyLayer(p.Outputs[layer], p.Sums[layer])
	}
	return p.Outputs[last]
}

// Loss returns the loss of the point last given to Forward.
func (p *Pass) Loss(targets []float64) float64 { return p.addLoss(0, targets) }

func (p *Pass) addLoss(total float64, targets []float64) float64 {
	last := len(p.Outputs) - 1
	return p.network.addLoss(total, p.Sums[last], p.Outputs[last], targets)
}

// Backward fills in Signals for the point last given to Forward. A hidden
// unit's signal is its slope times the weighted sum of the signals it feeds.
func (p *Pass) Backward(weights, targets []float64) {
	last := len(p.Outputs) - 1
	p.network.outputSignals(p.Signals[last], p.Sums[last], p.Outputs[last], targets)
	for layer := last - 1; layer >= 1; layer-- {
		for unit, output := range p.Outputs[layer] {
			blame := 0.0
			for next, signal := range p.Signals[layer+1] {
				blame += float64(weights[p.network.Index(layer+1, next, unit)] * signal)
			}
			p.Signals[layer][unit] = blame * p.network.ActivationOf(layer).Slope(p.Sums[layer][unit], output)
		}
	}
}

// AddGradient adds ∂loss/∂weight, for the point last given to Backward, to each
// element of gradient: the unit's signal times the weight's input.
func (p *Pass) AddGradient(gradient []float64) {
	for layer := 1; layer < len(p.Outputs); layer++ {
		for unit, signal := range p.Signals[layer] {
			incoming, bias := p.unit(gradient, layer, unit)
			for from, input := range p.Outputs[layer-1] {
				incoming[from] += float64(signal * input)
			}
			*bias += signal
		}
	}
}

// Learn is one step of backpropagation on one point: every weight moves against its gradient.
func (p *Pass) Learn(weights, inputs, targets []float64, rate float64) {
	gradient := make([]float64, len(weights))
	p.Forward(weights, inputs)
	p.Backward(weights, targets)
	p.AddGradient(gradient)
	for i := range weights {
		weights[i] -= float64(rate * gradient[i])
	}
}

// unit returns the part of a flat vector that belongs to one unit.
func (p *Pass) unit(flat []float64, layer, unit int) (incoming []float64, bias *float64) {
	first, fanIn := p.network.Index(layer, unit, 0), p.network.Sizes[layer-1]
	return flat[first : first+fanIn], &flat[first+fanIn]
}
