package trainers

import (
	"math"
	"slices"

	"xorscope/nn/portable"
	"xorscope/nn/random"
	"xorscope/trainers/formula"
)

// The parameters that the gradient methods share.
var (
	Rate = &Param{
		Name: "rate", Label: "Rate", Max: 100,
		Help:  "How far each update moves the weights against the gradient.",
		Stops: "0.0001 0.0003 0.001 0.003 0.01 0.02 0.03 0.05 0.1 0.2 0.3 0.5 1 2 3 5 10 30 100",
	}
	Batch = &Param{
		Name: "batch", Label: "Batch", Min: 1, Max: 100_000, Whole: true, Zero: "all", Renews: true,
		Help:  "How many points are averaged for each update.",
		Stops: "1 2 4 8 10 16 32 64 128 256 all",
	}
	Shuffle = &Param{
		Name: "shuffle", Label: "Shuffle", Switch: true, Renews: true,
		Help: "Whether each epoch takes the points in a new random order.",
	}
	L1 = &Param{
		Name: "l1", Label: "L1 penalty", Max: 100, Stops: penalties,
		Help: "A steady pull of every weight towards zero, which removes the ones that matter least.",
	}
	L2 = &Param{
		Name: "l2", Label: "L2 penalty", Max: 100, Stops: penalties,
		Help: "A pull towards zero that grows with a weight, which keeps the surface smooth.",
	}
)

const penalties = "0 0.00001 0.0001 0.0003 0.001 0.003 0.01 0.03 0.1 0.3 1 3 10"

// rule is what sets one gradient method apart from the others.
type rule interface {
	// update moves the weights and the memory, given the gradient of a batch.
	// loss is the batch's mean loss with penalties, if the descent wants it.
	update(weights, memory, gradient []float64, loss float64)
	// valid reports whether update can work from this finite memory.
	valid(memory []float64) bool
	// explain accounts for the update that turns one state into the other.
	explain(before, after State) (update Part, stepSizes []float64)
}

// descent takes the points batch by batch, and gives each gradient to a rule.
type descent struct {
	progress
	objective Objective
	rule      rule
	wantsLoss bool
	biases    []bool
	dropout   *dropout // nil if there is none

	l1, l2                float64
	shuffles, fixedBiases bool
	batch, stepsPerEpoch  int

	order         []int32       // of the points in this epoch
	afterShuffle  random.Source // the stream as this epoch leaves it
	next          int           // where in order this step's batch starts
	done          int           // points of the batch so far
	sum           []float64     // their gradient
	loss          float64       // their loss
	spare, memory []float64     // where a step is tried
}

func newDescent(o Objective, opt Options, p progress, r rule) *descent {
	d := &descent{
		progress:    p,
		objective:   o,
		rule:        r,
		biases:      o.Biases(),
		dropout:     newDropout(o, opt[Dropout]),
		fixedBiases: opt[FixedBiases] != 0,
		l1:          opt[L1],
		l2:          opt[L2],
		shuffles:    opt[Shuffle] != 0,
		batch:       int(opt[Batch]),
		order:       make([]int32, o.Points()),
		sum:         make([]float64, len(p.state.Weights)),
		spare:       make([]float64, len(p.state.Weights)),
		memory:      slices.Clone(p.state.Memory),
	}
	if d.batch <= 0 || d.batch >= len(d.order) {
		d.batch, d.shuffles = len(d.order), false
	}
	d.stepsPerEpoch = (len(d.order) + d.batch - 1) / d.batch
	d.arrange()
	return d
}

func (d *descent) StepsPerEpoch() int { return d.stepsPerEpoch }

func (d *descent) Restore(s State) error {
	if err := d.restore(s, d.rule.valid); err != nil {
		return err
	}
	d.next, d.done, d.loss = s.Steps%d.stepsPerEpoch*d.batch, 0, 0
	d.arrange()
	return nil
}

// arrange orders the points for an epoch.
func (d *descent) arrange() {
	if d.shuffles {
		d.afterShuffle = shuffle(d.order, d.state.Random)
		return
	}
	for i := range d.order {
		d.order[i] = int32(i)
	}
}

// shuffle fills order by the Fisher-Yates shuffle, and returns the stream as that leaves it.
func shuffle(order []int32, r random.Source) random.Source {
	for i := range order {
		j := r.IntN(i + 1)
		order[i] = order[j]
		order[j] = int32(i)
	}
	return r
}

func (d *descent) Train(steps, budget int) (taken int, diverged bool) {
	for budget = max(budget, 1); taken < steps && budget > 0; taken++ {
		finished, diverged := d.step(&budget)
		if !finished {
			return taken, diverged
		}
	}
	return taken, false
}

