package convert

import (
	"fmt"
	"strconv"
	"strings"
)

// fannCounts is the first line of a training file of the FANN library. A line
// of inputs and a line of targets follow for each point.
type fannCounts struct{ points, inputs, outputs int }

// findFANN recognises the format by its first three lines.
func findFANN(text string) (counts fannCounts, found bool) {
	const opening = 256 << 10
	var lines [][]string
	for line := range strings.Lines(text[:min(len(text), opening)]) {
		if fields := strings.Fields(line); len(fields) > 0 {
			lines = append(lines, fields)
		}
		if len(lines) == 3 {
			break
		}
	}
	if len(lines) < 3 || len(lines[0]) != 3 {
		return counts, false
	}
	counts.points, _ = strconv.Atoi(lines[0][0])
	counts.inputs, _ = strconv.Atoi(lines[0][1])
	counts.outputs, _ = strconv.Atoi(lines[0][2])
	if counts.points < 2 || len(lines[1]) != counts.inputs || len(lines[2]) != counts.outputs {
		return counts, false
	}
	// With three of each it could be a plain table, unless the number of lines is right too.
	return counts, counts.inputs != 3 || counts.outputs != 3 || strings.Count(strings.TrimSpace(text), "\n") == 2*counts.points
}

// FANN returns a training file of the FANN library as a table, and how many of its last columns are labels.
// It returns any other text as it is, with no labels.
func FANN(text string) (table string, labels int, err error) {
	counts, found := findFANN(text)
	if !found {
		return text, 0, nil
	}
	table, err = counts.table(text)
	return table, counts.outputs, err
}

// table returns the file as a table with a header, in which each point stays on the line of its inputs.
func (c fannCounts) table(text string) (string, error) {
	var table strings.Builder
	number, filled := 0, 0
	for line := range strings.Lines(text) {
		number++
		fields := strings.Fields(line)
		if len(fields) == 0 {
			if filled%2 == 1 || filled == 0 {
				table.WriteByte('\n')
			}
			continue
		}
		filled++
		want, kind, end := c.inputs, "inputs", "\t"
		switch {
		case filled == 1:
			table.WriteString(numbered("input", c.inputs) + "\t" + numbered("output", c.outputs) + "\n")
			continue
		case filled%2 == 1:
			want, kind, end = c.outputs, "targets", "\n\n"
		}
		if len(fields) != want {
			return "", fmt.Errorf("line %d of this FANN file should have %d %s but has %d", number, want, kind, len(fields))
		}
		table.WriteString(strings.Join(fields, "\t") + end)
	}
	if filled-1 != 2*c.points {
		return "", fmt.Errorf("this FANN file begins by counting %d points, which take %d lines, but %d follow",
			c.points, 2*c.points, filled-1)
	}
	return table.String(), nil
}

// numbered returns count names with tabs between them.
func numbered(name string, count int) string {
	if count == 1 {
		return name
	}
	names := make([]string, count)
	for i := range names {
		names[i] = name + " " + strconv.Itoa(i+1)
	}
	return strings.Join(names, "\t")
}
