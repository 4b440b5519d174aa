package plot

import (
	"slices"
	"time"

	"xorscope/game/panel"
	"xorscope/internal/run"
	"xorscope/nn"
)

// Batch sends points that are in the data's own units through a network, a block at a time.
type Batch struct {
	*nn.Probe
	problem *run.Run
	inputs  []float64
	units   [][]float64 // of the input layer
}

// Send takes up to [nn.Block] points forwards through a run's current weights.
func (b *Batch) Send(r *run.Run, points int, values func(i int) []float64) {
	if b.problem != r {
		*b = Batch{nn.NewProbe(r.Config.Network), r, make([]float64, r.Encoding.Width()), nil}
		for input := range b.inputs {
			b.units = append(b.units, b.Unit(0, input))
		}
	}
	for i := range points {
		r.Encoding.Inputs(b.inputs, values(i))
		for input, value := range b.inputs {
			b.units[input][i] = value
		}
	}
	b.Forward(r.Weights(), points)
}

// Affordable returns how many points a run's network can take within a frame.
func Affordable(r *run.Run) int {
	const multiplications, perInput = 2_000_000, 24
	return max(16, multiplications/(r.Config.Network.NumWeights()+perInput*r.Encoding.Width()))
}

// Answer is the class that the network gives one of the data's points.
type Answer struct {
	Point, Class int
	Wrong        bool
}

// Answers keeps the network's answers for some points. Where they are too many for a frame, they are
// renewed in turn, so some lag a little while the run moves. At rest all are current.
type Answers struct {
	List []Answer

	batch         Batch
	state         panel.RunState
	label         int
	next, pending int
}

// Update follows the session's run, for the points with the given indexes and one of their labels.
func (a *Answers) Update(c *panel.Context, points []int, label int) {
	r := c.Session.Run
	samePoints := slices.EqualFunc(a.List, points, func(answer Answer, point int) bool { return answer.Point == point })
	if a.state.Run != r || a.label != label || !samePoints {
		a.List, a.label, a.next, a.state = make([]Answer, len(points)), label, 0, panel.RunState{}
		for i, point := range points {
			a.List[i].Point = point
		}
	}
	if a.state != panel.StateOf(r) {
		a.state, a.pending = panel.StateOf(r), len(a.List)
		a.renew(Affordable(r))
	}
	if c.Still {
		a.renew(a.pending)
	}
	c.Jobs = append(c.Jobs, func(time.Duration) bool {
		if a.pending == 0 || a.state != panel.StateOf(c.Session.Run) {
			return false
		}
		a.renew(Affordable(r))
		return a.pending == 0
	})
}

func (a *Answers) renew(most int) {
	r := a.state.Run
	n := r.Config.Network
	last := len(n.Sizes) - 1
	outputs, targets := make([]float64, n.Sizes[last]), make([]float64, n.Sizes[last])
	from, to := 0, len(outputs)
	if len(r.Set.Labels) > 1 {
		from, to = a.label, a.label+1
	}
	for most > 0 && a.pending > 0 {
		block := a.List[a.next:][:min(nn.Block, most, a.pending, len(a.List)-a.next)]
		a.batch.Send(r, len(block), func(i int) []float64 { return r.Set.Points[block[i].Point].Inputs })
		for i := range block {
			for unit := range outputs {
				outputs[unit] = a.batch.Unit(last, unit)[i]
			}
			r.Encoding.Targets(targets, r.Set.Points[block[i].Point].Labels)
			block[i].Class, block[i].Wrong = r.Encoding.Class(outputs[from:to]), !n.IsRight(outputs[from:to], targets[from:to])
		}
		a.next, a.pending, most = (a.next+len(block))%len(a.List), a.pending-len(block), most-len(block)
	}
}
