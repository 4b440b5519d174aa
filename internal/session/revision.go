package session

import (
	"xorscope/internal/compare"
	"xorscope/internal/draft"
	"xorscope/internal/run"
	"xorscope/internal/session/progress"
)

// appearance is all that the session shows, beside the run's own state, in a form that == compares.
// Nothing has to say that it has changed: [Session.Revision] sees that.
type appearance struct {
	run                     *run.Run
	edits, at, presentation string
	opening                 int
	wanted, seeking         bool
	canUndo, canRedo        bool

	notice, action string
	failed         bool
	imported       *Import
	name           string
	unsaved        bool
	other          int
	advice         Advice
	dismissed      string

	step     stepState
	progress *progress.Record
	draft    *draft.Draft

	race          *compare.Race
	seeds         *compare.Seeds
	racing, sweep bool
	comparisons   int
}

// revisions counts the appearances that a session has had.
type revisions struct {
	last         appearance
	count        int
	presentation string
}

// Revision changes whenever anything that the session shows does. Its first part does not change while a run just plays.
func (s *Session) Revision() [2]int {
	c := s.Compare
	now := appearance{
		run: s.Run, edits: s.Run.Setup().Get("edits"), at: s.At, presentation: s.revisions.presentation, opening: s.opening,
		wanted: s.Wanted, seeking: s.Seeking(), canUndo: s.CanUndo(), canRedo: s.CanRedo(),
		notice: s.Notice.Text, action: s.Notice.Action, failed: s.Notice.Failed,
		imported: s.Import, name: s.name, unsaved: s.Store.Unsaved(), other: s.revision,
		advice: s.diagnosis.advice, dismissed: s.diagnosis.dismissed,
		step: s.step, progress: s.Course.current(), draft: s.Author.Draft,
		race: c.Race, seeds: c.Seeds, racing: c.Racing, sweep: c.Seeds != nil && c.Seeds.Running(), comparisons: c.updates,
	}
	if now != s.revisions.last {
		s.revisions.last = now
		s.revisions.count++
	}
	return [2]int{s.revisions.count, s.Run.Revision()}
}
