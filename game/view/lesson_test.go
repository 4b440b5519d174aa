package view_test

import (
	"testing"

	"xorscope/game/apptest"
)

func TestALessonCanBeDoneInAnEmbed(t *testing.T) {
	a := apptest.Open(t, "lesson=and-xor/4&embed=true", 720, 400)
	a.Click("settings")
	a.Enter("key-hidden", "2")
	if a.Session.Value("hidden") != "2" {
		t.Errorf("the hidden layers are %s", a.Session.Value("hidden"))
	}
	a.Click("lesson-back")
	if a.Control("settings").On {
		t.Error("the settings cover the next step")
	}
}

func TestFinishingALessonOffersTheNext(t *testing.T) {
	a := apptest.Open(t, "lesson=and-xor/4", 1280, 720)
	a.Click("lesson-next")
	a.Click("notice-action")
	if a.Session.Lesson.Name != "perceptron" {
		t.Errorf("the lesson is %s", a.Session.Lesson.Name)
	}
}
