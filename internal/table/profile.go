package table

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"xorscope/internal/table/cells"
	"xorscope/nn/dataset"
	"xorscope/nn/random"
)

// sampleStream is the random stream that picks the rows to look at.
const sampleStream = 4

// A profile describes a column, from a sample of its rows.
type profile struct {
	cells    []string // those of the sampled rows that are not gaps
	gaps     []bool   // for each sampled row
	numbers  int
	distinct int
	text     bool
	booleans []string // the names of 0 and 1, if the column holds nothing else
	words    []string // of its name, in lower case
	flaw     flaw
}

// A flaw is a reason to leave a column out of a guess. It reads well after the column's name.
type flaw string

const (
	mostlyGaps flaw = "mostly gaps"
	manyGaps   flaw = "many gaps"
	constant   flaw = "always the same"
	identifier flaw = "an identifier"
	date       flaw = "a date or a time"
	freeText   flaw = "too many different words"
	mixed      flaw = "words among numbers"
)

// IsText reports whether a column holds words and not numbers. As an input, it is then one-hot encoded.
func (t *Table) IsText(column int) bool { return t.profile(column).text }

// booleanNames returns the words that a column has for 0 and 1, or nil if it is not all such words.
func (t *Table) booleanNames(column int) []string { return t.profile(column).booleans }

// sampleRows draws a row from each stretch of the table, which may be sorted
// by class or cycle through the classes.
func (t *Table) sampleRows() []int {
	const mostRows, mostCells = 1000, 200_000
	rows := make([]int, min(len(t.rows), mostRows, mostCells/len(t.Columns)))
	r := random.New(0, sampleStream)
	for i := range rows {
		from, to := i*len(t.rows)/len(rows), (i+1)*len(t.rows)/len(rows)
		rows[i] = from + r.IntN(to-from)
	}
	return rows
}

var wordInName = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+|\p{Lo}+|\d+`)

func (t *Table) profile(column int) *profile {
	if t.profiles[column] != nil {
		return t.profiles[column]
	}
	p := &profile{booleans: t.findBooleans(column)}
	t.profiles[column] = p
	for _, word := range wordInName.FindAllString(t.Columns[column], -1) {
		p.words = append(p.words, strings.ToLower(word))
	}

	counts := map[string]int{}
	for _, row := range t.sample {
		if cell := t.value(row, column); !cells.IsMissing(cell) {
			counts[cell]++
		}
	}
	words, wordRecurs := 0, false
	for cell, count := range counts {
		if cells.IsNumber(cell) {
			p.numbers += count
		} else if !cells.IsMissingNumber(cell) {
			words, wordRecurs = words+count, wordRecurs || count > 1
		}
	}
	// A few numbers and a word that recurs, as in 1, 2 and 3+, are categories. Otherwise a word among numbers is a slip.
	few := len(counts) <= min(dataset.MaxClasses, (p.numbers+words+1)/2)
	p.text = p.booleans == nil && words > 0 && (words >= p.numbers || wordRecurs && few)

	for _, row := range t.sample {
		cell := t.value(row, column)
		gap := cells.IsMissing(cell) || !p.text && cells.IsMissingNumber(cell)
		p.gaps = append(p.gaps, gap)
		if gap {
			delete(counts, cell)
		} else {
			p.cells = append(p.cells, cell)
		}
	}
	p.distinct = len(counts)
	p.flaw = t.findFlaw(column, p)
	return p
}

func (t *Table) findFlaw(column int, p *profile) flaw {
	const pictureColumns = 32 // A pixel that is never lit still belongs to its picture.
	present := len(p.cells)
	switch words := present - p.numbers; {
	case 2*present < len(t.sample):
		return mostlyGaps
	case (p.text || len(t.Columns) < pictureColumns) && t.isConstant(column, p.cells[0]):
		return constant
	case p.isDate():
		return date
	case t.isIdentifier(column, p):
		return identifier
	case p.text && p.distinct > min(dataset.MaxClasses, max(3, present/2)):
		return freeText
	case !p.text && p.booleans == nil && words > max(2, present/20):
		return mixed
	}
	return ""
}

func (t *Table) isConstant(column int, value string) bool {
	for row := range t.rows {
		if cell := t.value(row, column); cell != value && !cells.IsMissing(cell) {
			return false
		}
	}
	return true
}

var dateOrTime = regexp.MustCompile(`^(` + strings.Join([]string{
	`(19|20)\d\d(0[1-9]|1[012])(0[1-9]|[12]\d|3[01])$`, // 20260131
	`\d{4}[-/]\d\d?($|[-/]\d)`,                         // 2026-01, 2026/1/31
	`\d{1,4}[-/.]\d\d?[-/.]\d{1,4}\b`,                  // 31.1.2026
	`\d\d?:\d\d`,
	`\d\d?[- ]\pL{3,}[- ,]+\d\d`, // 31 Jan 2026
	`\pL{3,}\.? \d\d?, \d{4}`,    // Jan 31, 2026
}, "|") + `)`)

func (p *profile) isDate() bool {
	isYear := func(v float64) bool { return v >= 1000 && v < 3000 }
	return p.endsWith("date", "datetime", "timestamp") || p.endsWith("year") && p.allWhole(isYear) ||
		!slices.ContainsFunc(p.cells, func(cell string) bool { return !dateOrTime.MatchString(cell) })
}

func (t *Table) isIdentifier(column int, p *profile) bool {
	const fewestToCount, longNumber = 5, 1000
	unique := 10*p.distinct > 9*len(p.cells) && p.allWhole(func(float64) bool { return true })
	switch {
	case p.endsWith(labelWords...):
		return false
	case p.endsWith("id", "uuid", "zip", "postcode", "phone", "rownames"):
		return true
	case !unique:
		return false
	case p.endsWith("index", "row", "no", "nr", "number", "code", "key") || slices.Contains(p.words, "id") ||
		t.Columns[column] == "#":
		return true
	case column == len(t.Columns)-1 || len(p.cells) < max(fewestToCount, len(t.sample)):
		return false
	case column == 0 && t.layout.header == nil && len(t.Columns) > 10:
		if p.allWhole(func(v float64) bool { return v >= longNumber }) {
			return true
		}
	}
	first, _ := cells.Number(p.cells[0])
	for i, row := range t.sample {
		if v, _ := cells.Number(p.cells[i]); v-first != float64(row-t.sample[0]) {
			return false
		}
	}
	return true // It counts the rows.
}

// allWhole reports whether every cell is a whole number that passes a test.
func (p *profile) allWhole(test func(float64) bool) bool {
	return !slices.ContainsFunc(p.cells, func(cell string) bool {
		v, ok := cells.Number(cell)
		return !ok || v != math.Trunc(v) || !test(v)
	})
}

// endsWith reports whether the column's name ends with one of the words.
func (p *profile) endsWith(words ...string) bool {
	return len(p.words) > 0 && slices.Contains(words, p.words[len(p.words)-1])
}

// findBooleans returns the spellings of 0 and 1, if all the cells of a column come from one pair.
func (t *Table) findBooleans(column int) (names []string) {
	columnPair := -1
	for row := range slices.Backward(t.rows) { // The first spelling wins.
		cell := t.value(row, column)
		if cells.IsMissing(cell) {
			continue
		}
		pair, value := cells.BooleanOf(cell)
		if pair < 0 || columnPair >= 0 && pair != columnPair {
			return nil
		}
		if names == nil {
			columnPair, names = pair, slices.Clone(cells.BooleanPairs[pair][:])
		}
		names[value] = strings.Clone(cell)
	}
	return names
}
