package session

import (
	"slices"
	"strconv"
	"strings"

	"xorscope/internal/run"
	"xorscope/internal/session/locks"
	"xorscope/internal/setup"
	"xorscope/nn"
)

// Set gives a key a new value. A trainer's key changes in mid-run and keeps the weights;
// the others start the run again. A bad value or a locked key is reported, and changes nothing.
func (s *Session) Set(name, value string) {
	key := setup.MustFind(name)
	value, err := key.Check(value)
	if s.Report(err) != nil || value == s.Value(name) && name != "preset" && name != "rows" {
		return
	}
	with := func(keys setup.Setup) setup.Setup {
		keys, _ = keys.With(name, value) // Checked above.
		return keys
	}
	edit := setup.Edit{Name: name, Value: value}
	live := s.Run.Now() != setup.Moment{} && (key.Scope == setup.Stop || key.Scope.Live() && !s.Ended())
	switch {
	case key.Scope != setup.Shown && s.Config.Locks(name), slices.Contains(s.Config.Lock, name):
		s.Report(locks.Refusal(name))
	case name == "lesson":
		place := with(setup.Setup{}).Shown().Lesson
		s.Course.Open(place.Name, place.Step)
	case name == "student":
		s.Course.Name(value)
	case name == "hide" || name == "lock":
		s.Report(locks.Refusal(name))
	case key.Scope == setup.Shown:
		s.shown = with(s.shown)
		if value == key.Default && s.step.presentation().Get(name) == "" {
			s.shown = s.shown.Without(name)
		}
		s.present()
		s.Compare.comeBack()
	case name == "preset":
		s.OpenExample(with(setup.Setup{}))
	case name == "data":
		s.chooseProblem(value)
	case slices.Contains(setup.PointKeys(), name):
		s.changePoints(name, value)
	case live && !s.Run.Config.Reshapes(name, value) && s.checkEdit(edit) == nil:
		s.Edit(edit)
	default:
		s.restart(s.locks.Pin(with(keysThatSurvive(s.folded(), &s.Run.Config, name, value))))
	}
}

// changePoints starts again with a key that makes or splits the points, and says so if an edit could not be kept.
func (s *Session) changePoints(name, value string) {
	keys, lost := s.Run.WithData(s.folded(), name, value)
	if s.restart(s.locks.Pin(keys)) == nil && lost {
		s.Tell(Notice{Text: "These are new points, so your changes to the old ones are left out.", Action: "Undo", Do: s.Undo})
	}
}

// keysThatSurvive returns the keys of a run with this config, less what no longer fits once the named key changes.
func keysThatSurvive(keys setup.Setup, config *setup.Config, name, value string) setup.Setup {
	switch name {
	case "hidden":
		if each := strings.Split(keys.Get("activation"), ","); len(each) > strings.Count(value, ",")+1 {
			keys, _ = keys.With("activation", strings.Join(each[:strings.Count(value, ",")+1], ","))
		}
		return keys.WithoutWeights()
	case "features", "seed", "init":
		return keys.WithoutWeights()
	case "trainer":
		if config.Reshapes(name, value) {
			return keys.WithoutWeights()
		}
	case "bias":
		return keys.WithEveryWeight(config)
	case "output":
		if config.Network.Output == nn.Softmax || value == nn.Softmax.String() {
			keys = keys.WithoutWeights()
		}
		if value == nn.Linear.String() {
			return keys.Without("loss")
		}
	}
	return keys
}

// folded returns the setup as it is now, with the changes made so far applying from the start.
// Weights that were typed in mid-run belong to that moment, so they are left behind.
// Changes that have yet to be replayed keep their moments.
func (s *Session) folded() setup.Setup {
	keys := s.Run.Folded()
	if len(s.pending()) == 0 {
		return keys
	}
	config, _ := keys.Resolve() // They are the keys of a run.
	return keys.WithEdits(append(config.Edits, s.pending()...))
}

// pending returns the edits that the run has yet to reach for the first time.
// After a rewind there are none, since a change then starts a new branch.
func (s *Session) pending() []setup.Edit {
	if s.Run.Applied < s.replayed {
		return nil
	}
	return s.Run.Edits()[s.Run.Applied:]
}

