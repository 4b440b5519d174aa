// Package figure draws a run as a picture with no controls: SVG, PNG or GIF.
package figure

import (
	"time"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/panels/curves"
	"xorscope/game/panels/digits"
	"xorscope/game/panels/network"
	"xorscope/game/panels/results"
	"xorscope/game/panels/surface"
	"xorscope/game/pixels"
	"xorscope/game/svg"
	"xorscope/game/ui"
	"xorscope/internal/session"
)

// Figure draws a session as a picture with no controls, for exporting.
type Figure struct {
	Frame ui.Frame

	context *panel.Context
	network *network.View
	surface *surface.View
	digits  *digits.View

	input ui.Input
	theme *ui.Theme
	size  ui.Point
}

// New returns a figure of the network and the surface. One that is tall enough adds the curve and the results.
func New(s *session.Session, theme *ui.Theme, width, height float64) *Figure {
	c := &panel.Context{Session: s, Still: true}
	return &Figure{
		context: c, network: network.New(c), surface: surface.New(c), digits: digits.New(c), theme: theme,
		size: ui.Pt(width, height),
	}
}

// seenAs makes the figure look at the data as the app does: the same slice, output and angle.
func (p *Figure) seenAs(c *panel.Context) *Figure {
	*p.context.Viewpoint() = *c.Viewpoint()
	return p
}

func (p *Figure) showsDigits() bool { return pixels.Suits(&p.context.Session.Run.Set) }

// Sharpen draws the frame for the given device scale, and reports whether its pictures are as sharp as
// they get. Each call takes a few milliseconds.
func (p *Figure) Sharpen(scale float64) (sharp bool) {
	c, r := p.context, ui.R(0, 0, p.size.X, p.size.Y)
	if c.Frame == nil || c.Work(time.Second) || !p.surface.Refining() {
		sharp = c.Frame != nil && (p.showsDigits() || p.surface.Sharp())
		p.Frame.Begin(r, p.theme, &p.input)
		c.Begin(&p.Frame, scale)
		p.layout(r.Inset(12, 12))
	}
	return sharp
}

func (p *Figure) layout(r ui.Rect) {
	const gap = 12
	tall := r.H > 500
	bottom := r.CutBottom(form.Either(tall, 192.0, 20))
	r.CutBottom(form.Either[float64](tall, gap, gap/2))
	width := min(p.surface.WantedWidth(r.H), 0.45*r.W)
	if p.showsDigits() {
		p.digits.Card(r)
	} else {
		p.network.Card(r.CutLeft(r.W - width - gap))
		p.surface.Card(r.CutRight(width), true)
	}
	if !tall {
		results.New(p.context).StatusLine(bottom, ui.Center, false)
		return
	}
	scores := bottom.CutRight(width)
	bottom.CutRight(gap)
	p.Frame.Card(bottom)
	p.Frame.TextIn("Error", bottom.CutTop(form.HeaderHeight).Inset(form.CardPadding, 0), ui.Left, ui.Heading, p.Frame.Theme.Text)
	curves.New(p.context).Draw(bottom)
	results.New(p.context).Card(scores)
}

// SVG returns the figure as it was last drawn.
func (p *Figure) SVG() []byte {
	return svg.Encode(&p.Frame, form.Either(p.showsDigits(), p.digits.Describe, p.surface.Describe)())
}

// Render returns a session as an SVG picture, for the given device scale.
func Render(s *session.Session, scale float64) []byte {
	theme := (&panel.Context{Session: s}).Theme(false)
	p := New(s, theme, Width, Height)
	for !p.Sharpen(scale) {
	}
	return p.SVG()
}

// Width and Height are the usual size of a figure.
const Width, Height = 1200, 660
