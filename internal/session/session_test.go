package session

import (
	"slices"
	"testing"
	"time"

	"xorscope/internal/setup"
	"xorscope/nn/dataset"
)

// The clock here is the frames' own, so the machine's speed does not come into it.
func TestAutoSpeedCanBeFollowed(t *testing.T) {
	for _, preset := range []string{"backprop", "anneal"} {
		s := load(t, "preset="+preset)
		var elapsed, formed time.Duration
		for ; !s.Ended(); elapsed += frame {
			s.Advance(frame)
			if score, _ := s.Run.Score(); score.RMS > 0.2 {
				formed = elapsed
			}
		}
		if formed < 3*time.Second || elapsed < 12*time.Second || elapsed > 18*time.Second {
			t.Errorf("%s forms after %v, and ends after %v", preset, formed, elapsed)
		}
	}
}

func TestReset(t *testing.T) {
	const recorded = "hidden=3&edits=5:rate=2"
	s := load(t, recorded+"&at=9")
	s.Reset()
	if s.Link() != recorded || s.Value("rate") != "0.5" {
		t.Errorf("a link's edits should replay, but the link is %s and the rate %s", s.Link(), s.Value("rate"))
	}

	s = load(t, "hidden=3&at=5")
	s.Set("rate", "2")
	s.Reset()
	if s.Link() != "hidden=3&rate=2" {
		t.Errorf("the user's own change should stay, but the link is %s", s.Link())
	}
	s.Notice.Do()
	if s.Link() != recorded {
		t.Errorf("replaying as it was gives %s", s.Link())
	}
}

func TestUndoAndRedoCoverEveryKindOfChange(t *testing.T) {
	s := load(t, "at=7")
	type state struct {
		link    string
		at      setup.Moment
		weights string
	}
	now := func() state {
		return state{s.Run.Setup().String(), s.Run.Now(), setup.Action("", s.Run.Weights()...).Value}
	}
	var states []state
	for _, change := range []func(){
		func() { s.Set("rate", "2") },
		func() { s.Edit(setup.Action(setup.SetWeight, 1, 4)) },
		func() { s.Edit(setup.Action(setup.AddPoint, 0.5, 0.5, 1)) },
		func() { s.Set("trainer", "genetic") },
		func() { s.Set("hidden", "3,2") },
		s.NewWeights, s.Reset,
		func() { s.Set("data", "moons") },
		func() { s.Paste("1,2,a\n2,1,b\n3,3,a\n") },
		func() { s.Load("preset=anneal") },
	} {
		states = append(states, now())
		change()
		s.Step()
		arrive(s)
	}
	states = append(states, now())
	for i := len(states) - 2; i >= 0; i-- {
		s.Undo()
		if now() != states[i] {
			t.Fatalf("undoing to change %d gives %v, not %v", i, now(), states[i])
		}
	}
	for i := 1; i < len(states); i++ {
		s.Redo()
		if now() != states[i] {
			t.Fatalf("redoing change %d gives %v, not %v", i, now(), states[i])
		}
	}
}

func TestRewindingAndChangingBranches(t *testing.T) {
	s := load(t, "at=900")
	s.Seek(setup.Moment{Epoch: 333})
	arrive(s)
	if !slices.Equal(s.Run.Weights(), load(t, "at=333").Run.Weights()) || s.Run.Curve()[len(s.Run.Curve())-1].At.Epoch < 890 {
		t.Error("rewinding should show that moment, and keep the curve beyond it")
	}
	s.Set("rate", "1")
	if last := s.Run.Curve()[len(s.Run.Curve())-1]; last.At.Epoch != 333 || s.Link() != "preset=backprop&edits=333:rate=1" {
		t.Errorf("after a change the curve ends at %v, and the link is %s", last.At, s.Link())
	}
}

func TestResetSaysWhatItKeeps(t *testing.T) {
	s := load(t, "hidden=3&at=5")
	edit(s, setup.SetWeight, 1, 4)
	s.Reset()
	wantLink(t, s, "hidden=3")
	if s.Notice.Text != "The weights that you typed in mid-run are left out." {
		t.Errorf("the notice is %q", s.Notice.Text)
	}
	s.Notice.Do()
	wantLink(t, s, "hidden=3&edits=5:weight=1,4")
}

func TestAnEarlyChangeKeepsTheEditsYetToBeReplayed(t *testing.T) {
	const link = "hidden=3&edits=50:add=0.5,0.5,1;60:move=4,0.25,0.5;60:remove=0;70:label=3,0;80:rate=2&at=3"
	for want, change := range map[string]func(s *Session){
		"hidden=3&edits=3:momentum=0.5;50:add=0.5,0.5,1;60:move=4,0.25,0.5;60:remove=0;70:label=3,0;80:rate=2": func(s *Session) {
			s.Set("momentum", "0.5")
		},
		"hidden=4&edits=50:add=0.5,0.5,1;60:move=4,0.25,0.5;60:remove=0;70:label=3,0;80:rate=2": func(s *Session) {
			s.Set("hidden", "4")
		},
		"hidden=3&edits=3:add=0,0.5,0;50:add=0.5,0.5,1;60:move=5,0.25,0.5;60:remove=0;70:label=4,0;80:rate=2": func(s *Session) {
			edit(s, setup.AddPoint, 0, 0.5, 0)
		},
		"hidden=3&edits=3:remove=0;50:add=0.5,0.5,1;60:move=3,0.25,0.5;70:label=3,0;80:rate=2": func(s *Session) {
			edit(s, setup.RemovePoint, 0)
		},
	} {
		s := load(t, link)
		change(s)
		wantLink(t, s, want)
		seek(s, 100)
		if !slices.Equal(s.Run.Weights(), load(t, want+"&at=100").Run.Weights()) {
			t.Errorf("%s replays to other weights", want)
		}
	}
}

