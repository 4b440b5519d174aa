package cli

import (
	"fmt"
	"io"
	"os"
	"time"

	"xorscope/internal/run"
	"xorscope/internal/setup"
)

// progressInterval is how long work goes on before it shows progress, and then between reports.
const progressInterval = time.Second / 10

// progress keeps a line at the bottom of a terminal. Elsewhere it shows nothing.
type progress struct {
	terminal io.Writer // nil if there is none
	line     string
	due      time.Time // of the next new line
}

func (v *invocation) newProgress() *progress {
	p := &progress{due: time.Now().Add(progressInterval)}
	if v.stderrIsTerminal {
		p.terminal = v.stderr
	}
	return p
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// show draws the line if that is due.
func (p *progress) show(line func() string) {
	if p.terminal != nil && time.Now().After(p.due) {
		p.draw(line())
	}
}

func (p *progress) draw(line string) {
	if p.terminal != nil {
		p.line, p.due = line, time.Now().Add(progressInterval)
		fmt.Fprint(p.terminal, "\r", line)
	}
}

// erase writes spaces, which every terminal understands. The next line is then due at once.
func (p *progress) erase() {
	if p.line != "" {
		fmt.Fprintf(p.terminal, "\r%*s\r", len(p.line), "")
		p.line, p.due = "", time.Time{}
	}
}

// advance trains until the given moment or an interruption, showing how far it has come if that takes a while.
func (v *invocation) advance(r *run.Run, until setup.Moment) {
	p := v.newProgress()
	defer p.erase()
	for !r.Advance(until, 20*r.Slice()) && v.interruption.Err() == nil {
		p.show(func() string {
			return fmt.Sprintf("Epoch %d of at most %d", r.Now().Epoch+1, r.Config.Epochs*(r.Config.Restarts+1))
		})
	}
}
