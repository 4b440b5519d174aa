package dataset

import (
	"math"
	"slices"

	"xorscope/nn/random"
)

// MaxTestShare is the largest share of a set that can be held out.
const MaxTestShare = 0.9

// Split returns a copy of s, in the same order, with the given share of its
// points marked Test. Each class gives its share, and keeps at least one point
// for training.
func (s Set) Split(share float64, seed uint64) Set {
	share = clamp(share, MaxTestShare)
	s.Points = slices.Clone(s.Points)
	groups := make([][]int, max(len(s.Classes), 1))
	for i, p := range s.Points {
		s.Points[i].Test = false
		class := 0
		if s.Classes != nil && !s.Flags() {
			class = int(p.Labels[0])
		}
		groups[class] = append(groups[class], i)
	}

	r := random.New(seed, splitStream)
	seen, held := 0, 0
	for _, group := range groups {
		// Rounding the running total keeps the classes' errors from adding up.
		seen += len(group)
		due := int(math.Round(float64(share * float64(seen))))
		for ; held < due && len(group) > 1; held++ {
			pick := r.IntN(len(group))
			s.Points[group[pick]].Test = true
			group[pick] = group[0]
			group = group[1:]
		}
	}
	s.TruthTable = s.TruthTable && held == 0 // What is left is no longer the whole problem.
	return s
}
