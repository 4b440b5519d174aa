package view

import (
	"time"

	"xorscope/game/svg"
	"xorscope/game/ui"
	"xorscope/internal/session"
)

// Poster draws a session as a picture with no controls, for exporting.
type Poster struct {
	Frame ui.Frame

	view  *View
	input ui.Input
	theme *ui.Theme
	size  ui.Point
}

// NewPoster returns a poster of the network and the surface. One that is tall enough adds the curve and the results.
func NewPoster(s *session.Session, theme *ui.Theme, width, height float64) *Poster {
	return &Poster{view: &View{s: s, still: true}, theme: theme, size: ui.Pt(width, height)}
}

// Sharpen draws the frame for the given device scale, and reports whether its pictures are as sharp as
// they get. Each call takes a few milliseconds.
func (p *Poster) Sharpen(scale float64) (sharp bool) {
	v, r := p.view, ui.R(0, 0, p.size.X, p.size.Y)
	if v.f == nil || v.Work(time.Second) || v.surface.refining == nil {
		sharp = v.f != nil && p.sharpest()
		p.Frame.Begin(r, p.theme, &p.input)
		v.f, v.scale, v.jobs = &p.Frame, scale, nil
		v.posterLayout(r.Inset(12, 12))
	}
	return sharp
}

func (p *Poster) sharpest() bool {
	v := p.view
	return v.surface.quick.shows(v.overview(v.s.Run), v.s.Run.Weights()) && v.surface.shown.grid.side >= v.finestSide()
}

func (v *View) posterLayout(r ui.Rect) {
	const gap = 12
	tall := r.H > 500
	bottom := r.CutBottom(either(tall, 192.0, 20))
	r.CutBottom(either[float64](tall, gap, gap/2))
	surface := r.CutRight(min(r.H+16, 0.42*r.W))
	r.CutRight(gap)
	v.networkCard(r, true)
	v.surfaceCard(surface, true)
	if !tall {
		v.statusLine(bottom, ui.Center, false)
		return
	}
	results := bottom.CutRight(surface.W)
	bottom.CutRight(gap)
	v.f.Card(bottom)
	v.f.TextIn("Error", bottom.CutTop(headerHeight).Inset(cardPadding, 0), ui.Left, ui.Heading, v.f.Theme.Text)
	v.errorChart(bottom)
	v.resultsCard(results)
}

// SVG returns the poster as it was last drawn.
func (p *Poster) SVG() []byte { return svg.Encode(&p.Frame, p.view.describeSurface()) }

// Render returns a session as an SVG picture, for the given device scale.
func Render(s *session.Session, scale float64) []byte {
	theme := New(s, Files{}).Theme(false)
	p := NewPoster(s, theme, posterWidth, posterHeight)
	for !p.Sharpen(scale) {
	}
	return p.SVG()
}

const posterWidth, posterHeight = 1200, 660
