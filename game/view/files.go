package view

import (
	"fmt"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"xorscope/game/ui"
	"xorscope/internal/session"
	"xorscope/nn/export"
)

func (v *View) open() {
	if v.files.Pick != nil {
		v.files.Pick()
		return
	}
	v.pathDialog("Open a table or a saved run", "Open", "", "Type its path, or drop the file on this window.", func(path string) {
		data, err := v.files.Read(path)
		if v.say("", err); err == nil {
			v.closeDialog()
			v.s.OpenFile(filepath.Base(path), data)
		}
	})
}

func (v *View) save() {
	const slowBytes = 2 << 20
	v.s.Announce(v.s.Run.Bookmark().Bytes() > slowBytes, "Saving…", func() {
		if data, err := v.s.Saved(); v.s.Report(err) == nil {
			v.write("run.xorscope.json", data)
		}
	})
}

// write downloads a file in the page. In the window it asks for a path, and before replacing a file.
func (v *View) write(name string, data []byte) {
	if v.files.Pick != nil {
		v.s.Report(v.files.Write(name, data))
		if !v.files.CanWrite() && utf8.Valid(data) && len(data) < 1<<20 {
			v.textDialog(name, string(data))
		}
		return
	}
	confirmed := ""
	v.pathDialog("Save a file", "Save", name, "A path with no folder is in the folder that xorscope was started from.", func(path string) {
		if v.files.Exists(path) && confirmed != path {
			confirmed = path
			v.say("", fmt.Errorf("%s exists; press Save again to replace it", path))
			return
		}
		err := v.files.Write(path, data)
		if v.say("", err); err == nil {
			v.closeDialog()
			absolute, _ := filepath.Abs(path) // It was just written.
			v.s.Tell(session.Notice{Text: "Saved as " + absolute})
		}
	})
}

// textDialog offers a file as text, where downloading or copying it may have been blocked.
func (v *View) textDialog(name, text string) {
	v.openDialog("file-text", func() {
		v.dialogCard(name, 520, 260, func(r *ui.Rect) {
			v.prose(r, "file-hint", "The page around xorscope may block downloads and the clipboard. If nothing arrived, select the text here and copy it.", v.f.Theme.Quiet)
			r.CutTop(ui.Gap)
			v.f.Add(ui.Control{ID: "file-text", Role: ui.TextArea, Name: "The text of " + name, Rect: r.CutTop(90), Value: text})
		}, ui.Control{ID: "file-copy", Name: "Copy", On: true, Press: func() { v.copyOrShow(name, text) }})
	})
}

func (v *View) pathDialog(title, action, path, hint string, use func(path string)) {
	v.openDialog("path", func() {
		confirm := func() { use(strings.Trim(path, ` "'`)) }
		v.dialogCard(title, 520, 230, func(r *ui.Rect) {
			v.f.Field(ui.Control{
				ID: "path", Name: "Path", Rect: r.CutTop(ui.ControlHeight), Value: path,
				Enter: func(text string) { path = text }, Submit: confirm,
			}, ui.Left)
			r.CutTop(ui.Gap)
			v.prose(r, "path-hint", hint, v.f.Theme.Quiet)
		}, ui.Control{ID: "path-cancel", Name: "Cancel", Press: v.closeDialog}, ui.Control{ID: "path-use", Name: action, On: true, Press: confirm})
	})
}

// export offers the network, as it is at this moment, as source code.
func (v *View) export() {
	r, chosen, source := v.s.Run.Fork(), 0, ""
	choose := func(i int) {
		chosen, source = i, export.Languages[i].Source(r.Config.Network, r.Weights(), r.Encoding, r.Set.Classes)
		v.say("", nil)
	}
	var titles []string
	for _, language := range export.Languages {
		titles = append(titles, language.Title)
	}
	v.openDialog("language", func() {
		v.dialogCard("Export the network at "+strings.ToLower(momentText(r.Now())), 640, 520, func(r *ui.Rect) {
			v.f.Select(ui.Control{ID: "language", Name: "Language", Rect: v.labelledRow(r, "Language"), Options: titles, Index: chosen, Choose: choose})
			const mostLines = 80
			lines := strings.SplitN(source, "\n", mostLines+1)
			if len(lines) > mostLines {
				lines[mostLines] = "…"
			}
			for _, line := range lines {
				v.f.TextIn(strings.ReplaceAll(line, "\t", "    "), r.CutTop(ui.Tiny.LineHeight()), ui.Left, ui.Tiny, v.f.Theme.Quiet)
			}
		}, ui.Control{ID: "export-copy", Name: "Copy", Press: func() { v.copyOrShow("network"+export.Languages[chosen].Extension, source) }},
			ui.Control{ID: "export-save", Name: "Save file", On: true, Press: func() { v.write("network"+export.Languages[chosen].Extension, []byte(source)) }})
	})
	choose(0)
}

// copyOrShow copies text and says so or, if that is blocked, shows it to be selected.
func (v *View) copyOrShow(name, text string) {
	err := v.files.Copy(text)
	switch {
	case err != nil && v.files.Pick != nil:
		v.textDialog(name, text)
	case v.dialog.draw != nil:
		v.say("Copied.", err)
	case v.s.Report(err) == nil:
		v.s.Tell(session.Notice{Text: "Copied " + name + "."})
	}
}
