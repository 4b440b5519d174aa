package cli

import (
	"path/filepath"
	"strings"

	"xorscope/game/figure"
	"xorscope/internal/run"
	"xorscope/internal/session"
)

// render trains, and then draws the run as SVG.
func (v *invocation) render() error {
	path := v.option("out")
	if !strings.EqualFold(filepath.Ext(path), ".svg") {
		return badInputf("render needs --out with a file whose name ends in .svg")
	}
	start, err := v.start()
	if err != nil {
		return err
	}
	r := start.Run.Record()
	until, _ := start.stop()
	r.Seek(until)
	v.advance(r, until)
	r.Measure(run.Unlimited)
	paused, _ := start.Setup.Presentation().Without("lesson").With("autoplay", "false")
	return WriteFile(path, figure.Render(session.From(r, paused, nil), 2))
}
