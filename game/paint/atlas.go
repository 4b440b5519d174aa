package paint

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"xorscope/game/ui"
)

// Glyphs are drawn at quarters of a pixel, which keeps their spacing even.
const (
	phaseBits = 2
	phases    = 1 << phaseBits
)

// atlas holds glyphs and markers, rasterised at the screen's own resolution when first used.
type atlas struct {
	image   *ebiten.Image
	pixels  *image.RGBA
	scale   float64
	fonts   map[ui.Font]*glyphs
	markers map[markerKey]*mask
	lines   map[lineKey][]*mask

	next      image.Point // where the next mask goes
	rowHeight int
	dirty     image.Rectangle
	full      bool
}

// mask is a place in the atlas, and where it goes relative to the point it is drawn at.
type mask struct {
	source ui.Rect
	offset ui.Point
}

type markerKey struct {
	marker ui.Marker
	size   int // in quarters of a pixel
}

type lineKey struct {
	text string
	font ui.Font
}

// glyphs are the masks of one font.
type glyphs struct {
	atlas  *atlas
	face   font.Face
	ascii  [128][phases]*mask
	others map[rune]*[phases]*mask
}

const largestAtlas = 4096

func (a *atlas) reset(scale float64, side int) {
	if a.image != nil {
		a.image.Deallocate()
	}
	side = min(side, largestAtlas)
	bounds := image.Rect(0, 0, side, side)
	*a = atlas{
		image:  ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true}),
		pixels: image.NewRGBA(bounds), scale: scale,
		fonts: map[ui.Font]*glyphs{}, markers: map[markerKey]*mask{}, lines: map[lineKey][]*mask{},
	}
}

func (a *atlas) glyphsOf(f ui.Font) *glyphs {
	g := a.fonts[f]
	if g == nil {
		face, _ := opentype.NewFace(f.Outlines(), &opentype.FaceOptions{Size: f.Size * a.scale, DPI: 72}) // It cannot fail.
		g = &glyphs{atlas: a, face: face, others: map[rune]*[phases]*mask{}}
		a.fonts[f] = g
	}
	return g
}

func (g *glyphs) mask(r rune, phase int) *mask {
	var masks *[phases]*mask
	if int(r) < len(g.ascii) {
		masks = &g.ascii[r]
	} else {
		masks = g.others[r]
	}
	if masks == nil {
		masks = new([phases]*mask)
		g.others[r] = masks
	}
	if masks[phase] == nil {
		bounds, coverage, from, _, _ := g.face.Glyph(fixed.Point26_6{X: fixed.Int26_6(phase * 64 / phases)}, r)
		masks[phase] = g.atlas.add(bounds, func(x, y int) uint8 {
			// Slightly bolder edges make up for blending in sRGB, which thins small text.
			alpha := float64(coverage.(*image.Alpha).AlphaAt(from.X+x, from.Y+y).A) / 255
			return uint8(255 * alpha * (1.3 - 0.3*alpha))
		})
	}
	return masks[phase]
}

// systemLine returns a line in the system's fonts, in pieces that are narrow enough to pack.
func (a *atlas) systemLine(text string, f ui.Font) []*mask {
	const pieceWidth = 256
	pieces, known := a.lines[lineKey{text, f}]
	if known {
		return pieces
	}
	line := ui.System.Draw(text, ui.Font{Size: f.Size * a.scale, Bold: f.Bold})
	for left := line.Rect.Min.X; left < line.Rect.Max.X; left += pieceWidth {
		bounds := image.Rect(left, line.Rect.Min.Y, min(left+pieceWidth, line.Rect.Max.X), line.Rect.Max.Y)
		pieces = append(pieces, a.add(bounds, func(x, y int) uint8 { return line.AlphaAt(left+x, bounds.Min.Y+y).A }))
	}
	a.lines[lineKey{text, f}] = pieces
	return pieces
}

func (a *atlas) marker(marker ui.Marker, size float64) *mask {
	key := markerKey{marker, int(round(4 * size * a.scale))}
	if m := a.markers[key]; m != nil {
		return m
	}
	half := key.size/8 + 1
	radius := float64(key.size) / 8 / ui.MarkerReach
	raster := vector.NewRasterizer(2*half, 2*half)
	for i, corner := range marker.Outline() {
		x, y := float32(float64(half)+corner.X*radius), float32(float64(half)+corner.Y*radius)
		if i == 0 {
			raster.MoveTo(x, y)
		} else {
			raster.LineTo(x, y)
		}
	}
	raster.ClosePath()
	coverage := image.NewAlpha(raster.Bounds())
	raster.Draw(coverage, coverage.Rect, image.Opaque, image.Point{})
	a.markers[key] = a.add(image.Rect(-half, -half, half, half), func(x, y int) uint8 { return coverage.AlphaAt(x, y).A })
	return a.markers[key]
}

// add packs a mask into the current row, or sets full and returns an empty mask.
func (a *atlas) add(bounds image.Rectangle, coverage func(x, y int) uint8) *mask {
	size := bounds.Size()
	if a.next.X+size.X > a.pixels.Rect.Dx() {
		a.next, a.rowHeight = image.Pt(0, a.next.Y+a.rowHeight), 0
	}
	place := image.Rectangle{Max: size}.Add(a.next)
	if !place.In(a.pixels.Rect) {
		a.full = true
		return &mask{}
	}
	for y := range size.Y {
		for x := range size.X {
			a.pixels.SetRGBA(place.Min.X+x, place.Min.Y+y, color.RGBA{A: coverage(x, y)})
		}
	}
	a.next.X += size.X
	a.rowHeight, a.dirty = max(a.rowHeight, size.Y), a.dirty.Union(place)
	return &mask{
		source: ui.R(float64(place.Min.X), float64(place.Min.Y), float64(size.X), float64(size.Y)),
		offset: ui.Pt(float64(bounds.Min.X), float64(bounds.Min.Y)),
	}
}

// upload sends the rows that gained masks to the GPU.
func (a *atlas) upload() {
	if a.dirty.Empty() {
		return
	}
	rows := image.Rect(0, a.dirty.Min.Y, a.pixels.Rect.Dx(), a.dirty.Max.Y)
	a.image.SubImage(rows).(*ebiten.Image).WritePixels(a.pixels.Pix[rows.Min.Y*a.pixels.Stride : rows.Max.Y*a.pixels.Stride])
	a.dirty = image.Rectangle{}
}
