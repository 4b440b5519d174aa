package lesson_test

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"xorscope/internal/compare"
	"xorscope/internal/inspect"
	"xorscope/internal/lesson"
	"xorscope/internal/metrics"
	"xorscope/internal/session"
	"xorscope/internal/setup"
	"xorscope/internal/sweep"
	"xorscope/nn"
)

// A script does what one step asks, and returns a value for each number that the step
// states, in reading order: text, question, goal, answer.
type script func(s *student) numbers

type numbers = []float64

func TestLessonsPlayAsTheySay(t *testing.T) {
	for _, l := range lesson.Builtin() {
		t.Run(l.Name, func(t *testing.T) {
			if len(scripts[l.Name]) != len(l.Steps) {
				t.Fatalf("%d scripts for %d steps", len(scripts[l.Name]), len(l.Steps))
			}
			app := session.New()
			for i, step := range l.Steps {
				t.Run(strconv.Itoa(i+1), func(t *testing.T) {
					s := &student{t: t, Session: app, step: step, place: setup.LessonStep{Name: l.Name, Step: i + 1}}
					s.open()
					values := scripts[l.Name][i](s)
					s.expect(step.Goal == nil || s.met(), "the goal is met at the end")
					checkNumbers(t, step, values)
					s.checkAsk()
				})
			}
		})
	}
}

