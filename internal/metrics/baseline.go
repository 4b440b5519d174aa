package metrics

import (
	"math"
	"slices"

	"xorscope/nn"
)

// Baseline returns what always giving the commonest answer of train, or its mean, scores on the
// given points: an accuracy, or an RMS error in the label's units.
func (t Task) Baseline(train, points nn.Data) float64 {
	if t.Regression() {
		total := 0.0
		for _, squares := range t.squaresAround(t.means(train), points) {
			total += squares
		}
		return math.Sqrt(total / float64(len(points.Targets)))
	}
	counts, commonest := t.countAnswers(train), uint64(0)
	for answer, count := range counts {
		if count > counts[commonest] || count == counts[commonest] && answer < commonest {
			commonest = answer
		}
	}
	return float64(t.countAnswers(points)[commonest]) / float64(points.Points)
}

// countAnswers counts the points with each pattern of high and low targets.
func (t Task) countAnswers(d nn.Data) map[uint64]int {
	counts, midpoint := map[uint64]int{}, t.Network.Midpoint()
	for targets := range slices.Chunk(d.Targets, t.outputs()) {
		var pattern uint64
		for i, target := range targets {
			pattern |= uint64(one(target > midpoint)) << i
		}
		counts[pattern]++
	}
	return counts
}

const (
	deviations = 2.33 // A network that has learned nothing is this far ahead once in a hundred times.
	fewPoints  = 20
)

// Standing is how a score compares with guessing.
type Standing uint8

const (
	Better       Standing = iota
	TooFewToTell          // ahead, on so few points that guessing could be too
	WithinChance          // ahead, by no more than luck would explain
	NoBetter
)

// Guessing reports whether the points speak against the network having learned anything.
func (s Standing) Guessing() bool { return s >= WithinChance }

// Against compares the score with the baseline on the same points.
func (s Score) Against(baseline float64) Standing {
	var ahead, clear bool
	if s.Classes == nil {
		// Under chance, the squared correlation of outputs and labels is about 1/n.
		ahead = s.RMS < baseline
		clear = float64(s.Points)*(1-square(s.RMS/baseline)) > deviations*deviations
	} else {
		ahead, clear = s.Accuracy() > baseline, s.recallDeviations() > deviations
	}
	switch {
	case ahead && clear:
		return Better
	case ahead && s.Points < fewPoints, s.Classes != nil && s.Right == s.Points:
		return TooFewToTell
	case ahead:
		return WithinChance
	}
	return NoBetter
}

// Compare is [Score.Against] for a test score. A lead that the training points do not show is luck.
func Compare(train, test Score, baseline float64) Standing {
	untrained := float64(train.Points)*train.R2 <= deviations*deviations
	if train.Classes != nil {
		untrained = train.recallDeviations() <= deviations
	}
	standing := test.Against(baseline)
	if standing == Better && untrained && train.Points >= fewPoints {
		return WithinChance
	}
	return standing
}

// recallDeviations returns by how many standard deviations the classes are recognised more often than
// by any rule that ignores the inputs. Each class counts the same, however rare it is.
func (s Score) recallDeviations() float64 {
	present := slices.DeleteFunc(slices.Clone(s.Classes), func(c Class) bool { return c.Points == 0 })
	chance := 0.5
	if s.Confusion != nil {
		chance = 1 / float64(len(present))
	}
	var lead, variance float64
	for _, c := range present {
		lead += float64(c.Right)/float64(c.Points) - chance
		variance += chance * (1 - chance) / float64(c.Points)
	}
	return lead / math.Sqrt(variance)
}
