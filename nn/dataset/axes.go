package dataset

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"xorscope/internal/quote"
)

// Wild is a value so far from the rest of its column that it is most likely a slip, or a code for "missing".
type Wild struct {
	Line   int     `json:"line"` // in the table
	Column string  `json:"column"`
	Value  float64 `json:"value"`
}

// mostWild bounds the wild values that a set lists.
const mostWild = 100

// Remark returns the sentences that name the set's wild values, or "" if it has none.
func (s *Set) Remark() string {
	const named = 3
	var places []string
	for _, w := range s.Wild[:min(len(s.Wild), named)] {
		places = append(places, fmt.Sprintf("%g in %s on line %d", w.Value, quote.Text(w.Column), w.Line))
	}
	switch {
	case len(s.Wild) == 0:
		return ""
	case len(s.Wild) == 1:
		return "The value " + places[0] + " is far from all the others. It counts as the nearest ordinary value."
	case len(s.Wild) > named:
		places = append(places, "and more")
	}
	return "Some values are far from all the others: " + strings.Join(places, ", ") +
		". Each counts as the nearest ordinary value."
}

// NumberColumn returns the column that spans the values, apart from any that are wild.
func NumberColumn(name string, values []float64) Column {
	axis := ordinaryRange(values)
	axis.Name = name
	return Column{Axis: axis}
}

// CategoryColumn returns the column whose values are indices into categories.
func CategoryColumn(name string, categories []string) Column {
	const margin = 0.45 // Every place on the axis rounds to a category.
	return Column{Axis{name, -margin, float64(len(categories)-1) + margin}, categories, Standard{}}
}

// ClassColumn returns the column of a label with so many classes.
func ClassColumn(name string, classes int) Column {
	return Column{Axis: Axis{name, 0, float64(classes - 1)}}
}

// FindWild lists the values that lie off their column's axis. line gives each point's line in its table.
func (s *Set) FindWild(line func(point int) int) {
	look := func(point int, values []float64, columns []Column) {
		for i, v := range values {
			if !columns[i].Holds(v) && len(s.Wild) < mostWild {
				s.Wild = append(s.Wild, Wild{line(point), columns[i].Name, v})
			}
		}
	}
	for i, p := range s.Points {
		look(i, p.Inputs, s.Inputs)
		look(i, p.Labels, s.Labels)
	}
}

// ordinaryRange returns the range of the values that are not wild. Wild values are few, lie far outside the
// quartiles, and have a wide gap between them and the rest. A long tail, which has no such gap, is ordinary.
func ordinaryRange(values []float64) Axis {
	const (
		fewest  = 12 // Fewer values do not show what is ordinary.
		sampled = 500
		far     = 10 // times the distance between the quartiles
		gap     = 5  // times the range of the rest
		oneIn   = 20
	)
	all := Axis{Min: slices.Min(values), Max: slices.Max(values)}
	sample := make([]float64, min(len(values), sampled))
	for i := range sample {
		sample[i] = values[scattered(i, len(values))]
	}
	slices.Sort(sample)
	low, high := sample[len(sample)/4], sample[len(sample)*3/4]
	reach := float64(far * (high - low))
	near := Axis{Min: low - reach, Max: high + reach}
	if len(values) < fewest || near.IsFlat() || near.Holds(all.Min) && near.Holds(all.Max) {
		return all
	}

	ordinary, outside := Axis{Min: low, Max: high}, []float64(nil)
	for _, v := range values {
		if near.Holds(v) {
			ordinary.widen(v)
		} else {
			outside = append(outside, v)
		}
	}
	slices.SortFunc(outside, func(a, b float64) int { return cmp.Compare(math.Abs(a-low), math.Abs(b-low)) })
	for i, v := range outside {
		isFew := len(outside)-i <= max(1, len(values)/oneIn)
		if isFew && max(ordinary.Min-v, v-ordinary.Max) > gap*(ordinary.Max-ordinary.Min) {
			break
		}
		ordinary.widen(v)
	}
	return ordinary
}

func (a *Axis) widen(v float64) {
	if v < a.Min {
		a.Min = v
	}
	if v > a.Max {
		a.Max = v
	}
}
