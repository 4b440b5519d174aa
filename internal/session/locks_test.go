package session

import (
	"slices"
	"strings"
	"testing"

	"xorscope/internal/setup"
)

// Whatever the reader tries, the locked keys keep their values and their locks.
func TestNoCommandGetsPastTheLocks(t *testing.T) {
	other, _ := load(t, "data=circle&hidden=4&trainer=adam&rate=0.3&seed=9&at=1").Saved()
	attempts := map[string]func(s *Session){
		"the key itself": func(s *Session) { s.Set("hidden", "4"); s.Set("rate", "3"); s.Set("data", "and"); s.Set("seed", "7") },
		"a preset":       func(s *Session) { s.Set("preset", "spirals") },
		"a problem":      func(s *Session) { s.Set("data", "moons") },
		"a trainer":      func(s *Session) { s.Set("trainer", "adam") },
		"a detour":       func(s *Session) { s.Set("trainer", "anneal"); s.Reset(); s.Set("trainer", "adam") },
		"an edit": func(s *Session) {
			s.Edit(setup.Edit{Name: "rate", Value: "3"})
			s.Edit(setup.Edit{Name: "trainer", Value: "adam"})
		},
		"new weights":  func(s *Session) { s.NewWeights() },
		"a link":       func(s *Session) { s.Paste("data=and&hidden=4&rate=3&seed=7") },
		"a later edit": func(s *Session) { s.Paste("data=xor&hidden=3&edits=1:rate=3") },
		"a table":      func(s *Session) { s.Paste(smallTable) },
		"a saved run":  func(s *Session) { s.OpenFile("run", other) },
		"a lesson":     func(s *Session) { s.Course.Open("overfitting", 1); s.Course.Leave() },
		"an entrant": func(s *Session) {
			keys, _, _ := setup.Parse("data=or&hidden=4&rate=3&seed=7")
			s.Compare.Inspect(keys)
		},
	}
	for _, name := range []string{"data", "hidden", "rate", "seed"} {
		for attempt, try := range attempts {
			s := load(t, "data=xor&hidden=3&at=1&lock="+name)
			want := s.Value(name)
			try(s)
			seek(s, 2)
			for _, s := range []*Session{s, reload(t, s, "{}")} {
				if s.Run.Config.Applies(name) && s.Value(name) != want || !s.Config.Locks(name) ||
					!strings.Contains(s.Link(), "lock="+name) {
					t.Errorf("with %s locked, %s gives %s", name, attempt, s.Link())
				}
			}
		}
	}
}

func TestLocksHoldThePointsAndTheWeights(t *testing.T) {
	const link = "hidden=3&lock=data,weights"
	s := load(t, link)
	edit(s, setup.LabelPoint, 0, 1)
	wantNotice(t, s, "“Problem”, which is locked")
	edit(s, setup.SetWeight, 0, 1)
	wantNotice(t, s, "“Weights”, which is locked")
	s.Paste("hidden=3&edits=5:add=0.5,0.5,1")
	wantLink(t, s, link)
}

func TestATrainerCannotReplaceALockedNetwork(t *testing.T) {
	s := load(t, "hidden=3&lock=hidden")
	s.Set("trainer", "perceptron")
	wantNotice(t, s, "“Hidden units”, which is locked")
	wantLink(t, s, "hidden=3&lock=hidden")
}

func TestWhatIsNotLockedStaysFree(t *testing.T) {
	s := load(t, "hidden=3&at=5&lock=rate")
	s.Set("data", "circle")
	s.Set("trainer", "adam")
	wantLink(t, s, "data=circle&trainer=adam&rate=0.5&lock=rate")
}

func TestTheTeachersLessonGoesOnUnderHerLocks(t *testing.T) {
	s := load(t, "lesson=and-xor&lock=data&hide=share")
	s.Course.Open("and-xor", 2)
	wantLink(t, s, "hide=share&lock=data&lesson=and-xor/2")
	s = reload(t, s, "{}")
	s.Set("data", "xor")
	s.Course.Open("overfitting", 1)
	s.Course.Leave()
	wantLink(t, s, "data=or&hidden=none&hide=share&lock=data")
	s.Store.Contents()[0].Open()
	wantLink(t, s, "hide=share&lock=data&lesson=and-xor/2")
}

func TestAStepsPresentationEndsWithIt(t *testing.T) {
	s := load(t, "lesson=by-hand&hide=share&embed=true")
	s.LoadForHost("lesson=backprop-step")
	s.LoadForHost("lesson=and-xor")
	if !slices.Equal(s.Config.Hide, []string{"share"}) || s.Config.View != "network" || !s.Config.Embed {
		t.Errorf("the presentation is %+v", s.Config)
	}

	// A link of the first release repeats its step's keys.
	for _, link := range []string{"lesson=by-hand/4", load(t, "lesson=by-hand/4").step.task.Setup + "&lesson=by-hand/4"} {
		s = load(t, link)
		edit(s, setup.SetWeight, 7, -2)
		s.Course.Finish()
		if s.Notice.Action != "Next lesson" || s.Value("rate") == "0" || s.Config.Hide != nil || s.Run.Weights()[7] != -2 {
			t.Errorf("the lesson ends with %s and %+v", s.Link(), s.Notice)
		}
	}
}

func TestAPastedLinksHiddenControlsEndWithIt(t *testing.T) {
	for name, leave := range map[string]func(s *Session) *Session{
		"undo":   func(s *Session) *Session { s.Undo(); return s },
		"reload": func(s *Session) *Session { return reload(t, s, "{}") },
		"preset": func(s *Session) *Session { s.Set("preset", "anneal"); return s },
		"host":   func(s *Session) *Session { s.LoadForHost("hidden=3"); return s },
	} {
		s := load(t, "hide=share&autoplay=false")
		s.Paste("https://playground.tensorflow.org/#dataset=circle&dataset_hide=true&playButton_hide=true")
		if !s.Config.Hides("play") || !s.Config.Hides("share") {
			t.Fatalf("the link hides %v", s.Config.Hide)
		}
		if hidden := leave(s).Config.Hide; !slices.Equal(hidden, []string{"share"}) {
			t.Errorf("after %s, %v are hidden", name, hidden)
		}
	}
}
