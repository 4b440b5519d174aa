package table

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"xorscope/nn/dataset"
	"xorscope/nn/random"
)

// sampleStream is the random stream that picks the rows to look at.
const sampleStream = 4

// A profile describes a column, from a sample of its rows.
type profile struct {
	cells    []string
	values   []float64 // NaN where the cell is not a number
	numeric  bool
	distinct int
	words    []string // of its name, in lower case
	useless  bool     // an identifier, a date, a constant or mostly missing
}

// Guess returns the columns most likely meant as x, y and the label.
func (t *Table) Guess() [3]int {
	rows := t.sampleRows()
	profiles := make([]profile, len(t.Columns))
	for column := range profiles {
		profiles[column] = t.profile(column, rows)
	}

	label := 0
	for column := range profiles {
		if labelScore(profiles, column) >= labelScore(profiles, label) {
			label = column
		}
	}

	groups := profiles[label].groups()
	var inputs []int
	scores := make([]float64, len(profiles))
	for column, p := range profiles {
		if column != label {
			inputs, scores[column] = append(inputs, column), p.inputScore(groups)
		}
	}
	slices.SortStableFunc(inputs, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	return [3]int{min(inputs[0], inputs[1]), max(inputs[0], inputs[1]), label}
}

// sampleRows draws a row from each stretch of the table, which may be sorted
// by class or cycle through the classes.
func (t *Table) sampleRows() []int {
	const mostRows, mostCells = 1000, 50_000
	rows := make([]int, min(len(t.rows), mostRows, mostCells/len(t.Columns)))
	r := random.New(0, sampleStream)
	for i := range rows {
		from, to := i*len(t.rows)/len(rows), (i+1)*len(t.rows)/len(rows)
		rows[i] = from + r.IntN(to-from)
	}
	return rows
}

func (t *Table) profile(column int, rows []int) profile {
	p := profile{words: strings.FieldsFunc(strings.ToLower(t.Columns[column]), func(r rune) bool { return !unicode.IsLetter(r) })}
	distinct := map[string]bool{}
	present, numbers, counts := 0, 0, true
	for _, row := range rows {
		cell := t.value(row, column)
		v, ok := anyNumber(cell)
		if ok && math.Abs(v) <= maxCell {
			numbers++
		} else {
			v = math.NaN()
		}
		if !isMissing(cell) {
			present++
			distinct[cell] = true
		}
		p.cells, p.values = append(p.cells, cell), append(p.values, v)
		counts = counts && v-p.values[0] == float64(row-rows[0])
	}
	p.numeric, p.distinct = numbers > present/2, len(distinct)
	p.useless = counts || p.distinct < 2 || present < len(rows)/2 ||
		p.named("id", "index", "row", "rownames", "unnamed", "year", "date", "timestamp")
	return p
}

// named reports whether the column's name ends with one of the words.
func (p profile) named(words ...string) bool {
	return len(p.words) > 0 && slices.Contains(words, p.words[len(p.words)-1])
}

// labelScore weighs the signs that a column is the label.
func labelScore(profiles []profile, column int) int {
	p, few, three := profiles[column], profiles[column].distinct <= dataset.MaxClasses, len(profiles) == 3
	score := 0
	for _, sign := range []struct {
		holds  bool
		weight int
	}{
		{three && !p.numeric, 100}, // it cannot be an input
		{!three && (p.useless || !p.numeric && !few), -100},
		{p.named("label", "class", "target", "species", "category", "outcome", "diagnosis"), 8},
		{!p.numeric, 3},
		{column == len(profiles)-1, 2},
		{column == 0, 1},
		{few && p.distinct <= len(p.cells)/2, 1},
		{p.distinct <= 2, 1},
	} {
		if sign.holds {
			score += sign.weight
		}
	}
	return score
}

// inputScore prefers measurements, and among them those that clearly bear on the label.
func (p profile) inputScore(groups []int) float64 {
	switch {
	case !p.numeric:
		return 0
	case p.useless:
		return 1
	case p.distinct <= dataset.MaxClasses && p.distinct <= len(p.cells)/2:
		return 2
	}
	// A weak link may be chance, and then the file's own order is the better guide.
	if share := p.explainedBy(groups); share > 0.25 {
		return 3 + share
	}
	return 3
}

// groups sorts the sampled rows into at most MaxClasses groups, by class or
// by band of value. A row in none has −1.
func (p profile) groups() []int {
	sorted := slices.DeleteFunc(slices.Sorted(slices.Values(p.values)), math.IsNaN)
	var classes []string
	groups := make([]int, len(p.cells))
	for i, cell := range p.cells {
		if p.distinct <= dataset.MaxClasses {
			if !isMissing(cell) && !slices.Contains(classes, cell) {
				classes = append(classes, cell)
			}
			groups[i] = slices.Index(classes, cell)
		} else if rank, found := slices.BinarySearch(sorted, p.values[i]); found {
			groups[i] = rank * dataset.MaxClasses / len(sorted)
		} else {
			groups[i] = -1
		}
	}
	return groups
}

// explainedBy returns the share of the column's variance that lies between
// the groups (the correlation ratio η²), or NaN when there is no variance.
func (p profile) explainedBy(groups []int) float64 {
	var sums, sizes [dataset.MaxClasses]float64
	var sum, size float64
	for i, v := range p.values {
		if g := groups[i]; g >= 0 && !math.IsNaN(v) {
			sums[g], sizes[g], sum, size = sums[g]+v, sizes[g]+1, sum+v, size+1
		}
	}
	var between, total float64
	for i, v := range p.values {
		if g := groups[i]; g >= 0 && !math.IsNaN(v) {
			ofGroup, ofValue := sums[g]/sizes[g]-sum/size, v-sum/size
			between, total = between+float64(ofGroup*ofGroup), total+float64(ofValue*ofValue)
		}
	}
	return between / total
}
