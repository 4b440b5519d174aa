package view

import "testing"

func TestALessonCanBeDoneInAnEmbed(t *testing.T) {
	a := openApp(t, "lesson=and-xor/4&embed=true", 720, 400)
	a.click("settings")
	a.enter("key-hidden", "2")
	if a.s.Value("hidden") != "2" {
		t.Errorf("the hidden layers are %s", a.s.Value("hidden"))
	}
	if a.click("lesson-back"); a.view.settings.open {
		t.Error("the settings cover the next step")
	}
}

func TestFinishingALessonOffersTheNext(t *testing.T) {
	a := openApp(t, "lesson=and-xor/4", 1280, 720)
	a.click("lesson-next")
	if a.click("notice-action"); a.s.Lesson.Name != "by-hand" {
		t.Errorf("the lesson is %s", a.s.Lesson.Name)
	}
}
