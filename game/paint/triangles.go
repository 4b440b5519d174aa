package paint

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"xorscope/game/ui"
)

// tinted returns a vertex of the given colour, premultiplied, and shader mode.
func tinted(c ui.Color, mode float64) ebiten.Vertex {
	alpha := float32(c.A) / 255
	channel := alpha / 255
	return ebiten.Vertex{
		ColorR: float32(c.R) * channel, ColorG: float32(c.G) * channel, ColorB: float32(c.B) * channel, ColorA: alpha,
		Custom3: float32(mode),
	}
}

// quad adds a rectangle and returns its vertices: top left, top right, bottom left, bottom right.
func (p *Painter) quad(dst, src ui.Rect, v *ebiten.Vertex) []ebiten.Vertex {
	n := uint32(len(p.vertices) - p.batch().vertex)
	p.indices = append(p.indices, n, n+1, n+2, n+1, n+2, n+3)
	p.vertices = append(p.vertices, *v, *v, *v, *v)
	corners := p.vertices[len(p.vertices)-4:]
	for i := range corners {
		c, right, down := &corners[i], float64(i&1), float64(i>>1)
		c.DstX, c.DstY = float32(dst.X+right*dst.W), float32(dst.Y+down*dst.H)
		c.SrcX, c.SrcY = float32(src.X+right*src.W), float32(src.Y+down*src.H)
	}
	return corners
}

func (p *Painter) boxVertex(s *ui.Shape, r ui.Rect, mode float64) ebiten.Vertex {
	v := tinted(s.Color, mode)
	v.Custom0, v.Custom1, v.Custom2 = float32(r.W/2), float32(r.H/2), float32(min(s.Radius*p.scale, r.W/2, r.H/2))
	return v
}

func (p *Painter) box(s *ui.Shape) {
	r, border := p.snap(s.Rect), 0.0
	if s.Width > 0 {
		border = max(1, round(2*s.Width*p.scale)/2)
		if s.Width == 1 {
			border = max(1, math.Floor(p.scale))
		}
	}
	v, center := p.boxVertex(s, r, border), r.Center()
	add := func(part ui.Rect) { p.quad(part, ui.R(part.X-center.X, part.Y-center.Y, part.W, part.H), &v) }

	rim := math.Ceil(max(float64(v.Custom2), border))
	if border == 0 || min(r.W, r.H) < 8*rim {
		add(r)
		return
	}
	// A large outline leaves out its middle, which spares a software renderer most of the work.
	add(r.CutTop(rim))
	add(r.CutBottom(rim))
	add(r.CutLeft(rim))
	add(r.CutRight(rim))
}

func (p *Painter) picture(s *ui.Shape) {
	r := p.snap(s.Rect)
	v := p.boxVertex(s, r, pictureMode)
	centers := ui.R(float64(s.Source.Min.X)+0.5, float64(s.Source.Min.Y)+0.5, float64(s.Source.Dx()-1), float64(s.Source.Dy()-1))
	corners := p.quad(r, centers, &v)
	for i := range corners {
		corners[i].ColorR = corners[i].DstX - float32(r.Center().X)
		corners[i].ColorG = corners[i].DstY - float32(r.Center().Y)
	}
}

// line adds a strip, a pixel wider than the line on each side for the shader to feather.
func (p *Painter) line(s *ui.Shape) {
	half := s.Width * p.scale / 2
	v := tinted(s.Color, lineMode)
	v.Custom0, v.Custom1 = float32(half), 1
	if s.Dash > 0 {
		v.Custom1, v.Custom2 = float32(s.Dash*p.scale), float32(s.DashGap()*p.scale)
	}
	reach, along, last := half+1, 0.0, len(s.Points)-1
	n := uint32(len(p.vertices) - p.batch().vertex)
	in, _ := direction(s.Points[0], s.Points[1])
	for i, at := range s.Points {
		out, length := in, 0.0
		if i < last {
			out, length = direction(at, s.Points[i+1])
			p.indices = append(p.indices, n, n+1, n+2, n+1, n+2, n+3)
			n += 2
		}
		// The mitre is limited, so that a hairpin does not shoot out a spike.
		mitre := reach / ui.Clamp(1+in.X*out.X+in.Y*out.Y, 0.5, 2)
		nx, ny := -(in.Y+out.Y)*mitre, (in.X+out.X)*mitre
		x, y := at.X*p.scale, at.Y*p.scale
		v.SrcX = float32(along)
		v.DstX, v.DstY, v.SrcY = float32(x+nx), float32(y+ny), float32(reach)
		p.vertices = append(p.vertices, v)
		v.DstX, v.DstY, v.SrcY = float32(x-nx), float32(y-ny), float32(-reach)
		p.vertices = append(p.vertices, v)
		in, along = out, along+length*p.scale
	}
}

func direction(from, to ui.Point) (unit ui.Point, length float64) {
	length = from.Distance(to)
	if length == 0 {
		return ui.Point{}, 0
	}
	return ui.Pt((to.X-from.X)/length, (to.Y-from.Y)/length), length
}

func (p *Painter) text(s *ui.Shape) {
	v, glyphs := tinted(s.Color, maskMode), p.masks.glyphsOf(s.Font)
	x, y := s.Rect.X*p.scale, round(s.Rect.Y*p.scale)
	if !s.Font.Covers(s.Text) {
		for _, piece := range p.masks.systemLine(s.Text, s.Font) {
			p.stamp(piece, round(x), y, &v)
		}
		return
	}
	for _, r := range s.Text {
		if r > ' ' {
			position := int(round(x * phases))
			p.stamp(glyphs.mask(r, position&(phases-1)), float64(position>>phaseBits), y, &v)
		}
		x += s.Font.Advance(r) * p.scale
	}
}

func (p *Painter) marker(s *ui.Shape) {
	v, center := tinted(s.Color, maskMode), s.Rect.Center()
	p.stamp(p.masks.marker(s.Marker, s.Rect.W), round(center.X*p.scale), round(center.Y*p.scale), &v)
}

func (p *Painter) stamp(m *mask, x, y float64, v *ebiten.Vertex) {
	p.quad(ui.R(x+m.offset.X, y+m.offset.Y, m.source.W, m.source.H), m.source, v)
}
