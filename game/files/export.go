package files

import (
	"strings"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/code"
	"xorscope/internal/format"
)

// Export offers the run, as it is at this moment, as source code.
func Export(c *panel.Context) {
	r, chosen, source := c.Session.Run.Fork(), 0, ""
	var opening []string
	choose := func(i int) {
		var err error
		chosen = i
		source, err = code.Formats[i].Write(r)
		opening = firstLines(source)
		c.Say("", err)
	}
	var titles []string
	for _, f := range code.Formats {
		titles = append(titles, f.Title)
	}
	c.OpenDialog("language", func() {
		name := "network" + code.Formats[chosen].Extension
		toClipboard := ui.Control{ID: "export-copy", Name: "Copy", Disabled: source == "",
			Press: func() { Copy(c, name, source) }}
		save := ui.Control{
			ID: "export-save", Name: "Save file", On: true, Disabled: source == "",
			Press: func() { Write(c, name, []byte(source)) },
		}
		c.DialogCard("Export the network at "+strings.ToLower(format.Moment(r.Now())), 640, 520, func(r *ui.Rect) {
			c.Frame.Select(ui.Control{
				ID: "language", Name: "Language", Rect: form.Row(c.Frame, r, "Language"), Options: titles, Index: chosen,
				Choose: choose,
			})
			for _, line := range opening {
				c.Frame.TextIn(line, r.CutTop(ui.Tiny.LineHeight()), ui.Left, ui.Tiny, c.Frame.Theme.Quiet)
			}
		}, toClipboard, save)
	})
	choose(0)
}

// firstLines returns as much of a program as is worth drawing.
func firstLines(source string) []string {
	const mostLines, longest = 80, 200
	lines := strings.SplitN(source, "\n", mostLines+1)
	if len(lines) > mostLines {
		lines[mostLines] = "…"
	}
	for i, line := range lines {
		lines[i] = strings.ReplaceAll(strings.ToValidUTF8(line[:min(len(line), longest)], ""), "\t", "    ")
	}
	return lines
}
