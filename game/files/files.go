// Package files opens, saves and copies, with a dialog where the platform has none.
package files

import (
	"path/filepath"
	"unicode/utf8"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/lesson"
	"xorscope/internal/run"
	"xorscope/internal/session"
)

// Open asks for a table, a lesson or a saved run, and opens it.
func Open(c *panel.Context) {
	if c.Files.Pick != nil {
		c.Files.Pick()
		return
	}
	browse(c, "Open a table, a lesson or a saved run", "", func(path string) error {
		data, err := c.Files.Read(path)
		if err == nil {
			c.CloseDialog()
			c.Files.RunPath = form.Either(run.IsSaved(data) && !lesson.Is(data), path, "")
			c.Session.OpenFile(filepath.Base(path), data)
		}
		return err
	})
}

// Write downloads a file in the page. In the window it asks where to put it.
func Write(c *panel.Context, name string, data []byte) { WriteThen(c, name, data, func(string) {}) }

// WriteThen is [Write], and calls saved once the file is known to be written.
func WriteThen(c *panel.Context, name string, data []byte, saved func(path string)) {
	if c.Files.Pick == nil {
		browse(c, "Save a file", name, func(path string) error {
			err := c.Files.Write(path, data)
			if err == nil {
				c.CloseDialog()
				c.Session.Tell(session.Notice{Text: "Saved as " + path})
				saved(path)
			}
			return err
		})
		return
	}
	err := c.Files.Write(name, data)
	switch {
	case err == nil && c.Files.CanWrite():
		saved(name)
	case utf8.Valid(data) && len(data) < 1<<20:
		textDialog(c, name, string(data))
	default:
		tell(c, "If "+name+" was not saved, the site that shows xorscope blocks downloads. "+
			"Open xorscope in a tab of its own, or from your own disk.")
	}
}

// tell shows a message in the open dialog, or else as a notice.
func tell(c *panel.Context, text string) {
	if c.Dialog.Draw != nil {
		c.Say(text, nil)
	} else {
		c.Session.Tell(session.Notice{Text: text})
	}
}

// textDialog offers a file as text, where downloading or copying it may have been blocked.
func textDialog(c *panel.Context, name, text string) {
	const hint = "If nothing arrived, the site that shows xorscope blocks downloads or the clipboard. " +
		"Select the text here and copy it."
	c.OpenDialog("file-text", func() {
		c.DialogCard(name, 520, 270, func(r *ui.Rect) {
			form.Prose(c.Frame, r, "file-hint", hint, c.Frame.Theme.Quiet)
			r.CutTop(ui.Gap)
			c.Frame.TextBox(ui.Control{ID: "file-text", Name: "The text of " + name, Rect: r.CutTop(ui.TextBoxHeight(5)),
				Value: text})
		}, ui.Control{ID: "file-copy", Name: "Copy", On: true, Press: func() { Copy(c, name, text) }})
	})
}

// Copy copies text and says so or, if that is blocked, shows it to be selected.
func Copy(c *panel.Context, name, text string) {
	err := c.Files.Copy(text)
	switch {
	case err != nil && c.Files.Pick != nil:
		textDialog(c, name, text)
	case c.Dialog.Draw != nil:
		c.Say("Copied.", err)
	case c.Session.Report(err) == nil:
		c.Session.Tell(session.Notice{Text: "Copied " + name + "."})
	}
}
