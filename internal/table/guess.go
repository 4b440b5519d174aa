package table

import (
	"slices"
	"strings"

	"xorscope/nn/dataset"
)

// labelWords end the names that people give to what they want to predict.
var labelWords = []string{
	"label", "class", "target", "outcome", "output", "result", "response",
	"species", "category", "diagnosis", "survived", "passed", "churn", "price",
}

// Guess returns the column most likely meant as the label, with every other usable column as an input.
func (t *Table) Guess() Choice {
	labels := t.declaredLabels
	if labels == nil {
		labels = []int{t.guessLabel()}
	}
	return Choice{Inputs: t.guessInputs(labels), Labels: slices.Clone(labels)}
}

// guessLabel weighs the signs that each column is the label. Of equals, the later wins.
func (t *Table) guessLabel() int {
	var usable, texts []int
	for column := range t.Columns {
		if p := t.profile(column); p.flaw == "" {
			usable = append(usable, column)
			if p.text {
				texts = append(texts, column)
			}
		}
	}
	// A last column that is named as the label stays it, though it be unusable, so that its fault is reported.
	isNamed := func(column int) bool { return t.profile(column).endsWith(labelWords...) }
	if last := len(t.Columns) - 1; isNamed(last) && !slices.ContainsFunc(usable, isNamed) {
		return last
	}
	hasX := slices.ContainsFunc(t.Columns, func(name string) bool { return strings.EqualFold(name, "x") })
	label, best := len(t.Columns)-1, 0
	for i, column := range usable {
		p, score := t.profile(column), 0
		named := isNamed(column) || !hasX && strings.EqualFold(t.Columns[column], "y")
		for _, sign := range []struct {
			holds  bool
			weight int
		}{
			{named, 5},
			{named && len(p.words) == 1, 3},
			{named && i == 0, 1},
			{i == len(usable)-1, 3},
			{slices.Equal(texts, []int{column}), 3},
			{p.distinct <= min(dataset.MaxClasses, max(2, len(p.cells)/2)), 1},
		} {
			if sign.holds {
				score += sign.weight
			}
		}
		if score >= best {
			label, best = column, score
		}
	}
	return label
}

// guessInputs returns the usable columns beside the labels, less those whose gaps would cost most of the rows.
func (t *Table) guessInputs(labels []int) []int {
	others := func(wanted func(p *profile) bool) (columns []int) {
		for column := range t.Columns {
			if !slices.Contains(labels, column) && wanted(t.profile(column)) {
				columns = append(columns, column)
			}
		}
		return columns
	}
	if t.declaredLabels != nil {
		return others(func(*profile) bool { return true })
	}
	inputs := others(func(p *profile) bool { return p.flaw == "" })
	if inputs == nil { // Then 1, 2, 3, … or a year is what the label is measured against.
		inputs = others(func(p *profile) bool { return !p.text && (p.flaw == identifier || p.flaw == date) })
	}
	if inputs == nil {
		inputs = others(func(*profile) bool { return true })
	}
	for len(inputs) > 1 && 2*t.countComplete(slices.Concat(labels, inputs)) < t.countComplete(labels) {
		worst := slices.MinFunc(inputs, func(a, b int) int { return len(t.profile(a).cells) - len(t.profile(b).cells) })
		inputs = slices.DeleteFunc(inputs, func(column int) bool { return column == worst })
	}
	return inputs
}

// countComplete counts the sampled rows that have a value in each of the columns.
func (t *Table) countComplete(columns []int) (count int) {
	for row := range t.sample {
		if !slices.ContainsFunc(columns, func(column int) bool { return t.profile(column).gaps[row] }) {
			count++
		}
	}
	return count
}
