package session

import (
	"slices"
	"time"

	"xorscope/internal/diagnose"
	"xorscope/internal/setup"
)

// diagnosis is the latest look at why the run is stuck.
type diagnosis struct {
	diagnose.Diagnosis
	revision  int
	age       time.Duration
	dismissed string // the name of one that the user has waved away
}

func (s *Session) diagnose(elapsed time.Duration) {
	d := &s.diagnosis
	d.age += elapsed
	if d.revision == s.Run.Revision() || d.age < time.Second/2 && (s.Playing() || s.gesture == amending) {
		return
	}
	d.revision, d.age = s.Run.Revision(), 0
	if found := diagnose.Explain(s.Run); found != d.Diagnosis {
		d.Diagnosis = found
		s.revision++
	}
}

// Diagnosis returns why the run is stuck, or the zero value, and whether the user has dismissed it.
func (s *Session) Diagnosis() (d diagnose.Diagnosis, dismissed bool) {
	return s.diagnosis.Diagnosis, s.diagnosis.dismissed == s.diagnosis.Name
}

// DismissDiagnosis hides the diagnosis until another kind takes its place.
func (s *Session) DismissDiagnosis() {
	s.diagnosis.dismissed = s.diagnosis.Name
	s.revision++
}

// CanRemedy reports whether the diagnosis has a remedy that changes no locked key.
func (s *Session) CanRemedy() bool {
	remedy, _, _ := setup.Parse(s.diagnosis.Keys)
	return s.diagnosis.Keys != "" && !slices.ContainsFunc(setup.Keys, func(k *setup.Key) bool { return remedy.Get(k.Name) != "" && s.Config.Locks(k.Name) })
}

// Remedy starts the run again with the change that the diagnosis suggests.
func (s *Session) Remedy() {
	remedy, _, err := setup.Parse(s.diagnosis.Keys)
	if s.Report(err) != nil {
		return
	}
	keys := s.folded()
	if remedy.Get("seed") != "" || remedy.Get("hidden") != "" {
		keys = keys.WithoutWeights()
	}
	if s.restart(remedy.Over(keys)) == nil {
		s.wanted = true
	}
}
