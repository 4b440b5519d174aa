package session

import (
	"fmt"
	"time"

	"xorscope/internal/diagnose"
	"xorscope/internal/run"
	"xorscope/internal/session/player"
)

// trialBudget is how long the trial of a remedy may hold up a frame.
const trialBudget = 6 * time.Millisecond

// Advice is why the run is stuck, and the label of a remedy, if there is one that the locks allow.
type Advice struct{ Name, Text, Remedy string }

// diagnosis is the latest look at why the run is stuck.
type diagnosis struct {
	advice    Advice
	revision  int
	age       time.Duration
	dismissed string // the name of one that the user has waved away

	trial    *diagnose.Trial // nil if nothing is wrong
	trialFor string          // the case and the setup that it was begun for
	locks    string          // that it keeps to
	ended    bool            // at the last look
}

func (s *Session) diagnose(elapsed time.Duration) {
	d := &s.diagnosis
	d.age += elapsed
	if locks := fmt.Sprint(s.Config.Lock, s.Config.Hide); locks != d.locks {
		d.locks, d.trialFor = locks, ""
		s.examine()
	}
	if d.revision != s.Run.Revision() && (d.age >= time.Second/2 || !s.Playing() && !s.Dragging()) {
		s.examine()
	}
	if d.trial != nil && !s.Dragging() && player.Within(trialBudget, d.trial.Work) {
		d.advice.Remedy = d.trial.Remedy().Label
	}
}

func (s *Session) examine() {
	d, found := &s.diagnosis, diagnose.Explain(s.Run)
	d.revision, d.age = s.Run.Revision(), 0
	remedy := d.advice.Remedy
	if subject := fmt.Sprint(found.Name, s.Run.Applied, s.Run.Setup().String()); subject != d.trialFor {
		d.trial, d.trialFor, remedy = nil, subject, ""
		if found.Name != "" {
			d.trial = diagnose.NewTrial(s.Run, found, s.Allows)
		}
	}
	d.advice = Advice{found.Name, found.Text, remedy}

	ended := s.Ended() && s.Run.Measured()
	if ended && !d.ended {
		s.offerBestAttempt()
	}
	d.ended = ended
}

func (s *Session) offerBestAttempt() {
	best, known := s.Run.BestAttempt()
	if !known || best.At == s.Run.Now() {
		return
	}
	s.Tell(Notice{Text: diagnose.BestAttempt(s.Run), Action: fmt.Sprint("Go to attempt ", best.Number), Do: func() {
		s.Tell(Notice{})
		s.Seek(best.At)
	}})
}

// Diagnosis returns why the run is stuck, or the zero value, and whether the user has dismissed it.
func (s *Session) Diagnosis() (advice Advice, dismissed bool) {
	return s.diagnosis.advice, s.diagnosis.dismissed == s.diagnosis.advice.Name
}

// DismissDiagnosis hides the diagnosis until another kind takes its place.
func (s *Session) DismissDiagnosis() {
	s.diagnosis.dismissed = s.diagnosis.advice.Name
}

// CanRemedy reports whether the diagnosis has a remedy on offer.
func (s *Session) CanRemedy() bool { return s.diagnosis.advice.Remedy != "" }

// Remedy starts the run again with the remedy on offer.
func (s *Session) Remedy() {
	if s.CanRemedy() && s.restart(s.diagnosis.trial.Remedy().Setup) == nil {
		s.Wanted = true
	}
}

// PublicReport describes the run for the host. It has no remedy if the trial would hold up the frame.
// It is nil for a run from the reader's own file: even its weights tell of the data.
func (s *Session) PublicReport() *diagnose.Report {
	if s.Private() {
		return nil
	}
	s.Run.Measure(run.Unlimited)
	s.examine()
	var remedy diagnose.Remedy
	if trial := s.diagnosis.trial; trial != nil && player.Within(10*trialBudget, trial.Work) {
		remedy = trial.Remedy()
	}
	return new(diagnose.ReportWith(s.Run, remedy))
}
