package points

import (
	"slices"

	"xorscope/internal/run"
	"xorscope/nn/dataset"
)

// rows is the grid's numbers: for each point its inputs, and then its targets.
type rows struct {
	values [][]float64
	inputs int
}

// rowsOf returns a run's points as they are now, in slices of their own.
func rowsOf(r *run.Run) rows {
	g := rows{inputs: len(r.Set.Inputs)}
	off := 2*r.Encoding.Threshold() - 1
	for _, p := range r.Set.Points {
		row := slices.Concat(p.Inputs, p.Labels)
		for i, label := range p.Labels {
			if r.Set.Classes != nil && label == 0 {
				row[g.inputs+i] = off
			}
		}
		g.values = append(g.values, row)
	}
	return g
}

func (g *rows) columns() int { return len(g.values[0]) }

func (g *rows) targets() int { return g.columns() - g.inputs }

// addPoint repeats the last point, which is a better start than zeros where the targets are −1 and 1.
func (g *rows) addPoint() { g.values = append(g.values, slices.Clone(g.values[len(g.values)-1])) }

func (g *rows) addInput() {
	for i, row := range g.values {
		g.values[i] = slices.Insert(row, g.inputs, 0)
	}
	g.inputs++
}

// addTarget repeats the last target.
func (g *rows) addTarget() {
	for i, row := range g.values {
		g.values[i] = append(row, row[len(row)-1])
	}
}

// canRemove reports whether an input and a target would be left.
func (g *rows) canRemove(column int) bool {
	if column < g.inputs {
		return g.inputs > 1
	}
	return column < g.columns() && g.targets() > 1
}

func (g *rows) removeColumn(column int) {
	for i, row := range g.values {
		g.values[i] = slices.Delete(row, column, column+1)
	}
	if column < g.inputs {
		g.inputs--
	}
}

func (g *rows) points() []dataset.Point {
	return dataset.NewPoints(slices.Concat(g.values...), g.inputs, g.targets())
}
