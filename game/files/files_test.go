package files_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"xorscope/game/apptest"
	"xorscope/game/files"
	"xorscope/game/ui"
)

// inHome returns the window's app on real files, in a home folder that holds week 1/trees.csv.
func inHome(t *testing.T) (a *apptest.App, home string) {
	home = t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	t.Chdir(home)
	os.Mkdir("week 1", 0o777)
	for _, name := range []string{"week 1/trees.csv", ".hidden", "a.txt"} {
		os.WriteFile(name, []byte("girth,height,kind\n1,2,oak\n2,1,oak\n8,9,elm\n9,7,elm\n9,9,elm\n"), 0o666)
	}
	a = apptest.Open(t, "autoplay=false", 1000, 700)
	disk := &a.View.Files
	disk.Read, disk.List, disk.Exists = os.ReadFile, os.ReadDir, exists
	disk.Write = func(path string, data []byte) error { return os.WriteFile(path, data, 0o666) }
	return a, home
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func press(a *apptest.App, keys ...string) {
	for _, name := range keys {
		a.Input.Key(ui.Key{Name: name})
		a.Settle()
	}
}

func TestEveryWayToNameAFileOpensIt(t *testing.T) {
	for name, choose := range map[string]func(a *apptest.App, home string){
		"clicks": func(a *apptest.App, _ string) { a.Click("entry-week 1"); a.Click("entry-trees.csv") },
		"keys":   func(a *apptest.App, _ string) { press(a, "ArrowDown", "Enter", "ArrowDown", "Enter") },
		"tilde":  func(a *apptest.App, _ string) { a.Click("path-Up"); a.Enter("path", "~/week 1/trees.csv") },
		"quoted": func(a *apptest.App, home string) {
			a.Enter("path", ` "`+filepath.Join(home, "week 1", "trees.csv")+`" `)
		},
		"link": func(a *apptest.App, home string) { a.Enter("path", "file://"+home+"/week%201/trees.csv") },
	} {
		t.Run(name, func(t *testing.T) {
			a, home := inHome(t)
			files.Open(a.View.Context)
			a.Settle()
			if a.Frame.Find("entry-.hidden") != nil || a.Control("entry-week 1").Rect.Y > a.Control("entry-a.txt").Rect.Y {
				t.Error("a hidden file is listed, or a folder after a file")
			}
			choose(a, home)
			if a.Session.Import == nil && len(a.Session.Run.Set.Points) != 5 {
				t.Errorf("nothing was opened: %q", a.View.Dialog.Message)
			}
		})
	}
}

func TestAMissingFileLeavesTheDialogOpen(t *testing.T) {
	a, _ := inHome(t)
	files.Open(a.View.Context)
	a.Settle()
	a.Enter("path", "tres.csv")
	if !strings.Contains(a.Control("dialog-message").Name, "tres.csv") || a.Control("path").Value != "tres.csv" {
		t.Errorf("the dialog says %q", a.View.Dialog.Message)
	}
}

func TestSavingAddsTheExtensionAndAsksBeforeReplacing(t *testing.T) {
	a, _ := inHome(t)
	for _, text := range []string{"first", "second"} {
		files.Write(a.View.Context, "seeds.csv", []byte(text))
		a.Settle()
		a.Enter("path", "rate 0.5")
	}
	if data, _ := os.ReadFile("rate 0.5.csv"); string(data) != "first" {
		t.Errorf("before it was confirmed, the file holds %q", data)
	}
	a.Click("path-use")
	if data, _ := os.ReadFile("rate 0.5.csv"); string(data) != "second" {
		t.Errorf("once it was confirmed, the file holds %q", data)
	}
}

func TestADownloadThatMayBeBlockedSaysSo(t *testing.T) {
	for _, trusted := range []bool{true, false} {
		a := apptest.Open(t, "autoplay=false", 1000, 700)
		a.View.Files.Pick, a.View.Files.CanWrite = func() {}, func() bool { return trusted }
		files.Write(a.View.Context, "xorscope.png", []byte{0x89})
		if said := a.Session.Notice.Text; strings.Contains(said, "blocks downloads") == trusted {
			t.Errorf("with downloads trusted %v, it says %q", trusted, said)
		}
	}
}

func TestClosingAsksOnlyWhileThereIsUnsavedWork(t *testing.T) {
	a, home := inHome(t)
	c, quits := a.View.Context, 0
	closeWindow := func() {
		files.Close(c, func() { quits++ })
		a.Settle()
	}
	closeWindow()
	a.Enter("weight-0", "3")
	closeWindow()
	a.Click("close-cancel")
	if title := files.Title(a.Session); quits != 1 || title != "*Untitled – xorscope" {
		t.Fatalf("it quit %d times, and is titled %q", quits, title)
	}
	closeWindow()
	a.Click("close-save")
	a.Enter("path", "mine")
	path := filepath.Join(home, "mine.xorscope.json")
	if title := files.Title(a.Session); quits != 2 || !exists(path) || title != "mine.xorscope.json – xorscope" {
		t.Fatalf("it quit %d times, and is titled %q", quits, title)
	}
}

func TestSavingAgainAsksOnceSomethingElseIsOpen(t *testing.T) {
	a, _ := inHome(t)
	saveAgain := func() (asked bool) {
		files.SaveAgain(a.View.Context)
		a.Settle()
		return a.Frame.Find("path") != nil
	}
	saveAgain()
	a.Click("path-use")
	a.Enter("weight-0", "3.25")
	asked := saveAgain()
	if data, _ := os.ReadFile("run.xorscope.json"); asked || !strings.Contains(string(data), "3.25") {
		t.Errorf("it asked (%v), or the file lacks the change: %s", asked, data)
	}
	a.Session.Load("data=circle")
	if !saveAgain() {
		t.Error("another run replaced the file without a question")
	}
}