// step works on one batch until it is finished or the budget is spent.
func (d *descent) step(budget *int) (finished, diverged bool) {
	batch := d.nextBatch()
	gradient := d.gradient(batch, budget)
	if gradient == nil {
		return false, false
	}
	d.constrain(gradient)
	loss := d.loss / float64(len(batch))
	d.done, d.loss = 0, 0
	if d.wantsLoss {
		loss += d.penalty()
	}

	s := &d.state
	copy(d.spare, s.Weights)
	copy(d.memory, s.Memory)
	d.rule.update(d.spare, d.memory, gradient, loss)
	if !withinLimit(d.spare) || !finite(d.memory) {
		return false, true
	}
	s.Weights, d.spare = d.spare, s.Weights
	s.Memory, d.memory = d.memory, s.Memory
	d.advance(1, len(batch))
	return true, false
}

func (d *descent) nextBatch() []int32 { return d.order[d.next:min(d.next+d.batch, len(d.order))] }

// gradient returns the mean gradient of the batch's loss, or nil if the budget runs out first.
func (d *descent) gradient(batch []int32, budget *int) []float64 {
	var sum []float64
	var loss *float64
	if d.done > 0 {
		sum = d.sum
	}
	if d.wantsLoss {
		loss = &d.loss
	}
	weights := d.state.Weights
	if d.dropout != nil {
		weights = d.dropout.thin(&d.state)
	}
	n := share(len(batch)-d.done, *budget)
	gradient := d.objective.Gradient(weights, sum, batch[d.done:d.done+n], loss)
	d.done += n
	*budget -= n
	if d.done < len(batch) {
		copy(d.sum, gradient)
		*budget = 0
		return nil
	}

	perPoint := 1 / float64(len(batch))
	for i := range gradient {
		gradient[i] *= perPoint
	}
	if d.dropout != nil {
		d.dropout.scale(gradient)
	}
	return gradient
}

// constrain adds the gradient of the L1 and L2 penalties, and takes away that of fixed biases.
func (d *descent) constrain(gradient []float64) {
	penalised := d.l1 != 0 || d.l2 != 0
	if !penalised && !d.fixedBiases {
		return
	}
	for i, w := range d.state.Weights {
		switch {
		case d.biases[i] && d.fixedBiases:
			gradient[i] = 0
		case !d.biases[i] && penalised:
			gradient[i] += portable.Flush(d.l2*w) + float64(d.l1*sign(w))
		}
	}
}

// penalty returns what L1 and L2 add to the loss.
func (d *descent) penalty() float64 {
	total := 0.0
	for i, w := range d.state.Weights {
		if !d.biases[i] {
			total += float64(d.l2/2*w*w) + float64(d.l1*math.Abs(w))
		}
	}
	return total
}

// advance records steps that took the next points of this epoch.
func (d *descent) advance(steps, points int) {
	d.state.Steps += steps
	d.next += points
	if d.next < len(d.order) {
		return
	}
	d.next = 0
	d.state.Evaluations++
	if d.shuffles {
		d.state.Random = d.afterShuffle
		d.arrange()
	}
}

func (d *descent) Explain() Step {
	trial, batch := *d, d.nextBatch()
	trial.done, trial.loss = 0, 0
	before, after := d.Save(), d.Save()
	step := Step{Before: before.Weights, After: after.Weights}
	for _, point := range batch {
		step.Batch = append(step.Batch, int(point))
	}
	step.LossGradient = slices.Clone(trial.gradient(batch, new(math.MaxInt)))
	if d.dropout != nil {
		step.Factors = slices.Clone(d.dropout.factors)
	}
	step.Gradient = slices.Clone(step.LossGradient)
	d.constrain(step.Gradient)
	d.rule.update(after.Weights, after.Memory, step.Gradient, trial.loss/float64(len(batch))+d.penalty())

	update, sizes := d.rule.explain(before, after)
	step.StepSizes, step.Diverges = sizes, !withinLimit(after.Weights) || !finite(after.Memory)
	if step.Diverges {
		step.After = before.Weights
		return step
	}
	byRule := update.Weight
	update.Weight = func(i int, s formula.Scope) []formula.Formula {
		penalty := d.explainPenalty(i, s, step.Gradient[i])
		return append(penalty, byRule(i, s)...)
	}
	step.Parts = []Part{update}
	return step
}

func (d *descent) explainPenalty(i int, s formula.Scope, penalised float64) []formula.Formula {
	rule := "g"
	if d.l2 != 0 {
		rule += " + l2 × w"
	}
	if d.l1 != 0 {
		rule += " + l1 × sign(w)"
	}
	if rule == "g" || d.biases[i] {
		return nil
	}
	s["l1"], s["l2"] = d.l1, d.l2
	return []formula.Formula{s.Let("g", rule, penalised)}
}

func sign(x float64) float64 {
	switch {
	case x > 0:
		return 1
	case x < 0:
		return -1
	}
	return 0
}
