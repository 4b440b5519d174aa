// Package files opens, saves and copies, with a dialog where the platform has none.
package files

import (
	"fmt"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/internal/session"
	"xorscope/nn/export"
)

func Open(c *panel.Context) {
	if c.Files.Pick != nil {
		c.Files.Pick()
		return
	}
	pathDialog(c, "Open a table or a saved run", "Open", "", "Type its path, or drop the file on this window.",
		func(path string) {
			data, err := c.Files.Read(path)
			c.Say("", err)
			if err == nil {
				c.CloseDialog()
				c.Session.OpenFile(filepath.Base(path), data)
			}
		})
}

func Save(c *panel.Context) {
	const slowBytes = 2 << 20
	c.Session.Announce(c.Session.Run.Bookmark().Bytes() > slowBytes, "Saving…", func() {
		if data, err := c.Session.Saved(); c.Session.Report(err) == nil {
			Write(c, "run.xorscope.json", data)
		}
	})
}

// Write downloads a file in the page. In the window it asks for a path, and before replacing a file.
func Write(c *panel.Context, name string, data []byte) {
	if c.Files.Pick != nil {
		c.Session.Report(c.Files.Write(name, data))
		if !c.Files.CanWrite() && utf8.Valid(data) && len(data) < 1<<20 {
			textDialog(c, name, string(data))
		}
		return
	}
	confirmed := ""
	pathDialog(c, "Save a file", "Save", name, "A path with no folder is in the folder that xorscope was started from.",
		func(path string) {
			if c.Files.Exists(path) && confirmed != path {
				confirmed = path
				c.Say("", fmt.Errorf("%s exists; press Save again to replace it", path))
				return
			}
			err := c.Files.Write(path, data)
			c.Say("", err)
			if err == nil {
				c.CloseDialog()
				absolute, _ := filepath.Abs(path) // It was just written.
				c.Session.Tell(session.Notice{Text: "Saved as " + absolute})
			}
		})
}

// textDialog offers a file as text, where downloading or copying it may have been blocked.
func textDialog(c *panel.Context, name, text string) {
	c.OpenDialog("file-text", func() {
		c.DialogCard(name, 520, 260, func(r *ui.Rect) {
			form.Prose(c.Frame, r, "file-hint",
				"The page around xorscope may block downloads and the clipboard. If nothing arrived, select the text here "+
					"and copy it.", c.Frame.Theme.Quiet)
			r.CutTop(ui.Gap)
			c.Frame.Add(ui.Control{ID: "file-text", Role: ui.TextArea, Name: "The text of " + name, Rect: r.CutTop(90),
				Value: text})
		}, ui.Control{ID: "file-copy", Name: "Copy", On: true, Press: func() { Copy(c, name, text) }})
	})
}

func pathDialog(c *panel.Context, title, action, path, hint string, use func(path string)) {
	c.OpenDialog("path", func() {
		confirm := func() { use(strings.Trim(path, ` "'`)) }
		c.DialogCard(title, 520, 230, func(r *ui.Rect) {
			c.Frame.Field(ui.Control{
				ID: "path", Name: "Path", Rect: r.CutTop(ui.ControlHeight), Value: path,
				Enter: func(text string) { path = text }, Submit: confirm,
			}, ui.Left)
			r.CutTop(ui.Gap)
			form.Prose(c.Frame, r, "path-hint", hint, c.Frame.Theme.Quiet)
		}, ui.Control{ID: "path-cancel", Name: "Cancel", Press: c.CloseDialog},
			ui.Control{ID: "path-use", Name: action, On: true, Press: confirm})
	})
}

// Export offers the network, as it is at this moment, as source code.
func Export(c *panel.Context) {
	r, chosen, source := c.Session.Run.Fork(), 0, ""
	choose := func(i int) {
		chosen, source = i, export.Languages[i].Source(r.Config.Network, r.Weights(), r.Encoding, r.Set.Classes)
		c.Say("", nil)
	}
	var titles []string
	for _, language := range export.Languages {
		titles = append(titles, language.Title)
	}
	c.OpenDialog("language", func() {
		c.DialogCard("Export the network at "+strings.ToLower(format.Moment(r.Now())), 640, 520, func(r *ui.Rect) {
			c.Frame.Select(ui.Control{ID: "language", Name: "Language", Rect: form.Row(c.Frame, r, "Language"), Options: titles,
				Index: chosen, Choose: choose})
			const mostLines = 80
			lines := strings.SplitN(source, "\n", mostLines+1)
			if len(lines) > mostLines {
				lines[mostLines] = "…"
			}
			for _, line := range lines {
				c.Frame.TextIn(strings.ReplaceAll(line, "\t", "    "), r.CutTop(ui.Tiny.LineHeight()), ui.Left, ui.Tiny,
					c.Frame.Theme.Quiet)
			}
		}, ui.Control{ID: "export-copy", Name: "Copy",
			Press: func() { Copy(c, "network"+export.Languages[chosen].Extension, source) }},
			ui.Control{ID: "export-save", Name: "Save file", On: true,
				Press: func() { Write(c, "network"+export.Languages[chosen].Extension, []byte(source)) }})
	})
	choose(0)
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
