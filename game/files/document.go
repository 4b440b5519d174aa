package files

import (
	"cmp"
	"path/filepath"
	"strings"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/session"
)

const runExtension = ".xorscope.json"

// Title returns the window's title: the name of the open file, with a star if there is unsaved work.
func Title(s *session.Session) string {
	switch name := s.Store.Name(); {
	case s.Store.Unsaved():
		return "*" + cmp.Or(name, "Untitled") + " – xorscope"
	case name != "":
		return name + " – xorscope"
	}
	return "xorscope"
}

// Save writes the run as a file. In the window it asks where.
func Save(c *panel.Context) { save(c, "", func() {}) }

// SaveAgain writes the run to the file that it came from or was last saved as. If there is none, it is [Save].
func SaveAgain(c *panel.Context) { save(c, ownPath(c), func() {}) }

func ownPath(c *panel.Context) string {
	if filepath.Base(c.Files.RunPath) != c.Session.Store.Name() {
		return "" // Something else has been opened since.
	}
	return c.Files.RunPath
}

func save(c *panel.Context, path string, then func()) {
	const slowBytes = 2 << 20
	s := c.Session
	saved := func(path string) {
		c.Files.RunPath = path
		s.Store.MarkSaved(filepath.Base(path))
		then()
	}
	s.Announce(s.Run.Bookmark().Bytes() > slowBytes, "Saving…", func() {
		data, err := s.Saved()
		switch {
		case s.Report(err) != nil:
		case path == "":
			stem, _, _ := strings.Cut(s.Store.Name(), ".")
			WriteThen(c, cmp.Or(stem, "run")+runExtension, data, saved)
		case s.Report(c.Files.Write(path, data)) == nil:
			s.Tell(session.Notice{Text: "Saved as " + path})
			saved(path)
		}
	})
}

// Close calls quit, but first asks if that would lose work.
func Close(c *panel.Context, quit func()) {
	s := c.Session
	if !s.Store.Unsaved() {
		quit()
		return
	}
	saveAndQuit := func() {
		c.CloseDialog()
		save(c, ownPath(c), func() {
			if s.Store.Unsaved() {
				s.Tell(session.Notice{Text: "The run is saved, but your work on the lesson is not. Save it or hand it in."})
			} else {
				quit()
			}
		})
	}
	c.CloseDialog()
	c.OpenDialog("close-save", func() {
		c.DialogCard("Save before closing?", 420, 160, func(r *ui.Rect) {
			form.Prose(c.Frame, r, "close-hint", "You have data or changes that are in no saved file.", c.Frame.Theme.Text)
		}, ui.Control{ID: "close-discard", Name: "Don't save", Press: quit},
			ui.Control{ID: "close-cancel", Name: "Cancel", Press: c.CloseDialog},
			ui.Control{ID: "close-save", Name: "Save", On: true, Press: saveAndQuit})
	})
}
