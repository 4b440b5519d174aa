package trainers

import "math"

// grain is the fewest points worth sending through the objective at once.
const grain = 64

// share returns how many of the points that a step still wants fit the budget.
func share(wanted, budget int) int {
	return min(wanted, max(budget/grain, 1)*grain)
}

// evaluation finds the error of one set of weights, over several calls if the
// budget runs out.
type evaluation struct {
	done int // points so far
	loss float64
}

func (e *evaluation) underWay() bool { return e.done > 0 }

// advance spends some of the budget. Once finished, it is ready for new weights.
func (e *evaluation) advance(o Objective, weights []float64, budget *int) (result float64, finished bool) {
	points := o.Points()
	n := share(points-e.done, *budget)
	e.loss = o.AddLoss(e.loss, weights, e.done, e.done+n)
	e.done += n
	*budget -= n
	if e.done < points {
		return 0, false
	}
	result = o.ErrorOf(e.loss)
	*e = evaluation{}
	return result, true
}

// errorOf finds the error of the weights at once, whatever it costs.
func errorOf(o Objective, weights []float64) float64 {
	result, _ := new(evaluation).advance(o, weights, new(math.MaxInt))
	return result
}
