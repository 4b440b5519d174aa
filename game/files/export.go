package files

import (
	"strings"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/nn/export"
)

// Export offers the network, as it is at this moment, as source code.
func Export(c *panel.Context) {
	r, chosen, source := c.Session.Run.Fork(), 0, ""
	choose := func(i int) {
		chosen, source = i, export.Languages[i].Source(r.Config.Network, r.Weights(), r.Encoding)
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
