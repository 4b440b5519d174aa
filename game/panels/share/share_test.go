package share_test

import (
	"strings"
	"testing"
	"time"

	"xorscope/game/apptest"
)

func TestTheDialogRemembersItsFields(t *testing.T) {
	a := apptest.Open(t, "hidden=3&at=5", 1280, 720)
	a.Click("share")
	a.Enter("share-address", "https://example.edu/x.html")
	a.Click("hide-Settings")
	a.Control("share-moment").Choose(1)
	a.Click("share-done")
	a.Session.Step()
	a.Click("share")
	if link := a.Control("share-Link").Value; link != "https://example.edu/x.html#hidden=3&at=6&hide=settings" {
		t.Errorf("the link is %s", link)
	}
}

func TestAnAddressThatReadersCannotOpenIsNamed(t *testing.T) {
	a := apptest.Open(t, "", 1280, 720)
	a.Click("share")
	for address, reason := range map[string]string{
		"file:///home/t/xorscope.html": "a file", `C:\x.html`: "a file", "xorscope.html": "no website",
		"blob:null/1":            "no website",
		"http://localhost:8080/": "only on this", "http://127.0.0.1/": "only on this", "http://[::1]/": "only on this",
		"https://example.edu/x.html": "",
	} {
		a.Enter("share-address", address)
		if warning := a.Frame.Find("share-warning"); (warning == nil) != (reason == "") ||
			warning != nil && !strings.Contains(warning.Name, reason) {
			t.Errorf("%s gives %+v", address, warning)
		}
	}
}

func TestALessonIsSharedFromItsStart(t *testing.T) {
	a := apptest.Open(t, "lesson=by-hand/4", 1280, 720)
	for range 2 {
		a.Click("share")
		if link := a.Control("share-Link").Value; link != "xorscope.html#lesson=by-hand" {
			t.Errorf("the link is %s", link)
		}
		a.Click("share-done")
		a.Session.Course.Finish()
	}
}

func TestAGIFIsFinishedAfterTheDialogCloses(t *testing.T) {
	a := apptest.Open(t, "at=3", 1280, 720)
	a.View.Files.Pick, a.View.Files.CanWrite = func() {}, func() bool { return true }
	a.Click("share")
	a.Click("share-gif")
	a.Click("share-done")
	told := false
	for i := 0; i < 10_000 && a.Written["xorscope.gif"] == nil; i++ {
		a.Tick(time.Millisecond)
		told = told || strings.HasPrefix(a.Session.Notice.Text, "Frame ")
	}
	if a.Written["xorscope.gif"] == nil || !told || a.Session.Notice.Text != "" {
		t.Errorf("told: %v; the notice is %q", told, a.Session.Notice.Text)
	}
}
