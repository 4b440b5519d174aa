package cli

import (
	"path/filepath"
	"strings"

	"xorscope/internal/run"
	"xorscope/internal/session"
)

// render trains, and then draws the run as SVG.
func (v *invocation) render() error {
	if !strings.EqualFold(filepath.Ext(v.option("out")), ".svg") && !v.printsFile("out") {
		return badInputf("render needs --out with a file whose name ends in .svg")
	}
	if err := v.checkOutputs(); err != nil {
		return err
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
	return v.write("out", v.screen.Render(session.From(r, paused, nil)))
}
