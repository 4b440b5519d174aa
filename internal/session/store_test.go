package session

import (
	"slices"
	"strings"
	"testing"

	"xorscope/internal/lesson"
	"xorscope/internal/setup"
)

func TestAReloadBringsBackTheTableTheEditsAndTheMoment(t *testing.T) {
	s := load(t, "view=error")
	s.Paste(smallTable)
	seek(s, 5)
	edit(s, setup.AddPoint, 2, 2, 1)
	seek(s, 9)
	s.Set("rate", "0.02")
	seek(s, 7)
	if snapshot := string(s.Store.Snapshot()); strings.Contains(snapshot, "weight") || len(snapshot) > 400 {
		t.Errorf("the snapshot is %s", snapshot)
	}
	next := reload(t, s, "{}")
	wantLink(t, next, s.Link())
	if !slices.Equal(next.Run.Weights(), s.Run.Weights()) || next.Playing() || !next.Private() || !next.Store.Unsaved() {
		t.Errorf("the run is at %v", next.Run.Now())
	}
	s.Play()
	if !reload(t, s, "{}").Playing() {
		t.Error("a reload pauses the run")
	}
}

func TestASlowRunIsNotReplayedAfterAReload(t *testing.T) {
	s := load(t, "")
	s.Paste(smallTable)
	s.Load("data=file&hidden=128,128&target=0&epochs=9000&at=1")
	s.Run.Spent = 1e6 // As if it had trained for long.
	s.Run.Weights()[0] = 7
	next := reload(t, s, "{}")
	if !slices.Equal(next.Run.Weights(), s.Run.Weights()) || strings.Contains(string(s.Store.Snapshot()), `"kind"`) {
		t.Errorf("the first weight is %v", next.Run.Weights()[0])
	}
}

func TestUnsaved(t *testing.T) {
	s := load(t, "hidden=3&edits=5:rate=2")
	for i, step := range []struct {
		do      func()
		unsaved bool
	}{
		{s.Reset, false},
		{func() { edit(s, setup.LabelPoint, 0, 1) }, true},
		{func() { s.Store.MarkSaved("a.json") }, false},
		{func() { s.Paste(smallTable) }, true},
		{s.Undo, false},
	} {
		step.do()
		if s.Store.Unsaved() != step.unsaved {
			t.Errorf("after step %d, Unsaved is %v", i, !step.unsaved)
		}
	}
}

func TestASingleFilesLessonAndDataStayWithinReach(t *testing.T) {
	teacher := load(t, "")
	teacher.Paste(homework)
	teacher.Paste(smallTable)
	teacher.Set("hidden", "7")
	bundle, _ := teacher.Store.Bundle(teacher.Shared(true).Without("at"))

	s := New()
	s.Store.Unbundle(bundle, "")
	s.Course.Finish()
	s.Paste("a,b,c\n1,2,x\n2,1,y\n3,3,x\n")
	s.Course.Open("linear", 1)
	s = reload(t, s, string(bundle))
	var opened []string
	for _, item := range s.Store.Contents() {
		item.Open()
		opened = append(opened, item.Title+": "+s.Link())
	}
	want := []string{"The rate: lesson=file", "This file's data: data=file&hidden=7", "Your own data: data=file"}
	if !slices.Equal(opened, want) || s.Run.Set.Inputs[0].Name != "a" {
		t.Errorf("the contents open as %q", opened)
	}
}

func TestALessonCarriesItsTable(t *testing.T) {
	teacher := load(t, "")
	teacher.Paste(smallTable)
	written := lesson.Lesson{Name: "t", Title: "T", Table: teacher.Run.Setup().File, Steps: []lesson.Step{
		{Text: "One.", Setup: "hidden=3"},
		{Text: "Two.", Setup: "data=file&autoplay=false", Goal: &lesson.Goal{Text: "Train.", MinEpochs: 3}},
	}}
	s := load(t, "")
	s.OpenFile("t.json", written.Marshal())
	s.Course.Open("file", 2)
	s = reload(t, s, "{}")
	seek(s, 3)
	if len(s.Run.Set.Points) != 4 || !s.Course.Standing().GoalMet {
		t.Errorf("%s has %+v, and says %q", s.Link(), s.Course.Standing(), s.Notice.Text)
	}
}

func FuzzResume(f *testing.F) {
	s := New()
	s.Paste(homework)
	s.Course.Name("Ada")
	s.Course.Answer("1")
	f.Add(s.Store.Snapshot(), s.Store.Files().Marshal())
	f.Add([]byte(`{"link":"lesson=stalls/2","given":"lock=data","base":"data=file",`+
		`"records":[null,{"lesson":"stalls","step":-4}]}`), []byte{})
	f.Fuzz(func(t *testing.T, snapshot, files []byte) {
		s := New()
		s.Store.Resume(snapshot, files, "")
		s.Advance(0)
		s.Set("hidden", "3")
		for _, item := range s.Store.Contents() {
			item.Open()
		}
		if _, _, err := setup.Parse(s.Link()); err != nil {
			t.Error(err)
		}
	})
}
