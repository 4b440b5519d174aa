package session

import (
	"slices"
	"strconv"

	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/nn"
	"xorscope/nn/dataset"
)

// Set gives a key a new value. A trainer's key changes in mid-run and keeps the weights;
// the others start the run again. A bad value is reported, and changes nothing.
func (s *Session) Set(name, value string) {
	key := setup.MustFind(name)
	value, err := key.Check(value)
	if s.Report(err) != nil || value == s.Value(name) && name != "preset" {
		return
	}
	with := func(keys setup.Setup) setup.Setup {
		keys, _ = keys.With(name, value) // Checked above.
		return keys
	}
	switch started := s.Run.Now() != (setup.Moment{}); {
	case key.Scope == setup.Shown && value == key.Default:
		s.show(s.shown.Without(name))
	case key.Scope == setup.Shown:
		s.show(with(s.shown))
	case started && (key.Scope == setup.Stop || key.Scope.Live() && !s.Ended()):
		s.Edit(setup.Edit{Name: name, Value: value})
	case name == "preset":
		if s.restart(with(setup.Setup{File: s.Run.Setup().File})) == nil {
			s.wanted, s.private = !s.Calm, false
			if s.Lesson != nil {
				s.OpenLesson("", 0)
			}
		}
	default:
		s.restart(with(s.keysThatSurvive(name, value)))
	}
}

// keysThatSurvive returns the current setup, less what no longer fits once the named key changes.
func (s *Session) keysThatSurvive(name, value string) setup.Setup {
	keys := s.folded()
	switch name {
	case "hidden", "features", "seed", "init":
		return keys.WithoutWeights()
	case "output":
		if s.Run.Config.Network.Output == nn.Softmax || value == nn.Softmax.String() {
			keys = keys.WithoutWeights()
		}
		if value == nn.Linear.String() {
			return keys.Without("loss")
		}
	case "points", "noise", "test", "data-seed":
		return keys.WithoutEdits(setup.Edit.ChangesPoints)
	case "data":
		from := s.Run.Config.Data
		to, builtIn := dataset.Find(value)
		if !builtIn || from.Name == setup.OwnData || from.TruthTable != to.TruthTable ||
			from.Regression != to.Regression || (from.Points > 0) != (to.Points > 0) {
			return setup.Setup{File: keys.File} // Another kind of problem needs its own defaults.
		}
		return keys.WithoutEdits(setup.Edit.ChangesPoints)
	}
	return keys
}

// folded returns the setup as it is now, with the changes made so far applying from the start.
// Weights that were typed in mid-run belong to that moment, so they are left behind.
func (s *Session) folded() setup.Setup {
	keys := s.Run.Setup()
	var kept []setup.Edit
	for _, edit := range s.Run.Edits()[:s.Run.Applied] {
		if edit.Key() != nil {
			keys, _ = keys.With(edit.Name, edit.Value) // The log is checked.
		} else if edit.ChangesPoints() || edit.At == (setup.Moment{}) {
			edit.At = setup.Moment{}
			kept = append(kept, edit)
		}
	}
	return keys.WithEdits(kept)
}

func (s *Session) restart(keys setup.Setup) error {
	return s.undoably(func() error {
		r, err := run.New(keys)
		if err == nil {
			private := s.Private()
			s.replace(r.Record())
			s.private = private && r.Config.Data.Name != setup.OwnData && keys.Get("weights")+keys.Get("edits") != ""
		}
		return err
	})
}

// Reset replays the run from its first weights. Settings that the user changed in mid-run
// stay as they are on screen, and so now apply from the start.
func (s *Session) Reset() {
	logged := s.Run.Setup()
	madeHere := slices.ContainsFunc(s.Run.Edits()[s.inherited:], func(e setup.Edit) bool { return e.At != setup.Moment{} })
	if !madeHere || s.Run.Applied == 0 {
		s.restart(logged)
	} else if s.restart(s.folded()) == nil {
		s.Tell(Notice{
			Text:   "The settings that you changed in mid-run now apply from the start.",
			Action: "Replay as it was", Do: func() { s.restart(logged) },
		})
	}
}

// NewWeights starts the run again from the next seed.
func (s *Session) NewWeights() {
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

// Edit changes the run at its current moment.
func (s *Session) Edit(edit setup.Edit) {
	if s.Ended() && edit.Name == setup.SetWeight {
		s.Pause() // Otherwise training would at once undo what was typed.
	}
	s.undoably(func() error {
		applied := s.Run.Applied
		if err := s.Run.Edit(edit); err != nil {
			return err
		}
		s.at, s.goal, s.inherited = "", nil, min(s.inherited, applied, len(s.Run.Edits())-1)
		s.Tell(Notice{})
		s.Run.Advance(s.Run.Now(), s.Run.Slice())
		return nil
	})
}
