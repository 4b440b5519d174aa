// Package diagnose says how a run stands, why it is not learning, and what would help.
// It says only what was measured, and changes no run.
package diagnose

import (
	"fmt"
	"slices"
	"strings"

	"xorscope/internal/format"
	"xorscope/internal/metrics"
	"xorscope/internal/quote"
	"xorscope/internal/run"
)

// State is a word for how a run stands.
type State string

// The states. A run that ends short of its target is Finished if nothing else speaks against it.
const (
	Learning State = "Learning"
	Stalled  State = "Stalled"
	Solved   State = "Solved"
	Finished State = "Finished"
	Unsolved State = "Unsolved"
	Diverged State = "Diverged"
)

// Verdict is what was measured of a run, in words. The command, the screen and pictures all show it.
type Verdict struct {
	State State
	// Score is on the test points if there are some, as in "43 of 45 test points right (95.6%)".
	Score string
	// Baseline is what guessing scores on the same points. A truth table has none.
	Baseline string
	// Cautions are sentences that say what the score hides.
	Cautions []string
}

// Judge gives the verdict on the run's latest scores.
func Judge(r *run.Run) Verdict {
	e := examine(r)
	if e.train.Points == 0 {
		return Verdict{State: e.state()}
	}
	cautions := []string{e.missedClass(), e.guessing(), e.undecided()}
	return Verdict{e.state(), e.score(), e.baseline(), slices.DeleteFunc(cautions, func(text string) bool { return text == "" })}
}

// String returns the verdict as sentences, without its state.
func (v Verdict) String() string {
	sentences := v.Score + "."
	if v.Baseline != "" {
		sentences += " " + v.Baseline + "."
	}
	return strings.Join(append([]string{sentences}, v.Cautions...), " ")
}

// examined is a run, with its latest scores.
type examined struct {
	*run.Run
	train, test metrics.Score
}

func examine(r *run.Run) *examined {
	train, test := r.Score()
	return &examined{r, train, test}
}

func (r *examined) state() State {
	switch {
	case r.Status == run.Solved:
		return Solved
	case r.Status == run.Diverged:
		return Diverged
	case r.Stalled():
		return Stalled
	case r.Status == run.Learning:
		return Learning
	case r.HasLearned() && !r.FallsShort():
		return Finished
	}
	return Unsolved
}

// judged returns the score that counts, and the name of its points.
func (r *examined) judged() (metrics.Score, string) {
	if r.test.Points > 0 {
		return r.test, "test"
	}
	return r.train, "training"
}

func (r *examined) score() string {
	s, part := r.judged()
	switch {
	case r.Set.TruthTable:
		return Right(s)
	case s.Classes == nil:
		return "RMS error " + format.Error(s.RMS) + " on " + points(s.Points, part)
	}
	return fmt.Sprintf("%s of %s right (%s)", format.Count(s.Right), points(s.Points, part), format.Percent(s.Right, s.Points))
}

// Right words a truth table's score. An undecided output is neither right nor wrong.
func Right(s metrics.Score) string {
	text := fmt.Sprintf("%d of %d right", s.Right-s.Lucky, s.Points)
	if s.Undecided > 0 {
		text += fmt.Sprintf(", %d undecided", s.Undecided)
	}
	return text
}

func points(count int, part string) string {
	if count == 1 {
		return "1 " + part + " point"
	}
	return format.Count(count) + " " + part + " points"
}

func (r *examined) baseline() string {
	s, _ := r.judged()
	switch {
	case r.Set.Whole() && r.test.Points == 0:
		return ""
	case s.Classes == nil:
		return "Always guessing the mean gives " + format.Error(r.Baseline())
	}
	return "Always guessing one class gets " + format.Percent(int(r.Baseline()*float64(s.Points)+0.5), s.Points)
}

func (r *examined) standing() metrics.Standing {
	score, _ := r.judged()
	return metrics.Compare(r.train, score, r.Baseline())
}

func (r *examined) guessing() string {
	const unseen = "The network does no better than guessing on points it has not seen"
	switch standing := r.standing(); {
	case r.baseline() == "" || standing == metrics.Better:
		return ""
	case r.test.Points == 0 && standing == metrics.NoBetter:
		return "The network does no better than guessing, even on its training points."
	case r.test.Points == 0:
		return ""
	case standing == metrics.TooFewToTell:
		return "There are too few test points to tell whether the network does better than guessing."
	case standing == metrics.WithinChance:
		return unseen + ": its lead is within chance."
	}
	return unseen + "."
}

// worstClass returns the mostly missed class with the smallest share right, or −1.
func (r *examined) worstClass() int {
	worst, least := -1, 2.0
	for i, class := range r.train.Classes {
		var tested metrics.Class
		if r.test.Points > 0 {
			tested = r.test.Classes[i]
		}
		share := float64(class.Right+tested.Right) / float64(class.Points+tested.Points)
		if (class.MostlyMissed() || tested.MostlyMissed()) && share < least {
			worst, least = i, share
		}
	}
	return worst
}

func (r *examined) missedClass() string {
	i := r.worstClass()
	if i < 0 || r.Set.TruthTable {
		return ""
	}
	var found []string
	for part, score := range []metrics.Score{r.train, r.test} {
		if score.Points > 0 && score.Classes[i].MostlyMissed() {
			class := score.Classes[i]
			found = append(found, format.Count(class.Right)+" of its "+points(class.Points, []string{"training", "test"}[part]))
		}
	}
	name := quote.Text(ClassName(r.Run, i))
	return "The class " + name + " is mostly missed: the network finds " + strings.Join(found, " and ") + "."
}

// ClassName names one of a score's classes.
func ClassName(r *run.Run, class int) string {
	if r.Config.Network.MultiLabel {
		return fmt.Sprintf("%s = %d", r.Encoding.OutputName(class/2), class%2)
	}
	return r.Set.Classes[class]
}

func (r *examined) undecided() string {
	s, part := r.judged()
	if r.Set.TruthTable || 4*s.Undecided <= s.Points {
		return ""
	}
	return fmt.Sprintf("The outputs are undecided on %s of the %s.", format.Count(s.Undecided), points(s.Points, part))
}

// BestAttempt names the best attempt of a run that has used up its restarts, or is "".
func BestAttempt(r *run.Run) string {
	best, known := r.BestAttempt()
	if !known {
		return ""
	}
	opening := fmt.Sprintf("None of the %d attempts was solved. The best was ", r.Attempt+1)
	if best.Number == r.Attempt+1 {
		return opening + "the last."
	}
	return opening + fmt.Sprintf("attempt %d, with RMS error %s at epoch %s.",
		best.Number, format.Error(best.RMS), format.Count(best.At.Epoch))
}
