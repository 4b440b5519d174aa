package metrics

import (
	"math"
	"slices"

	"xorscope/nn"
)

// Inseparable reports whether some two classes certainly cannot be told apart by a straight line
// or a flat plane through the inputs. It does not try where there are very many inputs.
func (t Task) Inseparable(d nn.Data) bool {
	const mostInputs, mostPoints = 16, 300 // If some of the points cannot be separated, nor can all.
	inputs, outputs := t.Network.Sizes[0], t.outputs()
	if t.Regression() || inputs > mostInputs {
		return false
	}
	d = Sample(d, mostPoints)
	width := outputs // of one label's targets
	if t.Network.MultiLabel {
		width = 1
	}
	for first := 0; first < outputs; first += width {
		classes := make([][][]float64, max(2, width))
		for point := range d.Points {
			class := t.classOf(d.Targets[point*outputs+first:][:width])
			classes[class] = append(classes[class], d.Inputs[point*inputs:][:inputs])
		}
		for a := range classes {
			for b := range a {
				if len(classes[a]) > 0 && len(classes[b]) > 0 && hullsMeet(classes[a], classes[b]) {
					return true
				}
			}
		}
	}
	return false
}

// hullsMeet reports whether some weighted mean of the points of a is also one of the points of b.
func hullsMeet(a, b [][]float64) bool {
	inputs, points := len(a[0]), len(a)+len(b)
	// The unknowns are the points' shares. Each input gives an equation, and each side's shares add up to 1.
	equations := slices.Collect(slices.Chunk(make([]float64, (inputs+2)*(points+1)), points+1))
	for i, point := range slices.Concat(a, b) {
		side := one(i >= len(a))
		for input, value := range point {
			equations[input][i] = float64(1-2*side) * value
		}
		equations[inputs+side][i] = 1
	}
	equations[inputs][points], equations[inputs+1][points] = 1, 1
	return feasible(equations)
}

// feasible reports whether linear equations have a solution with no negative number. Each row ends with its
// right-hand side, which is not negative. It is the first phase of the simplex method, and overwrites the rows.
func feasible(rows [][]float64) bool {
	const tiny, mostPivots = 1e-9, 200
	last := len(rows[0]) - 1
	unmet := make([]float64, last+1) // what each unknown would take off the residual, and then the residual
	for _, row := range rows {
		addMultiple(unmet, 1, row)
	}
	for range mostPivots {
		column := slices.Index(unmet, slices.Max(unmet[:last]))
		if unmet[last] < tiny || column < 0 || unmet[column] < tiny {
			break
		}
		pivot, least := -1, math.Inf(1)
		for i, row := range rows {
			if row[column] > tiny && row[last]/row[column] < least {
				pivot, least = i, row[last]/row[column]
			}
		}
		if pivot < 0 {
			break
		}
		divisor := rows[pivot][column]
		for i := range rows[pivot] {
			rows[pivot][i] /= divisor
		}
		for i, row := range rows {
			if i != pivot {
				addMultiple(row, -row[column], rows[pivot])
			}
		}
		addMultiple(unmet, -unmet[column], rows[pivot])
	}
	return unmet[last] < tiny
}

func addMultiple(to []float64, factor float64, row []float64) {
	for i, value := range row {
		to[i] += float64(factor * value)
	}
}
