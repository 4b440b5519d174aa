package setup

import (
	"fmt"
	"strings"

	"xorscope/internal/quote"
	"xorscope/nn/dataset"
)

// Limits on the points that a link holds.
const (
	MaxTypedRows  = 200
	MaxTypedValue = 1e12
)

// TypedData is the value of the key "data" when the points are those of the key "rows".
const TypedData = "rows"

var rowValues = listOf(number(-MaxTypedValue, MaxTypedValue), dataset.MaxInputs, "")

// readRows reads points such as 0,1:1;1,1:0. The last may be followed by a semicolon.
func readRows(c *Config, text string) (string, error) {
	text = strings.TrimSuffix(text, ";")
	if strings.Count(text, ";") >= MaxTypedRows {
		return "", fmt.Errorf("a link takes at most %d points; open more as a table", MaxTypedRows)
	}
	c.Rows = nil
	for row := range strings.SplitSeq(text, ";") {
		before, after, _ := strings.Cut(row, ":")
		inputs, _, hasInputs := rowValues.parse(before)
		targets, _, hasTargets := rowValues.parse(after)
		c.Rows = append(c.Rows, dataset.Point{Inputs: inputs, Labels: targets})
		switch first := c.Rows[0]; {
		case !hasInputs || !hasTargets:
			return "", fmt.Errorf("point %d is %s; write its inputs, a colon and its targets, such as 0,1:1, as numbers "+
				"within ±1e12",
				len(c.Rows), quote.Text(row))
		case len(inputs) != len(first.Inputs) || len(targets) != len(first.Labels):
			return "", fmt.Errorf("point %d is %s, but the first is %s; give each as many inputs and as many targets",
				len(c.Rows), quote.Text(row), quote.Text(FormatRows(c.Rows[:1])))
		case len(targets) > dataset.MaxClasses:
			return "", fmt.Errorf("a point takes at most %d targets", dataset.MaxClasses)
		}
	}
	return FormatRows(c.Rows), nil
}

// FormatRows writes points, whose Labels are their targets, as the value of the key "rows".
func FormatRows(points []dataset.Point) string {
	rows := make([]string, len(points))
	for i, p := range points {
		rows[i] = formatNumbers(p.Inputs) + ":" + formatNumbers(p.Labels)
	}
	return strings.Join(rows, ";")
}

func formatNumbers(values []float64) string {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = FormatNumber(v)
	}
	return strings.Join(texts, ",")
}
