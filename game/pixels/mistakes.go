package pixels

import (
	"fmt"
	"slices"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/metrics"
	"xorscope/internal/run"
)

// Mistakes shows the pictures that the network reads wrongly: the test points, if there are some. The zero value is ready.
type Mistakes struct {
	atlas   plot.Atlas
	painter Painter
	of      mistakesKey
	shown   []metrics.Mistake
	cursor  int
}

type mistakesKey struct {
	run   *run.Run
	theme *ui.Theme
	side  int
}

// Draw shows as many as fit in r, and puts one on the pad when it is chosen.
func (m *Mistakes) Draw(c *panel.Context, r ui.Rect) {
	const captionHeight = 16
	f, current := c.Frame, c.Session.Run
	set := &current.Set
	score, test := current.Score()
	tested := test.Points > 0
	if tested {
		score = test
	}
	wrong := score.Points - score.Right
	if len(score.Mistakes) == 0 {
		f.TextIn(form.Either(score.Points == 0, "Measuring…", "None is read wrongly."), r, ui.Center, ui.Small, f.Theme.Quiet)
		return
	}
	caption := func(i int) string {
		return set.Classes[score.Mistakes[i].Is] + " as " + set.Classes[score.Mistakes[i].Called]
	}
	cells := Grid(r, len(score.Mistakes), 56, captionHeight, 46)
	if len(cells) == 0 {
		return
	}
	if len(cells) < wrong && len(cells) > 1 {
		more := cells[len(cells)-1]
		cells = cells[:len(cells)-1]
		f.Text(fmt.Sprint("+", wrong-len(cells)), more.Center(), ui.Center, ui.Tiny, f.Theme.Quiet)
	}

	// A mistake's place is among the points that were scored.
	scored := make([][]float64, 0, score.Points)
	for _, point := range set.Points {
		if point.Test == tested {
			scored = append(scored, point.Inputs)
		}
	}
	pixels := func(i int) []float64 { return scored[min(score.Mistakes[i].Point, len(scored)-1)] }
	key := mistakesKey{current, f.Theme, SharpSide(set, cells[0].W*c.Scale)}
	if m.of != key || !slices.Equal(m.shown, score.Mistakes[:len(cells)]) {
		m.of, m.shown = key, slices.Clone(score.Mistakes[:len(cells)])
		m.atlas.Reset(len(cells), key.side)
		for i := range cells {
			m.painter.Paint(&m.atlas, i, set, f.Theme, pixels(i))
		}
	}
	for i, cell := range cells {
		f.Picture(cell, 4, &m.atlas.Picture, m.atlas.Cell(i))
		f.Outline(cell, 4, 1, f.Theme.Line)
	}
	for i, cell := range cells {
		f.TextIn(caption(i), ui.Around(ui.Pt(cell.Center().X, cell.Bottom()+9), max(44, cell.W), 14), ui.Center, ui.Tiny,
			f.Theme.Quiet)
	}
	name := "Pictures that are read wrongly. Arrow keys choose one, and Enter puts it on the pad."
	if i := form.PickCell(f, "mistakes", name, cells, &m.cursor, func(i int) { Show(c, pixels(i)) }); i >= 0 {
		f.Outline(cells[i].Inset(-2, -2), 6, 2, f.Theme.Text)
		c.ReadOut("The network reads this "+caption(i)+".", cells[i])
	}
}