var (
	numberWords = []string{"two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
	// The digits in "phase 3" and "L2" are parts of names.
	numberPattern = regexp.MustCompile(`(?i)phase \d|−?\b\d+(,\d{3})*(\.\d+)?|\b(` + strings.Join(numberWords, "|") + `)\b`)
)

// checkNumbers wants whole numbers exact, and others right to the last digit that is given.
func checkNumbers(t *testing.T, step lesson.Step, values numbers) {
	stated := numberPattern.FindAllString(strings.Join(prose(step), " "), -1)
	stated = slices.DeleteFunc(stated, func(text string) bool { return strings.HasPrefix(text, "phase") })
	if len(stated) != len(values) {
		t.Fatalf("the step states %q, but its script accounts for %v", stated, values)
	}
	for i, text := range stated {
		text = strings.NewReplacer("−", "-", ",", "").Replace(strings.ToLower(text))
		if word := slices.Index(numberWords, text); word >= 0 {
			text = strconv.Itoa(word + 2)
		}
		decimals := -1
		if _, fraction, found := strings.Cut(text, "."); found {
			decimals = len(fraction)
		}
		if got := strconv.FormatFloat(values[i], 'f', decimals, 64); got != text {
			t.Errorf("number %d of %q is really %s", i+1, stated, got)
		}
	}
}

// checkAsk gives the answer that the script found.
func (s *student) checkAsk() {
	if s.step.Ask == nil {
		return
	}
	s.Course.Answer(s.answer)
	s.expect(s.Course.Standing().Right, s.answer+" is the right answer")
}

// choose answers with the choice of that text, if the run bears it out.
func (s *student) choose(choice string, holds bool) {
	s.t.Helper()
	s.expect(holds, "the answer is "+choice)
	s.answer = strconv.Itoa(slices.Index(s.step.Ask.Choices, choice) + 1)
}

// read answers with a number that the run shows.
func (s *student) read(number float64) { s.answer = strconv.FormatFloat(number, 'f', 4, 64) }

func prose(step lesson.Step) []string {
	goal := ""
	if step.Goal != nil {
		goal = step.Goal.Text
	}
	question := step.Question
	if step.Ask != nil {
		question += step.Ask.Text
	}
	return []string{step.Text, question, goal, step.Answer}
}

// student works the app through the commands that its controls send.
type student struct {
	t *testing.T
	*session.Session
	step   lesson.Step
	place  setup.LessonStep
	answer string
}

func (s *student) expect(holds bool, claim string) {
	s.t.Helper()
	if !holds {
		s.t.Errorf("it is not true that %s", claim)
	}
}

func (s *student) open() {
	if err := s.Load("lesson=" + s.place.String()); err != nil {
		s.t.Fatal(err)
	}
	s.settle()
	s.expect(!s.Playing(), "the step opens paused")
	s.expect(s.step.Goal == nil || !s.met(), "the goal is unmet when the step opens")
}

func (s *student) met() bool { return s.Course.Standing().GoalMet }

// while lets frames go by, at least one.
func (s *student) while(busy func() bool) {
	const frame = time.Second / 60
	for s.Advance(frame); busy(); {
		s.Advance(frame)
	}
	if s.Notice.Failed {
		s.t.Fatal(s.Notice.Text)
	}
}

func (s *student) settle() {
	s.while(func() bool {
		_, seeking := s.Goal()
		return seeking || !s.Comparing() && !s.Run.Measured()
	})
}

func (s *student) set(key, value string) {
	s.expect(!s.Config.Hides("settings") && !s.Config.Hides(key), key+" has a control")
	s.Set(key, value)
	s.settle()
}

func (s *student) play() {
	s.expect(!s.Config.Hides("play"), "Play is on show")
	s.Set("speed", "max")
	s.Play()
	s.while(s.Playing)
	s.settle()
}

// playInVain checks that Play alone does not meet the goal, and opens the step again.
func (s *student) playInVain() {
	s.t.Helper()
	s.Set("speed", "max")
	s.Play() // Even where the button is hidden.
	s.while(s.Playing)
	s.settle()
	s.expect(!s.met(), "the goal takes more than Play")
	s.open()
}

func (s *student) seek(m setup.Moment) {
	s.Seek(m)
	s.settle()
}

func (s *student) next() { s.seek(s.Run.Later(1)) }

// typeWeights types values into the network, from the given place in the flat list.
func (s *student) typeWeights(first int, values ...float64) {
	for i, value := range values {
		s.Edit(setup.Action(setup.SetWeight, float64(first+i), value))
	}
	s.settle()
}

func (s *student) race() (backprop, anneal, genetic *compare.Entrant) {
	s.Set("speed", "max")
	s.Compare.SetRacing(true)
	s.while(func() bool { return s.Compare.Racing })
	e := s.Compare.Race.Entrants
	return e[0], e[1], e[2]
}

// manySeeds presses Start with the form's own count of seeds.
func (s *student) manySeeds(vary ...sweep.Vary) []compare.Group {
	s.Compare.StartSeeds(1000, vary)
	s.while(func() bool { return s.Compare.Seeds != nil && s.Compare.Seeds.Running() })
	return s.Compare.Seeds.Groups
}

func (s *student) weights() []float64       { return slices.Clone(s.Run.Weights()) }
func (s *student) weightCount() float64     { return float64(len(s.Run.Weights())) }
func (s *student) width() float64           { return float64(s.Run.Config.Hidden[0]) }
func (s *student) output(point int) float64 { return s.train().Examples[point].Outputs[0] }

func (s *student) train() metrics.Score {
	train, _ := s.Run.Score()
	return train
}

func (s *student) test() metrics.Score {
	_, test := s.Run.Score()
	return test
}

func (s *student) pass(point int) *nn.Pass {
	pass, _ := inspect.Pass(s.Run, s.Run.Weights(), point)
	return pass
}

// hidden returns the first hidden layer's outputs for a training point.
func (s *student) hidden(point int) []float64 { return s.pass(point).Outputs[1] }

// says returns which corners of a truth table turn a hidden unit on, such as "0111" for OR.
func (s *student) says(unit int) (table string) {
	for corner := range 4 {
		table += strconv.Itoa(int(math.Round(s.hidden(corner)[unit])))
	}
	return table
}

// level returns the output that every corner of a truth table shares.
func (s *student) level() float64 {
	return s.same(s.output(0), s.output(1), s.output(2), s.output(3))
}

// same returns the value that all share, to three decimals.
func (s *student) same(values ...float64) float64 {
	s.t.Helper()
	if slices.Max(values)-slices.Min(values) > 0.0005 {
		s.t.Errorf("%v are not the same", values)
	}
	return values[0]
}

func percentRight(score metrics.Score) float64 {
	return math.Floor(100 * float64(score.Right) / float64(score.Points))
}
