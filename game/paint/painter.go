// Package paint draws the shapes of package ui with Ebitengine.
package paint

import (
	_ "embed"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"xorscope/game/ui"
)

//go:embed shapes.kage
var shaderSource []byte

// The shader's modes, other than boxes.
const (
	maskMode    = -1
	lineMode    = -2
	pictureMode = -3
)

// Painter turns shapes into batches of triangles.
type Painter struct {
	shader   *ebiten.Shader
	masks    atlas
	textures map[*ui.Picture]*texture
	scale    float64

	vertices []ebiten.Vertex
	indices  []uint32
	batches  []batch
}

// batch is a run of triangles that one draw call can take.
type batch struct {
	vertex, index int // where it starts
	source        *ebiten.Image
	clip          image.Rectangle
}

type texture struct {
	image   *ebiten.Image
	version int
}

// New returns a Painter.
func New() (*Painter, error) {
	shader, err := ebiten.NewShader(shaderSource)
	return &Painter{shader: shader, textures: map[*ui.Picture]*texture{}}, err
}

// Paint draws the shapes on screen, at scale device pixels to each logical pixel.
func (p *Painter) Paint(screen *ebiten.Image, shapes []ui.Shape, scale float64) {
	if scale != p.scale {
		p.scale = scale
		p.masks.reset(scale, 512*int(math.Ceil(scale+0.5)))
	}
	// All uploads come before any drawing, since an upload after a draw stalls the GPU.
	p.tessellate(shapes, screen.Bounds())
	// A full atlas is emptied, and grows only if this one frame fills it again.
	for side := p.masks.pixels.Rect.Dx(); p.masks.full && side < 2*largestAtlas; side *= 2 {
		p.masks.reset(scale, side)
		p.tessellate(shapes, screen.Bounds())
	}
	p.masks.upload()

	vertices, indices := p.vertices, p.indices
	for i, b := range p.batches {
		vertexEnd, indexEnd := len(vertices), len(indices)
		if i+1 < len(p.batches) {
			vertexEnd, indexEnd = p.batches[i+1].vertex, p.batches[i+1].index
		}
		options := ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{b.source}}
		target := screen.SubImage(b.clip).(*ebiten.Image)
		target.DrawTrianglesShader32(vertices[b.vertex:vertexEnd], indices[b.index:indexEnd], p.shader, &options)
	}
}

func (p *Painter) tessellate(shapes []ui.Shape, bounds image.Rectangle) {
	p.vertices, p.indices = p.vertices[:0], p.indices[:0]
	p.batches = append(p.batches[:0], batch{source: p.masks.image, clip: bounds})
	for i := range shapes {
		switch s := &shapes[i]; s.Kind {
		case ui.BoxShape:
			p.box(s)
		case ui.LineShape:
			p.line(s)
		case ui.TextShape:
			p.use(p.masks.image, p.batch().clip)
			p.text(s)
		case ui.MarkerShape:
			p.use(p.masks.image, p.batch().clip)
			p.marker(s)
		case ui.PictureShape:
			p.use(p.upload(s.Picture), p.batch().clip)
			p.picture(s)
		case ui.ClipShape:
			r := p.snap(s.Rect)
			p.use(p.batch().source, image.Rect(int(r.X), int(r.Y), int(r.Right()), int(r.Bottom())))
		}
	}
}

func (p *Painter) batch() *batch { return &p.batches[len(p.batches)-1] }

func (p *Painter) use(source *ebiten.Image, clip image.Rectangle) {
	if b := p.batch(); b.source != source || b.clip != clip {
		p.batches = append(p.batches, batch{len(p.vertices), len(p.indices), source, clip})
	}
}

// upload returns the texture of a picture. Textures only grow, as pictures change size often.
func (p *Painter) upload(picture *ui.Picture) *ebiten.Image {
	t := p.textures[picture]
	if t == nil || !picture.Rect.In(t.image.Bounds()) {
		bounds := picture.Rect
		if t != nil {
			bounds = bounds.Union(t.image.Bounds())
			t.image.Deallocate()
		}
		t = &texture{image: ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})}
		p.textures[picture] = t
	}
	if t.version != picture.Version {
		t.version = picture.Version
		t.image.SubImage(picture.Rect).(*ebiten.Image).WritePixels(picture.Pix)
	}
	return t.image
}

// snap returns r in whole device pixels, which keeps straight edges sharp.
func (p *Painter) snap(r ui.Rect) ui.Rect {
	return ui.R(round(r.X*p.scale), round(r.Y*p.scale), max(1, round(r.W*p.scale)), max(1, round(r.H*p.scale)))
}

// round is one instruction in WebAssembly, which math.Round is not.
func round(v float64) float64 { return math.Floor(v + 0.5) }
