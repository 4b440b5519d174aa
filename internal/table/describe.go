package table

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"xorscope/internal/quote"
	"xorscope/nn/dataset"
)

// Kind says in a few words what a column holds, or why a guess leaves it out.
func (t *Table) Kind(column int) string {
	switch p := t.profile(column); {
	case p.flaw != "":
		return string(p.flaw)
	case p.booleans != nil:
		return p.booleans[1] + " or " + p.booleans[0]
	case p.text:
		return "text"
	}
	return "numbers"
}

// Explain puts a choice of columns that was guessed into words, with the reason for each one that it leaves out.
func (t *Table) Explain(c Choice) string {
	name := func(column int) string { return quote.Text(t.Columns[column]) }
	text := fmt.Sprintf("%s from %s", list(c.Labels, name), list(c.Inputs, name))
	var unused []int
	for column := range t.Columns {
		if !slices.Contains(c.Inputs, column) && !slices.Contains(c.Labels, column) {
			unused = append(unused, column)
		}
	}
	if unused == nil {
		return text
	}
	return text + ", leaving out " + list(unused, func(column int) string {
		reason := t.profile(column).flaw
		if reason == "" {
			reason = manyGaps
		}
		return fmt.Sprintf("%s (%s)", name(column), reason)
	})
}

// list writes items as in a sentence, and only counts the end of a long list.
func list[T any](items []T, text func(T) string) string {
	const longest = 14
	var texts []string
	for i, item := range items {
		if len(items) > longest && i == 3 {
			texts = append(texts, fmt.Sprint(len(items)-i, " more"))
			break
		}
		texts = append(texts, text(item))
	}
	if last := len(texts) - 1; last > 0 {
		return strings.Join(texts[:last], ", ") + " and " + texts[last]
	}
	return strings.Join(texts, "")
}

// describe says what a table gave, such as "342 points, 4 inputs, 3 classes; 2 rows skipped for a missing value."
func describe(s *dataset.Set) string {
	labels := fmt.Sprint(len(s.Classes), " classes")
	switch {
	case len(s.Labels) > 1:
		labels = fmt.Sprint(len(s.Labels), " labels")
	case s.Classes == nil:
		labels = "a continuous label"
	}
	text := count(len(s.Points), "point") + ", " + count(len(s.Inputs), "input") + ", " + labels
	if s.Skipped > 0 {
		text += "; " + count(s.Skipped, "row") + " skipped for a missing value"
	}
	return text + "."
}

func count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return fmt.Sprint(n, " ", thing)
}

// Remarks returns a sentence on what a table gave, and one for each thing in it that could mislead.
func Remarks(s *dataset.Set) []string {
	return slices.DeleteFunc([]string{describe(s), giveAway(s), s.Remark()}, func(sentence string) bool { return sentence == "" })
}

// giveAway returns a sentence that names the inputs from which a label can be read off, or "" if there are none.
func giveAway(s *dataset.Set) string {
	const fewestPoints = 20 // Among fewer, it could be chance.
	if len(s.Points) < fewestPoints || len(s.Inputs) < 2 {
		return ""
	}
	for label, column := range s.Labels {
		var names []string
		for input := range s.Inputs {
			if determines(s.Points, input, label) || s.Classes == nil && isProportional(s.Points, input, label) {
				names = append(names, s.Inputs[input].Name)
			}
		}
		if names != nil {
			verb := "gives"
			if len(names) > 1 {
				verb = "each give"
			}
			return fmt.Sprintf("%s %s the label away: %s can be read off from it alone, so a good score says little.",
				list(names, quote.Text), verb, quote.Text(column.Name))
		}
	}
	return ""
}

// determines reports whether an input has few values, and each of them goes with one value of the label.
func determines(points []dataset.Point, input, label int) bool {
	labelOf := map[float64]float64{}
	for _, p := range points {
		earlier, seen := labelOf[p.Inputs[input]]
		if seen && earlier != p.Labels[label] || !seen && len(labelOf) == min(dataset.MaxClasses, len(points)/5) {
			return false
		}
		labelOf[p.Inputs[input]] = p.Labels[label]
	}
	return true
}

// isProportional reports whether a label is an input in other units, as far as rounding lets one tell.
func isProportional(points []dataset.Point, input, label int) bool {
	const mostPoints, correlation = 1000, 0.99999
	var n, x, y, xx, yy, xy float64
	for i := 0; i < len(points); i += 1 + len(points)/mostPoints {
		dx, dy := points[i].Inputs[input]-points[0].Inputs[input], points[i].Labels[label]-points[0].Labels[label]
		n, x, y, xx, yy, xy = n+1, x+dx, y+dy, xx+dx*dx, yy+dy*dy, xy+dx*dy
	}
	return math.Abs(xy-x*y/n) > correlation*math.Sqrt((xx-x*x/n)*(yy-y*y/n))
}