func TestTextThatIsNoSetupChangesNothing(t *testing.T) {
	for _, text := range []string{
		"https://example.edu/course", "https://example.edu/?page=2", "https://example.edu/notes#week-2", "www.example.edu",
		"hello", "#",
	} {
		s := load(t, "hidden=5&at=3")
		s.Paste(text)
		wantLink(t, s, "hidden=5&at=3")
		wantNotice(t, s, "holds no setup")
	}
}

func TestArrowingThroughTheProblemsLosesNothing(t *testing.T) {
	const link = "hidden=5&activation=tanh&edits=0:label=0,1"
	var names []string
	for _, g := range dataset.Generators {
		names = append(names, g.Name)
	}
	back := slices.Clone(names)
	slices.Reverse(back)
	for _, home := range []func(s *Session){
		(*Session).Undo,
		func(s *Session) {
			for _, name := range back {
				s.Set("data", name)
			}
		},
	} {
		s := load(t, link+"&at=9")
		weights := slices.Clone(s.Run.Weights())
		for _, name := range names {
			s.Set("data", name)
			if s.Value("data") != name {
				t.Fatalf("%s gives %q", name, s.Notice.Text)
			}
		}
		home(s)
		wantLink(t, s, link)
		if !slices.Equal(s.Run.Weights(), weights) || s.CanUndo() {
			t.Error("the run is not as it was")
		}
	}

	s := load(t, link)
	s.Set("data", "circle")
	s.Set("hidden", "6,6")
	s.Set("data", "xor")
	wantLink(t, s, "data=xor&"+link)
	s.Advance(time.Minute)
	s.Set("data", "moons")
	wantLink(t, s, "data=moons&hidden=6,6")
}

func TestReopeningATableKeepsTheSettings(t *testing.T) {
	s := load(t, "")
	s.Paste(smallTable)
	s.Set("hidden", "7")
	s.Paste(smallTable + "2.5,2,a\n")
	if s.Value("hidden") != "7" || len(s.Run.Set.Points) != 5 {
		t.Errorf("the link is %s", s.Link())
	}
	link := s.Link()
	s.Paste("a,b,c\n1,2,x\n2,1,y\n3,3,x\n")
	wantLink(t, s, "data=file")

	s = New()
	s.Follow(link) // A reload where nothing could be stored.
	s.Paste(smallTable)
	wantLink(t, s, link)
}

// Each command's effect shows, so it has to cause a redraw. Nothing else may, or a paused app would never rest.
func TestEveryCommandChangesTheRevision(t *testing.T) {
	s := load(t, "lesson=and-xor")
	for i, command := range []func(){
		s.Course.Reveal, s.Play, s.Pause, s.Step, s.Reset, s.NewWeights, s.Undo, s.Redo, s.Forget, s.Course.Finish,
		func() { s.Tell(Notice{}) },
		func() { s.Set("theme", "dark") },
		func() { s.Set("rate", "bad") },
		func() { s.Edit(setup.Action(setup.SetWeight, 0, 1)) },
		func() { s.Store.MarkSaved("run.json") },
		func() { s.Paste("a,b,c,d\n1,2,3,x\n2,1,3,y\n3,3,1,x\n") },
		s.CancelImport,
		func() { s.Paste(homework) },
		func() { s.Course.Name("Ada") },
		func() { s.Course.Answer("1") },
		func() { s.Course.HandedIn(s.Lesson) },
		func() { s.Follow("view=race&autoplay=false") },
		func() { s.Compare.SetRacing(true) },
		func() { s.Compare.SetRacing(false) },
		func() { s.Set("view", "seeds") },
		func() { s.Compare.StartSeeds(1000, nil) },
		func() { s.Compare.Seeds.Cancel() },
	} {
		before := s.Revision()
		command()
		if s.Revision() == before {
			t.Errorf("command %d causes no redraw", i)
		}
		if !s.Comparing() || s.Compare.Race == nil {
			arrive(s)
		}
	}
	s = load(t, "at=3")
	before := s.Revision()
	s.Advance(time.Second)
	if s.Revision() != before {
		t.Error("a paused run causes a redraw")
	}
}

func TestAChangeThatNeedsAnotherNetworkGetsOne(t *testing.T) {
	s := load(t, "hidden=2,2&activation=relu,tanh&at=5")
	s.Set("hidden", "2")
	wantLink(t, s, "hidden=2&activation=relu")
	s = load(t, "hidden=3&at=5")
	s.Set("trainer", "perceptron")
	if s.Value("trainer") != "perceptron" {
		t.Errorf("the notice is %q", s.Notice.Text)
	}
}
