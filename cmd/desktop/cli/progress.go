package cli

import (
	"fmt"
	"io"
	"os"
	"time"
)

// progress keeps a count of finished runs on the last line of a terminal. Elsewhere it shows nothing.
type progress struct {
	terminal    io.Writer // nil if there is none
	shared      bool      // the rows go to a terminal too, and must not land on the same line
	done, total int
	line        string
	due         time.Time // of the next new line
}

func newProgress(stderr io.Writer, rowsOnTerminal bool, total int) *progress {
	p := &progress{shared: rowsOnTerminal, total: total}
	if isTerminal(stderr) {
		p.terminal = stderr
		p.draw()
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

// step counts a run, and calls write to print its row.
func (p *progress) step(write func() error) error {
	if p.shared {
		p.erase()
	}
	err := write()
	if p.done++; p.terminal != nil && (p.shared || time.Now().After(p.due)) {
		p.draw()
	}
	return err
}

func (p *progress) draw() {
	p.line, p.due = fmt.Sprintf("%d of %d runs (%d%%)", p.done, p.total, 100*p.done/p.total), time.Now().Add(time.Second/10)
	fmt.Fprint(p.terminal, "\r", p.line)
}

// erase writes spaces, which every terminal understands.
func (p *progress) erase() {
	if p.terminal != nil {
		fmt.Fprintf(p.terminal, "\r%*s\r", len(p.line), "")
	}
}