// Allows reports whether a run with these keys would leave alone all that is locked.
func (s *Session) Allows(keys setup.Setup) bool { return s.locks.Check(keys) == nil }

// restart starts a run from other keys, as a change to the one on show.
func (s *Session) restart(keys setup.Setup) error {
	if keys.File == nil {
		keys.File = s.table
	}
	r, err := run.New(keys)
	if s.Report(err) != nil {
		return err
	}
	next, ownData := s.state, r.Config.Data.Name == setup.OwnData
	byHand := keys.Get("weights")+keys.Get("edits") != ""
	next.private = s.Private() && !ownData && byHand
	if r.Setup().String() != s.Run.Setup().String() || ownData && keys.File != s.Run.Setup().File {
		next.compared, next.unsaved = nil, ownData || byHand
	}
	if r.Config.Data.Name != s.Run.Config.Data.Name {
		next.name = ""
	}
	return s.enter(next, r.Record())
}

// Reset replays the run from its first weights. What the user changed in mid-run
// stays as it is on screen, and so now applies from the start, apart from typed weights.
func (s *Session) Reset() {
	logged, made := s.Run.Setup(), s.Run.Edits()[:s.Run.Applied]
	if !s.edited || len(made) == 0 {
		s.restart(logged)
		return
	}
	text := ""
	if slices.ContainsFunc(made, func(e setup.Edit) bool { return e.At != setup.Moment{} && e.Name != setup.SetWeight }) {
		text = "The settings and points that you changed in mid-run now apply from the start."
	}
	if slices.ContainsFunc(made, func(e setup.Edit) bool { return e.At != setup.Moment{} && e.Name == setup.SetWeight }) {
		text = strings.TrimSpace(text + " The weights that you typed in mid-run are left out.")
	}
	if s.restart(s.folded()) == nil && text != "" {
		s.Tell(Notice{Text: text, Action: "Replay as it was", Do: func() { s.restart(logged) }})
	}
}

// NewWeights starts the run again from the next seed.
func (s *Session) NewWeights() {
	if s.Config.Locks("seed") {
		s.Report(locks.Refusal("seed"))
		return
	}
	keys := s.folded().WithoutWeights()
	if s.Run.Config.Init == nn.Zero {
		keys = keys.Without("init")
	}
	seed := s.Run.Config.Seed + 1
	if s.Run.Config.Weights != nil {
		seed-- // Fixed weights had not used this seed yet.
	}
	keys, _ = keys.With("seed", strconv.Itoa(seed%(setup.MaxSeed+1)))
	s.restart(keys)
}

// checkEdit returns an error if the edit would change anything that is locked.
func (s *Session) checkEdit(edit setup.Edit) error {
	edit, err := edit.Checked()
	if err != nil || len(s.Config.Hide)+len(s.Config.Lock) == 0 {
		return err
	}
	edit.At = s.Run.Now()
	return s.locks.Check(s.Run.Setup().WithEdits(slices.Concat(s.Run.Edits()[:s.Run.Applied], []setup.Edit{edit}, s.pending())))
}

// Edit changes the run at its current moment.
func (s *Session) Edit(edit setup.Edit) {
	if s.Report(s.checkEdit(edit)) != nil {
		return
	}
	before, ended := s.entry(), s.Ended()
	pending := setup.Renumbered(s.pending(), edit, len(s.Run.Set.Points))
	if s.Report(s.Run.Edit(edit)) != nil {
		return
	}
	s.Remember(before)
	if ended && edit.Name == setup.SetWeight {
		s.Pause() // Otherwise training would at once undo what was typed.
	}
	s.Stay()
	s.compared, s.step.met = nil, false
	s.edited, s.replayed, s.unsaved = s.edited || s.Run.Now() != setup.Moment{}, s.Run.Applied, true
	s.Tell(Notice{})
	if len(pending) > 0 && s.Run.Schedule(pending) != nil {
		s.Tell(Notice{Text: "The changes that were still to be replayed no longer fit this run.", Action: "Undo", Do: s.Undo})
	}
	s.Run.Advance(s.Run.Now(), s.Run.Slice())
}
